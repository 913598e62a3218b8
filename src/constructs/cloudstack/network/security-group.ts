import { Lazy } from 'cdktf';
import { Construct } from 'constructs';
import { SecurityGroup as SecurityGroupResource } from '../../../providers/cloudstack/security-group';
import { SecurityGroupRule, securityGroupRuleRuleToTerraform } from '../../../providers/cloudstack/security-group-rule';
import { invalid } from '../../core/errors';
import { literal } from '../../core/literal';
import { checkProps } from '../../core/props';
import { inProject, requireSameOwner } from '../placement';
import { cloudName } from '../references';
import { INetwork, requireNetwork, shown } from './network';
import { cidrOf, IPeer, Peer } from './peer';
import { Port, trafficOf } from './port';
import { firewallMatch } from '../../../analysis/cloudstack/traffic';

/** The settings of a `SecurityGroup`. */
export interface SecurityGroupProps {
  /** The shared network that the group's machines are in. */
  readonly network: INetwork;

  /**
   * Whether outbound traffic that no rule matches is allowed. A machine's groups must agree on this.
   * @default true
   */
  readonly allowAllOutbound?: boolean;

  /**
   * The name of the group in CloudStack. It counts only when the group is made, since CloudStack cannot replace a group
   * in use.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;
}

type Direction = 'ingress' | 'egress';
type Other = { cidrList: string[] } | { userSecurityGroupList: string[] };

/**
 * Filters machines on a shared network. It admits nothing until the code opens it, even from its own machines.
 *
 * @example
 * declare const sharedNetwork: INetwork;
 * const web = new SecurityGroup(stack, 'web', { network: sharedNetwork });
 * const db = new SecurityGroup(stack, 'db', { network: sharedNetwork });
 * web.allowIngress(Peer.anyIpv4(), Port.tcp(443));
 * db.allowFrom(web, Port.tcp(5432));
 */
export class SecurityGroup extends Construct {
  /** The network that the group is for. */
  public readonly network: INetwork;

  /** The id of the group. */
  public readonly securityGroupId: string;

  /** The generated `cloudstack_security_group` resource. */
  public readonly resource: SecurityGroupResource;

  /** @internal */
  public readonly _allowsAllOutbound: boolean;

  private readonly blocks = new Map<string, object>();
  private readonly nameReference: string;
  private rules?: SecurityGroupRule;

  constructor(scope: Construct, id: string, props: SecurityGroupProps) {
    super(scope, id);
    checkProps(this, props, 'allowAllOutbound');
    this.network = requireNetwork(this, props.network, 'machines');
    const { kind, unfiltered } = this.network._wiring;
    if (kind !== 'shared' || unfiltered) {
      const cure = 'use a shared network that has them; ACLs filter a tier, and its firewall an isolated network';
      throw invalid(this, 'network', this.network.node.path, 'has no security groups', cure);
    }
    this.resource = new SecurityGroupResource(this, 'Resource', {
      ...inProject(this.network),
      name: literal(cloudName(this, props.name)),
      lifecycle: { ignoreChanges: ['name'] },
    });
    this.securityGroupId = this.resource.id;
    this.nameReference = this.resource.name;
    this._allowsAllOutbound = props.allowAllOutbound ?? true;
    // CloudStack leaves egress open until a group has an egress rule, so it gets one that no packet can match.
    if (!this._allowsAllOutbound) this.allowEgress(Peer.ipv4('127.0.0.1/32'), Port.udp(9));
  }

  /** The generated `cloudstack_security_group_rule` resource, if the group has any rule. */
  public get rulesResource(): SecurityGroupRule | undefined {
    return this.rules;
  }

  /** Lets `peer` open connections to the group's machines. */
  public allowIngress(peer: IPeer, port: Port): void {
    this.add('ingress', this.rangeOf(peer), port);
  }

  /** Lets the group's machines open connections to `peer`. */
  public allowEgress(peer: IPeer, port: Port): void {
    this.add('egress', this.rangeOf(peer), port);
  }

  /** Lets the machines of `group`, which may be this one, open connections to this group's. Both ends are written. */
  public allowFrom(group: SecurityGroup, port: Port): void {
    if (!(group instanceof SecurityGroup)) {
      throw invalid(this, 'group', shown(group), 'is not a SecurityGroup', 'use allowIngress for a range');
    }
    requireSameOwner(this, 'group', group, group.network, this.network);
    this.add('ingress', { userSecurityGroupList: [group.nameReference] }, port);
    group.add('egress', { userSecurityGroupList: [this.nameReference] }, port);
  }

  private rangeOf(peer: IPeer): Other {
    return { cidrList: [literal(cidrOf(this, 'peer', peer).text)] };
  }

  private add(trafficType: Direction, other: Other, port: Port): void {
    const traffic = trafficOf(this, 'port', port);
    if (traffic.protocol === 'all') {
      const cure = 'use Port.allTcp(), Port.allUdp() and Port.allIcmp()';
      throw invalid(this, 'port', `${port}`, 'is one that the provider cannot write to a security group', cure);
    }
    // A first egress rule would close everything else.
    if (trafficType === 'egress' && this._allowsAllOutbound) return;
    const block = securityGroupRuleRuleToTerraform({ trafficType, ...other, ...firewallMatch(traffic) });
    this.blocks.set(JSON.stringify(block), block);
    this.rules ??= new SecurityGroupRule(this, 'Rules', {
      ...inProject(this.network),
      securityGroupId: this.securityGroupId,
      rule: Lazy.anyValue({ produce: () => [...this.blocks.values()] }),
    });
  }
}
