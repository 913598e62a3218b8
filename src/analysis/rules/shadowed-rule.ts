import { Addresses, ALL_IPV4, union, without } from '../reach/addresses';
import { aclsOf } from '../reach/cloudstack';
import { Entry, Filter, matches, piecesOf } from '../reach/filter';
import { fails, Observation, Rule, unknown } from '../rule';

/** A source that is few but not known may be any address, so only a rule for all of them surely hides it. */
const peersOf = (entry: Entry): Addresses => (entry.few ? ALL_IPV4 : entry.peers);

function meets(a: Entry, b: Entry): boolean {
  if (a.protocol === 'all' || b.protocol === 'all') return true;
  return a.protocol === b.protocol && a.from <= b.to && b.from <= a.to;
}

/** Finds, for each entry, those whose peers overlap its own. It sweeps once, since a list can hold thousands. */
function neighbours(entries: Entry[]): number[][] {
  const found = entries.map((): number[] => []);
  const ranges = entries.flatMap((entry, at) => peersOf(entry).map(({ first, last }) => ({ first, last, at })));
  let open: typeof ranges = [];
  for (const range of ranges.sort((a, b) => a.first - b.first)) {
    open = open.filter(({ last }) => last >= range.first);
    for (const { at } of open) {
      if (meets(entries[at], entries[range.at])) found[Math.max(at, range.at)].push(Math.min(at, range.at));
    }
    open.push(range);
  }
  return found;
}

/** Whether `earlier` match all of the entry's traffic between them. */
function isCovered(entry: Entry, earlier: Entry[]): boolean {
  if (earlier.every(({ protocol, to }) => protocol !== 'all' && to < entry.to)) return false;
  const entries = earlier.filter(({ partial, icmpCode, few }) =>
    !few && (!partial || (entry.partial && icmpCode === entry.icmpCode)));
  return piecesOf({ entries, ordered: true, foreign: false }, entry.protocol, entry).every(({ from }) => {
    const peers = entries.filter((each) => matches(each, entry.protocol, from)).flatMap((each) => each.peers);
    return without(peersOf(entry), union([], peers)).length === 0;
  });
}

function shadowsIn({ entries, ordered }: Filter): Observation[] {
  if (entries.every(({ allow, mayDeny }) => allow && !mayDeny)) return [];
  const before = neighbours(entries);
  const found = entries.flatMap((entry, at) => {
    const earlier = before[at].map((place) => entries[place]);
    const opposed = earlier.filter(({ allow, mayDeny }) => allow !== entry.allow || mayDeny || entry.mayDeny);
    // A rule that only may belong to this list is judged in its own list.
    if (opposed.length === 0 || entry.mayBeElsewhere) return [];
    if (!ordered) return unknown(entry.owner, 'the order of rules without rule_number');
    const unsure = unknown(entry.owner, `part of rule ${entry.number}, or of one before it,`);
    const sure = earlier.filter(({ vague }) => !vague);
    if (!entry.mayDeny && !entry.doubtful && isCovered(entry, sure)) {
      // A rule that only repeats earlier ones does no harm.
      if (isCovered(entry, sure.filter(({ allow }) => allow === entry.allow))) return [];
      const alike = earlier.filter(({ allow, mayDeny }) => allow === entry.allow || mayDeny);
      if (entry.vague ? alike.length > 0 : isCovered(entry, alike)) return unsure;
      const numbers = [...new Set(opposed.map(({ number }) => number))].slice(0, 5).join(', ');
      return fails(entry.owner, `rule ${entry.number} never takes effect, because of rule ${numbers}`);
    }
    const doubt = entry.vague || (sure.length < earlier.length && isCovered(entry, earlier));
    return doubt ? unsure : [];
  });
  return [...new Map(found.map((each) => [`${each.element.address} ${each.message}`, each])).values()];
}

/** A last egress rule for everything states the policy, and is right to stand even if nothing is left for it. */
function withoutPolicy(egress: Filter): Filter {
  const last = egress.entries.at(-1);
  const isPolicy = last?.protocol === 'all' && !last.vague && without(ALL_IPV4, last.peers).length === 0;
  return isPolicy ? { ...egress, entries: egress.entries.slice(0, -1) } : egress;
}

export const shadowedRule: Rule = {
  id: 'shadowed-rule',
  severity: 'error',
  summary: 'An ACL rule never takes effect, because earlier rules decide its traffic the other way.',
  reason: 'The first match wins. A shadowed deny leaves open what it was written to close, and a shadowed allow '
    + 'breaks a service.',
  cure: 'Give it a lower rule_number than the rules that hide it, or remove it.',
  check: (model) => [...aclsOf(model).values()].flatMap(({ ingress, egress, tiers }) =>
    [ingress, withoutPolicy(egress)].flatMap(shadowsIn).map((each) => ({ ...each, alsoCoveredBy: [tiers] }))),
};
