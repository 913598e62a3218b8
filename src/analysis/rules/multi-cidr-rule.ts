import { Block, itemsOf, Unknown } from '../model/value';
import { aclsOf } from '../reach/cloudstack';
import { Filter } from '../reach/filter';
import { fails, Observation, Rule, unknown } from '../rule';

function hazards({ entries, ordered }: Filter): Observation[] {
  const actions = entries.map(({ allow }) => allow);
  const last = { allow: actions.lastIndexOf(true), deny: actions.lastIndexOf(false) };
  return entries.flatMap(({ owner, block, allow, number, mayBeElsewhere }, at) => {
    const opposed = last[allow ? 'deny' : 'allow'];
    const isRepeat = entries[at - 1]?.owner === owner && entries[at - 1].block === block;
    if (mayBeElsewhere || isRepeat || opposed < (ordered ? at : 0)) return [];
    const list = (itemsOf(owner.get('rule'))[block] as Block).cidr_list;
    if (list instanceof Unknown) return unknown(owner, 'the length of a cidr_list');
    return itemsOf(list).length > 1 ? fails(owner, `rule ${number ?? 'without a number'} has several CIDRs`) : [];
  });
}

export const multiCidrRule: Rule = {
  id: 'multi-cidr-rule',
  severity: 'warning',
  summary: 'An ACL rule has several CIDRs, and a rule with the other action follows it.',
  reason: 'The router counts such a rule as one entry while iptables expands it, so the later rule can land among '
    + 'its CIDRs.',
  cure: 'Write one rule for each CIDR.',
  check: (model) => [...aclsOf(model).values()].flatMap(({ ingress, egress }) =>
    [...hazards(ingress), ...hazards(egress)]),
};
