// FROZEN. Deployed rule numbers, Terraform addresses and the names of ACLs are computed from these keys, so any change
// to their text replaces rules in every user's cloud. They look like messages, but must share no code with them.
import type { Rule } from './rule';
import type { Traffic } from './traffic';

/** Returns the text that identifies a protocol and its ports. */
export function trafficKey(traffic: Traffic): string {
  if (traffic.protocol === 'all') return 'all traffic';
  if (traffic.protocol === 'icmp') return ['icmp', traffic.type, traffic.code].filter((part) => part !== -1).join('/');
  return `${traffic.protocol}/${traffic.from === traffic.to ? traffic.from : `${traffic.from}-${traffic.to}`}`;
}

/** Returns the text that identifies a rule. Two rules that differ only in their descriptions have the same key. */
export function ruleKey({ action, direction, traffic, cidr }: Rule): string {
  return `${action} ${trafficKey(traffic)} ${direction === 'ingress' ? 'from' : 'to'} ${cidr}`;
}
