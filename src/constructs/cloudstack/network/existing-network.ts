import { TerraformProvider } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { cidrProp } from '../../core/cidr-prop';
import { checkProps } from '../../core/props';
import { placementOf } from '../placement';
import { uuid } from '../references';
import { INetwork, Wiring } from './network';
import { seal } from './sealed';

/** Describes a network that another stack or team owns. The provider cannot look one up. */
export interface NetworkAttributes {
  /** The UUID of the network. */
  readonly networkId: string;

  /** The CIDR of the network. */
  readonly cidr: string;

  /** The name or UUID of the network's zone. */
  readonly zone: string;

  /**
   * The name or UUID of the project that everything placed in the network belongs to.
   * @default - the account's own space
   */
  readonly project?: string;

  /**
   * The CloudStack provider for everything placed in the network.
   * @default - the stack's provider without an alias
   */
  readonly provider?: TerraformProvider;
}

/** Describes a shared network. */
export interface SharedNetworkAttributes extends NetworkAttributes {
  /**
   * Declares that the network has no security groups, and accepts that every port of its machines is open to all
   * that can route to it.
   * @default false
   */
  readonly unfiltered?: boolean;
}

/** A network that this stack refers to, and writes no rules for. */
export class ExistingNetwork extends Construct implements INetwork {
  public readonly networkId: string;
  public readonly cidr: string;
  public readonly zone: string;
  public readonly project?: string;
  public readonly provider?: TerraformProvider;

  /** @internal */
  public readonly _wiring: Wiring;

  constructor(scope: Construct, id: string, attributes: NetworkAttributes, wire: (self: IConstruct) => Wiring) {
    super(scope, id);
    this.networkId = uuid(this, 'networkId', attributes.networkId, 'the provider cannot look a network up by name');
    this.cidr = cidrProp(this, 'cidr', attributes.cidr).text;
    ({ zone: this.zone, project: this.project, provider: this.provider } = placementOf(this, attributes));
    this._wiring = seal(wire(this));
  }
}

/**
 * A network that the cloud's operator runs for many accounts. It has no router, so security groups filter it.
 *
 * @example
 * const network = SharedNetwork.fromAttributes(stack, 'shared', {
 *   networkId: '0a1b2c3d-1111-4222-8333-abcdefabcdef',
 *   cidr: '172.30.0.0/24',
 *   zone: 'zone-1',
 * });
 * new SecurityGroup(stack, 'web', { network });
 */
export class SharedNetwork {
  /** Refers to a shared network. */
  public static fromAttributes(scope: Construct, id: string, attributes: SharedNetworkAttributes): INetwork {
    const { unfiltered = false } = checkProps(scope, attributes, 'unfiltered');
    return new ExistingNetwork(scope, id, attributes, () => ({ kind: 'shared', unfiltered, allowsAllOutbound: true }));
  }

  private constructor() {}
}
