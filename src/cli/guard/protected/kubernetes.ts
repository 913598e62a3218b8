import { deletableData, objectsOf } from '../../../analysis/model/manifest';
import { Change } from '../changes';
import { holding, Kinds } from './kind';

const OBJECTS = {
  namespace: 'a namespace and all that is in it',
  persistent_volume: 'a volume',
  persistent_volume_claim: 'a volume',
  secret: 'a secret',
  stateful_set: 'a stateful workload',
};

/** Helm deletes an object that leaves a release. The plan shows which only for a manifest, whose values list them. */
function dropsData({ before, after, unknown }: Change): string[] {
  if (unknown.includes('values')) return [];
  const staying = objectsOf(after).map(({ identity }) => identity);
  return deletableData(before).some((identity) => !staying.includes(identity)) ? ['values'] : [];
}

export const kubernetes: Kinds = {
  helm_release: {
    ...holding('a Helm release, with any volume claims, secrets and namespaces of its chart'),
    wipedBy: dropsData,
    doubt: ({ before, unknown }) => (unknown.includes('values') && deletableData(before).length > 0
      ? 'gets objects that are not known yet, and deletes any namespace, volume, claim or definition that they lack'
      : undefined),
  },
  kubectl_manifest: holding('a Kubernetes object and all that it owns'),
  kubernetes_manifest: holding('a Kubernetes object and all that it owns'),
  ...Object.fromEntries(Object.entries(OBJECTS).flatMap(([name, what]) =>
    [`kubernetes_${name}`, `kubernetes_${name}_v1`].map((type) => [type, holding(what)]))),
};
