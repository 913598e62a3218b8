import { randomUUID } from 'node:crypto';
import { TerraformStack, TerraformVariable } from 'cdktf';
import { AclRuleSet, Port, SecureVpc, SiteToSiteVpn, VirtualMachine } from '../../../../src';
import { Scenario } from './tenant';

/** A tunnel carries only what was allowed, and is edited or removed without its sibling. */
export const vpn: Scenario = async (site) => {
  const program = (edited: boolean) => (stack: TerraformStack) => {
    const vpc = new SecureVpc(stack, 'vpc', { ...site.vpcProps, cidr: '10.0.0.0/16' });
    const acl = new AclRuleSet(stack, 'acl', { vpc, allowAllOutbound: false });
    const network = vpc.addTier('app', { cidr: '10.0.1.0/24', acl });
    new VirtualMachine(stack, 'app', { ...site.machineProps, network });
    const base = { vpc, preSharedKey: new TerraformVariable(stack, 'key', {}).stringValue };
    const office = new SiteToSiteVpn(stack, 'office', {
      ...base,
      remoteGateway: '198.51.100.2',
      remoteCidrs: ['192.168.1.0/24', '192.168.2.0/24'],
      ikePolicy: 'aes256-sha512;modp4096',
      espLifetimeSeconds: edited ? 900 : 1800,
    });
    const closed = { remoteGateway: '198.51.100.1', remoteCidrs: ['192.168.9.0/24'] };
    if (!edited) new SiteToSiteVpn(stack, 'closed', { ...base, ...closed, vpnGatewayId: office.gatewayResource?.id });
    office.allowTo(network, Port.tcp(443));
    office.allowFrom(network, Port.tcp(389));
  };

  site.workspace.env.TF_VAR_key = randomUUID();
  await site.converge(program(false));
  expect(site.state.vpnConnections).toHaveLength(2);
  expect(await site.exposedTo('192.168.2.5')).toEqual(['app tcp/443']);
  expect(await site.exposedTo('192.168.9.5')).toEqual([]);
  expect(site.openPorts('app', '192.168.1.5', [389, 443])).toEqual([389]);
  expect(site.openPorts('app', '192.168.9.5', [389, 443])).toEqual([]);

  expect(await site.converge(program(true))).toEqual([
    'delete vpn_connection.closed', 'delete vpn_customer_gateway.closed_CustomerGateway',
    'update vpn_customer_gateway.office_CustomerGateway',
  ]);
  expect(site.state.vpnConnections).toHaveLength(1);
  expect(await site.records('VpnCustomerGateways')).toMatchObject([{
    ipsecpsk: site.workspace.env.TF_VAR_key, esppolicy: 'aes256-sha256;modp3072', esplifetime: 900, dpd: true,
  }]);
};
