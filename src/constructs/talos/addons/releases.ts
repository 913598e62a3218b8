import { ITerraformDependable, Lazy, TerraformProvider, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { invalid, requirePlainText } from '../../core/errors';
import { addressOf } from '../../core/raw-block';
import { ChartContext, HelmChart, HelmChartOptions } from './helm-chart';
import { AddOnStage, impliedOrder, Step } from './order';
import { holdRelease } from './release-hold';

/** What a release needs to know of the cluster that it goes into. */
export interface ReleaseTarget {
  readonly provider: TerraformProvider;
  /** Whether a chart that is seen to hold a volume claim is protected by default. */
  readonly deletionProtection: boolean;
  /** What tells that the Kubernetes API is up. Another stack's cluster has none. */
  readonly ready?: ITerraformDependable;
  /** Orders a release and the cluster's nodes, if those are in this stack. */
  readonly orderWithNodes?: (release: TerraformResource, stage: AddOnStage) => void;
}

/** Where a release stands in the order of installation, and what the library adds to its values. */
export type ReleaseSettings = Pick<Step, 'stage'> & Partial<Pick<Step, 'uses' | 'declares'>>
  & Pick<ChartContext, 'defaults' | 'secrets' | 'takeOwnership' | 'isFromUser'>;

/** Refuses an id that another chart, manifest or the like of `scope` has. It returns the id for the new child. */
export function freeChildId(scope: Construct, kind: string, prefix: string, id: string): string {
  if (scope.node.tryFindChild(`${prefix}-${requirePlainText(scope, `${kind} id`, id)}`)) {
    throw invalid(scope, `${kind} id`, id, 'is taken', `give each ${kind} an id of its own`);
  }
  return `${prefix}-${id}`;
}

/** The Helm releases of one cluster. Nothing that it synthesizes depends on the order of the calls. */
export class Releases {
  /** The namespaces that hold a protected claim. */
  public readonly namespacesWithClaims = new Set<string>();

  private readonly steps: (Step & { address: string })[] = [];
  private order?: Map<string, string[]>;

  /** @param targetOf is called only once the cluster is built */
  constructor(public readonly cluster: Construct, private readonly targetOf: () => ReleaseTarget) {}

  /** Installs a chart whose name and namespace the user can edit, and so guards against that edit. */
  public addChart(scope: Construct, id: string, options: HelmChartOptions, settings: ReleaseSettings): HelmChart {
    freeChildId(scope, 'chart', 'Chart', id);
    const chart = this.install(scope, id, options, { ...settings, isFromUser: true });
    holdRelease(chart, chart.resource);
    return chart;
  }

  public install(scope: Construct, id: string, options: HelmChartOptions, settings: ReleaseSettings): HelmChart {
    const { provider, ready, deletionProtection: protectClaims, orderWithNodes } = this.targetOf();
    const context = { ...settings, cluster: this.cluster, provider, ready, protectClaims };
    const chart = HelmChart._create(scope, id, options, context);
    const { resource, fqn: key } = chart;
    if (resource.lifecycle?.preventDestroy) this.namespacesWithClaims.add(options.namespace ?? 'default');
    this.steps.push({
      key,
      address: addressOf(resource),
      stage: settings.stage,
      after: (options.dependsOn ?? []).map(({ fqn }) => fqn),
      uses: settings.uses ?? [options.namespace ?? 'default'],
      declares: settings.declares ?? [],
    });
    this.order = undefined;

    orderWithNodes?.(resource, settings.stage);
    const withNodes = resource.dependsOn;
    resource.dependsOn = Lazy.listValue({
      produce: (resolver) => [...resolver.resolve(withNodes) as string[], ...this.aheadOf(key)],
    });
    return chart;
  }

  private aheadOf(key: string): string[] {
    this.order ??= impliedOrder([...this.steps].sort((a, b) => (a.address < b.address ? -1 : 1)));
    const ahead = new Set(this.order.get(key));
    return this.steps.filter((step) => ahead.has(step.key)).map(({ address }) => address).sort();
  }
}
