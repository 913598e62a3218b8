// Terraform checks these conditions at plan time, for what synth cannot know.
import { TerraformCondition, TerraformLocal } from 'cdktf';
import { Construct } from 'constructs';
import { literal } from './literal';

/** Makes a condition whose message starts with the construct's path. */
export function condition(scope: Construct, expression: string, message: string): TerraformCondition {
  return { condition: `\${${expression}}`, errorMessage: `${literal(scope.node.path)}: ${message}.` };
}

/** Stores an escaped value in a local, and returns the local's name for hand-written expressions. */
export function localOf(scope: Construct, id: string, value: unknown): string {
  return `local.${new TerraformLocal(scope, id, value).friendlyUniqueId}`;
}

/** A prop that a deployed resource cannot follow. Each expression is written without `${}`. */
export interface FixedProp {
  readonly prop: string;
  /** The expression for what the resource has. */
  readonly actual: string;
  /** The expression for what the code asks for. */
  readonly wanted: string;
  /** The expression that the message prints, if that is not `actual`. */
  readonly shown?: string;
  /** The cure is the other way out, and completes "write that, or ..." in the message. */
  readonly cure: string;
}

/**
 * Makes the postcondition that fails the plan of an edit to a fixed prop. The resource must ignore changes to that
 * attribute, so that the edit is neither lost nor turned into a replacement.
 */
export function refuseEdit(scope: Construct, fixed: FixedProp): TerraformCondition {
  const { prop, actual, wanted, shown = actual, cure } = fixed;
  const message = `${prop} cannot change in place, and is now \${${shown}}; write that, or ${cure}`;
  return condition(scope, `${actual} == ${wanted}`, message);
}
