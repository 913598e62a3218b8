// Reads the part of Terraform's language that cdktf writes: templates, references, literals and calls. It is done by
// hand because synth is synchronous and short, and the HCL parsers for Node are asynchronous WebAssembly.
import { Block, hasUnknown, identityOf, isBlock, itemsOf, reference, Unknown, Value } from './value';

/** Gives the value of a traversal such as `local.a[0].b`, which arrives as its steps. */
export type Resolver = (steps: Value[], text: string) => Value;

const NAME = /[a-z_][\w-]*/iy;
const NUMBER = /-?\d+(\.\d+)?/y;
const STEP = /\.([\w-]+)/y;
const OPERAND = /(?<![\w.-])(?:local|var|data|module)\.[\w-]+(?![\w.-]*\[)/y;
const SPACE = /\s*/y;
const PLAIN = /(?:\$\$\{|%%\{|[^$%]|[$%](?!\{)){1,4096}/y;
const QUOTED = /(?:\$\$\{|%%\{|[^$%"\\]|[$%](?!\{)){1,4096}/y;
const ESCAPE = /\\(u[\da-f]{4}|.)/iy;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };
const WORDS = new Map<string, Value>([['true', true], ['false', false], ['null', undefined]]);
const TRANSPARENT = new Set(['tostring', 'tonumber', 'tolist', 'toset', 'tomap', 'distinct', 'sensitive']);
const UNREADABLE = new Error('beyond what is read');

/** Joins text and unknowns. */
function joined(pieces: Value[]): string | Unknown {
  const parts: (string | Unknown)[] = [];
  for (const piece of pieces) {
    const inner = piece instanceof Unknown && piece.form.kind === 'template' ? piece.form.parts : [piece];
    for (const part of inner) {
      const next = part instanceof Unknown ? part : identityOf(part);
      if (typeof next === 'string' && typeof parts.at(-1) === 'string') parts.push(`${parts.pop() as string}${next}`);
      else parts.push(next);
    }
  }
  if (parts.length <= 1) return parts[0] ?? '';
  return new Unknown(`"${parts.map(identityOf).join('')}"`, { kind: 'template', parts });
}

function call(name: string, args: Value[], text: string): Value {
  if (TRANSPARENT.has(name)) return args[0];
  if (name === 'concat' && args.every(Array.isArray)) return args.flatMap(itemsOf);
  if (name === 'join' && !hasUnknown(args)) return itemsOf(args[1]).map(identityOf).join(identityOf(args[0]));
  return new Unknown(text, { kind: 'call', name, args });
}

/** Takes `steps` into a value. */
export function descend(value: Value, steps: Value[], text: string): Value {
  let at = value;
  for (const step of steps) {
    if (at instanceof Unknown && at.form.kind === 'reference' && !(step instanceof Unknown)) {
      at = reference(at.form.address, `${at.form.attribute}.${identityOf(step)}`);
      continue;
    }
    if (step instanceof Unknown || !(Array.isArray(at) || isBlock(at))) return new Unknown(text);
    if (!Object.hasOwn(at, String(step))) return new Unknown(text);
    at = (at as Block)[String(step)];
  }
  return at;
}

class Reader {
  private at = 0;

  constructor(private readonly source: string, private readonly resolve: Resolver) {}

  public template(quoted: boolean): Value {
    const pieces: Value[] = [];
    while (quoted ? !this.skip('"') : this.at < this.source.length) {
      const plain = this.match(quoted ? QUOTED : PLAIN)?.[0];
      const escape = plain === undefined && quoted ? this.match(ESCAPE)?.[1] : undefined;
      if (plain !== undefined) pieces.push(plain.replace(/([$%])\1\{/g, '$1{'));
      else if (escape === undefined) pieces.push(this.interpolation());
      else if (escape.length > 1) pieces.push(String.fromCharCode(parseInt(escape.slice(1), 16)));
      else pieces.push(ESCAPES[escape] ?? escape);
    }
    return pieces.length === 1 ? pieces[0] : joined(pieces);
  }

  private match(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.source) ?? undefined;
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  private skip(text: string): boolean {
    const found = this.source.startsWith(text, this.at);
    if (found) this.at += text.length;
    return found;
  }

  private next(text: string): boolean {
    this.match(SPACE);
    return this.skip(text);
  }

  private interpolation(): Value {
    const directive = this.skip('%{');
    if (!directive && !this.skip('${')) throw UNREADABLE;
    const start = this.at;
    try {
      const value = directive ? undefined : this.expression();
      if (!directive && this.next('}')) return value;
    } catch (error) {
      if (error !== UNREADABLE) throw error;
    }
    // Operators, conditions and loops: the operands are kept, since a rule may want the text in them.
    const args: Value[] = [];
    this.at = start;
    for (let depth = 1; depth > 0;) {
      OPERAND.lastIndex = this.at;
      if (OPERAND.test(this.source)) args.push(this.expression());
      const char = this.source[this.at++];
      if (char === undefined) throw UNREADABLE;
      if (char === '"') args.push(this.template(true));
      depth += Number(char === '{') - Number(char === '}');
    }
    return new Unknown(this.source.slice(start, this.at - 1), { kind: 'call', name: '', args });
  }

  private until<T>(close: string, item: () => T): T[] {
    const items: T[] = [];
    while (!this.next(close)) {
      items.push(item());
      this.next(',');
    }
    return items;
  }

  private entry(): [string, Value] {
    const key = this.next('"') ? this.template(true) : this.match(NAME)?.[0];
    if (typeof key !== 'string' || !(this.next('=') || this.next(':'))) throw UNREADABLE;
    return [key, this.expression()];
  }

  private expression(): Value {
    if (this.next('"')) return this.template(true);
    if (this.skip('[')) return this.until(']', () => this.expression());
    if (this.skip('{')) return Object.fromEntries(this.until('}', () => this.entry()));
    const start = this.at;
    const number = this.match(NUMBER)?.[0];
    if (number !== undefined) return Number(number);
    const name = this.match(NAME)?.[0];
    if (name === undefined || name === 'for') throw UNREADABLE;
    if (WORDS.has(name)) return WORDS.get(name);
    if (this.skip('(')) return call(name, this.until(')', () => this.expression()), this.source.slice(start, this.at));

    const steps: Value[] = [name];
    for (;;) {
      const step = this.match(STEP)?.[1];
      if (step === undefined && !this.skip('[')) return this.resolve(steps, this.source.slice(start, this.at));
      steps.push(step ?? this.expression());
      if (step === undefined && !this.next(']')) throw UNREADABLE;
    }
  }
}

/** The value of a string in Terraform's JSON, every one of which is a template. */
export function evaluate(source: string, resolve: Resolver): Value {
  if (!source.includes('${') && !source.includes('%{')) return source;
  try {
    return new Reader(source, resolve).template(false);
  } catch (error) {
    if (error !== UNREADABLE) throw error;
    return new Unknown(source, { kind: 'call', name: '', args: [source] });
  }
}
