export interface Finding {
  readonly status: 'ok' | 'warning' | 'failed';
  /** What was looked at, such as `zone "zone-1"`. */
  readonly subject: string;
  readonly message: string;
  /** Paths of the constructs that it concerns. */
  readonly constructs?: string[];
}

function distance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(a[i] !== b[j])));
    row = next;
  }
  return row[b.length];
}

/** Says why a name is not among `names`, and which one may have been meant. */
export function describeMiss(wanted: string, names: string[]): string {
  const [nearest] = names.map((name) => ({ name, apart: distance(wanted.toLowerCase(), name.toLowerCase()) }))
    .sort((a, b) => a.apart - b.apart);
  if (!nearest) return 'does not exist, and these credentials see no other';
  const name = JSON.stringify(nearest.name);
  return nearest.apart === 0
    ? `is spelled ${name} in CloudStack; write exactly that`
    : `does not exist; the nearest is ${name}`;
}
