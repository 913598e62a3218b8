import { isIPv4 } from 'node:net';
import { Construct } from 'constructs';
import { allowEgress } from '../../cloudstack/network/network';
import { Peer } from '../../cloudstack/network/peer';
import { Port } from '../../cloudstack/network/port';
import { cidrProp } from '../../core/cidr-prop';
import { invalid } from '../../core/errors';
import { hasToken } from '../../core/literal';
import { optionalList } from '../../core/shapes';
import type { Layer } from './layer';

export interface Destination {
  /** What it is, for the rule's description. */
  readonly name: string;
  /** Its ranges, as far as they can be told without the user's `egressCidrs`. */
  readonly cidrs: string[];
  readonly ports: Port[];
}

export function destinationOf(name: string, url: string): Destination {
  if (hasToken(url)) return { name, cidrs: [], ports: [Port.tcp(443)] };
  const { hostname, port, protocol } = new URL(url);
  return {
    name,
    cidrs: isIPv4(hostname) ? [`${hostname}/32`] : [],
    ports: [Port.tcp(Number(port || (protocol === 'http:' ? 80 : 443)))],
  };
}

/** Lets the nodes reach what an add-on talks to, if their network would not already. */
export function openEgress(layer: Layer, scope: Construct, destination: Destination, egressCidrs?: string[]): void {
  const given = optionalList(scope, 'egressCidrs', egressCidrs)
    .map((cidr, index) => cidrProp(scope, `egressCidrs[${index}]`, cidr).text);
  const { network } = layer.parts;
  if (!network || network._wiring.allowsAllOutbound) return;
  if (egressCidrs === undefined && destination.cidrs.length === 0) {
    const cure = `list the ranges of ${destination.name}, or pass [] if your own rules let the nodes reach it`;
    throw invalid(scope, 'egressCidrs', egressCidrs, `is needed, since ${network.node.path} filters egress`, cure);
  }
  for (const cidr of egressCidrs === undefined ? destination.cidrs : given) {
    for (const port of destination.ports) {
      const opening = `${cidr} ${port}`;
      if (!layer.openings.has(opening)) allowEgress(scope, network, Peer.ipv4(cidr), port, destination.name);
      layer.openings.add(opening);
    }
  }
}
