import { execFileSync } from 'node:child_process';
import * as path from 'node:path';
import { fileIn, output, packaged } from '../test/e2e/support/packed';
import { compare, Pair } from './compare';

/** Both imports are timed in one process, with the Node process that jsii starts for it. */
export async function measurePythonImport(dir: string): Promise<void> {
  const python = path.join(dir, '.venv', 'bin', 'python');
  await output(dir, 'python3', ['-m', 'venv', '.venv']);
  await output(dir, python, ['-m', 'pip', 'install', fileIn(await packaged('python'), '.whl')]);
  compare('Python: importing the library after cdktf / importing cdktf', 0.5, ['wall'], () =>
    JSON.parse(execFileSync(python, ['imports.py'], { cwd: dir, stdio: 'pipe' }).toString()) as Pair);
}
