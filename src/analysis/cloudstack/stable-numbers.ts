import { createHash } from 'node:crypto';
import { InputError } from '../values/input-error';
import type { Rule } from './rule';

const FIRST = 1000;
const BAND = 6000;
const BANDS = 10;

/**
 * The numbers for the egress policy, which is the last rule of a list. Each policy has its own number, so that a switch
 * never waits for one to come free.
 */
export const POLICY_NUMBERS = { deny: 65000, allow: 65001 } as const;

/**
 * Numbers rules by their `ruleKey`, so that adding or removing one leaves the others where they are.
 *
 * Order matters only between allow and deny. So each run of rules with one action gets a band of numbers, in which a
 * rule's place is a hash.
 */
export class StableNumbers {
  private readonly taken = new Set<number>();
  // Starting on a deny keeps the allows in place when a deny is put before them.
  private readonly bands = { ingress: 0, egress: 0 };

  public next({ action, direction }: Pick<Rule, 'action' | 'direction'>, key: string): number {
    if ((this.bands[direction] % 2 === 0) !== (action === 'deny')) this.bands[direction]++;
    if (this.bands[direction] >= BANDS) {
      throw new InputError('switches between allow and deny too often for editInPlace', 'group the rules by action');
    }
    const start = createHash('sha256').update(key).digest().readUInt32BE(0);
    for (let step = 0; step < BAND; step++) {
      const number = FIRST + this.bands[direction] * BAND + ((start + step) % BAND);
      if (this.taken.has(number)) continue;
      this.taken.add(number);
      return number;
    }
    throw new InputError(`is past the limit of ${BAND} rules in a row`, 'use wider ranges');
  }
}
