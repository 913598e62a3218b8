import { Lazy } from 'cdktf';
import { Construct } from 'constructs';
import { invalid, requirePlainText } from '../../core/errors';
import { addNote } from '../../core/notes';
import { checkOptions } from '../../core/props';
import { addressOf } from '../../core/raw-block';
import type { ClusterParts } from '../cluster/cluster-parts';
import { ChartContext, HelmChart, HelmChartOptions } from './helm-chart';
import type { Role } from '../../../analysis/talos/patch-shape';
import { hasAddOn } from './birth-guard';
import { impliedOrder, Step } from './order';

export type Placing = Pick<Step, 'stage'> & Partial<Pick<Step, 'uses' | 'declares'>>
  & Pick<ChartContext, 'defaults' | 'secrets' | 'takeOwnership'>;

/** All that is installed in one cluster. Nothing that it synthesizes depends on the order of the calls. */
export class Layer {
  /** The egress rules written so far, since two add-ons may need the same one. */
  public readonly openings = new Set<string>();

  /** The namespaces that hold a protected claim. */
  public readonly namespacesWithClaims = new Set<string>();

  private readonly steps: (Step & { address: string })[] = [];
  private readonly patches = new Map<string, (role: Role) => object[]>();
  private order?: Map<string, string[]>;

  /** @param partsOf asked only once the cluster is built */
  constructor(public readonly cluster: Construct, private readonly partsOf: () => ClusterParts) {}

  public get parts(): ClusterParts {
    return this.partsOf();
  }

  public has(addOn: string): boolean {
    return hasAddOn(this.cluster, addOn);
  }

  /** The scope of an add-on, which a cluster has once. */
  public open(addOn: string, options: object): Construct {
    if (this.has(addOn)) throw invalid(this.cluster, 'add-on', addOn, 'is there already', `call add${addOn}() once`);
    const scope = new Construct(this.cluster, addOn);
    checkOptions(scope, 'options', options);
    addNote(scope, 'addOns', () => [scope.node.path, { id: addOn, cluster: this.cluster.node.path }]);
    return scope;
  }

  public requireFreeId(kind: string, prefix: string, id: string): void {
    if (this.cluster.node.tryFindChild(`${prefix}-${requirePlainText(this.cluster, `${kind} id`, id)}`)) {
      throw invalid(this.cluster, `${kind} id`, id, 'is taken', `give each ${kind} an id of its own`);
    }
  }

  /** Gives an add-on its machine patches. `produce` is asked at synth. */
  public patch(addOn: Construct, produce: (role: Role) => object[]): void {
    if (this.patches.size === 0) {
      this.parts.configs.addPatches((role) => [...this.patches.keys()].sort()
        .flatMap((id) => this.patches.get(id)?.(role) ?? []));
    }
    this.patches.set(addOn.node.id, produce);
  }

  public install(scope: Construct, id: string, options: HelmChartOptions, placing: Placing): HelmChart {
    const { helmProvider: provider, gate: ready, membership, nodeWait } = this.parts.access;
    // Only the user's own charts are children of the cluster. An add-on has no prop with which to lift a protection.
    const protectClaims = scope === this.cluster && this.parts.settings.deletionProtection;
    const context = { ...placing, cluster: this.cluster, provider, ready, protectClaims };
    const chart = HelmChart._create(scope, id, options, context);
    const { resource, fqn: key } = chart;
    if (resource.lifecycle?.preventDestroy) this.namespacesWithClaims.add(options.namespace ?? 'default');
    this.steps.push({
      key,
      address: addressOf(resource),
      stage: placing.stage,
      after: (options.dependsOn ?? []).map(({ fqn }) => fqn),
      uses: placing.uses ?? [options.namespace ?? 'default'],
      declares: placing.declares ?? [],
    });
    this.order = undefined;
    if (placing.stage === 'network') nodeWait.follow(resource);

    membership.holdBack(resource);
    const withNodes = resource.dependsOn;
    resource.dependsOn = Lazy.listValue({
      produce: (context) => [...context.resolve(withNodes) as string[], ...this.aheadOf(key)],
    });
    return chart;
  }

  private aheadOf(key: string): string[] {
    this.order ??= impliedOrder([...this.steps].sort((a, b) => (a.address < b.address ? -1 : 1)));
    const ahead = new Set(this.order.get(key));
    return this.steps.filter((step) => ahead.has(step.key)).map(({ address }) => address).sort();
  }
}
