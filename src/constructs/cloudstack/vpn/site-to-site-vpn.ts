import { Fn, Token } from 'cdktf';
import { Construct } from 'constructs';
import { VpnConnection } from '../../../providers/cloudstack/vpn-connection';
import { VpnCustomerGateway } from '../../../providers/cloudstack/vpn-customer-gateway';
import { VpnGateway } from '../../../providers/cloudstack/vpn-gateway';
import { overlaps } from '../../../analysis/values/cidr';
import { cidrProp } from '../../core/cidr-prop';
import { checked, invalid, requireIntegerOrToken, requireText } from '../../core/errors';
import { hasToken, literal } from '../../core/literal';
import { checkProps } from '../../core/props';
import { requireSecret } from '../../core/secrets';
import { optionalList } from '../../core/shapes';
import { allowEgress, INetwork, isNetwork, shown } from '../network/network';
import { Peer } from '../network/peer';
import { Port } from '../network/port';
import { refuseImplementation } from '../network/sealed';
import { IVpc, requireVpc } from '../network/vpc';
import { inProject, requireConnection } from '../placement';
import { cloudName, ipAddress, uuid } from '../references';
import { checkPolicy, DEFAULT_POLICY } from './ipsec';

/** The API takes a list of 255 characters, but the database's column holds only this many. */
const LONGEST_RANGE_LIST = 200;

/** The settings of a `SiteToSiteVpn`. A change to any but the VPC is made in place, and the tunnel comes up anew. */
export interface SiteToSiteVpnProps {
  /** The VPC at the local end of the tunnel. */
  readonly vpc: IVpc;

  /** The public IPv4 address of the remote site's gateway. */
  readonly remoteGateway: string;

  /**
   * The CIDRs of the remote site. They may overlap neither the VPC nor those of its other VPNs. A stock cloud takes
   * ten, and any cloud 200 characters when they are joined by commas.
   */
  readonly remoteCidrs: string[];

  /**
   * The shared key, as the value of a sensitive `TerraformVariable`. A literal is refused. It is kept in state, and
   * may not hold a "~", with which the provider fails authentication.
   */
  readonly preSharedKey: string;

  /**
   * Declares that the provider's API key has an admin role. Inside a project, the provider cannot read a VPN back with
   * any other key, and would lose track of it.
   * @default false
   */
  readonly adminApiKey?: boolean;

  /**
   * The proposal for the key exchange, as `cipher-hash;group`.
   * @default "aes256-sha256;modp3072"
   */
  readonly ikePolicy?: string;

  /**
   * The proposals for the traffic, in at most 30 characters. Without a group, there is no forward secrecy.
   * @default "aes256-sha256;modp3072"
   */
  readonly espPolicy?: string;

  /**
   * How long a key exchange holds.
   * @default 28800
   */
  readonly ikeLifetimeSeconds?: number;

  /**
   * How long a traffic key holds.
   * @default 3600
   */
  readonly espLifetimeSeconds?: number;

  /**
   * The UUID of the VPN gateway, if the VPC's owner has made it. A VPC can have only one.
   * @default - one is made, which the VPC's VPNs share
   */
  readonly vpnGatewayId?: string;

  /**
   * The name of the customer gateway in CloudStack.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;
}

/**
 * An IPsec tunnel from a VPC to another site. Nothing comes in through it until `allowTo` opens a tier.
 *
 * @example
 * declare const tier: Tier;
 * const key = new TerraformVariable(stack, 'vpn_key', { type: 'string', sensitive: true });
 * const vpn = new SiteToSiteVpn(stack, 'office', {
 *   vpc: tier.vpc,
 *   remoteGateway: '198.51.100.1',
 *   remoteCidrs: ['192.168.0.0/24'],
 *   preSharedKey: key.stringValue,
 * });
 * vpn.allowTo(tier, Port.tcp(22));
 */
export class SiteToSiteVpn extends Construct {
  /** The VPC at the local end of the tunnel. */
  public readonly vpc: IVpc;

  /** The VPC's gateway, unless `vpnGatewayId` named one. Its `publicIp` is the address that the other end dials. */
  public readonly gatewayResource?: VpnGateway;

  /** The generated `cloudstack_vpn_customer_gateway` resource, which describes the remote site. */
  public readonly customerGatewayResource: VpnCustomerGateway;

  /** The generated `cloudstack_vpn_connection` resource. */
  public readonly resource: VpnConnection;

  private readonly remotes: Peer[];

  constructor(scope: Construct, id: string, props: SiteToSiteVpnProps) {
    super(scope, id);
    const vpc = this.vpc = requireVpc(this, checkProps(this, props, 'adminApiKey').vpc);
    requireConnection(this, vpc);
    if (vpc.project !== undefined && !props.adminApiKey) {
      const problem = 'is in a project, where the provider loses track of a VPN unless its API key has an admin role';
      throw invalid(this, 'vpc', vpc.node.path, problem, 'use such a key and set adminApiKey, or use no project');
    }
    const key = requireSecret(this, 'preSharedKey', props.preSharedKey) ?? requireText(this, 'preSharedKey', undefined);
    this.remotes = this.claimRanges(props.remoteCidrs);
    const lifetime = (prop: string, value: number): number => requireIntegerOrToken(this, prop, value, 60, 86_400);

    this.customerGatewayResource = new VpnCustomerGateway(this, 'CustomerGateway', {
      ...inProject(vpc),
      name: literal(cloudName(this, props.name)),
      gateway: literal(ipAddress(this, 'remoteGateway', props.remoteGateway)),
      cidr: this.rangeList(),
      // The provider does not mark the attribute, so a variable that is not sensitive would be printed in every plan.
      ipsecPsk: Token.asString(Fn.sensitive(key)),
      ikePolicy: this.policy('ikePolicy', props.ikePolicy),
      espPolicy: this.policy('espPolicy', props.espPolicy),
      ikeLifetime: lifetime('ikeLifetimeSeconds', props.ikeLifetimeSeconds ?? 28_800),
      espLifetime: lifetime('espLifetimeSeconds', props.espLifetimeSeconds ?? 3600),
      dpd: true,
    });
    if (props.vpnGatewayId === undefined) {
      // It belongs to the VPC, so that removing one VPN leaves the others up.
      this.gatewayResource = vpc.node.tryFindChild('VpnGateway') as VpnGateway | undefined
        ?? new VpnGateway(vpc as unknown as Construct, 'VpnGateway', { provider: vpc.provider, vpcId: vpc.vpcId });
    }
    this.resource = new VpnConnection(this, 'Resource', {
      provider: vpc.provider,
      customerGatewayId: this.customerGatewayResource.id,
      vpnGatewayId: this.gatewayResource?.id
        ?? uuid(this, 'vpnGatewayId', props.vpnGatewayId ?? '', 'copy the id from CloudStack'),
    });
  }

  /** Lets the remote ranges open connections to `tier`. */
  public allowTo(tier: INetwork, port: Port, description?: string): void {
    const { acl } = this.requireTier(tier)._wiring;
    if (!acl) {
      const problem = `needs an ingress rule for ${port} that is not ours to write`;
      throw invalid(this, 'tier', tier.node.path, problem, 'have its owner admit the remote ranges');
    }
    for (const remote of this.remotes) acl.add(tier, 'allow', 'ingress', remote, port, description);
  }

  /** Lets `tier` open connections to the remote ranges. A tier that allows all outbound traffic can do so anyway. */
  public allowFrom(tier: INetwork, port: Port, description?: string): void {
    const { acl } = this.requireTier(tier)._wiring;
    for (const remote of this.remotes) {
      if (acl) acl.add(tier, 'allow', 'egress', remote, port, description);
      else allowEgress(this, tier, remote, port);
    }
  }

  private requireTier(tier: INetwork): INetwork {
    if (isNetwork(tier) && tier._wiring.vpc?.vpcId === this.vpc.vpcId) return tier;
    if (!isNetwork(tier)) refuseImplementation(this, 'tier', tier, 'INetwork');
    throw invalid(this, 'tier', shown(tier), `is not a tier of ${this.vpc.node.path}`, 'the tunnel reaches only those');
  }

  private policy(prop: 'ikePolicy' | 'espPolicy', value = DEFAULT_POLICY): string {
    const text = requireText(this, prop, value);
    if (!Token.isUnresolved(text)) checked(this, prop, text, () => checkPolicy(text, prop === 'ikePolicy'));
    return literal(text);
  }

  private rangeList(): string {
    const cidrs = this.remotes.map(({ cidr }) => cidr);
    const { length } = cidrs.filter((cidr) => !hasToken(cidr)).join(',');
    if (length > LONGEST_RANGE_LIST) {
      const problem = `takes ${length} characters with its commas, and CloudStack takes ${LONGEST_RANGE_LIST}`;
      throw invalid(this, 'remoteCidrs', cidrs.join(','), problem, 'merge neighbouring ranges into wider ones');
    }
    return cidrs.map(literal).join(',');
  }

  private claimRanges(cidrs: string[]): Peer[] {
    if (optionalList(this, 'remoteCidrs', cidrs).length === 0) {
      throw invalid(this, 'remoteCidrs', cidrs, 'must list at least one range', 'name the networks at the other end');
    }
    const { cidr: whole, remoteRanges } = this.vpc._layout;
    return cidrs.map((cidr, index) => {
      const prop = `remoteCidrs[${index}]`;
      const { text, range } = cidrProp(this, prop, cidr);
      const clash = [{ ...whole, owner: this.vpc }, ...remoteRanges]
        .find((other) => other.text === text || (range && other.range && overlaps(range, other.range)));
      if (clash) {
        const cure = 'the router could not tell them apart, so renumber one of them';
        throw invalid(this, prop, text, `overlaps ${clash.owner.node.path} (${clash.text})`, cure);
      }
      remoteRanges.push({ owner: this, text, range });
      return Peer.ipv4(text);
    });
  }
}
