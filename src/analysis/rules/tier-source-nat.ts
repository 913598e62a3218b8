import { cannotTell, onPublicView, RuleSeverity } from '../public-rule';
import { Rule } from '../rule';
import { ValueKind } from '../view';

export const tierSourceNat: Rule = onPublicView({
  id: 'tier-source-nat',
  severity: RuleSeverity.ERROR,
  summary: 'A VPC tier asks for a source NAT address.',
  reason: 'That address belongs to the VPC, so the provider reads the flag back as false and replaces the tier.',
  cure: 'Remove source_nat_ip, and use the VPC\'s own address.',
  check: (stack) => stack.resourcesOfType('cloudstack_network').flatMap((resource) => {
    if (resource.attribute('vpc_id').kind === ValueKind.ABSENT) return [];
    const flag = resource.attribute('source_nat_ip');
    if (flag.kind === ValueKind.UNKNOWN) return cannotTell(resource, 'source_nat_ip');
    return flag.text === 'true' ? [{ resource, message: 'is in a VPC and has source_nat_ip' }] : [];
  }),
});
