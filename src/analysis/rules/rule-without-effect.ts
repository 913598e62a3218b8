import { isSet, Unknown } from '../model/value';
import { numberOf, ruleBlocks } from '../reach/cloudstack';
import { fails, Rule, unknown } from '../rule';

const ACL = 'cloudstack_network_acl_rule';
const GROUP = 'cloudstack_security_group_rule';

export const ruleWithoutEffect: Rule = {
  id: 'rule-without-effect',
  severity: 'error',
  summary: 'A filter rule is in a form that the provider does not send.',
  reason: 'A TCP or UDP firewall or security group rule without `ports`, and an ACL or security group rule with a '
    + 'protocol number, make no API call. In an ACL, `ports` fails the apply.',
  cure: 'Name the protocol and give its ports, as 1-65535 for all of them; an ACL rule takes them in port.',
  check: (model) => model.ofType(ACL, GROUP, 'cloudstack_firewall', 'cloudstack_egress_firewall').flatMap((owner) =>
    ruleBlocks(owner).flatMap(({ protocol, ports }) => {
      if (protocol instanceof Unknown) return unknown(owner, 'the protocol of a rule');
      if ([ACL, GROUP].includes(owner.type) && numberOf(protocol) !== undefined) {
        return fails(owner, 'has a rule with a protocol number');
      }
      if (owner.type === ACL) return isSet(ports) ? fails(owner, 'has a rule with ports instead of port') : [];
      if (protocol !== 'tcp' && protocol !== 'udp') return [];
      if (ports instanceof Unknown) return unknown(owner, 'the port list of a rule');
      return isSet(ports) ? [] : fails(owner, `has a ${protocol} rule without ports`);
    })),
};
