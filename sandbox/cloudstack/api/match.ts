import { check } from '../errors';
import { isCidr } from '../ip';
import type { Request } from '../request';
import type { Match } from '../state';

export function checkPort(port: number): number {
  check(port >= 0 && port <= 65535, `Port is an invalid value: ${port}`);
  return port;
}

export function cidrList(r: Request, name = 'cidrlist'): string[] {
  const cidrs = r.list(name).map((cidr) => cidr.trim());
  cidrs.forEach((cidr) => check(isCidr(cidr), `Source cidrs formatting error ${cidr}`));
  return cidrs;
}

/** Reads what ACL, firewall and security group rules have in common. `old` supplies what an update leaves out. */
export function readMatch(r: Request, protocols: RegExp, old?: Match): Match {
  const protocol = (r.optional('protocol') ?? old?.protocol ?? r.text('protocol')).toLowerCase();
  check(protocols.test(protocol) && !(Number(protocol) > 255), `Invalid protocol [${protocol}]`);
  const cidrs = r.has('cidrlist') ? cidrList(r) : old?.cidrs ?? [];
  const startPort = r.optionalInt('startport') ?? old?.startPort;
  const endPort = r.optionalInt('endport') ?? old?.endPort ?? startPort;
  const icmpType = r.optionalInt('icmptype') ?? old?.icmpType;
  const icmpCode = r.optionalInt('icmpcode') ?? old?.icmpCode;
  if (endPort !== undefined) {
    check(protocol !== 'icmp', "Can't specify start/end port when protocol is ICMP");
    check(protocol !== 'all', "start port and end port must be null if protocol = 'all'");
    check(startPort !== undefined, 'An end port needs a start port');
    check(checkPort(startPort) <= checkPort(endPort), "Start port can't be bigger than end port");
  }
  if (icmpType !== undefined || icmpCode !== undefined) {
    check(protocol === 'icmp', 'Can specify icmpCode and icmpType for ICMP protocol only');
    check((icmpType ?? 0) >= -1 && (icmpType ?? 0) <= 255, `Invalid icmp type [${icmpType}]`);
    check((icmpCode ?? 0) >= -1 && (icmpCode ?? 0) <= 16, `Invalid icmp code [${icmpCode}]`);
  }
  return { protocol, cidrs: cidrs.length > 0 ? cidrs : ['0.0.0.0/0'], startPort, endPort, icmpType, icmpCode };
}
