import { CleverServiceOptions } from '../service';
import { CleverDeployment } from './deployment';
import { CleverRuntime } from './runtime';

/** The shell commands that run at each deployment. They reach the platform as they are written. */
export interface CleverHooks {
  /**
   * The command that runs before dependencies are fetched.
   * @default - none
   */
  readonly preBuild?: string;

  /**
   * The command that runs after the build.
   * @default - none
   */
  readonly postBuild?: string;

  /**
   * The command that runs before each start.
   * @default - none
   */
  readonly preRun?: string;

  /**
   * The command that runs once the app has started.
   * @default - none
   */
  readonly runSucceeded?: string;

  /**
   * The command that runs if the app fails to start.
   * @default - none
   */
  readonly runFailed?: string;
}

/** The settings of a `CleverApp`. */
export interface CleverAppProps extends CleverServiceOptions {
  /** What builds and runs the app. */
  readonly runtime: CleverRuntime;

  /**
   * Where the app's code comes from.
   * @default CleverDeployment.none()
   */
  readonly deployment?: CleverDeployment;

  /**
   * What the app is for.
   * @default - none
   */
  readonly description?: string;

  /**
   * The fewest instances that run the app, from 1 to 40.
   * @default 1
   */
  readonly minInstances?: number;

  /**
   * The most instances that run the app, from 1 to 40.
   * @default - `minInstances`
   */
  readonly maxInstances?: number;

  /**
   * The smallest instance: pico, nano, XS, S, M, L, XL, 2XL or 3XL, in any letter case. Some runtimes have no pico.
   * @default "XS"
   */
  readonly minFlavor?: string;

  /**
   * The largest flavor that the app may scale up to.
   * @default - `minFlavor`
   */
  readonly maxFlavor?: string;

  /**
   * The size of a separate instance for builds.
   * @default - it builds where it runs
   */
  readonly buildFlavor?: string;

  /**
   * Every name that the app answers to, each with an optional path: `example.com` or `example.com/api`.
   * @default - none, so nothing reaches it from outside; an adopted app keeps those that it has
   */
  readonly domains?: string[];

  /**
   * Whether a new app keeps the public name `app-<id>.cleverapps.io` that Clever Cloud gives it, in place of `domains`.
   * An app that has lost that name gets it back only by listing it in `domains`.
   * @default false
   */
  readonly defaultDomain?: boolean;

  /**
   * Whether plain HTTP is redirected to HTTPS.
   * @default true
   */
  readonly redirectHttps?: boolean;

  /**
   * Whether a client keeps reaching the same instance.
   * @default false
   */
  readonly stickySessions?: boolean;

  /**
   * The folder of the repository that holds the app.
   * @default - its root
   */
  readonly appFolder?: string;

  /**
   * The commands that run around the app's build and start.
   * @default - none
   */
  readonly hooks?: CleverHooks;

  /**
   * The app's environment variables that are not secret. They replace whatever was set elsewhere, and a change restarts
   * the app. One that the provider reserves, such as `CC_NODE_VERSION`, is sent through its attribute.
   * @default - none
   */
  readonly environment?: Record<string, string>;

  /**
   * The secret variables, each the value of a `TerraformVariable` or another resource's attribute. A literal is
   * refused.
   * @default - none
   */
  readonly secrets?: Record<string, string>;

  /**
   * The variables that apps linked to this one receive.
   * @default - none
   */
  readonly exposedEnvironment?: Record<string, string>;
}
