import { ITerraformDependable } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { Firewall } from '../../../providers/cloudstack/firewall';
import { Ipaddress } from '../../../providers/cloudstack/ipaddress';
import { LoadbalancerRule } from '../../../providers/cloudstack/loadbalancer-rule';
import { CidrProp } from '../../core/cidr-prop';
import { invalid } from '../../core/errors';
import { machineResources } from '../compute/machine';
import { allowEgress, INetwork, isNetwork, shown } from '../network/network';
import { cidrOf, IPeer, Peer } from '../network/peer';
import { Port } from '../network/port';
import { firewallMatch, Traffic } from '../../../analysis/cloudstack/traffic';
import { isVpc } from '../network/vpc-layout';
import { inProject, inZone } from '../placement';

/** A public address, and the network that it leads to. */
export interface Entrance {
  readonly network: INetwork;
  readonly address: Ipaddress;
}

/** Allocates a public address for a network that has passed `requireNetwork`. */
export function allocateAddress(
  scope: Construct, id: string, network: INetwork, options: { protect?: boolean; dependsOn?: ITerraformDependable[] },
): Ipaddress {
  const { vpc } = network._wiring;
  return new Ipaddress(scope, id, {
    ...inZone(network),
    // A tier's id reads back empty until a rule binds the address, which would replace it.
    ...vpc ? { vpcId: vpc.vpcId } : { networkId: network.networkId },
    dependsOn: options.dependsOn,
    lifecycle: { preventDestroy: options.protect },
  });
}

/** Lets the machines of `from` call an address of their own router. Only a tier's egress filter sees that traffic. */
export function allowHairpin(user: IConstruct, from: INetwork, address: Ipaddress, port: Port, text?: string): void {
  if (from._wiring.kind === 'tier') allowEgress(user, from, Peer.ipv4(`${address.ipAddress}/32`), port, text);
}

function routerOf(peer: unknown): string | undefined {
  if (isVpc(peer)) return peer.vpcId;
  return isNetwork(peer) && peer._wiring.kind !== 'shared' ? peer._wiring.vpc?.vpcId ?? peer.networkId : undefined;
}

/** Checks an `allowedSources` prop, and writes the egress rule of each source that is a tier. */
export function admitSources(user: IConstruct, entrance: Entrance, peers: IPeer[], ports: Port[]): CidrProp[] {
  if (!Array.isArray(peers) || peers.length === 0) {
    const cure = 'use Peer.ipv4(cidr), or Peer.anyIpv4() to open it to everyone';
    throw invalid(user, 'allowedSources', shown(peers), 'must list at least one source', cure);
  }
  const sources = peers.map((peer, index) => {
    const prop = `allowedSources[${index}]`;
    const router = routerOf(peer);
    if (router !== undefined && router !== routerOf(entrance.network)) {
      const cure = 'name the public address that it arrives from with Peer.ipv4';
      throw invalid(user, prop, shown(peer), 'is behind another router, which hides its range', cure);
    }
    if (isNetwork(peer)) for (const port of ports) allowHairpin(user, peer, entrance.address, port);
    return cidrOf(user, prop, peer);
  });
  return [...new Map(sources.map((source) => [source.text, source])).values()];
}

/** Who may reach which machines through an address. */
export interface Opening extends Entrance {
  readonly memberIds: string[];
  /**
   * The source CIDRs are escaped already, and may be a list token. The list is never empty, which would mean everyone.
   */
  readonly sources: string[];
}

/** Opens an isolated network's address. */
export function openFirewall(scope: Construct, id: string, opening: Opening, traffics: Traffic[]): Firewall {
  const { network, address, memberIds, sources } = opening;
  const machines = machineResources(scope, memberIds);
  // The resource is never `managed`: an address has one for each port, and each would delete the others' rules.
  return new Firewall(scope, id, {
    ...inProject(network),
    ipAddressId: address.id,
    rule: traffics.map((traffic) => ({ ...firewallMatch(traffic), cidrList: sources })),
    // A network's first machine starts its router, and while that starts CloudStack refuses every rule.
    dependsOn: machines.length > 0 ? machines : undefined,
  });
}

/** One balanced TCP port. Its strings are escaped already. */
export interface Balancing extends Opening {
  readonly name: string;
  readonly port: number;
  readonly targetPort?: number;
  readonly algorithm?: string;
  readonly proxyProtocol?: boolean;
}

/** Balances a port, and writes the filter that the router really applies to it. The rule waits for that filter. */
export function balance(
  scope: Construct, id: string, balancing: Balancing,
): { rule: LoadbalancerRule; firewall?: Firewall } {
  const { network, address, port, sources } = balancing;
  // A VPC has no firewall and its ACLs never see balanced traffic, so there the rule's own list is the only filter.
  const firewall = network._wiring.kind === 'isolated'
    ? openFirewall(scope, `${id}Firewall`, balancing, [{ protocol: 'tcp', from: port, to: port }])
    : undefined;
  const rule = new LoadbalancerRule(scope, id, {
    ...inProject(network),
    name: balancing.name,
    ipAddressId: address.id,
    networkId: network.networkId,
    algorithm: balancing.algorithm ?? 'roundrobin',
    protocol: balancing.proxyProtocol ? 'tcp-proxy' : 'tcp',
    publicPort: port,
    privatePort: balancing.targetPort ?? port,
    cidrlist: firewall ? undefined : sources,
    memberIds: balancing.memberIds,
    dependsOn: firewall && [firewall],
  });
  return { rule, firewall };
}
