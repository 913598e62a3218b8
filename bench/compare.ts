import assert from 'node:assert/strict';

const UNITS = { cpu: 'ms of CPU', wall: 'ms elapsed', memory: 'MiB at peak' };
type Measure = keyof typeof UNITS;
export type Span = Partial<Record<Measure, number>>;
export type Pair = [subject: Span, baseline: Span];

export const repeats = Number(process.argv[2] ?? 21);
assert(Number.isInteger(repeats) && repeats > 0, `repeats must be a whole number above 0, got ${process.argv[2]}`);

/** Runs two measurements back to back, and swaps which goes first at every turn. */
export function interleaved(subject: () => Span, baseline: () => Span): (turn: number) => Pair {
  return (turn) => (turn % 2 === 0 ? [subject(), baseline()] : [baseline(), subject()].reverse() as Pair);
}

function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** Prints the median ratio of the pairs, and fails the run if it is over the limit. */
export function compare(
  title: string, limit: number, measures: Measure[], pair: (turn: number) => Pair, count = repeats,
): void {
  console.log(`\n${title} (at most ${Number(limit.toFixed(2))}, ${count} pairs)`);
  // The first turn only fills the file cache.
  const pairs = Array.from({ length: count + 1 }, (_, turn) => pair(turn)).slice(1);
  for (const measure of measures) {
    const ratio = median(pairs.map(([subject, baseline]) => Number(subject[measure]) / Number(baseline[measure])));
    const sides = [0, 1].map((side) => median(pairs.map((each) => Number(each[side][measure]))).toFixed(1));
    const holds = ratio <= limit;
    if (!holds) process.exitCode = 1;
    const verdict = holds ? 'holds' : 'FAILS';
    console.log(`  ${ratio.toFixed(2).padStart(5)}  ${verdict}  ${sides.join(' / ')} ${UNITS[measure]}`);
  }
}
