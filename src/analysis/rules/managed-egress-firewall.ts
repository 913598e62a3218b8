import { identityOf, Unknown } from '../model/value';
import { fails, Rule, unknown } from '../rule';

export const managedEgressFirewall: Rule = {
  id: 'managed-egress-firewall',
  severity: 'error',
  summary: 'An egress firewall is `managed`.',
  reason: 'Provider 0.6.0 crashes on the first rule that it did not make, and then no plan runs at all.',
  cure: 'Remove managed.',
  check: (model) => model.ofType('cloudstack_egress_firewall').flatMap((owner) => {
    const managed = owner.get('managed');
    if (managed instanceof Unknown) return unknown(owner, 'managed');
    return identityOf(managed) === 'true' ? fails(owner, 'is managed') : [];
  }),
};
