import { Construct } from 'constructs';
import { NOTES_KEY, NOTES_VERSION, NoteTypes } from '../../analysis/model/notes';
import { RawBlock } from './raw-block';

/**
 * Writes one entry into the notes of the stack, for the analysis and the command line to read.
 *
 * @param produce is called at synth, and returns the entry's key and value. Tokens in the value resolve.
 */
export function addNote<Section extends keyof NoteTypes>(
  scope: Construct, section: Section, produce: () => [key: string, value: NoteTypes[Section]],
): void {
  new RawBlock(scope, `Note-${section}`, () => (
    { '//': { [NOTES_KEY]: { version: NOTES_VERSION, [section]: Object.fromEntries([produce()]) } } }
  ));
}
