import { IConstruct } from 'constructs';
import { invalid, requireText } from '../core/errors';
import { literal } from '../core/literal';
import { optionalList } from '../core/shapes';

export const REGIONS = [
  'par', 'parhds', 'fr-north-hds', 'grahds', 'ldn', 'mtl', 'rbx', 'rbxhds', 'scw', 'sgp', 'syd', 'wsw',
];

/** Returns the text escaped, if there is any. The provider reads an empty string back as null, so none is sent. */
export function optionalText(scope: IConstruct, prop: string, value: string | undefined): string | undefined {
  return (value ?? '') === '' ? undefined : literal(requireText(scope, prop, value));
}

/** Returns the tags escaped and without repeats, if there are any. */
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
