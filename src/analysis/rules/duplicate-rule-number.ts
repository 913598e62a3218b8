import { exactIdentityOf } from '../model/likeness';
import { Element } from '../model/model';
import { Unknown } from '../model/value';
import { aclsOf, numberOf, ruleBlocks } from '../reach/cloudstack';
import { fails, Rule, unknown } from '../rule';

/** Whether, in a stack, a resource may have several instances that all write into one list. */
function repeatsInOneList(owner: Element): boolean {
  const [count, keys] = [owner.get('count'), owner.get('for_each')];
  const mayBeSeveral = [count, keys].some((each) => each instanceof Unknown)
    || Number(count) > 1 || Object.keys(keys ?? {}).length > 1;
  return mayBeSeveral && !/\b(count|each)\./.test(exactIdentityOf(owner.get('acl_id')));
}

export const duplicateRuleNumber: Rule = {
  id: 'duplicate-rule-number',
  severity: 'error',
  summary: 'Two rules of one ACL have the same number.',
  reason: 'Numbers are unique across both directions. The apply retries for two minutes, fails, and leaves rules '
    + 'behind that block the next one.',
  cure: 'Give each rule a number of its own.',
  check: (model) => [...aclsOf(model).values()].flatMap(({ owners, mayClash }) => {
    const taken = new Set<number>();
    const found = owners.flatMap((owner) => ruleBlocks(owner).flatMap(({ rule_number: given }) => {
      if (given instanceof Unknown) return unknown(owner, 'rule_number');
      const number = numberOf(given);
      if (!number) return [];
      if (taken.has(number)) return fails(owner, `rule_number ${number} is used twice in its list`);
      taken.add(number);
      return repeatsInOneList(owner) ? unknown(owner, `how many instances have rule_number ${number}`) : [];
    }));
    return mayClash ? [...found, ...unknown(owners[0], 'whether a rule of the same number is in its list')] : found;
  }),
};
