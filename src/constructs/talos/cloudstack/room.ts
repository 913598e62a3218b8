import { rangeOf, readCidr, sizeOf } from '../../../analysis/values/cidr';
import type { CidrProp } from '../../core/cidr-prop';

/** The network, gateway and broadcast addresses. */
const RESERVED_ADDRESSES = 3;
const POD_ADDRESSES_PER_NODE = 256;

/** Describes each range that is too small for the cluster's nodes. */
export function checkRoom(nodes: number, tier: CidrProp, podRanges: string[]): string[] {
  const [pods = { text: '' }] = podRanges.flatMap((text): CidrProp[] => {
    const cidr = readCidr(text);
    return cidr?.family === 'ipv4' ? [{ text, range: rangeOf(cidr) }] : [];
  });
  const room: [string, CidrProp, number | undefined][] = [
    ['network', tier, tier.range && sizeOf(tier.range) - RESERVED_ADDRESSES],
    ['podCidr', pods, pods.range && Math.floor(sizeOf(pods.range) / POD_ADDRESSES_PER_NODE)],
  ];
  return room
    .filter(([, , most]) => most !== undefined && nodes > most)
    .map(([prop, { text }, most]) =>
      `${prop} has room for ${most} of the ${nodes} nodes, got "${text}"; use a wider range`);
}
