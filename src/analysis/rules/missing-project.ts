import { Element, Model } from '../model/model';
import { isSet } from '../model/value';
import { fails, Rule } from '../rule';

const IN_PROJECTS = [
  'network', 'network_acl', 'network_acl_rule', 'ipaddress', 'loadbalancer_rule', 'port_forward', 'firewall',
  'egress_firewall', 'static_nat', 'security_group_rule', 'instance', 'disk', 'kubernetes_cluster',
].map((name) => `cloudstack_${name}`);

const PARENTS: [attribute: string, type: string][] = [
  ['vpc_id', 'cloudstack_vpc'],
  ['vpc_id', 'data.cloudstack_vpc'],
  ['network_id', 'cloudstack_network'],
  ['acl_id', 'cloudstack_network_acl'],
  ['ip_address_id', 'cloudstack_ipaddress'],
  ['security_group_id', 'cloudstack_security_group'],
  ['virtual_machine_id', 'cloudstack_instance'],
];

function ownerInProject(model: Model, element: Element, seen: Set<Element>): Element | undefined {
  seen.add(element);
  for (const [name, type] of PARENTS) {
    const parents = element.names.includes(name) ? model.candidates(type, element.get(name)) : [];
    // If it is one of several, that settles the matter only where they agree.
    const parent = new Set(parents.map((each) => isSet(each.get('project')))).size === 1 ? parents[0] : undefined;
    if (!parent || seen.has(parent)) continue;
    const owner = isSet(parent.get('project')) ? parent : ownerInProject(model, parent, seen);
    if (owner) return owner;
  }
  return undefined;
}

export const missingProject: Rule = {
  id: 'missing-project',
  severity: 'error',
  summary: 'A resource has no project, although what it belongs to has one.',
  reason: 'The provider never inherits a project. It then cannot read back what it made, so the apply fails and '
    + 'the object is left behind.',
  cure: 'Set project on it too.',
  check: (model) => model.ofType(...IN_PROJECTS).flatMap((element) => {
    const owner = isSet(element.get('project')) ? undefined : ownerInProject(model, element, new Set());
    return owner ? fails(element, `has no project, but ${owner.path ?? owner.address} has one`) : [];
  }),
};
