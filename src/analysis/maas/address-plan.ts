import { AddressRange, contains, formatAddress, overlaps, parseAddress } from '../values/cidr';
import { InputError } from '../values/input-error';

export interface PlannedRange extends AddressRange {
  readonly prop: string;
  readonly dynamic: boolean;
}

/** How a subnet's addresses are shared out, as far as synth knows. */
export interface AddressPlan {
  readonly subnet?: AddressRange;
  readonly gateway?: number;
  readonly ranges?: PlannedRange[];
}

const span = ({ first, last }: AddressRange): string => `${formatAddress(first)} to ${formatAddress(last)}`;
const single = (address: number): AddressRange => ({ first: address, last: address });

function requireUsable({ subnet }: AddressPlan, range: AddressRange): void {
  const usable = subnet && { first: subnet.first + 1, last: subnet.last - 1 };
  if (usable && !contains(usable, range)) {
    throw new InputError('is outside the subnet\'s host addresses', `stay within ${span(usable)}`);
  }
}

/**
 * Refuses an address that a host or a gateway cannot keep. It may lie in a reserved range, which MAAS only stays out of
 * itself.
 */
export function checkStaticAddress(plan: AddressPlan, text: string): number {
  const address = parseAddress(text);
  requireUsable(plan, single(address));
  if (address === plan.gateway) throw new InputError('is the gateway', 'choose another address');
  const leased = plan.ranges?.find((range) => range.dynamic && contains(range, single(address)));
  if (leased) throw new InputError(`is inside ${leased.prop}`, `choose one outside ${span(leased)}`);
  return address;
}

/** Refuses a range that does not fit beside those that the plan has. */
export function checkRange(plan: AddressPlan, start: string, end: string, dynamic: boolean): AddressRange {
  const range = { first: parseAddress(start), last: parseAddress(end) };
  if (range.last < range.first) throw new InputError('ends before it starts', 'swap startIp and endIp');
  requireUsable(plan, range);
  const other = plan.ranges?.find((each) => overlaps(each, range));
  if (other) throw new InputError(`overlaps ${other.prop}`, `keep it clear of ${span(other)}`);
  if (dynamic && plan.gateway !== undefined && contains(range, single(plan.gateway))) {
    throw new InputError('holds the gateway', `leave out ${formatAddress(plan.gateway)}`);
  }
  return range;
}
