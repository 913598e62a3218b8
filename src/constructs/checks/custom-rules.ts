// Runs the rules that users add. The command line cannot run their code, so what they find goes into the notes.
import { TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { Model } from '../../analysis/model/model';
import { CustomRuleNote, notesOf } from '../../analysis/model/notes';
import { readStack } from '../../analysis/model/stack';
import { Json } from '../../analysis/model/value';
import { IRule, observationsOf, RuleFinding, RuleSeverity } from '../../analysis/public-rule';
import { StackView } from '../../analysis/view';
import { oneOf } from '../core/choices';
import { invalid, requirePlainText } from '../core/errors';

// Rules are kept as construct metadata, which a second copy of this library reads as well.
const METADATA = 'cdktf-sovereign/rule';

/** No id of ours has a slash, so a later release cannot take one that is in use. */
export const CUSTOM_ID = /^[a-z\d][a-z\d-]*\/[a-z\d][a-z\d-]*$/i;

const rulesOn = ({ node }: IConstruct): IRule[] =>
  node.metadata.filter(({ type }) => type === METADATA).map(({ data }) => data as IRule);

export function registerRule(scope: IConstruct, rule: IRule): void {
  if (typeof rule?.check !== 'function') {
    throw invalid(scope, 'rule', rule, 'has no check method', 'pass an instance of a class that implements IRule');
  }
  const id = requirePlainText(scope, 'rule.id', rule.id);
  if (!CUSTOM_ID.test(id)) {
    const cure = 'write a prefix of your own, a slash and a name, in letters, digits and hyphens, as in acme/owner-tag';
    throw invalid(scope, 'rule.id', id, 'is not the id of a custom rule', cure);
  }
  const severity = oneOf(scope, 'rule.severity', rule.severity, RuleSeverity);
  const summary = requirePlainText(scope, 'rule.summary', rule.summary);
  const cure = requirePlainText(scope, 'rule.cure', rule.cure);
  const copy: IRule = { id, severity, summary, cure, check: (stack) => rule.check(stack) };
  scope.node.addMetadata(METADATA, copy);
}

/** An id may be acknowledged before its rule is added, so only the synth can tell that it names none. */
function requireAddedRules(stack: TerraformStack, json: Json): void {
  const used = Object.entries(notesOf(json).acknowledged)
    .flatMap(([path, reasons]) => Object.keys(reasons).filter((id) => CUSTOM_ID.test(id)).map((id) => ({ path, id })));
  if (used.length === 0) return;
  const constructs = stack.node.root.node.findAll();
  const ids = new Set(constructs.flatMap(rulesOn).map(({ id }) => id));
  const stray = used.find(({ id }) => !ids.has(id));
  if (!stray) return;
  const scope = constructs.find(({ node }) => node.path === stray.path) ?? stack;
  const cure = `add it with Checks.of(scope).addRule()${ids.size > 0 ? `, or use one of ${[...ids].join(', ')}` : ''}`;
  throw invalid(scope, 'id', stray.id, 'names no rule that can be acknowledged', cure);
}

/** A rule that fails has checked nothing, so that stops the synth whatever its severity. */
function findingsOf(scope: IConstruct, rule: IRule, model: Model): RuleFinding[] {
  let findings: RuleFinding[];
  try {
    findings = rule.check(StackView._of(model));
  } catch (cause) {
    throw new Error(`${scope.node.path}: the rule ${rule.id} failed: ${String(cause)}`, { cause });
  }
  const isFinding = (each: RuleFinding): boolean => model.at(each?.resource?.address) !== undefined
    && typeof each.message === 'string' && each.message.trim() !== '';
  if (Array.isArray(findings) && findings.every(isFinding)) return findings;
  throw new Error(`${scope.node.path}: the rule ${rule.id} returned something else than a list of findings; return `
    + '[] if all is well, or [{ resource, message }] with a resource of the stack that it was given');
}

/** Runs the rules that were added around or inside a stack. Each reports only on what lies under its own scope. */
export function runCustomRules(stack: TerraformStack, json: Json): Record<string, CustomRuleNote> {
  requireAddedRules(stack, json);
  const around = stack.node.scopes;
  const added = [...around, ...stack.node.findAll().slice(1)]
    .flatMap((scope) => rulesOn(scope).map((rule) => ({ scope, rule })));
  if (added.length === 0) return {};

  const model = readStack(json);
  const notes: Record<string, CustomRuleNote> = {};
  for (const { scope, rule } of added) {
    const { id, severity, summary, cure } = rule;
    const note = notes[id] ??= { severity, summary, cure, findings: [] };
    if (note.severity !== severity || note.summary !== summary || note.cure !== cure) {
      throw invalid(scope, 'rule.id', id, 'is that of another rule in this stack', 'give each rule an id of its own');
    }
    for (const { element, message, unknown } of observationsOf(findingsOf(scope, rule, model), model)) {
      const { address, path } = element;
      const isInScope = around.includes(scope) || `${path}/`.startsWith(`${scope.node.path}/`);
      const isNew = !note.findings.some((each) => each.address === address && each.message === message);
      if (isInScope && isNew) note.findings.push({ address, message, unknown: unknown === true });
    }
  }
  return notes;
}
