// Runs the checks on the JSON that cdktf renders anyway. Not an aspect or a validation alone: both run before that JSON
// exists, and rendering it a second time would add a third to the synth.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { AnnotationMetadataEntryType, App, ISynthesisSession, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { appPath } from '../core/app-files';
import { protectCarriers } from '../../analysis/protection/carriers';
import { describeFinding, Finding, findingsOf } from '../../analysis/findings';
import { notesOf, reasonFor } from '../../analysis/model/notes';
import { readStack } from '../../analysis/model/stack';
import { Json } from '../../analysis/model/value';
import { renameErrors } from './moved-blocks';
import { completeRecord } from './older-record';
import {
  lostProtection, missingStacks, protectedIn, protectedStackMissing, readRecord, updateRecord,
} from '../../analysis/protection/protection';
import { anchorRenames } from '../../analysis/protection/rename-anchors';
import { completeNotes, note } from './scopes';
import { spoil } from '../../analysis/stale-output';

// On the stack or app itself, so that two copies of this library check it once.
const CHECKED = Symbol.for('cdktf-sovereign/checked');

const isChecked = (scope: IConstruct): boolean => CHECKED in scope;
const isUnderCli = (): boolean => process.env.CDKTF_CONTINUE_SYNTH_ON_ERROR_ANNOTATIONS !== undefined;
const placeOf = (finding: Finding): string => finding.path ?? finding.address;

/** Does not look inside stacks, so it is cheap to call for each of them. */
function stacksUnder(scope: IConstruct): TerraformStack[] {
  return TerraformStack.isStack(scope) ? [scope] : scope.node.children.flatMap(stacksUnder);
}

/** The folder of the app's record. A unit test has none, even if it runs beside a cdktf.json. */
function recordFolder(stack: TerraformStack): string | undefined {
  const app = stack.node.root;
  // The second is the folder that `Testing.app()` makes.
  const isTest = !App.isApp(app) || app.node.tryGetContext('cdktfVersion') === 'stubbed'
    || path.basename(app.outdir).startsWith('cdktf.outdir.');
  return !isTest && fs.existsSync(appPath(stack, 'cdktf.json')) ? appPath(stack, '.') : undefined;
}

function inspect(stack: TerraformStack, json: Json, folder?: string): Finding[] {
  completeNotes(stack, json);
  protectCarriers(json);
  anchorRenames(json);
  const findings = findingsOf(readStack(json));
  if (folder !== undefined) {
    findings.push(...completeRecord(folder, stack, json));
    const record = readRecord(folder);
    findings.push(...lostProtection(record.get(stack.node.id) ?? {}, json));
    const stacks = stacksUnder(stack.node.root);
    if (stacks.find(isChecked) === stack) {
      const reason = reasonFor(notesOf(json), protectedStackMissing.id, stack.node.path);
      findings.push(...missingStacks(record, stacks.map(({ node }) => node.id), reason));
    }
  }
  return findings.filter(({ acknowledged }) => acknowledged === undefined);
}

function describeErrors(stack: TerraformStack, findings: Finding[]): string[] {
  const errors = findings.filter(({ severity }) => severity === 'error');
  return [...errors.map((each) => `${placeOf(each)}: ${describeFinding(each)}`), ...renameErrors(stack)];
}

function warn(stack: TerraformStack, session: ISynthesisSession, finding: Finding): void {
  const [constructPath, message] = [placeOf(finding), describeFinding(finding)];
  const level = AnnotationMetadataEntryType.WARN;
  session.manifest.forStack(stack).annotations.push({ constructPath, level, message });
  // The cdktf command prints the manifest's warnings. Nothing does for an app that is run directly.
  if (!isUnderCli()) console.warn(`Warning: ${constructPath}: ${message}`);
}

function synthesizeChecked(stack: TerraformStack, session: ISynthesisSession, synthesize: () => void): void {
  // `Testing.fullSynth` writes somewhere else than the app does.
  const folder = session.outdir === (stack.node.root as App).outdir ? recordFolder(stack) : undefined;
  const render = stack.toTerraform;
  let result: { json: Json; warnings: Finding[] } | undefined;
  stack.toTerraform = (): Json => {
    const json = render.call(stack) as Json;
    const findings = inspect(stack, json, folder);
    const errors = describeErrors(stack, findings);
    if (errors.length > 0) {
      const exit = findings.some(({ severity, rule }) => severity === 'error' && 'check' in rule)
        ? '\nTo accept what a rule finds, call Checks.of(scope).acknowledge(id, reason).'
        : '';
      throw new Error(`The stack ${stack.node.path} failed its checks:\n  ${errors.join('\n  ')}${exit}`);
    }
    result = { json, warnings: findings };
    return json;
  };
  try {
    synthesize();
    // HCL output is rendered another way.
    if (!result) stack.toTerraform();
    for (const finding of result?.warnings ?? []) warn(stack, session, finding);
    if (result && folder !== undefined) updateRecord(folder, stack.node.id, protectedIn(result.json));
  } catch (error) {
    // The stacks after this one will not be written either.
    const stacks = stacksUnder(stack.node.root);
    for (const { node } of stacks.slice(stacks.indexOf(stack))) spoil(path.join(session.outdir, 'stacks', node.id));
    throw error;
  } finally {
    stack.toTerraform = render;
  }
}

function watch(stack: TerraformStack): void {
  if (isChecked(stack)) return;
  Object.defineProperty(stack, CHECKED, { value: true });
  let isSynthesizing = false;
  const inner = stack.synthesizer;
  stack.synthesizer = {
    synthesize: (session): void => {
      isSynthesizing = true;
      try {
        synthesizeChecked(stack, session, () => inner.synthesize(session));
      } finally {
        isSynthesizing = false;
      }
    },
  };
  // For `Testing.synth(stack, true)`, and for an app that puts in a synthesizer of its own.
  stack.node.addValidation({
    validate: () => (isSynthesizing ? [] : describeErrors(stack, inspect(stack, stack.toTerraform() as Json))),
  });

  // cdktf prepares every stack before it writes any, so this is in time for one that has lost its last construct.
  const prepare = stack.prepareStack;
  stack.prepareStack = (): void => {
    prepare.call(stack);
    const others = stacksUnder(stack.node.root).filter((each) => !isChecked(each));
    const folder = others.length > 0 ? recordFolder(stack) : undefined;
    const record = folder === undefined ? undefined : readRecord(folder);
    others.filter(({ node }) => record?.has(node.id) || node.scopes.some(isChecked)).forEach(watch);
  };
}

/** Turns the checks on for the stack of `scope` or, given an app, for all its stacks. */
export function enableChecks(scope: IConstruct): void {
  const stack = scope.node.scopes.reverse().find(TerraformStack.isStack);
  if (stack) return watch(stack);
  if (!isChecked(scope)) Object.defineProperty(scope, CHECKED, { value: true });
  return stacksUnder(scope).forEach(watch);
}

/** For a construct that cannot meet a rule: under `scope`, the rule's errors become warnings that give the reason. */
export function warnOnly(scope: IConstruct, id: string, reason: string): void {
  enableChecks(scope);
  note(scope, 'lenient', id, reason);
}
