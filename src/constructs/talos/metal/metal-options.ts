import { TalosClusterOptions } from '../config/cluster-options';
import { Taint } from '../config/taint';
import { TalosPatch } from '../config/patch';

/** A machine that has booted Talos and waits in maintenance mode. */
export interface TalosMetalMachineOptions {
  /** The name of the host and of the Kubernetes node. To Terraform, a new name is a removal and a new machine. */
  readonly name: string;

  /**
   * The machine's IPv4 address, which must stay the same after the installation. Terraform must reach port 50000
   * there, over a network that you trust: a machine in maintenance mode cannot prove who it is, and is sent the
   * cluster's secrets.
   */
  readonly address: string;

  /** The disk that Talos is installed on, such as `/dev/sda`. All that is on it is lost. */
  readonly installDisk: string;

  /**
   * Kubernetes labels for the node.
   * @default - none
   */
  readonly labels?: Record<string, string>;

  /**
   * Taints that the node registers with. A later change has no effect.
   * @default - none
   */
  readonly taints?: Taint[];

  /**
   * Patches for this machine, applied after the cluster's own.
   * @default - none
   */
  readonly patches?: TalosPatch[];

  /**
   * Whether removing the machine from the code, or a destroy, drains it, erases its configuration and data, and reboots
   * it into maintenance mode. It counts only once it has been applied.
   * @default false - the machine is forgotten, and runs on as a member of the cluster
   */
  readonly wipeOnRemoval?: boolean;

  /**
   * Whether Terraform refuses to destroy the machine or to install it again.
   * @default - the cluster's `deletionProtection` for a control plane, and false for a worker
   */
  readonly deletionProtection?: boolean;
}

/** Settings of a `TalosMetalCluster`. */
export interface TalosMetalClusterProps extends TalosClusterOptions {
  /** The control planes, of which there must be an odd number. etcd starts on the first. */
  readonly controlPlanes: TalosMetalMachineOptions[];

  /**
   * The machines that run only workloads.
   * @default - none
   */
  readonly workers?: TalosMetalMachineOptions[];

  /**
   * The IPv4 address at which nodes and Terraform reach the Kubernetes API on port 6443: a balancer of your own, a
   * shared address set by a patch, or one control plane's. Under `deletionProtection`, a change fails the plan.
   * @default - the control plane's address, if there is only one
   */
  readonly apiAddress?: string;

  /**
   * Whether ordinary pods may run on the control planes.
   * @default - only while the cluster has no workers
   */
  readonly allowWorkloadsOnControlPlanes?: boolean;
}
