import { Json, objectAt } from './value';

/** Where, under the "//" key of a synthesized stack, the notes are. Terraform ignores that key. */
export const NOTES_KEY = 'checks';

/** What a plan cannot say about a stack. cdktf itself writes the construct path of each resource and data source. */
export interface Notes {
  /** Without one it is edition 1, as for a stack of release 1, or a plan that comes without its stack. */
  readonly edition?: number;
  /** Construct paths of the rest, by `backend`, `provider.<type>` and `provider.<type>.<alias>`. */
  readonly paths: Record<string, string>;
  /** Reasons by construct path, then by rule id. A path covers all below it, and the app's is empty. */
  readonly acknowledged: Record<string, Record<string, string>>;
  /** In the same form, where a construct knows that it cannot meet a rule, and so gets a warning for an error. */
  readonly lenient: Record<string, Record<string, string>>;
}

export function notesOf(stack: Json | undefined): Notes {
  const notes = objectAt(stack, '//', NOTES_KEY);
  const [paths, acknowledged, lenient] = ['paths', 'acknowledged', 'lenient'].map((key) => objectAt(notes, key));
  const edition = typeof notes.edition === 'number' ? notes.edition : undefined;
  return { edition, paths, acknowledged, lenient } as Notes;
}

/** The reason that the nearest scope around `path` gives for accepting what a rule finds. */
export function reasonFor(
  notes: Notes, rule: string, path: string | undefined, kind: 'acknowledged' | 'lenient' = 'acknowledged',
): string | undefined {
  const steps = path?.split('/') ?? [];
  for (let length = steps.length; length >= 0; length--) {
    const reason = objectAt(notes[kind], steps.slice(0, length).join('/'))[rule];
    if (typeof reason === 'string' && reason.trim() !== '') return reason;
  }
  return undefined;
}
