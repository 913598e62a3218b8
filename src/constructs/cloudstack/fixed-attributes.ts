import { TerraformCondition } from 'cdktf';
import { Construct } from 'constructs';
import { localOf, refuseEdit } from '../core/conditions';

/** An attribute that the provider cannot change in place. */
export interface Fixed {
  /** The prop that sets the attribute. */
  readonly prop: string;
  /** An expression for what the resource has. */
  readonly actual: string;
  /** What the code asks for, escaped already. Lists are compared as sets. */
  readonly wanted: string | number | boolean | string[];
}

/** Makes a postcondition for each attribute, which fails the plan of an edit to it. */
export function refuseEdits(scope: Construct, fixed: Fixed[], cure: string): TerraformCondition[] {
  if (fixed.length === 0) return [];
  const local = localOf(scope, 'Fixed', fixed.map(({ wanted }) => wanted));
  return fixed.map(({ prop, actual, wanted }, index) => {
    const convert = Array.isArray(wanted) ? 'toset' : 'tostring';
    return refuseEdit(scope, {
      prop,
      actual: `${convert}(${actual})`,
      wanted: `${convert}(${local}[${index}])`,
      shown: `jsonencode(${actual})`,
      cure,
    });
  });
}
