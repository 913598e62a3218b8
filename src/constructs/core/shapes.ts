// These are the checks that TypeScript would make, for callers who have no types.
import { Token } from 'cdktf';
import { IConstruct } from 'constructs';
import { isPlainObject } from '../../analysis/values/limits';
import { isMapping } from '../../analysis/values/yaml';
import { invalid, requireWithinLimits } from './errors';

/** Refuses anything but an object, without looking inside it. */
export function requireMapping<T>(scope: IConstruct, prop: string, value: T): T & object {
  if (!isMapping(value)) throw invalid(scope, prop, value, 'must be an object', 'write it as { key: value }');
  return value;
}

/** Refuses a setting that is past the size limits, and names it in the error. */
export function requireSettingsWithinLimits(scope: IConstruct, prop: string, settings: object): void {
  const prefix = prop === 'props' || prop === 'options' ? '' : `${prop}.`;
  for (const key in settings) requireWithinLimits(scope, prefix + key, settings[key as keyof object]);
}

/** Checks that settings inside props are an object. `checkProps` has measured them, unless they are of a class. */
export function requireObject<T>(scope: IConstruct, prop: string, value: T): T {
  const settings = requireMapping(scope, prop, value);
  if (!isPlainObject(settings)) requireSettingsWithinLimits(scope, prop, settings);
  return value;
}

/**
 * Refuses anything but a boolean or nothing. The string "false", as from an environment variable, would otherwise count
 * as true.
 */
export function optionalFlag(scope: IConstruct, prop: string, value: boolean | undefined): boolean | undefined {
  const given = value ?? undefined;
  if (given === undefined || typeof given === 'boolean') return given;
  throw invalid(scope, prop, value, 'must be true or false', 'pass a plain boolean');
}

/** Refuses anything but a plain list, because synth has to read the items. It is empty if none was given. */
export function optionalList<T>(scope: IConstruct, prop: string, value: T[] | undefined): T[] {
  const given = value ?? [];
  if (Token.isUnresolved(given)) throw invalid(scope, prop, value, 'is needed at synth', 'pass a plain list');
  if (!Array.isArray(given)) throw invalid(scope, prop, value, 'must be a list', 'put it in [ ]');
  return given;
}
