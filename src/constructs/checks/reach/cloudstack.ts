// Reads CloudStack's four kinds of filter out of a model.
import { append, Element, Model, outputOf } from '../model/model';
import { Block, identityOf, isBlock, isSet, itemsOf, Unknown, Value } from '../model/value';
import { ALL_IPV4, EVERYONE, readCidr } from './addresses';
import { ANY_SPAN, Entry, Filter, Span } from './filter';

export type Direction = 'ingress' | 'egress';
type Peer = Pick<Entry, 'peers' | 'few' | 'vague'>;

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
      return { peers: [], few: cidr.text.slice(1, -1), vague: false };
    }
    const isOwn = ['cloudstack_network', 'cloudstack_vpc'].some((type) => model.where(type, 'cidr', cidr).length > 0);
    if (isOwn) return { peers: [], vague: false };
  }
  return { peers: EVERYONE, vague: true };
}

function peersOf(model: Model, cidrs: Value): Peer[] {
  return itemsOf(cidrs).flatMap((cidr): Value[] => (typeof cidr === 'string' ? cidr.split(',') : [cidr]))
    .map((cidr) => peerOf(model, cidr));
}

/** An absent span is one that cannot be read. */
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
      from: (span ?? ANY_SPAN).from,
      to: (span ?? ANY_SPAN).to,
      owner,
      block,
      protocol,
      allow: identityOf(action).toLowerCase() !== 'deny',
      vague: peer.vague || unsure || !span,
      partial: protocol === 'icmp' && numberOf(rule.icmp_type) !== -1 && numberOf(rule.icmp_code) !== -1,
      icmpCode: numberOf(rule.icmp_code ?? 0),
      number: numberOf(rule.rule_number) || undefined,
    })));
  });
}

/** The id of a list, given that or the id of one of its rule resources, which is the same once it is known. */
function listId(model: Model, id: Value): Value {
  return model.find('cloudstack_network_acl_rule', id)?.get('acl_id') ?? id;
}

/** An ACL list, with all that the model writes into it and all the tiers that use it. */
export interface Acl extends Record<Direction, Filter> {
  readonly owners: Element[];
  readonly tiers: Element[];
}

export function hasAcl(tier: Element): boolean {
  return isSet(tier.get('acl_id')) && tier.get('acl_id') !== 'none';
}

/** Every list that has a rule or a tier in the model, by the identity of its id. */
export function aclsOf(model: Model): Map<string, Acl> {
  return model.remember(aclsOf, () => {
    const users = new Map<string, Element[]>();
    for (const each of model.ofType('cloudstack_network_acl_rule', 'cloudstack_network').filter(hasAcl)) {
      append(users, identityOf(listId(model, each.get('acl_id'))), each);
    }
    return new Map([...users].map(([key, all]) => {
      const owners = all.filter(({ type }) => type !== 'cloudstack_network');
      const foreign = !model.find('cloudstack_network_acl', listId(model, all[0].get('acl_id')))
        && !owners.some((owner) => owner.get('managed') === true);
      const filter = (direction: Direction): Filter => {
        const entries = owners.flatMap((owner) => entriesOf(model, owner, direction));
        const ordered = entries.every(({ number }) => number !== undefined);
        if (ordered) entries.sort((a, b) => Number(a.number) - Number(b.number));
        return { entries, ordered, foreign };
      };
      const tiers = all.filter(({ type }) => type === 'cloudstack_network');
      return [key, { owners, tiers, ingress: filter('ingress'), egress: filter('egress') }];
    }));
  });
}

export function aclOf(model: Model, tier: Element): Acl | undefined {
  return hasAcl(tier) ? aclsOf(model).get(identityOf(listId(model, tier.get('acl_id')))) : undefined;
}

/** The ingress rules of firewall or security group resources. They only ever allow. */
export function allowList(model: Model, owners: Element[], foreign = false): Filter {
  const entries = owners.flatMap((owner) => model.remember(owner, () => entriesOf(model, owner, 'ingress')));
  return { entries, ordered: true, foreign };
}

export function groupFilter(model: Model, group: Element): Filter {
  return allowList(model, model.where('cloudstack_security_group_rule', 'security_group_id', outputOf(group, 'id')));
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

export function gateOf(model: Model, addressId: Value, network: Element | undefined): Gate {
  const address = model.find('cloudstack_ipaddress', addressId);
  const firewalls = model.where('cloudstack_firewall', 'ip_address_id', addressId);
  const known = network ?? address;
  if (known ? !isSet(known.get('vpc_id')) : firewalls.length > 0) {
    const ours = address !== undefined || model.where('cloudstack_network', 'source_nat_ip_id', addressId).length > 0;
    // A firewall whose address cannot be followed may be this one's.
    const strays = model.remember(gateOf, () => model.ofType('cloudstack_firewall').some((each) => {
      const id = each.get('ip_address_id');
      return id instanceof Unknown && id.form.kind !== 'reference' && id.form.kind !== 'variable';
    }));
    return { kind: 'firewall', filter: allowList(model, firewalls, strays || (!ours && firewalls.length === 0)) };
  }
  const filter = (network && aclOf(model, network)?.ingress) ?? allowList(model, [], network === undefined);
  return { kind: known ? 'acl' : 'unknown', filter };
}
