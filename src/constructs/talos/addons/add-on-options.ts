import { IResolvable } from 'cdktf';
import { HelmChartOptions } from './helm-chart';

/** A chart of an add-on. Helm merges `defaultValues`, then the inherited kinds of values, then `secretValues`. */
export interface AddOnChartOptions extends HelmChartOptions {
  /**
   * The add-on's own values. This leaves `values` free for whatever the add-on's user wants to change.
   * @default - none
   */
  readonly defaultValues?: Record<string, any>; // eslint-disable-line @typescript-eslint/no-explicit-any

  /**
   * Values that hold secrets, as tokens of sensitive variables. Plans hide these, and still show the other values.
   * @default - none
   */
  readonly secretValues?: Record<string, any>; // eslint-disable-line @typescript-eslint/no-explicit-any
}

/** The two kinds of Talos node. */
export enum NodeRole {
  /** A node that runs etcd and the Kubernetes API. */
  CONTROL_PLANE = 'controlplane',
  /** Any other node. */
  WORKER = 'worker',
}

/** Which nodes get an add-on's machine patch. */
export interface AddOnPatchOptions {
  /**
   * The only kind of node that gets the patch.
   * @default - every node gets it
   */
  readonly role?: NodeRole;

  /**
   * A `Lazy.anyValue` that gives true or false at synth, for a patch that depends on the pools or on another add-on.
   * @default - the patch always applies
   */
  readonly condition?: IResolvable;
}
