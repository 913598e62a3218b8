import { createHash } from 'node:crypto';
import { Fn, Lazy, TerraformLocal } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { NetworkAcl } from '../../../providers/cloudstack/network-acl';
import { NetworkAclRule, networkAclRuleRuleToTerraform } from '../../../providers/cloudstack/network-acl-rule';
import { describeRule, NumberedRule, Rule } from '../../../analysis/cloudstack/rule';
import { ruleKey } from '../../../analysis/cloudstack/rule-key';
import { admittedBeyond, Opening, RuleList } from '../../../analysis/cloudstack/rule-list';
import { POLICY_NUMBERS, StableNumbers } from '../../../analysis/cloudstack/stable-numbers';
import { portText, Traffic } from '../../../analysis/cloudstack/traffic';
import { ANY_IPV4, parseCidr } from '../../../analysis/values/cidr';
import { checked } from '../../core/errors';
import { hasToken, literal, withoutTokens } from '../../core/literal';
import { slug } from '../../core/names';
import { addressOf } from '../../core/raw-block';
import { inProject } from '../placement';
import { shortTextOrBlank } from '../references';
import { cidrOf, IPeer } from './peer';
import { Port, trafficOf } from './port';
import { VpcView } from './vpc-layout';

/** The props of an `AclRuleSet`, checked and with their defaults. */
export interface AclSettings {
  /** The name is escaped already. */
  readonly name: string;
  readonly allowAllOutbound: boolean;
  readonly removeUnmanagedRules: boolean;
  readonly editInPlace: boolean;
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

/** Collects the rules of an `AclRuleSet`, and writes them as a network ACL list inside that construct. */
export class AclList {
  public readonly resource: NetworkAcl;
  public readonly rulesResource: NetworkAclRule;
  public readonly allowsAllOutbound: boolean;
  public readonly editsInPlace: boolean;

  private readonly numbers = new StableNumbers();
  /** A service such as CKS is known to put these rules at the top of the list. */
  private readonly expected: Rule[] = [];
  private readonly rules: RuleList;
  private readonly tiers: IConstruct[] = [];
  /** A rule is requested by the rule set, for all its tiers, or by single tiers for themselves. */
  private readonly requesters = new Map<Rule, Set<IConstruct>>();
  private readonly unknownTexts: string[] = [];
  private unknowns?: TerraformLocal;

  constructor(private readonly scope: Construct, private readonly vpc: VpcView, settings: AclSettings) {
    const { name } = settings;
    this.editsInPlace = settings.editInPlace;
    this.allowsAllOutbound = settings.allowAllOutbound;
    this.rules = new RuleList(this.allowsAllOutbound);
    const shared = { ...inProject(vpc), lifecycle: { createBeforeDestroy: true } };

    if (this.editsInPlace) {
      const lifecycle = { ...shared.lifecycle, ignoreChanges: ['name'] };
      this.resource = new NetworkAcl(scope, 'Resource', { ...shared, name, vpcId: vpc.vpcId, lifecycle });
      const [policy] = this.rules.numbered();
      this.rulesResource = this.writeSingleRule({ ...policy, number: POLICY_NUMBERS[policy.action] });
    } else {
      this.resource = new NetworkAcl(scope, 'Resource', {
        ...shared,
        name: Lazy.stringValue({ produce: () => `${name}-${this.hash()}` }),
        vpcId: vpc.vpcId,
      });
      this.rulesResource = new NetworkAclRule(scope, 'Rules', {
        ...shared,
        aclId: this.resource.id,
        managed: settings.removeUnmanagedRules,
        rule: Lazy.anyValue({ produce: () => this.rules.numbered().map(toBlock) }),
      });
    }
    scope.node.addValidation({ validate: () => this.describeSharedOpenings() });
  }

  /** Records that a tier uses this list. */
  public attach(tier: IConstruct): void {
    this.tiers.push(tier);
  }

  /** Appends a rule on behalf of `requester`, which is the rule set itself or one of its tiers. */
  public add(
    requester: IConstruct, action: Rule['action'], direction: Rule['direction'], peer: IPeer, port: Port, text?: string,
  ): void {
    const { text: cidr, range } = cidrOf(requester, 'peer', peer);
    const description = (text ?? '') === '' ? undefined : shortTextOrBlank(requester, 'description', text as string);
    const wanted = { action, direction, cidr, range, traffic: trafficOf(requester, 'port', port), description };
    const label = withoutTokens(describeRule(wanted));
    const rule = checked(requester, 'rule', label, () => this.rules.add(wanted));
    this.requesters.set(rule, (this.requesters.get(rule) ?? new Set()).add(requester));

    const unknown = rule === wanted ? [cidr, description ?? ''].filter(hasToken) : [];
    if (unknown.length > 0) {
      this.unknownTexts.push(...unknown.map(literal));
      this.unknowns ??= new TerraformLocal(this.scope, 'Unknowns', this.unknownTexts);
    }
    if (this.editsInPlace && rule === wanted) {
      const number = checked(requester, 'rule', label, () => this.numbers.next(rule, withoutTokens(ruleKey(rule))));
      // Tiers take the list's id from its last rule, so that a new tier never meets half a list.
      (this.rulesResource.dependsOn ??= []).push(addressOf(this.writeSingleRule({ ...rule, number })));
    }
  }

  /** Notes a port that a service will open to everyone in this list, on behalf of one tier. */
  public expectOpening(tier: IConstruct, traffic: Traffic): void {
    const rule: Rule = { action: 'allow', direction: 'ingress', cidr: ANY_IPV4, range: parseCidr(ANY_IPV4), traffic };
    this.expected.push(rule);
    this.requesters.set(rule, new Set([tier]));
  }

  /** Returns the rules that admit more of `traffic` than `wanted` from outside the VPC and its VPNs. */
  public admittedBeyond(wanted: Opening[], traffic: Traffic): Rule[] {
    const { cidr, tierRanges, remoteRanges } = this.vpc._layout;
    const inside = [cidr, ...tierRanges, ...remoteRanges].map(({ text, range }) => ({ text, range, traffic }));
    return admittedBeyond([...this.expected, ...this.rules.numbered()], [...wanted, ...inside], traffic);
  }

  /** Whether any rule holds a value that only Terraform knows. */
  public get hasUnknowns(): boolean {
    return this.unknownTexts.length > 0;
  }

  /**
   * Writes one rule as a resource of its own. Its address holds all that the provider pairs rules by, since the
   * provider can skip a rule in which any of that changed.
   */
  private writeSingleRule(rule: NumberedRule): NetworkAclRule {
    const id = `${rule.number}-${slug(withoutTokens(ruleKey(rule)))}`;
    const block = Lazy.anyValue({ produce: () => [toBlock(rule)] });
    return new NetworkAclRule(this.scope, id, { ...inProject(this.vpc), aclId: this.resource.id, rule: block });
  }

  /** Returns a hash that changes whenever the rules do. Terraform hashes the parts that only it knows. */
  private hash(): string {
    const rules = this.rules.numbered().map((rule) => [ruleKey(rule), rule.description ?? '']);
    const known = createHash('sha256').update(withoutTokens(JSON.stringify(rules))).digest('hex').slice(0, 12);
    return this.unknowns ? `${known}-${Fn.substr(Fn.sha256(Fn.jsonencode(this.unknowns.expression)), 0, 12)}` : known;
  }

  /** A rule that one tier asked for must not open another tier that shares this set. */
  private describeSharedOpenings(): string[] {
    const egressIsOpenAnyway = !this.rules.restrictsEgress;
    return [...this.requesters].flatMap(([rule, requesters]) => {
      if (requesters.has(this.scope) || (rule.direction === 'egress' && egressIsOpenAnyway)) return [];
      const others = this.tiers.filter((tier) => !requesters.has(tier)).map((tier) => tier.node.path);
      return others.length === 0
        ? []
        : [`rule "${withoutTokens(describeRule(rule))}" is for ${[...requesters][0].node.path}, but would also open `
          + `${others.join(' and ')} through this shared set; give that tier its own AclRuleSet, or add the rule to `
          + 'the set itself to open them all'];
    });
  }
}
