import { AddressRange } from '../values/cidr';
import { Element } from '../model/model';
import { Unknown } from '../model/value';
import { Addresses, ALL_IPV4, common, EVERYONE, union, without } from './addresses';

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** One peer and one span of one rule in an ACL, a firewall, a security group or a balancer's source list. */
export interface Entry extends Span {
  readonly owner: Element;
  /** The rule's place among the blocks of its owner. */
  readonly block: number;
  readonly allow: boolean;
  /** `all`, `tcp`, `udp`, `icmp` or a number. For `icmp` the span holds types. */
  readonly protocol: string;
  readonly peers: Addresses;
  /** This text stands in for `peers` that are few but not known, such as one address that the cloud assigns. */
  readonly few?: string;
  /** The expression for `peers`, if they are not known but are few, or are the range of a network in the model. */
  readonly expression?: Unknown;
  /** Whether some part is unknown, and has been taken at its widest. */
  readonly vague: boolean;
  /** Whether its action is unknown. It then counts as a vague allow, and as a vague deny. */
  readonly mayDeny?: boolean;
  /** Whether the entry may not be in the filter at all. It is then vague too. */
  readonly doubtful?: boolean;
  /** Whether the entry is doubtful because its resource may belong to another list. */
  readonly mayBeElsewhere?: boolean;
  /** Whether it matches only part of its span: one ICMP code. */
  readonly partial?: boolean;
  readonly icmpCode?: number;
  readonly number?: number;
}

/** The first entry that matches decides, and what none matches is dropped. */
export interface Filter {
  readonly entries: Entry[];
  /** Whether the code decides the order of the entries. Otherwise the server does. */
  readonly ordered: boolean;
  /** Whether it may have rules that are written elsewhere. */
  readonly foreign: boolean;
}

/** The sources that get through a filter. */
export interface Admitted {
  readonly sure: Addresses;
  /** The sources that may get through, which include those in `sure`. */
  readonly maybe: Addresses;
  readonly few: string[];
  /** The entries that let somebody in. */
  readonly by: Entry[];
}

export const ANY_SPAN: Span = { from: 0, to: 65535 };

/** The entry of a resource that may or may not belong to the filter. */
export function asUncertain(entry: Entry): Entry {
  return { ...entry, vague: true, doubtful: true, mayBeElsewhere: true };
}

export function matches(entry: Entry, protocol: string, port: number): boolean {
  return entry.protocol === 'all' || (entry.protocol === protocol && entry.from <= port && port <= entry.to);
}

export function admitted(filter: Filter, protocol: string, port: number): Admitted {
  const entries = filter.entries.filter((entry) => matches(entry, protocol, port));
  const denied = filter.ordered ? [] : entries.flatMap(({ allow, mayDeny, peers }) => (!allow || mayDeny ? peers : []));
  let [surelyOut, maybeOut]: Addresses[] = [[], union([], denied)];
  const [sure, maybe]: AddressRange[][] = [[], []];
  const by: Entry[] = [];
  for (const entry of entries) {
    if (entry.allow) {
      const more = without(entry.peers, surelyOut);
      if (more.length > 0 || (entry.few && without(ALL_IPV4, surelyOut).length > 0)) by.push(entry);
      maybe.push(...more);
      if (!entry.vague) sure.push(...without(entry.peers, maybeOut));
    }
    if ((!entry.allow || entry.mayDeny) && !entry.partial) {
      maybeOut = union(maybeOut, entry.peers);
      if (!entry.vague && filter.ordered) surelyOut = union(surelyOut, entry.peers);
    }
  }
  if (filter.foreign) maybe.push(...without(EVERYONE, surelyOut));
  return { sure: union([], sure), maybe: union([], maybe), few: [...new Set(by.flatMap(({ few }) => few ?? []))], by };
}

/** Who gets through two filters in a row. */
export function throughBoth(a: Admitted, b: Admitted): Admitted {
  const passing = (one: Admitted, other: Admitted): string[] =>
    one.few.filter((few) => other.maybe.length > 0 || other.few.includes(few));
  return {
    sure: common(a.sure, b.sure),
    maybe: common(a.maybe, b.maybe),
    few: [...new Set([...passing(a, b), ...passing(b, a)])],
    by: [...a.by, ...b.by],
  };
}

/** Cuts a span into pieces, within each of which the filter treats all ports alike. */
export function piecesOf(filter: Filter, protocol: string, { from, to }: Span): Span[] {
  const edges = filter.entries.filter((entry) => entry.protocol === protocol)
    .flatMap((each) => [each.from, each.to + 1]);
  const starts = [...new Set([from, ...edges.filter((edge) => edge > from && edge <= to)])].sort((a, b) => a - b);
  return starts.map((start, index) => ({ from: start, to: (starts[index + 1] ?? to + 1) - 1 }));
}
