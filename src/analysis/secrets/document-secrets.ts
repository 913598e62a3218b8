// Finds literal secrets in patches, chart values and manifests. It reads their structure, because as plain text
// `existingSecret: db` and `password: db` look alike.
import { InputError } from '../values/input-error';
import { parseYaml } from '../values/yaml';
import { Element } from '../model/model';
import { Block, fromJson, isBlock, isSet, Unknown, Value } from '../model/value';
import { fails, Observation, unknown } from '../rule';
import { ANY, isPointer, isStandIn, Test, testFor, testInSecret } from './secret-names';
import { TOKEN } from './secret-scan';
import { HOLE, isEncoding, isLiteral, textOf } from './texts';

/** `HOLE` as a word, which YAML takes anywhere. */
const GAP = 'filled_in_later';
const PRIVATE_KEY = /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(\s|\\n)+([A-Za-z\d+/]{16}|Proc-Type)/;
const IN_URL = /:\/\/[^\s/:@]*:([^\s/@]+)@/g;
const ASSIGNMENT = /(?<![\w./-])-{0,2}([A-Za-z][\w.-]{0,99})["']?[ \t]{0,40}=[ \t]{0,40}["']?([^\s"',;&]+)/g;
const ENTRY = /^[ \t-]{0,80}["']?([\w.-]{1,100})["']?:[ \t]+["']?([^\s"']+)["']?,?$/gm;
/** The right side of an assignment in a program. */
const CODE = /^[\w.]+[([]|^[a-z_]+(\.[a-z_]+)+$|^[=~`|>]/i;
const BASE64 = /^[A-Za-z\d+/\r\n]+={0,2}\s*$/;
/** Text without any of these is not worth parsing. `LS0t` starts a PEM block in base64. */
const SUSPECT = /pass|secret|token|key|auth|psk|@|LS0t/i;
const DEEPEST = 5;
const MOST_NAMED = 5;

export interface Leak {
  /** The keys that lead to the secret. */
  readonly at: string;
  /** Whether the code fails to show where the secret comes from. */
  readonly unknown?: boolean;
}

interface Place {
  readonly at: string;
  /** How many texts the value is nested in. */
  readonly depth: number;
  /** Tells by a name whether a secret is under it. */
  readonly judge: typeof testFor;
  readonly test?: Test;
}

function under(place: Place, key: string, test?: Test): Place {
  const name = /^[\w./:*-]{1,100}$/.test(key) ? key : '*';
  return { ...place, at: place.at === '' ? name : `${place.at}.${name}`, test };
}

function decoded(text: string): string | undefined {
  const plain = BASE64.test(text) ? Buffer.from(text, 'base64').toString('latin1') : '';
  return /^[\t\r\n -~]+$/.test(plain) ? plain : undefined;
}

function isSecret(text: string, test?: Test): boolean {
  return test?.(text) === true && !text.includes(GAP) && !isStandIn(text);
}

/** The mappings and lists that text is, if it is nothing else. */
function documentsIn(text: string): Value[] | undefined {
  let documents: unknown[];
  try {
    // The library's own patches are JSON, and the YAML parser is slow to load.
    documents = [JSON.parse(text)];
  } catch {
    try {
      documents = parseYaml(text, 'failsafe');
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }
  return documents.every((each) => typeof each === 'object') ? documents.map((each) => fromJson(each)) : undefined;
}

/** Looks for secrets in plain text, such as URLs, arguments, scripts and configuration files. */
function holdsSecret(text: string, judge: typeof testFor): boolean {
  const code = text.replace(/^[ \t]*(#|;|\/\/).*/gm, '');
  return TOKEN.test(code) || [...code.matchAll(IN_URL)].some(([, password]) => isSecret(password, ANY))
    || [...code.matchAll(ASSIGNMENT), ...code.matchAll(ENTRY)]
      .some(([, name, value]) => !CODE.test(value) && isSecret(value, judge(name)));
}

function inText(text: string, place: Place): Leak[] {
  const { at, depth, judge, test } = place;
  if (isSecret(text, test)) return [{ at }];
  const inside = { at, depth: depth + 1, judge };
  const plain = depth < DEEPEST && text.length >= 24 ? decoded(text) : undefined;
  if (plain !== undefined) return inText(plain, inside);
  if (!SUSPECT.test(text) && !TOKEN.test(text)) return [];
  const mayBeDocument = depth < DEEPEST && (at === '' || /^\s*\{|\n/.test(text));
  const documents = mayBeDocument ? documentsIn(text) : undefined;
  if (documents) return inValue(documents.length === 1 ? documents[0] : documents, inside);
  return PRIVATE_KEY.test(text) || holdsSecret(text, judge) ? [{ at }] : [];
}

function inSecretData(data: Block, place: Place, isEncoded: boolean): Leak[] {
  return Object.entries(data).flatMap(([key, value]) => {
    const plain = isEncoded && typeof value === 'string' ? decoded(value) : undefined;
    return inValue(plain ?? value, under(place, key, testInSecret(key)));
  });
}

function inBlock(block: Block, place: Place): Leak[] {
  if (block.kind === 'CustomResourceDefinition') return [];
  const siblings = Object.keys(block).filter((key) => isSet(block[key]) && /secret|remote/i.test(key));
  return Object.entries(block).flatMap(([key, value]) => {
    if (block.kind === 'Secret' && (key === 'data' || key === 'stringData') && isBlock(value)) {
      return inSecretData(value, under(place, key), key === 'data');
    }
    if (isPointer(key)) return inValue(value, { ...under(place, key), judge: () => undefined });
    // An environment variable and a Helm parameter both give their name beside their value.
    const name = key === 'value' && typeof block.name === 'string' ? block.name : key;
    return inValue(value, under(place, key, place.judge(name, siblings)));
  });
}

function inUnknown(value: Unknown, place: Place): Leak[] {
  const { form } = value;
  const unnamed = { ...place, test: undefined };
  if (form.kind === 'reference') return [];
  if (form.kind === 'variable') return inValue(form.fallback, place);
  if (form.kind === 'opaque') return place.test || place.at === '' ? [{ at: place.at, unknown: true }] : [];
  if (form.kind === 'template') return inText(textOf(value).split(HOLE).join(GAP), place);
  if (form.name !== '' && isEncoding(value)) return form.args.flatMap((arg) => inValue(arg, place));
  // Any operand may be the result, or be only compared with another.
  const found = form.args.flatMap((arg) => inValue(arg, unnamed)).filter((leak) => !leak.unknown);
  const isFilledIn = /^(join|format)$/.test(form.name) && textOf(form.args).includes(HOLE);
  const isOpen = found.length === 0 && place.test && !isFilledIn && isLiteral(value) !== false;
  return isOpen ? [{ at: place.at, unknown: true }] : found;
}

function inValue(value: Value, place: Place): Leak[] {
  if (value instanceof Unknown) return inUnknown(value, place);
  if (Array.isArray(value)) {
    return value.flatMap((item, index) => inValue(item, { ...place, at: `${place.at}[${index}]` }));
  }
  return isBlock(value) ? inBlock(value, place) : inText(String(value ?? ''), place);
}

/** Where a document, or an expression that makes one, holds a literal secret. */
export function leaksIn(document: Value, judge: typeof testFor = testFor): Leak[] {
  return inValue(document, { at: '', depth: 0, judge });
}

/** One observation for all the leaks in `what`, such as "a patch". It names keys, and never a value. */
export function reportLeaks(element: Element, what: string, leaks: Leak[]): Observation[] {
  const sure = leaks.filter((leak) => !leak.unknown);
  const places = [...new Set((sure.length > 0 ? sure : leaks).map(({ at }) => at || 'the top'))];
  const more = places.length > MOST_NAMED ? ` and ${places.length - MOST_NAMED} more` : '';
  const list = places.slice(0, MOST_NAMED).join(', ') + more;
  if (sure.length > 0) return fails(element, `${what} holds a literal secret at ${list}`);
  return leaks.length > 0 ? unknown(element, `the origin of ${what} at ${list}`) : [];
}
