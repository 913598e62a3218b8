import * as fs from 'node:fs';
import * as path from 'node:path';
import { IConstruct } from 'constructs';
import { InputError } from '../../analysis/values/input-error';
import { checkLength } from '../../analysis/values/limits';
import { mayBePath } from './shown';

function appFolder(scope: IConstruct): string {
  const configFile: string | undefined = scope.node.tryGetContext('cdktfJsonPath');
  if (configFile) return path.dirname(configFile);
  for (let folder = process.cwd(); folder !== path.dirname(folder); folder = path.dirname(folder)) {
    if (fs.existsSync(path.join(folder, 'cdktf.json'))) return folder;
  }
  return process.cwd();
}

/** Resolves a path from the folder of the app's cdktf.json, or from the working folder if there is none. */
export function appPath(scope: IConstruct, file: string): string {
  return path.resolve(appFolder(scope), file);
}

function encodingOf(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  return bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : 'utf-8';
}

/** Reads text as editors save it: with or without a byte-order mark, in UTF-8 or UTF-16, with any line ending. */
export function readTextFile(file: string): string {
  // Where it cannot look, `statSync` would throw an error that quotes the path, which may be a misplaced document.
  const stats = fs.existsSync(file) ? fs.statSync(file) : undefined;
  if (!stats?.isFile()) {
    const place = mayBePath(file) ? ` (looked for ${file})` : '';
    throw new InputError(`names no file${place}`, 'give a path from the folder that holds cdktf.json');
  }
  checkLength(stats.size);
  const bytes = fs.readFileSync(file);
  let text: string | undefined;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    text = undefined;
  }
  if (text === undefined || text.includes('\0')) {
    throw new InputError('is neither UTF-8 nor UTF-16 with a byte-order mark', 'save the file as UTF-8');
  }
  return text.replace(/\r\n?/g, '\n');
}
