import { ITerraformDependable, TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { Network } from '../../../providers/cloudstack/network';
import { AddressRange, contains, overlaps, sizeOf } from '../../core/cidr';
import { cidrProp } from '../../core/cidr-prop';
import { invalid } from '../../core/errors';
import { literal } from '../../core/literal';
import { inZone, IPlacement } from '../placement';
import { cloudName, offering, spelledAlike, STOCK } from '../references';
import { AclRuleSet } from './acl-rule-set';
import { IPeer } from './peer';
import { Port, trafficOf } from './port';
import type { SecureVpc } from './secure-vpc';

/** Settings of a tier. */
export interface TierOptions {
  /** Address range, inside the VPC's. Its first address is the gateway. Changing it replaces the tier. */
  readonly cidr: string;

  /**
   * The rules that filter it. Several tiers may share a set.
   * @default - a set of its own, closed to ingress and open to egress
   */
  readonly acl?: AclRuleSet;

  /**
   * Name or UUID of the network offering.
   * @default - the VPC's `tierOffering`
   */
  readonly networkOffering?: string;

  /**
   * Name in CloudStack.
   * @default - the VPC's name and the tier's id
   */
  readonly name?: string;
}

/** A subnet of a `SecureVpc`, made by its `addTier`. */
export class Tier extends Construct implements IPeer, IPlacement {
  /** @internal */
  public static _create(vpc: SecureVpc, id: string, options: TierOptions, after: ITerraformDependable[]): Tier {
    return new Tier(vpc, id, options, after);
  }

  /** The VPC that it is in. */
  public readonly vpc: SecureVpc;

  /** Its address range. */
  public readonly cidr: string;

  /** Name or UUID of the zone. */
  public readonly zone: string;

  /** Name or UUID of the project, if there is one. */
  public readonly project?: string;

  /** The CloudStack provider, unless it is the stack's default one. */
  public readonly provider?: TerraformProvider;

  /** Id of the network. */
  public readonly networkId: string;

  /** The rules that filter it. */
  public readonly acl: AclRuleSet;

  /** The network. */
  public readonly resource: Network;

  private readonly range?: AddressRange;
  private readonly networkOffering: string;

  private constructor(vpc: SecureVpc, id: string, options: TierOptions, after: ITerraformDependable[]) {
    super(vpc, id);
    this.vpc = vpc;
    ({ zone: this.zone, project: this.project, provider: this.provider } = vpc);
    ({ text: this.cidr, range: this.range } = cidrProp(this, 'cidr', options.cidr));
    if (this.range) this.checkRange(this.range);
    this.networkOffering = offering(this, 'networkOffering', options.networkOffering ?? vpc.tierOffering);
    const name = cloudName(this, options.name, `${vpc.name}-${id}`);

    if (options.acl && options.acl.vpc !== vpc) {
      throw invalid(this, 'acl', options.acl.node?.path, 'belongs to another VPC', `make one for ${vpc.node.path}`);
    }
    this.acl = options.acl ?? new AclRuleSet(this, 'Acl', { vpc, name });
    this.acl._attach(this);

    this.resource = new Network(this, 'Resource', {
      ...inZone(vpc),
      name: literal(name),
      displayText: literal(name),
      cidr: literal(this.cidr),
      networkOffering: literal(this.networkOffering),
      vpcId: vpc.vpcId,
      aclId: this.acl.aclId,
      dependsOn: after.length > 0 ? after : undefined,
      lifecycle: { postcondition: spelledAlike(this, { network_offering: ['networkOffering', this.networkOffering] }) },
    });
    this.networkId = this.resource.id;
  }

  /** Lets `peer` open connections to this tier. If the peer is a tier, its egress rule is written too. */
  public allowFrom(peer: IPeer, port: Port, description?: string): void {
    this.connect('ingress', peer, port, description);
  }

  /** Lets this tier open connections to `peer`. If the peer is a tier, its ingress rule is written too. */
  public allowTo(peer: IPeer, port: Port, description?: string): void {
    this.connect('egress', peer, port, description);
  }

  /**
   * Refuses, on behalf of `user`, a tier that is known to have no public balancer.
   * @internal
   */
  public _requireBalancer(user: Construct): void {
    if (([STOCK.tierWithoutBalancer, STOCK.tierWithInternalBalancer] as string[]).includes(this.networkOffering)) {
      const problem = `has the offering ${this.networkOffering}, without a public balancer`;
      throw invalid(user, 'network', this.node.path, problem, `use a tier with ${STOCK.tier}`);
    }
  }

  private connect(direction: 'ingress' | 'egress', peer: IPeer, port: Port, description?: string): void {
    if (peer === this) {
      // Traffic inside a tier never passes the router, so there is no rule to write.
      trafficOf(this, 'port', port);
      return;
    }
    const other = peer instanceof Tier ? peer : undefined;
    if (other && other.vpc !== this.vpc) {
      const cure = 'CloudStack does not route between VPCs, so name the address that it arrives from with Peer.ipv4';
      throw invalid(this, 'peer', other.node.path, 'is a tier of another VPC', cure);
    }
    this.acl._add(this, 'allow', direction, peer, port, description);
    other?.acl._add(other, 'allow', direction === 'ingress' ? 'egress' : 'ingress', this, port, description);
  }

  private checkRange(range: AddressRange): void {
    if (this.vpc._range && !contains(this.vpc._range, range)) {
      throw invalid(this, 'cidr', this.cidr, 'is outside the VPC', `choose a range inside ${this.vpc.cidr}`);
    }
    if (sizeOf(range) < 8) throw invalid(this, 'cidr', this.cidr, 'leaves no room for machines', 'use /29 or wider');
    const clash = this.vpc.tiers.find((tier) => tier.range && overlaps(tier.range, range));
    if (clash) {
      throw invalid(this, 'cidr', this.cidr, `overlaps ${clash.node.path} (${clash.cidr})`, 'choose a free range');
    }
  }
}
