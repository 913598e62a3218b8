import { Construct } from 'constructs';
import { LoadbalancerRule } from '../../../providers/cloudstack/loadbalancer-rule';
import { oneOf } from '../../core/choices';
import { invalid, requireInteger, requirePlainText } from '../../core/errors';
import { literal } from '../../core/literal';
import { claimName } from '../../core/names';
import { checkProps } from '../../core/props';
import { IMachine, machineIdIn } from '../compute/machine';
import { INetwork, requireNetwork, shown } from '../network/network';
import { IPeer } from '../network/peer';
import { Port } from '../network/port';
import { cloudName, shortText } from '../references';
import { PublicAddress } from './public-address';
import { admitSources, balance } from './publishing';

/** How a listener picks the machine for a new connection. */
export enum BalancingAlgorithm {
  /** Picks each machine in turn. */
  ROUND_ROBIN = 'roundrobin',
  /** Picks the machine with the fewest open connections. */
  LEAST_CONNECTIONS = 'leastconn',
  /** Picks by the client's address, so that a client keeps its machine. */
  SOURCE = 'source',
}

/** The settings of a `LoadBalancer`. */
export interface LoadBalancerProps {
  /** The tier or isolated network that the balancer's targets are in. */
  readonly network: INetwork;

  /**
   * A public address of the balancer's network, which is used for nothing but balancing.
   * @default - a new one
   */
  readonly address?: PublicAddress;

  /**
   * The start of the listeners' names in CloudStack.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;
}

/** One balanced TCP port. The router does not balance UDP, and its health check is a plain TCP connection. */
export interface ListenerOptions {
  /** The public port of the listener. It is the listener's identity, so a change makes a new listener. */
  readonly port: number;

  /** The machines that share the traffic. They can change without a break. */
  readonly targets: IMachine[];

  /**
   * The peers that may connect to the listener. A change closes the port for a moment. In a tier, this needs CloudStack
   * 4.18 or later.
   */
  readonly allowedSources: IPeer[];

  /**
   * The port that the machines listen on. A change closes the public one for a moment.
   * @default - the same as `port`
   */
  readonly targetPort?: number;

  /**
   * How machines are picked.
   * @default BalancingAlgorithm.ROUND_ROBIN
   */
  readonly algorithm?: BalancingAlgorithm;

  /**
   * Whether each connection starts with a PROXY header. Without it, the machines see only the router's address.
   * A change closes the port for a moment.
   * @default false
   */
  readonly proxyProtocol?: boolean;
}

/**
 * Spreads TCP connections to a public address over machines. It is closed until it has a listener.
 *
 * @example
 * declare const tier: Tier;
 * declare const machines: VirtualMachine[];
 * const balancer = new LoadBalancer(stack, 'front', { network: tier });
 * balancer.addListener('https', { port: 443, targets: machines, allowedSources: [Peer.anyIpv4()] });
 */
export class LoadBalancer extends Construct {
  /** The `PublicAddress` of the balancer. */
  public readonly address: PublicAddress;

  /** The address that clients connect to. */
  public readonly publicIp: string;

  private readonly name: string;

  constructor(scope: Construct, id: string, props: LoadBalancerProps) {
    super(scope, id);
    const network = requireNetwork(this, checkProps(this, props).network, 'balancing');
    this.name = cloudName(this, props.name);
    this.address = props.address ?? new PublicAddress(this, 'Address', { network });
    if (!(this.address instanceof PublicAddress) || this.address.network.networkId !== network.networkId) {
      const problem = `is not a PublicAddress of ${network.node.path}`;
      throw invalid(this, 'address', shown(this.address), problem, 'make one for that network, or leave it out');
    }
    this.address._claim(this, 'balancing');
    this.publicIp = this.address.publicIp;
  }

  /** Opens a port to the allowed sources alone, and returns its rule. */
  public addListener(name: string, options: ListenerOptions): LoadbalancerRule {
    const label = requirePlainText(this, 'listener name', name);
    const { targets, algorithm } = checkProps(this, options, 'proxyProtocol');
    const port = requireInteger(this, 'port', options.port, 1, 65535);
    const targetPort = requireInteger(this, 'targetPort', options.targetPort ?? port, 1, 65535);
    if (algorithm !== undefined) {
      const wording = { problem: 'is not one that the router has', cure: 'use a BalancingAlgorithm' };
      oneOf(this, 'algorithm', algorithm, BalancingAlgorithm, wording);
    }
    if (!Array.isArray(targets) || targets.length === 0) {
      throw invalid(this, 'targets', shown(targets), 'must list at least one machine', 'add one, or drop the listener');
    }
    const entrance = this.address._entrance;
    const ids = targets.map((target, index) => machineIdIn(this, `targets[${index}]`, target, entrance.network));
    const sources = admitSources(this, entrance, options.allowedSources, [Port.tcp(port)]);
    claimName(this, this, 'listener name', label, 'give each listener a name of its own');
    this.address._claim(this, 'balancing', Port.tcp(port)._traffic);

    // The id holds the port, not the name. Otherwise a renamed listener would race its old rule for the port.
    const { rule, firewall } = balance(this, `Port${port}`, {
      ...entrance,
      name: literal(shortText(this, 'listener name', `${this.name}-${label}`)),
      port,
      targetPort,
      memberIds: [...new Set(ids)],
      sources: sources.map(({ text }) => literal(text)),
      algorithm,
      proxyProtocol: options.proxyProtocol,
    });
    if (firewall) this.address._firewalls.push(firewall);
    return rule;
  }
}
