import { ClusterDescription, NodeDescription } from '../../analysis/talos/description';
import { CliError } from '../command';
import { Attributes, State } from './engine';

/** A node that is both in the code and in the state. */
export interface Node extends NodeDescription {
  readonly address: string;
}

/** Client credentials as the provider keeps them, each as base64 of PEM. */
export interface Credentials {
  readonly ca_certificate: string;
  readonly client_certificate: string;
  readonly client_key: string;
}

/** What state says of a described cluster. */
export class ClusterState {
  public readonly nodes: Node[];
  public readonly credentials: Credentials;
  /** What is dialled for the Talos API: the balancer, or on metal each control plane. */
  public readonly endpoints: string[];

  constructor(public readonly description: ClusterDescription, private readonly state: State) {
    this.credentials = this.require(description.secrets).client_configuration as Credentials;
    this.nodes = description.nodes.flatMap((node) => {
      const address = state.get(node.apply)?.node ?? state.get(node.machine)?.ip_address;
      return typeof address === 'string' ? [{ ...node, address }] : [];
    });
    const endpoints = this.controlPlanes.map((node) => state.get(node.apply)?.endpoint);
    this.endpoints = [...new Set(endpoints)].filter((endpoint) => typeof endpoint === 'string');
    if (this.endpoints.length === 0) throw new CliError(`${description.name} has no control plane yet; apply first`);
  }

  public get controlPlanes(): Node[] {
    return this.nodes.filter((node) => node.role === 'controlplane');
  }

  public get kubernetesAccess(): Credentials & { readonly host: string } {
    return this.require(this.description.kubeconfig).kubernetes_client_configuration as Credentials & { host: string };
  }

  public has(address: string): boolean {
    return this.state.has(address);
  }

  public machineIdOf({ machine }: NodeDescription): string | undefined {
    return this.state.get(machine)?.id as string | undefined;
  }

  /** Reads the value that a `terraform_data` resource has recorded. */
  public recorded(address: string): string {
    return (this.require(address).input as { value: string }).value;
  }

  /** Refuses to go on while a node has left the code but not the cluster, since it would fail every health check. */
  public requireNoPendingRemovals(): void {
    const described = new Set(this.description.nodes.flatMap(({ apply, machine }) => [apply, machine]));
    for (const [address, attributes] of this.state) {
      const ca = (attributes.client_configuration as Credentials | undefined)?.ca_certificate;
      const isOurs = address.startsWith('talos_machine_configuration_apply.') && ca === this.credentials.ca_certificate;
      if (isOurs && !described.has(address)) {
        throw new CliError(`the node at ${attributes.node} has left the code but not the cluster; apply that first`);
      }
    }
  }

  private require(address: string): Attributes {
    const attributes = this.state.get(address);
    if (!attributes) throw new CliError(`${address} is not in the state; deploy ${this.description.name} first`);
    return attributes;
  }
}
