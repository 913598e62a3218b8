import { cannotTell, onPublicView, RuleSeverity } from '../public-rule';
import { Rule } from '../rule';
import { ValueKind } from '../view';

export const emptyAclRules: Rule = onPublicView({
  id: 'empty-acl-rules',
  severity: RuleSeverity.ERROR,
  summary: 'An ACL rule resource has no rules.',
  reason: 'The provider takes an empty list for a deleted resource, and plans to create it again for ever.',
  cure: 'Add a rule, such as the egress policy, or remove the resource.',
  check: (stack) => stack.resourcesOfType('cloudstack_network_acl_rule').flatMap((resource) => {
    const { kind } = resource.attribute('rule');
    if (kind === ValueKind.UNKNOWN) return cannotTell(resource, 'rule');
    return kind === ValueKind.ABSENT ? [{ resource, message: 'has no rule' }] : [];
  }),
});
