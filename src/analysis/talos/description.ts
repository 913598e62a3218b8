/** Where, under the "//" key of a synthesized stack, its clusters are described by construct path. */
export const CLUSTERS_KEY = 'talosClusters';

/** What the command line tool needs to know of a node. Resources are given by their Terraform address. */
export interface NodeDescription {
  readonly name: string;
  readonly role: 'controlplane' | 'worker';
  /** Its `talos_machine_configuration_apply`, whose state holds its address. */
  readonly apply: string;
  /** Its CloudStack instance or, on metal, its installation. */
  readonly machine: string;
  /** Replacing this replaces the machine. Absent on metal. */
  readonly imageRecord?: string;
  /** Is replaced when the control plane before this one gets a change that restarts its API server. */
  readonly rollMarker?: string;
}

export interface ClusterDescription {
  readonly name: string;
  /** With a leading "v". */
  readonly talosVersion: string;
  /** Without one. */
  readonly kubernetesVersion: string;
  /** A Terraform template, since it may hold a variable. */
  readonly installerImage: string;
  readonly secrets: string;
  readonly kubeconfig: string;
  /** The record of the Kubernetes version that every node runs. */
  readonly kubernetesRunning: string;
  /** The record of the version that the last upgrade set out for. */
  readonly kubernetesTarget: string;
  /** Control planes first, and in the order in which their machines depend on each other. */
  readonly nodes: NodeDescription[];
}
