import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { App, TerraformStack } from 'cdktf';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'synth-'));
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

/** A folder that is removed after the test file. */
export function tempFolder(): string {
  return fs.mkdtempSync(path.join(scratch, 'app-'));
}

/** An app whose folder, where its cdktf.json would be, is `folder`. */
export function newApp(folder = tempFolder()): App {
  const context = { cdktfJsonPath: path.join(folder, 'cdktf.json') };
  return new App({ outdir: path.join(folder, 'cdktf.out'), context });
}

/** An app with the cdktf.json of an example, and so in its edition. */
export function appLike(example: string): App {
  const folder = tempFolder();
  fs.copyFileSync(path.join(example, 'cdktf.json'), path.join(folder, 'cdktf.json'));
  return newApp(folder);
}

export interface Synthesized {
  /** The stack's output folder. */
  dir: string;
  json: any;
}

/** Synthesizes the stack's whole app as `cdktf synth` would, validations included. */
export function synth(stack: TerraformStack): Synthesized {
  const app = App.of(stack);
  app.synth();
  const dir = path.join(app.outdir, 'stacks', stack.node.id);
  return { dir, json: JSON.parse(fs.readFileSync(path.join(dir, 'cdk.tf.json'), 'utf8')) };
}

/** Builds one stack in a new app, and synthesizes it. */
export function synthStack(build: (stack: TerraformStack) => unknown, id = 'test'): Synthesized {
  const stack = new TerraformStack(newApp(), id);
  build(stack);
  return synth(stack);
}
