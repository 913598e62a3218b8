import type * as Yaml from 'yaml';
import { InputError } from './input-error';
import { checkDepth, checkLength, checkValueCount, MOST_DEPTH, MOST_ITEMS } from './limits';

export type Mapping = Record<string, unknown>;

export function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** How cdktf spells the token of a whole list. Its own error for a misplaced one quotes all that is around it. */
export const LIST_TOKEN = '#{TfToken[';

/** Describes each fault in words of our own, because the parser's messages quote the text, which may be a secret. */
const FAULTS: Partial<Record<Yaml.ErrorCode, string>> = {
  BAD_ALIAS: 'An unquoted * or & makes an alias or anchor that cannot be used',
  BAD_DQ_ESCAPE: 'A backslash in double quotes starts no known escape',
  BAD_INDENT: 'The indentation is wrong, or a bracket is not closed',
  BAD_SCALAR_START: 'A value that starts with this character needs quotes',
  BLOCK_AS_IMPLICIT_KEY: 'A key is wrongly indented, or a value with a colon lacks quotes',
  DUPLICATE_KEY: 'Map keys must be unique',
  MISSING_CHAR: 'A quote, bracket, comma, colon or space is missing',
  MULTILINE_IMPLICIT_KEY: 'A key runs over several lines',
  TAB_AS_INDENT: 'Tabs cannot indent',
  TAG_RESOLVE_FAILED: 'An unquoted ! makes a tag that cannot be used',
};

/** What a node comes to once its aliases are written out. */
interface Extent {
  values: number;
  text: number;
  depth: number;
}

/** Yields the parser's tokens. Nesting is watched here, because the stage after this one recurses. */
function* tokensOf(yaml: typeof Yaml, text: string, lines: Yaml.LineCounter): Generator<Yaml.CST.Token> {
  const parser = new yaml.Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new yaml.Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and a scalar, so the exact depth is left to `measure`.
    if (parser.stack.length > 2 * MOST_DEPTH) checkDepth(Infinity);
  }
  yield* parser.end();
}

/** Refuses a repeated key. The parser's own test for this is slow, since it compares each key with every other. */
function checkKeys(yaml: typeof Yaml, map: Yaml.YAMLMap): void {
  const seen = new Set<unknown>();
  for (const { key } of map.items) {
    if (!yaml.isScalar(key)) continue;
    const at = key.range?.[0] ?? 0;
    if (seen.has(key.value)) throw new yaml.YAMLParseError([at, at], 'DUPLICATE_KEY', '');
    seen.add(key.value);
  }
}

/** Adds a document to `total` without expanding it, and refuses one that would expand past the limits. */
function measure(yaml: typeof Yaml, document: Yaml.Document, total: Extent): void {
  const anchors = new Map<string, Extent>();
  let links = 0;
  const add = (whole: Extent, part: Extent): void => {
    checkDepth(whole.depth = Math.max(whole.depth, part.depth));
    checkValueCount(whole.values += part.values);
    checkLength(whole.text += part.text);
  };
  const visit = (node: unknown): Extent => {
    const extent = { values: 1, text: 0, depth: 0 };
    if (!yaml.isNode(node)) return extent;
    if ((yaml.isAlias(node) || node.anchor) && ++links > MOST_ITEMS) {
      throw new InputError(`has more than the limit of ${MOST_ITEMS} anchors and aliases`, 'split the document');
    }
    if (yaml.isAlias(node)) {
      const [target, at] = [anchors.get(node.source), node.range?.[0] ?? 0];
      if (!target) throw new yaml.YAMLParseError([at, at], 'BAD_ALIAS', '');
      return target;
    }
    // Until the node ends, an alias to it would nest without end.
    const anchored = { ...extent, depth: Infinity };
    if (node.anchor) anchors.set(node.anchor, anchored);
    if (yaml.isScalar(node)) {
      extent.text = node.source?.length ?? 0;
    } else {
      if (yaml.isMap(node)) checkKeys(yaml, node);
      for (const item of node.items) {
        for (const part of yaml.isPair(item) ? [item.key, item.value] : [item]) add(extent, visit(part));
      }
      extent.depth++;
    }
    return Object.assign(anchored, extent);
  };
  add(total, visit(document.contents));
}

/** Returns the non-empty documents of a YAML stream. With `failsafe`, every scalar stays a string. */
export function parseYaml(text: string, schema: 'core' | 'failsafe' = 'core'): unknown[] {
  checkLength(text.length);
  if (text.includes(LIST_TOKEN)) {
    const line = text.slice(0, text.indexOf(LIST_TOKEN)).split('\n').length;
    throw new InputError(`holds the token of a whole list at line ${line}`, 'make text of it with Fn.jsonencode');
  }
  // The parser is loaded on first use, because it takes longer to load than the rest of the library.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const yaml: typeof Yaml = require('yaml');
  const lines = new yaml.LineCounter();
  const composer = new yaml.Composer({ schema, merge: true, uniqueKeys: false, logLevel: 'silent' });
  const total = { values: 0, text: 0, depth: 0 };
  let start = 0;
  try {
    return Array.from(composer.compose(tokensOf(yaml, text, lines)), (document): unknown => {
      [start] = document.range;
      if (document.errors.length > 0) throw document.errors[0];
      measure(yaml, document, total);
      // The parser's own limit on aliases would refuse a file that uses one anchor 101 times.
      return document.toJS({ maxAliasCount: -1 });
    }).filter((value) => value !== null && value !== '');
  } catch (error) {
    if (error instanceof InputError) throw error;
    const known = error instanceof yaml.YAMLError ? error : undefined;
    const { line, col } = lines.linePos(known?.pos[0] ?? start);
    const fault = known
      ? `${FAULTS[known.code] ?? 'Something is out of place'} at line ${line}, column ${col}`
      : `A merge or a tag cannot be applied in the document at line ${line}`;
    throw new InputError(`is not valid YAML (${fault})`, 'mend that place');
  }
}
