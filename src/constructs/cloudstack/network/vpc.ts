// `IVpc`, `AclRuleSet` and `Tier` name each other in their public members, so they share this file. Their work is done
// in acl-list.ts, tier-rules.ts and vpc-layout.ts.
import { ITerraformDependable, TerraformProvider } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { Network } from '../../../providers/cloudstack/network';
import { NetworkAcl } from '../../../providers/cloudstack/network-acl';
import { NetworkAclRule } from '../../../providers/cloudstack/network-acl-rule';
import { birthId } from '../../core/birth-path';
import { invalid } from '../../core/errors';
import { holdImportId } from '../../core/import-hold';
import { literal } from '../../core/literal';
import { checkProps } from '../../core/props';
import { adopt, adoptedLifecycle, AdoptionOptions, requireAdoptableOffering } from '../adoption';
import { inZone, IPlacement } from '../placement';
import { cloudName, offering, spellingConditions } from '../references';
import { AclList } from './acl-list';
import { ExistingNetwork } from './existing-network';
import { INetwork, shown, Wiring } from './network';
import { IPeer } from './peer';
import { Port } from './port';
import { refuseImplementation, seal } from './sealed';
import { connect } from './tier-rules';
import { claimRange, isVpc, VpcLayout } from './vpc-layout';

/**
 * A VPC that this app makes, or one that it refers to.
 *
 * This interface is sealed: constructs refuse any implementation but the library's own. To use a VPC that exists
 * already, call `SecureVpc.fromAttributes`.
 */
export interface IVpc extends IConstruct, IPeer, IPlacement {
  /** The id of the VPC. */
  readonly vpcId: string;

  /** The public address that outbound traffic comes from. Reading it fails if a reference was not told it. */
  readonly sourceNatIp: string;

  /** @internal */
  readonly _layout: VpcLayout;

  /** Adds a tier, which this stack owns. Its identity is `id`. */
  addTier(id: string, options: TierOptions): Tier;
}

export function requireVpc(user: IConstruct, vpc: IVpc): IVpc {
  if (isVpc(vpc as unknown)) return vpc;
  refuseImplementation(user, 'vpc', vpc, 'IVpc');
  throw invalid(user, 'vpc', shown(vpc), 'is not a VPC', 'use a SecureVpc or SecureVpc.fromAttributes()');
}

/** The settings of an `AclRuleSet`. */
export interface AclRuleSetProps {
  /** The VPC whose tiers may use the rule set. */
  readonly vpc: IVpc;

  /**
   * Whether outbound traffic that no rule matches is allowed. Inbound traffic that no rule matches is always dropped.
   * @default true
   */
  readonly allowAllOutbound?: boolean;

  /**
   * Whether a rule added outside Terraform shows in the next plan and is removed. If not, it stays until the rules here
   * next change.
   * @default true
   */
  readonly removeUnmanagedRules?: boolean;

  /**
   * Whether to keep one list for good and write each rule by itself, so that the rules which CKS or a Kubernetes
   * controller adds survive every change. In exchange, no rule added by hand is ever noticed, and a change is not a
   * single step.
   * @default false
   */
  readonly editInPlace?: boolean;

  /**
   * The name of the ACL list in CloudStack. A hash of the rules is appended to it. With `editInPlace`, it counts only
   * for a new list.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;
}

/**
 * An ordered list of allow and deny rules for tiers. The first rule that matches a packet decides it, in call order.
 *
 * Every change makes a complete new list, moves the tiers to it in one call and deletes the old one, because editing
 * a list in place through the provider can lose rules. `editInPlace` is for lists that others write to as well.
 *
 * @example
 * declare const vpc: SecureVpc;
 * const acl = new AclRuleSet(stack, 'acl', { vpc, allowAllOutbound: false });
 * acl.allowIngress(Peer.ipv4('203.0.113.0/24'), Port.tcp(22), 'SSH from the office');
 * acl.allowEgress(Peer.anyIpv4(), Port.tcp(443), 'updates');
 * vpc.addTier('admin', { cidr: '10.0.9.0/24', acl });
 */
export class AclRuleSet extends Construct {
  /** The VPC that the rule set belongs to. */
  public readonly vpc: IVpc;

  /** The id of the ACL list. It is known only once every rule is in it. */
  public readonly aclId: string;

  /** The generated `cloudstack_network_acl` resource. */
  public readonly resource: NetworkAcl;

  /**
   * The generated `cloudstack_network_acl_rule` resource. With `editInPlace`, it holds only the last rule, and the
   * others are children of this construct.
   */
  public readonly rulesResource: NetworkAclRule;

  /** @internal */
  public readonly _list: AclList;

  constructor(scope: Construct, id: string, props: AclRuleSetProps) {
    super(scope, id);
    checkProps(this, props, 'allowAllOutbound', 'removeUnmanagedRules', 'editInPlace');
    this.vpc = requireVpc(this, props.vpc);
    if (props.editInPlace && props.removeUnmanagedRules) {
      throw invalid(this, 'removeUnmanagedRules', true, 'does not go with editInPlace', 'leave one of them out');
    }
    this._list = new AclList(this, this.vpc, {
      name: literal(cloudName(this, props.name)),
      allowAllOutbound: props.allowAllOutbound ?? true,
      removeUnmanagedRules: props.removeUnmanagedRules ?? true,
      editInPlace: props.editInPlace ?? false,
    });
    this.resource = this._list.resource;
    this.rulesResource = this._list.rulesResource;
    this.aclId = this.rulesResource.id;
  }

  /** Lets traffic from `peer` into every tier that uses this set. */
  public allowIngress(peer: IPeer, port: Port, description?: string): void {
    this._list.add(this, 'allow', 'ingress', peer, port, description);
  }

  /** Keeps traffic from `peer` out, whatever later rules allow. */
  public denyIngress(peer: IPeer, port: Port, description?: string): void {
    this._list.add(this, 'deny', 'ingress', peer, port, description);
  }

  /** Lets traffic out to `peer` from every tier that uses this set. */
  public allowEgress(peer: IPeer, port: Port, description?: string): void {
    this._list.add(this, 'allow', 'egress', peer, port, description);
  }

  /** Stops traffic to `peer`, whatever later rules allow. */
  public denyEgress(peer: IPeer, port: Port, description?: string): void {
    this._list.add(this, 'deny', 'egress', peer, port, description);
  }
}

/** The settings of a tier. An adopted one leaves its old ACL for the one given here, at the first apply. */
export interface TierOptions extends AdoptionOptions {
  /**
   * The CIDR of the tier, which must lie inside the VPC's. Its first address is the gateway. Changing it replaces the
   * tier.
   */
  readonly cidr: string;

  /**
   * The rules that filter the tier. Several tiers may share a set.
   * @default - a set of its own, closed to ingress and open to egress
   */
  readonly acl?: AclRuleSet;

  /**
   * The name or UUID of the network offering.
   * @default - the VPC's `tierOffering`
   */
  readonly networkOffering?: string;

  /**
   * The name of the tier in CloudStack.
   * @default - the VPC's name and the tier's id
   */
  readonly name?: string;
}

/** Describes a tier that another stack or team owns. */
export interface TierAttributes {
  /** The VPC that the tier is in. */
  readonly vpc: IVpc;

  /** The UUID of the network. */
  readonly networkId: string;

  /** The CIDR of the tier. */
  readonly cidr: string;

  /**
   * Declares that the tier's owner lets out whatever your code needs. Without this, whatever needs an egress rule there
   * fails.
   * @default false
   */
  readonly allowAllOutbound?: boolean;
}

/**
 * A subnet of a `SecureVpc`, made by its `addTier`.
 *
 * @example
 * declare const vpc: SecureVpc;
 * const web = vpc.addTier('web', { cidr: '10.0.1.0/24' });
 * const db = vpc.addTier('db', { cidr: '10.0.2.0/24' });
 * db.allowFrom(web, Port.tcp(5432), 'queries');
 */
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

  /** The VPC that the tier is in. */
  public readonly vpc: IVpc;

  /** The CIDR of the tier. */
  public readonly cidr: string;

  /** The name or UUID of the zone. */
  public readonly zone: string;

  /** The name or UUID of the project, if there is one. */
  public readonly project?: string;

  /** The CloudStack provider, unless it is the stack's default one. */
  public readonly provider?: TerraformProvider;

  /** The id of the network. */
  public readonly networkId: string;

  /** The rules that filter the tier. */
  public readonly acl: AclRuleSet;

  /** The generated `cloudstack_network` resource. */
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
    this.acl._list.attach(this);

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
        postcondition: spellingConditions(this, { network_offering: ['networkOffering', networkOffering] }),
      },
    });
    adopt(this, this.resource, vpc, options.importId);
    holdImportId(this, options);
    this.networkId = this.resource.id;
    this._wiring = seal({
      kind: 'tier',
      vpc,
      acl: this.acl._list,
      offering: networkOffering,
      sourceNatIp: layout.sourceNatIp,
      allowsAllOutbound: this.acl._list.allowsAllOutbound,
      openEgress: (peer, port, description) => this.allowTo(peer, port, description),
    });
    layout.tiers.push({ resource: this.resource, acl: this.acl._list });
  }

  /** Lets `peer` open connections to this tier. If the peer is a tier, its egress rule is written too. */
  public allowFrom(peer: IPeer, port: Port, description?: string): void {
    connect(this, this.acl._list, 'ingress', peer, port, description);
  }

  /** Lets this tier open connections to `peer`. If the peer is a tier, its ingress rule is written too. */
  public allowTo(peer: IPeer, port: Port, description?: string): void {
    connect(this, this.acl._list, 'egress', peer, port, description);
  }
}
