// Has the real engines plan each scenario in the sandbox, and keeps what `guard` and `check` read of the plans.
// Run it with: npx tsx test/cli/plans/record.ts [NAME...]
import * as fs from 'node:fs';
import * as path from 'node:path';
import { startSandbox } from '../../../sandbox';
import { Engine, Workspace } from '../../e2e/support/engine';
import globalSetup from '../../e2e/support/global-setup';
import { ACTIONS, DEPLOYED, EDITS, EPHEMERAL, FIRST_PLANS } from './scenarios';

const UNREAD = [
  'planned_values', 'relevant_attributes', 'resource_drift', 'timestamp', 'provider_config', 'provider_name',
  'provider_config_key', 'schema_version', 'depends_on',
];

/** One line for each resource, without the nulls. */
function trimmed(plan: object): string {
  const text = JSON.stringify(plan, (key, value) => (value === null || UNREAD.includes(key) ? undefined : value));
  return `${text.replace(/\{"address"/g, '\n$&')}\n`;
}

async function record(engine: Engine, env: Record<string, string>, plans: object, deployed?: object): Promise<void> {
  const only = process.argv.slice(2);
  const wanted = Object.entries(plans).filter(([name]) => only.length === 0 || only.includes(name));
  if (wanted.length === 0) return;
  const workspace = new Workspace(engine, env);
  try {
    if (deployed) await workspace.load(deployed).then(() => workspace.apply());
    for (const [name, stack] of wanted) {
      await workspace.load(stack);
      fs.writeFileSync(path.join(__dirname, `${name}.json`), trimmed((await workspace.plan()).json));
    }
  } finally {
    await workspace.dispose();
  }
}

async function main(): Promise<void> {
  await globalSetup();
  const sandbox = await startSandbox({ talos: false, minio: false });
  try {
    const stock = Object.fromEntries(sandbox.cloud.state.aclLists.map(({ name, id }) => [`TF_VAR_${name}`, id]));
    await record('terraform', sandbox.env, FIRST_PLANS);
    await record('terraform', { ...sandbox.env, ...stock }, EDITS, DEPLOYED);
    await record('terraform', {}, { actions: ACTIONS });
    await record('tofu', {}, { ephemeral: EPHEMERAL });
  } finally {
    await sandbox.stop();
  }
}

void main();
