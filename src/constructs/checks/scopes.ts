import { TerraformBackend, TerraformProvider, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { editionOf } from '../core/edition';
import { Notes } from '../../analysis/model/notes';
import { providerAddress } from '../../analysis/model/stack';

type Kind = 'acknowledged' | 'lenient';

// Kept as construct metadata, which a second copy of this library reads as well.
const METADATA = 'cdktf-sovereign/checks';

export function note(scope: IConstruct, kind: Kind, id: string, reason: string): void {
  scope.node.addMetadata(METADATA, { kind, id, reason });
}

/** What the stack's JSON has to carry for `check` and `guard`. */
export function notesFor(stack: TerraformStack): Notes {
  const edition = editionOf(stack);
  const notes: Notes = { ...edition > 1 && { edition }, paths: {}, acknowledged: {}, lenient: {} };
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
