import { isIP, isIPv4 } from 'node:net';

export function toNumber(ip: string): number {
  return ip.split('.').reduce((sum, octet) => sum * 256 + Number(octet), 0);
}

export function toIp(value: number): string {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 255).join('.');
}

/** The server accepts host bits, and IPv6 wherever a rule takes a CIDR. */
export function isCidr(text: string): boolean {
  const [, ip = '', bits] = /^(.+)\/(\d{1,3})$/.exec(text) ?? [];
  return isIP(ip) !== 0 && Number(bits) <= (isIPv4(ip) ? 32 : 128);
}

export function isIpv4Cidr(text: string): boolean {
  return isCidr(text) && !text.includes(':');
}

export function bounds(cidr: string): [first: number, last: number] {
  const [ip, bits] = cidr.split('/');
  const size = 2 ** (32 - Number(bits));
  const first = Math.floor(toNumber(ip) / size) * size;
  return [first, first + size - 1];
}

export function within(inner: string, outer: string): boolean {
  return bounds(outer)[0] <= bounds(inner)[0] && bounds(inner)[1] <= bounds(outer)[1];
}

export function overlap(a: string, b: string): boolean {
  return within(a, b) || within(b, a);
}

/** The subnet of a gateway, or undefined when the address or the mask is malformed. */
export function subnetOf(gateway: string, netmask: string): string | undefined {
  if (!isIPv4(gateway) || !isIPv4(netmask)) return undefined;
  const bits = 32 - Math.log2(2 ** 32 - toNumber(netmask));
  return Number.isInteger(bits) ? `${toIp(bounds(`${gateway}/${bits}`)[0])}/${bits}` : undefined;
}

export function netmaskOf(cidr: string): string {
  return toIp(2 ** 32 - 2 ** (32 - Number(cidr.split('/')[1])));
}
