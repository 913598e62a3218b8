/** What the command line tool needs to know of a node. Resources are given by their Terraform address. */
export interface NodeDescription {
  readonly name: string;
  readonly role: 'controlplane' | 'worker';
  /** The node's `talos_machine_configuration_apply`, whose state holds the node's IP address. */
  readonly apply: string;
  /** The node's CloudStack instance or, on metal, its installation. */
  readonly machine: string;
  /** The record whose replacement replaces the machine. A metal machine has none. */
  readonly imageRecord?: string;
  /** The record that is replaced when the control plane before this one gets a change that restarts its API server. */
  readonly rollMarker?: string;
}

export interface ClusterDescription {
  readonly name: string;
  /** The Talos release, with a leading "v". */
  readonly talosVersion: string;
  /** The Kubernetes release, without a leading "v". */
  readonly kubernetesVersion: string;
  /** The installer's image as a Terraform template, since it may hold a variable. */
  readonly installerImage: string;
  readonly secrets: string;
  readonly kubeconfig: string;
  /** The record of the Kubernetes version that every node runs. */
  readonly kubernetesRunning: string;
  /** The record of the version that the last upgrade set out for. */
  readonly kubernetesTarget: string;
  /** The nodes, control planes first, in the order in which their machines depend on each other. */
  readonly nodes: NodeDescription[];
}
