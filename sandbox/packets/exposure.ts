import type { CloudState, Match } from '../cloudstack/state';
import { orderedRules, type Packet, protocolName } from './filters';
import { checkAddress, fromOutside, STATISTICS_PORT } from './route';

export interface Exposure {
  address: string;
  /** `tcp`, `udp`, `icmp`, a protocol number that some rule names, or `other` for all the remaining numbers. */
  protocol: string;
  /** For `icmp` these are types. For protocols without ports, both are 0. */
  fromPort: number;
  toPort: number;
}

/** Cuts `min..max` at the given starts, and returns the merged pieces whose first value passes `open`. */
function openRanges(starts: number[], min: number, max: number, open: (value: number) => boolean): number[][] {
  const cuts = [...new Set([min, ...starts.filter((start) => start > min && start <= max)])].sort((a, b) => a - b);
  const ranges: number[][] = [];
  cuts.forEach((start, index) => {
    if (!open(start)) return;
    const end = (cuts[index + 1] ?? max + 1) - 1;
    const previous = ranges.at(-1);
    if (previous?.[1] === start - 1) previous[1] = end;
    else ranges.push([start, end]);
  });
  return ranges;
}

/** The ports at which a verdict can change. Between two of them, every filter treats all ports alike. */
function portCuts(state: CloudState, rules: Match[]): number[] {
  const edges = rules.flatMap((rule) => [rule.startPort ?? 0, (rule.endPort ?? 65535) + 1]);
  return [
    ...edges,
    STATISTICS_PORT,
    STATISTICS_PORT + 1,
    ...state.balancers.flatMap((rule) => [rule.publicPort, rule.publicPort + 1]),
    ...state.forwards.flatMap((rule) => [
      rule.publicPort, rule.publicEndPort + 1, ...edges.map((edge) => edge - rule.privatePort + rule.publicPort),
    ]),
  ];
}

/**
 * Everything that an address outside the cloud can reach: through public addresses, on shared networks, and through
 * a VPN if it is a peer. Of what a router answers for itself, ping and IKE are left out.
 */
export function reachableFrom(state: CloudState, from: string): Exposure[] {
  checkAddress(from);
  const rules: Match[] = [...state.aclRules, ...state.firewallRules, ...state.securityGroups.flatMap((g) => g.rules)];
  const ports = portCuts(state, rules);
  const types = rules.flatMap(({ icmpType = -1 }) => [icmpType, icmpType + 1]);
  // No rule can name code 255, so it stands for all the codes that none names.
  const codes = [...new Set([255, ...rules.map(({ icmpCode = -1 }) => icmpCode).filter((code) => code >= 0)])];
  const numbered = new Set(rules.map((rule) => protocolName(rule.protocol)).filter((name) => /^\d+$/.test(name)));
  const targets = [
    ...state.addresses.map(({ ip }) => ({ to: ip })),
    ...state.vms.map((vm) => ({ to: vm.ip, vpcId: state.networks.find(({ id }) => id === vm.networkId)?.vpcId })),
  ];

  return targets.flatMap((target) => {
    const open = (traffic: Omit<Packet, 'from' | 'to'>): boolean =>
      fromOutside(state, { from, ...target, ...traffic }).every((step) => step.allowed);
    const ranges = (protocol: string): number[][] => {
      if (protocol === 'icmp') {
        return openRanges(types, 0, 255, (icmpType) =>
          codes.some((icmpCode) => open({ protocol, icmpType, icmpCode })));
      }
      if (/tcp|udp/.test(protocol)) return openRanges(ports, 1, 65535, (port) => open({ protocol, port }));
      return open({ protocol }) ? [[0, 0]] : [];
    };
    return ['tcp', 'udp', 'icmp', ...numbered, 'other'].flatMap((protocol) =>
      ranges(protocol).map(([fromPort, toPort]) => ({ address: target.to, protocol, fromPort, toPort })));
  });
}

/**
 * Rules whose order a real router may not keep, so that the model's verdicts cannot be trusted. The router counts a
 * rule with several CIDRs as one entry, and can insert a later rule among them.
 */
export function orderingHazards(state: CloudState): string[] {
  return state.aclLists.flatMap((list) => (['ingress', 'egress'] as const).flatMap((direction) => {
    const rules = orderedRules(state, list.id, direction);
    return rules
      .filter((rule, index) => rule.cidrs.length > 1 && rules.slice(index).some(({ action }) => action !== rule.action))
      .map((rule) => `${list.name}: rule ${rule.number} has several CIDRs, and one with the other action follows`);
  }));
}
