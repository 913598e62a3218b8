import { Model } from '../../analysis/model';
import { textOf } from '../../analysis/secrets/texts';
import { CHECKSUM_VARIABLE, PLAIN_WRITES, pushCommand, unsavedStateIn } from '../day-two/unsaved-state';
import { meets } from './engine';
import { Finding } from './finding';

const SUBJECT = 'the state store';
const CELLAR = /\bcellar[\w.-]*\.clever-cloud\.com\b/i;
/** The first Terraform whose AWS SDK sends `aws-chunked` unasked. */
const CHUNKING = '>= 1.11.2';

/** Only a write would show what a store takes, and `doctor` writes nothing. So it judges by the engine. */
function checkWrites(endpoint: string, engine: string, env: NodeJS.ProcessEnv): Finding[] {
  const version = /^Terraform v(.+)/.exec(engine)?.[1];
  if (version === undefined || !meets(version, CHUNKING)) return [];
  if (env[CHECKSUM_VARIABLE]?.toLowerCase() === PLAIN_WRITES) {
    return [{ status: 'ok', subject: SUBJECT, message: 'will get writes in a form that every store takes' }];
  }
  const message = 'will get aws-chunked writes, which Cellar and an older Ceph refuse, so that an apply can make '
    + `resources and not record them; export ${CHECKSUM_VARIABLE}=${PLAIN_WRITES}`;
  return [{ status: CELLAR.test(endpoint) ? 'failed' : 'warning', subject: SUBJECT, message }];
}

/**
 * Whether the next apply can save its state, and whether the last one did.
 * @param engine its name and version, such as `Terraform v1.15.5`
 */
export function checkState(model: Model, folder: string, engine: string, env: NodeJS.ProcessEnv): Finding[] {
  const findings: Finding[] = [];
  if (unsavedStateIn(folder)) {
    const command = pushCommand(folder, engine.startsWith('OpenTofu') ? 'tofu' : 'terraform');
    findings.push({ status: 'failed', subject: 'the state', message: `was not saved by an apply; run ${command}` });
  }
  const backend = model.at('backend');
  if (backend?.type !== 'backend.s3') return findings;
  if (!env.AWS_ACCESS_KEY_ID && !env.AWS_PROFILE) {
    findings.push({ status: 'warning', subject: SUBJECT, message: 'has no AWS_ACCESS_KEY_ID or AWS_PROFILE' });
  }
  return [...findings, ...checkWrites(textOf([backend.get('endpoints'), backend.get('endpoint')]), engine, env)];
}
