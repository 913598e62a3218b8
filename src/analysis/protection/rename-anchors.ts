// Reverting the commit of a rename takes the record back too, so synth sees nothing wrong, and an apply would destroy
// all that the state has at the new addresses. Only the state knows. So each rename of something protected leaves a
// resource there that has a provider alias of its own, and no engine plans while the alias of an orphan is missing.
import { createHash } from 'node:crypto';
import { historyOf, lineOf, Move } from './moves';
import { Json, objectAt, objectsIn } from '../model/value';
import { belowStack, blocksOf, isProtected, renamesIn } from './stack-blocks';

/** It is in users' state, and is all of the engine's error that we can word. */
function nameOf(move: Move): string {
  const hash = createHash('sha256').update(lineOf(move)).digest('hex').slice(0, 8);
  return `put_back_Renames_from_${move.from}_to_${move.to}_${hash}`.replace(/[^\w-]/g, '_');
}

/** Adds those resources and aliases to the stack. */
export function anchorRenames(stack: Json): void {
  const renames = renamesIn(stack);
  if (renames.length === 0) return;
  // Every rename has its alias, so that the resource can be destroyed once the protection is off.
  const aliases = [...new Set(renames.map(nameOf))].map((alias) => ({ alias }));
  const providers = objectAt(stack, 'provider');
  stack.provider = { ...providers, terraform: [...objectsIn(providers.terraform), ...aliases] };

  const anchors = blocksOf(stack).filter(isProtected)
    .flatMap(({ path }) => historyOf(belowStack(stack, path), renames))
    .map(({ move }) => [nameOf(move), { provider: `terraform.${nameOf(move)}` }] as const);
  if (anchors.length === 0) return;
  const records = { ...objectAt(stack, 'resource', 'terraform_data'), ...Object.fromEntries(anchors) };
  stack.resource = { ...objectAt(stack, 'resource'), terraform_data: records };
}
