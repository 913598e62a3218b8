// Runs the examples as the programs that they are.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { run, tempDir } from '../sandbox/tools/process';
import { copySources, MODULES, ROOT } from '../scripts/checkout';
import { Json } from '../src/analysis/model/value';
import { EDITION_KEY } from '../src/constructs/core/edition';

const EXAMPLES = path.join(ROOT, 'examples');

/** A synthesized stack, without cdktf's metadata. */
export function readStack(folder: string): Json {
  const text = fs.readFileSync(path.join(folder, 'cdk.tf.json'), 'utf8');
  return JSON.parse(text, (key, value: unknown) => (key === '//' ? undefined : value)) as Json;
}

/** Drops the backend, whose default is an absolute path. */
export function copyStack(from: string, to: string): void {
  fs.cpSync(from, to, { recursive: true });
  const json = readStack(from);
  delete (json.terraform as Json).backend;
  fs.writeFileSync(path.join(to, 'cdk.tf.json'), `${JSON.stringify(json, undefined, 2)}\n`);
}

function examplesIn(folder: string): string[] {
  return fs.readdirSync(folder).filter((name) => fs.existsSync(path.join(folder, name, 'main.ts')));
}

/** Copies what today's TypeScript examples need to run. */
export function freezeExamples(to: string): void {
  for (const name of examplesIn(EXAMPLES)) {
    copySources(path.join(EXAMPLES, name), path.join(to, name));
    for (const file of ['README.md', 'package.json']) fs.rmSync(path.join(to, name, file));
  }
}

export interface RunOptions {
  /** The folder that holds the programs. Defaults to today's examples. */
  readonly from?: string;
  /** Changes their source first. */
  readonly edit?: (source: string) => string;
  /** Takes the place of the edition that they name. */
  readonly edition?: number;
}

/**
 * Runs a copy of each TypeScript program in `<dir>/<program>`, and leaves there all that it wrote.
 *
 * @param modules the folder of each package that the programs import, by name
 */
export async function runPrograms(modules: Record<string, string>, dir: string, options: RunOptions): Promise<void> {
  const { from = EXAMPLES, edit = (source: string): string => source, edition } = options;
  fs.mkdirSync(path.join(dir, 'node_modules'), { recursive: true });
  for (const [name, folder] of Object.entries(modules)) fs.symlinkSync(folder, path.join(dir, 'node_modules', name));
  const env = {
    PATH: process.env.PATH,
    CHECKPOINT_DISABLE: '1',
    // With that range, the stacks can be applied in the sandbox.
    ADMIN_CIDRS: '127.0.0.1/32',
    CDKTF_CONTEXT_JSON: JSON.stringify({ [EDITION_KEY]: edition }),
  };
  for (const name of examplesIn(from)) {
    const cwd = path.join(dir, name);
    copySources(path.join(from, name), cwd);
    for (const file of fs.readdirSync(cwd).filter((each) => each.endsWith('.ts'))) {
      fs.writeFileSync(path.join(cwd, file), edit(fs.readFileSync(path.join(cwd, file), 'utf8')));
    }
    await run(path.join(MODULES, '.bin', 'tsx'), ['main.ts'], { cwd, env });
  }
}

export interface Synthesized {
  /** `<program>.<id>` */
  readonly name: string;
  readonly id: string;
  /** The program's folder. */
  readonly app: string;
  readonly folder: string;
}

/** The stacks that `runPrograms` left in `dir`. */
export function stacksIn(dir: string): Synthesized[] {
  return examplesIn(dir).flatMap((program) => {
    const app = path.join(dir, program);
    const stacks = path.join(app, 'cdktf.out', 'stacks');
    return fs.readdirSync(stacks).map((id) => ({ name: `${program}.${id}`, id, app, folder: path.join(stacks, id) }));
  });
}

/** Writes each stack of each TypeScript program to `<out>/<program>.<stack>`. */
export async function synthesizeExamples(
  modules: Record<string, string>, out: string, edit?: RunOptions['edit'], options: RunOptions = {},
): Promise<void> {
  const { dir, remove } = tempDir();
  try {
    await runPrograms(modules, dir, { ...options, edit });
    for (const { name, folder } of stacksIn(dir)) copyStack(folder, path.join(out, name));
  } finally {
    await remove();
  }
}

/** The `modules` for a library that was compiled in `folder` against the checkout's cdktf. */
export function modulesOf(folder: string): Record<string, string> {
  return {
    'cdktf-sovereign': folder,
    'cdktf': path.join(MODULES, 'cdktf'),
    'constructs': path.join(MODULES, 'constructs'),
  };
}
