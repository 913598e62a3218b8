import { TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { isChecked, markChecked, note, stacksUnder } from './scopes';
import { CheckedSynthesizer } from './synthesizer';

/** Turns the checks on for the stack of `scope` or, given an app, for all its stacks. */
export function enableChecks(scope: IConstruct): void {
  const own = scope.node.scopes.reverse().find(TerraformStack.isStack);
  if (!own) markChecked(scope);
  for (const stack of own ? [own] : stacksUnder(scope)) {
    if (!isChecked(stack)) CheckedSynthesizer.install(stack);
  }
}

/** For a construct that cannot meet a rule: under `scope`, the rule's errors become warnings that give the reason. */
export function warnOnly(scope: IConstruct, id: string, reason: string): void {
  enableChecks(scope);
  note(scope, 'lenient', id, reason);
}
