// Reads CloudStack's four kinds of filter out of a model.
import { exactIdentityOf, isLoose, likenessOf, optionsOf } from '../model/likeness';
import { append, Element, Model } from '../model/model';
import { Block, identityOf, isBlock, isSet, itemsOf, Unknown, Value } from '../model/value';
import { ALL_IPV4, EVERYONE, readCidr } from './addresses';
import { ANY_SPAN, asUncertain, Entry, Filter, Span } from './filter';

export type Direction = 'ingress' | 'egress';
type Peer = Pick<Entry, 'peers' | 'few' | 'expression' | 'vague'>;

const ACL_RULE = 'cloudstack_network_acl_rule';
const PROTOCOLS: Record<string, string> = { 1: 'icmp', 6: 'tcp', 17: 'udp' };
const UNREAD = new Unknown('unread');
const UNREAD_RULE: Block = { protocol: UNREAD, cidr_list: UNREAD, action: UNREAD, traffic_type: UNREAD };

export function numberOf(value: Value): number | undefined {
  return typeof value === 'number' || (typeof value === 'string' && /^-?\d+$/.test(value)) ? Number(value) : undefined;
}

function peerOf(model: Model, cidr: Value): Peer {
  const range = typeof cidr === 'string' ? readCidr(cidr) : undefined;
  if (range) return { peers: [range], vague: false };
  if (cidr instanceof Unknown) {
    const last = cidr.form.kind === 'template' ? cidr.form.parts.at(-1) : undefined;
    // Whatever stands before it, a long prefix leaves few addresses.
    if (typeof last === 'string' && /\/(2[4-9]|3[0-2])$/.test(last)) {
      return { peers: [], few: cidr.text.slice(1, -1), expression: cidr, vague: false };
    }
    const isOwn = ['cloudstack_network', 'cloudstack_vpc'].some((type) => model.where(type, 'cidr', cidr).length > 0);
    if (isOwn) return { peers: [], expression: cidr, vague: false };
  }
  return { peers: EVERYONE, vague: true };
}

function peersOf(model: Model, cidrs: Value): Peer[] {
  return itemsOf(cidrs).flatMap((cidr): Value[] => (typeof cidr === 'string' ? cidr.split(',') : [cidr]))
    .map((cidr) => peerOf(model, cidr));
}

/** Returns the ports or ICMP types of a rule, with `undefined` for each span that cannot be read. */
function spansOf(rule: Block, protocol: string): (Span | undefined)[] {
  if (protocol === 'icmp') {
    // The provider sends 0 for a type that is left out.
    const type = numberOf(rule.icmp_type ?? 0) ?? -1;
    return [type < 0 ? { from: 0, to: 255 } : { from: type, to: type }];
  }
  const ports = [rule.port, ...itemsOf(rule.ports)].filter(isSet);
  if (ports.length === 0 || (protocol !== 'tcp' && protocol !== 'udp')) return [ANY_SPAN];
  return ports.map((port) => {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(identityOf(port).trim()) ?? [];
    return from === undefined ? undefined : { from: Number(from), to: Number(to) };
  });
}

/** The `rule` blocks of a resource. One that cannot be read has every attribute unknown. */
export function ruleBlocks(owner: Element): Block[] {
  return itemsOf(owner.get('rule')).map((block) => (isBlock(block) ? block : UNREAD_RULE));
}

function entriesOf(model: Model, owner: Element, direction: Direction): Entry[] {
  return ruleBlocks(owner).flatMap((rule, block) => {
    const { action = 'allow', traffic_type: way = 'ingress' } = rule;
    if (typeof way === 'string' && way.toLowerCase() !== direction) return [];
    const named = typeof rule.protocol === 'object' ? 'all' : identityOf(rule.protocol).toLowerCase();
    const protocol = PROTOCOLS[named] ?? named;
    const unsure = [action, way, rule.protocol].some((each) => each instanceof Unknown);
    const everyone = !isSet(rule.cidr_list) && !isSet(rule.user_security_group_list);
    const peers = everyone ? [{ peers: ALL_IPV4, vague: false }] : peersOf(model, rule.cidr_list);
    return spansOf(rule, protocol).flatMap((span) => peers.map((peer) => ({
      peers: peer.peers,
      few: peer.few,
      expression: peer.expression,
      from: (span ?? ANY_SPAN).from,
      to: (span ?? ANY_SPAN).to,
      owner,
      block,
      protocol,
      allow: identityOf(action).toLowerCase() !== 'deny',
      vague: peer.vague || unsure || !span,
      mayDeny: action instanceof Unknown && owner.type === ACL_RULE,
      doubtful: way instanceof Unknown,
      partial: protocol === 'icmp' && numberOf(rule.icmp_type) !== -1 && numberOf(rule.icmp_code) !== -1,
      icmpCode: numberOf(rule.icmp_code ?? 0),
      number: numberOf(rule.rule_number) || undefined,
    })));
  });
}

/** The id of a list, given that or the id of one of its rule resources, which is the same once it is known. */
function listId(model: Model, id: Value): Value {
  if (id instanceof Unknown && id.form.kind === 'opaque' && id.form.among) {
    const lists = new Map(id.form.among.map((each) => listId(model, each)).map((each) => [identityOf(each), each]));
    return lists.size === 1 ? [...lists.values()][0] : new Unknown(id.text, { ...id.form, among: [...lists.values()] });
  }
  return model.find(ACL_RULE, id)?.get('acl_id') ?? id;
}

/** An ACL list, with all that the model writes into it and all the tiers that use it. */
export interface Acl extends Record<Direction, Filter> {
  readonly owners: Element[];
  /** The tiers that use the list or, if none surely does, those that may. */
  readonly tiers: Element[];
  /** Whether a resource that may write into it too has a rule number that it has already. */
  readonly mayClash: boolean;
}

export function hasAcl(tier: Element): boolean {
  return isSet(tier.get('acl_id')) && tier.get('acl_id') !== 'none';
}

/** In a stack, `count` or `for_each` may leave a resource without any instance. */
export function mayBeAbsent(element: Element): boolean {
  const [count, keys] = [element.get('count'), element.get('for_each')];
  return count instanceof Unknown || keys instanceof Unknown || (typeof keys === 'object' && !isSet(Object.keys(keys)));
}

function numbersOf(owner: Element): number[] {
  return ruleBlocks(owner).flatMap((rule) => numberOf(rule.rule_number) || []);
}

/** @param others the rule resources and tiers whose list may be this one */
function aclFrom(model: Model, id: Value, users: Element[], others: Element[]): Acl {
  const [owners, tiers] = [ACL_RULE, 'cloudstack_network'].map((each) => users.filter(({ type }) => type === each));
  // The server refuses a number that a list has already, so a resource that repeats one is in another list.
  const taken = new Set(others.length > 0 ? owners.flatMap(numbersOf) : []);
  const writers = others.filter(({ type }) => type === ACL_RULE);
  const uncertain = writers.filter((each) => !numbersOf(each).some((number) => taken.has(number)));
  const foreign = model.candidates('cloudstack_network_acl', id).length === 0
    && !owners.some((owner) => owner.get('managed') === true);
  const filter = (direction: Direction): Filter => {
    const entries = [
      ...owners.flatMap((owner) => entriesOf(model, owner, direction).map((entry) =>
        (!entry.allow && owners.length > 1 && mayBeAbsent(owner) ? { ...entry, vague: true, doubtful: true } : entry))),
      ...uncertain.flatMap((each) => entriesOf(model, each, direction).map(asUncertain)),
    ];
    const ordered = entries.every(({ number }) => number !== undefined);
    if (ordered) entries.sort((a, b) => Number(a.number) - Number(b.number));
    return { entries, ordered, foreign };
  };
  return {
    owners,
    tiers: tiers.length > 0 ? tiers : others.filter(({ type }) => type !== ACL_RULE),
    mayClash: uncertain.length < writers.length,
    ingress: filter('ingress'),
    egress: filter('egress'),
  };
}

/** Every list that has a rule or a tier in the model, by the exact identity of its id. */
export function aclsOf(model: Model): Map<string, Acl> {
  return model.remember(aclsOf, () => {
    const users = new Map<string, Element[]>();
    const idOf = (user: Element): Value => listId(model, user.get('acl_id'));
    for (const each of model.ofType(ACL_RULE, 'cloudstack_network').filter(hasAcl)) {
      append(users, exactIdentityOf(idOf(each)), each);
    }
    const lists = [...users].map(([key, all]) => ({ key, all, id: idOf(all[0]) }));
    const unclear = lists.filter(({ key, id }) => isLoose(id) || key !== identityOf(id));
    return new Map(lists.map((list) => {
      const near = (unclear.includes(list) ? lists : unclear).filter(({ id }) => likenessOf(id, list.id) === 'maybe');
      return [list.key, aclFrom(model, list.id, list.all, near.flatMap(({ all }) => all))];
    }));
  });
}

export function aclOf(model: Model, tier: Element): Acl | undefined {
  return hasAcl(tier) ? aclsOf(model).get(exactIdentityOf(listId(model, tier.get('acl_id')))) : undefined;
}

/** The ingress rules of firewall or security group resources. They only ever allow. */
export function allowList(model: Model, owners: Element[], foreign = false, uncertain: Element[] = []): Filter {
  const of = (owner: Element): Entry[] => model.remember(owner, () => entriesOf(model, owner, 'ingress'));
  return { entries: [...owners.flatMap(of), ...uncertain.flatMap(of).map(asUncertain)], ordered: true, foreign };
}

export function groupFilter(model: Model, groupId: Value): Filter {
  const { sure, maybe } = model.referrers('cloudstack_security_group_rule', 'security_group_id', groupId);
  return allowList(model, sure, model.candidates('cloudstack_security_group', groupId).length === 0, maybe);
}

/** The firewall of an address. That of an address made elsewhere is foreign, unless the model has rules for it. */
export function firewallOf(model: Model, addressId: Value): Filter {
  const { sure, maybe } = model.referrers('cloudstack_firewall', 'ip_address_id', addressId);
  const ours = optionsOf(addressId)?.every((id) => model.find('cloudstack_ipaddress', id)
    ?? model.where('cloudstack_network', 'source_nat_ip_id', id)[0]);
  return allowList(model, sure, !ours && sure.length === 0, maybe);
}

/** A balancer's own list, which admits everyone if it is empty. */
export function sourceList(model: Model, balancer: Element): Filter {
  const list = balancer.get('cidrlist');
  const peers = isSet(list) ? peersOf(model, list) : [{ peers: ALL_IPV4, vague: false }];
  const rest = { ...ANY_SPAN, owner: balancer, block: 0, allow: true, protocol: 'all' };
  return { entries: peers.map((peer) => ({ ...peer, ...rest })), ordered: true, foreign: false };
}

/** What stands between a public address and a network. */
export interface Gate {
  readonly kind: 'firewall' | 'acl' | 'unknown';
  readonly filter: Filter;
}

/** The ingress filter of a machine that is in one of these tiers. */
function ingressOf(model: Model, tiers: Element[]): Filter {
  const filters = [...new Set(tiers.map((tier) => aclOf(model, tier)?.ingress ?? allowList(model, [])))];
  if (filters.length === 1) return filters[0];
  const entries = filters.flatMap((each) => each.entries.map(asUncertain));
  return { entries, ordered: false, foreign: filters.length === 0 || filters.some(({ foreign }) => foreign) };
}

/** @param networks those that the address may lead to, and none if that is not known */
export function gateOf(model: Model, addressId: Value, networks: Element[]): Gate {
  const known = networks.length > 0 ? networks : model.candidates('cloudstack_ipaddress', addressId);
  const inVpc = known.filter((each) => isSet(each.get('vpc_id'))).length;
  if (inVpc > 0 && inVpc === known.length) return { kind: 'acl', filter: ingressOf(model, networks) };
  const hasFirewall = model.where('cloudstack_firewall', 'ip_address_id', addressId).length > 0;
  return inVpc === 0 && (known.length > 0 || hasFirewall)
    ? { kind: 'firewall', filter: firewallOf(model, addressId) }
    : { kind: 'unknown', filter: allowList(model, [], true) };
}
