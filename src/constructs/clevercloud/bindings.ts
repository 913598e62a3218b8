// The compiled namespace loads each binding on first use. The tables hold functions, so an app loads only its own.
import { Construct } from 'constructs';
import * as clevercloud from '../../providers/clevercloud';

const RUNTIMES = {
  docker: () => clevercloud.docker.Docker,
  dotnet: () => clevercloud.dotnet.Dotnet,
  frankenphp: () => clevercloud.frankenphp.Frankenphp,
  go: () => clevercloud.go.Go,
  haskell: () => clevercloud.haskell.Haskell,
  java_jar: () => clevercloud.javaJar.JavaJar,
  java_maven: () => clevercloud.javaMaven.JavaMaven,
  java_war: () => clevercloud.javaWar.JavaWar,
  linux: () => clevercloud.linux.Linux,
  nodejs: () => clevercloud.nodejs.Nodejs,
  php: () => clevercloud.php.Php,
  play2: () => clevercloud.play2.Play2,
  python: () => clevercloud.python.Python,
  ruby: () => clevercloud.ruby.Ruby,
  rust: () => clevercloud.rust.Rust,
  scala: () => clevercloud.scala.Scala,
  static_apache: () => clevercloud.staticApache.StaticApache,
  static: () => clevercloud.staticResource.StaticResource,
  v: () => clevercloud.v.V,
};

const ADD_ONS = {
  addon: () => clevercloud.addon.Addon,
  cellar: () => clevercloud.cellar.Cellar,
  configprovider: () => clevercloud.configprovider.Configprovider,
  elasticsearch: () => clevercloud.elasticsearch.Elasticsearch,
  fsbucket: () => clevercloud.fsbucket.Fsbucket,
  keycloak: () => clevercloud.keycloak.Keycloak,
  materia_kv: () => clevercloud.materiaKv.MateriaKv,
  matomo: () => clevercloud.matomo.Matomo,
  metabase: () => clevercloud.metabase.Metabase,
  mongodb: () => clevercloud.mongodb.Mongodb,
  mysql: () => clevercloud.mysql.Mysql,
  otoroshi: () => clevercloud.otoroshi.Otoroshi,
  postgresql: () => clevercloud.postgresql.Postgresql,
  pulsar: () => clevercloud.pulsar.Pulsar,
  redis: () => clevercloud.redis.Redis,
};

/** The resource type of an app, without the provider's name, such as `java_jar`. */
export type RuntimeType = keyof typeof RUNTIMES;

/** The resource type of an add-on, without the provider's name, such as `postgresql`. */
export type AddOnType = keyof typeof ADD_ONS;

export type ServiceType = RuntimeType | AddOnType;

type BindingOf<T extends ServiceType> = ReturnType<(typeof RUNTIMES & typeof ADD_ONS)[T]>;

export type ConfigOf<T extends ServiceType> = NonNullable<ConstructorParameters<BindingOf<T>>[2]>;

export type ResourceOf<T extends ServiceType> = InstanceType<BindingOf<T>>;

const BINDINGS: { [T in ServiceType]: () => new (scope: Construct, id: string, config: ConfigOf<T>) => ResourceOf<T> }
  = { ...RUNTIMES, ...ADD_ONS };

/** Makes the generated resource of an app or an add-on, as the child `Resource` of `scope`. */
export function newResource<T extends ServiceType>(scope: Construct, type: T, config: ConfigOf<T>): ResourceOf<T> {
  return new (BINDINGS[type]())(scope, 'Resource', config);
}
