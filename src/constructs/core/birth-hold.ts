import { TerraformLocal } from 'cdktf';
import { Construct } from 'constructs';
import { BirthValue } from './birth-value';
import { literal } from './literal';
import { addressOf } from './raw-block';

/** A setting that must stay as it was at the first apply. */
export interface Held {
  /** The name of the prop, as the message gives it. */
  readonly prop: string;
  /** The value must be escaped already. It may be a token. */
  readonly value: string;
  /** The reason completes "because ..." in the message. */
  readonly reason: string;
  /**
   * The message offers these cures besides the old value. The text ends in a clause that "apply with -replace"
   * completes.
   */
  readonly otherwise: string;
}

/** A precondition or an assertion, as Terraform spells it. */
export interface RawCondition {
  readonly condition: string;
  readonly error_message: string;
}

/** Records the value in the state under `id`, and returns a condition that holds until it is edited. */
export function holdAtBirth(scope: Construct, id: string, { prop, value, reason, otherwise }: Held): RawCondition {
  const now = `local.${new TerraformLocal(scope, `${id}Now`, value).friendlyUniqueId}`;
  const record = addressOf(new BirthValue(scope, id, `\${${now}}`));
  return {
    condition: `\${${record}.input == ${now}}`,
    error_message: `${literal(scope.node.path)}: ${prop} cannot change from \${jsonencode(${record}.input)} to `
      + `\${jsonencode(${now})}, because ${reason}. Set it to the old value${otherwise} apply with -replace=${record}`,
  };
}
