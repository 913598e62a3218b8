/** What is known about a value that only Terraform, or the cloud, can give. */
export type Form
  /** An attribute that the code does not set, such as an id. In a stack, `key` is the index of a repeated resource. */
  = | { readonly kind: 'reference'; readonly address: string; readonly attribute: string; readonly key?: string }
    | { readonly kind: 'variable'; readonly name: string; readonly fallback?: Value }
    | { readonly kind: 'template'; readonly parts: (string | Unknown)[] }
    | { readonly kind: 'call'; readonly name: string; readonly args: Value[] }
    /** Any other expression. If `among` is given, the value is one of those. */
    | { readonly kind: 'opaque'; readonly among?: Value[] };

export class Unknown {
  /** @param text the expression; two unknowns with the same text are the same value */
  constructor(public readonly text: string, public readonly form: Form = { kind: 'opaque' }) {}
}

/** JSON with Terraform's escapes undone. What is null or not set is `undefined`. */
export type Value = undefined | string | number | boolean | Unknown | Value[] | Block;

export interface Block {
  readonly [name: string]: Value;
}

export function reference(address: string, attribute: string, key?: string): Unknown {
  return new Unknown(`${address}.${attribute}`, { kind: 'reference', address, attribute, key });
}

export function isBlock(value: unknown): value is Block {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Unknown);
}

/** Providers store an empty string or list for what was left out. */
export function isSet(value: Value): boolean {
  return value !== undefined && value !== '' && !(Array.isArray(value) && value.length === 0);
}

export function hasUnknown(value: Value): boolean {
  return value instanceof Unknown || (typeof value === 'object' && Object.values(value).some(hasUnknown));
}

/** The items of a list, or of blocks. An unknown item may stand for any number of them. */
export function itemsOf(value: Value): Value[] {
  if (Array.isArray(value)) return value;
  if (value instanceof Unknown && value.form.kind === 'call' && value.form.name === 'concat') {
    return value.form.args.flatMap(itemsOf);
  }
  return value === undefined ? [] : [value];
}

/** Returns a key that is equal for two values that are surely the same. */
export function identityOf(value: Value): string {
  if (value instanceof Unknown) return `\${${value.text}}`;
  if (typeof value !== 'object') return String(value ?? '');
  return JSON.stringify(Object.entries(value).map(([key, item]) => [key, identityOf(item)]));
}

/** Copies JSON, with `text` applied to every string. */
export function fromJson(json: unknown, text: (each: string) => Value = (each) => each): Value {
  if (typeof json === 'string') return text(json);
  if (Array.isArray(json)) return json.map((item) => fromJson(item, text));
  if (!isBlock(json)) return (json ?? undefined) as Value;
  return Object.fromEntries(Object.entries(json).map(([key, item]) => [key, fromJson(item, text)]));
}

/** JSON whose shape has not been checked. */
export type Json = Record<string, unknown>;

export function objectAt(json: unknown, ...keys: string[]): Json {
  const found = keys.reduce((at, key) => (isBlock(at) && Object.hasOwn(at, key) ? at[key] : undefined), json);
  return isBlock(found) ? found : {};
}

/** The objects of something that Terraform's JSON writes as one object or as a list of them. */
export function objectsIn(json: unknown): Json[] {
  return [json].flat().filter(isBlock);
}
