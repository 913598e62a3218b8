import { TerraformStack } from 'cdktf';
import { Node } from 'constructs';
import { declareMove } from '../core/birth-path';
import { invalid, requirePlainText } from '../core/errors';
import { InvalidPropError } from '../core/invalid-prop-error';
import { enableChecks } from './enable';
import { MovedBlocks } from './moved-blocks';

const BLOCKS_ID = 'SovereignRenames';

/**
 * Tells Terraform which constructs of a stack were renamed or moved, so that it keeps what they have deployed.
 *
 * @example
 * Renames.of(stack).add('k8s', 'platform/main');
 */
export class Renames {
  /** The renames of a stack. This also turns its checks on. */
  public static of(stack: TerraformStack): Renames {
    if (!TerraformStack.isStack(stack)) {
      throw new InvalidPropError('', 'stack', 'Renames.of needs a stack; pass TerraformStack.of(construct)');
    }
    enableChecks(stack);
    return new Renames(stack);
  }

  private constructor(private readonly stack: TerraformStack) {}

  /**
   * Says that a construct has a new path. Every resource below it gets a `moved` block, and the names that came from
   * the old path, such as those of machines and Helm releases, stay as they are.
   *
   * Call this before the construct is made, and keep the call for as long as the construct exists. A later rename
   * gets a call of its own, after this one.
   *
   * @param oldPath the ids from below the stack down to the construct as it was, such as `k8s/Ingress-web`
   * @param newPath the same as it is now, such as `k8s/Ingress-www`
   */
  public add(oldPath: string, newPath: string): void {
    const { stack } = this;
    const [from, to] = [this.checkedPath('oldPath', oldPath), this.checkedPath('newPath', newPath)];
    if (from === to) throw invalid(stack, 'newPath', newPath, 'is the same as oldPath', 'remove the call');
    if (to.split('/').reduce<Node | undefined>((node, id) => node?.tryFindChild(id)?.node, stack.node)) {
      const cure = 'call Renames.of(stack).add() before the construct is made';
      throw invalid(stack, 'newPath', newPath, 'names a construct that has chosen its names already', cure);
    }
    declareMove(stack, { from, to });
    if (!stack.node.tryFindChild(BLOCKS_ID)) new MovedBlocks(stack, BLOCKS_ID);
  }

  private checkedPath(prop: string, value: string): string {
    requirePlainText(this.stack, prop, value);
    if (value.split('/').includes('')) {
      const cure = 'join the ids below the stack with single slashes, as in k8s/Ingress-web';
      throw invalid(this.stack, prop, value, 'is not a construct path', cure);
    }
    return value;
  }
}
