import { TerraformStack } from 'cdktf';
import { describeFinding, Finding, findingsOf } from '../../analysis/findings';
import { readStack } from '../../analysis/model/stack';
import { Json } from '../../analysis/model/value';
import { protectCarriers } from '../../analysis/protection/carriers';
import { anchorRenames } from '../../analysis/protection/rename-anchors';
import { runCustomRules } from './custom-rules';
import { renameErrors } from './moved-blocks';
import { recordFolderSetting } from './record';
import { completeNotes, writeNotes } from './scopes';

export const placeOf = (finding: Finding): string => finding.path ?? finding.address;

/** Adds to a stack's JSON what can be worked out only from the whole of it, and runs every rule on the result. */
export function inspect(stack: TerraformStack, json: Json): Finding[] {
  completeNotes(stack, json);
  protectCarriers(json);
  anchorRenames(json);
  writeNotes(json, { recordFolder: recordFolderSetting(stack), customRules: runCustomRules(stack, json) });
  return findingsOf(readStack(json));
}

/** One line for each reason to stop the synth. */
export function describeErrors(stack: TerraformStack, findings: Finding[]): string[] {
  const errors = findings.filter(({ severity, acknowledged }) => severity === 'error' && acknowledged === undefined);
  return [...errors.map((each) => `${placeOf(each)}: ${describeFinding(each)}`), ...renameErrors(stack)];
}
