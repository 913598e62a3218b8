import { TerraformBackend, TerraformProvider, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { movesOf } from '../core/birth-path';
import { editionOf } from '../core/edition';
import { Notes, NOTES_KEY, NOTES_VERSION, StackNotes } from '../../analysis/model/notes';
import { providerAddress } from '../../analysis/model/stack';
import { Json, objectAt } from '../../analysis/model/value';

type Kind = 'acknowledged' | 'lenient';

// Both marks are kept on the constructs, where a second copy of this library reads them as well.
const METADATA = 'cdktf-sovereign/checks';
const CHECKED = Symbol.for('cdktf-sovereign/checked');

/** Whether the checks are on for a stack or, for an app, for all its stacks. */
export const isChecked = (scope: IConstruct): boolean => CHECKED in scope;

export function markChecked(scope: IConstruct): void {
  Object.defineProperty(scope, CHECKED, { value: true });
}

/** The stacks of an app. It does not look inside stacks, so it is cheap to call for each of them. */
export function stacksUnder(scope: IConstruct): TerraformStack[] {
  return TerraformStack.isStack(scope) ? [scope] : scope.node.children.flatMap(stacksUnder);
}

export function note(scope: IConstruct, kind: Kind, id: string, reason: string): void {
  scope.node.addMetadata(METADATA, { kind, id, reason });
}

function stackNotes(stack: TerraformStack): StackNotes {
  const edition = editionOf(stack);
  const notes: StackNotes = {
    version: NOTES_VERSION,
    ...edition > 1 && { edition },
    stackPath: stack.node.path,
    renames: movesOf(stack),
    paths: {},
    acknowledged: {},
    lenient: {},
  };
  for (const each of [...stack.node.scopes.slice(0, -1), ...stack.node.findAll()]) {
    const { node } = each;
    if (TerraformBackend.isBackend(each)) notes.paths.backend = node.path;
    if (TerraformProvider.isTerraformProvider(each)) {
      notes.paths[providerAddress(each.terraformResourceType, each.alias)] = node.path;
    }
    for (const { data } of node.metadata.filter(({ type }) => type === METADATA)) {
      const { kind, id, reason } = data as { kind: Kind; id: string; reason: string };
      notes[kind][node.path] = { ...notes[kind][node.path], [id]: reason };
    }
  }
  return notes;
}

export function writeNotes(json: Json, notes: Partial<Notes>): void {
  json['//'] = { ...objectAt(json, '//'), [NOTES_KEY]: { ...objectAt(json, '//', NOTES_KEY), ...notes } };
}

/** Adds the notes about the whole stack to those that its constructs have written into its JSON. */
export function completeNotes(stack: TerraformStack, json: Json): void {
  writeNotes(json, stackNotes(stack));
}
