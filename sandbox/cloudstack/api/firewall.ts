import type { Cloud } from '../cloud';
import { type Command, type Commands, createJob, job, listing, type View } from '../command';
import { check, JobError } from '../errors';
import { isIpv4Cidr, within } from '../ip';
import type { Request } from '../request';
import type { Address, Direction, FirewallRule, Match, Network } from '../state';
import { cidrList, readMatch } from './match';

function view(cloud: Cloud, rule: FirewallRule): View {
  return {
    id: rule.id,
    networkid: rule.networkId,
    ipaddressid: rule.addressId,
    ipaddress: cloud.find('addresses', rule.addressId)?.ip,
    protocol: rule.protocol,
    cidrlist: rule.cidrs.join(','),
    destcidrlist: rule.destinationCidrs.join(',') || undefined,
    startport: rule.startPort,
    endport: rule.endPort,
    icmptype: rule.icmpType,
    icmpcode: rule.icmpCode,
    state: 'Active',
    tags: [],
  };
}

function conflict(a: FirewallRule, b: FirewallRule): boolean {
  return a.networkId === b.networkId && a.addressId === b.addressId && a.protocol === b.protocol
    && a.cidrs.some((cidr) => b.cidrs.includes(cidr)) && a.destinationCidrs.join() === b.destinationCidrs.join()
    && a.icmpType === b.icmpType && a.icmpCode === b.icmpCode
    && (a.startPort ?? 0) <= (b.endPort ?? 65535) && (b.startPort ?? 0) <= (a.endPort ?? 65535);
}

function add(r: Request, network: Network, match: Match, address?: Address): View {
  check(r.cloud.offeringOf(network).services.includes('Firewall'), `${network.name} has no Firewall service`);
  const direction = address ? 'ingress' : 'egress';
  const name = `${(address ?? network).name} ${direction} ${match.protocol}/${match.startPort ?? 'any'}`;
  const rule: FirewallRule = {
    ...r.stamp(name, network),
    ...match,
    direction,
    networkId: network.id,
    addressId: address?.id,
    destinationCidrs: address ? [] : cidrList(r, 'destcidrlist'),
  };
  const rival = r.state.firewallRules.find((other) => conflict(rule, other));
  check(!rival, `The new rule conflicts with existing rule ${rival?.name}`, 537);
  if (network.routerStarting) throw new JobError('Failed to create firewall rule', 530);
  return { firewallrule: view(r.cloud, r.cloud.add('firewallRules', rule)) };
}

function list(direction: Direction): Command {
  return listing({
    table: 'firewallRules',
    key: 'firewallrule',
    view,
    filters: ['ipaddressid', 'networkid'],
    visible: (r, rule) => rule.direction === direction && r.inScope(rule),
  });
}

const remove = job((r) => r.cloud.remove('firewallRules', r.own('firewallRules')));

export const firewallCommands: Commands = {
  listFirewallRules: list('ingress'),
  listEgressFirewallRules: list('egress'),
  deleteFirewallRule: remove,
  deleteEgressFirewallRule: remove,

  createFirewallRule: createJob((r) => {
    const address = r.own('addresses', 'ipaddressid');
    check(!address.vpcId, `Unable to create firewall rule for ${address.ip}: it belongs to a VPC`);
    return add(r, r.cloud.get('networks', address.networkId), readMatch(r, /^(tcp|udp|icmp)$/), address);
  }),

  createEgressFirewallRule: createJob((r) => {
    const network = r.own('networks', 'networkid');
    const match = readMatch(r, /^(tcp|udp|icmp|all)$/);
    match.cidrs = match.cidrs.map((cidr) => (cidr === '0.0.0.0/0' ? network.cidr : cidr));
    for (const cidr of match.cidrs) {
      check(isIpv4Cidr(cidr) && within(cidr, network.cidr), `${cidr} is not within the guest cidr ${network.cidr}`);
    }
    return add(r, network, match);
  }),
};
