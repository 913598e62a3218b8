import type * as Yaml from 'yaml';
import { InputError } from './input-error';
import { checkDepth, checkLength, checkValueCount, MOST_DEPTH, MOST_ITEMS } from './limits';

export type Mapping = Record<string, unknown>;

export function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** What a node comes to once its aliases are written out. */
interface Extent {
  values: number;
  text: number;
  depth: number;
}

/** The parser's tokens. Nesting is watched here, because the stage after this one recurses. */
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

/** The parser's own test for this compares each key with every other. */
function checkKeys(yaml: typeof Yaml, map: Yaml.YAMLMap): void {
  const seen = new Set<unknown>();
  for (const { key } of map.items) {
    if (!yaml.isScalar(key)) continue;
    const at = key.range?.[0] ?? 0;
    if (seen.has(key.value)) throw new yaml.YAMLParseError([at, at], 'DUPLICATE_KEY', 'Map keys must be unique');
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
    if (yaml.isAlias(node)) return anchors.get(node.source) ?? extent;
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

/** The non-empty documents of a YAML stream. With `failsafe`, every scalar stays a string. */
export function parseYaml(text: string, schema: 'core' | 'failsafe' = 'core'): unknown[] {
  checkLength(text.length);
  // Loaded on first use: it takes longer to load than the rest of the library.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const yaml: typeof Yaml = require('yaml');
  const lines = new yaml.LineCounter();
  const composer = new yaml.Composer({ schema, merge: true, uniqueKeys: false, logLevel: 'silent' });
  const total = { values: 0, text: 0, depth: 0 };
  try {
    return Array.from(composer.compose(tokensOf(yaml, text, lines)), (document): unknown => {
      if (document.errors.length > 0) throw document.errors[0];
      measure(yaml, document, total);
      // The parser's own limit on aliases would refuse a file that uses one anchor 101 times.
      return document.toJS({ maxAliasCount: -1 });
    }).filter((value) => value !== null && value !== '');
  } catch (error) {
    if (error instanceof InputError) throw error;
    const place = error instanceof yaml.YAMLError ? lines.linePos(error.pos[0]) : undefined;
    const where = place ? ` at line ${place.line}, column ${place.col}` : '';
    throw new InputError(`is not valid YAML (${(error as Error).message.split('\n')[0]}${where})`, 'mend that place');
  }
}
