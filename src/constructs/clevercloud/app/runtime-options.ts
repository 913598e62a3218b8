/** The settings of a Node.js app. Any other goes in `environment`, under its variable's name. */
export interface CleverNodejsOptions {
  /**
   * The version of Node.js, such as `24`.
   * @default - the platform's
   */
  readonly version?: string;

  /**
   * The tool that installs the dependencies, such as `npm-ci` or `pnpm`.
   * @default - the platform's choice
   */
  readonly packageManager?: string;

  /**
   * The command that starts the app.
   * @default - the `start` script of package.json
   */
  readonly startCommand?: string;

  /**
   * Whether to install development dependencies too.
   * @default false
   */
  readonly devDependencies?: boolean;

  /**
   * The host of a private registry.
   * @default - npm's
   */
  readonly registry?: string;

  /**
   * The token for the registry, as the value of a `TerraformVariable`.
   * @default - none
   */
  readonly registryToken?: string;
}

/** The settings of a Python app. Any other goes in `environment`, under its variable's name. */
export interface CleverPythonOptions {
  /**
   * The version of Python, such as `3.13`.
   * @default - the platform's
   */
  readonly version?: string;

  /**
   * The object to serve, such as `shop.wsgi:application`.
   * @default - none
   */
  readonly module?: string;

  /**
   * The server that runs it, such as `gunicorn` or `uvicorn`.
   * @default - the platform's choice
   */
  readonly backend?: string;

  /**
   * The file that pip installs from.
   * @default - requirements.txt
   */
  readonly requirementsFile?: string;
}

/** The settings of a PHP app. Any other goes in `environment`, under its variable's name. */
export interface CleverPhpOptions {
  /**
   * The version of PHP, such as `8.4`.
   * @default - the platform's
   */
  readonly version?: string;

  /**
   * The folder to serve, such as `/public`.
   * @default - the whole app
   */
  readonly webroot?: string;

  /**
   * The version of Composer.
   * @default - the platform's
   */
  readonly composerVersion?: string;

  /**
   * Whether to install development dependencies too.
   * @default false
   */
  readonly devDependencies?: boolean;
}

/** The settings of a Java app. Any other goes in `environment`, under its variable's name. */
export interface CleverJavaOptions {
  /**
   * The version of Java, such as `21`.
   * @default - the platform's
   */
  readonly version?: string;

  /**
   * The archive to run.
   * @default - what the app's own configuration names
   */
  readonly jarPath?: string;

  /**
   * Further arguments for the JVM.
   * @default - none
   */
  readonly javaArguments?: string;

  /**
   * The Maven goal that starts the app.
   * @default - what the app's own configuration names
   */
  readonly mavenDeployGoal?: string;
}

/** The settings of a Go app. Any other goes in `environment`, under its variable's name. */
export interface CleverGoOptions {
  /**
   * The package to build.
   * @default - the platform's choice
   */
  readonly mainPackage?: string;

  /**
   * How to build it, such as `gomod` or `makefile`.
   * @default - the platform's choice
   */
  readonly buildTool?: string;
}

/** The settings of a Ruby app. Any other goes in `environment`, under its variable's name. */
export interface CleverRubyOptions {
  /**
   * The version of Ruby, such as `3.3`.
   * @default - the Gemfile's
   */
  readonly version?: string;

  /**
   * The Rake goals to run at each deployment, with commas between them.
   * @default - none
   */
  readonly rakeGoals?: string;

  /**
   * Whether to run Sidekiq.
   * @default false
   */
  readonly sidekiq?: boolean;
}

/** The settings of a Docker app. Any other goes in `environment`, under its variable's name. */
export interface CleverDockerOptions {
  /**
   * The file to build from.
   * @default - Dockerfile
   */
  readonly dockerfile?: string;

  /**
   * The port on which the container serves HTTP.
   * @default 8080
   */
  readonly httpPort?: number;

  /**
   * A private registry to log in to.
   * @default - Docker Hub
   */
  readonly registry?: string;

  /**
   * The account at the registry.
   * @default - none
   */
  readonly registryUsername?: string;

  /**
   * The password for the registry, as the value of a `TerraformVariable`.
   * @default - none
   */
  readonly registryPassword?: string;
}

/** The settings of a static site app. Any other goes in `environment`, under its variable's name. */
export interface CleverStaticSiteOptions {
  /**
   * The command that builds the site.
   * @default - the platform's choice
   */
  readonly buildCommand?: string;

  /**
   * The folder to serve, such as `/dist`.
   * @default - the platform's choice
   */
  readonly webroot?: string;
}

/** The variable that each option stands for. */
type Variables<T> = Record<keyof T, string>;

export const NODEJS: Variables<CleverNodejsOptions> = {
  version: 'CC_NODE_VERSION',
  packageManager: 'CC_NODE_BUILD_TOOL',
  startCommand: 'CC_RUN_COMMAND',
  devDependencies: 'CC_NODE_DEV_DEPENDENCIES',
  registry: 'CC_NPM_REGISTRY',
  registryToken: 'NPM_TOKEN',
};

export const PYTHON: Variables<CleverPythonOptions> = {
  version: 'CC_PYTHON_VERSION',
  module: 'CC_PYTHON_MODULE',
  backend: 'CC_PYTHON_BACKEND',
  requirementsFile: 'CC_PIP_REQUIREMENTS_FILE',
};

export const PHP: Variables<CleverPhpOptions> = {
  version: 'CC_PHP_VERSION',
  webroot: 'CC_WEBROOT',
  composerVersion: 'CC_COMPOSER_VERSION',
  devDependencies: 'CC_PHP_DEV_DEPENDENCIES',
};

export const JAVA: Variables<CleverJavaOptions> = {
  version: 'CC_JAVA_VERSION',
  jarPath: 'CC_JAR_PATH',
  javaArguments: 'CC_EXTRA_JAVA_ARGS',
  mavenDeployGoal: 'CC_MAVEN_DEPLOY_GOAL',
};

export const GO: Variables<CleverGoOptions> = {
  mainPackage: 'CC_GO_PKG',
  buildTool: 'CC_GO_BUILD_TOOL',
};

export const RUBY: Variables<CleverRubyOptions> = {
  version: 'CC_RUBY_VERSION',
  rakeGoals: 'CC_RAKEGOALS',
  sidekiq: 'CC_ENABLE_SIDEKIQ',
};

export const DOCKER: Variables<CleverDockerOptions> = {
  dockerfile: 'CC_DOCKERFILE',
  httpPort: 'CC_DOCKER_EXPOSED_HTTP_PORT',
  registry: 'CC_DOCKER_LOGIN_SERVER',
  registryUsername: 'CC_DOCKER_LOGIN_USERNAME',
  registryPassword: 'CC_DOCKER_LOGIN_PASSWORD',
};

export const STATIC_SITE: Variables<CleverStaticSiteOptions> = {
  buildCommand: 'CC_BUILD_COMMAND',
  webroot: 'CC_WEBROOT',
};
