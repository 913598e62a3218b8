import { parse, parseCIDR } from 'ipaddr.js';
import type { AclRule, CloudState, Direction, Match, Network, Vm } from '../cloudstack/state';

/** The first packet of a connection. Every filter is stateful, so replies need no check. */
export interface Packet {
  from: string;
  to: string;
  /** `tcp`, `udp`, `icmp`, or an IP protocol number. */
  protocol: string;
  port?: number;
  icmpType?: number;
  /** Defaults to 0. */
  icmpCode?: number;
  /** Says which VPC is meant when several hold an address. */
  vpcId?: string;
  /** The same, for isolated networks. */
  networkId?: string;
}

/** One decision on a packet's way. */
export interface Step {
  allowed: boolean;
  reason: string;
}

const PROTOCOL_NAMES: Record<string, string> = { 1: 'icmp', 6: 'tcp', 17: 'udp' };

export function protocolName(protocol: string): string {
  return PROTOCOL_NAMES[protocol] ?? protocol;
}

export function covers(cidrs: string[], ip: string): boolean {
  return cidrs.some((cidr) => !cidr.includes(':') && parse(ip).match(parseCIDR(cidr)));
}

function matchesTraffic(rule: Match, { protocol, port = -1, icmpType, icmpCode = 0 }: Packet): boolean {
  if (rule.protocol === 'all') return true;
  if (protocolName(rule.protocol) !== protocol) return false;
  if (protocol === 'icmp') {
    const { icmpType: type = -1, icmpCode: code = -1 } = rule;
    return type === -1 || (type === icmpType && (code === -1 || code === icmpCode));
  }
  if (protocol !== 'tcp' && protocol !== 'udp') return true;
  return port >= (rule.startPort ?? 0) && port <= (rule.endPort ?? 65535);
}

export function orderedRules(state: CloudState, aclId: string | undefined, direction: Direction): AclRule[] {
  const rules = state.aclRules.filter((rule) => rule.aclId === aclId && rule.direction === direction);
  return rules.sort((a, b) => a.number - b.number);
}

/** The first match decides. Without one, ingress is dropped and egress passes. */
export function acl(state: CloudState, tier: Network, direction: Direction, packet: Packet): Step {
  const peer = direction === 'ingress' ? packet.from : packet.to;
  const rule = orderedRules(state, tier.aclId, direction)
    .find((each) => covers(each.cidrs, peer) && matchesTraffic(each, packet));
  const where = `${direction} ACL of ${tier.name}`;
  return rule
    ? { allowed: rule.action === 'allow', reason: `${where}: rule ${rule.number} says ${rule.action}` }
    : { allowed: direction === 'egress', reason: `${where}: no rule matches` };
}

export function ingressFirewall(state: CloudState, addressId: string, packet: Packet): Step {
  const allowed = state.firewallRules.some((rule) =>
    rule.addressId === addressId && covers(rule.cidrs, packet.from) && matchesTraffic(rule, packet));
  return { allowed, reason: `firewall of ${packet.to}: ${allowed ? 'a' : 'no'} rule matches` };
}

/** A matching rule inverts the offering's default policy. */
export function egressFirewall(state: CloudState, network: Network, packet: Packet): Step {
  const byDefault = state.networkOfferings.some((each) => each.id === network.offeringId && each.egressDefaultAllow);
  const matched = state.firewallRules.some((rule) =>
    rule.networkId === network.id && rule.direction === 'egress' && covers(rule.cidrs, packet.from)
    && (rule.destinationCidrs.length === 0 || covers(rule.destinationCidrs, packet.to))
    && matchesTraffic(rule, packet));
  const policy = `${matched ? 'a' : 'no'} rule matches, and the default is ${byDefault ? 'allow' : 'deny'}`;
  return { allowed: matched !== byDefault, reason: `egress firewall of ${network.name}: ${policy}` };
}

export function vmAt(state: CloudState, network: Network, ip: string): Vm | undefined {
  return state.vms.find((vm) => vm.networkId === network.id && vm.ip === ip);
}

/** Ingress needs a rule. Egress is open until one of the VM's groups has an egress rule. */
export function securityGroups(state: CloudState, network: Network, direction: Direction, packet: Packet): Step {
  const [self, peer] = direction === 'ingress' ? [packet.to, packet.from] : [packet.from, packet.to];
  const offering = state.networkOfferings.find(({ id }) => id === network.offeringId);
  if (!offering?.services.includes('SecurityGroup')) return { allowed: true, reason: `${network.name} has no filter` };
  const groupIds = vmAt(state, network, self)?.securityGroupIds ?? [];
  const rules = state.securityGroups
    .flatMap((group) => (groupIds.includes(group.id) ? group.rules : []))
    .filter((rule) => rule.direction === direction);
  const inGroup = (id = ''): boolean => state.vms.some((vm) => vm.ip === peer && vm.securityGroupIds.includes(id));
  const matched = rules.some((r) => (covers(r.cidrs, peer) || inGroup(r.peerGroupId)) && matchesTraffic(r, packet));
  return {
    allowed: matched || (direction === 'egress' && rules.length === 0),
    reason: `security groups of ${self}: ${matched ? 'one' : 'none'} of ${rules.length} ${direction} rules matches`,
  };
}
