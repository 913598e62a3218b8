import { createHash } from 'node:crypto';
import { Fn, Lazy, TerraformLocal } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { NetworkAcl } from '../../../providers/cloudstack/network-acl';
import { NetworkAclRule, networkAclRuleRuleToTerraform } from '../../../providers/cloudstack/network-acl-rule';
import { ANY_IPV4, parseCidr } from '../../../analysis/values/cidr';
import { checked, invalid } from '../../core/errors';
import { hasToken, literal, withoutTokens } from '../../core/literal';
import { slug } from '../../core/names';
import { checkProps } from '../../core/props';
import { addressOf } from '../../core/raw-block';
import { inProject } from '../placement';
import { cloudName, shortTextOrBlank } from '../references';
import { cidrOf, IPeer } from './peer';
import { Port, trafficOf } from './port';
import {
  admittedBeyond, describeRule, NumberedRule, Opening, Rule, RuleList,
} from '../../../analysis/cloudstack/rule-list';
import { POLICY_NUMBERS, StableNumbers } from '../../../analysis/cloudstack/stable-numbers';
import { portText, Traffic } from '../../../analysis/cloudstack/traffic';
import { IVpc, requireVpc } from './vpc';

/** Settings of an `AclRuleSet`. */
export interface AclRuleSetProps {
  /** The VPC whose tiers may use it. */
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
   * Keep one list for good and write each rule by itself, so that the rules which CKS or a Kubernetes controller adds
   * survive every change. The price: no rule added by hand is ever noticed, and a change is not a single step.
   * @default false
   */
  readonly editInPlace?: boolean;

  /**
   * Name in CloudStack. A hash of the rules is appended to it. With `editInPlace`, it counts only for a new list.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;
}

function toBlock({ number, action, direction, cidr, traffic, description }: NumberedRule): object {
  return networkAclRuleRuleToTerraform({
    ruleNumber: number,
    action,
    trafficType: direction,
    cidrList: [literal(cidr)],
    protocol: traffic.protocol,
    ...(traffic.protocol === 'icmp' && { icmpType: traffic.type, icmpCode: traffic.code }),
    ...('from' in traffic && { port: portText(traffic) }),
    description: description && literal(description),
  });
}

/**
 * An ordered list of allow and deny rules for tiers. The first rule that matches a packet decides it, in call order.
 *
 * Every change makes a complete new list, moves the tiers to it in one call and deletes the old one, because editing
 * a list in place through the provider can lose rules. `editInPlace` is for lists that others write to as well.
 */
export class AclRuleSet extends Construct {
  /** The VPC that it belongs to. */
  public readonly vpc: IVpc;

  /** Id of the list. It is known only once every rule is in it. */
  public readonly aclId: string;

  /** The list. */
  public readonly resource: NetworkAcl;

  /** The rules in the list. With `editInPlace`, only the last one; the others are children of this construct. */
  public readonly rulesResource: NetworkAclRule;

  /** @internal */
  public readonly _allowsAllOutbound: boolean;

  /** @internal */
  public readonly _editsInPlace: boolean;

  private readonly numbers = new StableNumbers();
  /** What a service is known to put at the top of the list. */
  private readonly foreign: Rule[] = [];
  private readonly rules: RuleList;
  private readonly tiers: IConstruct[] = [];
  /** Who asked for each rule: this set, for all its tiers, or single tiers for themselves. */
  private readonly askers = new Map<Rule, Set<IConstruct>>();
  private readonly unknownTexts: string[] = [];
  private unknowns?: TerraformLocal;

  constructor(scope: Construct, id: string, props: AclRuleSetProps) {
    super(scope, id);
    checkProps(this, props, 'allowAllOutbound', 'removeUnmanagedRules', 'editInPlace');
    this.vpc = requireVpc(this, props.vpc);
    this._editsInPlace = props.editInPlace ?? false;
    if (this._editsInPlace && props.removeUnmanagedRules) {
      throw invalid(this, 'removeUnmanagedRules', true, 'does not go with editInPlace', 'leave one of them out');
    }
    this._allowsAllOutbound = props.allowAllOutbound ?? true;
    this.rules = new RuleList(this._allowsAllOutbound);
    const name = literal(cloudName(this, props.name));
    const shared = { ...inProject(this.vpc), lifecycle: { createBeforeDestroy: true } };

    if (this._editsInPlace) {
      const lifecycle = { ...shared.lifecycle, ignoreChanges: ['name'] };
      this.resource = new NetworkAcl(this, 'Resource', { ...shared, name, vpcId: this.vpc.vpcId, lifecycle });
      const [policy] = this.rules.numbered();
      this.rulesResource = this.writeAlone({ ...policy, number: POLICY_NUMBERS[policy.action] });
    } else {
      this.resource = new NetworkAcl(this, 'Resource', {
        ...shared,
        name: Lazy.stringValue({ produce: () => `${name}-${this.hash()}` }),
        vpcId: this.vpc.vpcId,
      });
      this.rulesResource = new NetworkAclRule(this, 'Rules', {
        ...shared,
        aclId: this.resource.id,
        managed: props.removeUnmanagedRules ?? true,
        rule: Lazy.anyValue({ produce: () => this.rules.numbered().map(toBlock) }),
      });
    }
    this.aclId = this.rulesResource.id;
    this.node.addValidation({ validate: () => this.describeLeaks() });
  }

  /** Lets traffic from `peer` into every tier that uses this set. */
  public allowIngress(peer: IPeer, port: Port, description?: string): void {
    this._add(this, 'allow', 'ingress', peer, port, description);
  }

  /** Keeps traffic from `peer` out, whatever later rules allow. */
  public denyIngress(peer: IPeer, port: Port, description?: string): void {
    this._add(this, 'deny', 'ingress', peer, port, description);
  }

  /** Lets traffic out to `peer` from every tier that uses this set. */
  public allowEgress(peer: IPeer, port: Port, description?: string): void {
    this._add(this, 'allow', 'egress', peer, port, description);
  }

  /** Stops traffic to `peer`, whatever later rules allow. */
  public denyEgress(peer: IPeer, port: Port, description?: string): void {
    this._add(this, 'deny', 'egress', peer, port, description);
  }

  /** @internal */
  public _attach(tier: IConstruct): void {
    this.tiers.push(tier);
  }

  /** @internal */
  public _add(
    asker: IConstruct, action: Rule['action'], direction: Rule['direction'], peer: IPeer, port: Port, text?: string,
  ): void {
    const { text: cidr, range } = cidrOf(asker, 'peer', peer);
    const description = (text ?? '') === '' ? undefined : shortTextOrBlank(asker, 'description', text as string);
    const wanted = { action, direction, cidr, range, traffic: trafficOf(asker, 'port', port), description };
    const rule = checked(asker, 'rule', withoutTokens(describeRule(wanted)), () => this.rules.add(wanted));
    this.askers.set(rule, (this.askers.get(rule) ?? new Set()).add(asker));

    const unknown = rule === wanted ? [cidr, description ?? ''].filter(hasToken) : [];
    if (unknown.length > 0) {
      this.unknownTexts.push(...unknown.map(literal));
      this.unknowns ??= new TerraformLocal(this, 'Unknowns', this.unknownTexts);
    }
    if (this._editsInPlace && rule === wanted) {
      const content = withoutTokens(describeRule(rule));
      const number = checked(asker, 'rule', content, () => this.numbers.next(rule, content));
      // Tiers take the list's id from its last rule, so that a new tier never meets half a list.
      (this.rulesResource.dependsOn ??= []).push(addressOf(this.writeAlone({ ...rule, number })));
    }
  }

  /**
   * Notes a port that a service will open to everyone in this list, on behalf of one tier.
   * @internal
   */
  public _expectOpening(tier: IConstruct, traffic: Traffic): void {
    const rule: Rule = { action: 'allow', direction: 'ingress', cidr: ANY_IPV4, range: parseCidr(ANY_IPV4), traffic };
    this.foreign.push(rule);
    this.askers.set(rule, new Set([tier]));
  }

  /**
   * The rules that admit more of `traffic` than `wanted` from outside the VPC and its VPNs.
   * @internal
   */
  public _admittedBeyond(wanted: Opening[], traffic: Traffic): Rule[] {
    const { cidr, tierRanges, remoteRanges } = this.vpc._layout;
    const inside = [cidr, ...tierRanges, ...remoteRanges].map(({ text, range }) => ({ text, range, traffic }));
    return admittedBeyond([...this.foreign, ...this.rules.numbered()], [...wanted, ...inside], traffic);
  }

  /** @internal */
  public get _hasUnknowns(): boolean {
    return this.unknownTexts.length > 0;
  }

  /** The address holds all that the provider pairs rules by, since it can skip a rule in which any of that changed. */
  private writeAlone(rule: NumberedRule): NetworkAclRule {
    const id = `${rule.number}-${slug(withoutTokens(describeRule(rule)))}`;
    const block = Lazy.anyValue({ produce: () => [toBlock(rule)] });
    return new NetworkAclRule(this, id, { ...inProject(this.vpc), aclId: this.resource.id, rule: block });
  }

  /** Changes whenever the rules do. Terraform hashes the parts that only it knows. */
  private hash(): string {
    const rules = this.rules.numbered().map((rule) => [describeRule(rule), rule.description ?? '']);
    const known = createHash('sha256').update(withoutTokens(JSON.stringify(rules))).digest('hex').slice(0, 12);
    return this.unknowns ? `${known}-${Fn.substr(Fn.sha256(Fn.jsonencode(this.unknowns.expression)), 0, 12)}` : known;
  }

  /** A rule that one tier asked for must not open another tier that shares this set. */
  private describeLeaks(): string[] {
    const egressIsOpenAnyway = !this.rules.restrictsEgress;
    return [...this.askers].flatMap(([rule, askers]) => {
      if (askers.has(this) || (rule.direction === 'egress' && egressIsOpenAnyway)) return [];
      const others = this.tiers.filter((tier) => !askers.has(tier)).map((tier) => tier.node.path);
      return others.length === 0
        ? []
        : [`rule "${withoutTokens(describeRule(rule))}" is for ${[...askers][0].node.path}, but would also open `
          + `${others.join(' and ')} through this shared set; give that tier its own AclRuleSet, or add the rule to `
          + 'the set itself to open them all'];
    });
  }
}
