import fc from 'fast-check';
import { parse, parseCIDR } from 'ipaddr.js';
import { exposuresOf } from '../../src/analysis/reach/exposure';
import { readStack, Unknown } from '../../src/analysis/model';
import { addressesOf, publicCidrs, without } from '../../src/analysis/reach/addresses';
import { literal } from '../../src/constructs/core/literal';
import {
  allow, balancer, config, deny, forward, group, id, isolated, OFFICE, staticNat, tier, TOKEN, WORLD,
} from './configs';

function read(text: string) {
  const resource = {
    a: { it: { text }, set: { name: 'n' }, held: { name: 'n', lifecycle: { ignore_changes: ['name'] } } },
  };
  const locals = { list: ['x', { k: '${a.set.name}' }], loop: '${local.loop}' };
  return readStack({ resource, locals, variable: { x: { default: 'd' } } }).at('a.it')?.get('text');
}

test('escaped text reads back as it was', () => {
  const text = fc.string({ unit: fc.constantFrom('$', '%', '{', '}', '"', '\\', '\r', '\n', 'a') });
  fc.assert(fc.property(text, (each) => expect(read(literal(each))).toBe(each)), { numRuns: 2000 });
});

test('no text makes the reader throw', () => {
  const unit = fc.constantFrom('${', '%{', '}', '{', '"', '\\', '[', ']', '(', ')', ',', 'local.list', 'f', '1', ' ');
  fc.assert(fc.property(fc.string({ unit }), (each) => void read(each)), { numRuns: 2000 });
});

test.each([
  ['<${a.set.name}>', '<n>'],
  ['${local.list[1].k}', 'n'],
  ['${tolist(concat(["a\\"\\n"], [local.list[0]]))}', ['a"\n', 'x']],
])('%s is followed', (text, value) => expect(read(text)).toEqual(value));

test.each([
  '${a.set.id}', '${a.held.name}', '${var.x}', '${local.loop}', '${local.list[7]}', '${upper("a")}', '${1 + 2}',
  '%{ if true }a%{ endif }', '${[for each in local.list : each]}',
])('%s is unknown', (text) => expect(read(text)).toBeInstanceOf(Unknown));

test('a set of addresses is the union of its CIDRs', () => {
  expect(publicCidrs(addressesOf(['128.0.0.0/1', '0.0.0.0/1', '::/0']))).toEqual([WORLD, '::/0']);
  expect(publicCidrs(without(addressesOf([OFFICE, '10.0.0.0/8']), addressesOf(['203.0.113.64/26']))))
    .toEqual(['203.0.113.0/26', '203.0.113.128/25']);
});

test.each<[object[], string[]]>([
  [[tier(allow(WORLD, '80'))], []],
  [
    [tier(deny(WORLD, '80')), balancer(80, 8080, [OFFICE, '10.0.1.0/24'])],
    [`balancer tcp 80-80>8080 ${OFFICE} by lb`, `statistics tcp 8081-8081>8081 ${WORLD} by vpc`],
  ],
  [[isolated([OFFICE, '80']), balancer(80, 80)], [`balancer tcp 80-80>80 ${OFFICE} by lb,wall`]],
  [
    [tier(allow(WORLD, '2222'), allow(OFFICE, '22')), forward(2222, 22)],
    [`forward tcp 2222-2222>22 ${OFFICE} by forward,rules`],
  ],
  [
    [isolated([WORLD, '11-30']), forward(10, 110, { public_end_port: 20 })],
    [`forward tcp 11-20>111 ${WORLD} by forward,wall`],
  ],
  [[tier(allow(TOKEN, '1-5'), allow(TOKEN, '6-9')), staticNat], [`static-nat tcp 1-9>1 ?${WORLD} by nat,rules`]],
  [
    [group(OFFICE, '22'), { 'instance.vm': { security_group_ids: [id('security_group.group')] } }],
    [`security-group tcp 22-22>22 ${OFFICE} by vm,rules`],
  ],
])('exposure %#', (parts, expected) => {
  const found = exposuresOf(readStack(config(...parts as any[]))).map((each) => [
    each.route, each.protocol, `${each.ports.from}-${each.ports.to}>${each.targetPorts.from}`,
    [...each.sources, ...each.possibleSources.map((cidr) => `?${cidr}`)],
    'by', each.responsible.map(({ path }) => path?.slice(2)),
  ].join(' '));
  expect(found).toEqual(expected);
});

test('exposure agrees with the first matching rule, for every port and source', () => {
  const port = fc.integer({ min: 1, max: 12 });
  const rule = fc.tuple(fc.boolean(), fc.constantFrom(WORLD, OFFICE, '203.0.113.0/25', '128.0.0.0/1'), port, fc.nat(3));
  const has = (cidr: string, from: string) => parse(from).match(parseCIDR(cidr));
  fc.assert(fc.property(fc.array(rule, { maxLength: 8 }), fc.boolean(), (rules, isNat) => {
    const blocks = rules.map(([open, cidr, first, more]) => (open ? allow : deny)(cidr, `${first}-${first + more}`));
    const route = isNat ? staticNat : forward(101, 1, { public_end_port: 116 });
    const found = exposuresOf(readStack(config(tier(...blocks), route)));
    for (const from of ['44.0.0.1', '198.51.100.1', '203.0.113.1', '203.0.113.200']) {
      const all = Array.from({ length: 16 }, (_, index) => index + 1);
      const open = all.filter((at) =>
        rules.find(([, cidr, first, more]) => has(cidr, from) && first <= at && at <= first + more)?.[0]);
      const listed = found.filter(({ sources }) => sources.some((cidr) => has(cidr, from)))
        .flatMap(({ targetPorts }) => all.filter((at) => targetPorts.from <= at && at <= targetPorts.to));
      expect(listed).toEqual(open);
    }
  }), { numRuns: 300 });
});
