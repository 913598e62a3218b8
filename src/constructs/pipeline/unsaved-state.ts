// When the store refuses the state, the engine leaves it in a file, which would go with the job. It holds what a plan
// holds, so it is kept in the way that a plan is.
import { engine, init, planFile, quote, stackFolder, SYNTH_ARCHIVE, WORK } from './scripts';
import { decrypt, encrypt } from './sealing';
import { Environment, RETENTION_DAYS, Spec } from './spec';

const FILE = 'errored.tfstate';
const LOST = `The state was not saved. Push it within ${RETENTION_DAYS} days, and before any other plan or apply:`;

const leftFile = (environment: Environment): string => quote(`${stackFolder(environment)}/${FILE}`);

/** A sealed state is tied to no commit, since the branch may have moved on by the time that the store is mended. */
const purposeOf = ({ slug }: Environment): string => `"state of ${slug}"`;

export const keptState = (environment: Environment): string => planFile(environment, FILE);
export const sealedState = (environment: Environment): string => planFile(environment, 'errored.sealed');

/** Runs `apply`, and moves what it could not save to where an artifact can name it. */
export function keepingState(environment: Environment, apply: string): string {
  const [left, kept] = [leftFile(environment), keptState(environment)];
  const advice = `${LOST} download ${kept} from this job's artifacts, and give it to 'state push'.`;
  return `${apply} || { if test -f ${left}; then mv ${left} ${kept}; echo ${quote(advice)} >&2; fi; exit 1; }`;
}

/** Seals the stacks along with the state, since a push needs the backend that the apply had. */
export function sealState(environment: Environment): string[] {
  const advice = `${LOST} run this workflow with environment ${environment.slug} and state_run $GITHUB_RUN_ID.`;
  return [
    `test -f ${leftFile(environment)} || exit 0`,
    `mkdir -p ${WORK}`,
    `tar -czf ${SYNTH_ARCHIVE} --exclude=.terraform cdktf.out`,
    ...encrypt(purposeOf(environment), SYNTH_ARCHIVE, sealedState(environment)),
    `rm ${SYNTH_ARCHIVE} ${leftFile(environment)}`,
    `echo "${advice}" | tee -a "$GITHUB_STEP_SUMMARY"`,
  ];
}

export function unsealState(environment: Environment): string[] {
  const failure = 'That state is of another environment, or has another passphrase';
  return decrypt(purposeOf(environment), sealedState(environment), SYNTH_ARCHIVE, failure);
}

/** Never forced, so the engine refuses a state that is older than the store's. */
export function pushState(spec: Spec, environment: Environment): string[] {
  return [...init(spec, environment), engine(spec, environment, `state push -lock-timeout=5m ${FILE}`)];
}

export function removeState(environment: Environment): string[] {
  return [`rm -rf ${WORK} ${leftFile(environment)}`];
}
