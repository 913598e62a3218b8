import { TerraformStack, Testing } from 'cdktf';
import fc from 'fast-check';
import * as ipaddr from 'ipaddr.js';
import { AclRuleSet, Checks, Peer, Port } from '../../../../src';
import { blockOf } from '../../../support/inspect';
import { newStack, newVpc } from '../../../support/stacks';

/** For ICMP, `port` is the type. */
interface Packet { protocol: string; port: number; code: number }

const inside = (address: string, cidr: string) => ipaddr.IPv4.parse(address).match(ipaddr.IPv4.parseCIDR(cidr));
const newInMemoryVpc = () => newVpc({}, newStack(Testing.app({ outdir: '.' })));
const render = (stack: TerraformStack) => {
  Checks.of(stack).acknowledge('admin-port-open', 'the rules are random');
  stack.runAllValidations();
  return stack.toTerraform();
};

/** What a router does with the emitted blocks. It has no implicit egress drop. */
function passes(blocks: any[], direction: string, address: string, { protocol, port, code }: Packet): boolean {
  const first = [...blocks].sort((a, b) => a.rule_number - b.rule_number).find((rule) => {
    if (rule.traffic_type !== direction || !rule.cidr_list.some((cidr: string) => inside(address, cidr))) return false;
    if (rule.protocol !== protocol) return rule.protocol === 'all';
    if (protocol === 'icmp') return [-1, port].includes(rule.icmp_type) && [-1, code].includes(rule.icmp_code);
    const [from, to = from] = rule.port.split('-').map(Number);
    return from <= port && port <= to;
  });
  return first ? first.action === 'allow' : direction === 'egress';
}

// A small world, with a sample from every region that the rules below can tell apart.
const CIDRS = ['0.0.0.0/0', '10.0.0.0/30', '10.0.0.0/31', '10.0.0.2/31', '10.0.0.2/32', '10.0.0.3/32'];
const ADDRESSES = ['9.9.9.9', '10.0.0.0', '10.0.0.2', '10.0.0.3'];
const PACKETS: Packet[] = [
  ...['tcp', 'udp'].flatMap((protocol) => [1, 2, 3, 4, 65535].map((port) => ({ protocol, port, code: 0 }))),
  ...[0, 1, 255].flatMap((port) => [0, 1, 255].map((code) => ({ protocol: 'icmp', port, code }))),
  { protocol: 'gre', port: 0, code: 0 },
];
const RANGES = [[1, 1], [2, 2], [1, 2], [2, 3], [3, 65535], [1, 65535]];
const PORTS: [Port, (packet: Packet) => boolean][] = [
  [Port.allTraffic(), () => true],
  [Port.allIcmp(), (p) => p.protocol === 'icmp'],
  ...[[0], [1], [0, 0], [0, 255], [1, 0]].map(([type, code]): any =>
    [Port.icmp(type, code), (p: Packet) => p.protocol === 'icmp' && p.port === type && (code ?? p.code) === p.code]),
  ...(['tcp', 'udp'] as const).flatMap((protocol) => RANGES.map(([from, to]): any =>
    [Port[`${protocol}Range`](from, to), (p: Packet) => p.protocol === protocol && from <= p.port && p.port <= to])),
];

const call = fc.record({
  method: fc.constantFrom('allowIngress', 'denyIngress', 'allowEgress', 'denyEgress'),
  cidr: fc.constantFrom(...CIDRS),
  port: fc.nat(PORTS.length - 1),
}).map((each) => ({ ...each, allow: each.method.startsWith('allow'), way: each.method.slice(-6) }));
type Call = typeof call extends fc.Arbitrary<infer T> ? T : never;

const WORLD = ['ingress', 'egress'].flatMap((direction) =>
  ADDRESSES.flatMap((address) => PACKETS.map((packet) => ({ direction, address, packet }))));
const covers = ({ method, cidr, port }: Call, { direction, address, packet }: typeof WORLD[number]) =>
  method.toLowerCase().endsWith(direction) && PORTS[port][1](packet) && inside(address, cidr);

test('the blocks decide every packet as the calls said, and exactly the unreachable calls are refused', () => {
  let refused = 0;
  fc.assert(fc.property(fc.array(call, { maxLength: 30, size: 'max' }), fc.boolean(), (calls, allowAllOutbound) => {
    const vpc = newInMemoryVpc();
    const acl = new AclRuleSet(TerraformStack.of(vpc), 'acl', { vpc, allowAllOutbound });
    const accepted: Call[] = [];
    const verdict = (point: typeof WORLD[number]) => accepted.find((earlier) => covers(earlier, point))?.allow;
    for (const next of calls) {
      const add = () => acl[next.method](Peer.ipv4(next.cidr), PORTS[next.port][0]);
      const before = WORLD.filter((point) => covers(next, point)).map(verdict);
      const repeats = accepted.some((earlier) => JSON.stringify(earlier) === JSON.stringify(next));
      const twin = accepted.some((earlier) =>
        earlier.way === next.way && earlier.cidr === next.cidr && earlier.port === next.port);
      if (!repeats && !before.includes(undefined) && before.includes(!next.allow)) {
        expect(add).toThrow('can never match');
        refused += twin ? 0 : 1;
      } else {
        add();
        accepted.push(next);
      }
    }
    const blocks = blockOf(render(TerraformStack.of(vpc)), acl.rulesResource).rule;
    expect(new Set(blocks.map((block: any) => block.rule_number)).size).toBe(blocks.length);
    expect(WORLD.filter((point) => passes(blocks, point.direction, point.address, point.packet)
      !== (verdict(point) ?? (point.direction === 'egress' && allowAllOutbound)))).toEqual([]);
  }), { numRuns: 150 });
  expect(refused).toBeGreaterThan(20);
});

test('rules that only together hide a later one are found', () => {
  const { acl } = newInMemoryVpc().addTier('a', { cidr: '10.0.0.0/24' });
  acl.denyIngress(Peer.ipv4('0.0.0.0/1'), Port.tcpRange(1, 2));
  acl.denyIngress(Peer.ipv4('128.0.0.0/1'), Port.tcp(1));
  acl.allowIngress(Peer.ipv4('128.0.0.0/1'), Port.tcp(2));
  expect(() => acl.allowIngress(Peer.anyIpv4(), Port.tcpRange(1, 2))).toThrow('"deny tcp/1-2 from 0.0.0.0/1"');
});

test('with shared sets, synth either fails or opens just what allowFrom and allowTo named', () => {
  const OUTSIDE = 4;
  const outcomes = { refused: 0, shared: 0 };
  const link = fc.record({ from: fc.nat(OUTSIDE), to: fc.nat(OUTSIDE), port: fc.constantFrom(1, 2), by: fc.boolean() })
    .filter(({ from, to }) => from !== to);
  const four = <T>(item: fc.Arbitrary<T>) => fc.array(item, { minLength: 4, maxLength: 4 });
  fc.assert(fc.property(four(fc.nat(3)), four(fc.boolean()), fc.array(link, { maxLength: 3 }), (uses, open, links) => {
    const vpc = newInMemoryVpc();
    const stack = TerraformStack.of(vpc);
    const sets = open.map((allowAllOutbound, index) => new AclRuleSet(stack, `acl${index}`, { vpc, allowAllOutbound }));
    const tiers = uses.map((set, index) => vpc.addTier(`t${index}`, { cidr: `10.0.${index}.0/24`, acl: sets[set] }));
    const peers = [...tiers, Peer.ipv4(`10.0.${OUTSIDE}.0/24`)];
    for (const { from, to, port, by } of links) {
      if (from === OUTSIDE || (by && to !== OUTSIDE)) tiers[to].allowFrom(peers[from], Port.tcp(port));
      else tiers[from].allowTo(peers[to], Port.tcp(port));
    }
    let json: any;
    try {
      json = render(stack);
    } catch (error) {
      expect((error as Error).message).toContain('through this shared set');
      expect(new Set(uses).size).toBeLessThan(4);
      outcomes.refused++;
      return;
    }
    if (new Set(uses).size < 4 && links.length > 0) outcomes.shared++;
    const lets = (tier: number, direction: string, other: number, port: number) => tier === OUTSIDE || passes(
      blockOf(json, tiers[tier].acl.rulesResource).rule, direction, `10.0.${other}.9`,
      { protocol: 'tcp', port, code: 0 },
    );
    for (const from of peers.keys()) {
      for (const [to, port] of [...peers.keys()].filter((each) => each !== from).flatMap((n) => [[n, 1], [n, 2]])) {
        const asked = links.some((each) => each.from === from && each.to === to && each.port === port);
        expect([from, to, port, lets(from, 'egress', to, port) && lets(to, 'ingress', from, port)])
          .toEqual([from, to, port, asked || (to === OUTSIDE && open[uses[from]])]);
      }
    }
  }), { numRuns: 300 });
  expect(Math.min(outcomes.refused, outcomes.shared)).toBeGreaterThan(5);
});
