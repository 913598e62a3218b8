import { Element } from '../../analysis/model';

export interface Finding {
  /** A note is about something that the keys cannot see, and says what to ask the operator. */
  readonly status: 'ok' | 'note' | 'warning' | 'failed';
  /** What was looked at, such as `zone "zone-1"`. */
  readonly subject: string;
  readonly message: string;
  /** Paths of the constructs that it concerns. */
  readonly constructs?: string[];
}

/** The message for a value that could not be checked. */
export const UNKNOWN = 'is not known before the apply, so it was not checked; if it is a variable, export its TF_VAR_';

export function about(element: Element, status: Finding['status'], subject: string, message: string): Finding {
  return { status, subject, message, constructs: [element.path?.replace(/\/Resource$/, '') ?? element.address] };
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
