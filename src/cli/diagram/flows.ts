import { Element, itemsOf, Model, outputOf, Value } from '../../analysis/model';
import {
  Addresses, addressesOf, ALL_IPV4, common, isWorld, publicCidrs, without,
} from '../../analysis/reach/addresses';
import { aclOf, allowList } from '../../analysis/reach/cloudstack';
import { admitted, ANY_SPAN, Filter, piecesOf, Span } from '../../analysis/reach/filter';
import { describeTraffic } from '../traffic';

const PORTS = { from: 1, to: 65535 };
const SPANS: Record<string, Span> = { tcp: PORTS, udp: PORTS, icmp: { from: 0, to: 255 } };
const EVERYTHING = 'tcp,udp,icmp,other protocols';

/** Labels the traffic that gets a verdict. A verdict is a note for the label, or absent where nothing passes. */
function sweep(filters: Filter[], verdictOf: (protocol: string, port: number) => string | undefined): string[] {
  const all: Filter = { entries: filters.flatMap(({ entries }) => entries), ordered: true, foreign: false };
  const byVerdict = new Map<string, { protocol: string; span: Span }[]>();
  for (const protocol of ['tcp', 'udp', 'icmp', 'other']) {
    for (const span of piecesOf(all, protocol, SPANS[protocol] ?? { from: 0, to: 0 })) {
      const verdict = verdictOf(protocol, span.from);
      if (verdict === undefined) continue;
      const runs = byVerdict.get(verdict) ?? [];
      const last = runs.at(-1);
      if (last?.protocol === protocol && last.span.to + 1 === span.from) last.span = { ...last.span, to: span.to };
      else byVerdict.set(verdict, [...runs, { protocol, span }]);
    }
  }
  return [...byVerdict].flatMap(([verdict, runs]) => {
    const labels = runs.map(({ protocol, span }) => describeTraffic(protocol, span));
    return (labels.join() === EVERYTHING ? ['all traffic'] : labels).map((label) => label + verdict);
  });
}

export function rangesOf(cidrs: Value): Addresses | undefined {
  const items = itemsOf(cidrs);
  const known = items.length > 0 && items.every((each) => typeof each === 'string');
  return known ? addressesOf(items.flatMap((each) => each.split(','))) : undefined;
}

/** A tier's ACL in one direction. The router lets out whatever no egress rule matches. */
export function filterOf(model: Model, tier: Element, direction: 'ingress' | 'egress'): Filter {
  const filter = aclOf(model, tier)?.[direction] ?? allowList(model, []);
  const rest = { ...ANY_SPAN, owner: tier, block: 0, allow: true, protocol: 'all', peers: ALL_IPV4 };
  if (direction === 'ingress') return filter;
  return { ...filter, entries: [...filter.entries, { ...rest, vague: filter.foreign }] };
}

/** What passes every one of some filters, each for its own peer. A peer that is not known is absent. */
export function trafficThrough(...gates: [filter: Filter, peer: Addresses | undefined][]): string[] {
  return sweep(gates.map(([filter]) => filter), (protocol, port) => {
    const verdicts = gates.map(([filter, peer]) => {
      const { sure, maybe } = admitted(filter, protocol, port);
      if (common(maybe, peer ?? ALL_IPV4).length === 0) return undefined;
      if (without(peer ?? ALL_IPV4, sure).length === 0) return '';
      return peer && common(sure, peer).length > 0 ? ' (some addresses)' : ' (possibly)';
    });
    return verdicts.includes(undefined) ? undefined : verdicts.sort().at(-1);
  });
}

/** What a network may send to the internet. */
export function outbound(model: Model, network: Element): string[] {
  if (network.get('vpc_id') === undefined) {
    const rules = allowList(model, model.where('cloudstack_egress_firewall', 'network_id', outputOf(network, 'id')));
    // On an offering that allows by default, these rules block, and the stack does not say which kind it has.
    return sweep([rules], (protocol, port) =>
      (admitted(rules, protocol, port).by.length > 0 ? ' (egress rule)' : undefined));
  }
  const filter = filterOf(model, network, 'egress');
  return sweep([filter], (protocol, port) => {
    const { sure, maybe } = admitted(filter, protocol, port);
    if (isWorld(sure)) return '';
    if (publicCidrs(without(maybe, sure)).length > 0) return ' (possibly)';
    return publicCidrs(sure).length > 0 ? ` (${publicCidrs(sure).join(', ')})` : undefined;
  });
}
