import { IConstruct } from 'constructs';
import { invalid, requireText } from './errors';
import { hasToken, literal } from './literal';

/** Replaces the general words of the error, where a prop has better ones. */
export interface Wording {
  readonly problem?: string;
  readonly cure?: string;
  /** What the error shows in place of the value, such as the object that holds it. */
  readonly shown?: unknown;
}

/** Refuses a value that is not one of `choices`, which are a list or an enum. */
export function oneOf<T extends string>(
  scope: IConstruct, prop: string, value: T, choices: T[] | Record<string, T>, wording: Wording = {},
): T {
  if (Object.values(choices).includes(value)) return value;
  const names = Array.isArray(choices) ? choices.join(', ') : `the enum's ${Object.keys(choices).join(', ')}`;
  const { problem = 'is unknown', cure = `use one of ${names}`, shown = value } = wording;
  throw invalid(scope, prop, shown, problem, cure);
}

/** Takes one of `choices` in any letter case, and returns it as the list spells it. A token is escaped, not read. */
export function oneOfAnyCase(scope: IConstruct, prop: string, value: string | undefined, choices: string[]): string {
  const text = requireText(scope, prop, value);
  if (hasToken(text)) return literal(text);
  const spelt = choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
  return oneOf(scope, prop, spelt ?? text, choices, { shown: value });
}
