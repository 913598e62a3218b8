import { IConstruct } from 'constructs';
import { invalid, requireText } from '../core/errors';
import { hasToken, literal } from '../core/literal';
import { optionalList } from '../core/shapes';

export const REGIONS = [
  'par', 'parhds', 'fr-north-hds', 'grahds', 'ldn', 'mtl', 'rbx', 'rbxhds', 'scw', 'sgp', 'syd', 'wsw',
];

/** One of `choices` in any letter case, spelt as the API wants it. A token passes unread. */
export function oneOf(scope: IConstruct, prop: string, value: string | undefined, choices: string[]): string {
  const text = requireText(scope, prop, value);
  if (hasToken(text)) return literal(text);
  const found = choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
  if (found === undefined) throw invalid(scope, prop, value, 'is unknown', `use one of ${choices.join(', ')}`);
  return found;
}

/** A member of an enum, for callers who have no types. */
export function memberOf<T extends string>(scope: IConstruct, prop: string, value: T, members: Record<string, T>): T {
  if (Object.values(members).includes(value)) return value;
  throw invalid(scope, prop, value, 'is unknown', `use one of the enum's ${Object.keys(members).join(', ')}`);
}

/** Escaped text, if there is any. The provider reads an empty string back as null, so none is sent. */
export function optionalText(scope: IConstruct, prop: string, value: string | undefined): string | undefined {
  return (value ?? '') === '' ? undefined : literal(requireText(scope, prop, value));
}

/** Escaped tags, if there are any. */
export function tagsOf(scope: IConstruct, tags: string[] | undefined): string[] | undefined {
  const all = optionalList(scope, 'tags', tags).map((tag, at) => literal(requireText(scope, `tags[${at}]`, tag)));
  return all.length > 0 ? [...new Set(all)] : undefined;
}

/** Refuses any of `names` that is set although this kind of thing has no such setting. */
export function refuseProps<T extends object>(
  scope: IConstruct, props: T, names: (keyof T & string)[], kind: string,
): void {
  const given = names.find((name) => props[name] !== undefined);
  if (given === undefined) return;
  const shown = typeof props[given] === 'object' ? Object.keys(props[given] ?? {}) : props[given];
  throw invalid(scope, given, shown, `does not apply to ${kind}`, 'leave it out');
}
