// Random stacks, and a comparison of `Reachability` with the sandbox's packet model. The two share no code.
import { Testing } from 'cdktf';
import fc from 'fast-check';
import { parse, parseCIDR } from 'ipaddr.js';
import type { CloudState } from '../../../../sandbox/cloudstack';
import { canReach } from '../../../../sandbox/packets';
import {
  AclRuleSet, INetwork, IsolatedNetwork, LoadBalancer, MachineImage, Peer, Port, PublicAddress, Reach, Reachability,
  SecureVpc, VirtualMachine,
} from '../../../../src';
import { MEDIUM, newStack } from '../../../support/stacks';
import { tempFolder } from '../../../support/synth';

/** These addresses are only ever looked up in the packet model. */
export const PUBLIC_PREFIX = '192.0.2';
const OUTSIDERS = ['203.0.113.7', '203.0.113.200', '198.51.100.9'];
const CIDRS = ['10.0.1.0/24', '10.0.2.0/24', '10.0.3.0/24', '10.1.1.0/24', '10.2.1.0/24'];
const PEERS = [
  '0.0.0.0/0', '0.0.0.0/0', '0.0.0.0/0', '10.0.0.0/16', '10.0.1.0/24', '10.0.2.0/24', '10.0.1.128/25', '10.0.2.0/25',
  '203.0.113.0/24', '203.0.113.128/25', `${PUBLIC_PREFIX}.0/24`,
];
const PORTS = [80, 81, 82];
const PUBLIC_PORTS = [80, 81, 82, 83, 84];

const upTo = (count: number) => fc.nat({ max: count - 1 });
const some = <T>(item: fc.Arbitrary<T>, maxLength: number, minLength = 0) =>
  fc.array(item, { minLength, maxLength, size: 'max' });
const port = fc.constantFrom(...PORTS);
const traffic = fc.oneof(
  port.map(Port.tcp),
  port.map(Port.tcp),
  fc.constantFrom(Port.tcpRange(80, 81), Port.tcpRange(81, 84), Port.udp(80), Port.allTcp(), Port.allTraffic()),
  fc.constantFrom(Port.icmp(8), Port.icmp(3, 4), Port.allIcmp()),
);
const peer = fc.constantFrom(...PEERS);

/** Three tiers in one VPC, a tier in another, and an isolated network. */
export const layouts = fc.record({
  allowAllOutbound: some(fc.boolean(), CIDRS.length, CIDRS.length),
  machines: some(fc.record({ network: upTo(CIDRS.length), host: fc.constantFrom(20, 200, undefined) }), 6, 4),
  rules: some(fc.record({
    tier: upTo(4),
    method: fc.constantFrom('allowIngress', 'allowIngress', 'denyIngress', 'allowEgress', 'denyEgress'),
    // A number names one machine by the address that the cloud gives it.
    peer: fc.oneof({ weight: 5, arbitrary: peer }, { weight: 1, arbitrary: upTo(4) }),
    traffic,
  }), 14),
  links: some(fc.record({ from: upTo(3), to: upTo(3), traffic }), 3),
  egress: some(traffic, 2),
  routes: some(fc.record({
    kind: fc.constantFrom('balancer', 'forward', 'range', 'nat'),
    machine: upTo(4),
    port,
    targetPort: port,
    // A number names the address that a network's outbound traffic comes from.
    source: fc.oneof({ weight: 4, arbitrary: peer }, { weight: 1, arbitrary: upTo(CIDRS.length) }),
  }), 4),
});

export type Layout = typeof layouts extends fc.Arbitrary<infer T> ? T : never;

/** The library refuses a rule that an earlier one hides. Such a step is left out of the stack. */
function unlessHidden(step: () => unknown): void {
  try {
    step();
  } catch (error) {
    if (!String(error).includes('can never match')) throw error;
  }
}

export function build(layout: Layout) {
  const stack = newStack(Testing.app({ outdir: tempFolder() }));
  const vpcs = [0, 1].map((n) => new SecureVpc(stack, `vpc${n}`, { zone: 'zone-1', cidr: `10.${n}.0.0/16` }));
  const tiers = CIDRS.slice(0, 4).map((cidr, n) => {
    const vpc = vpcs[n === 3 ? 1 : 0];
    const acl = new AclRuleSet(stack, `acl${n}`, { vpc, allowAllOutbound: layout.allowAllOutbound[n] });
    return vpc.addTier(`tier${n}`, { cidr, acl });
  });
  const isolated = new IsolatedNetwork(stack, 'isolated', {
    zone: 'zone-1', cidr: CIDRS[4], allowAllOutbound: layout.allowAllOutbound[4],
  });
  const networks: INetwork[] = [...tiers, isolated];
  const natOf = (n: number) => (n === 4 ? isolated : vpcs[n === 3 ? 1 : 0]).sourceNatIp;
  const machines = layout.machines.map(({ network, host }, n) => new VirtualMachine(stack, `vm${n}`, {
    name: `vm${n}`,
    network: networks[network],
    privateIp: host === undefined ? undefined : CIDRS[network].replace('0/24', `${host + n}`),
    image: MachineImage.lookup('Ubuntu 24.04 LTS'),
    size: MEDIUM,
  }));

  for (const { tier, method, peer: other, traffic: what } of layout.rules) {
    const cidr = typeof other === 'number' ? `${machines[other].privateIp}/32` : other;
    unlessHidden(() => tiers[tier].acl[method](Peer.ipv4(cidr), what));
  }
  for (const { from, to, traffic: what } of layout.links) unlessHidden(() => tiers[to].allowFrom(tiers[from], what));
  for (const what of layout.egress) isolated.allowEgress(what);
  const mapped = new Set<VirtualMachine>();
  layout.routes.forEach(({ kind, machine, port: outer, targetPort, source }, n) => unlessHidden(() => {
    const target = machines[machine];
    const allowedSources = [Peer.ipv4(typeof source === 'number' ? `${natOf(source)}/32` : source)];
    const address = new PublicAddress(stack, `ip${n}`, { network: target.network });
    if (kind === 'balancer') {
      new LoadBalancer(stack, `lb${n}`, { network: target.network, address })
        .addListener('it', { port: outer, targetPort, targets: [target], allowedSources });
    } else if (kind === 'nat' && !mapped.has(target)) {
      mapped.add(target);
      address.enableStaticNat({ target, ports: [Port.tcp(outer), Port.icmp(8)], allowedSources });
    } else {
      const ports = Port.tcpRange(outer, outer + (kind === 'range' ? 2 : 0));
      address.addPortForward({ port: ports, targetPort, target, allowedSources });
    }
  }));
  return { stack, networks, machines };
}

type Probe = { protocol: string; port?: number; icmpType?: number; icmpCode?: number };
const QUESTIONS: [Port, Probe[]][] = [
  ...PORTS.map((each): [Port, Probe[]] => [Port.tcp(each), [{ protocol: 'tcp', port: each }]]),
  [Port.tcpRange(81, 84), [81, 82, 83, 84].map((each) => ({ protocol: 'tcp', port: each }))],
  [Port.udp(80), [{ protocol: 'udp', port: 80 }]],
  [Port.icmp(8), [{ protocol: 'icmp', icmpType: 8 }]],
  [Port.icmp(3, 1), [{ protocol: 'icmp', icmpType: 3, icmpCode: 1 }]],
  [Port.icmp(3), [1, 4].map((icmpCode) => ({ protocol: 'icmp', icmpType: 3, icmpCode }))],
];

/** Each public address and port that the cloud hands to a machine, with the port that the machine sees. */
function doorsOf(state: CloudState, vmId: string): { to: string; port: number; inner: number }[] {
  const ipOf = (id: string) => state.addresses.find((each) => each.id === id)!.ip;
  return [
    ...state.balancers.filter(({ memberIds }) => memberIds.includes(vmId))
      .map((rule) => ({ to: ipOf(rule.addressId), port: rule.publicPort, inner: rule.privatePort })),
    ...state.forwards.filter((rule) => rule.vmId === vmId).flatMap((rule) => PUBLIC_PORTS
      .filter((each) => each >= rule.publicPort && each <= rule.publicEndPort)
      .map((each) => ({ to: ipOf(rule.addressId), port: each, inner: each - rule.publicPort + rule.privatePort }))),
    ...state.addresses.filter(({ staticNatVmId }) => staticNatVmId === vmId)
      .flatMap(({ ip }) => PUBLIC_PORTS.map((each) => ({ to: ip, port: each, inner: each }))),
  ];
}

/** Asks both about a deployed stack. Returns where they contradict each other, and how often each answer was given. */
export function compare({ stack, networks, machines }: ReturnType<typeof build>, state: CloudState) {
  const reach = Reachability.of(stack);
  const faults: string[] = [];
  const counts = { open: 0, closed: 0, unknown: 0, entrances: 0 };
  const vmOf = (machine: VirtualMachine) => state.vms.find(({ name }) => name === machine.node.id)!;
  const arrives = (from: string, machine: VirtualMachine, probe: Probe) => {
    const { id, ip } = vmOf(machine);
    const mapped = state.addresses.filter(({ staticNatVmId }) => staticNatVmId === id).map((each) => each.ip);
    return [ip, ...mapped].some((to) => canReach(state, { from, to, ...probe }))
      || doorsOf(state, id).some(({ inner, ...door }) =>
        probe.protocol === 'tcp' && inner === probe.port && canReach(state, { from, protocol: 'tcp', ...door }));
  };

  for (const target of machines) {
    for (const [what, probes] of QUESTIONS) {
      for (const source of machines.filter((each) => each !== target)) {
        const answer = reach.between(source, target, what);
        const passes = probes.some((probe) => arrives(vmOf(source).ip, target, probe));
        counts[answer]++;
        const question = `${source.node.id} to ${target.node.id} on ${what}`;
        if (answer === (passes ? Reach.CLOSED : Reach.OPEN)) faults.push(`${question} is said to be ${answer}`);
        if (passes && reach.between(source.network, target.network, what) === Reach.CLOSED) {
          faults.push(`${question} passes, and their networks are said to be closed`);
        }
      }
    }

    const entrances = reach.fromInternet(target);
    counts.entrances += entrances.length;
    for (const from of OUTSIDERS) {
      for (const each of PUBLIC_PORTS) {
        const isListed = entrances.some(({ protocol, firstPort, lastPort, targetPort, sources }) =>
          protocol === 'tcp' && each >= targetPort && each <= targetPort + lastPort - firstPort
          && sources.some((cidr) => parse(from).match(parseCIDR(cidr))));
        if (isListed !== arrives(from, target, { protocol: 'tcp', port: each })) {
          faults.push(`${from} to ${target.node.id} on tcp/${each} is ${isListed ? '' : 'not '}listed`);
        }
      }
    }
  }

  for (const network of networks) {
    const inside = machines.filter((each) => each.network === network).flatMap((each) => reach.fromInternet(each));
    const [listed, expected] = [reach.fromInternet(network), inside]
      .map((each) => each.map((one) => JSON.stringify(one)));
    if (listed.sort().join() !== expected.sort().join()) faults.push(`${network.node.id} differs from its machines`);
  }
  return { faults, counts };
}
