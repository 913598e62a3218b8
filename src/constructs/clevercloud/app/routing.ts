import { Fn } from 'cdktf';
import { IConstruct } from 'constructs';
import { oneOfAnyCase } from '../../core/choices';
import { invalid } from '../../core/errors';
import { hasToken, isWholeToken, literal } from '../../core/literal';
import { requireSecret } from '../../core/secrets';
import { Mapping } from '../../../analysis/values/yaml';
import { Setting } from '../variables';
import { Owner, ownerOf } from './owned-variables';

/** The variables that the provider only sends together with another. */
const NEEDS = new Map([
  ['NEW_RELIC_APP_NAME', 'NEW_RELIC_LICENSE_KEY'],
  ['CC_REDIRECTIONIO_INSTANCE_NAME', 'CC_REDIRECTIONIO_PROJECT_KEY'],
]);

function attributeValue(scope: IConstruct, { variable, prop, value }: Setting, { kind, words = {} }: Owner): unknown {
  if (variable === 'CC_STATIC_SERVER') return oneOfAnyCase(scope, prop, value, ['static-web-server', 'caddy']);
  switch (kind) {
    case 'secret':
      return requireSecret(scope, prop, value);
    case 'number':
      if (hasToken(value)) return literal(value);
      if (/^\d{1,15}$/.test(value.trim())) return Number(value);
      throw invalid(scope, prop, value, 'must be a whole number', 'write digits alone, with no unit');
    case 'list':
      if (isWholeToken(value)) return Fn.split(',', value);
      return value.split(',').map((item) => literal(item.trim())).filter(Boolean);
    case 'boolean': {
      const word = value.trim().toLowerCase();
      if (Object.hasOwn(words, word)) return words[word];
      const cure = `write "${Object.keys(words).join('" or "')}", or leave the variable out`;
      throw invalid(scope, prop, value, 'has a value that the provider cannot send', cure);
    }
    default:
      return literal(value);
  }
}

function refuseUnsupported(scope: IConstruct, runtime: string, settings: Setting[]): void {
  const has = (name: string): boolean => settings.some(({ variable }) => variable === name);
  for (const { variable, prop } of settings) {
    const refuse = (problem: string, cure: string): Error => invalid(scope, prop, variable, problem, cure);
    const needed = NEEDS.get(variable);
    if (needed && !has(needed)) throw refuse(`is only sent with ${needed}`, `add secrets.${needed}`);
    if (variable === 'CC_REDIRECTIONIO_BACKEND_PORT') throw refuse('is ignored by the platform', 'leave it out');
    if (runtime === 'ruby' && variable === 'STATIC_WEBROOT') {
      throw refuse('is ignored by the platform, and never settles', 'use environment.STATIC_FILES_PATH');
    }
    if (runtime === 'nodejs' && variable === 'CC_NPM_BASIC_AUTH' && has('NPM_TOKEN')) {
      throw refuse('cannot be given with a registry token', 'keep it or NPM_TOKEN');
    }
  }
}

/** Sorts variables into the attributes that own them, as a binding's config, and the rest. Both come escaped. */
export function route(
  scope: IConstruct, runtime: string, all: Setting[],
): { attributes: Mapping; environment: Record<string, string> } {
  // An empty attribute reads back as null, and would never settle.
  const settings = all.filter(({ variable, value }) => value !== '' || !ownerOf(runtime, variable));
  refuseUnsupported(scope, runtime, settings);
  const attributes: Mapping = {};
  const environment: Record<string, string> = {};
  for (const setting of settings) {
    const owner = ownerOf(runtime, setting.variable);
    if (!owner) {
      environment[setting.variable] = literal(setting.value);
      continue;
    }
    const keys = owner.path.split('.');
    const parent = keys.slice(0, -1).reduce((within, key) => (within[key] ??= {}) as Mapping, attributes);
    parent[keys[keys.length - 1]] = attributeValue(scope, setting, owner);
  }
  return { attributes, environment };
}
