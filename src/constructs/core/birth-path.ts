// Whatever is derived from a construct's id or path is derived from the first one that it had, so a rename keeps it.
import { TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { historyOf, Move } from '../../analysis/protection/moves';

// Moves are kept as construct metadata, which a second copy of this library reads as well.
const METADATA = 'cdktf-sovereign/move';

export function declareMove(stack: TerraformStack, move: Move): void {
  stack.node.addMetadata(METADATA, move);
}

/** Returns the renames that the stack declares, oldest first. */
export function movesOf(stack: TerraformStack): Move[] {
  return stack.node.metadata.filter(({ type }) => type === METADATA).map(({ data }) => data as Move);
}

export function pathInStack(scope: IConstruct): string {
  const { scopes } = scope.node;
  return scopes.slice(scopes.indexOf(TerraformStack.of(scope)) + 1).map(({ node }) => node.id).join('/');
}

/** Returns the path that a construct had below its stack before any rename. */
export function birthPath(scope: IConstruct): string {
  const path = pathInStack(scope);
  return historyOf(path, movesOf(TerraformStack.of(scope)))[0]?.before ?? path;
}

/** Returns the id that a construct had before any rename. */
export function birthId(scope: IConstruct): string {
  return birthPath(scope).split('/').pop() as string;
}

/** Returns the user's part of the id `<prefix><id>` before any rename. The child need not exist yet. */
export function birthIdOfChild(parent: IConstruct, prefix: string, id: string): string {
  const path = [pathInStack(parent), `${prefix}${id}`].filter(Boolean).join('/');
  const born = historyOf(path, movesOf(TerraformStack.of(parent)))[0]?.before.split('/').pop();
  return born?.startsWith(prefix) ? born.slice(prefix.length) : id;
}

/** Returns the Terraform name that the stack would give to an element at this path. */
export function logicalIdAt(stack: TerraformStack, path: string): string {
  // cdktf reads the ids below the stack, which in a tree without one are all of them.
  const leaf = path.split('/').reduce((scope, id) => new Construct(scope, id), undefined as unknown as Construct);
  return stack.getLogicalId(leaf.node);
}

/** Returns the Terraform name that a construct had before any rename. */
export function birthLogicalId(scope: IConstruct): string {
  const [stack, born] = [TerraformStack.of(scope), birthPath(scope)];
  return born === pathInStack(scope) ? stack.getLogicalId(scope.node) : logicalIdAt(stack, born);
}
