// Whether two ids name the same thing, when an index or an expression may hide the answer.
import { identityOf, Unknown, Value } from './value';

export type Likeness = 'same' | 'maybe' | 'other';

/** Returns the values that an id may turn out to be, or nothing if it may be any value. */
export function optionsOf(id: Value): Value[] | undefined {
  if (!(id instanceof Unknown) || id.form.kind === 'reference' || id.form.kind === 'variable') return [id];
  const options = id.form.kind === 'opaque' ? id.form.among?.map(optionsOf) : undefined;
  return options?.every((each) => each !== undefined) ? options.flat() : undefined;
}

/** Whether an id may be the same as one that is written in another way. */
export function isLoose(id: Value): boolean {
  return optionsOf(id)?.[0] !== id;
}

/** Works like `identityOf`, but tells `a[0].id` from `a[1].id`, which in a stack are attributes of one element. */
export function exactIdentityOf(id: Value): string {
  return identityOf(id) + (id instanceof Unknown && id.form.kind === 'reference' ? id.form.key ?? '' : '');
}

export function likenessOf(a: Value, b: Value): Likeness {
  if (exactIdentityOf(a) === exactIdentityOf(b)) return 'same';
  const [these, those] = [a, b].map((id) => optionsOf(id)?.map(identityOf));
  return !these || !those || these.some((each) => those.includes(each)) ? 'maybe' : 'other';
}
