// What a rule that a user writes can see of a stack. These classes are public, in every language.
import { Element, Model } from './model/model';
import { isBlock, isSet, itemsOf, Unknown, Value } from './model/value';

/** What is known of a value at synth. */
export enum ValueKind {
  /** It is not set, or is null, an empty string or an empty list, all of which providers treat alike. */
  ABSENT = 'absent',
  /** It is set to something that only Terraform can work out, such as a variable or the id of a resource. */
  UNKNOWN = 'unknown',
  /** It is a string, a number or a boolean. */
  PRIMITIVE = 'primitive',
  /** It is a list, a set, or a block that is repeated. */
  LIST = 'list',
  /** It is a map, an object or one block. */
  MAP = 'map',
}

function kindOf(value: Value): ValueKind {
  if (!isSet(value)) return ValueKind.ABSENT;
  if (value instanceof Unknown) return ValueKind.UNKNOWN;
  if (Array.isArray(value)) return ValueKind.LIST;
  return isBlock(value) ? ValueKind.MAP : ValueKind.PRIMITIVE;
}

/** An attribute of a resource, or a part of one. References to locals and to attributes that are set are followed. */
export class ValueView {
  /** @internal */
  public static _of(model: Model, value: Value): ValueView {
    return new ValueView(model, value);
  }

  /** Whether it is absent, unknown, or of which shape. */
  public readonly kind: ValueKind;

  private constructor(private readonly model: Model, private readonly value: Value) {
    this.kind = kindOf(value);
  }

  /** A primitive value as Terraform would turn it into a string, such as `22` or `true`. Other kinds have none. */
  public get text(): string | undefined {
    return this.kind === ValueKind.PRIMITIVE ? String(this.value as string) : undefined;
  }

  /**
   * The items of a list. An absent value has none, and any other value is its own only item.
   *
   * An unknown item may stand for any number of items.
   */
  public get items(): ValueView[] {
    return this.kind === ValueKind.ABSENT ? [] : itemsOf(this.value).map((item) => new ValueView(this.model, item));
  }

  /** The keys of a map. Other kinds have none. */
  public get keys(): string[] {
    return isBlock(this.value) ? Object.keys(this.value) : [];
  }

  /** If it is unknown because it is an attribute of a resource in this stack, such as an id, this is that resource. */
  public get referencedResource(): ResourceView | undefined {
    const form = this.value instanceof Unknown ? this.value.form : undefined;
    const element = form?.kind === 'reference' ? this.model.at(form.address) : undefined;
    return element && ResourceView._of(this.model, element);
  }

  /** One entry of a map. Every entry of an unknown value is unknown, and those of other kinds are absent. */
  public field(key: string): ValueView {
    const { model, value } = this;
    if (value instanceof Unknown) return new ValueView(model, new Unknown(`${value.text}.${key}`));
    return new ValueView(model, isBlock(value) && Object.hasOwn(value, key) ? value[key] : undefined);
  }
}

/** A resource, a data source, a provider block or the backend, as it is in the synthesized stack. */
export class ResourceView {
  /** @internal */
  public static _of(model: Model, element: Element): ResourceView {
    return new ResourceView(model, element);
  }

  /** Its Terraform address, such as `cloudstack_instance.db_1A2B3C4D`. */
  public readonly address: string;

  /** Its type, such as `cloudstack_instance`, `data.cloudstack_template`, `provider.helm` or `backend.s3`. */
  public readonly resourceType: string;

  /** Its construct path. A resource that an override of the stack adds has none. */
  public readonly path?: string;

  private constructor(private readonly model: Model, private readonly element: Element) {
    this.address = element.address;
    this.resourceType = element.type;
    this.path = element.path;
  }

  /** An attribute or a block, by the name that Terraform gives it, such as `service_offering`. */
  public attribute(name: string): ValueView {
    return ValueView._of(this.model, this.element.get(name));
  }
}

/** All that a stack holds, with raw bindings and overrides. A resource with `count` or `for_each` is in it once. */
export class StackView {
  /** @internal */
  public static _of(model: Model): StackView {
    return new StackView(model);
  }

  private constructor(private readonly model: Model) {}

  /** Its resources, data sources, provider blocks and backend. */
  public get resources(): ResourceView[] {
    return this.model.elements.map((element) => ResourceView._of(this.model, element));
  }

  /** The resources of one type, such as `cloudstack_instance`. */
  public resourcesOfType(resourceType: string): ResourceView[] {
    return this.model.ofType(resourceType).map((element) => ResourceView._of(this.model, element));
  }
}
