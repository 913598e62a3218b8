import { isIPv4 } from 'node:net';
import type { Address, CloudState, Network } from '../cloudstack/state';
import {
  acl, covers, egressFirewall, ingressFirewall, type Packet, protocolName, securityGroups, type Step, vmAt,
} from './filters';

export interface Verdict {
  allowed: boolean;
  /** The decisions in order, up to the first refusal. */
  steps: string[];
}

/** Where a router with stock settings serves HAProxy's statistics. */
export const STATISTICS_PORT = 8081;

const pass = (reason: string): Step => ({ allowed: true, reason });
const drop = (reason: string): Step => ({ allowed: false, reason });

function isShared(state: CloudState, network: Network): boolean {
  return state.networkOfferings.some(({ id, guestType }) => id === network.offeringId && guestType === 'Shared');
}

function isVpnPeer(state: CloudState, vpcId: string | undefined, ip: string): boolean {
  return state.vpnConnections.some(({ gatewayId, customerGatewayId }) =>
    state.vpnGateways.some((gateway) => gateway.id === gatewayId && gateway.vpcId === vpcId)
    && state.customerGateways.some((customer) => customer.id === customerGatewayId && covers(customer.cidrs, ip)));
}

function networksAt(state: CloudState, ip: string): Network[] {
  return state.networks.filter((network) => covers([network.cidr], ip));
}

function choose(candidates: Network[], ip: string, { vpcId, networkId }: Packet): Network | undefined {
  const hinted = candidates.filter((each) => each.id === networkId || (vpcId !== undefined && each.vpcId === vpcId));
  const found = hinted.length > 0 ? hinted : candidates;
  if (found.length > 1) {
    throw new Error(`${ip} is in ${found.map((each) => each.name).join(' and ')}: give vpcId or networkId`);
  }
  return found[0];
}

/** HAProxy runs once any network behind the router has a balancer, and binds the source NAT address for itself. */
function servesStatistics(state: CloudState, router: Address, { protocol, port }: Packet): boolean {
  const isBehind = (other: Address): boolean =>
    (router.vpcId ? other.vpcId === router.vpcId : other.networkId === router.networkId);
  return Boolean(router.sourceNat) && protocol === 'tcp' && port === STATISTICS_PORT
    && state.addresses.some((each) => isBehind(each) && state.balancers.some(({ addressId }) => addressId === each.id));
}

/** A packet at a public address. `packet.from` is the source that the router sees. */
function atPublicAddress(state: CloudState, address: Address, packet: Packet): Step[] {
  if (servesStatistics(state, address, packet)) {
    const served = pass('the router serves its balancer\'s statistics');
    return address.vpcId ? [served] : [ingressFirewall(state, address.id, packet), served];
  }
  const network = state.networks.find(({ id }) => id === address.networkId);
  if (!network) return [drop(`${address.ip} has no rules`)];
  const firewall = network.vpcId ? [] : [ingressFirewall(state, address.id, packet)];
  const { protocol, port = -1 } = packet;

  const balancer = state.balancers.find((rule) =>
    rule.addressId === address.id && rule.publicPort === port && protocol === 'tcp' && rule.protocol !== 'udp');
  if (balancer) {
    // The connection ends on the router, so the tier's ingress ACL never sees it.
    const allowed = balancer.cidrs.length === 0 || covers(balancer.cidrs, packet.from);
    const reason = `balancer ${balancer.name} ${allowed ? 'admits' : 'does not admit'} ${packet.from}`;
    return [...firewall, { allowed, reason }];
  }

  const forward = state.forwards.find((rule) =>
    rule.addressId === address.id && rule.protocol === protocol
    && rule.publicPort <= port && port <= rule.publicEndPort);
  const vm = state.vms.find(({ id }) => id === (address.staticNatVmId ?? forward?.vmId));
  if (!vm) return [drop(`nothing on ${address.ip} takes this traffic`)];
  const inner = { ...packet, to: vm.ip, port: forward ? forward.privatePort + port - forward.publicPort : packet.port };
  const translated = pass(`${forward ? 'forward' : 'static NAT'} to ${vm.name}`);
  return [...firewall, translated, ...(network.vpcId ? [acl(state, network, 'ingress', inner)] : [])];
}

/** A packet on the public side of the routers. Shared networks count as routed, which is the worst case. */
function onPublicSide(state: CloudState, packet: Packet): Step[] | undefined {
  const address = state.addresses.find(({ ip }) => ip === packet.to);
  if (address) return atPublicAddress(state, address, packet);
  const networks = networksAt(state, packet.to);
  const shared = networks.find((network) => isShared(state, network));
  if (shared) return [securityGroups(state, shared, 'ingress', packet)];
  return networks.length > 0 ? [drop(`${packet.to} is private`)] : undefined;
}

export function fromOutside(state: CloudState, packet: Packet): Step[] {
  const tiers = networksAt(state, packet.to).filter((tier) =>
    (packet.vpcId ?? tier.vpcId) === tier.vpcId && isVpnPeer(state, tier.vpcId, packet.from));
  const tier = choose(tiers, packet.to, packet);
  if (tier) return [pass('arrives through the VPN'), acl(state, tier, 'ingress', packet)];
  return onPublicSide(state, packet) ?? [drop(`${packet.to} is not in the cloud`)];
}

/** A packet that its network's egress filter has let go, bound for anywhere outside its VPC. */
function throughNat(state: CloudState, source: Network, packet: Packet): Step[] {
  const own = state.addresses
    .filter((each) => (source.vpcId ? each.vpcId === source.vpcId : each.networkId === source.id));
  const target = own.find(({ ip }) => ip === packet.to);
  if (target) return [pass('turns round in its own router, without NAT'), ...atPublicAddress(state, target, packet)];
  const vm = vmAt(state, source, packet.from);
  const nat = own.find((each) => vm && each.staticNatVmId === vm.id) ?? own.find((each) => each.sourceNat);
  if (!nat) return [drop(`${source.name} has no source NAT address yet`)];
  return [pass(`leaves as ${nat.ip}`), ...onPublicSide(state, { ...packet, from: nat.ip }) ?? []];
}

function fromInside(state: CloudState, source: Network, packet: Packet): Step[] {
  if (isShared(state, source)) {
    return [securityGroups(state, source, 'egress', packet), ...onPublicSide(state, packet) ?? []];
  }
  if (covers([source.cidr], packet.to)) return [pass(`stays inside ${source.name}`)];
  const vpc = state.vpcs.find(({ id }) => id === source.vpcId);
  if (!vpc) {
    // The egress firewall guards only the way out, which a packet for the network's own address does not take.
    const hairpin = state.addresses.some(({ ip, networkId }) => ip === packet.to && networkId === source.id);
    return [...(hairpin ? [] : [egressFirewall(state, source, packet)]), ...throughNat(state, source, packet)];
  }
  const egress = acl(state, source, 'egress', packet);
  const tier = networksAt(state, packet.to).find(({ vpcId }) => vpcId === vpc.id);
  if (tier) return [egress, acl(state, tier, 'ingress', packet)];
  if (covers([vpc.cidr], packet.to)) return [egress, drop(`no tier of ${vpc.name} holds ${packet.to}`)];
  if (isVpnPeer(state, vpc.id, packet.to)) return [egress, pass('leaves through the VPN')];
  return [egress, ...throughNat(state, source, packet)];
}

export function checkAddress(ip: string): void {
  if (!isIPv4(ip)) throw new Error(`${ip} is not an IPv4 address`);
}

/** A malformed question must not come back as "unreachable", which is the answer that most tests hope for. */
function normalize(packet: Packet): Packet {
  const protocol = protocolName(packet.protocol);
  [packet.from, packet.to].forEach(checkAddress);
  if (!/^(tcp|udp|icmp|\d{1,3})$/.test(protocol)) throw new Error(`Unknown protocol ${protocol}`);
  if (/tcp|udp/.test(protocol) && !Number.isInteger(packet.port)) throw new Error(`A ${protocol} packet needs a port`);
  if (protocol === 'icmp' && packet.icmpType === undefined) throw new Error('An icmp packet needs an icmpType');
  return { ...packet, protocol };
}

/** Follows a packet through the cloud, and says what each filter did with it. */
export function explain(state: CloudState, question: Packet): Verdict {
  const packet = normalize(question);
  const remote = isVpnPeer(state, packet.vpcId, packet.from);
  const source = remote ? undefined : choose(networksAt(state, packet.from), packet.from, packet);
  const steps = source ? fromInside(state, source, packet) : fromOutside(state, packet);
  const refusal = steps.findIndex((step) => !step.allowed);
  return { allowed: refusal < 0, steps: steps.slice(0, refusal < 0 ? undefined : refusal + 1).map((s) => s.reason) };
}

/** Whether the filters let a connection through. It does not ask whether anything is running at the far end. */
export function canReach(state: CloudState, packet: Packet): boolean {
  return explain(state, packet).allowed;
}
