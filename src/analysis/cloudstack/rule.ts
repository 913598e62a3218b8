import { AddressRange } from '../values/cidr';
import { describeTraffic, Traffic } from './traffic';

/** One ACL entry. It has a single CIDR, because the router can misorder entries that have several. */
export interface Rule {
  readonly action: 'allow' | 'deny';
  readonly direction: 'ingress' | 'egress';
  readonly cidr: string;
  /** The range is absent when only Terraform knows the CIDR. */
  readonly range?: AddressRange;
  readonly traffic: Traffic;
  readonly description?: string;
}

export interface NumberedRule extends Rule {
  readonly number: number;
}

/** Describes a rule for a person. Nothing but messages may use this, so its words are free to change. */
export function describeRule({ action, direction, traffic, cidr }: Rule): string {
  return `${action} ${describeTraffic(traffic)} ${direction === 'ingress' ? 'from' : 'to'} ${cidr}`;
}
