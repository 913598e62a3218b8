import * as fs from 'node:fs';
import * as path from 'node:path';
import { App, ISynthesisSession, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { Finding } from '../../analysis/findings';
import { notesOf, reasonFor } from '../../analysis/model/notes';
import { Json } from '../../analysis/model/value';
import {
  lostProtection, missingStacks, protectedIn, protectedStackMissing, readRecord, RECORD_FILE, updateRecord,
} from '../../analysis/protection/protection';
import { configuredRecordFolder, RECORD_FOLDER_KEY } from '../../analysis/record-folder';
import { appPath } from '../core/app-files';
import { invalid, requirePlainText } from '../core/errors';
import { completeRecord } from './older-record';
import { isChecked, stacksUnder } from './scopes';
import { isInTestApp } from './test-app';

const PROP = `the context key ${RECORD_FOLDER_KEY}`;

/** The app's value of the context key. Only the cdktf command hands the context of cdktf.json to the app. */
export function recordFolderSetting(scope: IConstruct): string | undefined {
  const given = scope.node.root.node.tryGetContext(RECORD_FOLDER_KEY) ?? configuredRecordFolder(appPath(scope, '.'));
  return given === undefined ? undefined : requirePlainText(scope, PROP, given as string);
}

/** The step of a synth that compares each stack with `protected-resources.json`, and then brings that up to date. */
export class ProtectionRecord {
  /** A unit test has no record, and neither has an app with no cdktf.json and no context key. */
  public static of(stack: TerraformStack, session: ISynthesisSession): ProtectionRecord | undefined {
    // `Testing.fullSynth` writes somewhere else than the app does.
    if (isInTestApp(stack) || session.outdir !== App.of(stack).outdir) return undefined;
    const setting = recordFolderSetting(stack);
    if (setting === undefined && !fs.existsSync(appPath(stack, 'cdktf.json'))) return undefined;

    const folder = appPath(stack, setting ?? '.');
    if (fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw invalid(stack, PROP, setting, 'names a file', `name the folder that holds ${RECORD_FILE}`);
    }
    if (!fs.existsSync(path.join(folder, RECORD_FILE)) && fs.existsSync(appPath(stack, RECORD_FILE))) {
      const problem = 'names a folder without a record, so what is recorded beside cdktf.json would be forgotten';
      throw invalid(stack, PROP, setting, problem, `move ${RECORD_FILE} into that folder`);
    }
    return new ProtectionRecord(folder);
  }

  private constructor(private readonly folder: string) {}

  public has(stack: TerraformStack): boolean {
    return readRecord(this.folder).has(stack.node.id);
  }

  /** Finds what the stack has lost. The app's first checked stack also reports the stacks that are missing. */
  public compare(stack: TerraformStack, json: Json): Finding[] {
    const doubts = completeRecord(this.folder, stack, json);
    const record = readRecord(this.folder);
    const stacks = stacksUnder(stack.node.root);
    const reason = reasonFor(notesOf(json), protectedStackMissing.id, stack.node.path);
    return [
      ...doubts,
      ...lostProtection(record.get(stack.node.id) ?? {}, json),
      ...stacks.find(isChecked) === stack ? missingStacks(record, stacks.map(({ node }) => node.id), reason) : [],
    ];
  }

  public update(stack: TerraformStack, json: Json): void {
    fs.mkdirSync(this.folder, { recursive: true });
    updateRecord(this.folder, stack.node.id, protectedIn(json));
  }
}
