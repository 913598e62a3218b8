import * as fs from 'node:fs';
import { IConstruct } from 'constructs';
import { appPath, readTextFile } from './app-files';
import { invalid } from './errors';
import { InvalidPropError } from './invalid-prop-error';

export type Edition = 1 | 2;

export const EDITION_KEY = 'cdktf-sovereign:edition';
export const LATEST_EDITION: Edition = 2;

const PROP = `the context key ${EDITION_KEY}`;

/** Only the cdktf command hands the file's context to the app. One that is run directly must make the same stacks. */
function inConfigFile(scope: IConstruct): unknown {
  const file = appPath(scope, 'cdktf.json');
  if (!fs.existsSync(file)) return undefined;
  try {
    return JSON.parse(readTextFile(file))?.context?.[EDITION_KEY];
  } catch {
    // The parser's own message would quote the file.
    const message = `${scope.node.path}: the edition is unknown, since ${file} is not valid JSON; correct the file`;
    throw new InvalidPropError(scope.node.path, PROP, message);
  }
}

/** Returns the edition that `scope` is built in. This is the one reader of the context key. */
export function editionOf(scope: IConstruct): Edition {
  const given: unknown = scope.node.tryGetContext(EDITION_KEY);
  const value = given === undefined ? inConfigFile(scope) : given;
  if (value === undefined) return 1;
  const edition = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  if (edition === 1 || edition === 2) return edition;
  if (Number.isInteger(edition) && (edition as number) > LATEST_EDITION) {
    const cure = `upgrade cdktf-sovereign, or use ${LATEST_EDITION}`;
    throw invalid(scope, PROP, value, 'names an edition of a later release', cure);
  }
  const cure = `write "${EDITION_KEY}": ${LATEST_EDITION} under "context" in cdktf.json`;
  throw invalid(scope, PROP, value, 'names no edition', cure);
}
