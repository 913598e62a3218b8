import { Token } from 'cdktf';
import { IConstruct } from 'constructs';
import { InputError } from '../../analysis/values/input-error';
import { checkSize, MOST_TEXT } from '../../analysis/values/limits';
import { InvalidPropError } from './invalid-prop-error';
import { show } from './shown';

/** Makes the error for a refused value: path, prop, problem, value and cure. `show` decides how much of it is told. */
export function invalid(
  scope: IConstruct, prop: string, value: unknown, problem: string, cure: string,
): InvalidPropError {
  const { path } = scope.node;
  return new InvalidPropError(path, prop, `${path}: ${prop} ${problem}, got ${show(prop, value)}; ${cure}`);
}

/** Runs a pure check, and reports its `InputError` against a construct and a prop. */
export function checked<T>(scope: IConstruct, prop: string, value: unknown, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw error instanceof InputError ? invalid(scope, prop, value, error.problem, error.cure) : error;
  }
}

/** Refuses a value that is past the limits. The message gives only its kind, since it may be a secret. */
export function requireWithinLimits(scope: IConstruct, prop: string, value: unknown): void {
  if (typeof value !== 'string' && typeof value !== 'object') return;
  const kind = typeof value === 'string' ? `${value.length} characters` : Array.isArray(value) ? 'a list' : 'an object';
  checked(scope, prop, kind, () => checkSize(value));
}

/**
 * Refuses anything but a non-empty string, and returns it without the spaces that pasting leaves around it. It may be a
 * token.
 */
export function requireText(scope: IConstruct, prop: string, value: string | undefined): string {
  // A string may be an argument by itself, which no `checkProps` has seen. Its length is known without a walk.
  if (typeof value === 'string' && value.length > MOST_TEXT) requireWithinLimits(scope, prop, value);
  if (typeof value !== 'string' || value.trim() === '') {
    throw invalid(scope, prop, value, 'must be a non-empty string', 'give it a value');
  }
  return value.trim();
}

/** Checks a string as `requireText` does, and also refuses a token, because synth has to read the text. */
export function requirePlainText(scope: IConstruct, prop: string, value: string | undefined): string {
  const text = requireText(scope, prop, value);
  if (Token.isUnresolved(text)) throw invalid(scope, prop, value, 'is needed at synth', 'pass a plain string');
  return text;
}

/** Refuses anything but a whole number within bounds. A token is refused, because synth has to read the number. */
export function requireInteger(scope: IConstruct, prop: string, value: number, min: number, max: number): number {
  if (typeof value === 'number' && Token.isUnresolved(value)) {
    throw invalid(scope, prop, value, 'is needed at synth', 'pass a plain number');
  }
  if (!Number.isInteger(value) || value < min || value > max) {
    throw invalid(scope, prop, value, 'is out of range', `use a whole number from ${min} to ${max}`);
  }
  return value;
}

/** Checks a number as `requireInteger` does, but lets a token pass, because only Terraform needs the number. */
export function requireIntegerOrToken(
  scope: IConstruct, prop: string, value: number, min: number, max: number,
): number {
  return typeof value === 'number' && Token.isUnresolved(value) ? value : requireInteger(scope, prop, value, min, max);
}
