// The ends of a connection: machines, networks and public addresses, most of which get their address from the cloud.
import { Element, Model, outputOf } from '../model/model';
import { identityOf, isSet, reference, Unknown, Value } from '../model/value';
import { Addresses, ALL_IPV4, common, readCidr, without } from './addresses';
import { networkOf } from './exposure';
import { Filter } from './filter';
import { agreed, any, Peer, Verdict } from './verdict';

export const NETWORK = 'cloudstack_network';
export const MACHINES = ['cloudstack_instance', 'cloudstack_kubernetes_cluster'];

/** The attribute that holds a public address, by the type of its resource. */
const PUBLIC_IP: Record<string, string> = {
  cloudstack_ipaddress: 'ip_address',
  cloudstack_vpc: 'source_nat_ip',
  [NETWORK]: 'source_nat_ip_address',
};

export interface Party extends Pick<Peer, 'isIn'> {
  /** Where its address may be. */
  readonly range: Addresses;
  /** True for a network, which has all the addresses of its range. Any other party has one of them. */
  readonly isWhole: boolean;
}

function rangeOf(cidr: Value): Addresses | undefined {
  const range = typeof cidr === 'string' ? readCidr(cidr) : undefined;
  return range && [range];
}

/** The resource whose one address a range is, if it is written as `${resource.attribute}/32`. */
function holderOf(model: Model, { form }: Unknown): Element | undefined {
  const [head, suffix, ...rest] = form.kind === 'template' ? form.parts : [];
  if (!(head instanceof Unknown) || head.form.kind !== 'reference' || suffix !== '/32' || rest.length > 0) {
    return undefined;
  }
  const holder = head.form.key === undefined ? model.at(head.form.address) : undefined;
  const attribute = holder?.type === MACHINES[0] ? 'ip_address' : PUBLIC_IP[holder?.type ?? ''];
  return head.form.attribute === attribute ? holder : undefined;
}

/** Equal for networks behind the same router. */
export function routerOf(network: Element): Value {
  return isSet(network.get('vpc_id')) ? network.get('vpc_id') : outputOf(network, 'id');
}

function vpcOf(model: Model, network: Element): Element | undefined {
  return model.find('cloudstack_vpc', network.get('vpc_id'));
}

/** A machine, or a network as a whole, as the filters behind its router see it. */
export function privateParty(model: Model, element: Element, network: Element): Party {
  const isWhole = element === network;
  const vpc = vpcOf(model, network);
  const whole = rangeOf(network.get('cidr')) ?? rangeOf(vpc?.get('cidr')) ?? ALL_IPV4;
  const range = (isWhole ? undefined : rangeOf(element.get('ip_address'))) ?? whole;
  const isSibling = (other?: Element): boolean =>
    other !== undefined && other !== network && identityOf(routerOf(other)) === identityOf(routerOf(network));
  const isIn = (cidr: Unknown): Verdict => {
    if ([network, vpc].some((each) => identityOf(each?.get('cidr')) === identityOf(cidr))) return 'yes';
    if (model.where(NETWORK, 'cidr', cidr).some(isSibling)) return 'no';
    const holder = holderOf(model, cidr);
    if (!holder) return 'maybe';
    if (holder.type in PUBLIC_IP) return 'no';
    if (holder === element) return 'yes';
    const home = networkOf(model, holder);
    if (home === network) return isWhole ? 'maybe' : 'no';
    return isSibling(home) || common(rangeOf(home?.get('cidr')) ?? ALL_IPV4, range).length === 0 ? 'no' : 'maybe';
  };
  return { range, isWhole: isWhole && typeof network.get('cidr') === 'string', isIn };
}

/**
 * A public address. A private cloud may hand out any, so all that is known is that it is not behind the router.
 *
 * @param owner the address resource, or the VPC or network whose source NAT address it is, if the model has that
 * @param seenFrom the network whose filter looks at it
 */
export function publicParty(model: Model, owner: Element | undefined, seenFrom: Element): Party {
  const vpc = vpcOf(model, seenFrom);
  const inside = rangeOf(vpc?.get('cidr')) ?? rangeOf(seenFrom.get('cidr')) ?? [];
  const isIn = (cidr: Unknown): Verdict => {
    if ([seenFrom, vpc].some((each) => identityOf(each?.get('cidr')) === identityOf(cidr))) return 'no';
    const holder = holderOf(model, cidr);
    if (holder && !(holder.type in PUBLIC_IP)) return 'no';
    return holder && owner ? (holder === owner ? 'yes' : 'no') : 'maybe';
  };
  return { range: without(ALL_IPV4, inside), isWhole: false, isIn };
}

/** What owns the public address that the traffic of a machine or a network leaves its router with. */
export function sourceNatOf(model: Model, element: Element, network: Element): Element | undefined {
  const mappings = model.referrers('cloudstack_static_nat', 'virtual_machine_id', reference(element.address, 'id'));
  if (mappings.maybe.length > 0) return undefined;
  if (mappings.sure.length > 0) return model.find('cloudstack_ipaddress', mappings.sure[0].get('ip_address_id'));
  if (isSet(network.get('vpc_id'))) return vpcOf(model, network);
  // Without this flag, the first address that is allocated takes the role.
  return network.get('source_nat_ip') === true ? network : undefined;
}

/** Asks about one address of each run that the filters treat alike, and sums the answers up for the party. */
export function judge(party: Party, filters: Filter[], ask: (peer: Peer) => Verdict): Verdict {
  const edges = filters.flatMap(({ entries }) => entries).flatMap(({ peers }) => peers)
    .flatMap(({ first, last }) => [first, last + 1]);
  const addresses = party.range.flatMap(({ first, last }) =>
    [...new Set([first, ...edges.filter((edge) => edge > first && edge <= last)])]);
  const verdicts = addresses.map((address) => ask({ address, isIn: party.isIn }));
  return party.isWhole ? any(verdicts) : agreed(verdicts);
}
