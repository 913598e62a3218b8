import { ITerraformDependable, TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { Vpc } from '../../../providers/cloudstack/vpc';
import { cidrProp } from '../../core/cidr-prop';
import { holdImportId } from '../../core/import-hold';
import { literal } from '../../core/literal';
import { checkProps } from '../../core/props';
import { adopt, adoptedLifecycle, AdoptionOptions } from '../adoption';
import { inZone, placementOf, requireConnection } from '../placement';
import { cloudName, nameOrId, offering, spellingConditions, STOCK } from '../references';
import { ExistingVpc, VpcAttributes } from './existing-vpc';
import { seal } from './sealed';
import { IVpc, Tier, TierOptions } from './vpc';
import { placeTier, VpcLayout } from './vpc-layout';

/**
 * The settings of a `SecureVpc`.
 *
 * Changing the zone, project, range, offering or domain replaces the VPC. So does swapping a name for its UUID, or an
 * operator's renaming of something given by name: UUIDs are the safer choice for production.
 */
export interface SecureVpcProps extends AdoptionOptions {
  /** The name or UUID of the zone. */
  readonly zone: string;

  /** The CIDR that all tiers lie in, such as `10.0.0.0/16`. */
  readonly cidr: string;

  /**
   * The name or UUID of the project.
   * @default - the account's own space
   */
  readonly project?: string;

  /**
   * The name or UUID of the VPC offering. `Redundant VPC offering` gives two routers.
   * @default "Default VPC offering"
   */
  readonly vpcOffering?: string;

  /**
   * The name or UUID of the network offering for tiers that name none.
   * @default "DefaultIsolatedNetworkOfferingForVpcNetworks"
   */
  readonly tierOffering?: string;

  /**
   * The DNS suffix of the machines in the VPC.
   * @default - chosen by CloudStack
   */
  readonly networkDomain?: string;

  /**
   * The name of the VPC in CloudStack.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;

  /**
   * The CloudStack provider for the VPC and everything placed in it.
   * @default - the stack's provider without an alias
   */
  readonly provider?: TerraformProvider;

  /**
   * What Terraform must create before the VPC.
   * @default - nothing
   */
  readonly dependsOn?: ITerraformDependable[];
}

/**
 * A CloudStack VPC whose tiers are closed to inbound traffic until the code opens them.
 *
 * @example
 * const vpc = new SecureVpc(stack, 'vpc', { zone: 'zone-1', cidr: '10.0.0.0/16' });
 * const web = vpc.addTier('web', { cidr: '10.0.1.0/24' });
 * web.allowFrom(Peer.anyIpv4(), Port.tcp(443), 'public site');
 */
export class SecureVpc extends Construct implements IVpc {
  /** Refers to a VPC that another stack or team owns. Tiers, rule sets and VPNs of your own can be added to it. */
  public static fromAttributes(scope: Construct, id: string, attributes: VpcAttributes): IVpc {
    return new ExistingVpc(scope, id, attributes);
  }

  /** The name of the VPC in CloudStack. */
  public readonly name: string;

  /** The CIDR of the VPC. */
  public readonly cidr: string;

  /** The name or UUID of the zone. */
  public readonly zone: string;

  /** The name or UUID of the project, if there is one. */
  public readonly project?: string;

  /** The CloudStack provider, unless it is the stack's default one. */
  public readonly provider?: TerraformProvider;

  /** The network offering for tiers that name none. */
  public readonly tierOffering: string;

  /** The id of the VPC. */
  public readonly vpcId: string;

  /** The public address that outbound traffic comes from. */
  public readonly sourceNatIp: string;

  /** The generated `cloudstack_vpc` resource. */
  public readonly resource: Vpc;

  /** @internal */
  public readonly _layout: VpcLayout;

  private readonly addedTiers: Tier[] = [];

  constructor(scope: Construct, id: string, props: SecureVpcProps) {
    super(scope, id);
    checkProps(this, props, 'deletionProtection');
    this.name = cloudName(this, props.name);
    const cidr = cidrProp(this, 'cidr', props.cidr);
    this.cidr = cidr.text;
    ({ zone: this.zone, project: this.project, provider: this.provider } = placementOf(this, props));
    this.tierOffering = offering(this, 'tierOffering', props.tierOffering ?? STOCK.tier);
    const vpcOffering = offering(this, 'vpcOffering', props.vpcOffering ?? STOCK.vpc);
    requireConnection(this, this);

    this.resource = new Vpc(this, 'Resource', {
      ...inZone(this),
      name: literal(this.name),
      displayText: literal(this.name),
      cidr: literal(this.cidr),
      vpcOffering: literal(vpcOffering),
      networkDomain: props.networkDomain === undefined
        ? undefined
        : literal(nameOrId(this, 'networkDomain', props.networkDomain)),
      dependsOn: props.dependsOn,
      lifecycle: {
        ...adoptedLifecycle(props, 'vpc_offering'),
        postcondition: spellingConditions(this, {
          zone: ['zone', this.zone],
          project: ['project', this.project],
          vpc_offering: ['vpcOffering', vpcOffering],
        }),
      },
    });
    this.vpcId = this.resource.id;
    this.sourceNatIp = this.resource.sourceNatIp;
    adopt(this, this.resource, this, props.importId);
    holdImportId(this, props);
    this._layout = seal({
      cidr,
      name: this.name,
      tierOffering: this.tierOffering,
      sourceNatIp: this.sourceNatIp,
      mayBeRedundant: vpcOffering !== STOCK.vpc,
      waits: (props.dependsOn ?? []).length > 0,
      tiers: [], tierRanges: [], remoteRanges: [],
    });
  }

  /** The tiers of the VPC, in the order they were added. */
  public get tiers(): Tier[] {
    return [...this.addedTiers];
  }

  /**
   * Adds a tier. Its identity is `id`, so tiers can be added, removed and reordered without touching each other.
   *
   * CloudStack allows three tiers per VPC unless the operator has raised `vpc.max.networks`.
   */
  public addTier(id: string, options: TierOptions): Tier {
    const tier = Tier._create(this, id, options, placeTier(this, id));
    this.addedTiers.push(tier);
    return tier;
  }
}
