// Prints the ratios in docs/performance.md, and fails if one is over its limit: `npm run bench [-- <repeats>]`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { readStack } from '../compat/examples';
import { tempDir } from '../sandbox/tools/process';
import { compare, interleaved, Span } from './compare';
import { measureApply } from './deploy';
import { measureFreshApp } from './fresh-app';
import { prepare } from './prepare';
import { measurePythonImport } from './python';

const { dir, remove } = tempDir();

/** Runs one program in a new process, with none of the caller's settings. */
function run(program: string, ...args: string[]): Record<string, Span> {
  const cwd = path.dirname(path.join(dir, program));
  fs.rmSync(path.join(cwd, 'cdktf.out'), { recursive: true, force: true });
  const env = { CHECKPOINT_DISABLE: '1' };
  const printed = execFileSync(process.execPath, ['-r', './meter.js', path.basename(program), ...args], { cwd, env });
  return JSON.parse(printed.toString()) as Record<string, Span>;
}

function prodText(program: string): string {
  run(program);
  return fs.readFileSync(path.join(dir, path.dirname(program), 'cdktf.out', 'stacks', 'prod', 'cdk.tf.json'), 'utf8');
}

function prodJson(program: string): unknown {
  run(program);
  return readStack(path.join(dir, 'cdktf.out', 'stacks', 'prod'));
}

/** Synthesizes a stack of that size, and gives the path of a copy of its JSON. */
function keptScale(nodes: string, rules: string): string {
  run('scale.js', nodes, rules);
  const copy = path.join(dir, `scale-${nodes}.json`);
  fs.copyFileSync(path.join(dir, 'cdktf.out', 'stacks', 'scale', 'cdk.tf.json'), copy);
  return copy;
}

async function main(): Promise<void> {
  console.log('Building the library');
  await prepare(dir);
  const prod = prodJson('prod-library.js');
  // The library writes this chart at synth. The raw program finds it among its own files.
  fs.cpSync(path.join(dir, 'cdktf.out', 'charts', 'node-sweep'), path.join(dir, 'charts', 'node-sweep'), {
    recursive: true,
  });
  assert.deepEqual(prodJson('prod-raw.js'), prod);
  assert.match(prodText('prod-full.js'), /"acknowledged"/);
  assert.doesNotMatch(prodText('unchecked/prod-full.js'), /"acknowledged"/);
  console.log(`Node ${process.version}, ${os.cpus().length} x ${os.cpus()[0].model}`);

  measureFreshApp(dir);
  await measurePythonImport(dir);
  compare('Importing the library after cdktf / importing cdktf', 0.25, ['cpu', 'wall'], () => {
    const { library, cdktf } = run('import.js');
    return [library, cdktf];
  });
  compare('Synthesizing prod, whole process: library / raw bindings', 1.35, ['cpu', 'wall'], interleaved(
    () => run('prod-library.js').process,
    () => run('prod-raw.js').process,
  ));
  compare('Synthesizing prod with its add-ons, whole process: checks / no checks', 1.1, ['cpu', 'wall'], interleaved(
    () => run('prod-full.js').process,
    () => run('unchecked/prod-full.js').process,
  ));
  compare('600 nodes and 1,000 rules / 60 nodes and 100 rules', 12, ['cpu', 'wall', 'memory'], interleaved(
    () => run('scale.js', '600', '1000').synth,
    () => run('scale.js', '60', '100').synth,
  ));
  const [large, small] = [keptScale('600', '1000'), keptScale('60', '100')];
  compare('The checks alone, on the same two stacks', 10, ['cpu', 'wall'], interleaved(
    () => run('checks.js', large).checks,
    () => run('checks.js', small).checks,
  ));
  await measureApply(dir);
}

void main().finally(remove);
