import * as fs from 'node:fs';
import * as path from 'node:path';
import { type Sandbox, startSandbox } from '../../../sandbox';
import { shellQuote } from '../../../sandbox/tools/process';
import { samplesOf } from '../../support/manual';
import { type PickyStore, startPickyStore } from '../state/picky-store';
import type { Result } from '../support/engine';
import { Repository, SLUG, STACK } from './repository';

const [VALIDATE, PLAN, GUARD, APPLY, PUSH] = ['validate', 'plan', 'guard', 'apply', 'push-state']
  .map((job) => `${job}-${SLUG}`);

async function passes(job: Promise<Result>) {
  const { code, output } = await job;
  if (code !== 0) throw new Error(`The job failed with exit code ${code}:\n${output}`);
  return output;
}

async function fails(job: Promise<Result>, reason: string | RegExp) {
  const { code, output } = await job;
  expect(output).toMatch(reason);
  expect(code).not.toBe(0);
  return output;
}

async function inSandbox(body: (sandbox: Sandbox, store: PickyStore, machines: () => string[]) => Promise<void>) {
  const sandbox = await startSandbox({ talos: false });
  const store = await startPickyStore(sandbox.minio);
  try {
    await body(sandbox, store, () => sandbox.cloud.topology().vms.map(({ name }) => name).sort());
  } finally {
    store.stop();
    await sandbox.stop();
  }
}

async function machinesInState({ minio }: Sandbox, key: string): Promise<string[]> {
  return JSON.parse((await minio.get(key))!).resources.filter(({ type }: any) => type === 'cloudstack_instance')
    .map(({ instances }: any) => instances[0].attributes.name);
}

const statesIn = (folder: string) =>
  fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => /errored\.tfstate|\.tgz$/.test(file));

test.concurrent('GitLab jobs deploy with Terraform', () => inSandbox(async (sandbox, store, machines) => {
  const repository = new Repository(sandbox, store, 'gitlab', 'terraform');
  const job = (name: string, variables = {}) => repository.gitLab(name, variables);
  await repository.create(['a', 'b']);
  for (const name of ['synth', VALIDATE, 'scan']) await passes(job(name));
  await fails(job(PLAN, { TF_VAR_zone: '' }), 'TF_VAR_zone is not set');
  for (const name of [PLAN, GUARD]) await passes(job(name));
  expect(machines()).toEqual([]);

  // What is applied is the saved plan, whatever the variables have become.
  await passes(job(APPLY, { TF_VAR_zone: undefined }));
  expect(machines()).toEqual(['a', 'b']);
  await fails(job(APPLY), 'Saved plan is stale');

  await repository.commit(['a']);
  for (const name of ['synth', PLAN]) await passes(job(name));
  await fails(job(APPLY), `not the plan that ${GUARD} passed`);
  const [address] = /cloudstack_instance\.b_\w+/.exec(await fails(job(GUARD), /delete/))!;
  await passes(job(GUARD, { [`GUARD_ALLOW_${SLUG.toUpperCase().replace(/-/g, '_')}`]: `x["*"] ${address}` }));
  expect(machines()).toEqual(['a', 'b']);

  // The store refuses the state of this apply, and the manual's commands put it there afterwards.
  store.full = true;
  await fails(job(APPLY), 'The state was not saved');
  store.full = false;
  expect([machines(), await machinesInState(sandbox, 'gitlab')]).toEqual([['a'], ['a', 'b']]);
  const recipe = samplesOf('docs/pipelines.md').find(({ text }) => text.includes('state push'))!.text
    .replaceAll('stacks/prod', () => `stacks/${shellQuote(STACK)}`).replaceAll('/prod.', `/${SLUG}.`);
  await passes(repository.byHand(APPLY, `npm ci\n${recipe}`));
  expect(await machinesInState(sandbox, 'gitlab')).toEqual(['a']);
}));

test.concurrent('GitHub jobs deploy with OpenTofu', () => inSandbox(async (sandbox, store, machines) => {
  const repository = new Repository(sandbox, store, 'github', 'tofu');
  repository.secrets.PLAN_PASSPHRASE = 'only-for-this-test-0123456789';
  const push = { run: '1', sha: 'one' };
  const apply = (changes = {}) =>
    repository.gitHub(APPLY, { ...push, 'run': '2', 'inputs.plan_run': '1', 'inputs.confirm': SLUG, ...changes });
  await repository.create(['a']);
  for (const name of ['synth', VALIDATE, 'scan', PLAN]) await passes(repository.gitHub(name, push));
  const [sealed] = Object.values(repository.artifacts[`1/${PLAN}`]);
  expect(sealed.includes('tfplan')).toBe(false);

  await fails(apply({ 'inputs.confirm': 'yes' }), `type ${SLUG}`);
  await fails(apply({ sha: 'two' }), 'another commit');
  await fails(apply({ 'secrets.PLAN_PASSPHRASE': '' }), 'Set the secret');
  await fails(apply({ 'secrets.PLAN_PASSPHRASE': 'some-other-passphrase-0123' }), 'another passphrase');
  expect(machines()).toEqual([]);
  expect(repository.artifacts[`2/state-${SLUG}`]).toBeUndefined();

  // The store refuses the state of the first apply, and a run on a later commit puts it there.
  store.full = true;
  await fails(apply(), `environment ${SLUG} and state_run 2`);
  store.full = false;
  expect([machines(), await sandbox.minio.get('github')]).toEqual([['a'], undefined]);
  expect(statesIn(repository.lastCheckOut)).toEqual([]);
  const pushState = (changes = {}) => repository.gitHub(PUSH, {
    'run': '3', 'sha': 'two', 'inputs.state_run': '2', 'inputs.confirm': SLUG, ...changes,
  });
  await fails(pushState({ 'secrets.PLAN_PASSPHRASE': 'some-other-passphrase-0123' }), 'another passphrase');
  await passes(pushState());
  expect(statesIn(repository.lastCheckOut)).toEqual([]);
  expect(await machinesInState(sandbox, 'github')).toEqual(['a']);
  await fails(apply(), /Saved plan (is stale|does not match)/);

  await repository.commit(['a', 'b']);
  for (const name of ['synth', PLAN]) await passes(repository.gitHub(name, push));
  await passes(apply());
  await fails(apply(), 'Saved plan is stale');
  await fails(pushState(), /cannot (import|overwrite)/);
  expect([machines(), await machinesInState(sandbox, 'github')]).toEqual([['a', 'b'], ['a', 'b']]);

  const lock = fs.readFileSync(repository.lock, 'utf8');
  fs.writeFileSync(repository.lock, lock.replace(/"h1:[^"]+"/g, `"h1:${'A'.repeat(43)}="`));
  await passes(repository.gitHub('synth', push));
  await fails(repository.gitHub(PLAN, push), /checksums/);
  fs.rmSync(repository.lock);
  await fails(repository.gitHub('synth', push), 'terraform.lock.hcl is missing');
  fs.appendFileSync(path.join(repository.root, 'ci.yml'), '# edited\n');
  await fails(repository.gitHub('synth', push), 'ci.yml is out of date');

  // Trivy's one rule for CloudStack.
  const leaky = { resource: { cloudstack_instance: { x: { user_data: 'export DATABASE_PASSWORD=hunter2' } } } };
  await repository.commit(['a'], [
    `echo '${JSON.stringify(leaky)}' > "$(echo cdktf.out/stacks/*)/more.tf.json"`,
    'tar -czf ../leaky.tgz cdktf.out',
  ]);
  repository.artifacts['1/synth']['synth.tgz'] = fs.readFileSync(path.join(repository.root, 'leaky.tgz'));
  await fails(repository.gitHub('scan', push), 'CLDSTK');
}));
