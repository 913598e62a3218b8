import { IPv4, IPv6 } from 'ipaddr.js';
import { InputError } from './input-error';

/** An inclusive run of IPv4 addresses, each as an unsigned number. */
export interface AddressRange {
  readonly first: number;
  readonly last: number;
}

export const ANY_IPV4 = '0.0.0.0/0';

/** A CIDR as it was written, host bits included. */
export interface Cidr {
  readonly family: 'ipv4' | 'ipv6';
  /** The first 32 bits of the address as an unsigned number, which for IPv4 are all of it. */
  readonly address: number;
  readonly prefixLength: number;
}

const numberOf = (address: IPv4 | IPv6): number => Buffer.from(address.toByteArray()).readUInt32BE(0);

/** Reads four decimal octets. Short forms and leading zeros are refused, because parsers disagree on their meaning. */
export function parseAddress(text: string): number {
  if (!IPv4.isValidFourPartDecimal(text)) throw new InputError('is not an IPv4 address', 'write one such as 10.0.1.10');
  return numberOf(IPv4.parse(text));
}

export function formatAddress(address: number): string {
  return new IPv4([24, 16, 8, 0].map((shift) => (address >>> shift) & 255)).toString();
}

/** Reads an IPv4 or IPv6 CIDR, or returns nothing. An IPv4 address must be one that `parseAddress` takes. */
export function readCidr(text: string): Cidr | undefined {
  if (!IPv4.isValidCIDRFourPartDecimal(text) && !IPv6.isValidCIDR(text)) return undefined;
  const [address, prefixLength] = text.includes(':') ? IPv6.parseCIDR(text) : IPv4.parseCIDR(text);
  return { family: address.kind(), address: numberOf(address), prefixLength };
}

/** Returns the addresses that a CIDR covers. An IPv6 prefix longer than 32 bits counts as one of 32. */
export function rangeOf({ address, prefixLength }: Cidr): AddressRange {
  const size = 2 ** (32 - Math.min(32, prefixLength));
  const first = address - (address % size);
  return { first, last: first + size - 1 };
}

/** Reads a user's IPv4 CIDR. Host bits are refused: CloudStack clears them, and every plan then shows a replacement. */
export function parseCidr(text: string): AddressRange {
  if (IPv4.isValidFourPartDecimal(text)) {
    throw new InputError('has no prefix length', `for this one address, use ${text}/32`);
  }
  const cidr = readCidr(text);
  // The comparison refuses a prefix length with a leading zero.
  if (cidr?.family !== 'ipv4' || !text.endsWith(`/${cidr.prefixLength}`)) {
    throw new InputError('is not an IPv4 CIDR', 'write an address and a prefix length, such as 10.0.1.0/24');
  }
  const range = rangeOf(cidr);
  if (range.first !== cidr.address) {
    const [network, host] = [range.first, cidr.address].map(formatAddress);
    throw new InputError('has host bits set', `use ${network}/${cidr.prefixLength}, or ${host}/32 for one address`);
  }
  return range;
}

export function sizeOf(range: AddressRange): number {
  return range.last - range.first + 1;
}

export function contains(outer: AddressRange, inner: AddressRange): boolean {
  return outer.first <= inner.first && inner.last <= outer.last;
}

export function overlaps(a: AddressRange, b: AddressRange): boolean {
  return a.first <= b.last && b.first <= a.last;
}
