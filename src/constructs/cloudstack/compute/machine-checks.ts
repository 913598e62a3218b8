import { TerraformStack, Token } from 'cdktf';
import { Construct } from 'constructs';
import { parseAddress } from '../../../analysis/values/cidr';
import { cidrProp } from '../../core/cidr-prop';
import { invalid, requireText } from '../../core/errors';
import { hasToken, literal } from '../../core/literal';
import { claimName, defaultName } from '../../core/names';
import { optionalList, requireObject } from '../../core/shapes';
import { INetwork, shown } from '../network/network';
import { SecurityGroup } from '../network/security-group';
import { requireSameOwner } from '../placement';
import { ipAddress, requireSendable, shortText } from '../references';
import { AffinityGroup } from './affinity-group';
import { VirtualMachineProps } from './virtual-machine-props';

const HOST_NAME = /^[a-z]([a-z0-9-]{0,61}[a-z0-9])?$/i;

/** Checks and reserves a host name that CloudStack accepts, and returns it escaped. */
export function hostName(scope: Construct, given: string | undefined): string {
  const name = requireSendable(scope, 'name', requireText(scope, 'name', given ?? defaultName(scope)));
  if (!hasToken(name) && !HOST_NAME.test(name)) {
    const cure = 'give a name of at most 63 letters, digits and inner hyphens, starting with a letter';
    throw invalid(scope, 'name', name, 'is not a host name', cure);
  }
  // An account's networks share one DNS domain by default, and CloudStack wants host names unique within it.
  claimName(scope, TerraformStack.of(scope), 'name', name.toLowerCase(), 'give each its own name');
  return literal(name);
}

export function fixedAddress(scope: Construct, network: INetwork, value: string): string {
  const text = ipAddress(scope, 'privateIp', value);
  const { range } = cidrProp(scope, 'network', network.cidr);
  if (range && !hasToken(text)) {
    const address = parseAddress(text);
    // The gateway of a shared network can be anywhere.
    const reserved = network._wiring.kind === 'shared' ? 1 : 2;
    if (address < range.first + reserved || address >= range.last) {
      const cure = `choose one inside ${network.cidr}, other than its first, its last and the gateway`;
      throw invalid(scope, 'privateIp', text, 'is not free for a machine', cure);
    }
  }
  claimName(scope, network, 'privateIp', text, 'choose another');
  return literal(text);
}

export function affinityGroupIds(scope: Construct, { affinityGroup, network }: VirtualMachineProps): string[] {
  if (affinityGroup === undefined) return [];
  if (!(affinityGroup instanceof AffinityGroup)) {
    throw invalid(scope, 'affinityGroup', shown(affinityGroup), 'is not an AffinityGroup', 'make one');
  }
  requireSameOwner(scope, 'affinityGroup', affinityGroup, affinityGroup.network, network);
  return [affinityGroup.resource.id];
}

export function securityGroupsOf(scope: Construct, props: VirtualMachineProps): SecurityGroup[] {
  const { network } = props;
  const groups = optionalList(scope, 'securityGroups', props.securityGroups);
  const filtered = network._wiring.kind === 'shared' && !network._wiring.unfiltered;
  if (groups.length === 0) {
    // CloudStack would otherwise put the machine in the account's default group, which anyone may have opened.
    return filtered && props.importId === undefined ? [new SecurityGroup(scope, 'SecurityGroup', { network })] : [];
  }
  const paths = groups.map(shown);
  if (!filtered) throw invalid(scope, 'securityGroups', paths, `do not work in ${network.node.path}`, 'leave them out');
  if (!groups.every((group) => group instanceof SecurityGroup)) {
    throw invalid(scope, 'securityGroups', paths, 'holds something else', 'list only SecurityGroup constructs');
  }
  for (const group of groups) requireSameOwner(scope, 'securityGroups', group, group.network, network);
  if (new Set(groups.map((group) => group._allowsAllOutbound)).size > 1) {
    const problem = 'disagree on allowAllOutbound, and one closed group closes the machine';
    throw invalid(scope, 'securityGroups', paths, problem, 'give them the same value');
  }
  return [...new Set(groups)];
}

export function tagsOf(scope: Construct, tags: Record<string, string>): Record<string, string> {
  if (Token.isUnresolved(tags)) return tags;
  const seen = new Map<string, string>();
  return Object.fromEntries(Object.entries(requireObject(scope, 'tags', tags)).map(([given, value]) => {
    const key = shortText(scope, 'tags', given);
    const twin = seen.get(key.toLowerCase());
    if (twin !== undefined && twin !== key) {
      throw invalid(scope, 'tags', [twin, key], 'has two keys that CloudStack takes for one', 'remove or rename one');
    }
    seen.set(key.toLowerCase(), key);
    return [literal(key), literal(shortText(scope, `tags.${given}`, value))];
  }));
}

/** Refuses what would restart or replace a machine in the very apply that adopts it. */
export function checkAdoption(scope: Construct, props: VirtualMachineProps): void {
  if (props.name === undefined) {
    throw invalid(scope, 'name', props.name, 'is needed with importId', 'give the name that the machine has');
  }
  for (const prop of ['userData', 'sshKeyName', 'affinityGroup', 'securityGroups', 'rootDiskGib'] as const) {
    if (props[prop] === undefined) continue;
    const problem = `does not go with ${prop}, which the provider cannot read back`;
    throw invalid(scope, 'importId', props.importId, problem, `leave ${prop} out, and the machine keeps what it has`);
  }
  if (props.replaceOnChange) {
    throw invalid(scope, 'replaceOnChange', true, 'would replace an adopted machine at once', 'leave it out');
  }
}
