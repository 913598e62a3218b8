import type * as Yaml from 'yaml';
import { InputError } from './input-error';

export type Mapping = Record<string, unknown>;

export function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The non-empty documents of a YAML stream. With `failsafe`, every scalar stays a string. */
export function parseYaml(text: string, schema: 'core' | 'failsafe' = 'core'): unknown[] {
  // Loaded on first use: it takes longer to load than the rest of the library.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const yaml: typeof Yaml = require('yaml');
  try {
    return yaml.parseAllDocuments(text, { schema, merge: true, logLevel: 'silent' })
      .map((document): unknown => {
        if (document.errors.length > 0) throw document.errors[0];
        return document.toJS();
      })
      .filter((value) => value !== null && value !== '');
  } catch (error) {
    // Only the first line: the rest quotes the text, which may hold a secret.
    const reason = (error as Error).message.split('\n')[0].replace(/:$/, '');
    throw new InputError(`is not valid YAML (${reason})`, 'mend that place');
  }
}
