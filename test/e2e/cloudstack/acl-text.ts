import { Packet } from '../../../sandbox/packets';
import { AclRuleSet, Peer, Port } from '../../../src';

/** Such as `allow in tcp/53 10.0.1.0/24`. */
export type RuleText = string;

const PEERS = ['10.0.1.10', '10.0.1.200'];
const TRAFFIC = [
  ...[22, 53, 5432, 8080].flatMap((port) => ['tcp', 'udp'].map((protocol) => ({ protocol, port }))),
  { protocol: 'icmp', icmpType: 8 },
];

/** Sample traffic, both ways, between a machine and each half of 10.0.1.0/24. */
export function flowsOf(machine: string): Packet[] {
  return PEERS
    .flatMap((peer) => [{ from: peer, to: machine }, { from: machine, to: peer }])
    .flatMap((ends) => TRAFFIC.map((traffic) => ({ ...ends, ...traffic })));
}

function portOf(text: string): Port {
  const [protocol, port] = text.split('/');
  if (protocol === 'all') return Port.allTraffic();
  if (protocol === 'icmp') return Port.allIcmp();
  return protocol === 'tcp' ? Port.tcp(Number(port)) : Port.udp(Number(port));
}

export function addRules(acl: AclRuleSet, rules: RuleText[]) {
  for (const [action, direction, traffic, cidr] of rules.map((rule) => rule.split(' '))) {
    const method = `${action}${direction === 'in' ? 'Ingress' : 'Egress'}` as 'allowIngress';
    acl[method](Peer.ipv4(cidr), portOf(traffic));
  }
}

/** What the rules should decide, worked out from their text alone. */
export function expected(rules: RuleText[], flow: Packet): boolean {
  const inbound = PEERS.includes(flow.from);
  const inLowerHalf = (inbound ? flow.from : flow.to) === PEERS[0];
  const first = rules.map((rule) => rule.split(' ')).find(([, direction, traffic, cidr]) =>
    (direction === 'in') === inbound
    && ['all', flow.protocol, `${flow.protocol}/${flow.port}`].includes(traffic)
    && (inLowerHalf || !cidr.endsWith('/25')));
  return first?.[0] === 'allow';
}
