// `npm run test:cloud`: says what it would create, and with --yes runs the scenarios and removes all that they made.
import * as path from 'node:path';
import { parseArgs } from 'node:util';
import { ensureMirror, ensurePrograms, HOW_TO_GET_PROVIDERS } from '../../sandbox/tools';
import { Running, start } from '../../sandbox/tools/process';
import type { Engine } from '../e2e/support/engine';
import type { Toolbox } from '../e2e/support/global-setup';
import { entryOf, SCENARIO_NAMES, ScenarioName } from './catalog';
import { Client } from './client';
import { notice, Proposal, shortages } from './notice';
import { newRunId, RUN_ID, Scope, sweep } from './sweep';
import { findTarget, lookUp, obstacles, requireVariables } from './target';

/** Tells the scenarios, in SOVEREIGN_CLOUD_RUN, that the user has agreed. Without it they use the stand-in. */
export interface Permit {
  runId: string;
  engine: Engine;
  scenarios: ScenarioName[];
}

const USAGE = `Usage: npm run test:cloud -- [--yes] [--engine terraform|tofu] [--jobs N] [SCENARIO...]
       npm run test:cloud -- --clean RUN_ID
The scenarios are ${SCENARIO_NAMES.join(', ')}.`;
const ROOT = path.join(__dirname, '..', '..');
const log = (line: string) => console.log(line);

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      yes: { type: 'boolean' },
      engine: { type: 'string' },
      jobs: { type: 'string', default: '3' },
      clean: { type: 'string' },
    },
  });
  const { yes, engine, jobs, clean } = values;
  const refuse = (problem: string) => new Error(`${problem}\n${USAGE}`);
  const unknown = positionals.find((name) => !SCENARIO_NAMES.includes(name as ScenarioName));
  if (unknown !== undefined) throw refuse(`There is no scenario "${unknown}".`);
  if (engine !== undefined && !['terraform', 'tofu'].includes(engine)) throw refuse(`There is no engine "${engine}".`);
  if (!/^[1-9]\d?$/.test(jobs)) throw refuse(`--jobs must be from 1 to 99; got "${jobs}".`);
  if (clean !== undefined && !RUN_ID.test(clean)) {
    throw refuse(`--clean takes the id that a run printed, such as sovtest-0a1b2c3d; got "${clean}".`);
  }
  const scenarios = SCENARIO_NAMES.filter((name) => positionals.length === 0 || positionals.includes(name));
  const engines = (engine ? [engine] : ['terraform', 'tofu']) as Engine[];
  return { yes, clean, scenarios, engines, jobs: Math.min(Number(jobs), scenarios.length) };
}

async function installTools(engines: Engine[]): Promise<Toolbox> {
  const mirror = await ensureMirror({ log });
  if (!mirror.providers.cloudstack.real) throw new Error(`The cloudstack provider is absent: ${HOW_TO_GET_PROVIDERS}`);
  const paths = await ensurePrograms(engines, { log });
  return { mirror, programs: Object.fromEntries(engines.map((engine) => [engine, { path: paths[engine] }])) };
}

async function cleanUp(client: Client, scopes: Scope[], runId: string): Promise<boolean> {
  const problems = await sweep(client, scopes, runId, { log });
  log(problems.length === 0
    ? `The cloud lists nothing of ${runId}.`
    : `These remain:\n  ${problems.join('\n  ')}\nTo try again: npm run test:cloud -- --clean ${runId}`);
  return problems.length === 0;
}

async function runScenarios(client: Client, { target, scenarios, engines, jobs }: Proposal): Promise<number> {
  const toolbox = JSON.stringify(await installTools(engines as Engine[]));
  const runId = newRunId();
  const inAccount = scenarios.some((name) => entryOf(name).inAccount);
  const scopes: Scope[] = [{ projectid: target.project.id }, ...inAccount ? [{}] : []];

  let suite: Running | undefined;
  let interrupted = false;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      if (!interrupted) log('\nInterrupted. Please wait while what was made is removed.');
      interrupted = true;
      // The state is about to be thrown away, so the engines need no time to save it.
      suite?.kill('SIGKILL');
    });
  }
  // A terminal or a pipe that closes must not end the clean-up.
  process.stdout.on('error', () => undefined);

  log(`\nEvery name starts with ${runId}. Should this process be killed, run: npm run test:cloud -- --clean ${runId}`);
  let passed = true;
  for (const engine of engines as Engine[]) {
    const permit: Permit = { runId, engine, scenarios };
    const args = [require.resolve('jest/bin/jest'), '-c', 'jest.cloud.config.json', '-i', `--maxConcurrency=${jobs}`];
    suite = start(process.execPath, args, {
      cwd: ROOT,
      env: { ...process.env, SOVEREIGN_CLOUD_RUN: JSON.stringify(permit), SOVEREIGN_E2E_TOOLBOX: toolbox },
      onOutput: (text) => process.stdout.write(text),
    });
    const { code } = await suite.done;
    const clean = await cleanUp(client, scopes, runId);
    passed &&= code === 0 && clean;
    if (interrupted) return 130;
    if (!clean) break;
  }
  log(passed ? `Passed with ${engines.join(' and ')}.` : 'Failed.');
  return passed ? 0 : 1;
}

async function main(): Promise<number> {
  const { yes, clean, ...choices } = readArguments();
  const { env } = process;
  requireVariables(env, clean ? ['project'] : ['zone', 'project', 'template']);
  const client = Client.from(env);
  const [account] = await client.list('Accounts').catch((error) => {
    throw new Error(`The API at CLOUDSTACK_API_URL cannot be used: ${error.message}`
      .replace('give --ca-file', 'set NODE_EXTRA_CA_CERTS'));
  });
  if (clean) {
    const { id: projectid } = await lookUp(client, env, 'project');
    return await cleanUp(client, [{ projectid }, {}], clean) ? 0 : 1;
  }

  const proposal = { url: env.CLOUDSTACK_API_URL!, target: await findTarget(client, env), account, ...choices };
  log(notice(proposal));
  const problems = [...await obstacles(client, proposal.target), ...shortages(proposal)];
  if (problems.length > 0) throw new Error(`\n${problems.join('\n')}\nNothing was created.`);
  if (!yes) throw new Error('\nNothing was created. To go ahead, run the same command with --yes after "--".');
  return runScenarios(client, proposal);
}

main().then((code) => (process.exitCode = code), (error) => {
  console.error(error.message);
  process.exitCode = 2;
});
