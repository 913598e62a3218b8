import * as fs from 'node:fs';
import * as path from 'node:path';

/** Unless this is `when_required`, Terraform writes to S3 as `aws-chunked`, which Cellar and an older Ceph refuse. */
export const CHECKSUM_VARIABLE = 'AWS_REQUEST_CHECKSUM_CALCULATION';
export const PLAIN_WRITES = 'when_required';

/** What an engine leaves in its working folder when the backend refuses the state. */
const FILE = 'errored.tfstate';

const quote = (text: string): string => (/^[\w./-]+$/.test(text) ? text : `'${text.replace(/'/g, '\'\\\'\'')}'`);

/** An environment in which an engine can write to any store. A choice that the user made stands. */
export function withPlainWrites(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return { ...env, [CHECKSUM_VARIABLE]: env[CHECKSUM_VARIABLE] || PLAIN_WRITES };
}

/** The state that an apply in a stack's folder could not save, if there is one. */
export function unsavedStateIn(folder: string): string | undefined {
  const file = path.join(folder, FILE);
  return fs.existsSync(file) ? file : undefined;
}

/** A shell command that saves that state, and deletes the file only if that worked. */
export function pushCommand(folder: string, engine: string): string {
  const push = `${CHECKSUM_VARIABLE}=${PLAIN_WRITES} ${quote(engine)} state push ${FILE}`;
  return `cd ${quote(folder)} && ${push} && rm ${FILE}`;
}
