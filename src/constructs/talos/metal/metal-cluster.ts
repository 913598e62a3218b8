import { Fn } from 'cdktf';
import { Construct } from 'constructs';
import { checkOptions } from '../../core/props';
import { optionalFlag } from '../../core/shapes';
import { TerraformData } from '../../core/terraform-data';
import { ClusterAccess } from '../cluster/cluster-access';
import { TalosClusterBase } from '../cluster/cluster-base';
import { ClusterParts } from '../cluster/cluster-parts';
import { clusterSettings } from '../cluster/cluster-settings';
import { controlPlanePatch } from '../config/control-plane-patch';
import { MachineConfigs } from '../config/machine-configs';
import { Membership } from '../cluster/membership';
import { machineList } from './machine-list';
import { TalosMetalMachine } from './metal-machine';
import { TalosMetalClusterProps } from './metal-options';

/** A Talos Kubernetes cluster of machines that already wait in maintenance mode, on bare metal or in any cloud. */
export class TalosMetalCluster extends TalosClusterBase {
  /** The control planes, in the order given. */
  public readonly controlPlanes: TalosMetalMachine[];

  /** The workers, in the order given. */
  public readonly workers: TalosMetalMachine[];

  /** @internal */
  protected readonly _parts: ClusterParts;

  constructor(scope: Construct, id: string, props: TalosMetalClusterProps) {
    super(scope, id);
    // The machines' network is not known, so their addresses are checked against the cluster's ranges instead.
    const settings = clusterSettings(this, checkOptions(this, 'props', props), 'metal', { text: '' });
    const { controlPlanes, workers, apiAddress } = machineList(this, props, settings);
    const configs = new MachineConfigs(this, settings, apiAddress, props.patches);

    const allowWorkloads = optionalFlag(this, 'allowWorkloadsOnControlPlanes', props.allowWorkloadsOnControlPlanes);
    const patch = controlPlanePatch(this, {
      apiDnsName: settings.apiDnsName,
      allowWorkloads: () => allowWorkloads ?? workers.length === 0,
    });
    this.controlPlanes = controlPlanes.map((machine) => TalosMetalMachine._create(this, machine, {
      role: 'controlplane', configs, patches: [patch], protect: settings.deletionProtection,
    }));
    this.workers = workers.map((machine) => TalosMetalMachine._create(this, machine, {
      role: 'worker', configs, patches: [], protect: false,
    }));

    const owner = new TerraformData(this, 'ApiAddress', { lifecycle: { preventDestroy: settings.deletionProtection } });
    owner.addOverride('triggers_replace', apiAddress);
    const controlPlaneIps = this.controlPlanes.map((machine) => machine.address);
    const route = { endpoint: apiAddress, owner, through: [], direct: controlPlaneIps };
    const [founder, ...others] = [...this.controlPlanes, ...this.workers].map((machine) => machine._joiner);
    const membership = new Membership(this, configs.secrets, route, founder);
    for (const joiner of others) membership.join(joiner);

    const access = new ClusterAccess(this, settings, membership, [apiAddress, Fn.sha256(founder.config)]);
    this._parts = { settings, configs, access, controlPlaneIps, workerCount: () => workers.length };
  }
}
