import { IConstruct } from 'constructs';
import { ANY_IPV4 } from '../../../analysis/values/cidr';
import { CidrProp, cidrProp } from '../../core/cidr-prop';
import { invalid } from '../../core/errors';

/** The other end of a rule: a `Peer`, a tier or a VPC. */
export interface IPeer {
  /** The IPv4 CIDR of the peer. */
  readonly cidr: string;
}

/** A range of addresses at the other end of a rule. */
export class Peer implements IPeer {
  /** Matches an IPv4 range, such as `203.0.113.0/24`. It may be a token. */
  public static ipv4(cidr: string): Peer {
    return new Peer(cidr);
  }

  /** Matches every IPv4 address. */
  public static anyIpv4(): Peer {
    return new Peer(ANY_IPV4);
  }

  private constructor(public readonly cidr: string) {}
}

export function cidrOf(scope: IConstruct, prop: string, peer: IPeer): CidrProp {
  if (typeof peer !== 'object' || peer === null) {
    throw invalid(scope, prop, peer, 'is not a peer', 'use Peer.ipv4(cidr), Peer.anyIpv4() or a tier');
  }
  return cidrProp(scope, prop, peer.cidr);
}
