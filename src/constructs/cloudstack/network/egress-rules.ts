import { trafficKey } from '../../../analysis/cloudstack/rule-key';
import { Traffic } from '../../../analysis/cloudstack/traffic';

type PortRange = Extract<Traffic, { from: number }>;

/** Returns the same traffic with no two entries overlapping in ports, which CloudStack would refuse as a conflict. */
export function withoutOverlaps(traffics: Traffic[]): Traffic[] {
  if (traffics.some(({ protocol }) => protocol === 'all')) return [{ protocol: 'all' }];
  const ranges = traffics
    .filter((traffic): traffic is PortRange => 'from' in traffic)
    .sort((a, b) => Number(a.protocol === 'udp') - Number(b.protocol === 'udp') || a.from - b.from);
  const merged: PortRange[] = [];
  for (const range of ranges) {
    const last = merged.at(-1);
    if (last?.protocol === range.protocol && range.from <= last.to) {
      merged[merged.length - 1] = { ...last, to: Math.max(last.to, range.to) };
    } else {
      merged.push(range);
    }
  }
  const icmp = traffics.filter((each) => each.protocol === 'icmp');
  return [...merged, ...new Map(icmp.map((each) => [trafficKey(each), each])).values()];
}
