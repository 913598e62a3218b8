// Whether a stack still finds its state, still protects what it protected, and still gives what others read from it.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Json, objectAt, objectsIn } from '../src/analysis/model/value';
import { readStack, Synthesized } from './examples';
import { afterMoves, differences } from './pins';
import { readJson } from './releases';

export interface Storage {
  /** Its settings by its type. A local state's path is given from the app's folder. */
  readonly backend: Json;
  /** The stack's entry in protected-resources.json. */
  readonly protected: Json;
}

/** The record is read without the library's help, so that a new name or format for it shows as a break. */
export function storageOf({ id, app, folder }: Synthesized): Storage {
  const backend = objectAt(readStack(folder), 'terraform', 'backend');
  const local = objectAt(backend, 'local');
  if (typeof local.path === 'string') local.path = path.relative(fs.realpathSync(app), local.path);
  const record = path.join(app, 'protected-resources.json');
  return { backend, protected: fs.existsSync(record) ? objectAt(readJson(record), id) : {} };
}

/** @param stack today's, for its `moved` blocks */
export function storageBreaks(released: Storage, current: Storage, stack: Json): string[] {
  const types = Object.keys({ ...released.backend, ...current.backend });
  // One that was moved has a new path too.
  const isKept = (address: string, at: unknown): boolean =>
    (address in released.protected ? current.protected[address] === at : address in current.protected);
  return [
    ...types.flatMap((type) =>
      differences(`the ${type} backend`, objectAt(released.backend, type), objectAt(current.backend, type))),
    ...Object.entries(afterMoves(released.protected, stack))
      .filter(([address, at]) => !isKept(address, at))
      .map(([address, at]) => `protected-resources.json no longer has ${address} at ${String(at)}`),
  ];
}

/** State names each provider by its source, other stacks read the outputs, and an import finds what exists. */
function linksOf(stack: Json): string[] {
  return [
    ...Object.values(objectAt(stack, 'terraform', 'required_providers'))
      .map((provider) => `the provider ${String(objectAt(provider).source)}`),
    ...Object.keys(objectAt(stack, 'output')).map((name) => `the output ${name}`),
    ...objectsIn(stack.import).map(({ id, to }) => `the import of ${String(id)} to ${String(to)}`),
    ...Object.values(objectAt(stack, 'data', 'terraform_remote_state'))
      .map((state) => `the reading of the state at ${JSON.stringify(objectAt(state, 'config').key)}`),
  ];
}

export function linkBreaks(released: Json, current: Json): string[] {
  const now = linksOf(current);
  return afterMoves(linksOf(released), current).filter((link) => !now.includes(link)).map((link) => `${link} is gone`);
}
