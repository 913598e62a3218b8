import { TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { birthPath } from './birth-path';
import { invalid } from './errors';

/** Reduces text to lower-case letters, digits and single hyphens. */
export function slug(text: string): string {
  return text.toLowerCase().replace(/[^a-z0-9]+/g, '-').replace(/^-|-$/g, '');
}

/**
 * Returns a name made of the stack's id and the path below it, so that two stacks can share a project. A declared
 * rename keeps it.
 */
export function defaultName(scope: IConstruct): string {
  return slug(`${TerraformStack.of(scope).node.id}-${birthPath(scope)}`);
}

const claims = new WeakMap<IConstruct, Map<string, IConstruct>>();

/** Reserves a name of some kind for `scope` within an app or a stack, and refuses one that is taken. */
export function claimName(scope: IConstruct, within: IConstruct, kind: string, name: string, cure: string): void {
  const owners = claims.get(within) ?? new Map<string, IConstruct>();
  claims.set(within, owners);
  const key = `${kind}\n${name}`;
  const owner = owners.get(key);
  if (owner) throw invalid(scope, kind, name, `is already used by ${owner.node.path}`, cure);
  owners.set(key, scope);
}
