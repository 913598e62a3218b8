// Props are untyped here, so that tests can get them wrong.
import { TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import {
  AclRuleSet, INetwork, IsolatedNetwork, MachineImage, SecureVpc, SharedNetwork, Tier, VirtualMachine,
} from '../../../src';
import { MEDIUM, newStack, newVpc, UUID, variable } from '../../support/stacks';

export const PLACE = { zone: 'zone-1', project: 'platform' };
export const stackOf = (construct: IConstruct) => TerraformStack.of(construct);
export const text = (near: IConstruct, name: string) => variable(stackOf(near), name).stringValue;

/** `test/vpc/web`. With `acl`, its rules are `test/acl`. */
export function newTier({ acl, ...options }: any = {}, vpc = newVpc(PLACE)): Tier {
  const rules = acl && new AclRuleSet(stackOf(vpc), 'acl', { vpc, ...acl });
  return vpc.addTier('web', { cidr: '10.0.1.0/24', acl: rules, ...options });
}

/** `test/net`. */
export function newIsolated(props: any = {}, stack = newStack(), id = 'net') {
  return new IsolatedNetwork(stack, id, { ...PLACE, cidr: '10.1.0.0/24', ...props });
}

/** `test/shared`. */
export function newShared(attributes: any = {}, stack = newStack(), id = 'shared') {
  return SharedNetwork.fromAttributes(stack, id, { ...PLACE, networkId: UUID, cidr: '172.30.0.0/24', ...attributes });
}

/** `test/their-vpc`. */
export function theirVpc(attributes: any = {}, stack = newStack()) {
  return SecureVpc.fromAttributes(stack, 'their-vpc', { ...PLACE, vpcId: UUID, cidr: '10.0.0.0/16', ...attributes });
}

/** `test/theirs`. */
export function theirTier(attributes: any = {}, vpc = theirVpc()) {
  return Tier.fromAttributes(stackOf(vpc), 'theirs', { vpc, networkId: UUID, cidr: '10.0.9.0/24', ...attributes });
}

/** `test/vm`. */
export function newMachine(props: any = {}, network: INetwork = newTier(), id = 'vm') {
  const image = MachineImage.fromId(UUID);
  return new VirtualMachine(stackOf(network), id, { network, image, size: MEDIUM, ...props });
}

/** A tier's rules, as `allow ingress tcp/22 10.0.0.0/8`, without the egress policy. */
export function rulesOf(json: any, { acl }: Tier): string[] {
  return json.resource.cloudstack_network_acl_rule[acl.rulesResource.friendlyUniqueId].rule.slice(0, -1)
    .map((rule: any) => `${rule.action} ${rule.traffic_type} ${rule.protocol}/${rule.port} ${rule.cidr_list}`);
}
