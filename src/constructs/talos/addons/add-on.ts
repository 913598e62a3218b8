import { IResolveContext, Tokenization } from 'cdktf';
import { Construct } from 'constructs';
import { Role } from '../../../analysis/talos/patch-shape';
import { allowEgress, INetwork } from '../../cloudstack/network/network';
import { Peer } from '../../cloudstack/network/peer';
import { Port, trafficOf } from '../../cloudstack/network/port';
import { holdAtBirth } from '../../core/birth-hold';
import { birthId } from '../../core/birth-path';
import { oneOf } from '../../core/choices';
import { cidrProp } from '../../core/cidr-prop';
import { invalid, requirePlainText, requireText } from '../../core/errors';
import { literal } from '../../core/literal';
import { claimName } from '../../core/names';
import { addNote } from '../../core/notes';
import { checkOptions } from '../../core/props';
import { requireObject } from '../../core/shapes';
import { ClusterSettings } from '../config/cluster-settings';
import { MachineConfigs } from '../config/machine-configs';
import { TalosPatch } from '../config/patch';
import { AddOnChartOptions, AddOnPatchOptions, NodeRole } from './add-on-options';
import { HelmChart, kubernetesName } from './helm-chart';
import { installManifest, ManifestOptions } from './manifest';
import { objectsChart } from './objects-chart';
import { AddOnStage } from './order';
import { Releases } from './releases';

/** A part of a cluster's system layer, such as a storage driver. Implement it, and pass it to `addAddOn`. */
export interface IClusterAddOn {
  /** Declares all that the add-on consists of. `addAddOn` calls it once, at once. */
  install(scope: AddOnScope): void;
}

/** What add-ons need to know of their cluster. */
export interface AddOnHost {
  readonly settings: ClusterSettings;
  readonly configs: MachineConfigs;
  /** The addresses that nodes reach the control planes at. */
  readonly controlPlaneIps: string[];
  /** Call this at synth, when every pool is known. */
  readonly workerCount: () => number;
  /** The nodes' network, if the machines are CloudStack's. */
  readonly network?: INetwork;
}

/** What the add-ons of one cluster share. */
export interface AddOnRegistry {
  readonly releases: Releases;
  /** The ids of the add-ons so far. */
  readonly ids: Set<string>;
  /** The egress rules written so far, since two add-ons may need the same one. */
  readonly egressRules: Set<string>;
}

/** Release 1 gave these add-ons no prefix in their construct ids, and so in their Terraform addresses. */
const RELEASED_IDS = [
  'ArgoCd', 'CephCsi', 'Cilium', 'CloudStackController', 'CloudStackCsi', 'EtcdBackup', 'Monitoring',
];
const PREFIX = 'AddOn-';

function requireName(scope: Construct, prop: string, value: string): string {
  if (/^[a-z][\w-]*$/i.test(requirePlainText(scope, prop, value)) && value === value.trim()) return value;
  throw invalid(scope, prop, value, 'is not a name', 'use letters, digits, "-" and "_", starting with a letter');
}

/**
 * One add-on of one cluster. An `IClusterAddOn` declares its parts here, and can use it as the scope of constructs.
 *
 * @example
 * declare const cluster: TalosCluster;
 * class Reloader implements IClusterAddOn {
 *   public install(scope: AddOnScope): void {
 *     scope.addHelmChart('reloader', AddOnStage.SERVICE, { chart: './charts/reloader', namespace: 'reloader' });
 *   }
 * }
 * cluster.addAddOn('reloader', new Reloader());
 */
export class AddOnScope extends Construct {
  /** @internal */
  public static _create(id: string, host: AddOnHost, registry: AddOnRegistry): AddOnScope {
    const { cluster } = registry.releases;
    if (registry.ids.has(requireName(cluster, 'add-on id', id))) {
      const cure = RELEASED_IDS.includes(id) ? `call add${id}() once` : 'give each add-on an id of its own';
      throw invalid(cluster, 'add-on', id, 'is there already', cure);
    }
    registry.ids.add(id);
    return new AddOnScope(id, host, registry);
  }

  /** The name of the cluster. */
  public readonly clusterName: string;

  /** The private addresses of the control planes. */
  public readonly controlPlaneIps: string[];

  /** The ranges that pods get their addresses from: `podCidr`, or whatever a patch has put in its place. */
  public readonly podCidrs: string[];

  /** The CloudStack network of the nodes. A `TalosMetalCluster` has none. */
  public readonly network?: INetwork;

  /** Whether the nodes' network drops outbound traffic that no rule allows, so that `allowEgress` is needed. */
  public readonly filtersEgress: boolean;

  private readonly installed: HelmChart[] = [];
  private patchCount = 0;

  private constructor(id: string, private readonly host: AddOnHost, private readonly registry: AddOnRegistry) {
    super(registry.releases.cluster, RELEASED_IDS.includes(id) ? id : PREFIX + id);
    this.clusterName = host.settings.name;
    this.controlPlaneIps = [...host.controlPlaneIps];
    this.podCidrs = [...host.configs.podRanges];
    this.network = host.network;
    this.filtersEgress = host.network !== undefined && !host.network._wiring.allowsAllOutbound;
    addNote(this, 'addOns', () => [this.node.path, { id, cluster: registry.releases.cluster.node.path }]);
  }

  /** The add-on's charts, manifests and namespaces, in the order of the calls. They can stand in a `dependsOn`. */
  public get releases(): HelmChart[] {
    return [...this.installed];
  }

  /** How many workers the cluster has so far. Pools can be added after an add-on, so read this inside a `Lazy`. */
  public get workerCount(): number {
    return this.host.workerCount();
  }

  /**
   * Whether the cluster has an add-on so far. Others can be added later, so call this inside a `Lazy`.
   * @param id the id given to `addAddOn`. A built-in add-on has the name of its method less "add", such as `Cilium`
   */
  public hasAddOn(id: string): boolean {
    return this.registry.ids.has(id);
  }

  /** Installs a chart after all that belongs to earlier stages, and uninstalls it before that. */
  public addHelmChart(id: string, stage: AddOnStage, options: AddOnChartOptions): HelmChart {
    const { defaultValues: defaults, secretValues: secrets } = requireObject(this, 'options', options);
    const settings = { stage: oneOf(this, 'stage', stage, AddOnStage), defaults, secrets };
    const { releases } = this.registry;
    // No prop changes the name or the namespace of a built-in add-on's release, so those need no guard.
    return this.remember(RELEASED_IDS.includes(this.node.id)
      ? releases.install(this, id, options, settings)
      : releases.addChart(this, id, options, settings));
  }

  /** Creates Kubernetes objects after all that belongs to earlier stages, as a Helm release of their own. */
  public addManifest(id: string, stage: AddOnStage, options: ManifestOptions): HelmChart {
    const settings = { stage: oneOf(this, 'stage', stage, AddOnStage), owner: birthId(this) };
    return this.remember(installManifest(this.registry.releases, this, id, options, settings));
  }

  /**
   * Creates a namespace whose pods may use the host, which Talos forbids elsewhere. Whatever goes into it waits for
   * it. It is taken over if it exists, and stays when the add-on is removed, since claims in it may hold data.
   */
  public addPrivilegedNamespace(name: string, stage: AddOnStage): HelmChart {
    const { releases } = this.registry;
    const namespace = kubernetesName(this, 'name', requirePlainText(this, 'name', name), 43);
    claimName(this, releases.cluster, 'object', `Namespace ${namespace}`, 'leave that namespace to the add-on');
    const labels = Object.fromEntries(['enforce', 'audit', 'warn']
      .map((mode) => [`pod-security.kubernetes.io/${mode}`, 'privileged']));
    const objects = [{ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace, labels } }];
    return this.remember(releases.install(this, `${namespace}-namespace`, objectsChart(this), {
      stage: oneOf(this, 'stage', stage, AddOnStage),
      declares: [namespace],
      takeOwnership: true,
      defaults: { objects, namespace, keep: ['Namespace'] },
    }));
  }

  /** Patches the machine configuration of the nodes. The cluster's and each group's own `patches` win over it. */
  public addPatch(patch: TalosPatch, options: AddOnPatchOptions = {}): void {
    const { role, condition } = checkOptions(this, 'options', options);
    const roles: Role[] = role === undefined ? ['controlplane', 'worker'] : [oneOf(this, 'role', role, NodeRole)];
    const { configs } = this.host;
    const rendered = configs.readPatch(this, this.patchCount++, patch, roles);
    const applies = (context: IResolveContext): boolean => {
      const answer: unknown = Tokenization.isResolvable(condition) ? context.resolve(condition) : condition ?? true;
      if (typeof answer === 'boolean') return answer;
      const cure = 'pass a Lazy.anyValue that produces true or false';
      throw invalid(this, 'condition', answer, 'is not known to be true or false at synth', cure);
    };
    configs.addAddOnPatch({ owner: birthId(this), roles, patch: rendered, applies });
  }

  /** Lets the nodes and their pods open connections to a range. It does nothing unless `filtersEgress` is true. */
  public allowEgress(cidr: string, port: Port, description?: string): void {
    const { text } = cidrProp(this, 'cidr', cidr);
    trafficOf(this, 'port', port);
    const rule = `${text} ${port}`;
    if (!this.network || this.registry.egressRules.has(rule)) return;
    allowEgress(this, this.network, Peer.ipv4(text), port, description);
    this.registry.egressRules.add(rule);
  }

  /**
   * Makes a plan refuse to add this add-on to a running cluster, or to remove it from one. Use it for an add-on that
   * changes how a node joins, such as a pod network.
   * @param reason completes "it cannot be added to a running cluster, because ..."
   */
  public requireFromBirth(reason: string): void {
    const id = birthId(this).replace(PREFIX, '');
    this.host.configs.birthGuard.requireAddOn(id, requirePlainText(this, 'reason', reason));
  }

  /**
   * Records a setting at the first apply that has it, and makes every later plan refuse another value.
   * @param name what the add-on's user calls the setting. It is part of a Terraform address, so never change it
   * @param value the setting's value, which the error shows. It can be a token, but not a secret
   * @param reason completes "it cannot change, because ..."
   */
  public fixAtBirth(name: string, value: string, reason: string): void {
    const id = `Birth-${requireName(this, 'name', name)}`;
    if (this.node.tryFindChild(id)) throw invalid(this, 'name', name, 'is fixed already', 'fix each setting once');
    this.host.configs.birthGuard.addCondition(holdAtBirth(this, id, {
      prop: name,
      value: literal(requireText(this, 'value', value)),
      reason: literal(requirePlainText(this, 'reason', reason)),
      otherwise: '. If you are migrating by hand,',
    }));
  }

  private remember(release: HelmChart): HelmChart {
    this.installed.push(release);
    return release;
  }
}
