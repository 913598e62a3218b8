import { identityOf, isSet, Unknown } from '../model/value';
import { fails, Rule, unknown } from '../rule';

export const tierSourceNat: Rule = {
  id: 'tier-source-nat',
  severity: 'error',
  summary: 'A VPC tier asks for a source NAT address.',
  reason: 'That address belongs to the VPC, so the provider reads the flag back as false and replaces the tier.',
  cure: 'Remove source_nat_ip, and use the VPC\'s own address.',
  check: (model) => model.ofType('cloudstack_network').flatMap((tier) => {
    const flag = isSet(tier.get('vpc_id')) ? tier.get('source_nat_ip') : false;
    if (flag instanceof Unknown) return unknown(tier, 'source_nat_ip');
    return identityOf(flag) === 'true' ? fails(tier, 'is in a VPC and has source_nat_ip') : [];
  }),
};
