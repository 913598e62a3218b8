import { ITerraformDependable, TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { Vpc } from '../../../providers/cloudstack/vpc';
import { AddressRange } from '../../core/cidr';
import { cidrProp } from '../../core/cidr-prop';
import { invalid, requirePlainText } from '../../core/errors';
import { literal } from '../../core/literal';
import { inZone, IPlacement, requireConnection } from '../placement';
import { cloudName, nameOrId, offering, spelledAlike, STOCK } from '../references';
import { IPeer } from './peer';
import { Tier, TierOptions } from './tier';

/**
 * Settings of a `SecureVpc`.
 *
 * Changing the zone, project, range, offering or domain replaces the VPC. So does swapping a name for its UUID, or an
 * operator's renaming of something given by name: UUIDs are the safer choice for production.
 */
export interface SecureVpcProps {
  /** Name or UUID of the zone. */
  readonly zone: string;

  /** Address range that all tiers lie in, such as `10.0.0.0/16`. */
  readonly cidr: string;

  /**
   * Name or UUID of the project.
   * @default - the account's own space
   */
  readonly project?: string;

  /**
   * Name or UUID of the VPC offering. `Redundant VPC offering` gives two routers.
   * @default "Default VPC offering"
   */
  readonly vpcOffering?: string;

  /**
   * Name or UUID of the network offering for tiers that name none.
   * @default "DefaultIsolatedNetworkOfferingForVpcNetworks"
   */
  readonly tierOffering?: string;

  /**
   * DNS suffix of the machines inside.
   * @default - chosen by CloudStack
   */
  readonly networkDomain?: string;

  /**
   * Name in CloudStack.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;

  /**
   * The CloudStack provider for the VPC and everything placed in it.
   * @default - the stack's provider without an alias
   */
  readonly provider?: TerraformProvider;

  /**
   * What must exist first.
   * @default - nothing
   */
  readonly dependsOn?: ITerraformDependable[];
}

/** A CloudStack VPC whose tiers are closed to inbound traffic until the code opens them. */
export class SecureVpc extends Construct implements IPeer, IPlacement {
  /** Name in CloudStack. */
  public readonly name: string;

  /** Its address range. */
  public readonly cidr: string;

  /** Name or UUID of the zone. */
  public readonly zone: string;

  /** Name or UUID of the project, if there is one. */
  public readonly project?: string;

  /** The CloudStack provider, unless it is the stack's default one. */
  public readonly provider?: TerraformProvider;

  /** The network offering for tiers that name none. */
  public readonly tierOffering: string;

  /** Id of the VPC. */
  public readonly vpcId: string;

  /** The public address that outbound traffic comes from. */
  public readonly sourceNatIp: string;

  /** The VPC. */
  public readonly resource: Vpc;

  /** @internal */
  public readonly _range?: AddressRange;

  private readonly added: Tier[] = [];
  private readonly mayBeRedundant: boolean;

  constructor(scope: Construct, id: string, props: SecureVpcProps) {
    super(scope, id);
    this.name = cloudName(this, props.name);
    ({ text: this.cidr, range: this._range } = cidrProp(this, 'cidr', props.cidr));
    this.zone = nameOrId(this, 'zone', props.zone);
    this.project = props.project === undefined ? undefined : nameOrId(this, 'project', props.project);
    this.provider = props.provider;
    this.tierOffering = offering(this, 'tierOffering', props.tierOffering ?? STOCK.tier);
    const vpcOffering = offering(this, 'vpcOffering', props.vpcOffering ?? STOCK.vpc);
    this.mayBeRedundant = vpcOffering !== STOCK.vpc;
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
        postcondition: spelledAlike(this, {
          zone: ['zone', this.zone],
          project: ['project', this.project],
          vpc_offering: ['vpcOffering', vpcOffering],
        }),
      },
    });
    this.vpcId = this.resource.id;
    this.sourceNatIp = this.resource.sourceNatIp;
  }

  /** Its tiers, in the order they were added. */
  public get tiers(): Tier[] {
    return [...this.added];
  }

  /**
   * Adds a tier. Its identity is `id`, so tiers can be added, removed and reordered without touching each other.
   *
   * CloudStack allows three tiers per VPC unless the operator has raised `vpc.max.networks`.
   */
  public addTier(id: string, options: TierOptions): Tier {
    requirePlainText(this, 'tier id', id);
    if (['Resource', 'Default'].includes(id) || this.node.tryFindChild(id)) {
      throw invalid(this, 'tier id', id, 'is taken', 'give each tier an id of its own');
    }
    // Tiers created at the same moment have left both routers of a redundant pair acting as the primary.
    const after = this.mayBeRedundant ? this.added.slice(-1).map((tier) => tier.resource) : [];
    const tier = Tier._create(this, id, options, after);
    this.added.push(tier);
    return tier;
  }
}
