// From installed packages to the example's prod stack, by the route of our examples and by that of a stock cdktf app.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { readStack } from '../compat/examples';
import { CDKTF, prepareGet } from '../scripts/cdktf-get';
import { copySources, MODULES, ROOT } from '../scripts/checkout';
import { compare, interleaved, repeats, Span } from './compare';

const STOCK_TSCONFIG = path.join(MODULES, '@cdktf', 'cli-core', 'templates', 'typescript', 'tsconfig.json');

function libraryApp(app: string): void {
  copySources(path.join(ROOT, 'examples', 'talos-cluster'), app);
  // The example's record protects an ingress, which the stack without add-ons does not have.
  fs.rmSync(path.join(app, 'protected-resources.json'));
  fs.writeFileSync(path.join(app, 'main.ts'), `
    import { App } from 'cdktf';
    import { Environment } from './environment';
    import { prod } from './settings';
    const app = new App();
    new Environment(app, 'prod', { ...prod, addOns: undefined });
    app.synth();`);
}

/**
 * Writes prod-raw.js anew, on the app's own bindings. Only those that it uses are imported, and it is not type-checked
 * itself.
 */
function stockApp(app: string, dir: string): Record<string, string> {
  fs.cpSync(path.join(dir, 'charts'), path.join(app, 'charts'), { recursive: true });
  fs.copyFileSync(STOCK_TSCONFIG, path.join(app, 'tsconfig.json'));
  const raw = fs.readFileSync(path.join(dir, 'prod-raw.js'), 'utf8');
  fs.writeFileSync(path.join(app, 'prod.js'), raw.replace('cdktf-sovereign/lib/providers', './.gen/providers'));
  fs.copyFileSync(path.join(dir, 'prod-raw-waits.js'), path.join(app, 'prod-raw-waits.js'));
  const imports = [...raw.matchAll(/binding\('(.+)'\)/g)].map(([, name]) => `import './.gen/providers/${name}';`);
  fs.writeFileSync(path.join(app, 'main.ts'), [...imports, 'require(\'./prod.js\');'].join('\n'));
  return prepareGet(app, ['cloudstack', 'talos', 'helm', 'http']);
}

/** Runs Node on each command line, with no output or compiler cache left from an earlier run. */
function timed(app: string, commands: string[][], settings: object = {}): Span {
  const tmp = path.join(app, 'tmp');
  for (const name of ['cdktf.out', '.gen', 'tmp']) fs.rmSync(path.join(app, name), { recursive: true, force: true });
  fs.mkdirSync(tmp);
  const env = { PATH: process.env.PATH, HOME: tmp, TMPDIR: tmp, CHECKPOINT_DISABLE: '1', ...settings };
  const start = performance.now();
  for (const args of commands) execFileSync(process.execPath, args, { cwd: app, env, stdio: 'pipe' });
  return { wall: performance.now() - start };
}

const prodOf = (app: string): unknown => readStack(path.join(app, 'cdktf.out', 'stacks', 'prod'));

export function measureFreshApp(dir: string): void {
  const [ours, stock] = ['ours', 'stock'].map((name) => path.join(dir, name));
  libraryApp(ours);
  const settings = stockApp(stock, dir);
  const main = (runner: string): string[] => [path.join(MODULES, '.bin', runner), 'main.ts'];
  compare('From a fresh app to prod: library and tsx / cdktf get and ts-node', 1 / 3, ['wall'], interleaved(
    () => timed(ours, [main('tsx')]),
    () => timed(stock, [[CDKTF, 'get'], main('ts-node')], settings),
  ), Math.min(repeats, 5));
  assert.deepEqual(prodOf(ours), prodOf(stock));
}
