import { MachineSize } from '../../cloudstack/compute/machine-size';
import { TalosPatch } from '../config/patch';
import { Taint } from '../config/taint';

/** What control planes and worker pools have in common. */
export interface NodeGroupOptions {
  /** The number of nodes. They are numbered from 1, and shrinking removes the highest. */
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
