/* eslint-disable @typescript-eslint/no-require-imports */
import { TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import type * as Balancer from '../../providers/clevercloud/data-clevercloud-default-loadbalancer';
import type * as Backup from '../../providers/clevercloud/data-clevercloud-postgresql-backup';

type ResourceClass = new (scope: Construct, id: string, config: object) => TerraformResource;

/** Each is loaded on first use, so that an app pays only for its own types. A bundler needs every path spelt out. */
const BINDINGS: Record<string, () => ResourceClass> = {
  addon: () => require('../../providers/clevercloud/addon').Addon,
  cellar: () => require('../../providers/clevercloud/cellar').Cellar,
  cellar_bucket: () => require('../../providers/clevercloud/cellar-bucket').CellarBucket,
  configprovider: () => require('../../providers/clevercloud/configprovider').Configprovider,
  docker: () => require('../../providers/clevercloud/docker').Docker,
  dotnet: () => require('../../providers/clevercloud/dotnet').Dotnet,
  drain_datadog: () => require('../../providers/clevercloud/drain-datadog').DrainDatadog,
  drain_elasticsearch: () => require('../../providers/clevercloud/drain-elasticsearch').DrainElasticsearch,
  drain_http: () => require('../../providers/clevercloud/drain-http').DrainHttp,
  drain_newrelic: () => require('../../providers/clevercloud/drain-newrelic').DrainNewrelic,
  drain_ovh: () => require('../../providers/clevercloud/drain-ovh').DrainOvh,
  drain_syslog_tcp: () => require('../../providers/clevercloud/drain-syslog-tcp').DrainSyslogTcp,
  drain_syslog_udp: () => require('../../providers/clevercloud/drain-syslog-udp').DrainSyslogUdp,
  elasticsearch: () => require('../../providers/clevercloud/elasticsearch').Elasticsearch,
  frankenphp: () => require('../../providers/clevercloud/frankenphp').Frankenphp,
  fsbucket: () => require('../../providers/clevercloud/fsbucket').Fsbucket,
  go: () => require('../../providers/clevercloud/go').Go,
  haskell: () => require('../../providers/clevercloud/haskell').Haskell,
  java_jar: () => require('../../providers/clevercloud/java-jar').JavaJar,
  java_maven: () => require('../../providers/clevercloud/java-maven').JavaMaven,
  java_war: () => require('../../providers/clevercloud/java-war').JavaWar,
  keycloak: () => require('../../providers/clevercloud/keycloak').Keycloak,
  linux: () => require('../../providers/clevercloud/linux').Linux,
  materia_kv: () => require('../../providers/clevercloud/materia-kv').MateriaKv,
  matomo: () => require('../../providers/clevercloud/matomo').Matomo,
  metabase: () => require('../../providers/clevercloud/metabase').Metabase,
  mongodb: () => require('../../providers/clevercloud/mongodb').Mongodb,
  mysql: () => require('../../providers/clevercloud/mysql').Mysql,
  nodejs: () => require('../../providers/clevercloud/nodejs').Nodejs,
  otoroshi: () => require('../../providers/clevercloud/otoroshi').Otoroshi,
  php: () => require('../../providers/clevercloud/php').Php,
  play2: () => require('../../providers/clevercloud/play2').Play2,
  postgresql: () => require('../../providers/clevercloud/postgresql').Postgresql,
  pulsar: () => require('../../providers/clevercloud/pulsar').Pulsar,
  python: () => require('../../providers/clevercloud/python').Python,
  redis: () => require('../../providers/clevercloud/redis').Redis,
  ruby: () => require('../../providers/clevercloud/ruby').Ruby,
  rust: () => require('../../providers/clevercloud/rust').Rust,
  scala: () => require('../../providers/clevercloud/scala').Scala,
  static_apache: () => require('../../providers/clevercloud/static-apache').StaticApache,
  static: () => require('../../providers/clevercloud/static-resource').StaticResource,
  v: () => require('../../providers/clevercloud/v').V,
};

/** Makes the child `Resource`, of a type such as `java_jar`. */
export function newResource(scope: Construct, type: string, config: object): TerraformResource {
  return new (BINDINGS[type]())(scope, 'Resource', config);
}

export function balancerBinding(): typeof Balancer.DataClevercloudDefaultLoadbalancer {
  const loaded: typeof Balancer = require('../../providers/clevercloud/data-clevercloud-default-loadbalancer');
  return loaded.DataClevercloudDefaultLoadbalancer;
}

export function backupBinding(): typeof Backup.DataClevercloudPostgresqlBackup {
  const loaded: typeof Backup = require('../../providers/clevercloud/data-clevercloud-postgresql-backup');
  return loaded.DataClevercloudPostgresqlBackup;
}
