import type { Cloud } from '../cloud';
import { type Commands, createJob, job, listing, type View } from '../command';
import { check } from '../errors';
import { entity, type Request } from '../request';
import type { AclList, AclRule } from '../state';
import { readMatch } from './match';

const PROTOCOLS = /^(tcp|udp|icmp|all|\d+)$/;

function listView(_: Cloud, { id, name, description, vpcId }: AclList): View {
  return { id, name, description, vpcid: vpcId };
}

function ruleView(cloud: Cloud, rule: AclRule): View {
  const capitalized = (word: string): string => word[0].toUpperCase() + word.slice(1);
  return {
    id: rule.id,
    aclid: rule.aclId,
    aclname: cloud.get('aclLists', rule.aclId).name,
    number: rule.number,
    action: capitalized(rule.action),
    traffictype: capitalized(rule.direction),
    protocol: rule.protocol,
    cidrlist: rule.cidrs.join(','),
    startport: rule.startPort?.toString(),
    endport: rule.endPort?.toString(),
    icmptype: rule.icmpType,
    icmpcode: rule.icmpCode,
    reason: rule.reason,
    state: 'Active',
    tags: [],
  };
}

function editable(r: Request, acl: AclList): AclList {
  check(acl.vpcId, 'Default ACL cannot be modified or removed');
  r.authorize(r.cloud.get('vpcs', acl.vpcId));
  return acl;
}

function readRule(r: Request, acl: AclList, old?: AclRule): Omit<AclRule, 'id'> {
  const others = r.state.aclRules.filter((rule) => rule.aclId === acl.id && rule !== old).map((rule) => rule.number);
  const number = r.optionalInt('number') ?? old?.number ?? Math.max(0, ...others) + 1;
  check(number >= 1, 'Invalid number. Number cannot be < 1');
  check(!others.includes(number), `ACL item with number ${number} already exists in ACL: ${acl.id}`);
  const action = r.optional('action')?.toLowerCase() ?? old?.action ?? 'allow';
  check(action === 'allow' || action === 'deny', `Invalid action [${action}]. Permitted actions are Allow and Deny`);
  const direction = r.optional('traffictype')?.toLowerCase() ?? old?.direction ?? 'ingress';
  check(direction === 'ingress' || direction === 'egress', `Invalid traffic type ${direction}`);
  const reason = r.optional('reason') ?? old?.reason;
  const name = `${acl.name} #${number}`;
  return { ...readMatch(r, PROTOCOLS, old), name, aclId: acl.id, number, action, direction, reason };
}

export const aclCommands: Commands = {
  listNetworkACLLists: listing({
    table: 'aclLists',
    key: 'networkacllist',
    view: listView,
    visible(r, acl) {
      if (r.params.networkid) return r.ref('networks', 'networkid').aclId === acl.id;
      if (!acl.vpcId) return true;
      return r.params.vpcid ? r.ref('vpcs', 'vpcid').id === acl.vpcId : r.inScope(r.cloud.get('vpcs', acl.vpcId));
    },
  }),

  createNetworkACLList: createJob((r) => {
    const acl = { ...entity(r.text('name')), description: r.optional('description') ?? '' };
    return { networkacllist: listView(r.cloud, r.cloud.add('aclLists', { ...acl, vpcId: r.own('vpcs', 'vpcid').id })) };
  }),

  deleteNetworkACLList: job((r) => {
    const acl = editable(r, r.ref('aclLists', 'id'));
    const tiers = r.state.networks.filter((network) => network.aclId === acl.id).length;
    check(tiers === 0, `ACL is still associated with ${tiers} tier(s). Cannot delete network ACL: ${acl.id}`, 530);
    r.cloud.remove('aclRules', (rule) => rule.aclId === acl.id);
    r.cloud.remove('aclLists', acl);
  }),

  listNetworkACLs: listing({
    table: 'aclRules',
    key: 'networkacl',
    view: ruleView,
    filters: ['traffictype', 'protocol', 'action'],
    visible(r, rule) {
      const aclId = r.params.networkid ? r.ref('networks', 'networkid').aclId : r.optionalRef('aclLists', 'aclid')?.id;
      const vpc = r.cloud.find('vpcs', r.cloud.get('aclLists', rule.aclId).vpcId);
      if (!r.params.networkid && !aclId) return vpc !== undefined && r.inScope(vpc);
      // Naming the list is enough to see into a project.
      if (rule.aclId === aclId && vpc) r.authorize(vpc);
      return rule.aclId === aclId;
    },
  }),

  createNetworkACL: createJob((r) => {
    const rule = readRule(r, editable(r, r.ref('aclLists', 'aclid')));
    return { networkacl: ruleView(r.cloud, r.cloud.add('aclRules', { ...entity(rule.name), ...rule })) };
  }),

  updateNetworkACLItem: job((r) => {
    const rule = r.ref('aclRules', 'id');
    Object.assign(rule, readRule(r, editable(r, r.cloud.get('aclLists', rule.aclId)), rule));
    return { networkacl: ruleView(r.cloud, rule) };
  }),

  deleteNetworkACL: job((r) => {
    const rule = r.ref('aclRules', 'id');
    editable(r, r.cloud.get('aclLists', rule.aclId));
    r.cloud.remove('aclRules', rule);
  }),
};
