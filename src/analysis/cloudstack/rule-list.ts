import { AddressRange, ANY_IPV4, overlaps } from '../values/cidr';
import { InputError } from '../values/input-error';
import { describeRule, NumberedRule, Rule } from './rule';
import { ruleKey } from './rule-key';
import { spanOf, Traffic } from './traffic';

/** CKS and the cloud controller insert their own rules from 1 upwards. */
const FIRST_NUMBER = 100;
const MOST_RULES = 10_000;

/** A set of packets: a run of addresses by a run on the axis of `spanOf`. */
interface Box {
  readonly addresses: AddressRange;
  readonly span: AddressRange;
}

function meet(a: Box, b: Box): boolean {
  return overlaps(a.span, b.span) && overlaps(a.addresses, b.addresses);
}

function outside(range: AddressRange, hole: AddressRange): AddressRange[] {
  return [{ first: range.first, last: hole.first - 1 }, { first: hole.last + 1, last: range.last }]
    .filter((part) => part.first <= part.last);
}

function subtract(box: Box, hole: Box): Box[] {
  if (!meet(box, hole)) return [box];
  const shared = {
    first: Math.max(box.addresses.first, hole.addresses.first),
    last: Math.min(box.addresses.last, hole.addresses.last),
  };
  return [
    ...outside(box.addresses, hole.addresses).map((addresses) => ({ addresses, span: box.span })),
    ...outside(box.span, hole.span).map((span) => ({ addresses: shared, span })),
  ];
}

/** Some traffic that is let in from a range of addresses. */
export interface Opening {
  readonly text: string;
  /** The range is absent when only Terraform knows the CIDR. */
  readonly range?: AddressRange;
  readonly traffic: Traffic;
}

const EVERY_ADDRESS = { first: 0, last: 2 ** 32 - 1 };

/** Returns the ingress rules, given in order, that admit some part of `traffic` which `wanted` does not cover. */
export function admittedBeyond(rules: Rule[], wanted: Opening[], traffic: Traffic): Rule[] {
  const ingress = rules.filter((rule) => rule.direction === 'ingress');
  const limit = spanOf(traffic);
  return ingress.filter((rule, index) => {
    const span = spanOf(rule.traffic);
    if (rule.action === 'deny' || !overlaps(span, limit)) return false;
    const denied = ingress.slice(0, index).filter(({ action }) => action === 'deny');
    const holes = [...wanted, ...denied.map((each) => ({ ...each, text: each.cidr }))].flatMap((opening) => {
      // A range that only Terraform knows is certain to cover itself, and nothing else.
      const addresses = opening.text === rule.cidr ? EVERY_ADDRESS : opening.range;
      return addresses ? [{ addresses, span: spanOf(opening.traffic) }] : [];
    });
    const box = {
      addresses: rule.range ?? EVERY_ADDRESS,
      span: { first: Math.max(span.first, limit.first), last: Math.min(span.last, limit.last) },
    };
    return holes.reduce((left: Box[], hole) => left.flatMap((part) => subtract(part, hole)), [box]).length > 0;
  });
}

/** Ordered, first-match rules, independent of the resource that they are written to. */
export class RuleList {
  private readonly byKey = new Map<string, Rule>();
  private readonly readable = { ingress: [] as [Rule, Box][], egress: [] as [Rule, Box][] };

  constructor(private readonly allowAllOutbound: boolean) {}

  /** Appends a rule, and returns the one that stands for it: an earlier duplicate, or itself. */
  public add(rule: Rule): Rule {
    const key = ruleKey(rule);
    const duplicate = this.byKey.get(key);
    if (duplicate) return duplicate;
    if (this.byKey.size >= MOST_RULES) {
      throw new InputError(`is past the limit of ${MOST_RULES} rules in one set`, 'use wider ranges');
    }
    const opposite = rule.action === 'allow' ? 'deny' : 'allow';
    const blocker = this.byKey.get(ruleKey({ ...rule, action: opposite })) ?? this.findBlocker(rule);
    if (blocker) {
      throw new InputError(
        `can never match, because the earlier "${describeRule(blocker)}" decides first`,
        'add the narrower rule before the wider one, or remove one of them',
      );
    }
    this.byKey.set(key, rule);
    if (rule.range) this.readable[rule.direction].push([rule, { addresses: rule.range, span: spanOf(rule.traffic) }]);
    return rule;
  }

  /** Whether any outbound packet is denied. */
  public get restrictsEgress(): boolean {
    return !this.allowAllOutbound
      || [...this.byKey.values()].some((rule) => rule.direction === 'egress' && rule.action === 'deny');
  }

  /**
   * Returns the rules in call order, then the egress policy. That last rule is always written out: the router has no
   * implicit egress drop, and the provider forgets a list that is empty.
   */
  public numbered(): NumberedRule[] {
    const policy: Rule = {
      action: this.allowAllOutbound ? 'allow' : 'deny',
      direction: 'egress',
      cidr: ANY_IPV4,
      traffic: { protocol: 'all' },
      description: 'egress policy',
    };
    const rules = [...this.byKey.values(), ...(this.byKey.has(ruleKey(policy)) ? [] : [policy])];
    return rules.map((rule, index) => ({ ...rule, number: FIRST_NUMBER + index }));
  }

  /** Finds an earlier opposite rule that takes some of the packets, if the earlier rules together take them all. */
  private findBlocker(rule: Rule): Rule | undefined {
    // A range that only Terraform knows is taken to be the widest one, so only a certain clash is reported.
    const box = { addresses: rule.range ?? EVERY_ADDRESS, span: spanOf(rule.traffic) };
    const earlier = this.readable[rule.direction].filter(([, other]) => meet(box, other));
    if (earlier.every(([other]) => other.action === rule.action)) return undefined;

    let left = [box];
    let blocker: Rule | undefined;
    for (const [other, taken] of earlier) {
      if (other.action !== rule.action && left.some((part) => meet(part, taken))) blocker ??= other;
      left = left.flatMap((part) => subtract(part, taken));
      if (left.length === 0) return blocker;
    }
    return undefined;
  }
}
