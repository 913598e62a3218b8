import { MachineSize } from '../../cloudstack/compute/machine-size';
import { TalosPatch } from '../config/patch';

/** What a taint does to pods that do not tolerate it. */
export enum TaintEffect {
  /** They are not scheduled on the node. */
  NO_SCHEDULE = 'NoSchedule',
  /** They are scheduled there only as a last resort. */
  PREFER_NO_SCHEDULE = 'PreferNoSchedule',
  /** They are not scheduled there, and running ones are evicted. */
  NO_EXECUTE = 'NoExecute',
}

/** A Kubernetes node taint. */
export interface Taint {
  /** Its key. */
  readonly key: string;

  /**
   * Its value.
   * @default - none
   */
  readonly value?: string;

  /** What it does. */
  readonly effect: TaintEffect;
}

/** What control planes and worker pools have in common. */
export interface NodeGroupOptions {
  /** How many nodes. They are numbered from 1, and shrinking removes the highest. */
  readonly count: number;

  /**
   * CPU and memory of each node.
   *
   * Moving to another fixed offering stops and starts the nodes, one after another; `cdktf-sovereign resize` also waits
   * for health between them. A custom size cannot be applied to a running machine: it is given to new nodes, and every
   * plan warns about each node that still has the old one.
   */
  readonly size: MachineSize;

  /**
   * Size of each node's disk. A change is given to new nodes, and every plan warns about the others.
   * @default 40
   */
  readonly rootDiskGib?: number;

  /**
   * Kubernetes labels for each node.
   * @default - none
   */
  readonly labels?: Record<string, string>;

  /**
   * Patches for this group, applied after the cluster's own.
   * @default - none
   */
  readonly patches?: TalosPatch[];

  /**
   * Whether to keep the nodes on different hosts. Control planes insist on it, so the zone needs a host for each;
   * workers only prefer it. Turning it on affects only nodes created later.
   * @default - the cluster's `spreadOverHosts`
   */
  readonly spreadOverHosts?: boolean;
}

/** The control plane nodes. Their count must be odd. */
export interface ControlPlaneOptions extends NodeGroupOptions {
  /**
   * Whether ordinary pods may run on the control planes.
   * @default - only while the cluster has no workers
   */
  readonly allowWorkloads?: boolean;

  /**
   * Numbers of the control planes that `deletionProtection` leaves out, so that `cdktf-sovereign replace-node` can
   * replace them. Take a number out again afterwards.
   * @default - none
   */
  readonly unprotectedNodes?: number[];
}

/** A pool of workers. */
export interface WorkerPoolOptions extends NodeGroupOptions {
  /**
   * Taints that each node registers with. Kubernetes lets a worker set them only then, so a change affects only
   * nodes created later.
   * @default - none
   */
  readonly taints?: Taint[];
}
