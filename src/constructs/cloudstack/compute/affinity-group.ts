import { Construct } from 'constructs';
import { AffinityGroup as AffinityGroupResource } from '../../../providers/cloudstack/affinity-group';
import { literal } from '../../core/literal';
import { checkProps } from '../../core/props';
import { INetwork, requireNetwork } from '../network/network';
import { inProject } from '../placement';
import { cloudName } from '../references';

/** The settings of an `AffinityGroup`. They count only when it is made: a new group would restart all its machines. */
export interface AffinityGroupProps {
  /** A network of the project that the group is for. Machines in the project's other networks can join it too. */
  readonly network: INetwork;

  /**
   * Whether to keep the machines on one host, instead of on different ones.
   * @default false
   */
  readonly sameHost?: boolean;

  /**
   * Whether a machine fails to start when the rule cannot be kept. Turning it off needs CloudStack 4.18 or later.
   * @default true
   */
  readonly strict?: boolean;

  /**
   * The name of the group in CloudStack.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;
}

/**
 * Keeps its machines on different hosts, so that one host's failure takes down only one of them.
 *
 * @example
 * declare const tier: Tier;
 * declare const image: MachineImage;
 * const size = MachineSize.offering('Medium Instance');
 * const affinityGroup = new AffinityGroup(stack, 'spread', { network: tier });
 * new VirtualMachine(stack, 'web-1', { network: tier, image, size, affinityGroup });
 * new VirtualMachine(stack, 'web-2', { network: tier, image, size, affinityGroup });
 */
export class AffinityGroup extends Construct {
  /** The network that the group takes its project from. */
  public readonly network: INetwork;

  /** The generated `cloudstack_affinity_group` resource. */
  public readonly resource: AffinityGroupResource;

  constructor(scope: Construct, id: string, props: AffinityGroupProps) {
    super(scope, id);
    const { network, sameHost, strict = true, name } = checkProps(this, props, 'sameHost', 'strict');
    this.network = requireNetwork(this, network, 'machines');
    this.resource = new AffinityGroupResource(this, 'Resource', {
      ...inProject(network),
      name: literal(cloudName(this, name)),
      type: `${strict ? '' : 'non-strict '}host ${sameHost ? '' : 'anti-'}affinity`,
      lifecycle: { ignoreChanges: ['name', 'type'] },
    });
  }
}
