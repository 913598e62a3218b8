import { isIPv4 } from 'node:net';
import { refuse, type Region, type Row } from './state';

export function toNumber(address: unknown): number {
  if (!isIPv4(String(address))) refuse(400, `Enter a valid IPv4 address: ${address}`);
  return String(address).split('.').reduce((sum, octet) => sum * 256 + Number(octet), 0);
}

/** The first and last address that a host of the subnet can have. */
export function usable({ cidr }: Row): [number, number] {
  const [base, prefix] = String(cidr).split('/');
  return [toNumber(base) + 1, toNumber(base) + 2 ** (32 - Number(prefix)) - 2];
}

export function inSubnet(subnet: Row, address: unknown): boolean {
  const [first, last] = usable(subnet);
  return first <= toNumber(address) && toNumber(address) <= last;
}

function rangeAt(region: Region, address: number): Row | undefined {
  return region.ranges.find((range) => toNumber(range.start_ip) <= address && address <= toNumber(range.end_ip));
}

function inUse(region: Region, subnet: Row, address: string): boolean {
  return subnet.gateway_ip === address
    || region.machines.some(({ nics }) => nics.some(({ link }) => link?.ip === address));
}

/** A chosen address may lie in a reserved range, but not in a dynamic one. */
export function requireStatic(region: Region, subnet: Row, address: string): string {
  if (!inSubnet(subnet, address)) refuse(400, 'IP address is not in the given subnet.');
  if (rangeAt(region, toNumber(address))?.type === 'dynamic') refuse(400, 'IP address is inside a dynamic range.');
  if (inUse(region, subnet, address)) refuse(400, 'IP address is already in use.');
  return address;
}

/** The lowest free address outside every range. */
export function freeAddress(region: Region, subnet: Row): string {
  const [first, last] = usable(subnet);
  for (let number = first; number <= last; number++) {
    const address = [24, 16, 8, 0].map((shift) => (number >>> shift) & 255).join('.');
    if (!rangeAt(region, number) && !inUse(region, subnet, address)) return address;
  }
  return refuse(503, `No more IPs available in subnet: ${subnet.cidr}.`);
}
