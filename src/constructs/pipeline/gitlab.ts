import * as path from 'node:path';
import { isMapping, Mapping } from '../../analysis/values/yaml';
import { IMAGES } from './pins';
import * as scripts from './scripts';
import { Environment, RETENTION_DAYS, Spec } from './spec';
import { keepingState, keptState } from './unsaved-state';

function job(spec: Spec, image: string, stage: string, settings: Mapping, script: string[]): Mapping {
  const enter = spec.folder === '.' ? [] : [`cd ./${spec.folder}`];
  return { extends: image, stage, ...settings, script: [...enter, ...script] };
}

function artifacts(spec: Spec, ...files: string[]): Mapping {
  const paths = files.map((file) => path.posix.join(spec.folder, file));
  return { paths, access: 'developer', expire_in: `${RETENTION_DAYS} days` };
}

function jobsOf(spec: Spec, environment: Environment): Mapping {
  const { slug } = environment;
  const rules = [{ if: `$CI_COMMIT_BRANCH == "${spec.branch}"` }];
  const [plan, json, guarded] = ['tfplan', 'json', 'sha256'].map((kind) => scripts.planFile(environment, kind));
  return {
    [`validate-${slug}`]: job(spec, '.engine', 'check', { needs: ['synth'] }, scripts.validate(spec, environment)),
    [`plan-${slug}`]: job(spec, '.engine', 'plan', {
      needs: ['synth', 'scan', `validate-${slug}`],
      rules,
      resource_group: slug,
      environment: { name: slug, action: 'prepare' },
      artifacts: artifacts(spec, plan, json),
    }, scripts.plan(spec, environment)),
    [`guard-${slug}`]: job(spec, '.node', 'guard', {
      needs: ['synth', `plan-${slug}`],
      rules,
      artifacts: artifacts(spec, guarded),
    }, [
      spec.installCommand,
      // Each environment has a variable of its own, because their addresses are the same.
      ...scripts.guard(environment, `GUARD_ALLOW_${slug.toUpperCase().replace(/-/g, '_')}`),
      `sha256sum ${plan} > ${guarded}`,
    ]),
    [`apply-${slug}`]: job(spec, '.engine', 'apply', {
      needs: ['synth', `plan-${slug}`, `guard-${slug}`],
      rules: [{ ...rules[0], when: 'manual' }],
      when: 'manual',
      manual_confirmation: `Apply the saved plan to ${slug}?`,
      allow_failure: false,
      interruptible: false,
      resource_group: slug,
      environment: { name: slug },
      artifacts: { ...artifacts(spec, keptState(environment)), when: 'on_failure' },
    }, [
      // Retrying the plan job replaces its artifact, and does not run the guard again.
      scripts.orFail(`sha256sum -c ${guarded}`, `This is not the plan that guard-${slug} passed: run that job again`),
      ...scripts.init(spec, environment),
      keepingState(environment, scripts.apply(spec, environment)),
    ]),
  };
}

/** Where an override has narrowed who may read a plan, it narrows who may read an unsaved state too. */
export function guardStateAsPlan(document: Mapping, { environments }: Spec): void {
  const artifactsOf = (name: string): unknown => (document[name] as Mapping | undefined)?.artifacts;
  for (const { slug } of environments) {
    const [plan, state] = [artifactsOf(`plan-${slug}`), artifactsOf(`apply-${slug}`)];
    if (!isMapping(plan) || !isMapping(state) || state.access !== 'developer') continue;
    if (plan.access === 'maintainer' || plan.access === 'none') state.access = plan.access;
  }
}

export function gitLabPipeline(spec: Spec): Mapping {
  const image = (name: string): Mapping => ({ image: { name, entrypoint: [''] } });
  return Object.assign({
    'workflow': {
      rules: [{ if: '$CI_PIPELINE_SOURCE == "merge_request_event"' }, { if: `$CI_COMMIT_BRANCH == "${spec.branch}"` }],
    },
    'stages': ['synth', 'check', 'plan', 'guard', 'apply'],
    'variables': scripts.ENVIRONMENT,
    ...spec.runners.length > 0 && { default: { tags: spec.runners } },
    '.node': image(IMAGES.node),
    '.engine': image(`${IMAGES[spec.engine]}:${spec.engineVersion}`),
    '.trivy': image(IMAGES.trivy),
    'synth': job(spec, '.node', 'synth', { artifacts: artifacts(spec, scripts.SYNTH_ARCHIVE) }, scripts.synth(spec)),
    'scan': job(spec, '.trivy', 'check', { needs: ['synth'] }, scripts.scan()),
  }, ...spec.environments.map((environment) => jobsOf(spec, environment)));
}
