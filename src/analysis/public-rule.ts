// The interface of the rules that users write. Our own rules use it too, wherever the view shows enough.
import { Element, Model } from './model/model';
import { Observation, Rule, RuleInfo, unknownMessage } from './rule';
import { ResourceView, StackView } from './view';

/** What a rule's findings do to a synth. */
export enum RuleSeverity {
  /** They stop it, unless they are acknowledged. */
  ERROR = 'error',
  /** They are printed. */
  WARNING = 'warning',
}

/** What a rule has to say about one resource. */
export interface RuleFinding {
  /** The resource that it is about. */
  readonly resource: ResourceView;

  /** What is wrong, such as `has no Owner tag`. It is written into the stack and into logs, so quote no secret. */
  readonly message: string;

  /**
   * Whether the rule cannot tell, because a value is unknown. That is a warning, whatever the rule's severity.
   * @default false
   */
  readonly unknown?: boolean;
}

/** A rule that runs at every synth. Implement it, and pass it to `Checks.of(scope).addRule()`. */
export interface IRule {
  /** The name that `acknowledge` takes: a prefix of your own, a slash and a name, such as `acme/owner-tag`. */
  readonly id: string;

  /** What its findings do to a synth. */
  readonly severity: RuleSeverity;

  /** What it finds, as one sentence. */
  readonly summary: string;

  /** What to do about a finding, as one sentence. */
  readonly cure: string;

  /** Looks at one stack, and returns what is wrong with it. */
  check(stack: StackView): RuleFinding[];
}

/** The finding of a rule that cannot tell, because `what` is unknown. */
export function cannotTell(resource: ResourceView, what: string): RuleFinding[] {
  return [{ resource, message: unknownMessage(what), unknown: true }];
}

export function observationsOf(findings: RuleFinding[], model: Model): Observation[] {
  return findings.map(({ resource, message, unknown }) =>
    ({ element: model.at(resource.address) as Element, message, unknown }));
}

/** One of our rules that is written as a user's would be. It adds only the text for the manual, and its edition. */
export function onPublicView(rule: IRule & Pick<RuleInfo, 'reason' | 'edition'>): Rule {
  return { ...rule, check: (model) => observationsOf(rule.check(StackView._of(model)), model) };
}
