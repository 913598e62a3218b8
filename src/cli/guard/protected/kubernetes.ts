import { holding, Kinds } from './kind';

const OBJECTS = {
  namespace: 'a namespace and all that is in it',
  persistent_volume: 'a volume',
  persistent_volume_claim: 'a volume',
  secret: 'a secret',
  stateful_set: 'a stateful workload',
};

export const kubernetes: Kinds = {
  helm_release: holding('a Helm release, with any volume claims, secrets and namespaces of its chart'),
  kubectl_manifest: holding('a Kubernetes object and all that it owns'),
  kubernetes_manifest: holding('a Kubernetes object and all that it owns'),
  ...Object.fromEntries(Object.entries(OBJECTS).flatMap(([name, what]) =>
    [`kubernetes_${name}`, `kubernetes_${name}_v1`].map((type) => [type, holding(what)]))),
};
