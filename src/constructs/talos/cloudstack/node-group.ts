import { Fn } from 'cdktf';
import { Construct } from 'constructs';
import { AffinityGroup } from '../../../providers/cloudstack/affinity-group';
import { DataTalosMachineConfiguration } from '../../../providers/talos/data-talos-machine-configuration';
import { inProject } from '../../cloudstack/placement';
import { birthId } from '../../core/birth-path';
import { invalid, requireInteger } from '../../core/errors';
import { MOST_WORKERS } from '../../../analysis/values/limits';
import { addNote } from '../../core/notes';
import { optionalFlag, optionalList } from '../../core/shapes';
import { STAY_OUT_OF_ETCD } from '../cluster/etcd-admission';
import { labelAndTaintPatches } from '../config/group-patch';
import { MachineConfigs } from '../config/machine-configs';
import { NodeSpec } from '../cluster/membership';
import { MachineSite, TalosNode } from './node';
import { ControlPlaneOptions, WorkerPoolOptions } from './node-group-options';
import { nodeSize } from './node-size';
import { warnOfOutdatedNodes } from './outdated-nodes';
import { checkUserDataSize, lastSetting } from '../config/patch-checks';
import { Role } from '../../../analysis/talos/patch-shape';

/** What a cluster gives each of its groups. */
export interface GroupContext {
  readonly clusterName: string;
  readonly site: MachineSite;
  readonly configs: MachineConfigs;
  readonly maxUserDataBytes: number;
  readonly spreadOverHosts: boolean;
  readonly deletionProtection: boolean;
}

/**
 * Keeps inline manifests out of the user data, whose size is limited. Talos needs them only after the bootstrap, and by
 * then Terraform has sent the whole configuration. Talos refuses to delete an absent key, so the first patch sets it.
 */
const WITHOUT_INLINE_MANIFESTS = [[{ name: 'placeholder', contents: '' }], { $patch: 'delete' }]
  .map((inlineManifests) => JSON.stringify({ cluster: { inlineManifests } }));

function nodeCount(scope: Construct, role: Role, count: number): number {
  if (role === 'worker') return requireInteger(scope, 'count', count, 0, MOST_WORKERS);
  if (Number.isInteger(count) && count >= 0 && count % 2 === 0) {
    throw invalid(scope, 'count', count, 'must be odd, so that etcd has a majority', `use ${count + 1}`);
  }
  return requireInteger(scope, 'count', count, 1, 9);
}

function unprotectedNodes(scope: Construct, options: ControlPlaneOptions): number[] {
  return optionalList(scope, 'unprotectedNodes', options.unprotectedNodes)
    .map((number, index) => requireInteger(scope, `unprotectedNodes[${index}]`, number, 1, options.count));
}

/**
 * The control planes of a `TalosCluster`, or one of its worker pools.
 *
 * @example
 * declare const cluster: TalosCluster;
 * const pool = cluster.addWorkerPool('web', { count: 2, size: MachineSize.offering('Large Instance') });
 * cluster.addIngress('web', { pool, ports: [{ port: 443, targetPort: 30443 }], allowedSources: [Peer.anyIpv4()] });
 */
export class TalosNodeGroup extends Construct {
  /** @internal */
  public static _create(
    cluster: Construct, id: string, role: Role, options: WorkerPoolOptions, context: GroupContext, patches?: string[],
  ): TalosNodeGroup {
    return new TalosNodeGroup(cluster, id, role, options, context, patches ?? []);
  }

  /** The group's nodes, in the order of their numbers. */
  public readonly nodes: TalosNode[] = [];

  /** The machine configuration that the group's nodes share. */
  public readonly configResource: DataTalosMachineConfiguration;

  /** The affinity group that spreads the nodes over hosts, unless `spreadOverHosts` is off. */
  public readonly affinityGroupResource?: AffinityGroup;

  /** @internal */
  public readonly _nodeSpecs: NodeSpec[];

  private constructor(
    cluster: Construct, id: string, role: Role, options: WorkerPoolOptions, context: GroupContext, patches: string[],
  ) {
    super(cluster, id);
    const count = nodeCount(this, role, options.count);
    const size = nodeSize(this, role, options);
    const name = `${context.clusterName}-${birthId(this)}`;
    const own = [...patches, ...labelAndTaintPatches(this, role, options)];
    const { configs } = context;
    const userPatches = configs.userPatches(this, role, options.patches);
    checkUserDataSize(role, userPatches, context.maxUserDataBytes);
    const users = userPatches.map(({ text }) => text);
    this.configResource = configs.forGroup(this, role, own, users);
    const atBoot = [
      ...role === 'controlplane' ? [STAY_OUT_OF_ETCD] : [],
      ...lastSetting(userPatches, 'cluster.inlineManifests') ? WITHOUT_INLINE_MANIFESTS : [],
    ];
    const bootConfig = atBoot.length === 0
      ? this.configResource
      : configs.forGroup(new Construct(this, 'Boot'), role, own, [...users, ...atBoot]);
    const config = this.configResource.machineConfiguration;

    if (optionalFlag(this, 'spreadOverHosts', options.spreadOverHosts) ?? context.spreadOverHosts) {
      this.affinityGroupResource = new AffinityGroup(this, 'Spread', {
        ...inProject(context.site.network),
        name,
        // A pool may well outnumber the hosts, which the strict kind would refuse.
        type: role === 'worker' ? 'non-strict host anti-affinity' : 'host anti-affinity',
        // A new name means a new group, which the running machines would not be in.
        lifecycle: { ignoreChanges: ['name'] },
      });
    }

    const plan = {
      ...context.site,
      size,
      // A node without a configuration would accept one from anybody, and a balancer could not say which node got it.
      userData: Fn.base64gzip(bootConfig.machineConfiguration),
      affinityGroupId: this.affinityGroupResource?.id,
    };
    const unprotected = unprotectedNodes(this, options);
    // One chain through all groups, so that an apply never has two machines stopped.
    const groups = cluster.node.children.filter((child) => child instanceof TalosNodeGroup);
    let previous = groups.flatMap((group) => group.nodes).at(-1);
    for (let number = 1; number <= count; number++) {
      const protect = role === 'controlplane' && context.deletionProtection && !unprotected.includes(number);
      previous = TalosNode._create(this, `${number}`, `${name}-${number}`, { ...plan, protect }, previous);
      this.nodes.push(previous);
    }
    addNote(this, 'numberedGroups', () => [this.node.path, count]);
    warnOfOutdatedNodes(this, this.nodes, plan);
    this._nodeSpecs = this.nodes.map((node) => ({
      scope: node,
      name: node.name,
      role,
      config,
      address: node.privateIp,
      machine: node.resource,
      imageRecord: node._imageRecord,
      onRemoval: 'halt',
      // Destroying the apply resets the node, so it needs the protection as much as the machine does.
      protect: node.resource.lifecycle?.preventDestroy || undefined,
    }));
  }
}
