import { randomUUID } from 'node:crypto';
import { type Cloud, type Owner, sameOwner, sameText } from '../cloud';
import { type Command, type Commands, job, listing, ownedView, sync, type View } from '../command';
import { check } from '../errors';
import type { Request } from '../request';
import type { Direction, SecurityGroup, SecurityGroupRule } from '../state';
import { readMatch } from './match';

function view(cloud: Cloud, group: SecurityGroup, rules = group.rules): View {
  const side = (direction: Direction): View[] => rules.filter((rule) => rule.direction === direction).map((rule) => ({
    ruleid: rule.id,
    protocol: rule.protocol,
    cidr: rule.cidrs[0],
    securitygroupname: cloud.find('securityGroups', rule.peerGroupId)?.name,
    startport: rule.startPort,
    endport: rule.endPort,
    icmptype: rule.icmpType,
    icmpcode: rule.icmpCode,
  }));
  const { description } = group;
  return { ...ownedView(cloud, group), description, ingressrule: side('ingress'), egressrule: side('egress') };
}

export function securityGroupNamed(r: Request, owner: Owner, name: string): SecurityGroup {
  const group = r.state.securityGroups.find((each) => sameOwner(each, owner) && sameText(each.name, name));
  check(group, `Unable to find security group ${name}`);
  return group;
}

function authorize(direction: Direction): Command {
  return job((r) => {
    const group = r.own('securityGroups', 'securitygroupid');
    const match = readMatch(r, /^(tcp|udp|icmp|all|\d+)$/);
    check(!/tcp|udp/.test(match.protocol) || match.startPort !== undefined, 'Invalid port range specified');
    const peers = [
      ...(r.params.cidrlist ? match.cidrs : []).map((cidr) => ({ cidrs: [cidr] })),
      ...r.maps('usersecuritygrouplist').map((peer) => (
        { cidrs: [], peerGroupId: securityGroupNamed(r, group, peer.group ?? '').id }
      )),
    ];
    check(peers.length > 0, 'At least one cidr or at least one security group needs to be specified');
    const content = ({ id, ...rest }: SecurityGroupRule): string => JSON.stringify(rest);
    const rules = peers
      .map((peer) => ({ id: randomUUID(), direction, ...match, ...peer }))
      .filter((rule) => !group.rules.some((other) => content(other) === content(rule)));
    check(rules.length > 0, `Failed to authorize security group ${direction} rule(s): they exist already`, 530);
    group.rules.push(...rules);
    return { securitygroup: view(r.cloud, group, rules) };
  });
}

function revoke(direction: Direction): Command {
  return job((r) => {
    const id = r.text('id');
    const found = (rule: SecurityGroupRule): boolean => rule.id === id && rule.direction === direction;
    // A rule's id is no group's id, so `ref` gives the refusal for an unknown id.
    const group = r.state.securityGroups.find((each) => each.rules.some(found)) ?? r.ref('securityGroups', 'id');
    r.authorize(group);
    check(group.rules.some(found), `Unable to find security rule with id ${id}`);
    group.rules = group.rules.filter((rule) => !found(rule));
  });
}

export const securityGroupCommands: Commands = {
  listSecurityGroups: listing({ table: 'securityGroups', key: 'securitygroup', view }),
  authorizeSecurityGroupIngress: authorize('ingress'),
  authorizeSecurityGroupEgress: authorize('egress'),
  revokeSecurityGroupIngress: revoke('ingress'),
  revokeSecurityGroupEgress: revoke('egress'),

  createSecurityGroup: sync((r) => {
    const group = { ...r.stamp(r.text('name')), description: r.optional('description') ?? '', rules: [] };
    const taken = r.state.securityGroups.some((other) => sameOwner(other, group) && sameText(other.name, group.name));
    check(!taken, `Unable to create security group, a group with name ${group.name} already exists.`);
    return { securitygroup: view(r.cloud, r.cloud.add('securityGroups', group)) };
  }),

  deleteSecurityGroup: sync((r) => {
    const group = r.has('id') ? r.own('securityGroups') : securityGroupNamed(r, r.owner(), r.text('name'));
    check(!group.seed, 'The network group default is reserved');
    const cited = r.state.securityGroups.some((other) => other.rules.some((rule) => rule.peerGroupId === group.id));
    check(!cited, 'Cannot delete group when there are security rules that allow this group', 536);
    const used = r.state.vms.some((vm) => vm.securityGroupIds.includes(group.id));
    check(!used, "Cannot delete group when it's in use by virtual machines", 536);
    r.cloud.remove('securityGroups', group);
  }),
};
