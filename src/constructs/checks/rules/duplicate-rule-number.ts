import { Unknown } from '../model/value';
import { aclsOf, numberOf, ruleBlocks } from '../reach/cloudstack';
import { fails, Rule, unknown } from '../rule';

export const duplicateRuleNumber: Rule = {
  id: 'duplicate-rule-number',
  severity: 'error',
  summary: 'Two rules of one ACL have the same number.',
  reason: 'Numbers are unique across both directions. The apply retries for two minutes, fails, and leaves rules '
    + 'behind that block the next one.',
  cure: 'Give each rule a number of its own.',
  check: (model) => [...aclsOf(model).values()].flatMap(({ owners }) => {
    const taken = new Set<number>();
    return owners.flatMap((owner) => ruleBlocks(owner).flatMap(({ rule_number: given }) => {
      if (given instanceof Unknown) return unknown(owner, 'rule_number');
      const number = numberOf(given);
      if (!number) return [];
      if (taken.has(number)) return fails(owner, `rule_number ${number} is used twice in its list`);
      taken.add(number);
      return [];
    }));
  }),
};
