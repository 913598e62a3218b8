// What one filter does with one packet, in a logic of three values. Whatever is not known stays `maybe`.
import { Unknown } from '../model/value';
import { mayBeAbsent } from './cloudstack';
import { Entry, Filter, matches } from './filter';

export type Verdict = 'yes' | 'no' | 'maybe';

export function all(...verdicts: Verdict[]): Verdict {
  return verdicts.includes('no') ? 'no' : verdicts.includes('maybe') ? 'maybe' : 'yes';
}

export function any(verdicts: Verdict[]): Verdict {
  return verdicts.includes('yes') ? 'yes' : verdicts.includes('maybe') ? 'maybe' : 'no';
}

/** The verdict when exactly one of some cases holds, and it is not known which. */
export function agreed(verdicts: Verdict[]): Verdict {
  return new Set(verdicts).size === 1 ? verdicts[0] : 'maybe';
}

/** The first packet of a connection, apart from its addresses. Every filter lets the replies through. */
export interface Packet {
  readonly protocol: string;
  /** For `icmp` this is the type, and for other protocols without ports 0. */
  readonly port: number;
  readonly icmpCode?: number;
}

/** The address that a filter compares with its rules. */
export interface Peer {
  readonly address: number;
  /** Whether it lies in a range that only Terraform can work out. */
  isIn(range: Unknown): Verdict;
}

/** A filter, and what it does with a packet that none of its rules matches. */
export interface Hurdle {
  readonly filter: Filter;
  readonly otherwise: Verdict;
}

function applies(entry: Entry, packet: Packet, peer: Peer): Verdict {
  if (!matches(entry, packet.protocol, packet.port)) return 'no';
  const covers = entry.peers.some(({ first, last }) => first <= peer.address && peer.address <= last);
  const isOtherCode = entry.partial && entry.icmpCode !== undefined && entry.icmpCode !== packet.icmpCode;
  const isUnsure = entry.vague || mayBeAbsent(entry.owner) || (entry.partial && entry.icmpCode === undefined);
  return all(
    entry.expression ? peer.isIn(entry.expression) : covers ? 'yes' : 'no',
    isOtherCode ? 'no' : isUnsure ? 'maybe' : 'yes',
  );
}

export function passes({ filter, otherwise }: Hurdle, packet: Packet, peer: Peer): Verdict {
  const outcomes: Verdict[] = filter.foreign ? ['maybe'] : [];
  let isDecided = false;
  for (const entry of filter.entries) {
    const verdict = applies(entry, packet, peer);
    if (verdict !== 'no') outcomes.push(entry.mayDeny ? 'maybe' : entry.allow ? 'yes' : 'no');
    isDecided ||= verdict === 'yes';
    if (isDecided && filter.ordered) break;
  }
  return agreed(isDecided ? outcomes : [...outcomes, otherwise]);
}
