import { Token } from 'cdktf';
import { IConstruct } from 'constructs';
import { invalid, requireWithinLimits } from './errors';
import { isMapping } from '../../analysis/values/yaml';

// Checks that TypeScript would make, for callers who have no types.

/** An object of settings, each of them within the limits. */
export function requireObject<T>(scope: IConstruct, prop: string, value: T): T {
  if (!isMapping(value)) throw invalid(scope, prop, value, 'must be an object', 'write it as { key: value }');
  const prefix = prop === 'props' || prop === 'options' ? '' : `${prop}.`;
  for (const key of Object.keys(value)) requireWithinLimits(scope, prefix + key, value[key]);
  return value;
}

/** A boolean, if given. The string "false", as from an environment variable, would otherwise count as true. */
export function optionalFlag(scope: IConstruct, prop: string, value: boolean | undefined): boolean | undefined {
  const given = value ?? undefined;
  if (given === undefined || typeof given === 'boolean') return given;
  throw invalid(scope, prop, value, 'must be true or false', 'pass a plain boolean');
}

/** A list whose items synth has to read. It is empty if none was given. */
export function optionalList<T>(scope: IConstruct, prop: string, value: T[] | undefined): T[] {
  const given = value ?? [];
  if (Token.isUnresolved(given)) throw invalid(scope, prop, value, 'is needed at synth', 'pass a plain list');
  if (!Array.isArray(given)) throw invalid(scope, prop, value, 'must be a list', 'put it in [ ]');
  requireWithinLimits(scope, prop, given);
  return given;
}
