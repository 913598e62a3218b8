import fc from 'fast-check';
import { canReach, explain, orderingHazards, type Packet, reachableFrom } from '../../../sandbox/packets';
import { useCloud } from '../cloudstack/fixture';

const t = useCloud();
const [ADMIN, STRANGER, WEB, DB] = ['203.0.113.5', '198.51.100.7', '10.0.1.10', '10.0.2.10'];
const tcp = (from: string, to: string, port: number, rest: Partial<Packet> = {}) =>
  canReach(t.cloud.state, { from, to, protocol: 'tcp', port, ...rest });
const exposed = (from: string) =>
  reachableFrom(t.cloud.state, from).map((e) => `${e.address} ${e.protocol} ${e.fromPort}-${e.toPort}`);
const STATISTICS = '127.20.1.2 tcp 8081-8081';
const ports = (start: number, end = start) => ({ protocol: 'tcp', startport: String(start), endport: String(end) });

describe('in a VPC', () => {
  let vpc: any, web: any, db: any, vm: any, address: any;
  const rule = (tier: any, params: object) =>
    t.call('createNetworkACL', { aclid: tier.aclid, protocol: 'all', ...params });
  const staticNat = () =>
    t.call('enableStaticNat', { ipaddressid: address.id, virtualmachineid: vm.id, networkid: web.id });
  beforeEach(async () => {
    vpc = await t.vpc();
    web = await t.tier(vpc, 1, { name: 'web', aclid: (await t.acl(vpc)).id });
    db = await t.tier(vpc, 2, { name: 'db', aclid: (await t.acl(vpc)).id });
    vm = await t.vm(web, { ipaddress: WEB });
    address = await t.address({ vpcid: vpc.id });
  });

  test('ingress ends in a drop, egress does not, and a tier is not filtered inside', async () => {
    await rule(web, { traffictype: 'egress', ...ports(443) });
    expect([tcp(WEB, DB, 443), tcp(WEB, STRANGER, 25)]).toEqual([false, true]);
    await rule(web, { traffictype: 'egress', action: 'deny' });
    expect([tcp(WEB, STRANGER, 25), tcp(WEB, STRANGER, 443), tcp(WEB, '10.0.1.11', 25)]).toEqual([false, true, true]);
  });

  test('the lowest number decides, at both ends', async () => {
    await rule(db, { number: '20', cidrlist: '10.0.1.0/24', ...ports(5432) });
    await rule(db, { number: '10', cidrlist: '10.0.1.128/25', action: 'deny' });
    expect([tcp(WEB, DB, 5432), tcp(WEB, DB, 5433), tcp(WEB, DB, 5432, { protocol: 'udp' })])
      .toEqual([true, false, false]);
    expect(explain(t.cloud.state, { from: '10.0.1.200', to: DB, protocol: 'tcp', port: 5432 })).toEqual({
      allowed: false, steps: ['egress ACL of web: no rule matches', 'ingress ACL of db: rule 10 says deny'],
    });
    await rule(web, { traffictype: 'egress', action: 'deny', cidrlist: '10.0.2.0/24' });
    expect(tcp(WEB, DB, 5432)).toBe(false);
  });

  test.each([['0', false], ['8', true], ['-1', true]])('ICMP type %s admits a ping: %s', async (icmptype, allowed) => {
    await rule(db, { protocol: 'icmp', icmptype, icmpcode: '0' });
    expect(canReach(t.cloud.state, { from: WEB, to: DB, protocol: 'icmp', icmpType: 8 })).toBe(allowed);
  });

  test('a balancer obeys only its own list, and an empty list admits everybody', async () => {
    await rule(web, { action: 'deny' });
    await t.balancer(address, web);
    await t.balancer(address, web, { publicport: '6443', cidrlist: '203.0.113.0/24' });
    await t.balancer(address, web, { publicport: '53', protocol: 'udp' });
    expect(exposed(STRANGER)).toEqual([STATISTICS, '127.20.1.3 tcp 443-443']);
    expect(exposed(ADMIN)).toEqual([STATISTICS, '127.20.1.3 tcp 443-443', '127.20.1.3 tcp 6443-6443']);
  });

  test('a balancer opens the statistics of its own router, whatever its list', async () => {
    await t.vpc({ name: 'other' });
    expect(exposed(STRANGER)).toEqual([]);
    await t.balancer(address, web, { cidrlist: '203.0.113.0/24' });
    expect(exposed(STRANGER)).toEqual([STATISTICS]);
  });

  test('a hairpin keeps its private address and passes its egress ACL', async () => {
    await t.balancer(address, web, { publicport: '1', cidrlist: '127.20.1.2/32' });
    await t.balancer(address, web, { publicport: '2', cidrlist: '10.0.1.0/24' });
    expect([tcp(WEB, address.ipaddress, 1), tcp(WEB, address.ipaddress, 2)]).toEqual([false, true]);
    await rule(web, { traffictype: 'egress', action: 'deny' });
    expect(tcp(WEB, address.ipaddress, 2)).toBe(false);
  });

  test('a forward is filtered on the client and the private port', async () => {
    await t.forward(address, vm, {
      publicport: '2220', publicendport: '2229', privateport: '20', privateendport: '29',
    });
    await rule(web, ports(2222));
    await rule(web, { ...ports(22, 23), cidrlist: '203.0.113.0/24' });
    expect([exposed(STRANGER), exposed(ADMIN)]).toEqual([[], ['127.20.1.3 tcp 2222-2223']]);
  });

  test('static NAT exposes all that the ACL allows', async () => {
    await rule(web, { ...ports(22), action: 'deny' });
    await rule(web, { protocol: '47', action: 'deny' });
    await rule(web, {});
    expect(exposed(STRANGER)).toEqual([]);
    await staticNat();
    expect(exposed(STRANGER).map((line) => line.replace('127.20.1.3 ', ''))).toEqual([
      'tcp 1-21', 'tcp 23-65535', 'udp 1-65535', 'icmp 0-255', 'other 0-0',
    ]);
  });

  test('an overlapping VPC must be told apart, and is seen by its source NAT address', async () => {
    const twin = await t.vpc();
    await t.tier(twin);
    await rule(db, {});
    await t.balancer(address, web, { cidrlist: '127.20.1.4/32' });
    expect(() => tcp(WEB, DB, 1)).toThrow('give vpcId');
    const from = (vpcId: string) => [tcp(WEB, DB, 1, { vpcId }), tcp(WEB, address.ipaddress, 443, { vpcId })];
    expect([from(vpc.id), from(twin.id)]).toEqual([[true, false], [false, true]]);
  });

  test('a VPN peer reaches private addresses through the ACL', async () => {
    await rule(web, ports(22));
    const ends = {
      s2svpngatewayid: (await t.make('createVpnGateway', { vpcid: vpc.id })).id,
      s2scustomergatewayid: (await t.customerGateway()).id,
    };
    expect(exposed('192.168.0.9')).toEqual([]);
    await t.call('createVpnConnection', ends);
    expect([exposed('192.168.0.9'), exposed('192.168.1.9')]).toEqual([[`${WEB} tcp 22-22`], []]);
  });

  test('a rule with several CIDRs is a hazard once the other action follows', async () => {
    await rule(web, { cidrlist: '10.0.2.0/24,10.0.3.0/24' });
    expect(orderingHazards(t.cloud.state)).toEqual([]);
    await rule(web, { action: 'deny' });
    expect(orderingHazards(t.cloud.state)).toEqual([expect.stringContaining('rule 1 has several CIDRs')]);
  });

  test('reachableFrom agrees with trying every port', async () => {
    await t.forward(address, vm, { publicport: '15', publicendport: '35', privateport: '5', privateendport: '25' });
    const port = fc.integer({ min: 1, max: 30 });
    fc.assert(fc.property(fc.array(fc.tuple(port, port, fc.boolean()), { maxLength: 5 }), (rules) => {
      const state = {
        ...t.cloud.state,
        aclRules: rules.map(([a, b, allow], number) => ({
          id: '', name: '', aclId: web.aclid, number, direction: 'ingress' as const, protocol: 'tcp',
          action: allow ? 'allow' as const : 'deny' as const,
          cidrs: ['0.0.0.0/0'], startPort: Math.min(a, b), endPort: Math.max(a, b),
        })),
      };
      const all = Array.from({ length: 45 }, (_, index) => index + 1);
      const ranges = reachableFrom(state, STRANGER);
      expect(all.filter((p) => ranges.some(({ fromPort, toPort }) => fromPort <= p && p <= toPort))).toEqual(
        all.filter((p) => canReach(state, { from: STRANGER, to: address.ipaddress, protocol: 'tcp', port: p })),
      );
    }), { numRuns: 40, seed: 1 });
  });
});

describe('in an isolated network', () => {
  test('the firewall filters balancers and forwards on the public port', async () => {
    const network = await t.isolated();
    const address = await t.address({ networkid: network.id });
    await t.balancer(address, network);
    await t.forward(address, await t.vm(network));
    expect(exposed(ADMIN)).toEqual([]);
    await t.call('createFirewallRule', { ipaddressid: address.id, cidrlist: '203.0.113.0/24', ...ports(400, 3000) });
    expect([exposed(STRANGER), exposed(ADMIN)]).toEqual([[], ['127.20.1.2 tcp 443-443', '127.20.1.2 tcp 2222-2222']]);
    await t.call('createFirewallRule', { ipaddressid: address.id, cidrlist: '0.0.0.0/0', ...ports(8000, 9000) });
    expect(exposed(STRANGER)).toEqual([STATISTICS]);
  });

  test.each([
    [undefined, [true, false]],
    ['DefaultNetworkOfferingforKubernetesService', [false, true]],
  ])('an egress rule inverts the default of offering %s', async (offering, expected) => {
    const network = await t.isolated(offering);
    await t.vm(network, { ipaddress: '10.9.0.5' });
    await t.call('createEgressFirewallRule', { networkid: network.id, ...ports(443) });
    expect([443, 25].map((port) => tcp('10.9.0.5', STRANGER, port))).toEqual(expected);
  });
});

describe('on a shared network', () => {
  test('security groups filter neighbours too, and close egress with its first rule', async () => {
    const [a, b, c] = ['172.30.0.5', '172.30.0.6', '172.30.0.7'];
    const shared = { id: t.id('networks', 'shared') };
    const securitygroupid = (await t.make('createSecurityGroup', { name: 'web', ...t.place() })).id;
    for (const ipaddress of [a, b]) await t.vm(shared, { ipaddress, securitygroupids: securitygroupid });
    await t.vm(shared, { ipaddress: c });
    await t.call('authorizeSecurityGroupIngress', {
      securitygroupid, 'usersecuritygrouplist[0].group': 'web', ...ports(22),
    });
    await t.call('authorizeSecurityGroupIngress', { securitygroupid, cidrlist: '203.0.113.0/24', ...ports(80) });
    expect([tcp(a, b, 22), tcp(c, b, 22), tcp(a, STRANGER, 25)]).toEqual([true, false, true]);
    expect(exposed(ADMIN)).toEqual([`${a} tcp 80-80`, `${b} tcp 80-80`]);
    await t.call('authorizeSecurityGroupEgress', { securitygroupid, cidrlist: '0.0.0.0/0', ...ports(443) });
    expect([tcp(a, STRANGER, 25), tcp(a, STRANGER, 443)]).toEqual([false, true]);
  });

  test('without them a VM is wide open', async () => {
    await t.vm({ id: t.id('networks', 'shared-unfiltered') }, { ipaddress: '172.30.1.5' });
    expect(exposed(STRANGER)).toContain('172.30.1.5 tcp 1-65535');
  });
});

test.each([{ protocol: 'tcp' }, { protocol: 'icmp' }, { protocol: 'TCP', port: 1 }, { protocol: '47', to: 'db' }])(
  'the malformed question %j is an error, not a "no"',
  (packet) => expect(() => canReach(t.cloud.state, { from: WEB, to: DB, ...packet })).toThrow(/needs|Unknown|IPv4/),
);
