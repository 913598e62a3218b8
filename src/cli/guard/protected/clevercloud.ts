import { Change } from '../changes';
import { holding, Kinds, shrinking } from './kind';

const RETENTION = ['retention_period', 'retention_size'];

/** To Pulsar, a negative number means no limit. */
function retainsLess({ before, after }: Change): string[] {
  const limit = (value: unknown): number => (typeof value !== 'number' ? NaN : value < 0 ? Infinity : value);
  return RETENTION.filter((name) => limit(after[name]) < limit(before[name]));
}

function retainsOtherwise({ before, after, attributes }: Change): boolean {
  return RETENTION.some((name) =>
    attributes.includes(name) && [before, after].some((side) => typeof side[name] !== 'number'));
}

export const clevercloud: Kinds = {
  clevercloud_postgresql: holding('a database'),
  clevercloud_mysql: holding('a database'),
  clevercloud_mongodb: holding('a database'),
  clevercloud_redis: holding('a database'),
  clevercloud_materia_kv: holding('a database'),
  clevercloud_elasticsearch: holding('search indexes'),
  clevercloud_elasticsearch_cluster: holding('search indexes'),
  clevercloud_pulsar: {
    ...holding('topics and their messages'),
    wipedBy: retainsLess,
    doubt: (change) => (retainsOtherwise(change) ? 'gets another retention, which may drop messages' : undefined),
  },
  clevercloud_cellar: holding('buckets and their objects'),
  clevercloud_cellar_bucket: holding('a bucket and its objects'),
  clevercloud_fsbucket: holding('files'),
  clevercloud_keycloak: holding('realms and their users'),
  clevercloud_matomo: holding('an add-on and its data'),
  clevercloud_metabase: holding('an add-on and its data'),
  clevercloud_otoroshi: holding('an add-on and its data'),
  clevercloud_addon: holding('an add-on and its data'),
  clevercloud_kubernetes: {
    ...holding('a Kubernetes cluster and its volumes'),
    doubt: ({ before, after }) => (before.persistent_storage === true && after.persistent_storage === false
      ? 'has its persistent storage turned off, which may lose its volumes'
      : undefined),
  },
  clevercloud_kubernetes_nodegroup: { ...holding('nodes and their disks'), ...shrinking('size') },
  clevercloud_oauth_consumer: holding('a key that issued tokens depend on'),
};
