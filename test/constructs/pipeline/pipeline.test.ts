import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { TerraformVariable } from 'cdktf';
import { Pipeline, PipelineEngine, PipelinePlatform } from '../../../src';
import { quote } from '../../../src/constructs/pipeline/scripts';
import { refuses } from '../../support/inspect';
import { newStack, variable } from '../../support/stacks';
import { newApp, tempFolder } from '../../support/synth';
import { AWKWARD, newPipeline } from './support';

const GITHUB = { platform: PipelinePlatform.GITHUB };

describe('GitLab', () => {
  test('applies by hand, after the guard, one run at a time, and only from the branch', () => {
    const jobs = newPipeline({ branch: 'release/1' }).written();
    const onBranch = { if: '$CI_COMMIT_BRANCH == "release/1"' };
    expect(jobs['plan-prod']).toMatchObject({
      needs: ['synth', 'scan', 'validate-prod'], resource_group: 'prod', rules: [onBranch],
    });
    expect(jobs['apply-prod']).toMatchObject({
      needs: ['synth', 'plan-prod', 'guard-prod'],
      rules: [{ ...onBranch, when: 'manual' }],
      manual_confirmation: expect.stringContaining('prod'),
      resource_group: 'prod',
    });
    expect(jobs['apply-dev'].resource_group).toBe('dev');
  });

  test('keeps every artifact from non-developers, for 7 days', () => {
    const artifacts = Object.values<any>(newPipeline().written()).flatMap((job) => job.artifacts ?? []);
    expect(artifacts).toHaveLength(7);
    for (const each of artifacts) expect(each).toMatchObject({ access: 'developer', expire_in: '7 days' });
  });

  test('guards an unsaved state as an override guards the plan', () => {
    const { pipeline, written } = newPipeline();
    pipeline.addOverride(['plan-prod', 'artifacts', 'access'], 'maintainer');
    const jobs = written();
    expect(jobs['apply-prod'].artifacts).toMatchObject({ access: 'maintainer', when: 'on_failure' });
    expect(jobs['apply-dev'].artifacts.access).toBe('developer');
  });

  test('takes an engine, runners and a folder', () => {
    const props = {
      engine: PipelineEngine.OPENTOFU, engineVersion: '1.11.7', runners: ['dc'], workingDirectory: 'a/b/',
    };
    const jobs = newPipeline(props, ['dev'], tempFolder(), 'a/b').written();
    expect(jobs['.engine'].image.name).toBe('ghcr.io/opentofu/opentofu:1.11.7');
    expect(jobs.default.tags).toEqual(['dc']);
    expect(jobs.synth.artifacts.paths).toEqual(['a/b/pipeline.out/synth.tgz']);
    expect(jobs['apply-dev'].script[0]).toBe('cd ./a/b');
    expect(JSON.stringify(jobs)).not.toContain('terraform -chdir');
  });
});

describe('GitHub', () => {
  test('applies only in a run started by hand, and uploads a plan only encrypted', () => {
    const { jobs, permissions } = newPipeline(GITHUB).written();
    expect(permissions).toEqual({ contents: 'read' });
    expect(jobs['apply-prod'].if)
      .toBe("github.ref == 'refs/heads/main' && inputs.environment == 'prod' && inputs.plan_run != ''");
    for (const name of ['plan-prod', 'apply-prod']) {
      expect(jobs[name].concurrency).toEqual({ 'group': 'cdktf-prod', 'cancel-in-progress': false });
    }
    const uploads = jobs['plan-prod'].steps.filter((step: any) => step.uses?.includes('upload-artifact'));
    expect(uploads).toMatchObject([{ with: { 'path': 'pipeline.out/prod.sealed', 'retention-days': 7 } }]);
  });

  test('pushes a state in a run that neither plans nor applies', () => {
    const { jobs } = newPipeline(GITHUB).written();
    expect(jobs['push-state-prod']).toMatchObject({
      if: "github.ref == 'refs/heads/main' && inputs.environment == 'prod' && inputs.state_run != '' "
        + "&& inputs.plan_run == ''",
      environment: 'prod',
      concurrency: jobs['apply-prod'].concurrency,
    });
    expect(jobs.synth.if).toContain("inputs.state_run == ''");
  });

  test('a step that is added after the clean-up does not replace those that keep the state', () => {
    const { pipeline, written } = newPipeline(GITHUB);
    for (const at of ['8', '9']) pipeline.addOverride(['jobs', 'apply-prod', 'steps', at], { name: at, run: 'true' });
    expect(written().jobs['apply-prod'].steps.slice(6).map(({ id, name }: any) => id ?? name))
      .toEqual(['Apply', 'Remove the plan', '8', '9', 'seal-state', 'keep-state']);
  });

  test('hands secrets only to the steps that need them', () => {
    const { stacks, written } = newPipeline({ ...GITHUB, secrets: ['EXTRA'] }, ['dev']);
    variable(stacks[0], 'vpn_key');
    new TerraformVariable(stacks[0], 'optional', { default: '' });
    const holders = Object.values<any>(written().jobs).flatMap((job) => job.steps)
      .filter((step) => JSON.stringify(step).includes('secrets.'));
    const credentials = [
      'CLOUDSTACK_API_URL', 'CLOUDSTACK_API_KEY', 'CLOUDSTACK_SECRET_KEY', 'AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY',
      'EXTRA',
    ];
    expect(holders.map(({ name, env }) => [name, Object.keys(env)])).toEqual([
      ['Plan', [...credentials, 'TF_VAR_vpn_key']],
      ['Encrypt the plan', ['PLAN_PASSPHRASE']],
      ['Decrypt the plan', ['PLAN_PASSPHRASE']],
      ['Apply', credentials],
      ['Encrypt an unsaved state', ['PLAN_PASSPHRASE']],
      ['Decrypt the state', ['PLAN_PASSPHRASE']],
      ['Push the state', credentials],
    ]);
  });
});

test('every image has a full version, and every action a commit', () => {
  const images = Object.values<any>(newPipeline().written()).flatMap((job) => job.image?.name ?? []);
  expect(images).toEqual(Array(3).fill(expect.stringMatching(/:\d+\.\d+\.\d+/)));
  const actions = Object.values<any>(newPipeline(GITHUB).written().jobs).flatMap((job) => job.steps)
    .flatMap((step) => step.uses ?? []);
  expect(new Set(actions.map((action) => /@[0-9a-f]{40}$/.test(action)))).toEqual(new Set([true]));
});

test('stack names stay text', () => {
  const words = AWKWARD.map(quote).join(' ');
  expect(execFileSync('sh', ['-c', `printf '%s\\n' ${words}`], { cwd: tempFolder(), encoding: 'utf8' }))
    .toBe(`${AWKWARD.join('\n')}\n`);
  const gitLab = newPipeline({}, AWKWARD).written();
  const groups = Object.values<any>(gitLab).filter((job) => job.stage === 'apply').map((job) => job.resource_group);
  expect(new Set(groups).size).toBe(AWKWARD.length);
  expect(groups).toEqual(AWKWARD.map(() => expect.stringMatching(/^[a-z0-9-]+$/)));
  expect(newPipeline(GITHUB, AWKWARD).written().on.workflow_dispatch.inputs.environment.options).toEqual(groups);
});

test('an override sets, appends and removes, in one job only', () => {
  const { pipeline, written } = newPipeline();
  pipeline.addOverride(['.engine', 'image', 'name'], 'mirror.example.com/terraform:1.15.5');
  pipeline.addOverride(['plan-dev', 'rules', '1'], { when: 'manual' });
  pipeline.addOverride(['plan-dev', 'needs', '1']);
  pipeline.addOverride(['apply-dev', 'manual_confirmation']);
  pipeline.addOverride(['notify', 'script'], ['true']);
  const jobs = written();
  expect(jobs['.engine'].image).toEqual({ name: 'mirror.example.com/terraform:1.15.5', entrypoint: [''] });
  expect([jobs['plan-dev'].rules.length, jobs['guard-dev'].rules.length]).toEqual([2, 1]);
  expect(jobs['plan-dev'].needs).toEqual(['synth', 'validate-dev']);
  expect(jobs['apply-dev']).not.toHaveProperty('manual_confirmation');
  expect(jobs.notify).toEqual({ script: ['true'] });
});

test('rewrites its own file, and leaves anybody else\'s', () => {
  const root = tempFolder();
  newPipeline({}, ['dev'], root).written();
  const { file, written } = newPipeline({}, ['prod'], root);
  expect(Object.keys(written()).filter((job) => job.startsWith('apply'))).toEqual(['apply-prod']);
  fs.writeFileSync(file, 'mine: {}\n');
  expect(newPipeline({}, ['prod'], root).written).toThrow('ci: file names a file that somebody else wrote');
  expect(fs.readFileSync(file, 'utf8')).toBe('mine: {}\n');
});

const late = (breakIt: (made: ReturnType<typeof newPipeline>) => unknown) => () => {
  const made = newPipeline();
  breakIt(made);
  made.written();
};

refuses([
  ['ci', 'platform', '"jenkins"', 'GITLAB or GITHUB', () => newPipeline({ platform: 'jenkins' })],
  ['ci', 'engineVersion', '"latest"', '1.15.5', () => newPipeline({ engineVersion: 'latest' })],
  ['ci', 'branch', '"a\'b"', 'letters', () => newPipeline({ branch: "a'b" })],
  ['ci', 'secrets', '"a }}"', 'letters', () => newPipeline({ secrets: ['a }}'] })],
  ['ci', 'file', '"../x.yml"', 'root', () => newPipeline({ file: '../x.yml' })],
  ['ci', 'workingDirectory', '"infra"', 'cdktf.json', () => newPipeline({ workingDirectory: 'infra' })],
  ['ci', 'stacks', '[]', 'list the stacks', () => newPipeline({}, [])],
  ['ci', 'stacks', '"dev"', 'themselves', () => newPipeline({ stacks: ['dev'] })],
  ['ci', 'stacks', '"test"', 'themselves', () => newPipeline({ stacks: [newStack()] })],
  ['ci', 'stacks', '"vpn-key"', 'underscores', late(({ stacks }) => variable(stacks[0], 'vpn-key'))],
  ['ci', 'keys', "'stages', 'x'", 'positions', late(({ pipeline }) => pipeline.addOverride(['stages', 'x'], 1))],
  ['ci', 'value', 'TfToken', 'plain data', late(({ pipeline, stacks }) =>
    pipeline.addOverride(['a'], { b: variable(stacks[0], 'v').stringValue }))],
  ['two', 'stacks', '"dev"', 'once', late(({ app, stacks }) =>
    new Pipeline(app, 'two', { ...GITHUB, stacks: [stacks[0], stacks[0]] }))],
  ['two', 'file', '".gitlab-ci.yml"', 'own', late(({ app, stacks }) =>
    new Pipeline(app, 'two', { platform: PipelinePlatform.GITLAB, stacks }))],
  ['ci', 'stacks', '"test"', 'S3StateBackend', () => {
    const app = newApp();
    new Pipeline(app, 'ci', { ...GITHUB, stacks: [newStack(app)] });
    app.synth();
  }],
]);
