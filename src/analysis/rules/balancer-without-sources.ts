import { networksOf } from '../reach/exposure';
import { isSet, itemsOf, Unknown } from '../model/value';
import { gateOf } from '../reach/cloudstack';
import { fails, Rule, unknown } from '../rule';

export const balancerWithoutSources: Rule = {
  id: 'balancer-without-sources',
  severity: 'error',
  summary: 'A balancer rule in a VPC has no source list.',
  reason: 'A tier\'s ACL never sees balanced traffic, so `cidrlist` is the only filter, and an empty one admits '
    + 'everyone. In an isolated network the firewall filters it.',
  cure: 'Set cidrlist, to 0.0.0.0/0 if the service is public.',
  check: (model) => model.ofType('cloudstack_loadbalancer_rule').flatMap((rule) => {
    const list = rule.get('cidrlist');
    const isEmpty = !itemsOf(list).some(isSet);
    // A list that is unknown as a whole may turn out empty.
    const mayBeEmpty = list instanceof Unknown && !itemsOf(list).some((item) => typeof item === 'string');
    if (!isEmpty && !mayBeEmpty) return [];
    if (gateOf(model, rule.get('ip_address_id'), networksOf(model, rule)).kind === 'firewall') return [];
    return isEmpty ? fails(rule, 'has no cidrlist, so it admits everyone') : unknown(rule, 'cidrlist');
  }),
};
