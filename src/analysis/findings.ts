import { Element, Model } from './model/model';
import { reasonFor } from './model/notes';
import { Rule, RuleInfo, Severity } from './rule';
import { RULES } from './rules';

export interface Finding {
  readonly rule: RuleInfo;
  readonly severity: Severity;
  readonly unknown: boolean;
  readonly address: string;
  readonly path?: string;
  readonly message: string;
  /** The reason that the user gave, if the finding is acknowledged. */
  readonly acknowledged?: string;
}

/** The user's rules, which repeat from the notes what they found at synth. In a plan, that holds for each instance. */
function customRulesOf({ notes }: Model): Rule[] {
  return Object.entries(notes.customRules).map(([id, { severity, summary, cure, findings }]) => ({
    id,
    severity,
    summary,
    reason: summary,
    cure,
    check: (model) => findings.flatMap(({ address, message, unknown }) => model.elements
      .filter((element) => element.address === address || element.address.startsWith(`${address}[`))
      .map((element) => ({ element, message, unknown }))),
  }));
}

/** Runs the rules. What is acknowledged is returned too, and marked. */
export function findingsOf(model: Model, rules: Rule[] = [...RULES, ...customRulesOf(model)]): Finding[] {
  return rules.flatMap((rule) => rule.check(model).map((observation) => {
    const { element, message, unknown = false, alsoCoveredBy = [], edition = rule.edition ?? 1 } = observation;
    const reason = ({ path }: Element): string | undefined => reasonFor(model.notes, rule.id, path);
    const cover = [[element], ...alsoCoveredBy].find((group) => group.length > 0 && group.every(reason));
    const excuse = reasonFor(model.notes, rule.id, element.path, 'lenient');
    const severity = unknown || excuse ? 'warning' : rule.severity;
    const isDeferred = severity === 'error' && edition > (model.notes.edition ?? 1);
    const text = excuse ? `${message}: ${excuse}` : message;
    return {
      rule,
      severity: isDeferred ? 'warning' : severity,
      unknown,
      address: element.address,
      path: element.path,
      message: isDeferred ? `${text} (an error from edition ${edition})` : text,
      acknowledged: cover && reason(cover[0]),
    };
  }));
}

/** A finding on one line, without its place. */
export function describeFinding({ rule, message }: Finding): string {
  return `${message} [${rule.id}]. ${rule.cure}`;
}
