import { SANDBOX_CLOUD } from '../../../sandbox/cloudstack';
import { TIER, useCloud } from './fixture';

const t = useCloud({
  ...SANDBOX_CLOUD,
  networkOfferings: [{
    name: 'Tier as on 4.18', guestType: 'Isolated', forVpc: true, conserveMode: false, egressDefaultAllow: false,
    services: ['SourceNat', 'StaticNat', 'PortForwarding', 'NetworkACL', 'Lb'],
  }],
});
let vpc: any;
let tier: any;
beforeEach(async () => {
  vpc = await t.vpc();
  tier = await t.tier(vpc);
});
const offering = (name: string) => ({ networkofferingid: t.id('networkOfferings', name) });

describe('tiers', () => {
  test.each([
    [{ gateway: '10.1.0.1' }, 'not within'],
    [{ gateway: '10.0.1.129', netmask: '255.255.255.128' }, 'crosses'],
    [{ gateway: '10.0.2.0' }, 'network or broadcast'],
    [{ netmask: '255.0.255.0' }, 'netmask'],
    [{ networkdomain: 'example.test' }, 'domain'],
  ])('refuses %j', (params, error) => expect(t.tier(vpc, 2, params)).rejects.toThrow(error));

  test('a VPC holds three', async () => {
    await t.tier(vpc, 2);
    await t.tier(vpc, 3);
    await expect(t.tier(vpc, 4)).rejects.toThrow('cannot surpass 3');
  });

  test('only one offering in a VPC may balance', async () => {
    await expect(t.tier(vpc, 2, offering('Tier as on 4.18'))).rejects.toThrow('Public LB');
    const plain = await t.tier(vpc, 2, offering(`${TIER}NoLB`));
    await expect(t.balancer(await t.address({ vpcid: vpc.id }), plain)).rejects.toThrow('not supported');
  });

  test('redundant routers take two guest addresses', async () => {
    const redundant = await t.tier(await t.vpc({ vpcofferingid: t.id('vpcOfferings', 'Redundant VPC offering') }));
    const { routerIps } = t.cloud.state.networks.at(-1)!;
    expect(new Set(routerIps).size).toBe(2);
    await expect(t.vm(redundant, { ipaddress: routerIps[0] })).rejects.toThrow('Unable to acquire');
  });

  test('what is in use cannot be deleted, and the rest goes with its parent', async () => {
    const acl = await t.acl(vpc);
    await t.call('createNetworkACL', { aclid: acl.id, protocol: 'all' });
    await t.call('replaceNetworkACLList', { aclid: acl.id, networkid: tier.id });
    await t.balancer(await t.address({ vpcid: vpc.id }), tier);
    await t.refuses('deleteNetworkACLList', { id: acl.id }, 'still associated');
    await t.refuses('deleteVPC', { id: vpc.id }, 'used by 1');
    await t.refuses('disassociateIpAddress', { id: t.cloud.state.addresses[0].id }, 'source nat');
    await t.call('deleteNetwork', { id: tier.id });
    await t.call('deleteVPC', { id: vpc.id });
    expect(t.cloud.leftovers()).toEqual([]);
  });
});

describe('ACL rules', () => {
  test('numbers are unique across directions, and default to the highest plus one', async () => {
    const rule = { aclid: (await t.acl(vpc)).id, protocol: 'tcp', startport: '22', endport: '22' };
    await t.call('createNetworkACL', { ...rule, number: '10' });
    await t.refuses('createNetworkACL', { ...rule, number: '10', traffictype: 'egress' }, 'already exists');
    const next = await t.make('createNetworkACL', rule);
    expect(next).toMatchObject({ number: 11, startport: '22', action: 'Allow', traffictype: 'Ingress' });
    await t.refuses('updateNetworkACLItem', { id: next.id, number: '10' }, 'already exists');
    expect(await t.make('updateNetworkACLItem', { id: next.id, action: 'deny' }))
      .toMatchObject({ number: 11, endport: '22' });
  });

  test.each([
    [{ protocol: 'all', startport: '1' }, 'must be null'],
    [{ protocol: 'tcp', startport: '2', endport: '1' }, 'bigger'],
    [{ protocol: 'tcp', startport: '65536' }, 'invalid value'],
    [{ protocol: 'tcp', icmptype: '0' }, 'ICMP protocol only'],
    [{ protocol: 'gre' }, 'Invalid protocol'],
    [{ protocol: 'all', cidrlist: '10.0.0.256/24' }, 'formatting'],
  ])('refuses %j', async (rule, error) =>
    t.refuses('createNetworkACL', { aclid: (await t.acl(vpc)).id, ...rule }, error));

  test('the default lists are read-only, and a list stays in its VPC', async () => {
    await t.refuses('createNetworkACL', { aclid: t.id('aclLists', 'default_deny'), protocol: 'all' }, 'Default ACL');
    const foreign = await t.acl(await t.vpc());
    await t.refuses('replaceNetworkACLList', { aclid: foreign.id, networkid: tier.id }, 'same VPC');
  });
});

describe('addresses', () => {
  test('without conserve mode one serves one purpose and one tier, until its last rule goes', async () => {
    vpc = await t.vpc();
    tier = await t.tier(vpc, 1, offering('Tier as on 4.18'));
    const [address, vm] = [await t.address({ vpcid: vpc.id }), await t.vm(tier)];
    const other = await t.tier(vpc, 2, offering('Tier as on 4.18'));
    const { id } = await t.balancer(address, tier);
    await expect(t.balancer(address, tier)).rejects.toThrow('conflicts');
    await expect(t.balancer(address, other, { publicport: '80' })).rejects.toThrow('not assigned');
    await expect(t.forward(address, vm)).rejects.toThrow('used for Lb');
    await t.refuses('enableStaticNat', { ipaddressid: address.id, virtualmachineid: vm.id }, 'used for Lb');
    await expect(t.balancer(t.cloud.state.addresses[1], tier)).rejects.toThrow('used for SourceNat');
    await t.call('deleteLoadBalancerRule', { id });
    expect(await t.balancer(address, other)).toMatchObject({ networkid: other.id });
  });

  test('in conserve mode one serves several, on different ports', async () => {
    const network = await t.isolated();
    const [address, vm] = [await t.address({ networkid: network.id }), await t.vm(network)];
    expect(address.issourcenat).toBe(true);
    await t.balancer(address, network);
    await t.forward(address, vm);
    await expect(t.forward(address, vm, { publicport: '443' })).rejects.toThrow('conflicts');
  });

  test('a VPC address has no firewall', async () =>
    t.refuses('createFirewallRule', { ipaddressid: (await t.address({ vpcid: vpc.id })).id, protocol: 'tcp' }, 'VPC'));
});

describe('balancers', () => {
  test('the CIDR list comes back with spaces', async () => {
    const rule = await t.balancer(await t.address({ vpcid: vpc.id }), tier, { cidrlist: '10.0.0.0/16,192.0.2.0/24' });
    expect(rule.cidrlist).toBe('10.0.0.0/16 192.0.2.0/24');
  });

  test('a member needs a NIC in the network, and stays until it is expunged', async () => {
    const { id } = await t.balancer(await t.address({ vpcid: vpc.id }), tier);
    const [vm, stranger] = [await t.vm(tier), await t.vm(await t.tier(vpc, 2))];
    await t.refuses('assignToLoadBalancerRule', { id, virtualmachineids: `${vm.id},${stranger.id}` }, 'same network');
    await t.refuses('assignToLoadBalancerRule', { id }, "can't be null");
    await t.call('assignToLoadBalancerRule', { id, virtualmachineids: '' });
    await t.call('assignToLoadBalancerRule', { id, virtualmachineids: vm.id });
    await t.refuses('assignToLoadBalancerRule', { id, virtualmachineids: vm.id }, 'already mapped');
    await t.call('destroyVirtualMachine', { id: vm.id });
    expect(t.cloud.state.balancers[0].memberIds).toEqual([vm.id]);
    await t.call('expungeVirtualMachine', { id: vm.id });
    expect(t.cloud.state.balancers[0].memberIds).toEqual([]);
    expect(await t.call('removeFromLoadBalancerRule', { id, virtualmachineids: vm.id })).toEqual({ success: true });
  });
});

test.each([{}, { cidrlist: '0.0.0.0/0' }])('egress from %j becomes the network\'s CIDR', async (params: any) => {
  const rule = { networkid: (await t.isolated()).id, protocol: 'ALL' };
  expect(await t.make('createEgressFirewallRule', { ...rule, ...params }))
    .toMatchObject({ cidrlist: '10.9.0.0/24', protocol: 'all' });
  await t.refuses('createEgressFirewallRule', { ...rule, cidrlist: '192.0.2.0/24' }, 'not within');
});

test('a security group answers with the new rule alone, and stays while it is in use', async () => {
  const { id } = await t.make('createSecurityGroup', { name: 'web', ...t.place() });
  const rule = { securitygroupid: id, protocol: 'tcp', cidrlist: '0.0.0.0/0' };
  await t.call('authorizeSecurityGroupIngress', { ...rule, startport: '80' });
  const { ingressrule } = await t.make('authorizeSecurityGroupIngress', { ...rule, startport: '443' });
  expect(ingressrule).toMatchObject([{ startport: 443 }]);
  await expect(t.vm(tier, { securitygroupids: id })).rejects.toThrow('does not support');
  await t.vm({ id: t.id('networks', 'shared') }, { securitygroupnames: 'web' });
  await t.refuses('deleteSecurityGroup', { id }, 'in use');
});

test('a VPN needs sound policies and distinct ranges, and holds on to its ends', async () => {
  await expect(t.customerGateway({ ikepolicy: 'aes256-sha1' })).rejects.toThrow('Diffie');
  const s2svpngatewayid = (await t.make('createVpnGateway', { vpcid: vpc.id })).id;
  const clash = await t.customerGateway({ name: 'clash', cidrlist: '10.0.5.0/24' });
  await t.refuses('createVpnConnection', { s2svpngatewayid, s2scustomergatewayid: clash.id }, 'overlap');
  await t.call('createVpnConnection', { s2svpngatewayid, s2scustomergatewayid: (await t.customerGateway()).id });
  await t.refuses('deleteVpnGateway', { id: s2svpngatewayid }, 'related VPN connections');
});

test('a customer gateway holds ten ranges, and policies of 30 characters', async () => {
  const ranges = (count: number) => Array.from({ length: count }, (_, index) => `192.168.${index}.0/24`).join();
  await expect(t.customerGateway({ cidrlist: ranges(11) })).rejects.toThrow('The limit is 10');
  await expect(t.customerGateway({ esppolicy: 'aes128-sha1,aes192-sha1,3des-md5' })).rejects.toThrow('Internal error');
  await expect(t.customerGateway({ ikepolicy: 'aes256-sha512;modp4096,aes256-sha256;modp2048' }))
    .rejects.toThrow('Internal error');
  expect(await t.customerGateway({ cidrlist: ranges(10), esppolicy: 'aes256-sha256,aes128-sha256' }))
    .toMatchObject({ cidrlist: ranges(10) });
});

test('a tag is set once, whatever the case of its resource type', async () => {
  const tag = { 'resourceids': tier.id, 'tags[0].key': 'Team', 'tags[0].value': 'a' };
  await t.call('createTags', { ...tag, resourcetype: 'network' });
  await t.refuses('createTags', { ...tag, resourcetype: 'Network' }, 'already on');
  expect(t.cloud.state.networks.at(-1)!.tags).toEqual({ Team: 'a' });
  await t.call('deleteTags', { ...tag, resourcetype: 'Network' });
  expect(t.cloud.state.networks.at(-1)!.tags).toEqual({});
});
