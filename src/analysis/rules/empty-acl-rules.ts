import { isSet, Unknown } from '../model/value';
import { fails, Rule, unknown } from '../rule';

export const emptyAclRules: Rule = {
  id: 'empty-acl-rules',
  severity: 'error',
  summary: 'An ACL rule resource has no rules.',
  reason: 'The provider takes an empty list for a deleted resource, and plans to create it again for ever.',
  cure: 'Add a rule, such as the egress policy, or remove the resource.',
  check: (model) => model.ofType('cloudstack_network_acl_rule').flatMap((owner) => {
    if (owner.get('rule') instanceof Unknown) return unknown(owner, 'rule');
    return isSet(owner.get('rule')) ? [] : fails(owner, 'has no rule');
  }),
};
