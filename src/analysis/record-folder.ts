import * as fs from 'node:fs';
import * as path from 'node:path';
import { objectAt } from './model/value';

/** The context key that names the folder of `protected-resources.json`, from the folder of cdktf.json. */
export const RECORD_FOLDER_KEY = 'cdktf-sovereign:recordFolder';

/** The value that the cdktf.json in a folder gives the key, if it has one. */
export function configuredRecordFolder(appFolder: string): unknown {
  const file = path.join(appFolder, 'cdktf.json');
  const text = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '') : '';
  // The file of an app that does not use the key is not ours to judge.
  if (!text.includes(RECORD_FOLDER_KEY)) return undefined;
  try {
    return objectAt(JSON.parse(text), 'context')[RECORD_FOLDER_KEY] ?? undefined;
  } catch {
    // The parser's own message would quote the file.
    throw new Error(`${file} is not valid JSON, so the place of the record is unknown; correct the file`);
  }
}
