import { App } from 'cdktf';
import { IConstruct } from 'constructs';
import { protectedStackMissing } from '../../analysis/protection/protection';
import { IRule } from '../../analysis/public-rule';
import { RULES } from '../../analysis/rules';
import { invalid, requirePlainText } from '../core/errors';
import { InvalidPropError } from '../core/invalid-prop-error';
import { CUSTOM_ID, registerRule } from './custom-rules';
import { enableChecks } from './enable';
import { note, stacksUnder } from './scopes';
import { CheckedSynthesizer } from './synthesizer';

/**
 * The rules that run at every synth, over all of a stack's JSON. Errors stop the synth, and warnings print.
 *
 * The constructs of this library turn them on for their stack.
 *
 * @example
 * declare const bastion: Tier;
 * declare const ownerTag: IRule;
 * Checks.of(app).addRule(ownerTag);
 * Checks.of(bastion).acknowledge('admin-port-open', 'filtered by the upstream firewall');
 */
export class Checks {
  /** The checks of a construct, a stack or an app. This also turns them on, for a stack of raw bindings alone. */
  public static of(scope: IConstruct): Checks {
    if (typeof scope?.node?.path !== 'string') {
      throw new InvalidPropError('', 'scope', 'Checks.of needs a construct, a stack or an app');
    }
    enableChecks(scope);
    return new Checks(scope);
  }

  private constructor(private readonly scope: IConstruct) {}

  /**
   * Runs a rule of your own at every synth, for the resources in this scope and all below it.
   *
   * Its findings are acknowledged like those of the built-in rules, and the `check` command reports them.
   */
  public addRule(rule: IRule): void {
    const { scope } = this;
    registerRule(scope, rule);
    const app = scope.node.root;
    if (!App.isApp(app)) return;
    // If every stack is made later and holds only raw bindings, no synthesizer of ours runs before this validation.
    app.node.addValidation({
      validate: () => {
        CheckedSynthesizer.catchUp(stacksUnder(scope), { outdir: app.outdir, manifest: app.manifest });
        return [];
      },
    });
  }

  /**
   * Accepts what one rule finds in this scope and all below it.
   *
   * @param id the rule's id, such as `admin-port-open`. A rule of your own may be added before or after this call
   * @param reason why it is acceptable; it is written into the synthesized stack, and shown by `check`
   */
  public acknowledge(id: string, reason: string): void {
    const ids = [...RULES, protectedStackMissing].map((rule) => rule.id);
    if (!ids.includes(id) && !CUSTOM_ID.test(id)) {
      const cure = `use one of ${ids.join(', ')}, or the id of a rule of your own, such as acme/owner-tag`;
      throw invalid(this.scope, 'id', id, 'names no rule that can be acknowledged', cure);
    }
    note(this.scope, 'acknowledged', id, requirePlainText(this.scope, 'reason', reason));
  }
}
