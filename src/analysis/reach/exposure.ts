import { append, Element, Model, outputOf } from '../model/model';
import { Block, identityOf, isBlock, isSet, itemsOf, objectAt, Unknown, Value } from '../model/value';
import { ALL_IPV4, isWorld, publicCidrs, without } from './addresses';
import { allowList, firewallOf, gateOf, groupFilter, numberOf, sourceList } from './cloudstack';
import { Admitted, admitted, Filter, piecesOf, Span, throughBoth } from './filter';

/** Where a stock router serves HAProxy's statistics. */
export const STATISTICS_PORT = 8081;

/** A run of ports on which somebody on the internet gets through to a machine or a router. */
export interface Exposure {
  /**
   * `direct` is a machine on a shared network without groups, `kubernetes` is what CKS opens by itself, and
   * `statistics` is what a router with a balancer does.
   */
  readonly route: 'balancer' | 'forward' | 'static-nat' | 'security-group' | 'direct' | 'kubernetes' | 'statistics';
  /** The balancer rule, forward, static NAT, machine or cluster. For a router it is the VPC or network, if known. */
  readonly via: Element;
  /** For a router, the rules and CKS clusters that make it run HAProxy. */
  readonly balancers?: Element[];
  /** The public address, the owner of a router, or on a shared network the machine, if the model has it. */
  readonly entrance?: Element;
  /** `tcp`, `udp`, `icmp`, a protocol number that some rule names, or `other` for all remaining numbers. */
  readonly protocol: string;
  /** The ports that a client dials. For `icmp` they are types, and for other protocols without ports 0. */
  readonly ports: Span;
  readonly targetPorts: Span;
  /** Whether `ports` and `targetPorts` correspond port by port. One that is unknown is taken at its widest. */
  readonly exact: boolean;
  /** A forward whose last port is unknown is split into its `first` port and the `rest`, which it may not have. */
  readonly part?: 'first' | 'rest';
  /** The machines that are or may be behind it, as far as they are in the model. */
  readonly targets: Element[];
  /** Public CIDRs that surely get through. */
  readonly sources: string[];
  /** Further CIDRs that may get through, depending on a value or a filter that is not known. */
  readonly possibleSources: string[];
  /** Expressions for sources that are not known but surely few, such as one address that the cloud assigns. */
  readonly narrowSources: string[];
  /** Whether the sources add up to a /8 of public addresses or more. */
  readonly world: 'yes' | 'no' | 'unknown';
  /** `via`, then the resources whose rules let the traffic in. */
  readonly responsible: Element[];
  /** Whether a plan marks the sources or the ports as sensitive, so that they must not be printed. */
  readonly sensitive: boolean;
}

/** A way from a public address to machines, with the filters on it. */
export interface Route extends Pick<Exposure, 'route' | 'via' | 'balancers' | 'entrance' | 'part' | 'targets'> {
  /** The machines' ids as the code gives them. Without this, `targets` is exact. */
  readonly targetIds?: Value[];
  readonly protocol: string;
  /** The ports that a client dials, if they are known. */
  readonly ports?: Span;
  readonly targetFrom?: number;
  /** The filter that sees the port that the client dials. */
  readonly outer?: Filter;
  /** The filter that sees the machine's port. */
  readonly inner?: Filter;
}

const OPEN: Admitted = { sure: ALL_IPV4, maybe: ALL_IPV4, few: [], by: [] };
const PORTS: Span = { from: 1, to: 65535 };
export const SPANS: Record<string, Span> = { tcp: PORTS, udp: PORTS, icmp: { from: 0, to: 255 } };
const SHOWN = ['rule', 'cidrlist', 'forward', 'public_port', 'private_port'];

function machinesOf(model: Model, ids: Value): Element[] {
  return itemsOf(ids).flatMap((id) => model.candidates('cloudstack_instance', id));
}

/** The networks that balancer rules or machines may be in. The list is empty if the model lacks one of them. */
export function networksOf(model: Model, ...elements: Element[]): Element[] {
  const found = elements.map((element) => {
    const own = model.candidates('cloudstack_network', element.get('network_id'));
    return own.length > 0 ? own : networksOf(model, ...machinesOf(model, element.get('member_ids')).slice(0, 1));
  });
  return found.some((each) => each.length === 0) ? [] : [...new Set(found.flat())];
}

/** The network that a balancer rule or a machine is surely in, if the model has it. */
export function networkOf(model: Model, element: Element): Element | undefined {
  const networks = networksOf(model, element);
  return networks.length === 1 ? networks[0] : undefined;
}

function spanOf(first: Value, last: Value): Span | undefined {
  const [from, to] = [numberOf(first), numberOf(last || first)];
  return from === undefined || to === undefined ? undefined : { from, to };
}

function balancerRoutes(model: Model, via: Element): Route[] {
  // The router never listens for UDP.
  if (via.get('protocol') === 'udp') return [];
  const gate = gateOf(model, via.get('ip_address_id'), networksOf(model, via));
  return [{
    route: 'balancer',
    via,
    entrance: model.find('cloudstack_ipaddress', via.get('ip_address_id')),
    targets: machinesOf(model, via.get('member_ids')),
    targetIds: itemsOf(via.get('member_ids')),
    protocol: 'tcp',
    ports: spanOf(via.get('public_port'), undefined),
    targetFrom: numberOf(via.get('private_port')),
    // The connection ends on the router, so a tier's ACL never sees it.
    outer: gate.kind === 'firewall' ? gate.filter : undefined,
    inner: sourceList(model, via),
  }];
}

/** Returns one route for each router that has a balancer, at its source NAT address. */
function statisticsRoutes(model: Model): Route[] {
  const homeOf = (rule: Element): Element | undefined =>
    networksOf(model, rule)[0] ?? model.candidates('cloudstack_ipaddress', rule.get('ip_address_id'))[0];
  const byRouter = new Map<string, Element[]>();
  // CKS balances its API on a tier whose offering is in conserve mode, which a stack does not say.
  const clusters = model.ofType('cloudstack_kubernetes_cluster').filter((each) => isSet(homeOf(each)?.get('vpc_id')));
  for (const rule of [...model.ofType('cloudstack_loadbalancer_rule'), ...clusters]) {
    const vpcId = homeOf(rule)?.get('vpc_id');
    append(byRouter, isSet(vpcId) ? identityOf(vpcId) : homeOf(rule)?.address ?? '', rule);
  }
  return [...byRouter.values()].flatMap((balancers): Route[] => {
    const [first] = balancers;
    const networks = networksOf(model, first);
    const { kind } = gateOf(model, first.get('ip_address_id'), networks);
    const route = {
      route: 'statistics' as const, balancers, targets: [], protocol: 'tcp',
      ports: { from: STATISTICS_PORT, to: STATISTICS_PORT }, targetFrom: STATISTICS_PORT,
    };
    const perhaps = allowList(model, [], true);
    if (kind === 'unknown') return [{ ...route, via: first, outer: perhaps }];
    if (kind === 'acl') {
      const vpc = model.find('cloudstack_vpc', homeOf(first)?.get('vpc_id'));
      return [{ ...route, via: vpc ?? first, entrance: vpc, outer: clusters.includes(first) ? perhaps : undefined }];
    }
    return networks.map((via) =>
      ({ ...route, via, entrance: via, outer: firewallOf(model, outputOf(via, 'source_nat_ip_id')) }));
  });
}

function translated(model: Model, via: Element, machineId: Value): Omit<Route, 'route' | 'protocol'> {
  const targets = machinesOf(model, machineId);
  const { kind, filter } = gateOf(model, via.get('ip_address_id'), networksOf(model, ...targets));
  const entrance = model.find('cloudstack_ipaddress', via.get('ip_address_id'));
  const targetIds = [machineId ?? new Unknown(via.address)];
  return { via, entrance, targets, targetIds, [kind === 'firewall' ? 'outer' : 'inner']: filter };
}

/** A plan shows the last port of a `dynamic` forward as unknown even if it is not set. Only the stack can tell. */
function mayBeRange(via: Element, forward: Block): boolean {
  const content = objectAt(via.written('dynamic'), 'forward', 'content');
  const blocks = [content, ...itemsOf(via.written('forward')).filter(isBlock)];
  return forward.public_end_port instanceof Unknown
    && (!('public_port' in content) || blocks.some((each) => each.public_end_port !== undefined));
}

/** The ports of one of a resource's forwards. */
function spansOf(via: Element, forward: Block, all: Block[]): Pick<Route, 'ports' | 'targetFrom' | 'part'>[] {
  const first = numberOf(forward.public_port);
  const targetFrom = typeof forward.protocol === 'string' ? numberOf(forward.private_port) : undefined;
  if (!(forward.public_end_port instanceof Unknown) || first === undefined || targetFrom === undefined) {
    return [{ ports: spanOf(forward.public_port, forward.public_end_port), targetFrom }];
  }
  // Forwards of one address cannot overlap, so a range ends before the next one starts.
  const later = all.filter(({ protocol }) => protocol === forward.protocol)
    .map((each) => numberOf(each.public_port) ?? 0).filter((port) => port > first);
  const last = Math.min(PORTS.to, PORTS.to + first - targetFrom, ...later.map((port) => port - 1));
  const rest = { ports: { from: first + 1, to: last }, targetFrom: targetFrom + 1, part: 'rest' as const };
  return [
    { ports: { from: first, to: first }, targetFrom, part: 'first' },
    ...last > first && mayBeRange(via, forward) ? [rest] : [],
  ];
}

function forwardRoutes(model: Model, via: Element): Route[] {
  const forwards = itemsOf(via.get('forward')).map((item): Block => (isBlock(item) ? item : {}));
  return forwards.flatMap((forward) => {
    const protocols = typeof forward.protocol === 'string' ? [forward.protocol.toLowerCase()] : ['tcp', 'udp'];
    const route = { ...translated(model, via, forward.virtual_machine_id), route: 'forward' as const };
    const spans = spansOf(via, forward, forwards);
    return protocols.flatMap((protocol) => spans.map((span) => ({ ...route, protocol, ...span })));
  });
}

function everyProtocol(route: Omit<Route, 'protocol'>): Route[] {
  const entries = (route.outer ?? route.inner)?.entries ?? [];
  const named = entries.map(({ protocol }) => protocol).filter((each) => /^\d+$/.test(each));
  return [...new Set(['tcp', 'udp', 'icmp', ...named, 'other'])].map((protocol) => {
    const ports = SPANS[protocol] ?? { from: 0, to: 0 };
    return { ...route, protocol, ports, targetFrom: ports.from };
  });
}

function machineRoutes(model: Model, via: Element): Route[] {
  const named = itemsOf(via.get('security_group_names'))
    .map((name) => model.where('cloudstack_security_group', 'name', name).at(0));
  const groups = [
    ...itemsOf(via.get('security_group_ids')).map((id) => groupFilter(model, id)),
    ...named.map((group) => (group ? groupFilter(model, outputOf(group, 'id')) : allowList(model, [], true))),
  ];
  const shared = { via, entrance: via, targets: [via] };
  if (groups.length === 0) {
    const offering = networkOf(model, via)?.get('network_offering');
    return offering === 'DefaultSharedNetworkOffering' ? everyProtocol({ ...shared, route: 'direct' }) : [];
  }
  const entries = groups.flatMap((group) => group.entries);
  const inner = { entries, ordered: true, foreign: groups.some(({ foreign }) => foreign) };
  return everyProtocol({ ...shared, route: 'security-group', inner });
}

/** The service opens the API, and one forward to SSH for each node, to everyone. */
function kubernetesRoutes(via: Element): Route[] {
  const count = (name: string, otherwise: number): number => numberOf(via.get(name)) || otherwise;
  const nodes = count('size', 1) + count('control_nodes_size', 1);
  const ports = [[6443, 6443], ...Array.from({ length: nodes }, (_, index) => [2222 + index, 22])];
  return ports.map(([from, targetFrom]) =>
    ({ route: 'kubernetes', via, targets: [via], protocol: 'tcp', ports: { from, to: from }, targetFrom }));
}

/** Who on the internet gets through a route's filters, and on which ports. */
export function follow({ outer, inner, ports, targetFrom, targetIds, ...route }: Route): Exposure[] {
  const { protocol } = route;
  const exact = ports !== undefined && targetFrom !== undefined;
  const shift = exact ? targetFrom - ports.from : 0;
  const moved = ({ from, to }: Span, by: number): Span => ({ from: from + by, to: to + by });
  const cut = (filter: Filter | undefined, span: Span): Span[] => (filter ? piecesOf(filter, protocol, span) : [span]);
  const ask = (filter: Filter | undefined, port: number): Admitted =>
    (filter ? admitted(filter, protocol, port) : OPEN);
  const knownTarget = targetFrom === undefined ? PORTS : { from: targetFrom, to: targetFrom };

  const found: Exposure[] = [];
  let previous = '';
  for (const outside of cut(outer, ports ?? PORTS)) {
    for (const inside of cut(inner, exact ? moved(outside, shift) : knownTarget)) {
      const who = throughBoth(ask(outer, outside.from), ask(inner, inside.from));
      const sure = exact && route.part !== 'rest' ? who.sure : [];
      const [sources, possibleSources] = [publicCidrs(sure), publicCidrs(without(who.maybe, sure))];
      const responsible = [...new Set([route.via, ...who.by.map(({ owner }) => owner)])];
      const key = [sources, possibleSources, who.few, responsible.map(({ address }) => address)].join(' ');
      const continues = exact && key === previous;
      previous = key;
      if (sources.length + possibleSources.length + who.few.length === 0) continue;
      const last = continues ? found.pop() : undefined;
      const targetPorts = { from: last?.targetPorts.from ?? inside.from, to: inside.to };
      found.push({
        ...route,
        ports: exact ? moved(targetPorts, -shift) : outside,
        targetPorts,
        exact,
        sources,
        possibleSources,
        narrowSources: who.few,
        world: isWorld(sure) ? 'yes' : isWorld(who.maybe) ? 'unknown' : 'no',
        responsible,
        sensitive: responsible.some((each) => SHOWN.some((name) => each.isSensitive(name))),
      });
    }
  }
  return found;
}

/** Every route of the model, whether or not its filters let anybody in. */
export function routesOf(model: Model): Route[] {
  return model.remember(routesOf, () => [
    ...model.ofType('cloudstack_loadbalancer_rule').flatMap((each) => balancerRoutes(model, each)),
    ...model.ofType('cloudstack_port_forward').flatMap((each) => forwardRoutes(model, each)),
    ...model.ofType('cloudstack_static_nat').flatMap((each) =>
      everyProtocol({ ...translated(model, each, each.get('virtual_machine_id')), route: 'static-nat' })),
    ...model.ofType('cloudstack_instance').flatMap((each) => machineRoutes(model, each)),
    ...model.ofType('cloudstack_kubernetes_cluster').flatMap(kubernetesRoutes),
    ...statisticsRoutes(model),
  ]);
}

/**
 * Everything that the internet can reach. A filter that is open with no route to it is not listed, nor is what a VPN
 * peer can reach, nor a machine without groups in a shared network that the model does not have.
 */
export function exposuresOf(model: Model): Exposure[] {
  return model.remember(exposuresOf, () => routesOf(model).flatMap(follow));
}
