// Builds packages of the compiled library into dist/: `npm run package [-- <target> ...]`.
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { copyForCdktn } from './cdktn';
import { MODULES, ROOT } from './checkout';

const DIST = path.join(ROOT, 'dist');

function run(cwd: string, program: string, ...args: string[]): void {
  execFileSync(program, args, { cwd, stdio: 'inherit' });
}

/** jsii-pacmak compiles what it generates, unless it is told `--code-only`. */
function pacmak(target: string, out: string, ...flags: string[]): void {
  const program = path.join(MODULES, '.bin', 'jsii-pacmak');
  run(ROOT, program, '--targets', target, '--outdir', out, '--force-subdirectory=false', '--npmignore=false', ...flags);
}

function cdktn(out: string): void {
  const copy = fs.mkdtempSync(path.join(os.tmpdir(), 'cdktn-sovereign-'));
  try {
    copyForCdktn(copy);
    run(copy, 'npm', 'run', 'compile');
    run(copy, 'npm', 'pack', '--silent', '--pack-destination', out);
  } finally {
    fs.rmSync(copy, { recursive: true, force: true });
  }
}

const TARGETS: Record<string, (out: string) => void> = {
  'js': (out) => pacmak('js', out),
  'python': (out) => pacmak('python', out),
  'go': (out) => pacmak('go', out),
  'java-sources': (out) => pacmak('java', out, '--code-only'),
  'dotnet-sources': (out) => pacmak('dotnet', out, '--code-only'),
  'cdktn': cdktn,
  'java': (out) => pacmak('java', out),
  'dotnet': (out) => pacmak('dotnet', out),
};

/** These need Maven or the .NET SDK, and cdktf's package for each, so they are built only when named. */
const ON_REQUEST = ['java', 'dotnet'];

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(TARGETS, name));
if (unknown !== undefined) {
  console.error(`There is no target "${unknown}". Choose from ${Object.keys(TARGETS).join(', ')}.`);
  process.exit(2);
}
for (const name of named.length > 0 ? named : Object.keys(TARGETS).filter((each) => !ON_REQUEST.includes(each))) {
  const out = path.join(DIST, name);
  fs.rmSync(out, { recursive: true, force: true });
  fs.mkdirSync(out, { recursive: true });
  TARGETS[name](out);
  console.log(`Built ${path.relative(ROOT, out)}`);
}
