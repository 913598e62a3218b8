import { Exposure } from '../analysis/reach/exposure';
import { Span } from '../analysis/reach/filter';

function range({ from, to }: Span): string {
  return from === to ? `${from}` : `${from}-${to}`;
}

/** Returns a label such as `tcp 443`, `udp` or `icmp type 8`. */
export function describeTraffic(protocol: string, span: Span): string {
  if (protocol === 'icmp') return span.from === 0 && span.to >= 255 ? 'icmp' : `icmp type ${range(span)}`;
  if (protocol === 'other') return 'other protocols';
  if (protocol !== 'tcp' && protocol !== 'udp') return `protocol ${protocol}`;
  return span.from <= 1 && span.to === 65535 ? protocol : `${protocol} ${range(span)}`;
}

export function describePorts({ protocol, ports, targetPorts }: Exposure): string {
  return describeTraffic(protocol, ports) + (ports.from === targetPorts.from ? '' : ` to ${range(targetPorts)}`);
}

export function describeSources({ sources, possibleSources, narrowSources }: Exposure): string[] {
  const possible = possibleSources.includes('0.0.0.0/0') ? ['anyone'] : possibleSources;
  const few = narrowSources.map((text) => (text.includes('.source_nat_ip') ? 'own NAT address' : 'a computed address'));
  return [
    ...sources.map((cidr) => (cidr === '0.0.0.0/0' ? 'anyone' : cidr)),
    ...new Set(few),
    ...possible.map((each) => `possibly ${each}`),
  ];
}

/** Names come from files and servers, and a control character in one could redraw the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ');
}
