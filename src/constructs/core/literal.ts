import { Fn, TerraformLocal, Token, Tokenization } from 'cdktf';
import { Construct } from 'constructs';
import { InputError } from '../../analysis/values/input-error';
import { isPlainObject } from '../../analysis/values/limits';
import { LIST_TOKEN } from '../../analysis/values/yaml';

// These match how cdktf spells a string token and a number token inside a string. A test pins both.
const NUMBER_TOKEN = /-8\.109\d+e\+298/g;
const TOKEN = new RegExp(`${/\$\{TfToken\[[\w:.-]+\]\}/.source}|${NUMBER_TOKEN.source}`, 'g');
const WHOLE_LIST = /^#\{TfToken\[[\w:.-]+\]\}$/;
const AROUND_TOKENS = new RegExp(`(${TOKEN.source})`);

// Terraform joins a sign to the brace after it, and so to the interpolation that a token becomes.
// And after a carriage return with no line feed, it stops reading the string as a template at all.
// The look-behind keeps a long run of signs from being scanned once for each of them.
const HAZARDS = /(?<![$%])(?:[$%]+(?=\{|$)|[$%]*\r(?!\n))/g;

const quote = (hazard: string): string => `\${${JSON.stringify(hazard)}}`;

/**
 * Escapes text so that Terraform, which reads every string as a template, gives it back unchanged.
 * Tokens inside it still resolve.
 */
export function literal(given: string): string {
  // cdktf 0.21 overlooks a number token next to a digit, dot or hyphen, and writes its placeholder out.
  const text = given.replace(NUMBER_TOKEN, (token) => Fn.tostring(Number(token)));
  if (!/[$%\r]/.test(text)) return text;
  const parts = text.split(AROUND_TOKENS);
  if (parts.length === 1) {
    return text.replace(HAZARDS, (hazard, at: number) => {
      if (at + hazard.length === text.length) return hazard;
      return hazard === '$' || hazard === '%' ? hazard + hazard : quote(hazard);
    });
  }
  // The usual `$${` will not do here: cdktf takes it for an open expression, and strips the next token's braces.
  return parts.map((part, index) => (index % 2 === 1 ? part : part.replace(HAZARDS, quote))).join('');
}

/** Returns the text with a fixed word in place of each token, whose own spelling differs from one synth to the next. */
export function withoutTokens(text: string): string {
  return text.replace(TOKEN, 'token');
}

/** Whether the text holds a token. `Token.isUnresolved` misses a number token inside a string. */
export function hasToken(text: string): boolean {
  return Token.isUnresolved(text) || withoutTokens(text) !== text;
}

/** Whether the text is one token and nothing else. */
export function isWholeToken(text: string): boolean {
  return hasToken(text) && withoutTokens(text) === 'token';
}

/**
 * Whether the token of a whole list or map is mixed with other values. cdktf refuses that too, but its error quotes
 * those values.
 */
function mixesWholeToken(value: unknown): boolean {
  if (typeof value === 'string') return value.includes(LIST_TOKEN);
  if (Array.isArray(value)) {
    return value.length > 1 && value.some((item) => typeof item === 'number' && Token.isUnresolved([item]));
  }
  const keys = isPlainObject(value) ? Object.keys(value) : [];
  return keys.length > 1 && keys.some((key) => key.includes('&{TfToken['));
}

function escapeTree(value: unknown, at: string): unknown {
  if (Array.isArray(value) && value.length === 1 && WHOLE_LIST.test(typeof value[0] === 'string' ? value[0] : '')) {
    return [value[0]];
  }
  if (mixesWholeToken(value)) {
    const problem = `mixes the token of a whole list or map with other values at ${at || 'the top'}`;
    throw new InputError(problem, 'join them with Fn.concat, Fn.merge or Fn.join');
  }
  if (typeof value === 'string') return literal(value);
  if (value === null || value === undefined || typeof value === 'boolean' || Number.isFinite(value)) return value;
  if (Tokenization.isResolvable(value)) return value;
  if (Array.isArray(value)) return Array.from(value, (item, index) => escapeTree(item ?? null, `${at}[${index}]`));
  if (isPlainObject(value)) {
    if (Object.hasOwn(value, '__proto__')) throw new InputError('holds the key __proto__', 'pass it as YAML text');
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [literal(key), escapeTree(item, `${at}.${key}`)]),
    );
  }
  throw new InputError(
    `holds something that YAML cannot at ${at || 'the top'}`,
    'use only strings, finite numbers, booleans, nulls, lists and plain objects',
  );
}

/**
 * Applies `literal` to every key and string of a JSON-like value, and refuses what JSON would silently change.
 * A value from a user must have been held to the size limits, since one that holds itself would never end.
 */
export function literalTree(value: unknown): unknown {
  return escapeTree(value, '');
}

/**
 * Returns YAML that Terraform renders from an already escaped value. The value goes through a local, because
 * `Fn.yamlencode` pastes the strings of a direct argument into the expression without escaping them.
 */
export function yamlOf(scope: Construct, id: string, escaped: unknown): string {
  return Fn.yamlencode(new TerraformLocal(scope, id, escaped).expression);
}

/** Returns the text as an operand for a hand-written `${...}`, or nothing if it mixes tokens with other text. */
export function operand(text: string): string | undefined {
  if (isWholeToken(text)) return literal(text);
  if (hasToken(text)) return undefined;
  // eslint-disable-next-line no-control-regex
  const special = /["\\$%{}\u0000-\u001f]/g;
  return `"${text.replace(special, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)}"`;
}
