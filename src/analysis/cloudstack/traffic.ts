import { InputError } from '../values/input-error';

/** The packets that a rule matches, apart from their addresses. In ICMP, -1 means any. */
export type Traffic
  = | { readonly protocol: 'tcp' | 'udp'; readonly from: number; readonly to: number }
    | { readonly protocol: 'icmp'; readonly type: number; readonly code: number }
    | { readonly protocol: 'all' };

function within(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

export function checkTraffic(traffic: Traffic): void {
  if (traffic.protocol === 'icmp') {
    if (!within(traffic.type, -1, 255) || !within(traffic.code, -1, 255)) {
      throw new InputError('has an ICMP type or code out of range', 'use plain whole numbers from 0 to 255');
    }
    if (traffic.type === -1 && traffic.code !== -1) throw new InputError('has an ICMP code but no type', 'give both');
  } else if (traffic.protocol !== 'all') {
    if (!within(traffic.from, 1, 65535) || !within(traffic.to, 1, 65535)) {
      throw new InputError('is out of range', 'use plain whole numbers from 1 to 65535');
    }
    const { from, to } = traffic;
    if (from > to) throw new InputError('ends before it starts', `use ${to} to ${from}`);
  }
}

/** Formats one port or one range, as the provider writes it. */
export function portText({ from, to }: { from: number; to: number }): string {
  return from === to ? `${from}` : `${from}-${to}`;
}

/**
 * Returns the fields that firewall, egress and security group rules share. Without `ports`, the provider writes no
 * rule.
 */
export function firewallMatch(
  traffic: Traffic,
): { protocol: string; ports?: string[]; icmpType?: number; icmpCode?: number } {
  return {
    protocol: traffic.protocol,
    ...traffic.protocol === 'icmp' && { icmpType: traffic.type, icmpCode: traffic.code },
    ...'from' in traffic && { ports: [portText(traffic)] },
  };
}

export function describeTraffic(traffic: Traffic): string {
  if (traffic.protocol === 'all') return 'all traffic';
  if (traffic.protocol !== 'icmp') return `${traffic.protocol}/${portText(traffic)}`;
  return ['icmp', traffic.type, traffic.code].filter((part) => part !== -1).join('/');
}

const BAND = 65536;

/** Lays TCP ports, UDP ports, ICMP types with their codes, and all other protocols end to end on one axis. */
export function spanOf(traffic: Traffic): { first: number; last: number } {
  if (traffic.protocol === 'all') return { first: 0, last: 3 * BAND };
  if (traffic.protocol !== 'icmp') {
    const base = traffic.protocol === 'tcp' ? 0 : BAND;
    return { first: base + traffic.from, last: base + traffic.to };
  }
  if (traffic.type === -1) return { first: 2 * BAND, last: 3 * BAND - 1 };
  const base = 2 * BAND + traffic.type * 256;
  if (traffic.code === -1) return { first: base, last: base + 255 };
  return { first: base + traffic.code, last: base + traffic.code };
}
