import { Construct } from 'constructs';
import { shown } from '../../cloudstack/network/network';
import { IPeer } from '../../cloudstack/network/peer';
import { LoadBalancer } from '../../cloudstack/public/load-balancer';
import { PublicAddress } from '../../cloudstack/public/public-address';
import { birthIdOfChild } from '../../core/birth-path';
import { invalid, requirePlainText } from '../../core/errors';
import { checkProps } from '../../core/props';
import { optionalList, requireObject } from '../../core/shapes';
import { GroupContext, TalosNodeGroup } from './node-group';

/** One TCP port of an ingress. */
export interface IngressPort {
  /** The port that clients connect to, on the public address. */
  readonly port: number;

  /**
   * The port on the nodes: a Service's node port, or a pod's host port.
   * @default - the same as `port`
   */
  readonly targetPort?: number;
}

/** A public entrance to a worker pool. */
export interface IngressOptions {
  /** The workers that take the traffic. The balancer follows the pool as it grows and shrinks. */
  readonly pool: TalosNodeGroup;

  /** The ports to open. */
  readonly ports: IngressPort[];

  /** The sources that may connect. `Peer.anyIpv4()` opens the ports to everyone. */
  readonly allowedSources: IPeer[];

  /**
   * Whether each connection starts with a PROXY header, which is the only way for pods to learn the client's address.
   * @default false
   */
  readonly proxyProtocol?: boolean;

  /**
   * An address of the cluster's network to listen on. It outlives the ingress, and several ingresses can share it.
   * @default - a new one, which goes with the ingress
   */
  readonly address?: PublicAddress;

  /**
   * Whether a plan that would release the address fails, and synth stops if it leaves the code. This does not override
   * a `deletionProtection` that is set on `address`.
   * @default - the cluster's `deletionProtection`
   */
  readonly deletionProtection?: boolean;
}

export function ingress(
  cluster: Construct, id: string, options: IngressOptions, context: GroupContext, pools: TalosNodeGroup[],
): LoadBalancer {
  if (cluster.node.tryFindChild(`Ingress-${requirePlainText(cluster, 'ingress id', id)}`)) {
    throw invalid(cluster, 'ingress id', id, 'is taken', 'give each ingress an id of its own');
  }
  const { pool, allowedSources, proxyProtocol, address } = checkProps(cluster, options, 'deletionProtection');
  if (!pools.includes(pool) || pool.nodes.length === 0) {
    const cure = 'pass what addWorkerPool returned, with a count of at least 1';
    throw invalid(cluster, 'pool', shown(pool), 'has no workers of this cluster', cure);
  }
  const ports = optionalList(cluster, 'ports', options.ports);
  if (ports.length === 0) throw invalid(cluster, 'ports', options.ports, 'is empty', 'list one, such as { port: 443 }');

  const name = `${context.clusterName}-${birthIdOfChild(cluster, 'Ingress-', id)}`;
  const balancer = new LoadBalancer(cluster, `Ingress-${id}`, { network: context.site.network, name, address });
  const { resource } = balancer.address;
  if (options.deletionProtection ?? context.deletionProtection) {
    resource.lifecycle = { ...resource.lifecycle, preventDestroy: resource.lifecycle?.preventDestroy ?? true };
  }
  for (const each of ports) {
    const { port, targetPort } = requireObject(balancer, 'ports', each);
    balancer.addListener(`${port}`, { port, targetPort, targets: pool.nodes, allowedSources, proxyProtocol });
  }
  return balancer;
}
