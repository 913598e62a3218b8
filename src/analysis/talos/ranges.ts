// The rules for a cluster's pod and Service ranges, whether a prop or a patch gives them.
import { Cidr, overlaps, rangeOf, readCidr } from '../values/cidr';
import { Fault } from './fault';

export type RangeProp = 'podCidr' | 'serviceCidr';

/** Until this Kubernetes 1.x, the API server does not start with more than 20 bits of Service addresses. */
export const WIDE_SERVICES_MINOR = 34;

const ipv4Of = (text: string): Cidr | undefined => [readCidr(text)].find((cidr) => cidr?.family === 'ipv4');

/** Finds an overlap of IPv4 ranges. Text that is no such range, as a token is not, overlaps nothing. */
export function overlapFaults(prop: RangeProp, text: string, others: [label: string, text: string][]): Fault[] {
  const own = ipv4Of(text);
  return others.flatMap(([label, otherText]): Fault[] => {
    const other = ipv4Of(otherText);
    if (!own || !other || !overlaps(rangeOf(own), rangeOf(other))) return [];
    return [{ level: 'strict', problem: `overlaps ${label} (${otherText})`, cure: `set ${prop} to a free range` }];
  });
}

/** Finds a size that Kubernetes cannot work with. */
export function sizeFaults(prop: RangeProp, text: string, kubernetesMinor: number): Fault[] {
  const cidr = readCidr(text);
  if (!cidr) return [];
  const bits = (cidr.family === 'ipv4' ? 32 : 128) - cidr.prefixLength;
  if (prop === 'podCidr') {
    const problem = 'is smaller than the /24 that each node takes';
    return cidr.family === 'ipv4' && bits < 8 ? [{ level: 'strict', problem, cure: 'use a /16' }] : [];
  }
  const widest = cidr.prefixLength + bits - 20;
  if (bits > 20 && kubernetesMinor < WIDE_SERVICES_MINOR) {
    const problem = `is too wide for the API server of Kubernetes 1.${kubernetesMinor} to start`;
    return [{ level: 'fatal', problem, cure: `use a /${widest} or a smaller range` }];
  }
  const problem = 'is too small to hold the cluster\'s DNS at its tenth address';
  return bits < 4 ? [{ level: 'fatal', problem, cure: `use a range from /${widest} to /${widest + 12}` }] : [];
}
