import { TerraformBackend, TerraformProvider, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { movesOf } from '../core/birth-path';
import { editionOf } from '../core/edition';
import { NOTES_KEY, NOTES_VERSION, StackNotes } from '../../analysis/model/notes';
import { providerAddress } from '../../analysis/model/stack';
import { Json, objectAt } from '../../analysis/model/value';

type Kind = 'acknowledged' | 'lenient';

// Kept as construct metadata, which a second copy of this library reads as well.
const METADATA = 'cdktf-sovereign/checks';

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

/** Adds the notes about the whole stack to those that its constructs have written into its JSON. */
export function completeNotes(stack: TerraformStack, json: Json): void {
  json['//'] = { ...objectAt(json, '//'), [NOTES_KEY]: { ...objectAt(json, '//', NOTES_KEY), ...stackNotes(stack) } };
}
