import { invalid } from '../../core/errors';
import { AclList } from './acl-list';
import { allowEgress, INetwork, isNetwork } from './network';
import { IPeer } from './peer';
import { Port, trafficOf } from './port';
import { isVpc } from './vpc-layout';

/** Allows connections between a tier and a peer. If the peer is a tier too, the rule at its end is written as well. */
export function connect(
  tier: INetwork, acl: AclList, direction: 'ingress' | 'egress', peer: IPeer, port: Port, description?: string,
): void {
  if (peer === tier) {
    // Traffic inside a tier never passes the router, so there is no rule to write.
    trafficOf(tier, 'port', port);
    return;
  }
  const other = isNetwork(peer) && peer._wiring.kind !== 'shared' ? peer : undefined;
  const theirVpc = isVpc(peer) ? peer : other?._wiring.vpc;
  const behindRouter = other ?? theirVpc;
  if (behindRouter && theirVpc?.vpcId !== tier._wiring.vpc?.vpcId) {
    const what = other ? `${theirVpc ? 'a tier of another VPC' : 'an isolated network'}` : 'another VPC';
    const cure = 'CloudStack does not route between VPCs, so name the address that it arrives from with Peer.ipv4';
    throw invalid(tier, 'peer', behindRouter.node.path, `is ${what}`, cure);
  }
  const theirAcl = other?._wiring.acl;
  if (other && !theirAcl) {
    if (direction === 'egress') {
      const cure = 'have its owner add that rule, and write only our end with Peer.ipv4(tier.cidr)';
      const problem = `needs an ingress rule for ${port} that is not ours to write`;
      throw invalid(tier, 'peer', other.node.path, problem, cure);
    }
    allowEgress(tier, other, tier, port);
  }
  acl.add(tier, 'allow', direction, peer, port, description);
  if (other) theirAcl?.add(other, 'allow', direction === 'ingress' ? 'egress' : 'ingress', tier, port, description);
}
