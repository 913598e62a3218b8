// A stack with `count` is judged as the same stack written out is, or else with a warning.
import fc from 'fast-check';
import { allow, config, deny, forward, group, id, isolated, OFFICE, tier, TOKEN, verdict, WORLD } from './configs';

/** An expression, and its value in each of two instances. */
type Varying<T> = [written: string, values: [T, T]];

const INDEXES: Varying<number>[] = [['0', [0, 0]], ['1', [1, 1]], ['count.index', [0, 1]], ['1 - count.index', [1, 0]]];
const either = (a: string, b: string): fc.Arbitrary<Varying<string>> => fc.constantFrom<Varying<string>[]>(
  [a, [a, a]], [a, [a, a]], [b, [b, b]], [`\${count.index == 0 ? "${a}" : "${b}"}`, [a, b]],
);

const resource = fc.record({
  count: fc.constantFrom(1, 2),
  list: fc.constantFrom(...INDEXES),
  number: fc.integer({ min: 1, max: 6 }),
  action: either('allow', 'deny'),
  traffic_type: either('ingress', 'egress'),
  protocol: either('tcp', 'all'),
  port: either('22', '20-25'),
  cidr: either(WORLD, OFFICE),
});
type Resource = typeof resource extends fc.Arbitrary<infer T> ? T : never;

/** Rules that differ only in their list, their place and their action, which is where order decides. */
const aboutSsh = resource.map((each): Resource => {
  const fixed = (value: string): Varying<string> => [value, [value, value]];
  return { ...each, traffic_type: fixed('ingress'), port: fixed('22'), cidr: fixed(WORLD) };
});

function ruleOf(each: Resource, index?: number): object[] {
  const [action, way, protocol, port, cidr] = [each.action, each.traffic_type, each.protocol, each.port, each.cidr]
    .map(([written, values]) => (index === undefined ? written : values[index]));
  return [allow(cidr, port, { rule_number: each.number, action, traffic_type: way, protocol })];
}

const repeated = (all: Resource[]) => config({ 'network_acl.acl': { count: 2 } }, ...all.map((each, at) => {
  const body = { count: each.count, acl_id: id(`network_acl.acl[${each.list[0]}]`), rule: ruleOf(each) };
  return { [`network_acl_rule.r${at}`]: body };
}));

const writtenOut = (all: Resource[]) => config({ 'network_acl.acl0': {}, 'network_acl.acl1': {} },
  ...all.flatMap((each, at) => [0, 1].slice(0, each.count).map((index) => {
    const body = { acl_id: id(`network_acl.acl${each.list[1][index]}`), rule: ruleOf(each, index) };
    return { [`network_acl_rule.r${at}_${index}`]: body };
  })));

test.each(['admin-port-open', 'shadowed-rule', 'egress-not-closed', 'duplicate-rule-number'])(
  '%s is never wrongly sure', (rule) => {
    fc.assert(fc.property(fc.array(fc.oneof(resource, aboutSsh), { minLength: 2, maxLength: 3 }), (all) => {
      // The server refuses a list with a number twice, so no other question about it has an answer.
      fc.pre(rule === 'duplicate-rule-number' || verdict('duplicate-rule-number', writtenOut(all)) === 'passes');
      expect([verdict(rule, writtenOut(all)), 'unknown']).toContain(verdict(rule, repeated(all)));
    }), { numRuns: 1000 });
  },
);

const first = (more: object) => ({
  'network_acl_rule.first': { acl_id: id('network_acl.acl'), rule: [deny(WORLD, '22', { rule_number: 1 })], ...more },
});
const WIDER = tier(allow(WORLD, '20-25', { rule_number: 2 }));
const onAddress = (key: string) => ({ ip_address_id: id(`ipaddress.ip[${key}]`) });
const indexed = (wall: string, route: string, counts = [2, 2]) => {
  const parts = { ...isolated([WORLD, '2222']), ...forward(2222, 22) };
  return config(parts, {
    'ipaddress.ip': { ...parts['ipaddress.ip'], count: 2 },
    'firewall.wall': { ...parts['firewall.wall'], ...onAddress(wall), count: counts[0] },
    'port_forward.forward': { ...parts['port_forward.forward'], ...onAddress(route), count: counts[1] },
  });
};

test.each<[string, string, object]>([
  ['passes', 'a deny that has instances', config(WIDER, first({ for_each: { a: 1 } }))],
  ['unknown', 'a deny that may have none', config(WIDER, first({ for_each: TOKEN }))],
  ['unknown', 'a deny that may be in this list', config(WIDER, first({ acl_id: '${lookup(var.x, "a")}' }))],
  ['fails', 'a deny in a list made elsewhere', config(WIDER, first({ acl_id: 'theirs' }))],
  ['fails', 'a firewall and a forward that count alike', indexed('count.index', 'count.index')],
  ['unknown', 'a firewall and a forward that count otherwise', indexed('count.index', 'count.index', [1, 2])],
  ['unknown', 'a firewall and a forward on two instances', indexed('0', '1')],
  ['fails', 'an open group, whichever machine is in it', config(group(WORLD, '22'), {
    'instance.vm': { security_group_ids: ['${element(var.x, 1)}'] },
  })],
])('%s: %s', (expected, _, stack) => expect(verdict('admin-port-open', stack)).toBe(expected));
