import * as fs from 'node:fs';
import { FAILED_KEY } from '../analysis/stale-output';
import { CliError } from './command';

/** Node cannot hold a string of twice this size. */
const MOST_MIB = 256;

/**
 * Reads a JSON object. No error quotes the file, which may hold secrets. What a failed synth leaves is refused here,
 * since any command would take it for an empty stack.
 */
export function readJsonObject(file: string): Record<string, unknown> {
  let text: string | undefined;
  try {
    if (fs.statSync(file).size <= MOST_MIB * 2 ** 20) text = fs.readFileSync(file, 'utf8');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new CliError(code === 'ENOENT' ? `${file} does not exist` : `${file} cannot be read (${code})`);
  }
  if (text === undefined) throw new CliError(`${file} is past the limit of ${MOST_MIB} MiB; split the stack`);
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw new CliError(`${file} is not valid JSON`);
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new CliError(`${file} does not hold a JSON object`);
  }
  if (FAILED_KEY in value) throw new CliError(`${file} is from a synth that failed; synthesize again`);
  return value as Record<string, unknown>;
}
