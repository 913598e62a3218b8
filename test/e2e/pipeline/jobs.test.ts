import * as fs from 'node:fs';
import * as path from 'node:path';
import { type Sandbox, startSandbox } from '../../../sandbox';
import type { Result } from '../support/engine';
import { Repository, SLUG } from './repository';

const [VALIDATE, PLAN, GUARD, APPLY] = ['validate', 'plan', 'guard', 'apply'].map((job) => `${job}-${SLUG}`);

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

async function inSandbox(body: (sandbox: Sandbox, machines: () => string[]) => Promise<void>) {
  const sandbox = await startSandbox({ talos: false });
  try {
    await body(sandbox, () => sandbox.cloud.topology().vms.map(({ name }) => name).sort());
  } finally {
    await sandbox.stop();
  }
}

test.concurrent('GitLab jobs deploy with Terraform', () => inSandbox(async (sandbox, machines) => {
  const repository = new Repository(sandbox, 'gitlab', 'terraform');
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
  await passes(job(APPLY));
  expect(machines()).toEqual(['a']);
}));

test.concurrent('GitHub jobs deploy with OpenTofu', () => inSandbox(async (sandbox, machines) => {
  const repository = new Repository(sandbox, 'github', 'tofu');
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
  await passes(apply());
  expect(machines()).toEqual(['a']);
  await fails(apply(), 'Saved plan is stale');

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
