import { cannotTell, onPublicView, RuleSeverity } from '../public-rule';
import { Rule } from '../rule';
import { ValueKind } from '../view';

export const managedEgressFirewall: Rule = onPublicView({
  id: 'managed-egress-firewall',
  severity: RuleSeverity.ERROR,
  summary: 'An egress firewall is `managed`.',
  reason: 'Provider 0.6.0 crashes on the first rule that it did not make, and then no plan runs at all.',
  cure: 'Remove managed.',
  check: (stack) => stack.resourcesOfType('cloudstack_egress_firewall').flatMap((resource) => {
    const managed = resource.attribute('managed');
    if (managed.kind === ValueKind.UNKNOWN) return cannotTell(resource, 'managed');
    return managed.text === 'true' ? [{ resource, message: 'is managed' }] : [];
  }),
});
