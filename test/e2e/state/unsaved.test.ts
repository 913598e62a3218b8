import * as fs from 'node:fs';
import * as path from 'node:path';
import { type Sandbox, startSandbox } from '../../../sandbox';
import { start } from '../../../sandbox/tools/process';
import { S3StateBackend } from '../../../src';
import { Engine as DayTwoEngine } from '../../../src/cli/day-two/engine';
import { Programs } from '../../../src/cli/day-two/programs';
import { withPlainWrites } from '../../../src/cli/day-two/unsaved-state';
import { synthStack } from '../../support/synth';
import { type Engine, Workspace } from '../support/engine';
import { program } from '../support/providers';
import { type PickyStore, startPickyStore, withoutCure } from './picky-store';

let sandbox: Sandbox;
let store: PickyStore;
const workspaces: Workspace[] = [];

beforeAll(async () => {
  sandbox = await startSandbox({ talos: false });
  store = await startPickyStore(sandbox.minio);
});

afterAll(async () => {
  for (const workspace of workspaces) await workspace.dispose();
  store.stop();
  await sandbox.stop();
});

/** One resource, whose state is `key` in the store. Nothing in its environment cures the engine. */
async function deployment(engine: Engine, key: string, locked: boolean) {
  const workspace = new Workspace(engine, { ...withoutCure(sandbox.env), ...store.env });
  workspaces.push(workspace);
  await workspace.load(synthStack((stack) => {
    const { bucket } = sandbox.minio;
    if (locked) new S3StateBackend(stack, { bucket, key, endpoint: store.url });
    else S3StateBackend.cellar(stack, { bucket, keyPrefix: key, host: store.url });
    stack.addOverride('resource.terraform_data.made', { input: 'made' });
  }).dir);
  return workspace;
}

const unsavedIn = ({ dir }: Workspace) => path.join(dir, 'errored.tfstate');

/** Applies as `resize` and `replace-node` do. */
async function dayTwo({ dir, env, engine: name }: Workspace) {
  const programs = new Programs(dir, withPlainWrites(env));
  try {
    const engine = new DayTwoEngine(programs, program(name), []);
    await engine.init(dir);
    await engine.apply(await engine.plan(['terraform_data.made']));
  } finally {
    programs.close();
  }
}

test('left alone, Terraform makes the resources and cannot save the state, or cannot take the lock', async () => {
  jest.spyOn(console, 'warn').mockImplementationOnce(() => undefined);
  const unlocked = await deployment('terraform', 'unlocked', false);
  await expect(unlocked.apply()).rejects.toThrow(/Creation complete[^]*XAmzContentSHA256Mismatch/);
  expect(await sandbox.minio.list('unlocked')).toEqual([]);
  expect(fs.readFileSync(unsavedIn(unlocked), 'utf8')).toContain('"made"');

  const locked = await deployment('terraform', 'locked', true);
  await expect(locked.apply()).rejects.toThrow(/Error acquiring the state lock[^]*XAmzContentSHA256Mismatch/);
});

test('OpenTofu needs no cure', async () => {
  await (await deployment('tofu', 'tofu', true)).apply();
  expect(await sandbox.minio.get('tofu')).toContain('"made"');
});

test('the day-two commands save the state, and go no further while one is unsaved', async () => {
  const workspace = await deployment('terraform', 'day-two', true);
  store.full = true;
  await expect(dayTwo(workspace)).rejects.toThrow(/QuotaExceeded[^]*state push errored\.tfstate/);
  store.full = false;
  const unsaved = fs.readFileSync(unsavedIn(workspace), 'utf8');
  expect(fs.statSync(unsavedIn(workspace)).mode.toString(8)).toMatch(/600$/);

  // A second run would make the resource again, from the old state.
  const refusal = await dayTwo(workspace).then(() => 'it ran', (error: Error) => error.message);
  expect(await sandbox.minio.get('day-two')).toBeUndefined();
  const [command] = /^ +cd .*$/m.exec(refusal)!;
  expect(await start('sh', ['-c', command], { env: workspace.env }).done).toMatchObject({ code: 0 });

  await dayTwo(workspace);
  expect(JSON.parse((await sandbox.minio.get('day-two'))!).resources).toEqual(JSON.parse(unsaved).resources);
});
