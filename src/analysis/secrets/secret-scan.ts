const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY/;
export const TOKEN
  = /\b(AKIA[A-Z\d]{16}|gh[pousr]_[A-Za-z\d]{36}|glpat-[\w-]{20}|xox[abp]-[\w-]{20}|AGE-SECRET-KEY-1\w{20})/;
const IN_URL = /:\/\/[^\s/:@]*:(?![$%{])[^\s/@]+@/;
const NAME = /(password|passwd|passphrase|secret|token|(?:api|secret|access|auth)[_-]?key|psk)/;
const ASSIGNMENT = new RegExp(`${NAME.source}${/\\?["']?[ \t]*[:=][ \t]*\\?["']?([^\s"',\\]+)/.source}`, 'gi');
const CHPASSWD = /\b\w+:(?![$%{])[^\s"'|]+\\?["']?\s*\|\s*(sudo )?chpasswd/;
const PASSWORD_LIST = /chpasswd\W+(expire\W+\w+\W+)?list\W+\w+:(?!\$|R(ANDOM)?\b)\S/;
/** Matches switches, hashes, paths, shell expansions, holes, and the start of a nested YAML value. */
const HARMLESS = /^((true|false|yes|no|null|none|random|all)$|[$%{[<|>/`*!~(#]|\.\/)/i;
const BASE64 = /(?:[A-Za-z\d+/]{16,4096}(?:(?:\r?\n|\\n)[ \t]*(?=[A-Za-z\d+/]{16}))?)+[A-Za-z\d+/]{0,15}/g;
const DEEPEST = 3;

function decode(base64: string): string {
  const bytes = Buffer.from(base64.replace(/\\n/g, ''), 'base64');
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes.toString('latin1');
  // Most apps never get here, and it takes a millisecond to load.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const { constants, gunzipSync } = require('node:zlib') as typeof import('node:zlib');
  try {
    return gunzipSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH, maxOutputLength: 2 ** 26 }).toString('latin1');
  } catch {
    return '';
  }
}

/** Names the kind of the first secret in the text, or in any base64 or gzip inside it. */
export function secretIn(text: string, depth = 0): string | undefined {
  if (PRIVATE_KEY.test(text)) return 'a private key';
  if (TOKEN.test(text)) return 'an access token';
  if (IN_URL.test(text)) return 'a password in a URL';
  if (CHPASSWD.test(text) || PASSWORD_LIST.test(text)) return 'a password for chpasswd';
  for (const [, name, value] of text.matchAll(ASSIGNMENT)) {
    if (!HARMLESS.test(value)) return `a value for "${name.toLowerCase()}"`;
  }
  if (depth === DEEPEST) return undefined;
  // Encoded text is often wrapped, but two values may also follow each other, so both readings are tried.
  const runs = new Set([...text.match(BASE64) ?? [], ...text.match(/[A-Za-z\d+/]{16,}/g) ?? []]);
  if (/^[A-Za-z\d+/=\s]+$/.test(text)) runs.add(text);
  for (const run of runs) {
    const found = secretIn(decode(run), depth + 1);
    if (found) return found;
  }
  return undefined;
}
