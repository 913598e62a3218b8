import { descend, evaluate } from './expression';
import { Element, Model } from './model';
import { notesOf } from './notes';
import { fromJson, identityOf, isBlock, Json, objectAt, objectsIn, reference, Unknown, Value } from './value';

/** What a plan knows, and its stack does not. */
export interface Known {
  variable(name: string): Value;
  /** Returns nothing if the plan has no such instance. */
  attribute(address: string, name: string): Value;
}

const NOT_RESOURCES = new Set(['self', 'path', 'terraform', 'module']);

/** Evaluates a stack's strings on demand, since the rules read few of them. */
class Scope {
  public readonly bodies = new Map<string, Json>();
  private readonly values = new Map<string, Value>();
  private readonly texts = new Map<string, Value>();
  private readonly repetitions = new Map<string, number>();

  constructor(private readonly json: Json, private readonly known?: Known) {}

  public attribute(address: string, name: string): Value {
    const body = this.bodies.get(address);
    const key = `${address}.${name}`;
    // What a `dynamic` block expands to is known only in a plan.
    if (objectAt(body, 'dynamic')[name]) return new Unknown(key);
    return body?.[name] === undefined ? undefined : this.once(key, body[name], this.repetitionOf(body));
  }

  /** Gives one number to resources that have the same instances, and so the same values of `each` and `count`. */
  private repetitionOf({ count, for_each: forEach }: Json): number {
    if (count === undefined && forEach === undefined) return 0;
    const text = JSON.stringify([count, forEach]);
    if (!this.repetitions.has(text)) this.repetitions.set(text, this.repetitions.size + 1);
    return this.repetitions.get(text) as number;
  }

  private once(key: string, json: unknown, repetition = 0): Value {
    if (!this.values.has(key)) {
      // An unknown stands in for the value while it is worked out, so that a cycle ends.
      this.values.set(key, new Unknown(key));
      this.values.set(key, fromJson(json, (text) => this.read(text, repetition)));
    }
    return this.values.get(key);
  }

  /** Many resources hold the same text, and it has the same value in each unless it mentions the resource itself. */
  private read(text: string, repetition: number): Value {
    if (!text.includes('{')) return text;
    const value = this.texts.get(text) ?? evaluate(text, (steps, at) => this.resolve(steps, at, repetition));
    if (!/\b(each|count|self)\./.test(text)) this.texts.set(text, value);
    else if (value instanceof Unknown && value.form.kind === 'call') {
      return new Unknown(`${value.text}#${repetition}`, value.form);
    }
    return value;
  }

  private resolve(steps: Value[], text: string, repetition: number): Value {
    const [root, name, ...rest] = steps;
    if (root === 'each' || root === 'count') return new Unknown(`${text}#${repetition}`);
    if (typeof name !== 'string' || NOT_RESOURCES.has(root as string)) return this.opaque(text);
    if (root === 'local') {
      const locals = objectAt(this.json, 'locals');
      return name in locals ? descend(this.once(`local.${name}`, locals[name]), rest, text) : new Unknown(text);
    }
    if (root === 'var') {
      const fallback = fromJson(objectAt(this.json, 'variable', name).default);
      const value = this.known?.variable(name);
      return value === undefined ? new Unknown(text, { kind: 'variable', name, fallback }) : descend(value, rest, text);
    }
    const address = root === 'data' ? `data.${name}.${rest.shift() as string}` : `${root as string}.${name}`;
    const body = this.bodies.get(address);
    const repeated = body?.count !== undefined || body?.for_each !== undefined;
    const key = repeated ? rest.shift() : undefined;
    const attribute = rest.shift();
    if (!body || typeof attribute !== 'string') return new Unknown(text);

    const planned = this.known?.attribute(repeated ? `${address}[${JSON.stringify(key)}]` : address, attribute);
    // An attribute whose changes are ignored may hold what the code said long ago.
    const ignored = objectAt(body, 'lifecycle').ignore_changes;
    const stale = ignored === 'all' || (Array.isArray(ignored) && ignored.includes(attribute));
    const value = planned ?? (stale ? undefined : this.attribute(address, attribute));
    if (value !== undefined) return descend(value, rest, text);
    const index = repeated ? `[${identityOf(key)}]` : undefined;
    return reference(address, [attribute, ...rest].map(String).join('.'), index);
  }

  /** `self` is another value in every resource, so no two are taken for the same. */
  private opaque(text: string): Unknown {
    return new Unknown(text.startsWith('module.') ? text : `${text}#${this.values.size}`);
  }
}

/** Reads the content of a `cdk.tf.json`. */
export function readStack(json: Json, known?: Known): Model {
  const scope = new Scope(json, known);
  const notes = notesOf(json);
  const elements: Element[] = [];
  const add = (address: string, type: string, body: unknown): void => {
    if (!isBlock(body)) return;
    scope.bodies.set(address, body);
    if (body.count === 0) return;
    const path = objectAt(body, '//', 'metadata').path ?? notes.paths[address];
    const get = (name: string): Value => scope.attribute(address, name);
    elements.push({
      address,
      type,
      path: typeof path === 'string' ? path : undefined,
      names: Object.keys(body).filter((name) => name !== '//'),
      get,
      written: get,
      isSensitive: () => false,
    });
  };

  for (const [section, prefix] of [['resource', ''], ['data', 'data.']]) {
    for (const type of Object.keys(objectAt(json, section))) {
      for (const [name, body] of Object.entries(objectAt(json, section, type))) {
        add(`${prefix}${type}.${name}`, prefix + type, body);
      }
    }
  }
  for (const [type, blocks] of Object.entries(objectAt(json, 'provider'))) {
    for (const body of objectsIn(blocks)) add(providerAddress(type, body.alias), `provider.${type}`, body);
  }
  for (const [type, body] of Object.entries(objectAt(json, 'terraform', 'backend'))) {
    add('backend', `backend.${type}`, body);
  }
  return new Model(elements, notes, true);
}

export function providerAddress(type: string, alias: unknown): string {
  return typeof alias === 'string' ? `provider.${type}.${alias}` : `provider.${type}`;
}
