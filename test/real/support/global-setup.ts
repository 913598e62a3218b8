import { ensureKit } from '../../../sandbox/real-nodes/kit';
import setUpEngines from '../../e2e/support/global-setup';

export default async function globalSetup(): Promise<void> {
  await ensureKit({ log: (line) => void process.stderr.write(`${line}\n`) });
  await setUpEngines();
}
