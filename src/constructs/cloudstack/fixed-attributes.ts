import { TerraformCondition, TerraformLocal } from 'cdktf';
import { Construct } from 'constructs';
import { literal } from '../core/literal';

/** An attribute that the provider cannot change in place. */
export interface Fixed {
  /** The prop that sets it. */
  readonly prop: string;
  /** An expression for what the resource has. */
  readonly actual: string;
  /** What the code asks for, escaped already. Lists are compared as sets. */
  readonly wanted: string | number | boolean | string[];
}

/**
 * Postconditions that fail the plan of an edit to an attribute whose changes the resource ignores, so that the edit is
 * neither lost nor turned into a replacement.
 */
export function refuseEdits(scope: Construct, fixed: Fixed[], cure: string): TerraformCondition[] {
  if (fixed.length === 0) return [];
  const local = new TerraformLocal(scope, 'Fixed', fixed.map(({ wanted }) => wanted));
  return fixed.map(({ prop, actual, wanted }, index) => {
    const convert = Array.isArray(wanted) ? 'toset' : 'tostring';
    return {
      condition: `\${${convert}(${actual}) == ${convert}(local.${local.friendlyUniqueId}[${index}])}`,
      errorMessage: `${literal(scope.node.path)}: ${prop} cannot change in place, and is now `
        + `\${jsonencode(${actual})}; write that, or ${cure}.`,
    };
  });
}
