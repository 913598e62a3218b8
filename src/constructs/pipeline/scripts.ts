// The commands that both platforms run, from the app's folder. They are POSIX shell: the engines' images have no bash.
import * as path from 'node:path';
import { Environment, Spec } from './spec';

/** Where jobs leave files for each other. */
export const WORK = 'pipeline.out';
/** Stacks travel archived, since artifacts lose hidden files and modes, and refuse some characters in names. */
export const SYNTH_ARCHIVE = `${WORK}/synth.tgz`;
export const ENVIRONMENT = {
  // Otherwise Terraform writes to S3 as `aws-chunked`, which Cellar and an older Ceph refuse.
  AWS_REQUEST_CHECKSUM_CALCULATION: 'when_required',
  CHECKPOINT_DISABLE: '1',
  DISABLE_VERSION_CHECK: '1',
  TF_IN_AUTOMATION: '1',
};

const CLI = 'npx --no-install cdktf-sovereign';
const UNPACK = `tar -xzf ${SYNTH_ARCHIVE}`;

/** Quotes one shell word. A stack's id cannot start a CI expression, since cdktf refuses braces and brackets in it. */
export function quote(text: string): string {
  if (/^[\w./=-]+$/.test(text)) return text;
  return `"${text.replace(/[\\"`$]/g, '\\$&')}"`;
}

export function orFail(test: string, message: string): string {
  return `${test} || { echo ${quote(message)} >&2; exit 1; }`;
}

export function planFile({ slug }: Environment, extension = 'tfplan'): string {
  return `${WORK}/${slug}.${extension}`;
}

export function stackFolder({ stack }: Environment): string {
  return `cdktf.out/stacks/${stack}`;
}

export function engine(spec: Spec, environment: Environment, args: string): string {
  return `${spec.engine} -chdir=${quote(stackFolder(environment))} ${args}`;
}

export function init(spec: Spec, environment: Environment, more = ''): string[] {
  return [UNPACK, engine(spec, environment, `init -input=false -lockfile=readonly${more}`)];
}

function copyLock(environment: Environment): string[] {
  const lock = `locks/${environment.slug}.terraform.lock.hcl`;
  return [
    orFail(`test -f ${lock}`, `${lock} is missing: run "providers lock" in the stack's folder, and commit a copy`),
    `cp ${lock} ${quote(`${stackFolder(environment)}/.terraform.lock.hcl`)}`,
  ];
}

export function synth(spec: Spec): string[] {
  const file = path.posix.relative(`/${spec.folder}`, `/${spec.file}`);
  return [
    spec.installCommand,
    `mkdir -p ${WORK}`,
    `cp ${file} ${WORK}/committed.yml`,
    spec.synthCommand,
    orFail(`cmp -s ${file} ${WORK}/committed.yml`, `${spec.file} is out of date: synthesize, and commit it`),
    `${CLI} check cdktf.out`,
    ...spec.environments.flatMap(copyLock),
    `tar -czf ${SYNTH_ARCHIVE} cdktf.out`,
  ];
}

export function validate(spec: Spec, environment: Environment): string[] {
  return [...init(spec, environment, ' -backend=false'), engine(spec, environment, 'validate')];
}

/** Uses the rules that the pinned image holds, so that a commit's result does not change from day to day. */
export function scan(): string[] {
  const offline = '--skip-check-update --skip-version-check --disable-telemetry';
  return [UNPACK, `trivy config ${offline} --severity HIGH,CRITICAL --exit-code 1 cdktf.out/stacks`];
}

export function plan(spec: Spec, environment: Environment): string[] {
  const saved = `"$PWD/${planFile(environment)}"`;
  return [
    // A secret that was never set arrives empty, and the engine would take that for its value.
    ...environment.variables.map((name) => orFail(`test -n "\${${name}:-}"`, `${name} is not set`)),
    ...init(spec, environment),
    engine(spec, environment, `plan -input=false -lock-timeout=5m -out=${saved}`),
    `${engine(spec, environment, `show -json ${saved}`)} > ${planFile(environment, 'json')}`,
  ];
}

/** @param variable holds the allowed addresses, with spaces between them */
export function guard(environment: Environment, variable: string): string[] {
  return [
    UNPACK,
    'set -f --',
    `for address in \${${variable}:-}; do set -- "$@" --allow "$address"; done`,
    `${CLI} guard ${planFile(environment, 'json')} --stack ${quote(stackFolder(environment))} "$@"`,
    'set +f',
  ];
}

export function apply(spec: Spec, environment: Environment): string {
  return engine(spec, environment, `apply -input=false -lock-timeout=5m "$PWD/${planFile(environment)}"`);
}
