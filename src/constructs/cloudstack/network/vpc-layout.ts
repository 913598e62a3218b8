import { ITerraformDependable, TerraformResource } from 'cdktf';
import { IConstruct } from 'constructs';
import { contains, overlaps, sizeOf } from '../../../analysis/values/cidr';
import { CidrProp, cidrProp } from '../../core/cidr-prop';
import { invalid, requirePlainText } from '../../core/errors';
import { IPlacement } from '../placement';
import { IPeer } from './peer';
import { isSealed } from './sealed';

/** The part of `IVpc` that the code behind tiers and ACLs reads. It leaves out `addTier`, which names `Tier`. */
export interface VpcView extends IConstruct, IPeer, IPlacement {
  readonly vpcId: string;
  readonly _layout: VpcLayout;
}

/** A range that a VPC's router serves, and the construct that declared it. */
export interface RangeInUse extends CidrProp {
  readonly owner: IConstruct;
}

/** What a VPC's tiers and VPNs need to know of it and of each other. */
export interface VpcLayout {
  readonly cidr: CidrProp;
  /** The default names of the VPC's tiers start with this. */
  readonly name: string;
  readonly tierOffering: string;
  readonly sourceNatIp?: string;
  readonly mayBeRedundant: boolean;
  /** Whether the VPC was given something to depend on. */
  readonly waits?: boolean;
  /** The tiers that this app makes. */
  readonly tiers: { readonly resource: TerraformResource; readonly acl: { readonly hasUnknowns: boolean } }[];
  /** The ranges of the tiers that this app makes or refers to. */
  readonly tierRanges: RangeInUse[];
  /** The ranges behind the VPC's VPNs. */
  readonly remoteRanges: RangeInUse[];
}

export function isVpc(value: unknown): value is VpcView {
  return isSealed((value as Partial<VpcView> | undefined)?._layout);
}

/** Checks a tier's range against the VPC and the other tiers, and records it. */
export function claimRange(tier: IConstruct, vpc: VpcView, value: string): string {
  const { text, range } = cidrProp(tier, 'cidr', value);
  const { cidr: whole, tierRanges } = vpc._layout;
  if (range) {
    if (whole.range && !contains(whole.range, range)) {
      throw invalid(tier, 'cidr', text, 'is outside the VPC', `choose a range inside ${whole.text}`);
    }
    if (sizeOf(range) < 8) throw invalid(tier, 'cidr', text, 'leaves no room for machines', 'use /29 or wider');
    const clash = tierRanges.find((other) => other.range && overlaps(other.range, range));
    if (clash) {
      throw invalid(tier, 'cidr', text, `overlaps ${clash.owner.node.path} (${clash.text})`, 'choose a free range');
    }
  }
  tierRanges.push({ owner: tier, text, range });
  return text;
}

/** Checks a new tier's id, and returns what that tier must wait for. */
export function placeTier(vpc: VpcView, id: string): ITerraformDependable[] {
  requirePlainText(vpc, 'tier id', id);
  if (['Resource', 'Default', 'Import', 'VpnGateway'].includes(id) || vpc.node.tryFindChild(id)) {
    throw invalid(vpc, 'tier id', id, 'is taken', 'give each tier an id of its own');
  }
  // Tiers created at the same moment have left both routers of a redundant pair acting as the primary.
  return vpc._layout.mayBeRedundant ? vpc._layout.tiers.slice(-1).map((tier) => tier.resource) : [];
}
