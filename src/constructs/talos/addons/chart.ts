import { ITerraformDependable } from 'cdktf';
import { Construct } from 'constructs';
import { invalid, requireText } from '../../core/errors';
import { requireSecret } from '../../core/secrets';
import { optionalList } from '../../core/shapes';
import { HelmChartOptions, isLocalChart } from './helm-chart';

/** What can be changed about an add-on's chart. Your values are merged deeply over the library's. */
export interface AddOnOptions {
  /**
   * Another chart that takes the same values: a name in `repository`, an `oci://` reference or a local folder.
   * @default - the add-on's own
   */
  readonly chart?: string;

  /**
   * URL of a mirror of the chart repository, with `https://` or `oci://`.
   * @default - the chart's makers'
   */
  readonly repository?: string;

  /**
   * The exact chart version.
   * @default - the one that the library's values were checked against, or a local chart's own
   */
  readonly version?: string;

  /**
   * Values, which win over `valuesYaml`. Maps are merged, a list replaces a list, and null removes a key.
   * @default - none
   */
  readonly values?: Record<string, any>; // eslint-disable-line @typescript-eslint/no-explicit-any

  /**
   * Values as YAML text, which win over `valuesFile`.
   * @default - none
   */
  readonly valuesYaml?: string;

  /**
   * A file of values, from the folder that holds cdktf.json.
   * @default - none
   */
  readonly valuesFile?: string;

  /**
   * Whether the apply waits until the chart's workloads are ready.
   * @default true
   */
  readonly wait?: boolean;

  /**
   * How long an install, upgrade or uninstall may take.
   * @default 600
   */
  readonly timeoutSeconds?: number;

  /**
   * What else must come first. A chart or manifest named here moves ahead of the add-on.
   * @default - only the cluster and the add-ons that this one needs
   */
  readonly dependsOn?: ITerraformDependable[];
}

export interface PinnedChart {
  readonly chart: string;
  readonly repository: string;
  readonly version: string;
  readonly namespace: string;
}

/** The pinned chart with the user's overrides, installed after `first`. */
export function chartOptions(
  scope: Construct, pinned: PinnedChart, options: AddOnOptions, ...first: ITerraformDependable[]
): HelmChartOptions {
  const chart = requireText(scope, 'chart', options.chart ?? pinned.chart);
  const isLocal = isLocalChart(chart);
  const { values, valuesYaml, valuesFile, wait, timeoutSeconds } = options;
  return {
    chart,
    repository: options.repository ?? (isLocal || chart.startsWith('oci://') ? undefined : pinned.repository),
    version: options.version ?? (isLocal ? undefined : pinned.version),
    namespace: pinned.namespace,
    values,
    valuesYaml,
    valuesFile,
    wait,
    timeoutSeconds,
    // A built-in add-on has no prop with which to lift a protection.
    deletionProtection: false,
    dependsOn: [...first, ...optionalList(scope, 'dependsOn', options.dependsOn)],
  };
}

/** Refuses a secret that is literal or left out. */
export function neededSecret(scope: Construct, prop: string, value: string): string {
  const secret = requireSecret(scope, prop, value ?? undefined);
  if (secret !== undefined) return secret;
  throw invalid(scope, prop, value, 'is required', 'pass the stringValue of a TerraformVariable with sensitive: true');
}
