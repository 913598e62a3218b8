/** A fault in a user's value, raised by code that does not know the construct or the prop. See `checked`. */
export class InputError extends Error {
  /**
   * @param problem completes "<prop> ...", as in "must be odd"
   * @param cure what to do instead, as in "use 3"
   */
  constructor(public readonly problem: string, public readonly cure: string) {
    super(`${problem}; ${cure}`);
  }
}
