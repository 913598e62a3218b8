import * as path from 'node:path';
import { Fn, ITerraformDependable, TerraformAsset, TerraformProvider, TerraformStack, Token } from 'cdktf';
import { Construct } from 'constructs';
import { Release } from '../../../providers/helm/release';
import { appPath, readTextFile } from '../../core/app-files';
import { birthIdOfChild, birthLogicalId } from '../../core/birth-path';
import { declaresClaim } from '../../core/chart-claims';
import { checked, invalid, requireIntegerOrToken, requirePlainText, requireText } from '../../core/errors';
import { InputError } from '../../../analysis/values/input-error';
import { isWholeToken, literal, literalTree, withoutTokens, yamlOf } from '../../core/literal';
import { claimName } from '../../core/names';
import { checkOptions } from '../../core/props';
import { optionalFlag, optionalList } from '../../core/shapes';
import { httpUrl } from '../../core/url';
import { isMapping, parseYaml } from '../../../analysis/values/yaml';
import { hashFolder, localChartVersion } from './local-chart';

/** A Helm chart to install. */
export interface HelmChartOptions {
  /**
   * The chart's name in `repository`, an `oci://` reference, or a local folder such as `./charts/shop`.
   *
   * A local path starts at the folder that holds cdktf.json. Editing any file in it plans an upgrade.
   */
  readonly chart: string;

  /**
   * URL of the chart repository, with `https://` or `oci://`.
   * @default - `chart` is local or an OCI reference
   */
  readonly repository?: string;

  /**
   * The exact chart version. It is required unless the chart is local.
   * @default - the version in a local chart's Chart.yaml
   */
  readonly version?: string;

  /**
   * Namespace to install into.
   * @default "default"
   */
  readonly namespace?: string;

  /**
   * Whether to create the namespace if it is missing.
   * @default true
   */
  readonly createNamespace?: boolean;

  /**
   * Name of the release. A change of it or of the namespace would uninstall the release, so the plan fails, or in
   * edition 1 warns.
   * @default - the id, which a rename declared with `Renames` does not change
   */
  readonly releaseName?: string;

  /**
   * Values, which win over `valuesYaml`. Strings arrive as written, and tokens in them resolve. If one is a sensitive
   * variable, plans show none of them.
   * @default - none
   */
  readonly values?: Record<string, any>; // eslint-disable-line @typescript-eslint/no-explicit-any

  /**
   * Values as YAML text, which arrives as written and wins over `valuesFile`.
   * @default - none
   */
  readonly valuesYaml?: string;

  /**
   * A file of values, from the folder that holds cdktf.json. Its text arrives as written.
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
   * Whether a plan that would uninstall the release fails, and synth stops if it leaves the code. Set it for a chart
   * that holds data: an uninstall deletes the chart's claims.
   * @default - the cluster's setting for a local chart with a PersistentVolumeClaim in its templates, otherwise false
   */
  readonly deletionProtection?: boolean;

  /**
   * What else must come first, such as another chart. The cluster and its add-ons always do.
   * @default - nothing else
   */
  readonly dependsOn?: ITerraformDependable[];
}

/** What the library adds to the user's options. */
export interface ChartContext {
  readonly cluster: Construct;
  readonly provider: TerraformProvider;
  readonly ready?: ITerraformDependable;
  /** Values that the user's values win over. */
  readonly defaults?: unknown;
  /** Values that win over the user's. They are kept apart, so that plans hide them and show the rest. */
  readonly secrets?: unknown;
  readonly takeOwnership?: boolean;
  /** Whether the options come straight from a public method, so that nothing has checked their size yet. */
  readonly isFromUser?: boolean;
  /** Whether a chart that is seen to hold a claim is protected by default. */
  readonly protectClaims?: boolean;
}

/** A chart's copy in the output. It keeps its folder through a rename, since a new path would upgrade the release. */
class ChartFiles extends TerraformAsset {
  public get path(): string {
    return super.path.replace(`/${TerraformStack.of(this).getLogicalId(this.node)}/`, `/${birthLogicalId(this)}/`);
  }
}

const EXACT_VERSION = /^v?\d+\.\d+\.\d+(-[\w.-]+)?(\+[\w.-]+)?$/;
const LABEL = /^[a-z0-9]([a-z0-9-]*[a-z0-9])?$/;

export function isLocalChart(chart: string): boolean {
  return /^\.\.?([\\/]|$)/.test(chart) || path.isAbsolute(chart);
}

/** A name for a release, a namespace or the like. It may hold tokens. */
export function kubernetesName(scope: Construct, prop: string, value: string, longest = 63): string {
  const text = requireText(scope, prop, value);
  const readable = withoutTokens(text);
  if (!LABEL.test(readable) || readable.length > longest) {
    const cure = `use at most ${longest} lower-case letters, digits and inner hyphens`;
    throw invalid(scope, prop, value, 'is not a Kubernetes name', cure);
  }
  return text;
}

function checkValues(text: string, cure: string): void {
  const documents = parseYaml(text);
  if (documents.length > 1 || !documents.every(isMapping)) throw new InputError('is not one YAML mapping', cure);
}

/**
 * A Helm release in a cluster: a chart, a manifest or a part of an add-on. Other resources can depend on it.
 *
 * @example
 * declare const cluster: TalosCluster;
 * const database = cluster.addHelmChart('database', { chart: './charts/database', deletionProtection: true });
 * cluster.addHelmChart('shop', { chart: './charts/shop', values: { replicas: 2 }, dependsOn: [database] });
 */
export class HelmChart extends Construct implements ITerraformDependable {
  /** @internal */
  public static _create(scope: Construct, id: string, options: HelmChartOptions, context: ChartContext): HelmChart {
    return new HelmChart(scope, id, options, context);
  }

  /** The `helm_release` resource. */
  public readonly resource: Release;

  private constructor(scope: Construct, id: string, options: HelmChartOptions, context: ChartContext) {
    super(scope, `Chart-${id}`);
    if (context.isFromUser) checkOptions(this, 'options', options);
    const { cluster, provider, ready, defaults, secrets } = context;
    const name = kubernetesName(this, 'releaseName', options.releaseName ?? birthIdOfChild(scope, 'Chart-', id), 53);
    const namespace = kubernetesName(this, 'namespace', options.namespace ?? 'default');
    claimName(this, cluster, 'releaseName', `${namespace}/${name}`, 'choose another name or namespace');
    const values = [
      ...defaults ? [this.yamlOf('Defaults', 'defaultValues', defaults)] : [],
      ...this.fileValues(options.valuesFile),
      ...this.textValues(options.valuesYaml),
      ...this.objectValues(options.values),
      ...secrets ? [Token.asString(Fn.sensitive(this.yamlOf('Secrets', 'secretValues', secrets)))] : [],
    ];

    const source = this.source(options);
    const chart = options.chart.trim();
    const protect = optionalFlag(this, 'deletionProtection', options.deletionProtection)
      ?? (context.protectClaims && isLocalChart(chart) && declaresClaim(appPath(this, chart)));

    this.resource = new Release(this, 'Resource', {
      ...source,
      provider,
      name,
      namespace,
      createNamespace: optionalFlag(this, 'createNamespace', options.createNamespace) ?? true,
      values: values.length > 0 ? values : undefined,
      wait: optionalFlag(this, 'wait', options.wait) ?? true,
      timeout: requireIntegerOrToken(this, 'timeoutSeconds', options.timeoutSeconds ?? 600, 1, 86_400),
      // Provider 3.1.2 forgets a release whenever the API is down at refresh. This takes it back at the next apply.
      upgradeInstall: true,
      // Only with this does provider 3.1.2 leave `metadata.values` empty, which plans would print, secrets and all.
      setWoRevision: 1,
      takeOwnership: context.takeOwnership,
      dependsOn: [...ready ? [ready] : [], ...optionalList(this, 'dependsOn', options.dependsOn)],
      lifecycle: protect ? { preventDestroy: true } : undefined,
    });
  }

  /** The release's address, which lets the chart stand in a `dependsOn`. */
  public get fqn(): string {
    return this.resource.fqn;
  }

  /** A version is always set: without one, `upgrade_install` asks the cluster during the very first plan. */
  private source(options: HelmChartOptions): { chart: string; repository?: string; version: string } {
    const chart = requireText(this, 'chart', options.chart);
    const isLocal = isLocalChart(chart);
    const isOci = chart.startsWith('oci://');
    if (options.repository !== undefined && (isLocal || isOci)) {
      throw invalid(this, 'repository', options.repository, 'does not go with a local or OCI chart', 'remove it');
    }
    if (isLocal) return this.localSource(chart, options.version);

    if (options.repository === undefined && !isOci && !Token.isUnresolved(chart)) {
      throw invalid(this, 'chart', chart, 'has no repository', 'set repository, or start a local path with "./"');
    }
    const version = options.version === undefined ? undefined : requireText(this, 'version', options.version);
    if (version === undefined || !(Token.isUnresolved(version) || EXACT_VERSION.test(version))) {
      throw invalid(this, 'version', version, 'must be exact for a remote chart', 'pin one, such as "1.2.3"');
    }
    const given = options.repository === undefined ? undefined : requireText(this, 'repository', options.repository);
    const repository = given === undefined || given.startsWith('oci://') ? given : httpUrl(this, 'repository', given);
    return { chart: literal(chart), repository: repository && literal(repository), version };
  }

  private localSource(chart: string, wanted?: string): { chart: string; version: string } {
    const folder = appPath(this, chart);
    const version = checked(this, 'chart', chart, () => localChartVersion(folder));
    if (wanted !== undefined && wanted !== version) {
      throw invalid(this, 'version', wanted, `is not the local chart's own (${version})`, 'leave it out');
    }
    const assetHash = checked(this, 'chart', chart, () => hashFolder(folder));
    const asset = new ChartFiles(this, 'Files', { path: folder, assetHash });
    return { chart: `./${asset.path}`, version: literal(version) };
  }

  private fileValues(file?: string): string[] {
    if (file === undefined) return [];
    const full = appPath(this, requirePlainText(this, 'valuesFile', file));
    return checked(this, 'valuesFile', file, () => {
      const text = readTextFile(full);
      checkValues(text, 'keep one document of keys and values in it');
      return [literal(text)];
    });
  }

  private textValues(text?: string): string[] {
    if (text === undefined) return [];
    if (typeof text !== 'string') throw invalid(this, 'valuesYaml', text, 'is not text', 'use values for an object');
    if (!isWholeToken(text)) {
      const readable = withoutTokens(text);
      const cure = 'give the text of a values file, not its path';
      checked(this, 'valuesYaml', readable, () => checkValues(readable, cure));
    }
    return [literal(text)];
  }

  private objectValues(values: HelmChartOptions['values']): string[] {
    if (values === undefined) return [];
    if (!isMapping(values)) throw invalid(this, 'values', values, 'is not an object', 'use valuesYaml for text');
    return [this.yamlOf('Values', 'values', values)];
  }

  private yamlOf(id: string, prop: string, values: unknown): string {
    if (!isMapping(values)) throw invalid(this, prop, typeof values, 'is not an object', 'write it as { key: value }');
    return yamlOf(this, id, checked(this, prop, 'an object', () => literalTree(values)));
  }
}
