import * as fs from 'node:fs';
import * as path from 'node:path';
import type * as Yaml from 'yaml';
import { InputError } from '../../analysis/values/input-error';
import { isMapping, Mapping } from '../../analysis/values/yaml';

const HEADER = '# Written by cdktf-sovereign at every synth. Change the Pipeline in the app, and commit this file.';

/**
 * Sets the value at a path of keys and list positions, or removes it.
 * @param givesWay whether an item of a list moves down, where another would be replaced
 */
export function override(
  document: Mapping, keys: string[], value: unknown, givesWay: (item: unknown) => boolean,
): void {
  const isRemoval = value === undefined || value === null;
  let holder: unknown = document;
  keys.forEach((key, index) => {
    const isList = Array.isArray(holder);
    if (isList ? !/^\d+$/.test(key) || Number(key) > (holder as unknown[]).length : !isMapping(holder)) {
      throw new InputError(`cannot go on to "${key}"`, 'follow the keys and list positions of the written file');
    }
    const entries = holder as Mapping;
    if (index < keys.length - 1) holder = Object.hasOwn(entries, key) ? entries[key] : (entries[key] = {});
    else if (isRemoval && isList) (holder as unknown[]).splice(Number(key), 1);
    else if (isRemoval) delete entries[key];
    else if (isList && givesWay(entries[key])) (holder as unknown[]).splice(Number(key), 0, structuredClone(value));
    else entries[key] = structuredClone(value);
  });
}

export function writeDocument(file: string, document: Mapping): void {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const yaml: typeof Yaml = require('yaml');
  // GitLab reads YAML 1.1, in which an environment called `no` would be a boolean.
  const text = `${HEADER}\n\n${yaml.stringify(document, { lineWidth: 0, compat: 'yaml-1.1' })}`;
  const present = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined;
  if (present !== undefined && !present.startsWith(HEADER)) {
    throw new InputError('names a file that somebody else wrote', 'remove that file, or name another');
  }
  if (present?.replace(/\r\n/g, '\n') === text) return;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}
