import type { Cloud, Owner } from '../cloud';
import { type Commands, createJob, job, link, listing, ownedView, type View } from '../command';
import { check } from '../errors';
import { isIpv4Cidr, within } from '../ip';
import { checkQuotas } from '../quotas';
import type { Request } from '../request';
import type { Vpc } from '../state';
import { allocateAddress } from './address';

const GUEST_RANGES = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '100.64.0.0/10'];

export function checkGuestCidr(cloud: Cloud, cidr: string, kind = 'Guest'): void {
  check(isIpv4Cidr(cidr), `Invalid CIDR specified ${cidr}`);
  const allowed = cloud.settings['allow.non.rfc1918.compliant.ips']
    || GUEST_RANGES.some((range) => within(cidr, range));
  check(allowed, `${kind} Cidr ${cidr} is not RFC 1918 or 6598 compliant`);
}

/** By default all the networks of one owner share a domain, and so a space of host names. */
export function networkDomain(r: Request, owner: Owner): string {
  const domain = r.optional('networkdomain') || `cs${owner.projectId?.slice(0, 4) ?? owner.account}cloud.internal`;
  const valid = domain.length <= 190 && domain.split('.').every((label) => /^(?!-)[a-z\d-]{1,63}(?<!-)$/i.test(label));
  check(valid, `Invalid network domain ${domain}`);
  return domain;
}

function view(cloud: Cloud, vpc: Vpc): View {
  return {
    ...ownedView(cloud, vpc),
    ...link('zone', cloud.get('zones', vpc.zoneId)),
    ...link('vpcoffering', cloud.get('vpcOfferings', vpc.offeringId)),
    displaytext: vpc.displayText,
    cidr: vpc.cidr,
    networkdomain: vpc.networkDomain,
    redundantvpcrouter: cloud.get('vpcOfferings', vpc.offeringId).redundant,
    state: 'Enabled',
  };
}

export const vpcCommands: Commands = {
  listVPCs: listing({ table: 'vpcs', key: 'vpc', view, filters: ['zoneid', 'cidr'] }),

  createVPC: createJob((r) => {
    const vpc: Vpc = {
      ...r.stamp(r.text('name')),
      displayText: r.optional('displaytext') || r.text('name'),
      cidr: r.text('cidr'),
      zoneId: r.ref('zones', 'zoneid').id,
      offeringId: r.ref('vpcOfferings', 'vpcofferingid').id,
      networkDomain: networkDomain(r, r.owner()),
    };
    checkGuestCidr(r.cloud, vpc.cidr);
    checkQuotas(r.cloud, vpc, { vpc: 1 });
    allocateAddress(r, vpc, { vpcId: vpc.id, sourceNat: true });
    return { vpc: view(r.cloud, r.cloud.add('vpcs', vpc)) };
  }),

  updateVPC: job((r) => {
    const vpc = r.own('vpcs');
    Object.assign(vpc, {
      name: r.optional('name') ?? vpc.name,
      displayText: r.optional('displaytext') ?? vpc.displayText,
    });
    return { vpc: view(r.cloud, vpc) };
  }),

  deleteVPC: job((r) => {
    const { cloud, state } = r;
    const vpc = r.own('vpcs');
    const inVpc = (row: { vpcId?: string }): boolean => row.vpcId === vpc.id;
    const tiers = state.networks.filter(inVpc).length;
    check(tiers === 0, `Can't delete VPC ${vpc.name} as its used by ${tiers} networks`);
    cloud.remove('vpnConnections', (connection) => inVpc(cloud.get('vpnGateways', connection.gatewayId)));
    cloud.remove('vpnGateways', inVpc);
    cloud.remove('aclRules', (rule) => inVpc(cloud.get('aclLists', rule.aclId)));
    cloud.remove('aclLists', inVpc);
    cloud.remove('addresses', inVpc);
    cloud.remove('vpcs', vpc);
  }),
};
