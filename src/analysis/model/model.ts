import { isLoose, likenessOf, optionsOf } from './likeness';
import { Notes } from './notes';
import { identityOf, isSet, reference, Value } from './value';

/** A resource, a data source, a provider block or the backend. */
export interface Element {
  /** The address, such as `module.a.cloudstack_vpc.b[0]`, `data.http.c`, `provider.helm.alias` or `backend`. */
  readonly address: string;
  /** The type, such as `cloudstack_vpc`, `data.http`, `provider.helm` or `backend.s3`. */
  readonly type: string;
  /** The construct path, if the stack is at hand. */
  readonly path?: string;
  /** The attributes that `get` or `written` can give. */
  readonly names: string[];
  /** An attribute's value, with references followed. In a plan it may be a secret: see `isSensitive`. */
  get(name: string): Value;
  /** An attribute's value as the code has it, with no variable filled in. Only a stack has `lifecycle`. */
  written(name: string): Value;
  /** Whether a plan marks any part of the attribute as sensitive. */
  isSensitive(name: string): boolean;
}

/** A stack, or one side of a plan. In a stack, a resource with `count` or `for_each` is one element. */
export class Model {
  private readonly byType = new Map<string, Element[]>();
  private readonly byAddress = new Map<string, Element>();
  private readonly memory = new Map<unknown, unknown>();

  /** @param hasCode whether the synthesized stack was at hand, without which there is no backend and no lifecycle */
  constructor(public readonly elements: Element[], public readonly notes: Notes, public readonly hasCode: boolean) {
    for (const element of elements) {
      append(this.byType, element.type, element);
      this.byAddress.set(element.address, element);
    }
  }

  public ofType(...types: string[]): Element[] {
    return types.length === 1 ? this.byType.get(types[0]) ?? [] : types.flatMap((type) => this.ofType(type));
  }

  public at(address: string): Element | undefined {
    return this.byAddress.get(address);
  }

  /** The element of a type that `id` names, whether that is a reference or an id in a plan. */
  public find(type: string, id: Value): Element | undefined {
    return this.where(type, 'id', id)[0];
  }

  /** The elements of a type whose attribute is surely `value`. */
  public where(type: string, name: string, value: Value): Element[] {
    if (!isSet(value) || !this.byType.has(type)) return [];
    const index = this.remember(`${type} ${name}`, () => {
      const made = new Map<string, Element[]>();
      for (const element of this.ofType(type)) append(made, identityOf(outputOf(element, name)), element);
      return made;
    });
    return index.get(identityOf(value)) ?? [];
  }

  /** The elements of a type that `id` names one of. The list is empty if it may name something else. */
  public candidates(type: string, id: Value): Element[] {
    const found = (optionsOf(id) ?? []).map((each) => this.find(type, each));
    return found.every((each) => each !== undefined) ? [...new Set(found)] : [];
  }

  /** The elements of a type whose attribute is surely `id`, and those whose attribute may be. */
  public referrers(type: string, name: string, id: Value): { sure: Element[]; maybe: Element[] } {
    const loose = this.remember(`loose ${type} ${name}`, () =>
      this.ofType(type).filter((each) => isLoose(each.get(name))));
    const near = isLoose(id) ? this.ofType(type) : [...new Set([...this.where(type, name, id), ...loose])];
    const [sure, maybe] = ['same', 'maybe']
      .map((likeness) => near.filter((each) => likenessOf(each.get(name), id) === likeness));
    return { sure, maybe };
  }

  /** Works something out once for each key. */
  public remember<T>(key: unknown, make: () => T): T {
    if (!this.memory.has(key)) this.memory.set(key, make());
    return this.memory.get(key) as T;
  }
}

/** What a reference to the attribute gives: its value, or else the reference itself. */
export function outputOf(element: Element, name: string): Value {
  return element.get(name) ?? reference(element.address, name);
}

export function append<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const list = map.get(key);
  if (list) list.push(value);
  else map.set(key, [value]);
}
