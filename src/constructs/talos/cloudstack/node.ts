import { ITerraformDependable, TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { Instance } from '../../../providers/cloudstack/instance';
import { MachineConfigurationApply } from '../../../providers/talos/machine-configuration-apply';
import { ImagePool } from '../../cloudstack/compute/image-pool';
import { IMachine } from '../../cloudstack/compute/machine';
import { INetwork } from '../../cloudstack/network/network';
import { inZone } from '../../cloudstack/placement';
import { spellingConditions } from '../../cloudstack/references';
import { BirthValue } from '../../core/birth-value';
import { invalid } from '../../core/errors';
import { literal } from '../../core/literal';
import { claimName } from '../../core/names';
import { addressOf } from '../../core/raw-block';
import { NodeSize } from './node-size';

/** What all the machines of a cluster share. */
export interface MachineSite {
  readonly network: INetwork;
  readonly images: ImagePool;
  readonly uefi: boolean;
  readonly expunge: boolean;
}

/** How to build one machine. */
export interface MachinePlan extends MachineSite {
  readonly size: NodeSize;
  readonly userData: string;
  readonly affinityGroupId?: string;
  readonly protect: boolean;
}

/** CloudStack's rule for a host name, less capitals: Talos lowers them, and the node would not match its machine. */
const HOST_NAME = /^[a-z]([a-z0-9-]{0,61}[a-z0-9])?$/;

/**
 * Attributes that count only when a machine is created. The provider would otherwise stop or replace every node of the
 * group for them, or record the change without making it.
 */
function fixedAtBirth(size: NodeSize): string[] {
  const always = [
    'template', 'user_data', 'name', 'uefi', 'boot_mode', 'root_disk_size', 'details', 'affinity_group_ids',
  ];
  // A move to a custom offering fails after the machine was stopped, and leaves it so.
  return size.custom ? [...always, 'service_offering'] : always;
}

/**
 * One machine of a `TalosCluster`.
 *
 * @example
 * declare const cluster: TalosCluster;
 * new TerraformOutput(stack, 'control_planes', { value: cluster.controlPlane.nodes.map((node) => node.privateIp) });
 */
export class TalosNode extends Construct implements IMachine {
  /** @internal */
  public static _create(group: Construct, id: string, name: string, plan: MachinePlan, after?: TalosNode): TalosNode {
    return new TalosNode(group, id, name, plan, after ? [after.resource] : undefined);
  }

  /** The name of the machine, and of the Kubernetes node. */
  public readonly name: string;

  /** The machine's id in CloudStack. */
  public readonly machineId: string;

  /** The network that the node is in. */
  public readonly network: INetwork;

  /** The node's address in its network. */
  public readonly privateIp: string;

  /** The `cloudstack_instance` resource. */
  public readonly resource: Instance;

  /** @internal */
  public readonly _imageRecord: BirthValue;

  private constructor(group: Construct, id: string, name: string, plan: MachinePlan, after?: ITerraformDependable[]) {
    super(group, id);
    if (!HOST_NAME.test(name)) {
      const cure = 'choose a cluster name and pool name that make at most 63 lower-case letters, digits and hyphens, '
        + 'starting with a letter';
      throw invalid(group, 'name', name, 'gives a node a name that CloudStack or Kubernetes would refuse', cure);
    }
    claimName(group, TerraformStack.of(this), 'node name', name, 'give the cluster or the pool another name');
    this.name = name;

    const { size } = plan;
    const image = plan.images.recordImage(this);
    this._imageRecord = image.record;
    this.resource = new Instance(this, 'Resource', {
      ...inZone(plan.network),
      name,
      displayName: name,
      networkId: plan.network.networkId,
      template: image.templateId,
      serviceOffering: literal(size.offering),
      details: size.details,
      rootDiskSize: size.rootDiskGib,
      uefi: plan.uefi,
      // In any other spelling, or left out, the server's answer differs and replaces the machine at every apply.
      bootMode: plan.uefi ? 'legacy' : undefined,
      affinityGroupIds: plan.affinityGroupId === undefined ? undefined : [plan.affinityGroupId],
      userData: plan.userData,
      expunge: plan.expunge,
      // The chain makes a change of offering stop one machine at a time.
      dependsOn: after,
      lifecycle: {
        preventDestroy: plan.protect,
        ignoreChanges: fixedAtBirth(size),
        replaceTriggeredBy: [addressOf(image.record)],
        postcondition: size.custom
          ? undefined
          : spellingConditions(group, { service_offering: ['size', size.offering] }),
      },
    });
    plan.images.noteMachine(this.resource);
    plan.network._wiring.waitForEgress?.(this.resource);
    this.machineId = this.resource.id;
    this.network = plan.network;
    this.privateIp = this.resource.ipAddress;
  }

  /** The resource that sends the node its configuration, and resets it before the machine goes. */
  public get applyResource(): MachineConfigurationApply {
    return this.node.findChild('Apply') as MachineConfigurationApply;
  }
}
