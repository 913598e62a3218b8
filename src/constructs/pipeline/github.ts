import * as path from 'node:path';
import { isMapping, Mapping } from '../../analysis/values/yaml';
import { ACTIONS, IMAGES, VERSIONS } from './pins';
import * as scripts from './scripts';
import { PASSPHRASE, seal, unseal } from './sealing';
import { Environment, RETENTION_DAYS, Spec } from './spec';
import { pushState, removeState, sealedState, sealState, unsealState } from './unsaved-state';

const CHECKOUT = { uses: ACTIONS.checkout, with: { 'persist-credentials': false } };
const NODE = { uses: ACTIONS.node, with: { 'node-version': VERSIONS.node } };

/** The ids of the steps that keep an unsaved state. */
const KEEPING = { seal: 'seal-state', upload: 'keep-state' };

function run(name: string, script: string[], env: Mapping = {}): Mapping {
  return { name, ...Object.keys(env).length > 0 && { env }, run: `${script.join('\n')}\n` };
}

function secrets(...names: string[]): Mapping {
  return Object.fromEntries(names.map((name) => [name, `\${{ secrets.${name} }}`]));
}

function setUpEngine({ engine, engineVersion }: Spec): Mapping {
  // The wrapper would copy `show -json`, secrets and all, into the step's outputs.
  return { uses: ACTIONS[engine], with: { [`${engine}_version`]: engineVersion, [`${engine}_wrapper`]: false } };
}

function upload({ folder }: Spec, name: string, file: string, more: Mapping = {}): Mapping {
  const settings = { 'retention-days': RETENTION_DAYS, 'if-no-files-found': 'error', ...more };
  return { uses: ACTIONS.upload, with: { name, path: path.posix.join(folder, file), ...settings } };
}

function download({ folder }: Spec, name: string, more: Mapping = {}): Mapping {
  return { uses: ACTIONS.download, with: { name, path: path.posix.join(folder, scripts.WORK), ...more } };
}

function job({ runners }: Spec, settings: Mapping, steps: Mapping[]): Mapping {
  return { 'runs-on': runners.length > 0 ? runners : 'ubuntu-24.04', ...settings, 'steps': [CHECKOUT, ...steps] };
}

/** A job's steps end with these, so that overrides that name a step by its position keep their meaning. */
function keepState(spec: Spec, environment: Environment): Mapping[] {
  const when = 'failure() || cancelled()';
  const kept = upload(spec, `state-${environment.slug}`, sealedState(environment), { 'if-no-files-found': 'ignore' });
  return [
    { id: KEEPING.seal, if: when, ...run('Encrypt an unsaved state', sealState(environment), secrets(PASSPHRASE)) },
    { id: KEEPING.upload, if: when, ...kept },
  ];
}

/** Whether a step keeps an unsaved state. An override that puts a step in its place goes ahead of it instead. */
export function keepsState(step: unknown): boolean {
  return isMapping(step) && Object.values<unknown>(KEEPING).includes(step.id);
}

function jobsOf(spec: Spec, environment: Environment): Mapping {
  const { slug, credentials, variables } = environment;
  const onBranch = `github.ref == 'refs/heads/${spec.branch}'`;
  const chosen = `inputs.environment == '${slug}'`;
  const exclusive = { environment: slug, concurrency: { 'group': `cdktf-${slug}`, 'cancel-in-progress': false } };
  // A runner of one's own keeps its files after the job.
  const cleanUp = { if: 'always()', ...run('Remove the plan', [`rm -rf ${scripts.WORK}`]) };
  const howToApply = `To apply, run this workflow with environment ${slug} and plan_run $GITHUB_RUN_ID.`;
  const byHand = { ...exclusive, permissions: { contents: 'read', actions: 'read' } };
  const confirm = run('Confirm', [scripts.orFail(`test "$CONFIRM" = ${slug}`, `To go on, type ${slug} as confirm`)], {
    CONFIRM: '${{ inputs.confirm }}',
  });
  const fromRun = (input: string): Mapping =>
    ({ 'run-id': `\${{ inputs.${input} }}`, 'github-token': '${{ github.token }}' });
  return {
    [`validate-${slug}`]: job(spec, { needs: ['synth'] }, [
      setUpEngine(spec), download(spec, 'synth'), run('Validate', scripts.validate(spec, environment)),
    ]),
    [`plan-${slug}`]: job(spec, {
      needs: ['scan', `validate-${slug}`],
      if: `${onBranch} && (github.event_name == 'push' || ${chosen})`,
      ...exclusive,
    }, [
      NODE,
      setUpEngine(spec),
      download(spec, 'synth'),
      run('Install', [spec.installCommand]),
      run('Plan', scripts.plan(spec, environment), secrets(...credentials, ...variables)),
      run('Guard', scripts.guard(environment, 'GUARD_ALLOW'), { GUARD_ALLOW: '${{ inputs.allow }}' }),
      run('Encrypt the plan', seal(environment), secrets(PASSPHRASE)),
      upload(spec, `plan-${slug}`, scripts.planFile(environment, 'sealed')),
      run('Say how to apply', [`echo "${howToApply}" >> "$GITHUB_STEP_SUMMARY"`]),
      cleanUp,
    ]),
    // An environment waits for nobody until it is given reviewers, which not every GitHub plan offers. So applying is
    // a run of its own, started by hand.
    [`apply-${slug}`]: job(spec, { if: `${onBranch} && ${chosen} && inputs.plan_run != ''`, ...byHand }, [
      confirm,
      NODE,
      setUpEngine(spec),
      download(spec, `plan-${slug}`, fromRun('plan_run')),
      run('Decrypt the plan', unseal(environment), secrets(PASSPHRASE)),
      run('Apply', [...scripts.init(spec, environment), scripts.apply(spec, environment)], secrets(...credentials)),
      cleanUp,
      ...keepState(spec, environment),
    ]),
    // This is a job because GitHub never shows a secret again, so it may be that nobody has the passphrase.
    [`push-state-${slug}`]: job(spec, {
      if: `${onBranch} && ${chosen} && inputs.state_run != '' && inputs.plan_run == ''`,
      ...byHand,
    }, [
      confirm,
      NODE,
      setUpEngine(spec),
      download(spec, `state-${slug}`, fromRun('state_run')),
      run('Decrypt the state', unsealState(environment), secrets(PASSPHRASE)),
      run('Push the state', pushState(spec, environment), secrets(...credentials)),
      { if: 'always()', ...run('Remove the state', removeState(environment)) },
    ]),
  };
}

export function gitHubWorkflow(spec: Spec): Mapping {
  const text = (description: string): Mapping => ({ description, type: 'string' });
  const options = spec.environments.map(({ slug }) => slug);
  return {
    name: path.posix.parse(spec.file).name,
    on: {
      pull_request: {},
      push: { branches: [spec.branch] },
      workflow_dispatch: {
        inputs: {
          environment: { description: 'Environment', type: 'choice', required: true, options },
          plan_run: text('To apply: the id of the run that made the plan. Leave it empty to plan'),
          confirm: text('To apply, or to push a state: type the name of the environment'),
          allow: text('To plan: addresses that the guard lets through, with spaces between them'),
          state_run: text('To push a state: the id of the run whose apply could not save it'),
        },
      },
    },
    permissions: { contents: 'read' },
    env: scripts.ENVIRONMENT,
    defaults: { run: { 'working-directory': spec.folder } },
    jobs: Object.assign({
      synth: job(spec, { if: 'inputs.plan_run == \'\' && inputs.state_run == \'\'' }, [
        NODE, run('Synthesize and check', scripts.synth(spec)), upload(spec, 'synth', scripts.SYNTH_ARCHIVE),
      ]),
      scan: job(spec, { needs: ['synth'], container: IMAGES.trivy }, [
        download(spec, 'synth'), run('Scan', scripts.scan()),
      ]),
    }, ...spec.environments.map((environment) => jobsOf(spec, environment))),
  };
}
