// No real stack comes near these sizes. Past them, synth would run for hours or out of memory before it said why.
// docs/limits.md states each of them.
import { InputError } from './input-error';

export const MOST_TEXT = 8 * 2 ** 20;
export const MOST_DEPTH = 100;
export const MOST_VALUES = 1_000_000;
export const MOST_ITEMS = 10_000;
export const MOST_WORKERS = 5000;

const SPLIT = 'split it up, or have the bulk downloaded where it is needed';

/** Refuses a length that is past the limit, in characters of text or in bytes of a file. */
export function checkLength(length: number): void {
  if (length > MOST_TEXT) throw new InputError(`is past the limit of ${MOST_TEXT / 2 ** 20} MiB`, SPLIT);
}

export function checkDepth(depth: number): void {
  if (depth > MOST_DEPTH) {
    throw new InputError(`is nested past the limit of ${MOST_DEPTH} levels`, 'flatten it, and let nothing hold itself');
  }
}

export function checkValueCount(count: number): void {
  if (count > MOST_VALUES) throw new InputError(`expands past the limit of ${MOST_VALUES} values`, SPLIT);
}

export function checkItemCount(count: number): void {
  if (count > MOST_ITEMS) throw new InputError(`lists more than the limit of ${MOST_ITEMS} items`, SPLIT);
}

/**
 * Whether a value is a plain object. It does not compare with `Object.prototype`, because another realm has its own.
 */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Holds plain data to every limit. A part that appears twice counts twice, since it would be written twice. */
export function checkSize(data: unknown): void {
  let [values, text] = [0, 0];
  const visit = (value: unknown, depth: number): void => {
    checkValueCount(++values);
    if (typeof value === 'string') {
      checkLength(text += value.length);
    } else if (Array.isArray(value)) {
      checkDepth(depth);
      checkItemCount(value.length);
      for (const item of value) visit(item, depth + 1);
    } else if (isPlainObject(value)) {
      checkDepth(depth);
      for (const key of Object.keys(value)) {
        checkLength(text += key.length);
        visit(value[key], depth + 1);
      }
    }
  };
  visit(data, 1);
}
