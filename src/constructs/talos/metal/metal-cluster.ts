import { Fn } from 'cdktf';
import { Construct } from 'constructs';
import { checkOptions } from '../../core/props';
import { optionalFlag } from '../../core/shapes';
import { TerraformData } from '../../core/terraform-data';
import { ClusterAccess } from '../cluster/cluster-access';
import { TalosClusterBase } from '../cluster/cluster-base';
import { ClusterParts } from '../cluster/cluster-parts';
import { clusterSettings } from '../config/cluster-settings';
import { controlPlanePatch } from '../config/control-plane-patch';
import { MachineConfigs } from '../config/machine-configs';
import { Membership } from '../cluster/membership';
import { machineList } from './machine-list';
import { TalosMetalMachine } from './metal-machine';
import { TalosMetalClusterProps } from './metal-options';

/**
 * A Talos Kubernetes cluster of machines that already wait in maintenance mode, on bare metal or in any cloud.
 *
 * @example
 * new TalosMetalCluster(stack, 'edge', {
 *   talosVersion: 'v1.13.9',
 *   kubernetesVersion: '1.35.0',
 *   controlPlanes: [{ name: 'edge-1', address: '192.0.2.11', installDisk: '/dev/sda' }],
 *   workers: [{ name: 'edge-2', address: '192.0.2.12', installDisk: '/dev/sda' }],
 * });
 */
export class TalosMetalCluster extends TalosClusterBase {
  /** @internal */
  protected static readonly _makesMachines: boolean = true;

  /** The control planes, in the order given. */
  public readonly controlPlanes: TalosMetalMachine[];

  /** The workers, in the order given. */
  public readonly workers: TalosMetalMachine[];

  /** @internal */
  protected readonly _parts: ClusterParts;

  constructor(scope: Construct, id: string, props: TalosMetalClusterProps) {
    super(scope, id);
    // The machines' network is not known, so their addresses are checked against the cluster's ranges instead.
    const settings = clusterSettings(this, checkOptions(this, 'props', props), 'metal', []);
    const { controlPlanes, workers, apiAddress } = machineList(this, props, settings);
    const nodeRanges = [...controlPlanes, ...workers]
      .map(({ name, address }) => ({ label: `the machine ${name}`, text: `${address}/32` }));
    const configs = new MachineConfigs(this, { ...settings, nodeRanges }, apiAddress, props.patches);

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
    const [first, ...others] = [...this.controlPlanes, ...this.workers].map((machine) => machine._nodeSpec);
    const membership = new Membership(this, configs.secrets, route, first);
    for (const spec of others) membership.join(spec);

    const access = new ClusterAccess(this, configs, membership, [apiAddress, Fn.sha256(first.config)]);
    this._parts = { settings, configs, access, controlPlaneIps, workerCount: () => workers.length };
  }
}
