import { IConstruct } from 'constructs';
import { invalid, requirePlainText } from '../core/errors';
import { enableChecks } from './hook';
import { protectedStackMissing } from '../../analysis/protection/protection';
import { RULES } from '../../analysis/rules';
import { note } from './scopes';

/**
 * The rules that run at every synth, over all of a stack's JSON. Errors stop the synth, and warnings print.
 *
 * The constructs of this library turn them on for their stack.
 */
export class Checks {
  /** The checks of a construct, a stack or an app. This also turns them on, for a stack of raw bindings alone. */
  public static of(scope: IConstruct): Checks {
    if (typeof scope?.node?.path !== 'string') throw new Error('Checks.of needs a construct, a stack or an app');
    enableChecks(scope);
    return new Checks(scope);
  }

  private constructor(private readonly scope: IConstruct) {}

  /**
   * Accepts what one rule finds in this scope and all below it.
   *
   * @param id the rule's id, such as `admin-port-open`
   * @param reason why it is acceptable; it is written into the synthesized stack, and shown by `check`
   */
  public acknowledge(id: string, reason: string): void {
    const ids = [...RULES, protectedStackMissing].map((rule) => rule.id);
    if (!ids.includes(id)) {
      throw invalid(this.scope, 'id', id, 'names no rule that can be acknowledged', `use one of ${ids.join(', ')}`);
    }
    note(this.scope, 'acknowledged', id, requirePlainText(this.scope, 'reason', reason));
  }
}
