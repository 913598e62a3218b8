import { Lazy, Token } from 'cdktf';
import { Construct } from 'constructs';
import { parseAddress } from '../../../analysis/values/cidr';
import { CidrProp } from '../../core/cidr-prop';
import { checked, invalid, requireText } from '../../core/errors';
import { literalTree, yamlOf } from '../../core/literal';

export function checkedVip(cluster: Construct, value: string | undefined, tier: CidrProp): string | undefined {
  if (value === undefined) return undefined;
  const text = requireText(cluster, 'internalVip', value);
  if (Token.isUnresolved(text)) return text;
  const address = checked(cluster, 'internalVip', value, () => parseAddress(text));
  // The first two addresses are the network's and the gateway's, and the last is for broadcast.
  if (tier.range && (address < tier.range.first + 2 || address >= tier.range.last)) {
    throw invalid(cluster, 'internalVip', value, 'is not a free address of the tier', `choose a host in ${tier.text}`);
  }
  return text;
}

export interface ControlPlaneExtras {
  readonly apiDnsName?: string;
  readonly vip?: string;
  /** This is called at synth, when every pool is known. */
  readonly allowWorkloads: () => boolean;
}

export function controlPlanePatch(cluster: Construct, { apiDnsName, vip, allowWorkloads }: ControlPlaneExtras): string {
  const names = [apiDnsName, vip].filter((name) => name !== undefined);
  return yamlOf(cluster, 'ControlPlanePatch', Lazy.anyValue({
    produce: () => literalTree({
      machine: vip && { network: { interfaces: [{ interface: 'eth0', dhcp: true, vip: { ip: vip } }] } },
      cluster: {
        allowSchedulingOnControlPlanes: allowWorkloads(),
        apiServer: names.length > 0 ? { certSANs: names } : undefined,
      },
    }),
  }));
}
