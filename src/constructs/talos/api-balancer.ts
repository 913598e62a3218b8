import { Fn, Token } from 'cdktf';
import { Construct } from 'constructs';
import { Ipaddress } from '../../providers/cloudstack/ipaddress';
import { LoadbalancerRule } from '../../providers/cloudstack/loadbalancer-rule';
import { Tier } from '../cloudstack/network/tier';
import { inProject } from '../cloudstack/placement';
import { cidrProp } from '../core/cidr-prop';
import { invalid } from '../core/errors';
import { literal } from '../core/literal';
import { KUBERNETES_PORT, TALOS_PORT } from './machine-configs';
import { TalosNodeGroup } from './node-group';

/** Who may reach the APIs. The tier's ACL does not see balanced traffic, so this list is the only filter. */
export function allowedSources(cluster: Construct, adminCidrs: string[], network: Tier): string[] {
  if (!Array.isArray(adminCidrs) || adminCidrs.length === 0) {
    const cure = 'include the address that Terraform runs from';
    throw invalid(cluster, 'adminCidrs', adminCidrs, 'must list at least one range', cure);
  }
  // Nodes call the public address too, and a router may show them by their own address or by its outbound one.
  const nodes = [literal(network.cidr), `${network.vpc.sourceNatIp}/32`];
  if (Token.isUnresolved(adminCidrs)) return Token.asList(Fn.concat([adminCidrs, nodes]));
  const admins = adminCidrs.map((cidr, index) => literal(cidrProp(cluster, `adminCidrs[${index}]`, cidr).text));
  return [...new Set([...admins, ...nodes])];
}

/** Balances the Kubernetes and Talos APIs over the control planes, which alone forward Talos calls to other nodes. */
export function balanceApis(
  cluster: Construct, name: string, network: Tier, address: Ipaddress, sources: string[], controlPlane: TalosNodeGroup,
): [kubernetes: LoadbalancerRule, talos: LoadbalancerRule] {
  const rule = (id: string, port: number): LoadbalancerRule => new LoadbalancerRule(cluster, `${id}Api`, {
    ...inProject(network),
    name: `${name}-${id.toLowerCase()}`,
    ipAddressId: address.id,
    networkId: network.networkId,
    algorithm: 'roundrobin',
    protocol: 'tcp',
    publicPort: port,
    privatePort: port,
    cidrlist: sources,
    memberIds: controlPlane.nodes.map((node) => node.resource.id),
  });
  return [rule('Kubernetes', KUBERNETES_PORT), rule('Talos', TALOS_PORT)];
}
