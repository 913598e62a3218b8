// The notes are all that constructs tell the analysis and the command line, beyond the resources themselves.
import type { Move } from '../protection/moves';
import type { ClusterDescription } from '../talos/description';
import { Json, objectAt } from './value';

/** The notes are under this key of the stack's "//" object, which Terraform ignores. */
export const NOTES_KEY = 'cdktf-sovereign';

/** Raise this when a note changes its meaning or its shape, and teach `notesOf` to read the older version. */
export const NOTES_VERSION = 2;

/** The templates that a group of machines boots from. Its strings are Terraform templates. */
export interface ImagePoolNote {
  /** What CloudStack downloads for the current image. It is absent if CloudStack has that template already. */
  readonly download?: { readonly hypervisor: string; readonly url: string };
  /** The id of the template that a new machine gets. */
  readonly currentTemplate: string;
  /** The addresses of the machines. */
  readonly machines: string[];
}

export interface AddOnNote {
  /** The id that was given to `addAddOn`. */
  readonly id: string;
  /** The construct path of its cluster. */
  readonly cluster: string;
}

/** A rule that the user has added, and what it found when the stack was synthesized. */
export interface CustomRuleNote {
  readonly severity: 'error' | 'warning';
  readonly summary: string;
  readonly cure: string;
  readonly findings: { readonly address: string; readonly message: string; readonly unknown: boolean }[];
}

/** The sections that constructs fill with `addNote`, each with the type of one entry. */
export interface NoteTypes {
  /** A Talos cluster, by its construct path. */
  readonly clusters: ClusterDescription;
  /** An add-on, by its construct path. */
  readonly addOns: AddOnNote;
  /** An image pool, by the address of its templates. */
  readonly imagePools: ImagePoolNote;
  /** The size of a group whose members are its children 1 to n and which may shrink, by its construct path. */
  readonly numberedGroups: number;
  /** The Kubernetes objects that outlive a Helm release, by the address of the release. */
  readonly keptObjects: string[];
}

/** Reasons by construct path, then by rule id. A path covers all below it, and the app's path is empty. */
export type Reasons = Record<string, Record<string, string>>;

/** The notes that are about the stack as a whole, which are gathered when it is checked. */
export interface StackNotes {
  readonly version: number;
  /** The edition is absent in edition 1, and for a plan that comes without its stack. */
  readonly edition?: number;
  /** The stack's own construct path. Version 1 did not record it. */
  readonly stackPath?: string;
  /** The folder of the record of protected resources, from that of cdktf.json, if the app names one. */
  readonly recordFolder?: string;
  /** What `Renames` declared, oldest first. */
  readonly renames: Move[];
  /**
   * The construct paths of the backend and the providers, by `backend`, `provider.<type>` or
   * `provider.<type>.<alias>`. cdktf itself writes the path of each resource and data source.
   */
  readonly paths: Record<string, string>;
  /** What the user has acknowledged. */
  readonly acknowledged: Reasons;
  /** Where a construct knows that it cannot meet a rule, so that the rule's errors become warnings. */
  readonly lenient: Reasons;
}

export type Notes = StackNotes & { readonly [Section in keyof NoteTypes]: Record<string, NoteTypes[Section]> } & {
  /** The user's own rules, by id. */
  readonly customRules: Record<string, CustomRuleNote>;
};

/** The stack was synthesized by a later release than the one that reads it. */
export class LaterNotesError extends Error {}

const OBJECTS = [
  'paths', 'acknowledged', 'lenient', 'clusters', 'addOns', 'imagePools', 'numberedGroups', 'keptObjects',
  'customRules',
] satisfies (keyof Notes)[];

/** Release 1 had two keys and no version number. */
function fromVersion1(comments: Json): Json {
  return { ...objectAt(comments, 'checks'), version: 1, clusters: comments.talosClusters };
}

/** Reads the notes of a synthesized stack, of this release or an earlier one. A missing section is empty. */
export function notesOf(stack: Json | undefined): Notes {
  const comments = objectAt(stack, '//');
  const notes = NOTES_KEY in comments ? objectAt(comments, NOTES_KEY) : fromVersion1(comments);
  if (!(Number(notes.version) <= NOTES_VERSION)) {
    throw new LaterNotesError(`the stack has notes of version ${String(notes.version)}, and this release reads up to `
      + `${NOTES_VERSION}; run the cdktf-sovereign that is installed in the app which synthesized it`);
  }
  return {
    version: Number(notes.version),
    edition: typeof notes.edition === 'number' ? notes.edition : undefined,
    stackPath: typeof notes.stackPath === 'string' ? notes.stackPath : undefined,
    recordFolder: typeof notes.recordFolder === 'string' ? notes.recordFolder : undefined,
    renames: Array.isArray(notes.renames) ? notes.renames : [],
    ...Object.fromEntries(OBJECTS.map((section) => [section, objectAt(notes, section)])),
  } as Notes;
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
