import { InputError } from './input-error';

/** An inclusive run of IPv4 addresses, each as an unsigned number. */
export interface AddressRange {
  readonly first: number;
  readonly last: number;
}

export const ANY_IPV4 = '0.0.0.0/0';

// A leading zero is refused, because some parsers read it as octal.
const OCTET = '(0|[1-9]\\d{0,2})';
const ADDRESS = new RegExp(`^${OCTET}\\.${OCTET}\\.${OCTET}\\.${OCTET}$`);
const PREFIX = /^(\d|[12]\d|3[0-2])$/;

function readAddress(text: string): number | undefined {
  const octets = ADDRESS.exec(text)?.slice(1).map(Number);
  return octets?.every((octet) => octet <= 255) ? octets.reduce((sum, octet) => sum * 256 + octet, 0) : undefined;
}

export function parseAddress(text: string): number {
  const address = readAddress(text);
  if (address === undefined) throw new InputError('is not an IPv4 address', 'write one such as 10.0.1.10');
  return address;
}

export function formatAddress(address: number): string {
  return [24, 16, 8, 0].map((shift) => (address >>> shift) & 255).join('.');
}

/** Host bits are refused: CloudStack clears them, and the provider then plans a replacement for ever. */
export function parseCidr(text: string): AddressRange {
  const [head, prefix, ...rest] = text.split('/');
  const address = readAddress(head);
  if (address !== undefined && prefix === undefined) {
    throw new InputError('has no prefix length', `for this one address, use ${head}/32`);
  }
  if (address === undefined || rest.length > 0 || !PREFIX.test(prefix)) {
    throw new InputError('is not an IPv4 CIDR', 'write an address and a prefix length, such as 10.0.1.0/24');
  }
  const size = 2 ** (32 - Number(prefix));
  const first = address - (address % size);
  if (first !== address) {
    throw new InputError('has host bits set', `use ${formatAddress(first)}/${prefix}, or ${head}/32 for one address`);
  }
  return { first, last: first + size - 1 };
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
