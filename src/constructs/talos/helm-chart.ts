import * as path from 'node:path';
import { ITerraformDependable, TerraformAsset, TerraformProvider, Token } from 'cdktf';
import { Construct } from 'constructs';
import { Release } from '../../providers/helm/release';
import { appPath } from '../core/app-files';
import { checked, invalid, requireIntegerOrToken, requireText } from '../core/errors';
import { InputError } from '../core/input-error';
import { isWholeToken, literal, literalTree, withoutTokens, yamlOf } from '../core/literal';
import { claimName } from '../core/names';
import { optionalFlag, optionalList, requireObject } from '../core/shapes';
import { httpUrl } from '../core/url';
import { isMapping, parseYaml } from '../core/yaml';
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
   * Name of the release. Changing it, or the namespace, uninstalls the release and installs a new one.
   * @default - the id
   */
  readonly releaseName?: string;

  /**
   * Values, which win over `valuesYaml`. Strings arrive as written, and tokens in them resolve.
   * @default - none
   */
  readonly values?: Record<string, any>; // eslint-disable-line @typescript-eslint/no-explicit-any

  /**
   * Values as YAML text, which arrives as written.
   * @default - none
   */
  readonly valuesYaml?: string;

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
   * What else must come first, such as another chart. The cluster always does.
   * @default - nothing else
   */
  readonly dependsOn?: ITerraformDependable[];
}

const EXACT_VERSION = /^v?\d+\.\d+\.\d+(-[\w.-]+)?(\+[\w.-]+)?$/;
const LABEL = /^[a-z0-9]([a-z0-9-]*[a-z0-9])?$/;

/** A Helm release in a cluster, made by its `addHelmChart`. Other resources can depend on it. */
export class HelmChart extends Construct implements ITerraformDependable {
  /** @internal */
  public static _create(
    cluster: Construct, id: string, options: HelmChartOptions, provider: TerraformProvider, ready: ITerraformDependable,
  ): HelmChart {
    return new HelmChart(cluster, id, options, provider, ready);
  }

  /** The release. */
  public readonly resource: Release;

  private constructor(
    cluster: Construct, id: string, options: HelmChartOptions, provider: TerraformProvider, ready: ITerraformDependable,
  ) {
    super(cluster, `Chart-${id}`);
    requireObject(this, 'options', options);
    const name = this.label('releaseName', options.releaseName ?? id, 53);
    const namespace = this.label('namespace', options.namespace ?? 'default', 63);
    claimName(this, cluster, 'releaseName', `${namespace}/${name}`, 'choose another name or namespace');
    const values = [...this.textValues(options.valuesYaml), ...this.objectValues(options.values)];

    this.resource = new Release(this, 'Resource', {
      ...this.source(options),
      provider,
      name,
      namespace,
      createNamespace: optionalFlag(this, 'createNamespace', options.createNamespace) ?? true,
      values: values.length > 0 ? values : undefined,
      wait: optionalFlag(this, 'wait', options.wait) ?? true,
      timeout: requireIntegerOrToken(this, 'timeoutSeconds', options.timeoutSeconds ?? 600, 1, 86_400),
      // Provider 3.1.2 forgets a release whenever the API is down at refresh. This takes it back at the next apply.
      upgradeInstall: true,
      dependsOn: [ready, ...optionalList(this, 'dependsOn', options.dependsOn)],
    });
  }

  /** The release's address, which lets the chart stand in a `dependsOn`. */
  public get fqn(): string {
    return this.resource.fqn;
  }

  private label(prop: string, value: string, longest: number): string {
    const text = requireText(this, prop, value);
    const readable = withoutTokens(text);
    if (!LABEL.test(readable) || readable.length > longest) {
      const cure = `use at most ${longest} lower-case letters, digits and inner hyphens`;
      throw invalid(this, prop, value, 'is not a Kubernetes name', cure);
    }
    return text;
  }

  /** A version is always set: without one, `upgrade_install` asks the cluster during the very first plan. */
  private source(options: HelmChartOptions): { chart: string; repository?: string; version: string } {
    const chart = requireText(this, 'chart', options.chart);
    const isLocal = /^\.\.?([\\/]|$)/.test(chart) || path.isAbsolute(chart);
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
    const asset = new TerraformAsset(this, 'Files', { path: folder, assetHash: hashFolder(folder) });
    return { chart: `./${asset.path}`, version: literal(version) };
  }

  private textValues(text?: string): string[] {
    if (text === undefined) return [];
    if (typeof text !== 'string') throw invalid(this, 'valuesYaml', text, 'is not text', 'use values for an object');
    if (!isWholeToken(text)) {
      checked(this, 'valuesYaml', withoutTokens(text), () => {
        const documents = parseYaml(withoutTokens(text));
        if (documents.length > 1 || !documents.every(isMapping)) {
          throw new InputError('is not one YAML mapping', 'give the text of a values file, not its path');
        }
      });
    }
    return [literal(text)];
  }

  private objectValues(values: HelmChartOptions['values']): string[] {
    if (values === undefined) return [];
    if (!isMapping(values)) throw invalid(this, 'values', values, 'is not an object', 'use valuesYaml for text');
    return [yamlOf(this, 'Values', checked(this, 'values', values, () => literalTree(values)))];
  }
}
