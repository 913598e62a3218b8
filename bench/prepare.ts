import * as fs from 'node:fs';
import * as path from 'node:path';
import ts from 'typescript';
import { MODULES, ROOT } from '../scripts/checkout';
import { output, packedLibrary } from '../test/e2e/support/packed';

/** Copies the app to `unchecked/`, with a library that is built without the checks. It has no switch for that. */
function copyWithoutChecks(dir: string): void {
  const copy = path.join(dir, 'unchecked');
  for (const name of fs.readdirSync(dir)) fs.cpSync(path.join(dir, name), path.join(copy, name), { recursive: true });
  const lib = path.join(copy, 'node_modules', 'cdktf-sovereign', 'lib');
  for (const name of ['enable.js', 'checks.js']) {
    const file = path.join(lib, 'constructs', 'checks', name);
    // A file that was renamed must fail here, or the bench would compare the checks with themselves.
    fs.rmSync(file);
    fs.writeFileSync(file, 'exports.enableChecks = exports.warnOnly = () => {};');
  }
}

/** Makes `dir` an app in plain JavaScript, with the packed library, the measured programs and the example. */
export async function prepare(dir: string): Promise<void> {
  const library = path.join(dir, 'node_modules', 'cdktf-sovereign');
  fs.mkdirSync(library, { recursive: true });
  await output(library, 'tar', ['-xzf', await packedLibrary(), '--strip-components=1']);
  for (const peer of ['cdktf', 'constructs', '@types']) {
    fs.symlinkSync(path.join(MODULES, peer), path.join(dir, 'node_modules', peer));
  }

  fs.cpSync(path.join(__dirname, 'apps'), dir, { recursive: true });
  const example = path.join(ROOT, 'examples', 'talos-cluster');
  for (const name of ['charts', 'cdktf.json']) {
    fs.cpSync(path.join(example, name), path.join(dir, name), { recursive: true });
  }
  for (const name of ['environment', 'settings']) {
    const source = fs.readFileSync(path.join(example, `${name}.ts`), 'utf8');
    const options = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 };
    fs.writeFileSync(path.join(dir, `${name}.js`), ts.transpile(source, options));
  }
  copyWithoutChecks(dir);
}
