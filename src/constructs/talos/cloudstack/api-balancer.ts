import { Fn, Token } from 'cdktf';
import { Construct } from 'constructs';
import { LoadbalancerRule } from '../../../providers/cloudstack/loadbalancer-rule';
import { INetwork, sourceNatOf } from '../../cloudstack/network/network';
import { balance, Entrance } from '../../cloudstack/public/publishing';
import { cidrProp } from '../../core/cidr-prop';
import { invalid } from '../../core/errors';
import { literal } from '../../core/literal';
import { KUBERNETES_PORT, TALOS_PORT } from '../config/machine-configs';
import { TalosNodeGroup } from './node-group';

/** Who may reach the APIs. A tier's ACL does not see balanced traffic, so this list is the only filter. */
export function allowedSources(cluster: Construct, adminCidrs: string[], network: INetwork): string[] {
  if (!Array.isArray(adminCidrs) || adminCidrs.length === 0) {
    const cure = 'include the address that Terraform runs from';
    throw invalid(cluster, 'adminCidrs', adminCidrs, 'must list at least one range', cure);
  }
  // Nodes call the public address too, and a router may show them by their own address or by its outbound one.
  const outbound = sourceNatOf(network);
  const nodes = [literal(network.cidr), ...outbound === undefined ? [] : [`${outbound}/32`]];
  if (Token.isUnresolved(adminCidrs)) return Token.asList(Fn.concat([adminCidrs, nodes]));
  const admins = adminCidrs.map((cidr, index) => literal(cidrProp(cluster, `adminCidrs[${index}]`, cidr).text));
  return [...new Set([...admins, ...nodes])];
}

/** Balances the Kubernetes and Talos APIs over the control planes, which alone forward Talos calls to other nodes. */
export function balanceApis(
  cluster: Construct, name: string, entrance: Entrance, sources: string[], controlPlane: TalosNodeGroup,
): [kubernetes: LoadbalancerRule, talos: LoadbalancerRule] {
  const memberIds = controlPlane.nodes.map((node) => node.machineId);
  const rule = (id: string, port: number): LoadbalancerRule =>
    balance(cluster, `${id}Api`, { ...entrance, name: `${name}-${id.toLowerCase()}`, port, sources, memberIds }).rule;
  return [rule('Kubernetes', KUBERNETES_PORT), rule('Talos', TALOS_PORT)];
}
