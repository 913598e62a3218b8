import { TerraformElement, TerraformModule, TerraformResource, TerraformStack } from 'cdktf';
import { logicalIdAt, movesOf, pathInStack } from '../core/birth-path';
import { historyOf, lineOf, Move } from '../../analysis/protection/moves';

interface Trail {
  readonly element: TerraformElement;
  readonly address: string;
  /** The addresses that the element had before, oldest first. */
  readonly former: string[];
}

function trailsOf(stack: TerraformStack): Trail[] {
  const moves = movesOf(stack);
  return stack.node.findAll().flatMap((element) => {
    if (!TerraformResource.isTerraformResource(element) && !(element instanceof TerraformModule)) return [];
    const type = element instanceof TerraformModule ? 'module' : element.terraformResourceType;
    const address = `${type}.${element.friendlyUniqueId}`;
    // An id that was set by hand does not follow the path.
    const followsPath = element.friendlyUniqueId === stack.getLogicalId(element);
    const history = followsPath ? historyOf(pathInStack(element), moves) : [];
    const all = [...history.map(({ before }) => `${type}.${logicalIdAt(stack, before)}`), address];
    // Terraform allows one move from each address, so one that was returned to counts at its last visit.
    return [{ element, address, former: all.filter((each, index) => all.lastIndexOf(each) === index).slice(0, -1) }];
  });
}

/** What is wrong with the renames that a stack declares. */
export function renameErrors(stack: TerraformStack): string[] {
  const moves = movesOf(stack);
  if (moves.length === 0) return [];
  const trails = trailsOf(stack);
  const stepsOf = ({ element }: Trail): ReturnType<typeof historyOf> => historyOf(pathInStack(element), moves);
  const used = new Set(trails.flatMap(stepsOf).map(({ move }) => move));
  const errors = moves.filter((move) => !used.has(move)).map((move) =>
    `${stack.node.path}: newPath of ${lineOf(move)} names no construct with resources, got "${move.to}"; give the ids `
    + 'below the stack, declare a later rename with a further call, or remove the call if the construct is gone');

  const owners = new Map(trails.map((trail) => [trail.address, trail]));
  const clashes = new Map<Move, string>();
  for (const trail of trails) {
    for (const address of trail.former) {
      const other = owners.get(address);
      owners.set(address, trail);
      if (!other) continue;
      const { move } = stepsOf(trail).find(({ before }) => address.endsWith(`.${logicalIdAt(stack, before)}`))!;
      clashes.set(move, `${stack.node.path}: oldPath of ${lineOf(move)} is also that of ${other.element.node.path}, `
      + `got "${move.from}"; a path that was left cannot be used again, so give that construct another id`);
    }
  }
  return [...errors, ...clashes.values()];
}

/** Writes the blocks for all the renames of its stack. */
export class MovedBlocks extends TerraformElement {
  public toTerraform(): object {
    const moved = this.moves();
    // If the state has something at the new address, the engine only warns, and would destroy what is at the old one.
    const removed = moved.map(({ from }) => ({ from, lifecycle: { destroy: false } }));
    return moved.length > 0 ? { moved, removed } : {};
  }

  public toHclTerraform(): object {
    throw new Error(`${this.cdktfStack.node.path}: Renames does not work with HCL output; synthesize without --hcl`);
  }

  private moves(): Move[] {
    return trailsOf(this.cdktfStack).flatMap(({ address, former }) =>
      former.map((from, index) => ({ from, to: former[index + 1] ?? address })));
  }
}
