import { cannotTell, onPublicView, RuleSeverity } from '../public-rule';
import { Rule } from '../rule';
import { ValueKind } from '../view';

const STOCK = ['Default VPC offering', 'Redundant VPC offering'];

export const misspeltVpcOffering: Rule = onPublicView({
  id: 'misspelt-vpc-offering',
  severity: RuleSeverity.ERROR,
  summary: 'A VPC names a stock offering in the wrong letter case.',
  reason: 'The server finds it all the same, the provider stores its spelling, and the next plan replaces the VPC '
    + 'with all that is in it.',
  cure: 'Write "Default VPC offering" or "Redundant VPC offering", or give the UUID.',
  check: (stack) => stack.resourcesOfType('cloudstack_vpc').flatMap((resource) => {
    const { kind, text } = resource.attribute('vpc_offering');
    if (kind === ValueKind.UNKNOWN) return cannotTell(resource, 'vpc_offering');
    const stock = STOCK.find((each) => each.toLowerCase() === text?.toLowerCase());
    return stock === undefined || stock === text ? [] : [{ resource, message: `vpc_offering is not spelt "${stock}"` }];
  }),
});
