/** Something wrong with a cluster's settings or patches. It holds no value that may be a secret. */
export interface Fault {
  /**
   * A `fatal` fault could never have worked, and is refused in every edition. A `strict` one is refused from edition 2,
   * and an `advice` is only ever a warning.
   */
  readonly level: 'fatal' | 'strict' | 'advice';
  readonly problem: string;
  readonly cure: string;
}
