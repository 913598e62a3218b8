// Whether one machine or network can open a connection to another: directly, or by way of a public address.
import { Traffic } from '../cloudstack/traffic';
import { likenessOf } from '../model/likeness';
import { Element, Model, outputOf } from '../model/model';
import { identityOf, isSet } from '../model/value';
import { aclOf, allowList } from './cloudstack';
import { cautiousRoutes, hasSecondInterface, leadsTo, liesIn } from './entrances';
import { networkOf, Route, SPANS } from './exposure';
import { Filter, piecesOf } from './filter';
import { judge, MACHINES, NETWORK, Party, privateParty, publicParty, routerOf, sourceNatOf } from './parties';
import { all, any, Hurdle, Packet, passes, Verdict } from './verdict';

/** For each isolated network of which it is known, whether its egress rules block. Otherwise they allow. */
export type EgressPolicies = Map<Element, boolean>;

/** A machine or a network, in a network that the model describes. */
interface End {
  readonly element: Element;
  readonly network: Element;
  readonly party: Party;
}

const isTier = (network: Element): boolean => isSet(network.get('vpc_id'));

function endOf(model: Model, element: Element): End | undefined {
  const network = element.type === NETWORK ? element : networkOf(model, element);
  const isShared = /shared/i.test(identityOf(network?.get('network_offering')))
    || ['security_group_ids', 'security_group_names'].some((name) => isSet(element.get(name)));
  if (!network || isShared || hasSecondInterface(model, element)) return undefined;
  return { element, network, party: privateParty(model, element, network) };
}

function aclHurdle(model: Model, tier: Element, direction: 'ingress' | 'egress'): Hurdle {
  const filter = aclOf(model, tier)?.[direction] ?? allowList(model, [], true);
  // The Kubernetes service adds rules of its own to the ACL of its tier.
  const isOpened = model.ofType(MACHINES[1]).some((cluster) => liesIn(model, cluster, tier) !== 'no');
  return { filter, otherwise: direction === 'egress' ? 'yes' : isOpened ? 'maybe' : 'no' };
}

/** The rules of an isolated network look at the source, and turn the offering's default policy round. */
function egressHurdle(model: Model, network: Element, rulesBlock: boolean | undefined): Hurdle {
  const { sure, maybe } = model.referrers('cloudstack_egress_firewall', 'network_id', outputOf(network, 'id'));
  const filter = allowList(model, sure, rulesBlock === undefined, maybe);
  const entries = filter.entries.map((entry) => ({ ...entry, allow: !rulesBlock }));
  return { filter: { ...filter, entries }, otherwise: rulesBlock ? 'yes' : 'no' };
}

function clears(party: Party, hurdle: Hurdle, packet: Packet): Verdict {
  return judge(party, [hurdle.filter], (peer) => passes(hurdle, packet, peer));
}

/**
 * One packet for each part of the traffic that the filters treat alike.
 *
 * @param shifted filters that see a port which is lower by `shift` than the machine's
 */
function packetsOf(traffic: Traffic, filters: Filter[], shifted: Filter[] = [], shift = 0): Packet[] {
  const entries = [
    ...filters.flatMap((filter) => filter.entries),
    ...shifted.flatMap((filter) => filter.entries)
      .map((entry) => ({ ...entry, from: entry.from + shift, to: entry.to + shift })),
  ];
  const named = entries.map(({ protocol }) => protocol).filter((protocol) => protocol !== 'all');
  const every = new Set([...Object.keys(SPANS), ...named, 'other']);
  const protocols = traffic.protocol === 'all' ? [...every] : [traffic.protocol];
  const { type = -1, code = -1 } = traffic.protocol === 'icmp' ? traffic : {};
  // No rule names the code -1, so it stands for all the codes that none names.
  const codes = new Set(code >= 0 ? [code] : [-1, ...entries.map(({ icmpCode }) => icmpCode ?? -1)]);
  const asked = 'from' in traffic ? traffic : type >= 0 ? { from: type, to: type } : undefined;
  return protocols.flatMap((protocol) =>
    piecesOf({ entries, ordered: true, foreign: false }, protocol, asked ?? SPANS[protocol] ?? { from: 0, to: 0 })
      .flatMap(({ from: port }) => (protocol === 'icmp'
        ? [...codes].map((icmpCode) => ({ protocol, port, icmpCode }))
        : [{ protocol, port }])));
}

function sharesRouter(from: End, to: End): Verdict {
  const [ours, theirs] = [routerOf(from.network), routerOf(to.network)];
  if (identityOf(ours) === identityOf(theirs)) return 'yes';
  return isTier(from.network) && isTier(to.network) && likenessOf(ours, theirs) !== 'other' ? 'maybe' : 'no';
}

/** Whether a tier's router may have a tunnel or a private link, whose far end the model does not show. */
function mayBeLinked(model: Model, tier: Element): boolean {
  return isTier(tier) && (!model.find('cloudstack_vpc', tier.get('vpc_id'))
    || model.ofType('cloudstack_vpn_gateway', 'cloudstack_private_gateway')
      .some((gateway) => likenessOf(gateway.get('vpc_id'), tier.get('vpc_id')) !== 'other'));
}

function directly(model: Model, from: End, to: End, traffic: Traffic): Verdict {
  // Traffic inside a network never passes the router.
  if (from.network === to.network) return 'yes';
  const isLinked = mayBeLinked(model, from.network) && mayBeLinked(model, to.network);
  const routed = any([sharesRouter(from, to), isLinked ? 'maybe' : 'no']);
  if (routed === 'no') return 'no';
  const [egress, ingress] = [aclHurdle(model, from.network, 'egress'), aclHurdle(model, to.network, 'ingress')];
  return any(packetsOf(traffic, [egress.filter, ingress.filter])
    .map((packet) => all(routed, clears(to.party, egress, packet), clears(from.party, ingress, packet))));
}

/** The part of the traffic that a route can hand to its machines. */
function carriedBy({ route, protocol, ports, targetFrom }: Route, traffic: Traffic): Traffic | undefined {
  if (route === 'static-nat') return traffic;
  if ((protocol !== 'tcp' && protocol !== 'udp') || ![protocol, 'all'].includes(traffic.protocol)) return undefined;
  const asked = 'from' in traffic ? traffic : SPANS[protocol];
  const from = Math.max(asked.from, targetFrom ?? 1);
  const to = Math.min(asked.to, ports && targetFrom !== undefined ? targetFrom + ports.to - ports.from : asked.to);
  return from <= to ? { protocol, from, to } : undefined;
}

function byRoute(model: Model, route: Route, from: End, to: End, traffic: Traffic, policies: EgressPolicies): Verdict {
  const carried = carriedBy(route, traffic);
  const leads = carried ? leadsTo(model, route, to.element) : 'no';
  if (!carried || leads === 'no') return 'no';
  const sameRouter = sharesRouter(from, to);
  if (!route.ports || route.targetFrom === undefined || sameRouter === 'maybe') return 'maybe';

  // A packet for an address of its own router turns round there, and keeps its private source address.
  const source = sameRouter === 'yes'
    ? from.party
    : publicParty(model, sourceNatOf(model, from.element, from.network), to.network);
  const [egress, egressPeer] = isTier(from.network)
    ? [aclHurdle(model, from.network, 'egress'), publicParty(model, route.entrance, from.network)]
    : [egressHurdle(model, from.network, policies.get(from.network)), from.party];
  const [outer, inner] = [route.outer, route.inner].map((filter) => (filter ? [filter] : []));
  const shift = route.targetFrom - route.ports.from;
  return any(packetsOf(carried, inner, [egress.filter, ...outer], shift).map((packet) => {
    const dialled = { ...packet, port: packet.port - shift };
    const admits = judge(source, [...outer, ...inner], (peer) => all(
      ...outer.map((filter) => passes({ filter, otherwise: 'no' }, dialled, peer)),
      ...inner.map((filter) => passes({ filter, otherwise: 'no' }, packet, peer)),
    ));
    // The egress rules of an isolated network guard only the way out, which such a packet does not take.
    const leaves = sameRouter === 'yes' && !isTier(from.network) ? 'yes' : clears(egressPeer, egress, dialled);
    return all(leads, route.part === 'rest' ? 'maybe' : 'yes', leaves, admits);
  }));
}

/** A network stands for all its addresses, and for the machines in it, which a rule may name one by one. */
export function withMachines(model: Model, elements: Element[]): Element[] {
  const isInside = (machine: Element): boolean =>
    elements.some((each) => each.type === NETWORK && liesIn(model, machine, each) === 'yes');
  return [...new Set([...elements, ...model.ofType(...MACHINES).filter(isInside)])];
}

/** Whether any of the sources gets any of the traffic through to any of the targets. The ports are the targets'. */
export function reaches(
  model: Model, sources: Element[], targets: Element[], traffic: Traffic, policies: EgressPolicies,
): Verdict {
  const [froms, tos] = [sources, targets].map((each) => withMachines(model, each).map((end) => endOf(model, end)));
  // A static NAT has a route for each protocol, and they differ in nothing else.
  const routes = cautiousRoutes(model).filter(({ route, protocol }) => route !== 'static-nat' || protocol === 'tcp');
  let verdict: Verdict = 'no';
  for (const from of froms) {
    for (const to of tos) {
      const ways: Verdict[] = from && to
        ? [directly(model, from, to, traffic), ...routes.map((way) => byRoute(model, way, from, to, traffic, policies))]
        : ['maybe'];
      verdict = any([verdict, ...ways]);
      if (verdict === 'yes') return verdict;
    }
  }
  return verdict;
}
