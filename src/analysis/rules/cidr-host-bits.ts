import { identityOf, Unknown } from '../model/value';
import { readCidr } from '../reach/addresses';
import { fails, Rule, unknown } from '../rule';

export const cidrHostBits: Rule = {
  id: 'cidr-host-bits',
  severity: 'error',
  summary: 'The CIDR of a network or VPC has host bits set.',
  reason: 'The server clears them, and the difference replaces the network at every apply.',
  cure: 'Write the first address of the range, as in 10.0.1.0/24.',
  check: (model) => model.ofType('cloudstack_network', 'cloudstack_vpc').flatMap((network) => {
    const cidr = network.get('cidr');
    if (cidr instanceof Unknown) {
      return cidr.form.kind === 'call' && cidr.form.name === 'cidrsubnet' ? [] : unknown(network, 'cidr');
    }
    const text = identityOf(cidr);
    const isClean = readCidr(text)?.first === readCidr(text.split('/')[0])?.first;
    return isClean ? [] : fails(network, 'cidr has host bits set');
  }),
};
