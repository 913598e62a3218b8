// Provider 3.1.0 refuses these variables in `environment`, because it sets them from an attribute.

/** The attribute behind a variable. */
export interface Owner {
  /** The path of the attribute in the binding's config. */
  readonly path: string;
  readonly kind: 'text' | 'secret' | 'number' | 'list' | 'boolean';
  /** The values of the variable that the provider can write, if the attribute is a boolean. */
  readonly words?: Record<string, boolean>;
}

type Owners = Record<string, Owner>;

const text = (path: string): Owner => ({ path, kind: 'text' });
const secret = (path: string): Owner => ({ path, kind: 'secret' });
const number = (path: string): Owner => ({ path, kind: 'number' });
const list = (path: string): Owner => ({ path, kind: 'list' });
/** Describes an attribute that sets its variable when it is true, and sets nothing when it is false. */
const flag = (path: string, word = 'true'): Owner => ({ path, kind: 'boolean', words: { [word]: true } });
const toggle = (path: string): Owner => ({ path, kind: 'boolean', words: { true: true, false: false } });

const SHARED: Owners = {
  APP_FOLDER: text('appFolder'),
  CC_CLAMAV: flag('integrations.clamav.enabled'),
  CC_ENABLE_PGPOOL: flag('integrations.pgpoolii.enabled'),
  CC_METRICS_PROMETHEUS_PASSWORD: secret('integrations.prometheus.password'),
  CC_METRICS_PROMETHEUS_PATH: text('integrations.prometheus.path'),
  CC_METRICS_PROMETHEUS_PORT: number('integrations.prometheus.port'),
  CC_METRICS_PROMETHEUS_RESPONSE_TIMEOUT: number('integrations.prometheus.responseTimeout'),
  CC_METRICS_PROMETHEUS_USER: text('integrations.prometheus.user'),
  CC_POST_BUILD_HOOK: text('hooks.postBuild'),
  CC_PRE_BUILD_HOOK: text('hooks.preBuild'),
  CC_PRE_RUN_HOOK: text('hooks.preRun'),
  CC_REDIRECTIONIO_BACKEND_PORT: number('integrations.redirectionio.backendPort'),
  CC_REDIRECTIONIO_INSTANCE_NAME: text('integrations.redirectionio.instanceName'),
  CC_REDIRECTIONIO_PROJECT_KEY: secret('integrations.redirectionio.projectKey'),
  CC_RUN_FAILED_HOOK: text('hooks.runFailed'),
  CC_RUN_SUCCEEDED_HOOK: text('hooks.runSucceed'),
  CC_VARNISH_FILE: text('integrations.varnish.configFile'),
  CC_VARNISH_STORAGE_SIZE: text('integrations.varnish.storageSize'),
  NEW_RELIC_APP_NAME: text('integrations.newrelic.appName'),
  NEW_RELIC_LICENSE_KEY: secret('integrations.newrelic.licenseKey'),
};

const JAVA: Owners = {
  CC_DISABLE_MAX_METASPACE: flag('disableMaxMetaspace'),
  CC_EXTRA_JAVA_ARGS: text('extraJavaArgs'),
  CC_GRADLE_BUILD_GOAL: text('gradleBuildGoal'),
  CC_GRADLE_DEPLOY_GOAL: text('gradleDeployGoal'),
  CC_JAR_ARGS: text('jarArgs'),
  CC_JAR_PATH: text('jarPath'),
  CC_JAVA_APM_AGENT_CONTINUOUS: flag('apmAgentContinuous'),
  CC_JAVA_APM_AGENT_ENABLE: flag('apmAgentEnabled'),
  CC_JAVA_VERSION: text('javaVersion'),
  CC_MAVEN_BUILD_GOAL: text('mavenBuildGoal'),
  CC_MAVEN_DEPLOY_GOAL: text('mavenDeployGoal'),
  CC_MAVEN_PROFILES: text('mavenProfiles'),
  CC_PLAY1_VERSION: text('play1Version'),
};

const SBT: Owners = {
  CC_DISABLE_MAX_METASPACE: flag('disableMaxMetaspace'),
  CC_JAVA_APM_AGENT_CONTINUOUS: flag('apmAgentContinuous'),
  CC_JAVA_APM_AGENT_ENABLE: flag('apmAgentEnabled'),
  CC_JAVA_VERSION: text('javaVersion'),
  CC_SBT_BUILD_GOAL: text('sbtBuildGoal'),
  CC_SBT_DEPLOY_ARGS: text('sbtDeployArgs'),
  CC_SBT_TARGET_BIN: text('sbtTargetBin'),
  CC_SBT_TARGET_DIR: text('sbtTargetDir'),
};

const BY_RUNTIME: Record<string, Owners> = {
  docker: {
    CC_DOCKERFILE: text('dockerfile'),
    CC_DOCKER_BUILDX: toggle('buildx'),
    CC_DOCKER_EXPOSED_HTTP_PORT: number('containerPort'),
    CC_DOCKER_EXPOSED_TCP_PORT: number('containerPortTcp'),
    CC_DOCKER_FIXED_CIDR_V6: text('ipv6Cidr'),
    CC_DOCKER_LOGIN_PASSWORD: secret('registryPassword'),
    CC_DOCKER_LOGIN_SERVER: text('registryUrl'),
    CC_DOCKER_LOGIN_USERNAME: text('registryUser'),
    CC_MOUNT_DOCKER_SOCKET: toggle('daemonSocketMount'),
  },
  dotnet: {
    CC_DOTNET_PROFILE: text('profile'),
    CC_DOTNET_PROJ: text('proj'),
    CC_DOTNET_TFM: text('tfm'),
    CC_DOTNET_VERSION: text('version'),
  },
  frankenphp: {
    CC_COMPOSER_VERSION: text('composerVersion'),
    CC_FRANKENPHP_PORT: number('port'),
    CC_FRANKENPHP_WORKER: text('workerScript'),
    CC_PHP_COMPOSER_FLAGS: text('composerFlags'),
    CC_PHP_DEV_DEPENDENCIES: flag('devDependencies', 'install'),
    CC_PHP_VERSION: text('phpVersion'),
    CC_WEBROOT: text('webroot'),
  },
  go: {
    CC_GO_BINARY: text('binary'),
    CC_GO_BUILD_TOOL: text('buildTool'),
    CC_GO_PKG: text('package'),
    CC_GO_RUNDIR: text('runDir'),
  },
  haskell: {
    CC_HASKELL_STACK_INSTALL_COMMAND: text('stackInstallCommand'),
    CC_HASKELL_STACK_INSTALL_DEPENDENCIES_COMMAND: text('stackInstallDependenciesCommand'),
    CC_HASKELL_STACK_SETUP_COMMAND: text('stackSetupCommand'),
    CC_HASKELL_STACK_TARGET: text('stackTarget'),
  },
  java_jar: JAVA,
  java_maven: JAVA,
  java_war: JAVA,
  linux: {
    CC_BUILD_COMMAND: text('buildCommand'),
    CC_DISABLE_MISE: flag('disableMise'),
    CC_MAKEFILE: text('makefile'),
    CC_MISE_FILE_PATH: text('miseFilePath'),
    CC_RUN_COMMAND: text('runCommand'),
  },
  nodejs: {
    CC_BUN_INSTALL_CACHE_DIR: text('bunInstallCacheDir'),
    CC_CUSTOM_BUILD_TOOL: text('customInstallCommand'),
    CC_NODE_BUILD_TOOL: text('packageManager'),
    CC_NODE_DEV_DEPENDENCIES: flag('devDependencies', 'install'),
    CC_NODE_VERSION: text('nodeVersion'),
    CC_NPM_BASIC_AUTH: secret('registryBasicAuth'),
    CC_NPM_REGISTRY: text('registry'),
    CC_RUN_COMMAND: text('startScript'),
    NPM_TOKEN: secret('registryToken'),
  },
  php: {
    CC_APACHE_HEADERS_SIZE: number('apacheHeadersSize'),
    CC_CGI_IMPLEMENTATION: text('cgiImplementation'),
    CC_COMPOSER_VERSION: text('composerVersion'),
    CC_OPCACHE_INTERNED_STRINGS_BUFFER: number('opcacheInternedStringsBuffer'),
    CC_OPCACHE_MAX_ACCELERATED_FILES: number('opcacheMaxAcceleratedFiles'),
    CC_OPCACHE_MEMORY: number('opcacheMemory'),
    CC_OPCACHE_PRELOAD: text('opcachePreload'),
    CC_PHP_ASYNC_APP_BUCKET: flag('asyncAppBucket', 'async'),
    CC_PHP_DEV_DEPENDENCIES: flag('devDependencies', 'install'),
    CC_PHP_DISABLE_APP_BUCKET: flag('disableAppBucket'),
    CC_PHP_VERSION: text('phpVersion'),
    CC_REALPATH_CACHE_TTL: number('realpathCacheTtl'),
    CC_WEBROOT: text('webroot'),
    ENABLE_ELASTIC_APM_AGENT: toggle('apmAgentEnabled'),
    HTTP_TIMEOUT: number('httpTimeout'),
    MAX_INPUT_VARS: number('maxInputVars'),
    MEMORY_LIMIT: number('memoryLimit'),
    SESSION_TYPE: flag('redisSessions', 'redis'),
  },
  play2: SBT,
  python: {
    CC_GUNICORN_WORKER_CLASS: text('gunicornWorkerClass'),
    CC_PIP_REQUIREMENTS_FILE: text('pipRequirements'),
    CC_PYTHON_BACKEND: text('backend'),
    CC_PYTHON_CELERY_LOGFILE: text('celeryLogfile'),
    CC_PYTHON_CELERY_MODULE: text('celeryModule'),
    CC_PYTHON_CELERY_USE_BEAT: flag('celeryUseBeat'),
    CC_PYTHON_MANAGE_TASKS: text('manageTasks'),
    CC_PYTHON_MODULE: text('module'),
    CC_PYTHON_USE_GEVENT: flag('useGevent'),
    CC_PYTHON_UV_RUN_COMMAND: text('uvRunCommand'),
    CC_PYTHON_VERSION: text('pythonVersion'),
    CC_UWSGI_EXTRA_CONFIG: text('uwsgiExtraConfig'),
    ENVIRONMENT: text('environmentMode'),
    UWSGI_INTERCEPT_ERRORS: flag('uwsgiInterceptErrors'),
  },
  ruby: {
    CC_ENABLE_SIDEKIQ: flag('enableSidekiq'),
    CC_HTTP_BASIC_AUTH: secret('httpBasicAuth'),
    CC_NGINX_PROXY_BUFFERS: text('nginxProxyBuffers'),
    CC_NGINX_PROXY_BUFFER_SIZE: text('nginxProxyBufferSize'),
    CC_RACKUP_SERVER: text('rackupServer'),
    CC_RAKEGOALS: text('rakeGoals'),
    CC_RUBY_VERSION: text('rubyVersion'),
    CC_SIDEKIQ_FILES: text('sidekiqFiles'),
    ENABLE_GZIP_COMPRESSION: flag('enableGzipCompression'),
    GZIP_TYPES: text('gzipTypes'),
    NGINX_READ_TIMEOUT: number('nginxReadTimeout'),
    RACK_ENV: text('rackEnv'),
    RAILS_ENV: text('railsEnv'),
    STATIC_FILES_PATH: text('staticFilesPath'),
    STATIC_URL_PREFIX: text('staticUrlPrefix'),
  },
  rust: {
    CC_RUSTUP_CHANNEL: text('rustupChannel'),
    CC_RUST_BIN: text('bin'),
    CC_RUST_FEATURES: list('features'),
  },
  scala: SBT,
  static: {
    CC_BUILD_COMMAND: text('buildCommand'),
    CC_HUGO_VERSION: text('hugoVersion'),
    CC_STATIC_AUTOBUILD_OUTDIR: text('autobuildOutdir'),
    CC_STATIC_CADDYFILE: text('caddyfile'),
    CC_STATIC_FLAGS: text('staticServerFlags'),
    CC_STATIC_SERVER: text('staticServer'),
    CC_WEBROOT: text('webroot'),
  },
  static_apache: {
    CC_WEBROOT: text('webroot'),
  },
  v: {
    CC_V_BINARY: text('binary'),
    ENVIRONMENT: flag('developmentBuild', 'development'),
    VMODULES: text('modulesPath'),
  },
};

/** Returns the attribute that owns a variable on a runtime, if one does. Letter case counts. */
export function ownerOf(runtime: string, variable: string): Owner | undefined {
  return [SHARED, BY_RUNTIME[runtime]].find((owners) => Object.hasOwn(owners, variable))?.[variable];
}
