import * as path from 'node:path';
import { startSandbox } from '../sandbox';
import { ensureMirror, ensurePrograms } from '../sandbox/tools';
import { run } from '../sandbox/tools/process';

/** Applies the example's prod stack, less its add-ons, to a new sandbox, and prints the calls and the time it took. */
export async function measureApply(app: string): Promise<void> {
  console.log('\nApplying prod to the sandbox');
  if (!(await ensureMirror()).providers.talos.real) return console.log('  skipped: needs the talos provider');
  const { terraform } = await ensurePrograms(['terraform']);
  const sandbox = await startSandbox();
  try {
    const env = { ...sandbox.env, HOME: app, PATH: process.env.PATH };
    await run(process.execPath, ['prod-library.js'], { cwd: app, env });
    const stack = { cwd: path.join(app, 'cdktf.out', 'stacks', 'prod'), env };
    await run(terraform, ['init', '-input=false'], stack);

    const start = performance.now();
    await run(terraform, ['apply', '-auto-approve', '-input=false'], stack);
    const seconds = (performance.now() - start) / 1000;

    await sandbox.talos.status();
    const { calls } = sandbox.cloud;
    const writes = calls.filter(({ command }) => !command.startsWith('list')).length;
    // Events, which are not calls, have names in lower case.
    const talos = sandbox.talos.calls.filter(({ method }) => /^[A-Z]/.test(method)).length;
    console.log(`  ${seconds.toFixed(1)} s, ${calls.length} CloudStack calls (${writes} writes), ${talos} Talos calls`);
  } finally {
    await sandbox.stop();
  }
}
