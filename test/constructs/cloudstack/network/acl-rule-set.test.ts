import { TerraformStack } from 'cdktf';
import { AclRuleSet, Checks, Peer, Port } from '../../../../src';
import { blockOf, jsonOf, local, only, refuses } from '../../../support/inspect';
import { newStack, newVpc, variable } from '../../../support/stacks';

const ANY = Peer.anyIpv4();
function set(add: (acl: AclRuleSet) => unknown = () => {}, props: object = {}, vpc = newVpc()): AclRuleSet {
  const acl = new AclRuleSet(TerraformStack.of(vpc), 'acl', { vpc, ...props });
  Checks.of(acl).acknowledge('admin-port-open', 'these tests are of how rules are written');
  add(acl);
  return acl;
}
const rulesOf = (acl: AclRuleSet) => blockOf(jsonOf(acl), acl.rulesResource).rule;
const nameOf = (add?: (acl: AclRuleSet) => unknown, props?: object) =>
  only(jsonOf(set(add, props)), 'cloudstack_network_acl').name;
const policy = (action: string) => ({ action, traffic_type: 'egress', protocol: 'all', cidr_list: ['0.0.0.0/0'] });

test('defaults: an explicit egress policy, hand-added rules removed, and the new list made before the old goes', () => {
  const json = jsonOf(set());
  const lifecycle = { create_before_destroy: true };
  expect(only(json, 'cloudstack_network_acl_rule'))
    .toMatchObject({ managed: true, rule: [policy('allow')], lifecycle });
  expect(only(json, 'cloudstack_network_acl')).toMatchObject({ name: expect.stringMatching(/^test-acl-/), lifecycle });
});

test('all options', () => {
  const json = jsonOf(set(undefined, { allowAllOutbound: false, removeUnmanagedRules: false, name: 'db' }));
  expect(only(json, 'cloudstack_network_acl_rule')).toMatchObject({ managed: false, rule: [policy('deny')] });
  expect(only(json, 'cloudstack_network_acl').name).toMatch(/^db-[0-9a-f]{12}$/);
});

test.each([
  [Port.tcp(22), { protocol: 'tcp', port: '22' }],
  [Port.tcpRange(80, 90), { protocol: 'tcp', port: '80-90' }],
  [Port.allTcp(), { protocol: 'tcp', port: '1-65535' }],
  [Port.udp(53), { protocol: 'udp', port: '53' }],
  [Port.allUdp(), { protocol: 'udp', port: '1-65535' }],
  [Port.icmp(0, 0), { protocol: 'icmp', icmp_type: 0, icmp_code: 0 }],
  [Port.icmp(8), { protocol: 'icmp', icmp_type: 8, icmp_code: -1 }],
  [Port.allIcmp(), { protocol: 'icmp', icmp_type: -1, icmp_code: -1 }],
  [Port.allTraffic(), { protocol: 'all' }],
])('%s is written once, however often it is asked for', (port, written) => {
  expect(rulesOf(set((acl) => ['first', 'again'].forEach((text) => acl.allowIngress(ANY, port, text))))).toEqual([
    {
      ...written, rule_number: 100, action: 'allow', traffic_type: 'ingress', cidr_list: ['0.0.0.0/0'],
      description: 'first',
    },
    expect.objectContaining({ ...policy('allow'), rule_number: 101 }),
  ]);
});

test('every change of rules makes a new list', () => {
  const names = [
    nameOf(),
    nameOf(undefined, { allowAllOutbound: false }),
    nameOf((acl) => acl.allowIngress(ANY, Port.tcp(1))),
    nameOf((acl) => acl.allowIngress(ANY, Port.tcp(1), 'described')),
    nameOf((acl) => acl.allowIngress(ANY, Port.udp(1))),
    nameOf((acl) => acl.allowIngress(Peer.ipv4('10.0.0.0/8'), Port.tcp(1))),
    nameOf((acl) => acl.denyIngress(ANY, Port.tcp(1))),
    nameOf((acl) => acl.allowEgress(ANY, Port.tcp(1))),
    nameOf((acl) => [1, 2].forEach((port) => acl.allowIngress(ANY, Port.tcp(port)))),
    nameOf((acl) => [2, 1].forEach((port) => acl.allowIngress(ANY, Port.tcp(port)))),
  ];
  expect([...new Set(names)]).toEqual(names);
});

test("tokens resolve, and their values count towards the list's name", () => {
  const stack = newStack();
  const [cidr, text, name] = ['cidr', 'text', 'name'].map((id) => variable(stack, id).stringValue);
  const acl = set((each) => each.allowIngress(Peer.ipv4(cidr), Port.tcp(22), text), { name }, newVpc({}, stack));
  expect(rulesOf(acl)[0]).toMatchObject({ cidr_list: ['${var.cidr}'], description: '${var.text}' });
  const json = jsonOf(acl);
  expect(local(json, 'acl_Unknowns')).toEqual(['${var.cidr}', '${var.text}']);
  expect(only(json, 'cloudstack_network_acl').name).toMatch(/^\$\{var\.name\}-.*sha256\(.*local\.acl_Unknowns/);
});

test("a number token in a description counts towards the list's name too", () => {
  const stack = newStack();
  const text = `ticket-${variable(stack, 'n', 'number').numberValue}`;
  const acl = set((each) => each.allowIngress(ANY, Port.tcp(22), text), {}, newVpc({}, stack));
  expect(local(jsonOf(acl), 'acl_Unknowns')).toEqual(['ticket-${tostring(var.n)}']);
});

test.each(['allowFrom', 'allowTo'])('%s writes both ends', (method) => {
  const vpc = newVpc();
  const [web, db] = ['web', 'db'].map((id, index) => vpc.addTier(id, { cidr: `10.0.${index}.0/24` }));
  if (method === 'allowFrom') db.allowFrom(web, Port.tcp(5432));
  else web.allowTo(db, Port.tcp(5432));
  expect(rulesOf(db.acl)[0]).toMatchObject({ traffic_type: 'ingress', cidr_list: [web.cidr], port: '5432' });
  expect(rulesOf(web.acl)[0]).toMatchObject({ traffic_type: 'egress', cidr_list: [db.cidr], port: '5432' });
});

const at = 'test/acl';
const open = (port: Port) => () => set((acl) => acl.allowIngress(ANY, port));
refuses([
  [at, 'port', 'tcp/0', '1 to 65535', open(Port.tcp(0))],
  [at, 'port', 'udp/65536', '1 to 65535', open(Port.udp(65536))],
  [at, 'port', 'tcp/90-80', 'use 80 to 90', open(Port.tcpRange(90, 80))],
  [at, 'port', 'icmp/256', '0 to 255', open(Port.icmp(256))],
  [at, 'port', 'icmp/3', 'give both', open(Port.icmp(-1, 3))],
  [at, 'peer', '"10.0.0.5/24"', '10.0.0.5/32', () =>
    set((acl) => acl.denyEgress(Peer.ipv4('10.0.0.5/24'), Port.tcp(1)))],
  [at, 'description', '"~"', 'leave it out', () => set((acl) => acl.allowIngress(ANY, Port.tcp(1), '~'))],
  [at, 'rule', '"deny tcp/22 from 0.0.0.0/0"', 'narrower rule before', () =>
    open(Port.allTcp())().denyIngress(ANY, Port.tcp(22))],
  [at, 'rule', 'is for test/vpc/a, but would also open test/vpc/b', 'its own AclRuleSet', () => set((acl) => {
    acl.vpc.addTier('a', { cidr: '10.0.1.0/24', acl }).allowFrom(ANY, Port.tcp(22));
    acl.vpc.addTier('b', { cidr: '10.0.2.0/24', acl });
  })],
  ['test/a/web', 'peer', '"test/b/web"', 'Peer.ipv4', () => {
    const stack = newStack();
    const [a, b] = ['a', 'b'].map((id) => newVpc({}, stack, id).addTier('web', { cidr: '10.0.1.0/24' }));
    a.allowFrom(b, Port.tcp(22));
  }],
]);
