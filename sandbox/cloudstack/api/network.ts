import { isIPv4 } from 'node:net';
import { type Cloud, sameOwner } from '../cloud';
import { type Commands, job, link, listing, ownedView, sync, type View } from '../command';
import { ApiError, check } from '../errors';
import { bounds, netmaskOf, overlap, subnetOf, toIp, toNumber, within } from '../ip';
import { checkQuotas } from '../quotas';
import type { Request } from '../request';
import type { Network, NetworkOffering, Vpc } from '../state';
import { clearAddress } from './address';
import { checkGuestCidr, networkDomain } from './vpc';

function view(cloud: Cloud, network: Network): View {
  const offering = cloud.offeringOf(network);
  return {
    ...ownedView(cloud, network),
    ...link('zone', cloud.get('zones', network.zoneId)),
    ...link('networkoffering', offering),
    ...link('acl', cloud.find('aclLists', network.aclId)),
    displaytext: network.displayText,
    cidr: network.cidr,
    gateway: network.gateway,
    netmask: netmaskOf(network.cidr),
    networkdomain: network.networkDomain,
    vpcid: network.vpcId,
    type: offering.guestType,
    traffictype: 'Guest',
    state: 'Implemented',
  };
}

/** Picks a guest address for `holder`, or checks the one that was asked for. */
export function guestIp(cloud: Cloud, network: Network, holder: string, wanted?: string): string {
  const [first, last] = bounds(network.cidr);
  const vms = cloud.state.vms.filter((vm) => vm.networkId === network.id);
  const taken = new Set([network.gateway, ...network.routerIps, ...vms.map((vm) => vm.ip)]);
  if (wanted) {
    const usable = isIPv4(wanted) && toNumber(wanted) > first && toNumber(wanted) < last && !taken.has(wanted);
    check(usable, `Unable to acquire Guest IP address ${wanted} for network ${network.name}`, 533);
    return wanted;
  }
  const size = last - first - 1;
  const start = cloud.scatter(`${network.cidr} ${holder}`);
  for (let step = 0; step < size; step++) {
    const ip = toIp(first + 1 + ((start + step) % size));
    if (!taken.has(ip)) return ip;
  }
  throw new ApiError(`Unable to acquire Guest IP address for network ${network.name}`, 533);
}

function checkOffering(r: Request, network: Network, offering: NetworkOffering): void {
  check(offering.guestType === 'Isolated', 'The stand-in creates no shared networks: use a seeded one');
  check(offering.forVpc || !network.vpcId, "Network offering can't be used for VPC networks");
  check(!offering.forVpc || network.vpcId, 'Network offering can be used for VPC networks only');
  const rival = network.vpcId && offering.services.includes('Lb') && r.state.networks.some((other) =>
    other.vpcId === network.vpcId && other.id !== network.id && other.offeringId !== offering.id
    && r.cloud.offeringOf(other).services.includes('Lb'));
  check(!rival, 'Public LB service is already supported by another network offering in the VPC');
}

function checkTier(r: Request, tier: Network, vpc: Vpc): void {
  const siblings = r.state.networks.filter((other) => other.vpcId === vpc.id);
  const maxTiers = r.cloud.settings['vpc.max.networks'];
  check(sameOwner(tier, vpc), `Vpc ${vpc.name} and the new network have different owners`, 531);
  check(tier.zoneId === vpc.zoneId, "New network doesn't belong to vpc zone");
  check(siblings.length < maxTiers, `Number of networks per VPC cannot surpass ${maxTiers}; see vpc.max.networks`, 530);
  check(within(tier.cidr, vpc.cidr), `Network cidr ${tier.cidr} is not within vpc ${vpc.name} cidr`);
  const clash = siblings.find((other) => overlap(other.cidr, tier.cidr));
  check(!clash, `Network cidr ${tier.cidr} crosses other network cidr ${clash?.cidr} belonging to the same vpc`);
  check(tier.networkDomain === vpc.networkDomain, 'Network domain of the new network should match that of the vpc');
}

function aclFor(r: Request, network: Network): string {
  const acl = r.ref('aclLists', 'aclid');
  check(network.vpcId, 'Network is not part of a VPC');
  check(!acl.vpcId || acl.vpcId === network.vpcId, `ACL: ${acl.name} and the network do not belong to the same VPC`);
  return acl.id;
}

export function removeNetwork(cloud: Cloud, network: Network): void {
  for (const address of cloud.state.addresses.filter((each) => each.networkId === network.id)) {
    clearAddress(cloud, address);
    if (!address.vpcId) cloud.remove('addresses', address);
  }
  cloud.remove('firewallRules', (rule) => rule.networkId === network.id);
  cloud.remove('networks', network);
}

export const networkCommands: Commands = {
  listNetworks: listing({
    table: 'networks',
    key: 'network',
    view,
    filters: ['zoneid', 'vpcid', 'type'],
    visible: (r, network) => network.seed === true || r.inScope(network),
  }),

  createNetwork: sync((r) => {
    const vpc = r.optionalRef('vpcs', 'vpcid');
    const offering = r.ref('networkOfferings', 'networkofferingid');
    const addressed = vpc || r.has('gateway') || r.has('netmask');
    const gateway = addressed ? r.text('gateway') : '10.1.1.1';
    const cidr = subnetOf(gateway, addressed ? r.text('netmask') : '255.255.255.0');
    check(cidr, 'Invalid gateway or netmask');
    check(!bounds(cidr).includes(toNumber(gateway)), 'The gateway cannot be the network or broadcast address');
    const widest = r.cloud.settings['network.guest.cidr.limit'];
    check(r.caller.admin || Number(cidr.split('/')[1]) >= widest, `Cidr size can't be less than ${widest}`);
    checkGuestCidr(r.cloud, cidr, 'Virtual Guest');
    check(!r.has('vlan'), "Can't specify vlan because network offering doesn't support it");
    const network: Network = {
      ...r.stamp(r.text('name')),
      displayText: r.optional('displaytext') || r.text('name'),
      cidr,
      gateway,
      zoneId: r.ref('zones', 'zoneid').id,
      offeringId: offering.id,
      networkDomain: vpc && !r.params.networkdomain ? vpc.networkDomain : networkDomain(r, r.owner()),
      vpcId: vpc?.id,
      routerIps: [],
    };
    checkOffering(r, network, offering);
    checkQuotas(r.cloud, network, { network: 1 });
    if (vpc) checkTier(r, network, vpc);
    if (vpc && r.params.aclid) network.aclId = aclFor(r, network);
    if (vpc && r.cloud.get('vpcOfferings', vpc.offeringId).redundant) {
      for (const router of ['primary', 'backup']) network.routerIps.push(guestIp(r.cloud, network, router));
    }
    return { network: view(r.cloud, r.cloud.add('networks', network)) };
  }),

  updateNetwork: job((r) => {
    const network = r.own('networks');
    const offering = r.optionalRef('networkOfferings', 'networkofferingid') ?? r.cloud.offeringOf(network);
    if (offering.id !== network.offeringId) {
      checkOffering(r, network, offering);
      const balanced = r.state.balancers.some((rule) => rule.networkId === network.id);
      check(!balanced || offering.services.includes('Lb'), "The new offering doesn't support the Lb service in use");
    }
    const domain = r.params.networkdomain ? networkDomain(r, network) : network.networkDomain;
    check(!network.vpcId || domain === network.networkDomain, 'Network domain of a tier should match that of the vpc');
    Object.assign(network, {
      name: r.optional('name') ?? network.name,
      displayText: r.optional('displaytext') ?? network.displayText,
      offeringId: offering.id,
      networkDomain: domain,
    });
    return { network: view(r.cloud, network) };
  }),

  replaceNetworkACLList: job((r) => {
    const network = r.own('networks', 'networkid');
    network.aclId = aclFor(r, network);
  }),

  deleteNetwork: job((r) => {
    const network = r.own('networks');
    // A machine holds its network until it is expunged, and the server does not say which.
    check(!r.state.vms.some((vm) => vm.networkId === network.id), 'Failed to delete network', 530);
    removeNetwork(r.cloud, network);
  }),
};
