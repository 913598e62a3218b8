import { Exposure } from '../../../analysis/reach/exposure';

/** Whether traffic gets through. */
export enum Reach {
  /** At least some of the traffic surely gets through. */
  OPEN = 'open',
  /** None of the traffic gets through. */
  CLOSED = 'closed',
  /** The answer depends on something that the stack does not say, such as a variable or another team's rules. */
  UNKNOWN = 'unknown',
}

/** What carries traffic from the internet to a machine. */
export enum EntranceKind {
  /** A listener of a load balancer. A tier's ACL does not filter it. */
  BALANCER = 'balancer',
  /** A port forward. */
  PORT_FORWARD = 'forward',
  /** A public address that is mapped to one machine. */
  STATIC_NAT = 'static-nat',
  /** The machine's own address on a shared network, behind its security groups if it has any. */
  SHARED_NETWORK = 'shared-network',
  /** A port that CloudStack's Kubernetes service opens by itself. */
  KUBERNETES_SERVICE = 'kubernetes',
  /** Whatever is decided outside the stack: by the owner of the machine's network, another stack or a module. */
  ELSEWHERE = 'elsewhere',
}

/** One way from the internet to a machine, for one run of ports. */
export interface Entrance {
  /** What carries the traffic. */
  readonly kind: EntranceKind;

  /** The construct path of the balancer rule, port forward, static NAT or machine. */
  readonly path: string;

  /** `OPEN` if somebody on the internet surely gets in this way, and otherwise `UNKNOWN`. */
  readonly reach: Reach;

  /** `tcp`, `udp`, `icmp`, a protocol number, `other` for all the numbers that no rule names, or `all`. */
  readonly protocol: string;

  /** The first port that a client dials. For ICMP it is a type, and for other protocols without ports it is 0. */
  readonly firstPort: number;

  /** The last port that a client dials. */
  readonly lastPort: number;

  /** The machine's port that `firstPort` leads to. */
  readonly targetPort: number;

  /** The public ranges that the filters surely admit, such as `0.0.0.0/0`. */
  readonly sources: string[];

  /** Further ranges that they may admit. One that only Terraform can work out is given as its expression. */
  readonly possibleSources: string[];
}

const KINDS: Record<Exposure['route'], EntranceKind> = {
  'balancer': EntranceKind.BALANCER,
  'statistics': EntranceKind.BALANCER,
  'forward': EntranceKind.PORT_FORWARD,
  'static-nat': EntranceKind.STATIC_NAT,
  'security-group': EntranceKind.SHARED_NETWORK,
  'direct': EntranceKind.SHARED_NETWORK,
  'kubernetes': EntranceKind.KUBERNETES_SERVICE,
};

export function entranceOf(exposure: Exposure, path: string, isSure: boolean): Entrance {
  return {
    kind: KINDS[exposure.route],
    path,
    reach: isSure ? Reach.OPEN : Reach.UNKNOWN,
    protocol: exposure.protocol,
    firstPort: exposure.ports.from,
    lastPort: exposure.ports.to,
    targetPort: exposure.targetPorts.from,
    sources: exposure.sources,
    possibleSources: [...exposure.possibleSources, ...exposure.narrowSources],
  };
}

/** Stands for all that the construct at `path` may open, or may have opened for it. */
export function entranceElsewhere(path: string): Entrance {
  return {
    kind: EntranceKind.ELSEWHERE,
    path,
    reach: Reach.UNKNOWN,
    protocol: 'all',
    firstPort: 0,
    lastPort: 65535,
    targetPort: 0,
    sources: [],
    possibleSources: ['0.0.0.0/0'],
  };
}
