// This decides how an error shows the value that it refuses. Errors end up in CI logs, and a patch, a chart's values or
// a manifest may hold a secret anywhere, so of those only the kind is told.
import { inspect } from 'node:util';
import { Token } from 'cdktf';
import { isPlainObject } from '../../analysis/values/limits';

const LONGEST_VALUE = 160;
const DEEPEST = 3;

/** Matches the props, and the keys inside other props, that hold such content or name its files. */
const CONTENT = /(^|\.)(patches|values(Yaml|File)?|helmValues|objects|yaml|files)($|[.[])/;
/** Matches the keys that hold such content inside a Secret or a `TalosPatch`. */
const NESTED_CONTENT = /^(data|stringData|_source)$/;
const FILES = /^(valuesFile|files)$/;
/** Matches the arguments in which content lands when a call's arguments are mixed up. */
const ARGUMENTS = /^(props|options|source)$/;
/** Matches the descriptions that a caller passes in place of content. */
const DESCRIPTION = /^(item \d+|\d+ (lines|characters)|a list|an object|object|number|boolean|function)$/;

/** Text that is meant as a file's path, and is shown if it can be one. */
export class FilePath {
  constructor(public readonly text: string) {}
}

/** Whether the text can be a path, rather than a document that was passed in place of its path. */
export function mayBePath(text: string): boolean {
  return text.length <= 1024 && !/[\p{Cc}{}="]|:(?![\\/])|:\/\/|^- /u.test(text);
}

function kindOf(value: unknown): string {
  if (value === null || value === undefined || typeof value === 'boolean') return String(value);
  if (typeof value === 'string') return value.trim() === '' ? JSON.stringify(value) : 'text (not shown)';
  if (typeof value !== 'object') return `a ${typeof value} (not shown)`;
  return `${Array.isArray(value) ? 'a list' : 'an object'} (not shown)`;
}

/** Whether content is in the part of a value that `inspect` prints. */
function holdsContent(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null || depth === DEEPEST) return false;
  return Object.entries(value)
    .some(([key, item]) => CONTENT.test(key) || NESTED_CONTENT.test(key) || holdsContent(item, depth + 1));
}

function isHidden(prop: string, value: unknown): boolean {
  if (typeof value !== 'string') {
    const isFilled = typeof value === 'object' && value !== null && !isPlainObject(value) && inspect(value) !== '[]';
    return CONTENT.test(prop) || holdsContent(value) || (ARGUMENTS.test(prop) && isFilled);
  }
  if (FILES.test(prop) || ARGUMENTS.test(prop)) return !mayBePath(value);
  return CONTENT.test(prop) && !DESCRIPTION.test(value);
}

export function show(prop: string, value: unknown): string {
  if (value instanceof FilePath) return show('files', value.text);
  if (value !== null && value !== undefined && Token.isUnresolved(value)) return 'a value that only Terraform knows';
  if (isHidden(prop, value)) return kindOf(value);
  const text = typeof value === 'string'
    ? JSON.stringify(value.slice(0, LONGEST_VALUE))
    : inspect(value, { breakLength: Infinity });
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}...` : text;
}
