import { IConstruct } from 'constructs';
import { invalid } from '../core/errors';
import { requireSecret } from '../core/secrets';
import { isMapping } from '../../analysis/values/yaml';

/** A value for an environment variable, not yet escaped, and the prop that gave it. */
export interface Setting {
  readonly variable: string;
  readonly prop: string;
  readonly value: string;
}

/** Checks a map of variables, and returns its entries. No message repeats a value, which may be secret. */
export function settingsOf(scope: IConstruct, prop: string, map: Record<string, string> | undefined): Setting[] {
  const given = map ?? {};
  if (!isMapping(given) || typeof given.resolve === 'function' || Object.keys(given).some((key) => key[0] === '&')) {
    throw invalid(scope, prop, typeof map, 'must be a plain map, whose names synth reads', 'write { NAME: value }');
  }
  return Object.entries(given).map(([variable, value]) => {
    if (!/^(?!__proto__$)[a-z_][\w.-]*$/i.test(variable)) {
      const cure = 'use letters, digits and underscores, with no digit first';
      throw invalid(scope, prop, variable.replace(/=.*/s, '=...'), 'has a malformed variable name', cure);
    }
    if (typeof value !== 'string') {
      throw invalid(scope, `${prop}.${variable}`, typeof value, 'must be a string', 'put the value in quotes');
    }
    return { variable, prop: `${prop}.${variable}`, value };
  });
}

/**
 * Returns `others` followed by the entries of `secrets` and `environment`, and refuses a variable that is set twice.
 */
export function variablesOf(
  scope: IConstruct,
  props: { environment?: Record<string, string>; secrets?: Record<string, string> },
  others: Setting[] = [],
): Setting[] {
  const secrets = settingsOf(scope, 'secrets', props.secrets);
  secrets.forEach(({ prop, value }) => requireSecret(scope, prop, value));
  const all = [...others, ...secrets, ...settingsOf(scope, 'environment', props.environment)];
  for (const setting of all) {
    const first = all.find(({ variable }) => variable === setting.variable) ?? setting;
    if (first !== setting) {
      throw invalid(scope, setting.prop, setting.variable, 'sets a variable twice', `use ${first.prop} alone`);
    }
  }
  return all;
}
