import { hasUnknown, identityOf, itemsOf } from '../model/value';
import { ruleBlocks } from '../reach/cloudstack';
import { fails, Rule, unknown } from '../rule';

export const egressFirewallSource: Rule = {
  id: 'egress-firewall-source',
  severity: 'error',
  summary: 'An egress firewall rule has no source range, 0.0.0.0/0, or the protocol ALL in capitals.',
  reason: '`cidr_list` is the source here. The server puts the network\'s own range in its place and lowers the '
    + 'protocol, so no plan ever settles.',
  cure: 'Set cidr_list to the network\'s CIDR, and write the protocol in lower case.',
  check: (model) => model.ofType('cloudstack_egress_firewall').flatMap((owner) => {
    const own = model.find('cloudstack_network', owner.get('network_id'))?.get('cidr');
    return ruleBlocks(owner).flatMap(({ cidr_list: list, protocol }) => {
      const cidrs = itemsOf(list);
      if (protocol === 'ALL') return fails(owner, 'has a rule with the protocol ALL');
      if (cidrs.length === 0 || cidrs.includes('0.0.0.0/0')) return fails(owner, 'has a rule for every source');
      const others = cidrs.filter((cidr) => identityOf(cidr) !== identityOf(own));
      return hasUnknown(others) ? unknown(owner, 'cidr_list') : [];
    });
  }),
};
