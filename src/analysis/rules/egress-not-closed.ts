import { ALL_IPV4, union, without } from '../reach/addresses';
import { aclsOf } from '../reach/cloudstack';
import { Entry } from '../reach/filter';
import { fails, Rule, unknown } from '../rule';

function decidesAll(entries: Entry[]): boolean {
  return without(ALL_IPV4, union([], entries.flatMap(({ peers }) => peers))).length === 0;
}

export const egressNotClosed: Rule = {
  id: 'egress-not-closed',
  severity: 'error',
  summary: 'An ACL allows some egress, and never denies the rest.',
  reason: 'The router drops ingress that no rule matches, but lets such egress pass. An allow-list with no final '
    + 'deny restricts nothing.',
  cure: 'End the list with an egress rule that denies all protocols to 0.0.0.0/0.',
  check: (model) => [...aclsOf(model).values()].flatMap(({ egress: { entries, ordered, foreign }, tiers }) => {
    const allows = entries.filter(({ allow, mayBeElsewhere }) => allow && !mayBeElsewhere);
    const surely = allows.find(({ mayDeny, doubtful }) => !mayDeny && !doubtful);
    const allowed = surely ?? allows.at(0);
    if (!allowed) return [];
    const general = entries.filter(({ protocol }) => protocol === 'all');
    const sure = general.filter(({ vague }) => !vague);
    // Without numbers, a deny may land before the rules that it should follow.
    if (decidesAll(sure) && (ordered || sure.every(({ allow }) => allow))) return [];
    const found = foreign || !surely || decidesAll(general)
      ? unknown(allowed.owner, ordered ? 'part of the egress list' : 'the order of rules without rule_number')
      : fails(allowed.owner, 'allows some egress, but all other egress passes too');
    return found.map((each) => ({ ...each, alsoCoveredBy: [tiers] }));
  }),
};
