// Small stacks as JSON. A later part adds to, or replaces, the resources of an earlier one.
import { findingsOf } from '../../src/analysis/findings';
import { readStack } from '../../src/analysis/model';
import { RULES } from '../../src/analysis/rules';

export const WORLD = '0.0.0.0/0';
export const OFFICE = '203.0.113.0/24';
export const TOKEN = '${var.x}';

export const id = (name: string) => `\${cloudstack_${name}.id}`;

/** CloudStack resources by `type.name`. Each gets the construct path `s/<name>`. */
export function config(...parts: Record<string, object>[]): any {
  const resource: any = {};
  for (const [address, body] of Object.entries(Object.assign({}, ...parts))) {
    const [type, name] = address.split('.');
    (resource[`cloudstack_${type}`] ??= {})[name] = { '//': { metadata: { path: `s/${name}` } }, ...body as object };
  }
  return { resource };
}

export const allow = (cidr: string, port: string, more = {}) =>
  ({ action: 'allow', protocol: 'tcp', port, cidr_list: [cidr], ...more });
export const deny = (cidr: string, port: string, more = {}) => allow(cidr, port, { action: 'deny', ...more });
export const ALL_OUT = { protocol: 'all', port: undefined, traffic_type: 'egress' };

/** A tier with these rules, numbered in order, and a machine and an address. */
export const tier = (...rules: object[]) => ({
  'vpc.vpc': { cidr: '10.0.0.0/16' },
  'network_acl.acl': { vpc_id: id('vpc.vpc') },
  'network_acl_rule.rules': {
    acl_id: id('network_acl.acl'), rule: rules.map((rule, index) => ({ rule_number: index + 1, ...rule })),
  },
  'network.net': { cidr: '10.0.1.0/24', vpc_id: id('vpc.vpc'), acl_id: id('network_acl_rule.rules') },
  'instance.vm': { network_id: id('network.net') },
  'ipaddress.ip': { vpc_id: id('vpc.vpc') },
});

/** The same in an isolated network, whose firewall has these rules. */
export const isolated = (...rules: [cidr: string, ports: string][]) => ({
  'network.net': { cidr: '10.0.1.0/24' },
  'instance.vm': { network_id: id('network.net') },
  'ipaddress.ip': { network_id: id('network.net') },
  'firewall.wall': {
    ip_address_id: id('ipaddress.ip'),
    rule: rules.map(([cidr, ports]) => ({ protocol: 'tcp', cidr_list: [cidr], ports: [ports] })),
  },
});

const ADDRESS = { ip_address_id: id('ipaddress.ip') };
const MACHINE = { virtual_machine_id: id('instance.vm') };

export const forward = (from: unknown, to: unknown, more = {}) => ({
  'port_forward.forward': {
    ...ADDRESS, forward: [{ protocol: 'tcp', public_port: from, private_port: to, ...MACHINE, ...more }],
  },
});
export const staticNat = { 'static_nat.nat': { ...ADDRESS, ...MACHINE } };
export const balancer = (from: unknown, to: unknown, cidrlist?: unknown) => ({
  'loadbalancer_rule.lb': {
    ...ADDRESS, public_port: from, private_port: to, member_ids: [id('instance.vm')], cidrlist,
  },
});
export const group = (cidr: string, ports: string, more = {}) => ({
  'security_group.group': { name: 'group' },
  'security_group_rule.rules': {
    security_group_id: id('security_group.group'),
    rule: [{ protocol: 'tcp', cidr_list: [cidr], ports: [ports], ...more }],
  },
});

export function findings(ruleId: string, json: any) {
  return findingsOf(readStack(json), RULES.filter((rule) => rule.id === ruleId));
}

/** The worst that a rule says. */
export function verdict(ruleId: string, json: any): 'passes' | 'unknown' | 'fails' {
  const found = findings(ruleId, json);
  if (found.length === 0) return 'passes';
  return found.every(({ unknown }) => unknown) ? 'unknown' : 'fails';
}
