// Reads the Kubernetes objects back out of the Helm release that `addManifest` makes, as a plan shows it.
import { InputError } from '../values/input-error';
import { parseYaml } from '../values/yaml';
import { isBlock, Json, objectAt, objectsIn } from './value';

export interface ManifestObject {
  /** A key that is equal for the same object in two revisions. It is not fit to print. */
  readonly identity: string;
  readonly kind: string;
  /** Whether Helm keeps the object in the cluster when it leaves the release. */
  readonly kept: boolean;
}

/** The name in the Chart.yaml of a manifest. */
const OBJECTS_CHART = 'objects';
const HOLDERS_OF_DATA = ['CustomResourceDefinition', 'Namespace', 'PersistentVolume', 'PersistentVolumeClaim'];

const textsIn = (json: unknown): string[] => [json].flat().filter((each) => typeof each === 'string');

function documentsIn(texts: unknown): Json[] {
  try {
    return textsIn(texts).flatMap((text) => parseYaml(text)).filter(isBlock);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

export function objectsOf(release: Json): ManifestObject[] {
  const values = Object.assign({}, ...documentsIn(release.values)) as Json;
  return [...objectsIn(values.objects), ...documentsIn(values.texts)]
    .flatMap((document) => (Array.isArray(document.items) ? objectsIn(document.items) : [document]))
    .map((object) => {
      const [kind] = textsIn(object.kind);
      const { name, namespace = values.namespace, annotations } = objectAt(object, 'metadata');
      return {
        identity: JSON.stringify([kind, name, kind === 'PersistentVolumeClaim' && namespace]),
        kind,
        kept: textsIn(values.keep).includes(kind) || objectAt(annotations)['helm.sh/resource-policy'] === 'keep',
      };
    });
}

/**
 * The identities of an installed release's objects that hold data, and that Helm deletes when they leave it.
 * The list is empty for a chart that is not a manifest, since a plan does not show its objects.
 */
export function deletableData(release: Json): string[] {
  if (objectAt(release, 'metadata').chart !== OBJECTS_CHART) return [];
  return objectsOf(release).filter(({ kind, kept }) => HOLDERS_OF_DATA.includes(kind) && !kept)
    .map(({ identity }) => identity);
}
