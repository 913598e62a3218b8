import { isIP } from 'node:net';
import { ITerraformDependable, TerraformMetaArguments, TerraformStack, Token } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { DataMaasRackController } from '../../providers/maas/data-maas-rack-controller';
import { Fabric } from '../../providers/maas/fabric';
import { Subnet } from '../../providers/maas/subnet';
import { SubnetIpRange } from '../../providers/maas/subnet-ip-range';
import { Vlan } from '../../providers/maas/vlan';
import { VlanDhcp } from '../../providers/maas/vlan-dhcp';
import { AddressRange, formatAddress, overlaps, parseCidr, sizeOf } from '../../analysis/values/cidr';
import { condition } from '../core/conditions';
import { checked, invalid, requireInteger, requireIntegerOrToken, requirePlainText, requireText } from '../core/errors';
import { hasToken, literal } from '../core/literal';
import { defaultName } from '../core/names';
import { checkProps } from '../core/props';
import { optionalList, requireObject } from '../core/shapes';
import { TerraformData } from '../core/terraform-data';
import { AddressPlan, checkRange, checkStaticAddress, PlannedRange } from '../../analysis/maas/address-plan';
import { claim, hostNameOf, metaArgumentsOf, refuseUnused, requirePattern } from './checks';
import { MaasDhcpOptions, MaasNetworkProps } from './network-props';
import { triggerOn } from './records';

const subnets = new WeakMap<IConstruct, { path: string; range: AddressRange }[]>();

/**
 * A subnet with its fabric, VLAN, address ranges and DHCP.
 *
 * @example
 * new MaasNetwork(stack, 'lab', {
 *   cidr: '10.20.0.0/24',
 *   gatewayIp: '10.20.0.1',
 *   dynamicRanges: { boot: { startIp: '10.20.0.200', endIp: '10.20.0.250' } },
 *   dhcp: { primaryRack: 'rack-1' },
 * });
 */
export class MaasNetwork extends Construct {
  /** The CIDR of the subnet. */
  public readonly cidr: string;

  /** The id of the network's fabric, for other networks on the same switches. */
  public readonly fabricId: string;

  /**
   * What a machine has to wait for before it uses the network. A machine that has this as an interface's `network`
   * waits by itself.
   */
  public readonly ready: ITerraformDependable;

  /** The generated `maas_subnet` resource. */
  public readonly resource: Subnet;

  /** The generated `maas_fabric` resource, unless `fabricId` was given. */
  public readonly fabricResource?: Fabric;

  /** The generated `maas_vlan` resource, if the VLAN is tagged. */
  public readonly vlanResource?: Vlan;

  /** The generated `maas_subnet_ip_range` resources of the reserved and dynamic ranges. */
  public readonly rangeResources: SubnetIpRange[];

  /** The generated `maas_vlan_dhcp` resource, if `dhcp` was given. */
  public readonly dhcpResource?: VlanDhcp;

  /** @internal */
  public readonly _plan: AddressPlan;

  constructor(scope: Construct, id: string, props: MaasNetworkProps) {
    super(scope, id);
    const meta = metaArgumentsOf(this, checkProps(this, props, 'deletionProtection'));
    const lifecycle = { preventDestroy: props.deletionProtection ?? true };
    const nameCure = 'use letters, digits and hyphens';
    const name = requirePattern(this, 'name', props.name ?? defaultName(this), /^[\w-]+$/, nameCure);
    const vid = requireInteger(this, 'vid', props.vid ?? 0, 0, 4094);
    this.cidr = requirePlainText(this, 'cidr', props.cidr);
    const subnet = this.claimSubnet(props);
    const gatewayIp = props.gatewayIp === undefined ? undefined : requirePlainText(this, 'gatewayIp', props.gatewayIp);
    const gateway = gatewayIp === undefined
      ? undefined
      : checked(this, 'gatewayIp', gatewayIp, () => checkStaticAddress({ subnet }, gatewayIp));
    const ranges: PlannedRange[] = [];
    this._plan = { subnet, gateway, ranges };

    if (props.fabricId === undefined) this.fabricResource = new Fabric(this, 'Fabric', { ...meta, name, lifecycle });
    this.fabricId = this.fabricResource?.id
      ?? requirePattern(this, 'fabricId', props.fabricId as string, /^\d+$/, 'use the number from the fabric\'s URL');
    if (vid > 0 || props.dhcp) {
      claim(this, props, 'vid', `${vid} of fabric ${this.fabricId}`, 'give each network a VLAN of its own');
    }
    if (vid === 0) {
      // The fabric owns its untagged VLAN, which the provider cannot create.
      refuseUnused(this, props, 'on the untagged VLAN', 'mtuBytes');
    } else {
      const mtu = requireIntegerOrToken(this, 'mtuBytes', props.mtuBytes ?? 1500, 552, 65_535);
      this.vlanResource = new Vlan(this, 'Vlan', { ...meta, fabric: this.fabricId, vid, name, mtu, lifecycle });
    }

    const dnsServers = this.dnsServersOf(props);
    // The provider never sends an empty value, so the server would keep the old one.
    const kept = (prop: string): string => `${prop} cannot be taken away; write it again, or clear it in MAAS first`;
    this.resource = new Subnet(this, 'Resource', {
      ...meta,
      name,
      cidr: this.cidr,
      fabric: this.fabricId,
      vlan: this.vlanResource?.id ?? '0',
      gatewayIp,
      dnsServers,
      lifecycle: {
        ...lifecycle,
        postcondition: [
          ...gatewayIp ? [] : [condition(this, 'self.gateway_ip == null || self.gateway_ip == ""', kept('gatewayIp'))],
          ...dnsServers ? [] : [condition(this, 'try(length(self.dns_servers), 0) == 0', kept('dnsServers'))],
        ],
      },
    });
    this.rangeResources = [...this.addRanges(props, 'reserved', ranges), ...this.addRanges(props, 'dynamic', ranges)];
    if (props.dhcp !== undefined) this.dhcpResource = this.addDhcp(props.dhcp, vid, meta);
    const dependsOn = [this.resource, ...this.rangeResources, ...this.dhcpResource ? [this.dhcpResource] : []];
    this.ready = new TerraformData(this, 'Ready', { dependsOn });
  }

  private claimSubnet({ provider }: MaasNetworkProps): AddressRange {
    const range = checked(this, 'cidr', this.cidr, () => parseCidr(this.cidr));
    if (sizeOf(range) < 4) throw invalid(this, 'cidr', this.cidr, 'has no room for hosts', 'use a /30 or larger');
    const server = provider ?? TerraformStack.of(this);
    const others = subnets.get(server) ?? [];
    const other = others.find((each) => overlaps(each.range, range));
    if (other) throw invalid(this, 'cidr', this.cidr, `overlaps ${other.path}`, 'give each network its own addresses');
    subnets.set(server, [...others, { path: this.node.path, range }]);
    return range;
  }

  private dnsServersOf({ dnsServers }: MaasNetworkProps): string[] | undefined {
    const servers = optionalList(this, 'dnsServers', dnsServers).map((given, index) => {
      const address = requireText(this, `dnsServers[${index}]`, given);
      if (hasToken(address) || isIP(address) === 4) return literal(address);
      throw invalid(this, `dnsServers[${index}]`, given, 'is not an IPv4 address', 'write one such as 10.0.1.10');
    });
    return servers.length > 0 ? servers : undefined;
  }

  /**
   * Makes each range a resource of its own, because an edit to the subnet's inline list deletes every range that it
   * has.
   */
  private addRanges(props: MaasNetworkProps, type: 'reserved' | 'dynamic', planned: PlannedRange[]): SubnetIpRange[] {
    const dynamic = type === 'dynamic';
    const given = requireObject(this, `${type}Ranges`, props[`${type}Ranges`] ?? {});
    return Object.entries(given).map(([key, value]) => {
      const prop = `${type}Ranges.${key}`;
      if (!/^[\w-]+$/.test(key)) {
        throw invalid(this, `${type}Ranges`, key, 'has a bad name', 'use letters, digits and hyphens');
      }
      const { startIp, endIp } = requireObject(this, prop, value);
      const start = requirePlainText(this, `${prop}.startIp`, startIp);
      const end = requirePlainText(this, `${prop}.endIp`, endIp);
      const range = checked(this, prop, `${start}-${end}`, () => checkRange(this._plan, start, end, dynamic));
      planned.push({ ...range, prop, dynamic });
      return new SubnetIpRange(this, `${dynamic ? 'Dynamic' : 'Reserved'}-${key}`, {
        provider: props.provider,
        subnet: this.resource.id,
        type,
        startIp: formatAddress(range.first),
        endIp: formatAddress(range.last),
        comment: key,
      });
    });
  }

  private addDhcp(dhcp: MaasDhcpOptions, vid: number, { provider }: TerraformMetaArguments): VlanDhcp {
    const { primaryRack, secondaryRack } = requireObject(this, 'dhcp', dhcp);
    if (!this._plan.ranges?.some(({ dynamic }) => dynamic)) {
      throw invalid(this, 'dhcp', dhcp, 'has no addresses to lease', 'add a range to dynamicRanges');
    }
    if (secondaryRack !== undefined && secondaryRack === primaryRack) {
      throw invalid(this, 'dhcp.secondaryRack', secondaryRack, 'is the primary too', 'name another, or leave it out');
    }
    const rack = (id: string, prop: string, hostname: string): string =>
      new DataMaasRackController(this, id, { provider, hostname: hostNameOf(this, `dhcp.${prop}`, hostname) }).id;
    return new VlanDhcp(this, 'Dhcp', {
      provider,
      fabric: /^\d+$/.test(this.fabricId) ? Number(this.fabricId) : Token.asNumber(Token.asAny(this.fabricId)),
      vlan: vid,
      primaryRackController: rack('PrimaryRack', 'primaryRack', primaryRack),
      secondaryRackController: secondaryRack === undefined
        ? undefined
        : rack('SecondaryRack', 'secondaryRack', secondaryRack),
      // The ranges are not given as `ip_ranges`, because the provider fails on any later change to that list.
      dependsOn: this.rangeResources,
      // An update cannot take the second rack away.
      lifecycle: { replaceTriggeredBy: [triggerOn(this, 'Failover', [secondaryRack !== undefined])] },
    });
  }
}
