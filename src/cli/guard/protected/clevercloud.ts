import { holding, Kinds } from './kind';

export const clevercloud: Kinds = {
  clevercloud_postgresql: holding('a database'),
  clevercloud_mysql: holding('a database'),
  clevercloud_mongodb: holding('a database'),
  clevercloud_redis: holding('a database'),
  clevercloud_materia_kv: holding('a database'),
  clevercloud_elasticsearch: holding('search indexes'),
  clevercloud_elasticsearch_cluster: holding('search indexes'),
  clevercloud_pulsar: holding('topics and their messages'),
  clevercloud_cellar: holding('buckets and their objects'),
  clevercloud_cellar_bucket: holding('a bucket and its objects'),
  clevercloud_fsbucket: holding('files'),
  clevercloud_keycloak: holding('realms and their users'),
  clevercloud_matomo: holding('an add-on and its data'),
  clevercloud_metabase: holding('an add-on and its data'),
  clevercloud_otoroshi: holding('an add-on and its data'),
  clevercloud_addon: holding('an add-on and its data'),
  clevercloud_kubernetes: holding('a Kubernetes cluster and its volumes'),
  clevercloud_oauth_consumer: holding('a key that issued tokens depend on'),
};
