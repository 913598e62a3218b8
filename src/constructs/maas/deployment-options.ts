import { UserData } from '../core/user-data';
import { MaasNetwork } from './network';
import { MaasOptions } from './options';

/** How disks are wiped when a machine is released, which includes each reinstall. */
export enum MaasDiskErasure {
  /** The disks keep their data, unless the server is set to erase on every release. */
  NONE = 'NONE',
  /** Only the start and the end of each disk are overwritten. The data can still be recovered. */
  QUICK = 'QUICK',
  /** Each drive runs its own secure erase, or is fully overwritten if it has none. */
  SECURE = 'SECURE',
  /** Every disk is overwritten with zeros, which can take hours. */
  FULL = 'FULL',
}

/** A network interface of a machine. Give either `network` or `subnetCidr`. */
export interface MaasNetworkInterface {
  /** The name of the interface on the machine, such as `eth0`. */
  readonly name: string;

  /**
   * The network that the interface joins.
   * @default - the one that `subnetCidr` names
   */
  readonly network?: MaasNetwork;

  /**
   * The CIDR of a subnet that MAAS knows already, which the interface joins.
   * @default - that of `network`
   */
  readonly subnetCidr?: string;

  /**
   * The address of the interface, which must lie outside any dynamic range.
   * @default - MAAS assigns one
   */
  readonly privateIp?: string;
}

/**
 * How a machine is installed and released.
 *
 * Where a setting is called fixed, an edit fails the plan, unless `replaceOnChange` is set or the machine is named in
 * `terraform apply -replace`.
 */
export interface MaasDeploymentOptions extends MaasOptions {
  /**
   * The OS release, such as `noble`. A deployed machine keeps its own, and the plan warns of that.
   * @default - the server's default release
   */
  readonly distroSeries?: string;

  /**
   * What the machine reads at its first boot. A deployed machine keeps its own, and the plan warns of that. The default
   * limit on its size is 1 MiB.
   * @default - none
   */
  readonly userData?: UserData;

  /**
   * The architecture that the machine must have. An edit fails the plan.
   * @default "amd64/generic"
   */
  readonly architecture?: string;

  /**
   * The network interfaces of the machine. They are fixed. A VM can have them only on a host that is itself a machine
   * in MAAS.
   * @default - as MAAS sets them up
   */
  readonly networkInterfaces?: MaasNetworkInterface[];

  /**
   * How the machine's disks are wiped on release. A change has to be applied before the release that should use it.
   * @default MaasDiskErasure.NONE
   */
  readonly diskErasure?: MaasDiskErasure;

  /**
   * Whether to reinstall the machine, losing what is on its disks, when its user data, its release or a fixed setting
   * differs from what it has. It needs `deletionProtection: false`.
   * @default false
   */
  readonly replaceOnChange?: boolean;

  /**
   * Whether a plan that would release, reinstall or delete the machine fails.
   * @default true
   */
  readonly deletionProtection?: boolean;
}
