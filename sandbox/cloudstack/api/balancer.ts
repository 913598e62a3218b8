import type { Cloud } from '../cloud';
import { type Commands, createJob, job, listing, ownedView, page, sync, type View } from '../command';
import { ApiError, check } from '../errors';
import type { Request } from '../request';
import type { Balancer } from '../state';
import { checkPortsFree, checkTarget, networkForRule, unbindIdle } from './address';
import { vmView } from './instance';
import { checkPort, cidrList } from './match';

function view(cloud: Cloud, rule: Balancer): View {
  const address = cloud.get('addresses', rule.addressId);
  return {
    ...ownedView(cloud, rule),
    description: rule.description,
    algorithm: rule.algorithm,
    protocol: rule.protocol,
    publicipid: address.id,
    publicip: address.ip,
    zoneid: address.zoneId,
    networkid: rule.networkId,
    publicport: String(rule.publicPort),
    privateport: String(rule.privatePort),
    cidrlist: rule.cidrs.join(' ') || undefined,
    state: rule.memberIds.length > 0 ? 'Active' : 'Add',
  };
}

function algorithm(name: string): string {
  check(['roundrobin', 'leastconn', 'source'].includes(name.toLowerCase()), `Invalid algorithm: ${name}`);
  return name;
}

/** An empty list is accepted and changes nothing; only an absent one is refused. */
function memberIds(r: Request): string[] {
  check(r.has('virtualmachineids'), "Both instanceids and vmidipmap  can't be null");
  return [...new Set(r.list('virtualmachineids'))];
}

/** The server would open the firewall unless told not to. Failing is safer than silently leaving it shut. */
export function checkFirewallLeftAlone(r: Request, inVpc: boolean): void {
  const refusal = inVpc ? "Can't open the firewall of a VPC's address" : 'The stand-in needs openfirewall=false';
  check(!r.flag('openfirewall', !inVpc), refusal);
}

export const balancerCommands: Commands = {
  listLoadBalancerRules: listing({
    table: 'balancers', key: 'loadbalancerrule', view, filters: ['publicipid', 'networkid', 'zoneid'],
  }),

  listLoadBalancerRuleInstances: sync((r) => {
    const members = r.own('balancers').memberIds.map((id) => r.cloud.get('vms', id));
    const live = members.filter((vm) => vm.state === 'Running' || vm.state === 'Stopped');
    return page(r, 'loadbalancerruleinstance', live.map((vm) => vmView(r.cloud, vm)));
  }),

  // The stand-in has no autoscaling, but the provider asks on every read of a rule.
  listAutoScaleVmGroups: sync((r) => page(r, 'autoscalevmgroup', [])),

  createLoadBalancerRule: createJob((r) => {
    const address = r.own('addresses', 'publicipid');
    const rule: Balancer = {
      ...r.stamp(r.text('name'), address),
      description: r.optional('description') ?? '',
      algorithm: algorithm(r.text('algorithm')),
      protocol: r.optional('protocol')?.toLowerCase() ?? 'tcp',
      addressId: address.id,
      networkId: networkForRule(r, address, 'Lb').id,
      publicPort: checkPort(r.int('publicport')),
      privatePort: checkPort(r.int('privateport')),
      cidrs: cidrList(r),
      memberIds: [],
    };
    check(['tcp', 'udp', 'tcp-proxy', 'http', 'ssl'].includes(rule.protocol), `Invalid protocol ${rule.protocol}`);
    check(rule.publicPort !== 53 || !address.sourceNat, 'Cannot balance port 53 on a source NAT address');
    if (rule.publicPort === r.cloud.settings['network.loadbalancer.haproxy.stats.port']) {
      throw new ApiError('LB service provider cannot support this rule', 431, 9999);
    }
    checkFirewallLeftAlone(r, address.vpcId !== undefined);
    checkPortsFree(r.cloud, address, rule.protocol, rule.publicPort, rule.publicPort);
    address.networkId = rule.networkId;
    return { loadbalancer: view(r.cloud, r.cloud.add('balancers', rule)) };
  }),

  updateLoadBalancerRule: job((r) => {
    const rule = r.own('balancers');
    Object.assign(rule, {
      name: r.optional('name') ?? rule.name,
      description: r.optional('description') ?? rule.description,
      algorithm: algorithm(r.optional('algorithm') ?? rule.algorithm),
    });
    return { loadbalancer: view(r.cloud, rule) };
  }),

  assignToLoadBalancerRule: job((r) => {
    const rule = r.own('balancers');
    const vms = memberIds(r).map((id) => r.ref('vms', 'virtualmachineids', id));
    for (const vm of vms) {
      checkTarget(r, vm, r.cloud.get('networks', rule.networkId));
      check(!rule.memberIds.includes(vm.id), `VM ${vm.name} with ${vm.ip} is already mapped to load balancer.`);
    }
    rule.memberIds.push(...vms.map((vm) => vm.id));
  }),

  // Removing a VM that is no member, or one that has been expunged, succeeds.
  removeFromLoadBalancerRule: job((r) => {
    const rule = r.own('balancers');
    const ids = memberIds(r);
    ids.forEach((id) => r.resolve('vms', 'virtualmachineids', id));
    rule.memberIds = rule.memberIds.filter((id) => !ids.includes(id));
  }),

  // No certificate can be uploaded to the stand-in, so these two have only their refusals.
  assignCertToLoadBalancer: job((r) => {
    r.own('balancers', 'lbruleid');
    throw new ApiError(`Invalid certificate id: ${r.text('certid')}`);
  }),

  removeCertFromLoadBalancer: job((r) => {
    throw new ApiError(`No certificate is bound to lb with id: ${r.own('balancers', 'lbruleid').id}`);
  }),

  deleteLoadBalancerRule: job((r) => {
    r.cloud.remove('balancers', r.own('balancers'));
    unbindIdle(r.cloud);
  }),
};
