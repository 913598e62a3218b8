import * as fs from 'node:fs';
import * as path from 'node:path';

/** The only key of a stack whose synth failed. Terraform refuses a key that it does not know. */
export const FAILED_KEY = 'the_last_synth_failed';

/**
 * Makes what an earlier synth left in a stack's folder unusable. Deleting it would not do: beside any other `.tf`
 * file, Terraform would then plan to destroy the whole stack.
 */
export function invalidateOutput(folder: string): void {
  const contents = { 'cdk.tf.json': `{ "${FAILED_KEY}": {} }\n`, 'cdk.tf': `${FAILED_KEY} {}\n` };
  for (const [name, content] of Object.entries(contents)) {
    if (fs.existsSync(path.join(folder, name))) fs.writeFileSync(path.join(folder, name), content);
  }
}
