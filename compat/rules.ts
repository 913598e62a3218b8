// Whether each rule keeps its id, which users acknowledge, and its severity, which decides if their synth passes.
import { Json, objectAt, objectsIn } from '../src/analysis/model/value';

/** By rule id, its severity in each edition, the first one first. */
export type Severities = Record<string, string[]>;

/** Later rules that are errors in every edition, each with why what it refuses never worked, or lost data. */
const ALWAYS_ERRORS: Record<string, string> = {};

/** @param sarif what `check --sarif` prints, which lists every rule */
export function severitiesIn(sarif: Json): Severities {
  const rules = objectsIn(objectAt(objectsIn(sarif.runs)[0], 'tool', 'driver').rules);
  const editions = Math.max(1, ...rules.map((rule) => Number(objectAt(rule, 'properties').edition ?? 1)));
  return Object.fromEntries(rules.map((rule) => {
    const from = Number(objectAt(rule, 'properties').edition ?? 1);
    const level = String(objectAt(rule, 'defaultConfiguration').level);
    return [String(rule.id), Array.from({ length: editions }, (_, index) => (index + 1 < from ? 'warning' : level))];
  }));
}

/** Only the editions that the release had are compared. */
export function ruleBreaks(released: Severities, current: Severities): string[] {
  const editions = Object.values(released)[0].length;
  return Object.keys({ ...released, ...current }).flatMap((id) => {
    if (!(id in current)) return `The rule ${id} is gone`;
    return Array.from({ length: editions }).flatMap((_, index) => {
      const [before, after] = [released[id]?.[index], current[id][index] ?? current[id].at(-1)];
      if (before === undefined) {
        const isAllowed = after !== 'error' || id in ALWAYS_ERRORS;
        return isAllowed ? [] : `The new rule ${id} is an error in edition ${index + 1}; give it a later edition`;
      }
      if (before === after) return [];
      return `The rule ${id} had the severity ${before} in edition ${index + 1}, and has ${after}`;
    });
  });
}
