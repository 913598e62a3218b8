import { CleverServiceOptions } from '../service';
import { CleverDeployment } from './deployment';
import { CleverRuntime } from './runtime';

/** Shell commands that run at each deployment. They reach the platform as they are written. */
export interface CleverHooks {
  /**
   * Before dependencies are fetched.
   * @default - none
   */
  readonly preBuild?: string;

  /**
   * After the build.
   * @default - none
   */
  readonly postBuild?: string;

  /**
   * Before each start.
   * @default - none
   */
  readonly preRun?: string;

  /**
   * Once the app has started.
   * @default - none
   */
  readonly runSucceeded?: string;

  /**
   * If it fails to start.
   * @default - none
   */
  readonly runFailed?: string;
}

/** Settings of a `CleverApp`. */
export interface CleverAppProps extends CleverServiceOptions {
  /** What builds and runs it. */
  readonly runtime: CleverRuntime;

  /**
   * Where its code comes from.
   * @default CleverDeployment.none()
   */
  readonly deployment?: CleverDeployment;

  /**
   * What it is for.
   * @default - none
   */
  readonly description?: string;

  /**
   * The fewest instances, from 1 to 40.
   * @default 1
   */
  readonly minInstances?: number;

  /**
   * The most instances, from 1 to 40.
   * @default - `minInstances`
   */
  readonly maxInstances?: number;

  /**
   * The smallest instance: pico, nano, XS, S, M, L, XL, 2XL or 3XL, in any letter case. Some runtimes have no pico.
   * @default "XS"
   */
  readonly minFlavor?: string;

  /**
   * The largest instance.
   * @default - `minFlavor`
   */
  readonly maxFlavor?: string;

  /**
   * Size of a separate instance for builds.
   * @default - it builds where it runs
   */
  readonly buildFlavor?: string;

  /**
   * Every name that it answers to, each with an optional path: `example.com` or `example.com/api`.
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
   * Commands around the build and the start.
   * @default - none
   */
  readonly hooks?: CleverHooks;

  /**
   * Variables that are not secret. They replace whatever was set elsewhere, and a change restarts the app. One that
   * the provider reserves, such as `CC_NODE_VERSION`, is sent through its attribute.
   * @default - none
   */
  readonly environment?: Record<string, string>;

  /**
   * Secret variables, each the value of a `TerraformVariable` or another resource's attribute. A literal is refused.
   * @default - none
   */
  readonly secrets?: Record<string, string>;

  /**
   * Variables that apps linked to this one receive.
   * @default - none
   */
  readonly exposedEnvironment?: Record<string, string>;
}
