// Sets of addresses, as sorted runs that neither touch nor overlap. IPv6 is kept above IPv4, by its first 32 bits.
import { IPv6 } from 'ipaddr.js';
import { AddressRange, formatAddress, rangeOf, readCidr as readStrictly } from '../values/cidr';

export type Addresses = readonly AddressRange[];

const V6 = 2 ** 32;
export const ALL_IPV4: Addresses = [{ first: 0, last: V6 - 1 }];
export const EVERYONE: Addresses = [{ first: 0, last: 2 * V6 - 1 }];

/** Reads a CIDR or one address as leniently as CloudStack does, which ignores host bits and leading zeros. */
export function readCidr(text: string): AddressRange | undefined {
  const plain = text.trim().replace(/\b0+(?=\d)/g, '');
  const cidr = readStrictly(plain.includes('/') ? plain : `${plain}/32`);
  if (!cidr) return undefined;
  const { first, last } = rangeOf(cidr);
  return cidr.family === 'ipv6' ? { first: V6 + first, last: V6 + last } : { first, last };
}

export function union(a: Addresses, b: Addresses): Addresses {
  const merged: AddressRange[] = [];
  for (const range of [...a, ...b].sort((x, y) => x.first - y.first)) {
    const top = merged.at(-1);
    if (!top || range.first > top.last + 1) merged.push(range);
    else merged[merged.length - 1] = { first: top.first, last: Math.max(top.last, range.last) };
  }
  return merged;
}

export function without(a: Addresses, b: Addresses): Addresses {
  const left: AddressRange[] = [];
  for (const range of a) {
    let { first } = range;
    for (const cut of b) {
      if (cut.last < first || cut.first > range.last) continue;
      if (cut.first > first) left.push({ first, last: cut.first - 1 });
      first = cut.last + 1;
    }
    if (first <= range.last) left.push({ first, last: range.last });
  }
  return left;
}

export function common(a: Addresses, b: Addresses): Addresses {
  return without(a, without(a, b));
}

export function addressesOf(cidrs: string[]): Addresses {
  return union([], cidrs.flatMap((cidr) => readCidr(cidr) ?? []));
}

const NOT_ROUTED = addressesOf([
  '0.0.0.0/8', '10.0.0.0/8', '100.64.0.0/10', '127.0.0.0/8', '169.254.0.0/16', '172.16.0.0/12', '192.168.0.0/16',
  '224.0.0.0/3', '::/3', '4000::/2', '8000::/1',
]);

/** How many of the addresses a packet from the internet can come from. */
export function publicCount(addresses: Addresses): number {
  return without(addresses, NOT_ROUTED).reduce((sum, { first, last }) => sum + last - first + 1, 0);
}

/** As many public addresses as a /8 holds, however they are split, are too many to be anyone in particular. */
export function isWorld(addresses: Addresses): boolean {
  return publicCount(addresses) >= 2 ** 24;
}

function formatIpv6(firstBits: number): string {
  return new IPv6([firstBits >>> 16, firstBits & 0xffff, 0, 0, 0, 0, 0, 0]).toRFC5952String();
}

/** The fewest CIDRs that cover the set, leaving out those that hold no public address. */
export function publicCidrs(addresses: Addresses): string[] {
  const cidrs: string[] = [];
  for (const range of addresses) {
    for (let { first } = range, bits = 32; first <= range.last; first += 2 ** bits, bits = 32) {
      while (first % 2 ** bits !== 0 || first + 2 ** bits - 1 > range.last) bits--;
      if (publicCount([{ first, last: first + 2 ** bits - 1 }]) === 0) continue;
      cidrs.push(`${first < V6 ? formatAddress(first) : formatIpv6(first - V6)}/${32 - bits}`);
    }
  }
  return cidrs;
}
