import type { CloudState } from '../../../../sandbox/cloudstack';
import { Client } from '../../../cloud/client';
import { listNamed, Scope } from '../../../cloud/sweep';

const figure = (value: unknown) => (value === undefined ? undefined : Number(value));
const ranges = (cidrlist = '') => cidrlist.split(/[ ,]+/).filter(Boolean);

const match = (row: any) => ({
  id: row.id,
  protocol: row.protocol,
  cidrs: ranges(row.cidrlist),
  startPort: figure(row.startport),
  endPort: figure(row.endport),
  icmpType: figure(row.icmptype),
  icmpCode: figure(row.icmpcode),
});

/**
 * Reads one stack's resources through the API, into the records from which the packet model decides. Names lose the
 * stack's id, and fields that the model does not read are left out.
 */
export async function observe(client: Client, scope: Scope, stackId: string): Promise<CloudState> {
  const named = (plural: string) => listNamed(client, plural, scope, stackId);
  const entity = ({ id, name }: any) => ({ id, name: name.slice(stackId.length + 1) });
  const under = async (parents: any[], plural: string, param: string, field = 'id') => {
    const rows = [];
    for (const parent of parents) {
      rows.push(...await client.list(plural, { ...scope, [param]: parent[field] }));
    }
    return rows;
  };

  const [vpcs, networks, vms, customerGateways] = await Promise.all(
    ['VPCs', 'Networks', 'VirtualMachines', 'VpnCustomerGateways'].map(named));
  const isolated = networks.filter(({ vpcid }) => !vpcid);
  const parents = [...vpcs, ...isolated].map(({ id }) => id);
  const addresses = (await client.list('PublicIpAddresses', scope))
    .filter(({ vpcid, associatednetworkid }) => parents.includes(vpcid ?? associatednetworkid));
  const [aclLists, aclRules, balancers, forwards, ingress, egress, vpnGateways] = await Promise.all([
    under(vpcs, 'NetworkACLLists', 'vpcid'),
    under(networks.filter(({ aclid }) => aclid), 'NetworkACLs', 'aclid', 'aclid'),
    under(addresses, 'LoadBalancerRules', 'publicipid'),
    under(addresses, 'PortForwardingRules', 'ipaddressid'),
    under(addresses.filter(({ vpcid }) => !vpcid), 'FirewallRules', 'ipaddressid'),
    under(isolated, 'EgressFirewallRules', 'networkid'),
    under(customerGateways.length > 0 ? vpcs : [], 'VpnGateways', 'vpcid'),
  ]);
  const members = await Promise.all(balancers.map(({ id }) => client.list('LoadBalancerRuleInstances', { id })));
  const connections = vpnGateways.length > 0 ? await client.list('VpnConnections', scope) : [];
  const offerings = isolated.length > 0 ? await client.list('NetworkOfferings') : [];

  return {
    securityGroups: [],
    networkOfferings: offerings.map((row) => ({
      id: row.id, guestType: row.guestiptype, egressDefaultAllow: row.egressdefaultpolicy, services: [],
    })),
    vpcs: vpcs.map((row) => ({ ...entity(row), cidr: row.cidr })),
    networks: networks.map((row) => ({
      ...entity(row), cidr: row.cidr, offeringId: row.networkofferingid, vpcId: row.vpcid, aclId: row.aclid,
    })),
    aclLists: aclLists.filter(({ vpcid }) => vpcid).map((row) => ({ ...entity(row), vpcId: row.vpcid })),
    aclRules: aclRules.map((row) => ({
      ...match(row),
      aclId: row.aclid, number: row.number, reason: row.reason,
      action: row.action.toLowerCase(), direction: row.traffictype.toLowerCase(),
    })),
    addresses: addresses.map((row) => ({
      id: row.id, name: row.ipaddress, ip: row.ipaddress, vpcId: row.vpcid, networkId: row.associatednetworkid,
      sourceNat: row.issourcenat, staticNatVmId: row.isstaticnat ? row.virtualmachineid : undefined,
    })),
    balancers: balancers.map((row, index) => ({
      ...entity(row),
      addressId: row.publicipid, networkId: row.networkid, algorithm: row.algorithm, protocol: row.protocol,
      publicPort: Number(row.publicport), privatePort: Number(row.privateport),
      cidrs: ranges(row.cidrlist), memberIds: members[index].map(({ id }) => id),
    })),
    forwards: forwards.map((row) => ({
      id: row.id, addressId: row.ipaddressid, networkId: row.networkid, vmId: row.virtualmachineid,
      protocol: row.protocol, publicPort: Number(row.publicport), publicEndPort: Number(row.publicendport),
      privatePort: Number(row.privateport), privateEndPort: Number(row.privateendport),
    })),
    firewallRules: [...ingress, ...egress].map((row) => ({
      ...match(row),
      direction: row.ipaddressid ? 'ingress' : 'egress', networkId: row.networkid, addressId: row.ipaddressid,
      destinationCidrs: ranges(row.destcidrlist),
    })),
    vms: vms.map((row) => ({
      ...entity(row), state: row.state, networkId: row.nic[0].networkid, ip: row.nic[0].ipaddress, securityGroupIds: [],
    })),
    vpnGateways: vpnGateways.map((row) => ({ id: row.id, vpcId: row.vpcid })),
    customerGateways: customerGateways.map((row) => ({ ...entity(row), cidrs: ranges(row.cidrlist) })),
    vpnConnections: connections
      .map((row) => ({ id: row.id, gatewayId: row.s2svpngatewayid, customerGatewayId: row.s2scustomergatewayid }))
      .filter(({ gatewayId }) => vpnGateways.some(({ id }) => id === gatewayId)),
  } as unknown as CloudState;
}
