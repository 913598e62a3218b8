import { Construct } from 'constructs';
import { birthIdOfChild } from '../../core/birth-path';
import { checked, invalid, requireText } from '../../core/errors';
import { literalTree, withoutTokens } from '../../core/literal';
import { checkOptions } from '../../core/props';
import { optionalFlag, requireObject } from '../../core/shapes';
import type { Mapping } from '../../../analysis/values/yaml';
import { HelmChart, kubernetesName } from './helm-chart';
import type { AddOnRegistry, AddOnScope } from './add-on';
import { AddOnOptions, chartOptions } from './chart';
import { AddOnStage } from './order';
import { freeChildId } from './releases';

/** Where an Argo CD application comes from. Set either `path` or `chart`. */
export interface ArgoCdSource {
  /** URL of a Git or Helm repository, with no password in it. */
  readonly repoUrl: string;

  /**
   * A folder of the Git repository, such as `.` or `apps/shop`.
   * @default - the source is a chart
   */
  readonly path?: string;

  /**
   * A chart of the Helm repository.
   * @default - the source is a folder
   */
  readonly chart?: string;

  /**
   * A branch, tag or commit, or a chart's version. A chart needs one.
   * @default "HEAD"
   */
  readonly revision?: string;

  /**
   * Values, if the source is a Helm chart. Whoever can read the application can read them.
   * @default - none
   */
  readonly helmValues?: Record<string, any>; // eslint-disable-line @typescript-eslint/no-explicit-any
}

/** An Argo CD application. The inherited options are those of the argocd-apps chart that declares it. */
export interface ArgoCdApplicationOptions extends AddOnOptions {
  /** The repository, and the folder or chart in it, that Argo CD deploys. */
  readonly source: ArgoCdSource;

  /**
   * The namespace to deploy into, which Argo CD creates if it is missing.
   * @default - the id
   */
  readonly namespace?: string;

  /**
   * The Argo CD project that the application belongs to.
   * @default "default"
   */
  readonly project?: string;

  /**
   * Whether Argo CD applies changes, and undoes edits made in the cluster, without being asked.
   * @default true
   */
  readonly autoSync?: boolean;

  /**
   * Whether an automatic sync deletes objects that have left the source.
   * @default false
   */
  readonly prune?: boolean;

  /**
   * Whether what it deployed stays when the application leaves the code. To delete that, apply with this off first.
   * @default true
   */
  readonly deletionProtection?: boolean;
}

const HOME = { repository: 'https://argoproj.github.io/argo-helm', namespace: 'argocd' };
const ARGO_CD = { ...HOME, chart: 'argo-cd', version: '10.1.1' };
const APPLICATIONS = { ...HOME, chart: 'argocd-apps', version: '2.0.5' };

export function installArgoCd(scope: AddOnScope, options: AddOnOptions): void {
  scope.addHelmChart('argocd', AddOnStage.SERVICE, chartOptions(scope, ARGO_CD, options));
}

function sourceOf(scope: Construct, source: ArgoCdSource): Mapping {
  const { helmValues } = requireObject(scope, 'source', source);
  const optional = (key: 'path' | 'chart' | 'revision'): string | undefined =>
    (source[key] === undefined ? undefined : requireText(scope, `source.${key}`, source[key]));
  const [path, chart, revision] = [optional('path'), optional('chart'), optional('revision')];
  const repoURL = requireText(scope, 'source.repoUrl', source.repoUrl);
  if (/^(https?:\/\/[^/]*|\w+:\/\/[^/]*:[^/]*)@/.test(withoutTokens(repoURL))) {
    const shown = repoURL.replace(/\/\/[^/]*@/, '//***@');
    throw invalid(scope, 'source.repoUrl', shown, 'holds credentials', 'give them to Argo CD in a repository Secret');
  }
  if ((path === undefined) === (chart === undefined)) {
    throw invalid(scope, 'source', { path, chart }, 'needs either a path or a chart', 'set exactly one of them');
  }
  if (chart !== undefined && revision === undefined) {
    throw invalid(scope, 'source.revision', revision, 'is required for a chart', "give the chart's version");
  }
  if (helmValues !== undefined) {
    checked(scope, 'source.helmValues', helmValues, () =>
      literalTree(requireObject(scope, 'source.helmValues', helmValues)));
  }
  return { repoURL, path, chart, targetRevision: revision ?? 'HEAD', helm: helmValues && { valuesObject: helmValues } };
}

export function installArgoCdApplication(
  { releases, ids }: AddOnRegistry, id: string, options: ArgoCdApplicationOptions,
): HelmChart {
  const { cluster } = releases;
  const scope = new Construct(cluster, freeChildId(cluster, 'application', 'Application', id));
  checkOptions(scope, 'options', options);
  const name = kubernetesName(scope, 'id', birthIdOfChild(cluster, 'Application-', id), 49);
  const autoSync = optionalFlag(scope, 'autoSync', options.autoSync) ?? true;
  const prune = optionalFlag(scope, 'prune', options.prune) ?? false;
  if (prune && !autoSync) throw invalid(scope, 'prune', prune, 'does nothing without autoSync', 'remove one of them');
  const protect = optionalFlag(scope, 'deletionProtection', options.deletionProtection) ?? true;
  const application = {
    namespace: HOME.namespace,
    finalizers: protect ? undefined : ['resources-finalizer.argocd.argoproj.io'],
    project: kubernetesName(scope, 'project', options.project ?? 'default'),
    source: sourceOf(scope, options.source),
    destination: {
      server: 'https://kubernetes.default.svc',
      namespace: kubernetesName(scope, 'namespace', options.namespace ?? name),
    },
    syncPolicy: { automated: autoSync ? { prune, selfHeal: true } : undefined, syncOptions: ['CreateNamespace=true'] },
  };
  scope.node.addValidation({
    validate: () => (ids.has('ArgoCd') ? [] : [`application has no Argo CD, got "${id}"; call addArgoCd()`]),
  });
  const chart = { ...chartOptions(scope, APPLICATIONS, options), releaseName: `app-${name}` };
  return releases.install(scope, 'application', chart, {
    stage: AddOnStage.WORKLOAD,
    uses: [HOME.namespace, application.destination.namespace],
    defaults: { applications: { [name]: application } },
  });
}
