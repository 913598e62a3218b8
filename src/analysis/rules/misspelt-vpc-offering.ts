import { identityOf, Unknown } from '../model/value';
import { fails, Rule, unknown } from '../rule';

const STOCK = ['Default VPC offering', 'Redundant VPC offering'];

export const misspeltVpcOffering: Rule = {
  id: 'misspelt-vpc-offering',
  severity: 'error',
  summary: 'A VPC names a stock offering in the wrong letter case.',
  reason: 'The server finds it all the same, the provider stores its spelling, and the next plan replaces the VPC '
    + 'with all that is in it.',
  cure: 'Write "Default VPC offering" or "Redundant VPC offering", or give the UUID.',
  check: (model) => model.ofType('cloudstack_vpc').flatMap((vpc) => {
    const name = vpc.get('vpc_offering');
    if (name instanceof Unknown) return unknown(vpc, 'vpc_offering');
    const stock = STOCK.find((each) => each.toLowerCase() === identityOf(name).toLowerCase());
    return stock === undefined || stock === name ? [] : fails(vpc, `vpc_offering is not spelt "${stock}"`);
  }),
};
