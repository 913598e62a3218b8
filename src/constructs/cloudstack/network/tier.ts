import { ITerraformDependable, TerraformProvider } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { Network } from '../../../providers/cloudstack/network';
import { birthId } from '../../core/birth-path';
import { contains, overlaps, sizeOf } from '../../../analysis/values/cidr';
import { cidrProp } from '../../core/cidr-prop';
import { invalid } from '../../core/errors';
import { holdImportId } from '../../core/import-hold';
import { literal } from '../../core/literal';
import { checkProps } from '../../core/props';
import { adopt, adoptedLifecycle, AdoptionOptions, requireAdoptableOffering } from '../adoption';
import { inZone } from '../placement';
import { cloudName, offering, spelledAlike } from '../references';
import { AclRuleSet } from './acl-rule-set';
import { ExistingNetwork } from './existing-network';
import { allowEgress, INetwork, isNetwork, Wiring } from './network';
import { IPeer } from './peer';
import { Port, trafficOf } from './port';
import { seal } from './sealed';
import { isVpc, IVpc, requireVpc } from './vpc';

/** Settings of a tier. An adopted one leaves its old ACL for the one given here, at the first apply. */
export interface TierOptions extends AdoptionOptions {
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

/** Describes a tier that another stack or team owns. */
export interface TierAttributes {
  /** The VPC that it is in. */
  readonly vpc: IVpc;

  /** UUID of the network. */
  readonly networkId: string;

  /** Its address range. */
  readonly cidr: string;

  /**
   * Declares that its owner lets out whatever our code needs. Without that, whatever needs an egress rule there fails.
   * @default false
   */
  readonly allowAllOutbound?: boolean;
}

/** Checks a tier's range against the VPC and the other tiers, and records it. */
function claimRange(tier: IConstruct, vpc: IVpc, value: string): string {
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

/** A subnet of a `SecureVpc`, made by its `addTier`. */
export class Tier extends Construct implements INetwork {
  /** Refers to a tier that another stack or team owns. Whatever needs a rule in its ACL fails at synth. */
  public static fromAttributes(scope: Construct, id: string, attributes: TierAttributes): INetwork {
    const { networkId, cidr, allowAllOutbound = false } = checkProps(scope, attributes, 'allowAllOutbound');
    const vpc = requireVpc(scope, attributes.vpc);
    const { zone, project, provider } = vpc;
    return new ExistingNetwork(scope, id, { networkId, cidr, zone, project, provider }, (self) => {
      claimRange(self, vpc, cidr);
      return { kind: 'tier', vpc, sourceNatIp: vpc._layout.sourceNatIp, allowsAllOutbound: allowAllOutbound };
    });
  }

  /** @internal */
  public static _create(vpc: IVpc, id: string, options: TierOptions, after: ITerraformDependable[]): Tier {
    return new Tier(vpc, id, options, after);
  }

  /** The VPC that it is in. */
  public readonly vpc: IVpc;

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

  /** @internal */
  public readonly _wiring: Wiring;

  private constructor(vpc: IVpc, id: string, options: TierOptions, after: ITerraformDependable[]) {
    super(vpc, id);
    checkProps(this, options, 'deletionProtection');
    this.vpc = vpc;
    ({ zone: this.zone, project: this.project, provider: this.provider } = vpc);
    const layout = vpc._layout;
    this.cidr = claimRange(this, vpc, options.cidr);
    const networkOffering = offering(this, 'networkOffering', options.networkOffering ?? layout.tierOffering);
    requireAdoptableOffering(this, 'networkOffering', networkOffering, options.importId);
    const name = cloudName(this, options.name, `${layout.name}-${birthId(this)}`);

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
      networkOffering: literal(networkOffering),
      vpcId: vpc.vpcId,
      aclId: this.acl.aclId,
      dependsOn: after.length > 0 ? after : undefined,
      lifecycle: {
        ...adoptedLifecycle(options),
        postcondition: spelledAlike(this, { network_offering: ['networkOffering', networkOffering] }),
      },
    });
    adopt(this, this.resource, vpc, options.importId);
    holdImportId(this, options);
    this.networkId = this.resource.id;
    this._wiring = seal({
      kind: 'tier',
      vpc,
      acl: this.acl,
      offering: networkOffering,
      sourceNatIp: layout.sourceNatIp,
      allowsAllOutbound: this.acl._allowsAllOutbound,
      openEgress: (peer, port, description) => this.allowTo(peer, port, description),
    });
    layout.tiers.push(this);
  }

  /** Lets `peer` open connections to this tier. If the peer is a tier, its egress rule is written too. */
  public allowFrom(peer: IPeer, port: Port, description?: string): void {
    this.connect('ingress', peer, port, description);
  }

  /** Lets this tier open connections to `peer`. If the peer is a tier, its ingress rule is written too. */
  public allowTo(peer: IPeer, port: Port, description?: string): void {
    this.connect('egress', peer, port, description);
  }

  private connect(direction: 'ingress' | 'egress', peer: IPeer, port: Port, description?: string): void {
    if (peer === this) {
      // Traffic inside a tier never passes the router, so there is no rule to write.
      trafficOf(this, 'port', port);
      return;
    }
    const other = isNetwork(peer) && peer._wiring.kind !== 'shared' ? peer : undefined;
    const theirVpc = isVpc(peer) ? peer : other?._wiring.vpc;
    const hidden = other ?? theirVpc;
    if (hidden && theirVpc?.vpcId !== this.vpc.vpcId) {
      const what = other ? `${theirVpc ? 'a tier of another VPC' : 'an isolated network'}` : 'another VPC';
      const cure = 'CloudStack does not route between VPCs, so name the address that it arrives from with Peer.ipv4';
      throw invalid(this, 'peer', hidden.node.path, `is ${what}`, cure);
    }
    const theirAcl = other?._wiring.acl;
    if (other && !theirAcl) {
      if (direction === 'egress') {
        const cure = 'have its owner add that rule, and write only our end with Peer.ipv4(tier.cidr)';
        const problem = `needs an ingress rule for ${port} that is not ours to write`;
        throw invalid(this, 'peer', other.node.path, problem, cure);
      }
      allowEgress(this, other, this, port);
    }
    this.acl._add(this, 'allow', direction, peer, port, description);
    if (other) theirAcl?._add(other, 'allow', direction === 'ingress' ? 'egress' : 'ingress', this, port, description);
  }
}
