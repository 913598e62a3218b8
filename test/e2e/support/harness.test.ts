import * as fs from 'node:fs';
import * as path from 'node:path';
import { CHECKOUT } from '../../../sandbox/tools/cache';
import { run, start, tempDir } from '../../../sandbox/tools/process';
import { findRealProvider, PLATFORM } from '../../../sandbox/tools/provider-sources';
import { PROVIDER_PINS } from '../../../src/constructs/core/provider-pins';
import { ENGINES, Workspace } from './engine';
import { program } from './providers';

const data = (input: string) => ({
  terraform: { backend: { local: { path: '/nowhere/terraform.tfstate' } } },
  resource: { terraform_data: { one: { input }, two: {} } },
  output: { one: { value: '${terraform_data.one.output}', sensitive: true } },
});

describe.each(ENGINES)('a workspace on %s', (engine) => {
  test.concurrent('keeps state across loads, and reports plans and outputs', async () => {
    const workspace = new Workspace(engine);
    const stack = tempDir();
    expect(await workspace.stateList()).toEqual([]);
    await workspace.load(data('first'));
    await workspace.apply();
    expect(await workspace.plan()).toMatchObject({ empty: true, changes: [] });

    fs.mkdirSync(path.join(stack.dir, 'assets'));
    fs.writeFileSync(path.join(stack.dir, 'assets', 'a.txt'), 'second');
    fs.writeFileSync(path.join(stack.dir, 'cdk.tf.json'), JSON.stringify(data('${file("assets/a.txt")}')));
    await workspace.load(stack.dir);
    const plan = await workspace.plan();
    expect(plan).toMatchObject({ empty: false, changes: [{ address: 'terraform_data.one', actions: ['update'] }] });
    expect(plan.text).not.toContain('\u001b');
    await workspace.apply();
    expect(await workspace.outputs()).toEqual({ one: 'second' });

    await workspace.load(data('${file("assets/a.txt")}'));
    await expect(workspace.plan()).rejects.toThrow(/no file exists/);
    await Promise.all([workspace.dispose(), stack.remove()]);
    expect(fs.existsSync(workspace.dir)).toBe(false);
  });

  test.concurrent('has every pinned provider, and no other', async () => {
    const workspace = new Workspace(engine);
    await workspace.load({ terraform: { required_providers: PROVIDER_PINS } });
    const schemas = JSON.parse((await workspace.run(['providers', 'schema', '-json'])).stdout).provider_schemas;
    expect(Object.keys(schemas).map((source) => path.basename(source)).sort())
      .toEqual(Object.keys(PROVIDER_PINS).sort());
    await expect(workspace.load({ resource: { random_id: { one: {} } } })).rejects.toThrow(/search\s+locations/);
    await workspace.dispose();
  });

  test.concurrent('inherits no settings, and ends a running engine when disposed of', async () => {
    const workspace = new Workspace(engine, { GIVEN: 'yes' });
    const command = 'env > env.tmp && mv env.tmp env.txt && sleep 600';
    await workspace.load({ resource: { terraform_data: { one: { provisioner: [{ 'local-exec': { command } }] } } } });
    const apply = workspace.start(['apply', '-auto-approve']);
    const file = path.join(workspace.dir, 'env.txt');
    while (!fs.existsSync(file)) await new Promise((resolve) => setTimeout(resolve, 50));
    const env = fs.readFileSync(file, 'utf8');
    await workspace.dispose();
    expect(env).toContain('GIVEN=yes');
    expect(env).not.toContain('SOVEREIGN_E2E_TOOLBOX');
    expect((await apply.done).code).toBe(137);
  });
});

test.concurrent('a provider is unpacked from a packed mirror', async () => {
  const { dir, remove } = tempDir();
  const folder = path.join(dir, 'mirror', 'registry.terraform.io', 'acme', 'acme');
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(dir, 'terraform-provider-acme_v1.2.3'), '#!/bin/sh\necho acme\n', { mode: 0o755 });
  const zip = path.join(folder, `terraform-provider-acme_1.2.3_${PLATFORM}.zip`);
  await run('python3', ['-m', 'zipfile', '-c', zip, 'terraform-provider-acme_v1.2.3'], { cwd: dir, env: process.env });
  const env = {
    PATH: path.dirname(program('terraform')),
    HOME: dir,
    SOVEREIGN_PROVIDER_MIRROR: path.join(dir, 'mirror'),
  };
  const found = await findRealProvider({ name: 'acme', source: 'Acme/acme', version: '1.2.3' }, { env });
  expect((await start(found!.binary, [], { env }).done).stdout).toBe('acme\n');
  await remove();
});

test.concurrent.each([
  ['absent', false, '', 0, /talos provider is absent \(4\):\n {2}- alone\n {2}- group inside[^]*4 skipped, 1 passed/],
  ['absent but required', false, '1', 1, /the talos provider is absent[^]*4 failed, 1 passed/],
  ['present', true, '1', 0, /Tests: +5 passed/],
])('needsProvider, with the provider %s', async (_title, real, required, code, expected) => {
  const { dir, remove } = tempDir();
  fs.writeFileSync(path.join(dir, 'sample.test.js'), `
    const talos = require(${JSON.stringify(path.join(__dirname, 'providers.ts'))}).needsProvider('talos');
    const body = async () => expect(${real}).toBe(true);
    test('unrelated', () => {});
    talos.test('alone', body);
    talos.test.concurrent.each([1, 2])('row %d', body);
    talos.describe('group', () => { test.concurrent('inside', body); });
  `);
  const { transform, reporters } = JSON.parse(fs.readFileSync(path.join(CHECKOUT, 'jest.e2e.config.json'), 'utf8'));
  const config = JSON.stringify({ rootDir: CHECKOUT, roots: [dir], transform, reporters });
  const env = {
    PATH: process.env.PATH,
    SOVEREIGN_E2E_TOOLBOX: JSON.stringify({ mirror: { providers: { talos: { real } } } }),
    SOVEREIGN_REQUIRE_PROVIDERS: required,
  };
  const jestBin = path.join(CHECKOUT, 'node_modules', 'jest', 'bin', 'jest.js');
  const result = await start(process.execPath, [jestBin, '--config', config], { cwd: CHECKOUT, env }).done;
  await remove();
  expect(result.output).toMatch(expected);
  expect(result.code).toBe(code);
});

test('a workspace will not plan a chart that it would have to download', async () => {
  const workspace = new Workspace('terraform');
  // The count keeps this test from dialling anything, even if the refusal breaks.
  const release = { count: 0, name: 'a', chart: 'a', repository: 'https://charts.example.com' };
  await workspace.load({ resource: { helm_release: { a: release } } });
  await expect(workspace.plan()).rejects.toThrow('no test may dial');
  await workspace.dispose();
});
