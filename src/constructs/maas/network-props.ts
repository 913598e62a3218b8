import { MaasOptions } from './options';

/** A run of IPv4 addresses, with both ends included. */
export interface MaasAddressRange {
  /** The first address of the range. */
  readonly startIp: string;

  /** The last address of the range. */
  readonly endIp: string;
}

/** The rack controllers that serve DHCP. Each needs an interface on the VLAN. */
export interface MaasDhcpOptions {
  /** The host name of the rack controller. */
  readonly primaryRack: string;

  /**
   * The host name of a second rack controller, which takes over if the first fails.
   * @default - none
   */
  readonly secondaryRack?: string;
}

/** The settings of a `MaasNetwork`. Synth reads its addresses, so they cannot be tokens. */
export interface MaasNetworkProps extends MaasOptions {
  /** The IPv4 subnet, which MAAS must not know yet. */
  readonly cidr: string;

  /**
   * The name of the subnet, and of the VLAN and the fabric if the construct makes them.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;

  /**
   * The `fabricId` of another network, or the number of a fabric that exists.
   * @default - a fabric of its own
   */
  readonly fabricId?: string;

  /**
   * The VLAN tag. A change replaces the VLAN.
   * @default 0 - the fabric's untagged VLAN
   */
  readonly vid?: number;

  /**
   * The MTU of a tagged VLAN, in bytes.
   * @default 1500
   */
  readonly mtuBytes?: number;

  /**
   * The router's address. It can be changed, but not taken away.
   * @default - none
   */
  readonly gatewayIp?: string;

  /**
   * The name servers for the machines in the subnet. They can be changed, but not all taken away.
   * @default - those of MAAS
   */
  readonly dnsServers?: string[];

  /**
   * The ranges that MAAS never assigns from, by a name that is their identity.
   * @default - none
   */
  readonly reservedRanges?: Record<string, MaasAddressRange>;

  /**
   * The ranges that DHCP leases from while machines enlist and commission, by a name that is their identity.
   * @default - none
   */
  readonly dynamicRanges?: Record<string, MaasAddressRange>;

  /**
   * Turns on DHCP for the VLAN, which needs a dynamic range.
   * @default - DHCP is left as it is, which on a new VLAN is off
   */
  readonly dhcp?: MaasDhcpOptions;

  /**
   * Whether a plan that would destroy or replace its subnet, VLAN or fabric fails.
   * @default true
   */
  readonly deletionProtection?: boolean;
}
