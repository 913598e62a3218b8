// Runs the examples as the programs that they are.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { run, tempDir } from '../sandbox/tools/process';
import { copySources, MODULES, ROOT } from '../scripts/checkout';
import { Json } from '../src/constructs/checks/model/value';

const EXAMPLES = path.join(ROOT, 'examples');

/** A synthesized stack, without cdktf's metadata. */
export function readStack(folder: string): Json {
  const text = fs.readFileSync(path.join(folder, 'cdk.tf.json'), 'utf8');
  return JSON.parse(text, (key, value: unknown) => (key === '//' ? undefined : value)) as Json;
}

/** Drops the backend, whose default is an absolute path. */
function copyStack(from: string, to: string): void {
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

/**
 * Writes each stack of each TypeScript example to `<out>/<example>.<stack>`.
 *
 * @param modules the folder of each package that the examples import, by name
 * @param edit changes their source first
 * @param from the folder that holds them
 */
export async function synthesizeExamples(
  modules: Record<string, string>, out: string, edit = (source: string): string => source, from = EXAMPLES,
): Promise<void> {
  const { dir, remove } = tempDir();
  try {
    fs.mkdirSync(path.join(dir, 'node_modules'));
    for (const [name, folder] of Object.entries(modules)) fs.symlinkSync(folder, path.join(dir, 'node_modules', name));
    for (const name of examplesIn(from)) {
      const cwd = path.join(dir, name);
      copySources(path.join(from, name), cwd);
      for (const file of fs.readdirSync(cwd).filter((each) => each.endsWith('.ts'))) {
        fs.writeFileSync(path.join(cwd, file), edit(fs.readFileSync(path.join(cwd, file), 'utf8')));
      }
      // With that range, the stacks can be applied in the sandbox.
      const env = { PATH: process.env.PATH, CHECKPOINT_DISABLE: '1', ADMIN_CIDRS: '127.0.0.1/32' };
      await run(path.join(MODULES, '.bin', 'tsx'), ['main.ts'], { cwd, env });
      const stacks = path.join(cwd, 'cdktf.out', 'stacks');
      for (const id of fs.readdirSync(stacks)) copyStack(path.join(stacks, id), path.join(out, `${name}.${id}`));
    }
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
