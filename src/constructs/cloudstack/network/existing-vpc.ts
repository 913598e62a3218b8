import { TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { cidrProp } from '../../core/cidr-prop';
import { invalid } from '../../core/errors';
import { defaultName } from '../../core/names';
import { checkProps } from '../../core/props';
import { placementOf, requireConnection } from '../placement';
import { ipAddress, offering, STOCK, uuid } from '../references';
import { seal } from './sealed';
import { IVpc, Tier, TierOptions } from './vpc';
import { placeTier, VpcLayout } from './vpc-layout';

/** Describes a VPC that another stack or team owns. */
export interface VpcAttributes {
  /** The UUID of the VPC. */
  readonly vpcId: string;

  /** The CIDR of the VPC. */
  readonly cidr: string;

  /** The name or UUID of the VPC's zone. */
  readonly zone: string;

  /**
   * The name or UUID of the VPC's project.
   * @default - the account's own space
   */
  readonly project?: string;

  /**
   * The public address that the VPC's outbound traffic comes from.
   * @default - unknown
   */
  readonly sourceNatIp?: string;

  /**
   * The name or UUID of the network offering for new tiers that name none.
   * @default "DefaultIsolatedNetworkOfferingForVpcNetworks"
   */
  readonly tierOffering?: string;

  /**
   * The CloudStack provider for everything placed in the VPC.
   * @default - the stack's provider without an alias
   */
  readonly provider?: TerraformProvider;
}

export class ExistingVpc extends Construct implements IVpc {
  public readonly vpcId: string;
  public readonly cidr: string;
  public readonly zone: string;
  public readonly project?: string;
  public readonly provider?: TerraformProvider;

  /** @internal */
  public readonly _layout: VpcLayout;

  constructor(scope: Construct, id: string, attributes: VpcAttributes) {
    super(scope, id);
    const { sourceNatIp } = checkProps(this, attributes);
    this.vpcId = uuid(this, 'vpcId', attributes.vpcId, 'copy the id from CloudStack');
    ({ zone: this.zone, project: this.project, provider: this.provider } = placementOf(this, attributes));
    this._layout = seal({
      cidr: cidrProp(this, 'cidr', attributes.cidr),
      name: defaultName(this),
      tierOffering: offering(this, 'tierOffering', attributes.tierOffering ?? STOCK.tier),
      sourceNatIp: sourceNatIp === undefined ? undefined : ipAddress(this, 'sourceNatIp', sourceNatIp),
      mayBeRedundant: true,
      tiers: [], tierRanges: [], remoteRanges: [],
    });
    this.cidr = this._layout.cidr.text;
    requireConnection(this, this);
  }

  public get sourceNatIp(): string {
    const { sourceNatIp } = this._layout;
    if (sourceNatIp !== undefined) return sourceNatIp;
    throw invalid(this, 'sourceNatIp', sourceNatIp, 'is not known', 'give it to SecureVpc.fromAttributes');
  }

  public addTier(id: string, options: TierOptions): Tier {
    return Tier._create(this, id, options, placeTier(this, id));
  }
}
