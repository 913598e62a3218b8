import { append, Element, Model, outputOf } from './model';
import { notesOf } from './notes';
import { PlanCode } from './plan-code';
import { providerAddress, readStack } from './stack';
import { fromJson, hasUnknown, isBlock, Json, objectAt, objectsIn, Unknown, Value } from './value';

export type Side = 'before' | 'after';

interface Instance {
  readonly entry: Json;
  readonly module?: string;
  readonly values: Json;
  readonly unknown: Json;
  readonly sensitive: unknown;
}

export function isPlan(json: Json): boolean {
  return typeof json.format_version === 'string' && ('planned_values' in json || 'resource_changes' in json);
}

/** The state underlies the changes, which leave out data sources and all that a targeted plan skips. */
function instancesOf(plan: Json, side: Side): Map<string, Instance> {
  const instances = new Map<string, Instance>();
  const visit = (module: Json): void => {
    for (const entry of objectsIn(module.resources).filter((each) => !each.deposed_key)) {
      const values = objectAt(entry, 'values');
      const instance = { entry, module: module.address as string, values, sensitive: entry.sensitive_values };
      instances.set(entry.address as string, { ...instance, unknown: {} });
    }
    objectsIn(module.child_modules).forEach(visit);
  };
  visit(objectAt(plan, 'prior_state', 'values', 'root_module'));

  for (const entry of objectsIn(plan.resource_changes).filter((each) => !each.deposed)) {
    const change = objectAt(entry, 'change');
    const values = change[side];
    instances.delete(entry.address as string);
    if (!isBlock(values)) continue;
    instances.set(entry.address as string, {
      entry,
      module: entry.module_address as string,
      values,
      unknown: side === 'after' ? objectAt(change, 'after_unknown') : {},
      sensitive: change[`${side}_sensitive`],
    });
  }
  return instances;
}

/** Whether any part of a value is marked as unknown, or as sensitive. */
export const marked = (marks: unknown): boolean =>
  marks === true || (typeof marks === 'object' && marks !== null && Object.values(marks).some(marked));

const localAddressOf = ({ mode, type, name }: Json): string =>
  `${mode === 'data' ? 'data.' : ''}${type as string}.${name as string}`;

/**
 * Puts unknowns into a planned value. What the code leaves to the provider is left unset, as it is in a stack.
 *
 * @param code the value's expression, or nested blocks of them
 */
function merge(json: unknown, marks: unknown, code: unknown, unknown: (code: unknown) => Value): Value {
  if (marks === true) return unknown(code);
  if (!marked(marks)) return fromJson(json);
  if (Array.isArray(marks)) {
    // A plan leaves `dynamic` blocks out of the code, and what is written in the others says nothing of them.
    const blocks = Array.isArray(code) && code.length < marks.length ? undefined : code;
    return marks.map((mark, index) => merge((json as unknown[] | undefined)?.[index], mark, blocks, unknown));
  }
  return Object.fromEntries(Object.keys({ ...objectAt(json), ...objectAt(marks) }).map((name) => {
    const mark = objectAt(marks)[name];
    if (!Array.isArray(code)) return [name, merge(objectAt(json)[name], mark, code, unknown)];
    // A plan sorts the blocks of a set, so any of the written ones may be this one.
    const written = objectsIn(code).map((block) => block[name]).filter(isBlock);
    if (mark === true && written.length === 0) return [name, undefined];
    const references = written.flatMap((each) => each.references ?? []);
    const texts = written.map((each) => each.constant_value);
    const expression = { references, constant_value: texts.includes(undefined) ? undefined : texts };
    return [name, merge(objectAt(json)[name], mark, expression, unknown)];
  }));
}

/** Whether every unknown in a value is an attribute of a resource, which no plan knows better. */
function isTraced(value: Value): boolean {
  if (!(value instanceof Unknown)) return typeof value !== 'object' || Object.values(value).every(isTraced);
  if (value.form.kind === 'reference') return value.form.key === undefined;
  return value.form.kind === 'template' && value.form.parts.every(isTraced);
}

/** Whether nothing is known about a value but that it is unknown. */
function isBlank(value: Value): boolean {
  return value instanceof Unknown && value.form.kind === 'opaque' && value.form.among === undefined;
}

/** Whether some of the references are to instances of one resource, between which an index may have chosen. */
function hasSiblings(references: Unknown[]): boolean {
  return new Set(references.map(({ text }) => text.replace(/\[[^[]*\](?=\.\w+$)/, ''))).size < references.length;
}

/**
 * Reads one side of what `terraform show -json` prints for a saved plan.
 *
 * @param stack the `cdk.tf.json` that it was made from, for paths, acknowledgements, the backend, and expressions
 */
export function readPlan(plan: Json, side: Side = 'after', stack?: Json): Model {
  const instances = instancesOf(plan, side);
  const siblings = new Map<string, string[]>();
  for (const [address, { entry, module }] of instances) {
    append(siblings, `${module ? `${module}.` : ''}${localAddressOf(entry)}`, address);
  }
  const code = new PlanCode(plan, (address) => siblings.get(address) ?? []);
  const elements = new Map<string, Element>();
  const attribute = (address: string, name: string): Value => {
    const element = elements.get(address);
    return element && outputOf(element, name);
  };
  const variable = (name: string): Value => fromJson(objectAt(plan, 'variables', name).value);
  const asWritten = stack && readStack(stack);
  const filledIn = stack && readStack(stack, { variable, attribute });

  for (const [address, { entry, module, values, unknown, sensitive }] of instances) {
    const local = localAddressOf(entry);
    const site = code.siteOf(module, local, entry.index);
    const expressions = objectAt(site.block, 'expressions');
    const source = module ? undefined : asWritten?.at(local);
    const memory = new Map<string, Value>();
    let count = 0;

    const trace = (name: string, expression: unknown, whole: boolean): Value => {
      const label = `${address}.${name}#${count++}`;
      const references = code.references(site, expression);
      if (!references) return new Unknown(label);
      const found = references.map((each) =>
        (each.form.kind === 'reference' ? attribute(each.form.address, each.form.attribute) : each));
      // Only an id is sure to be passed on as it is.
      const areIds = references.every(({ text }) => /[._]id$/.test(text));
      const choice = new Unknown(label, { kind: 'opaque', among: areIds ? found : undefined });
      if (whole && name.endsWith('_ids')) {
        // To take a machine for a member that is none errs on the safe side. With a security group it would not.
        return name === 'member_ids' || !hasSiblings(references) ? found : [choice];
      }
      if (!name.endsWith('_id') && !(name === 'forward' && areIds)) return new Unknown(label);
      return new Set(references.map(({ text }) => text)).size === 1 ? found[0] : choice;
    };
    const read = (name: string): Value => {
      // A plan leaves out `dynamic` blocks, so only an attribute that is unknown as a whole can be told to be unset.
      if (unknown[name] === true && site.block && !(name in expressions) && name !== 'rule' && name !== 'forward') {
        return undefined;
      }
      const whole = unknown[name] === true || name.endsWith('_ids');
      const marks = whole && marked(unknown[name]) ? true : unknown[name];
      const value = merge(values[name], marks, expressions[name], (each) => trace(name, each, whole));
      const better = hasUnknown(value) && source ? filledIn?.at(local)?.get(name) : undefined;
      if (better === undefined || entry.index !== undefined) return value;
      const isReference = better instanceof Unknown && better.form.kind === 'reference';
      return isTraced(better) || (isBlank(value) && !isReference) ? better : value;
    };
    elements.set(address, {
      address,
      type: local.slice(0, local.lastIndexOf('.')),
      path: source?.path,
      names: [...new Set([...Object.keys(values), ...Object.keys(unknown)])],
      get: (name) => {
        if (!memory.has(name)) memory.set(name, undefined).set(name, read(name));
        return memory.get(name);
      },
      written: (name) => (source ? source.get(name) : code.written(site, expressions[name], `${address}.${name}`)),
      isSensitive: (name) => sensitive === true || marked(objectAt(sensitive)[name]),
    });
  }

  for (const [key, block] of Object.entries(objectAt(plan, 'configuration', 'provider_config'))) {
    const { name, alias, module_address: module } = objectAt(block);
    const address = `${module ? `${module as string}.` : ''}${providerAddress(name as string, alias)}`;
    const source = asWritten?.at(address);
    const expressions = objectAt(block, 'expressions');
    const written = (each: string): Value => (source
      ? source.get(each)
      : code.written(code.siteOf(module as string, ''), expressions[each], `${key}.${each}`));
    const get = (each: string): Value => {
      const value = filledIn?.at(address)?.get(each) ?? written(each);
      const isInput = value instanceof Unknown && value.form.kind === 'variable' && !module;
      return (isInput ? variable(value.form.name) : undefined) ?? value;
    };
    const names = Object.keys(expressions);
    const type = `provider.${name as string}`;
    elements.set(address, { address, type, path: source?.path, names, get, written, isSensitive: () => true });
  }
  const backend = asWritten?.at('backend');
  return new Model([...elements.values(), ...backend ? [backend] : []], notesOf(stack), stack !== undefined);
}
