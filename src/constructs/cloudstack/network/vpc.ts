import { ITerraformDependable } from 'cdktf';
import { IConstruct } from 'constructs';
import { CidrProp } from '../../core/cidr-prop';
import { invalid, requirePlainText } from '../../core/errors';
import { IPlacement } from '../placement';
import { shown } from './network';
import { IPeer } from './peer';
import { isSealed, refuseImplementation } from './sealed';
import type { Tier, TierOptions } from './tier';

/**
 * A VPC that this app makes, or one that it refers to.
 *
 * This interface is sealed: constructs refuse any implementation but the library's own. To use a VPC that exists
 * already, call `SecureVpc.fromAttributes`.
 */
export interface IVpc extends IConstruct, IPeer, IPlacement {
  /** Id of the VPC. */
  readonly vpcId: string;

  /** The public address that outbound traffic comes from. Reading it fails if a reference was not told it. */
  readonly sourceNatIp: string;

  /** @internal */
  readonly _layout: VpcLayout;

  /** Adds a tier, which this stack owns. Its identity is `id`. */
  addTier(id: string, options: TierOptions): Tier;
}

/** A range that a VPC's router serves, and the construct that declared it. */
export interface Claim extends CidrProp {
  readonly owner: IConstruct;
}

/** What a VPC's tiers and VPNs need to know of it and of each other. */
export interface VpcLayout {
  readonly cidr: CidrProp;
  /** The start of its tiers' default names. */
  readonly name: string;
  readonly tierOffering: string;
  readonly sourceNatIp?: string;
  readonly mayBeRedundant: boolean;
  /** Whether it was given something to depend on. */
  readonly waits?: boolean;
  /** The tiers that this app makes. */
  readonly tiers: Tier[];
  /** The ranges of those, and of the tiers that it refers to. */
  readonly tierRanges: Claim[];
  /** The ranges behind its VPNs. */
  readonly remoteRanges: Claim[];
}

export function isVpc(value: unknown): value is IVpc {
  return isSealed((value as Partial<IVpc> | undefined)?._layout);
}

export function requireVpc(user: IConstruct, vpc: IVpc): IVpc {
  if (isVpc(vpc)) return vpc;
  refuseImplementation(user, 'vpc', vpc, 'IVpc');
  throw invalid(user, 'vpc', shown(vpc), 'is not a VPC', 'use a SecureVpc or SecureVpc.fromAttributes()');
}

/** Checks a new tier's id, and returns what that tier must wait for. */
export function placeTier(vpc: IVpc, id: string): ITerraformDependable[] {
  requirePlainText(vpc, 'tier id', id);
  if (['Resource', 'Default', 'Import', 'VpnGateway'].includes(id) || vpc.node.tryFindChild(id)) {
    throw invalid(vpc, 'tier id', id, 'is taken', 'give each tier an id of its own');
  }
  // Tiers created at the same moment have left both routers of a redundant pair acting as the primary.
  return vpc._layout.mayBeRedundant ? vpc._layout.tiers.slice(-1).map((tier) => tier.resource) : [];
}
