import { createHash } from 'node:crypto';
import { ITerraformDependable, Lazy, Token } from 'cdktf';
import { Construct } from 'constructs';
import { appPath, readTextFile } from '../../core/app-files';
import { birthIdOfChild } from '../../core/birth-path';
import { checked, invalid, requirePlainText } from '../../core/errors';
import { InputError } from '../../../analysis/values/input-error';
import { hasToken, isWholeToken, literal, literalTree, withoutTokens } from '../../core/literal';
import { claimName } from '../../core/names';
import { addNote } from '../../core/notes';
import { checkOptions } from '../../core/props';
import { addressOf } from '../../core/raw-block';
import { optionalFlag, optionalList } from '../../core/shapes';
import { isMapping, parseYaml } from '../../../analysis/values/yaml';
import { HelmChart, kubernetesName } from './helm-chart';
import { HOLDERS_OF_DATA, objectsChart } from './objects-chart';
import { AddOnStage } from './order';
import { freeChildId, Releases } from './releases';

/** Kubernetes objects to keep in a cluster. Their text arrives as written, and tokens in it resolve. */
export interface ManifestOptions {
  /**
   * The Kubernetes objects. Pass a secret here, as a sensitive variable: plans then hide the whole manifest.
   * @default - none
   */
  readonly objects?: any[]; // eslint-disable-line @typescript-eslint/no-explicit-any

  /**
   * One or several objects as YAML text.
   * @default - none
   */
  readonly yaml?: string;

  /**
   * YAML or JSON files of objects, from the folder that holds cdktf.json.
   * @default - none
   */
  readonly files?: string[];

  /**
   * The namespace of objects that name none. It must exist, or be an object in this or another manifest.
   * @default "default"
   */
  readonly namespace?: string;

  /**
   * Whether namespaces, volumes, claims and custom resource definitions stay in the cluster when they leave the code.
   * To delete one, apply with this off first. The namespace of a protected claim stays even then.
   * @default true
   */
  readonly deletionProtection?: boolean;

  /**
   * Whether to take over objects that exist already, which otherwise fail the apply.
   * @default false
   */
  readonly takeOwnership?: boolean;

  /**
   * Whether the apply waits until the workloads among the objects are ready.
   * @default true
   */
  readonly wait?: boolean;

  /**
   * How long creating, updating or deleting the objects may take.
   * @default 600
   */
  readonly timeoutSeconds?: number;

  /**
   * What else must come first, such as the chart that defines a kind. The cluster and its add-ons always do.
   * @default - nothing else
   */
  readonly dependsOn?: ITerraformDependable[];
}

/** What synth reads of an object. */
interface Header {
  readonly apiVersion: string;
  readonly kind: string;
  readonly metadata: { readonly name: string; readonly namespace?: string };
  readonly spec?: { readonly group?: string; readonly names?: { readonly kind?: string } };
}

function headersOf(document: unknown): Header[] {
  if (!isMapping(document)) throw new InputError('holds something that is not an object', 'give Kubernetes objects');
  const { apiVersion, kind, metadata, items } = document;
  if (typeof kind === 'string' && kind.endsWith('List') && Array.isArray(items)) return items.flatMap(headersOf);
  const fields = { apiVersion, kind, 'metadata.name': isMapping(metadata) ? metadata.name : undefined };
  const missing = Object.entries(fields).find(([, value]) => typeof value !== 'string' || value === '');
  if (missing) throw new InputError(`holds an object without ${missing[0]}`, 'give each object one, as a string');
  return [document as unknown as Header];
}

/** No error shows an object or a text, which may be a Secret. */
function read(scope: Construct, options: ManifestOptions): { objects: unknown[]; texts: string[]; headers: Header[] } {
  const objects: unknown[] = optionalList(scope, 'objects', options.objects);
  const headers = objects.flatMap((object, index) => checked(scope, 'objects', `item ${index}`, () => {
    literalTree(object);
    return Token.isUnresolved(object ?? '') ? [] : headersOf(object);
  }));
  const texts = optionalList(scope, 'files', options.files).map((file) => checked(scope, 'files', file, () => {
    const text = readTextFile(appPath(scope, requirePlainText(scope, 'files', file)));
    headers.push(...parseYaml(text).flatMap(headersOf));
    return text;
  }));
  const { yaml } = options;
  if (yaml !== undefined) {
    if (typeof yaml !== 'string') throw invalid(scope, 'yaml', typeof yaml, 'is not text', 'use objects for objects');
    if (!isWholeToken(yaml)) {
      const lines = `${yaml.split('\n').length} lines`;
      const found = checked(scope, 'yaml', lines, () => parseYaml(withoutTokens(yaml)).flatMap(headersOf));
      // Every token reads as the same word here, so names that hold that word cannot be told apart.
      const isKnown = ({ metadata }: Header): boolean => !`${metadata.namespace} ${metadata.name}`.includes('token');
      headers.push(...hasToken(yaml) ? found.filter(isKnown) : found);
    }
    texts.push(yaml);
  }
  if (objects.length + texts.length === 0) {
    throw invalid(scope, 'options', Object.keys(options), 'name no object', 'set objects, yaml or files');
  }
  return { objects, texts, headers };
}

function checkTogether(scope: Construct, cluster: Construct, headers: Header[], namespace: string): void {
  const groupOf = ({ apiVersion }: Header): string => apiVersion.split('/').slice(0, -1).join();
  const defined = headers.filter(({ kind }) => kind === 'CustomResourceDefinition')
    .map(({ spec }) => `${spec?.names?.kind}.${spec?.group}`);
  for (const header of headers) {
    const { kind, metadata } = header;
    const type = [kind, groupOf(header)].filter(Boolean).join('.');
    if (defined.includes(type)) {
      const cure = 'move the definition to a manifest of its own, and name that in dependsOn';
      throw invalid(scope, 'kind', type, 'is defined by the same manifest, so Helm cannot know it yet', cure);
    }
    const identity = `${type} ${kind === 'Namespace' ? '' : `${metadata.namespace ?? namespace}/`}${metadata.name}`;
    claimName(scope, cluster, 'object', identity, 'declare each object once');
  }
}

export interface ManifestSettings {
  readonly stage: AddOnStage;
  /** What tells the manifest from others of its id in the cluster. The cluster's own manifests need nothing. */
  readonly owner?: string;
}

/** Helm would take two releases of one name for the same, and delete the objects of the first. */
function releaseNameOf(scope: Construct, id: string, owner?: string): string {
  const suffix = owner === undefined ? '' : `-${createHash('sha256').update(owner).digest('hex').slice(0, 8)}`;
  return `manifest-${kubernetesName(scope, 'id', id, 44 - suffix.length)}${suffix}`;
}

export function installManifest(
  releases: Releases, parent: Construct, id: string, options: ManifestOptions, { stage, owner }: ManifestSettings,
): HelmChart {
  const scope = new Construct(parent, freeChildId(parent, 'manifest', 'Manifest', id));
  const { wait, timeoutSeconds, dependsOn } = checkOptions(scope, 'options', options);
  const releaseName = releaseNameOf(scope, birthIdOfChild(parent, 'Manifest-', id), owner);
  const namespace = kubernetesName(scope, 'namespace', options.namespace ?? 'default');
  const keep = optionalFlag(scope, 'deletionProtection', options.deletionProtection) ?? true ? HOLDERS_OF_DATA : [];
  const { objects, texts, headers } = read(scope, options);
  checkTogether(scope, releases.cluster, headers, namespace);

  const kept = headers.filter(({ kind }) => keep.includes(kind));
  const claims = kept.filter(({ kind }) => kind === 'PersistentVolumeClaim');
  for (const { metadata } of claims) releases.namespacesWithClaims.add(metadata.namespace ?? namespace);
  const declares = headers.filter(({ kind }) => kind === 'Namespace').map(({ metadata }) => metadata.name);
  // Deleting a namespace deletes all in it, the protected claims of other manifests and charts too.
  const keepForOthers = Lazy.anyValue({
    produce: () => (declares.some((name) => releases.namespacesWithClaims.has(name)) ? ['Namespace'] : []),
  });

  const values = { objects, texts, namespace, keep: keep.length === 0 && declares.length > 0 ? keepForOthers : keep };
  const chart = { ...objectsChart(scope), releaseName, values, wait, timeoutSeconds, dependsOn };
  const release = releases.install(scope, 'objects', chart, {
    stage,
    uses: headers.map(({ metadata }) => metadata.namespace ?? namespace),
    declares,
    takeOwnership: optionalFlag(scope, 'takeOwnership', options.takeOwnership),
  });
  const nameOf = ({ kind, metadata }: Header): string =>
    `${kind} ${kind === 'PersistentVolumeClaim' ? `${metadata.namespace ?? namespace}/` : ''}${metadata.name}`;
  // These go into the record of protected resources, so that synth notices when they change hands.
  const names = kept.map(nameOf).filter((name) => !hasToken(name)).map(literal);
  if (names.length > 0) addNote(release, 'keptObjects', () => [addressOf(release.resource), names]);
  return release;
}
