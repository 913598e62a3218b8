// Reads the resources of a synthesized stack as they are written, for the record of protected resources.
import { Move } from './moves';
import { notesOf } from '../model/notes';
import { Json, objectAt, objectsIn } from '../model/value';

export interface Block {
  readonly address: string;
  readonly type: string;
  /** The construct's path, with its stack. It is empty for a block that no construct wrote. */
  readonly path: string;
  readonly body: Json;
}

export function blocksOf(stack: Json): Block[] {
  return Object.keys(objectAt(stack, 'resource')).flatMap((type) =>
    Object.entries(objectAt(stack, 'resource', type)).map(([name, body]) => {
      const path = String(objectAt(body, '//', 'metadata').path as string | undefined ?? '');
      return { address: `${type}.${name}`, type, path, body: objectAt(body) };
    }));
}

export function isProtected({ body }: Block): boolean {
  return objectsIn(body.lifecycle).some((each) => String(each.prevent_destroy) === 'true');
}

export const parentOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf('/'), 0));

const bareAddress = (address: unknown): string => String(address).replace(/^\$\{|\}$/g, '').replace(/\[.*\]$/, '');

/** The destination of each `moved` block, by its source. */
export function movedIn(stack: Json): Map<string, string> {
  return new Map(objectsIn(stack.moved).map(({ from, to }) => [bareAddress(from), bareAddress(to)] as const)
    .filter(([from, to]) => from !== to));
}

export function removedIn(stack: Json): Set<string> {
  return new Set(objectsIn(stack.removed).map(({ from }) => bareAddress(from)));
}

/** The moves that `Renames` declared, oldest first. */
export function renamesIn(stack: Json): Move[] {
  return notesOf(stack).renames;
}

/** A construct path without the stack's own. */
export function belowStack(stack: Json, path: string): string {
  const own = notesOf(stack).stackPath;
  return path.split('/').slice(own?.split('/').length ?? 1).join('/');
}
