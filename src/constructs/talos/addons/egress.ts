import { isIPv4 } from 'node:net';
import { Port } from '../../cloudstack/network/port';
import { cidrProp } from '../../core/cidr-prop';
import { invalid } from '../../core/errors';
import { hasToken } from '../../core/literal';
import { optionalList } from '../../core/shapes';
import type { AddOnScope } from './add-on';

export interface Destination {
  /** A name for the service, which becomes the rule's description. */
  readonly name: string;
  /** The service's ranges, as far as they can be told without the user's `egressCidrs`. */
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
export function openEgress(scope: AddOnScope, destination: Destination, egressCidrs?: string[]): void {
  const given = optionalList(scope, 'egressCidrs', egressCidrs)
    .map((cidr, index) => cidrProp(scope, `egressCidrs[${index}]`, cidr).text);
  const { network, filtersEgress } = scope;
  if (!network || !filtersEgress) return;
  if (egressCidrs === undefined && destination.cidrs.length === 0) {
    const cure = `list the ranges of ${destination.name}, or pass [] if your own rules let the nodes reach it`;
    throw invalid(scope, 'egressCidrs', egressCidrs, `is needed, since ${network.node.path} filters egress`, cure);
  }
  for (const cidr of egressCidrs === undefined ? destination.cidrs : given) {
    for (const port of destination.ports) scope.allowEgress(cidr, port, destination.name);
  }
}
