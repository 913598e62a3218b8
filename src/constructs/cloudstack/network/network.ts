import { TerraformResource } from 'cdktf';
import { IConstruct } from 'constructs';
import { ANY_IPV4 } from '../../../analysis/values/cidr';
import { invalid } from '../../core/errors';
import { IPlacement, requireConnection } from '../placement';
import { STOCK } from '../references';
import { AclList } from './acl-list';
import { cidrOf, IPeer } from './peer';
import { Port, trafficOf } from './port';
import { isSealed, refuseImplementation } from './sealed';
import { VpcView } from './vpc-layout';

/**
 * A network that machines can be placed in: a tier, an isolated network or a shared network.
 *
 * This interface is sealed: constructs refuse any implementation but the library's own. To use a network that exists
 * already, call `Tier.fromAttributes`, `IsolatedNetwork.fromAttributes` or `SharedNetwork.fromAttributes`.
 */
export interface INetwork extends IConstruct, IPeer, IPlacement {
  /** The id of the network. */
  readonly networkId: string;

  /** @internal */
  readonly _wiring: Wiring;
}

/** What the constructs placed in a network need to know of it. */
export interface Wiring {
  readonly kind: 'tier' | 'isolated' | 'shared';
  /** The VPC of a tier. */
  readonly vpc?: VpcView;
  /** The ACL of a tier, unless another stack or team owns the tier. */
  readonly acl?: AclList;
  readonly offering?: string;
  readonly sourceNatIp?: string;
  /** Whether outbound traffic that no rule matches is known to pass. */
  readonly allowsAllOutbound: boolean;
  /** Whether this is a shared network without security groups. */
  readonly unfiltered?: boolean;
  /** Writes an egress rule. It is absent where another stack or team owns the outbound rules. */
  readonly openEgress?: (peer: IPeer, port: Port, description?: string) => void;
  /** Makes a machine wait for egress rules that are not part of the network itself, and that its first boot needs. */
  readonly waitForEgress?: (machine: TerraformResource) => void;
}

export type NetworkNeed = 'machines' | 'public addresses' | 'balancing';

export function isNetwork(value: unknown): value is INetwork {
  return isSealed((value as Partial<INetwork> | undefined)?._wiring);
}

/** Keeps a construct given by mistake from being printed whole. */
export function shown(value: unknown): unknown {
  return (value as Partial<IConstruct> | undefined)?.node?.path ?? value;
}

/** Refuses, on behalf of `user`, a network that cannot serve it, and a stack that lacks the network's provider. */
export function requireNetwork(user: IConstruct, network: INetwork, need: NetworkNeed): INetwork {
  if (!isNetwork(network)) {
    refuseImplementation(user, 'network', network, 'INetwork');
    const cure = 'use vpc.addTier(), an IsolatedNetwork or SharedNetwork.fromAttributes()';
    throw invalid(user, 'network', shown(network), 'is not a network', cure);
  }
  if (need !== 'machines' && network._wiring.kind === 'shared') {
    const problem = `is a shared network, which has no router for ${need}`;
    throw invalid(user, 'network', network.node.path, problem, 'use a tier or an IsolatedNetwork');
  }
  if (need === 'balancing') requireBalancer(user, network);
  requireConnection(user, network);
  return network;
}

function requireBalancer(user: IConstruct, network: INetwork): void {
  const { offering } = network._wiring;
  if (offering === STOCK.tierWithoutBalancer || offering === STOCK.tierWithInternalBalancer) {
    const problem = `has the offering ${offering}, without a public balancer`;
    throw invalid(user, 'network', network.node.path, problem, `use a tier with ${STOCK.tier}`);
  }
}

/** Returns the public address that the network's outbound traffic comes from, if it is known. */
export function sourceNatOf(network: INetwork): string | undefined {
  return network._wiring.sourceNatIp;
}

/** Returns every private address that the network's router serves: the VPC's range for a tier, or else its own. */
export function routedCidrOf(network: INetwork): string {
  return network._wiring.vpc?.cidr ?? network.cidr;
}

/** Lets the network's machines open connections to `peer`, or says why that rule cannot be written. */
export function allowEgress(user: IConstruct, network: INetwork, peer: IPeer, port: Port, description?: string): void {
  const { kind, allowsAllOutbound, openEgress } = network._wiring;
  const { text: cidr } = cidrOf(user, 'peer', peer);
  trafficOf(user, 'port', port);
  if (allowsAllOutbound) return;
  if (!openEgress) {
    const cure = 'have its owner let that traffic out, and then say so with allowAllOutbound in its attributes, '
      + 'or name it as a peer with Peer.ipv4(network.cidr), which writes only our end';
    const problem = `needs an egress rule for ${port} that is not ours to write`;
    throw invalid(user, 'network', network.node.path, problem, cure);
  }
  if (kind === 'isolated' && cidr !== ANY_IPV4) {
    const cure = 'an isolated network cannot filter by destination, so use Peer.anyIpv4() or a tier';
    throw invalid(user, 'peer', cidr, `is narrower than any egress rule of ${network.node.path}`, cure);
  }
  openEgress(peer, port, description);
}
