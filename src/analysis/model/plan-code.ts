// The `configuration` of a plan. It gives each expression as a constant or as a bare list of what it mentions.
import { evaluate, Resolver } from './expression';
import { fromJson, isBlock, Json, objectAt, objectsIn, reference, Unknown, Value } from './value';

/** One instance of a module. */
export interface Frame {
  /** The start of its addresses, such as `module.a["x"].`. It is empty for the root module. */
  readonly prefix: string;
  readonly module: Json;
  readonly call?: Json;
  readonly parent?: Frame;
}

/** Where an expression stands: in a module, and in one instance of a resource or module call. */
export interface Site {
  readonly frame: Frame;
  readonly block?: Json;
  readonly key?: unknown;
}

const KEY = /\[(?:\d+|"(?:[^"\\]|\\.)*")\]/.source;
const MODULE_STEP = new RegExp(`module\\.([^.[]+)(${KEY})?\\.`, 'g');
const OUTPUT = new RegExp(`^module\\.([^.[]+)(${KEY})?\\.([^.[]+)$`);
const RESOURCE = new RegExp(`^((?:data\\.)?[^.[]+\\.[^.[]+)(${KEY})?(?:\\.([^.[]+))?$`);

function enter(parent: Frame, name: string, key = ''): Frame {
  const call = objectAt(parent.module, 'module_calls', name);
  return { prefix: `${parent.prefix}module.${name}${key}.`, module: objectAt(call, 'module'), call, parent };
}

function mentionsOf(expression: unknown): string[] {
  const all = [objectAt(expression).references].flat().filter((each) => typeof each === 'string');
  // `a.b.id` is followed by `a.b`, which says nothing more.
  return [...new Set(all)]
    .filter((each) => !all.some((other) => other.startsWith(`${each}.`) || other.startsWith(`${each}[`)));
}

/** An expression's text. A plan has it only for a configuration in JSON: of HCL, it keeps just the mentions. */
function textOf(expression: unknown): string | undefined {
  const written = objectAt(expression).constant_value;
  return written === undefined ? undefined : JSON.stringify(written);
}

/** Whether `count.index` or `each.key` is used as an index, just as it is, and in no other way. */
function isPlainlyIndexed(expression: unknown): boolean {
  const parts = textOf(expression)?.split(/\[(?:count\.index|each\.key)\]/) ?? [];
  return parts.length > 1 && !parts.some((part) => /\b(count|each)\./.test(part));
}

/** A plan of a configuration in JSON passes its templates off as constants, so they are read again here. */
function resolver({ module }: Frame): Resolver {
  return (steps, text) => {
    const [root, name] = steps.map(String);
    if (root === 'var') {
      const fallback = fromJson(objectAt(module, 'variables', name).default);
      return new Unknown(text, { kind: 'variable', name, fallback });
    }
    const length = root === 'data' ? 3 : 2;
    return root === 'data' || root.includes('_')
      ? reference(steps.slice(0, length).join('.'), steps.slice(length).join('.'))
      : new Unknown(text);
  };
}

export class PlanCode {
  private readonly root: Frame;
  private readonly blocks = new Map<Json, Map<unknown, Json>>();

  /** @param instancesOf the addresses of a resource's instances, given its address without a key */
  constructor(plan: Json, private readonly instancesOf: (address: string) => string[]) {
    this.root = { prefix: '', module: objectAt(plan, 'configuration', 'root_module') };
  }

  public siteOf(moduleAddress: string | undefined, localAddress: string, key?: unknown): Site {
    let frame = this.root;
    for (const [, name, index] of `${moduleAddress ?? ''}.`.matchAll(MODULE_STEP)) frame = enter(frame, name, index);
    if (!this.blocks.has(frame.module)) {
      this.blocks.set(frame.module, new Map(objectsIn(frame.module.resources).map((each) => [each.address, each])));
    }
    return { frame, block: this.blocks.get(frame.module)?.get(localAddress), key };
  }

  /** An expression, or nested blocks of them, as written. `label` names what cannot be read. */
  public written(site: Site, expression: unknown, label: string): Value {
    if (Array.isArray(expression)) return expression.map((block) => this.written(site, block, label));
    if (!isBlock(expression)) return undefined;
    if ('constant_value' in expression) {
      return fromJson(expression.constant_value, (text) => evaluate(text, resolver(site.frame)));
    }
    const entries = Object.entries(expression);
    if (entries.length > 0 && !('references' in expression)) {
      return Object.fromEntries(entries.map(([name, each]) => [name, this.written(site, each, `${label}.${name}`)]));
    }
    const mentions = mentionsOf(expression);
    const name = mentions.length === 1 ? /^var\.([^.[]+)$/.exec(mentions[0])?.[1] : undefined;
    if (name === undefined) return new Unknown(label);
    const { call, parent, module } = site.frame;
    const argument = objectAt(call, 'expressions')[name];
    if (parent && argument) return this.written({ frame: parent }, argument, label);
    const fallback = fromJson(objectAt(module, 'variables', name).default);
    // A plan does not tell `var.a` from `file(var.a)`, in which the default is not the value.
    if (typeof fallback === 'string' && /^[~.]*\/|\.\w{2,5}$/.test(fallback) && !fallback.includes('://')) {
      return new Unknown(label);
    }
    return new Unknown(`var.${name}`, { kind: 'variable', name, fallback });
  }

  /**
   * The resource attributes that an expression is made from. It is undefined if it mentions what cannot be followed,
   * such as a local. Where the index is not known, every instance is listed.
   */
  public references(site: Site, expression: unknown, attribute?: string): Unknown[] | undefined {
    const mentions = mentionsOf(expression);
    const own = isPlainlyIndexed(expression) ? `[${JSON.stringify(site.key)}]` : undefined;
    const found = mentions.filter((each) => each !== 'each.key' && each !== 'count.index')
      .map((each) => this.follow(site, each, own, attribute));
    return found.length > 0 && found.every((each) => each !== undefined) ? found.flat() : undefined;
  }

  private follow(site: Site, mention: string, own?: string, wanted?: string): Unknown[] | undefined {
    const { frame } = site;
    const [root, name, field] = mention.split('.');
    if (root === 'var') {
      const key = new RegExp(`(${KEY})\\.$`).exec(frame.prefix)?.[1];
      const caller = frame.parent && { frame: frame.parent, block: frame.call, key: key && JSON.parse(key)[0] };
      return caller && this.references(caller, objectAt(frame.call, 'expressions', name), field ?? wanted);
    }
    if (root === 'each') {
      const collection = site.block?.for_each_expression;
      const all = this.references({ frame }, collection, field ?? wanted);
      // A `for` expression may give the instances other keys.
      const keepsKeys = /^"\$\{[\w-]+\.[\w-]+\}"$/.test(textOf(collection) ?? '');
      return keepsKeys ? all?.filter(({ text }) => text.includes(`[${JSON.stringify(site.key)}].`)) : all;
    }
    const output = OUTPUT.exec(mention);
    if (output) {
      const inner = enter(frame, output[1], output[2]);
      return this.references({ frame: inner }, objectAt(inner.module, 'outputs', output[3], 'expression'), wanted);
    }
    const [, base, key = own, attribute = wanted ?? 'id'] = RESOURCE.exec(mention) ?? [];
    const all = this.instancesOf(frame.prefix + base);
    const chosen = all.includes(`${frame.prefix}${base}${key}`) ? [`${frame.prefix}${base}${key}`] : all;
    return chosen.length > 0 ? chosen.map((address) => reference(address, attribute)) : undefined;
  }
}
