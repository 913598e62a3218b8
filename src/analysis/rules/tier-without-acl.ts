import { optionsOf } from '../model/likeness';
import { isSet, Unknown } from '../model/value';
import { hasAcl } from '../reach/cloudstack';
import { fails, Rule, unknown } from '../rule';

export const tierWithoutAcl: Rule = {
  id: 'tier-without-acl',
  severity: 'error',
  summary: 'A VPC tier has no ACL.',
  reason: 'What the tier admits is then up to the cloud\'s defaults and to whoever attaches a list by hand, and no '
    + 'plan shows it.',
  cure: 'Set acl_id, or make the tier with SecureVpc.addTier.',
  check: (model) => model.ofType('cloudstack_network').flatMap((tier) => {
    if (!isSet(tier.get('vpc_id'))) return [];
    if (!hasAcl(tier)) return fails(tier, 'is in a VPC and has no acl_id');
    const id = tier.get('acl_id');
    const isSure = optionsOf(id)?.every((each) => !(each instanceof Unknown) || each.form.kind === 'reference');
    return isSure ? [] : unknown(tier, 'acl_id');
  }),
};
