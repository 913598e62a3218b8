import { outputOf } from '../model/model';
import { isSet } from '../model/value';
import { fails, Rule, unknown } from '../rule';

export const addressOnTier: Rule = {
  id: 'address-on-tier',
  severity: 'error',
  summary: 'A public address is allocated for a tier instead of its VPC.',
  reason: 'A tier\'s id reads back empty, which replaces the address at every apply.',
  cure: 'Give the address vpc_id and zone, and no network_id.',
  check: (model) => model.ofType('cloudstack_ipaddress').flatMap((address) => {
    const id = address.get('network_id');
    if (!isSet(id)) return [];
    const networks = model.candidates('cloudstack_network', id);
    const tiers = networks.filter((each) => isSet(each.get('vpc_id'))).length;
    const inVpc = isSet(address.get('vpc_id')) || (tiers > 0 && tiers === networks.length);
    if (inVpc) return fails(address, 'has a tier as network_id');
    // Only the address of an isolated network takes a firewall.
    const firewalls = model.where('cloudstack_firewall', 'ip_address_id', outputOf(address, 'id'));
    const isIsolated = (networks.length > 0 && tiers === 0) || firewalls.length > 0;
    return isIsolated ? [] : unknown(address, 'the kind of its network');
  }),
};
