// `npm run test:e2e` runs these on the stand-in, and `npm run test:cloud` on a real cloud.
import { CloudState } from '../../../../sandbox/cloudstack';
import { reachableFrom } from '../../../../sandbox/packets';
import { entryOf, SCENARIO_NAMES, ScenarioName } from '../../../cloud/catalog';
import { Client, Params } from '../../../cloud/client';
import { Quota, usageOf } from '../../../cloud/notice';
import type { Permit } from '../../../cloud/run';
import { newRunId } from '../../../cloud/sweep';
import { findTarget } from '../../../cloud/target';
import { Engine, ENGINES } from '../../support/engine';
import { needsProvider } from '../../support/providers';
import { ADMIN } from '../deployment';
import { acls } from './acls';
import { drift } from './drift';
import { adoption, borrowing } from './existing';
import { exposure } from './exposure';
import { machines } from './machines';
import { onStandIn } from './stand-in';
import { Scenario, Tenant } from './tenant';
import { vpn } from './vpn';

const { test } = needsProvider('cloudstack');
const SCENARIOS: Record<ScenarioName, Scenario> = { exposure, machines, acls, drift, adoption, borrowing, vpn };

async function runForReal({ runId, engine }: Permit, name: ScenarioName) {
  // Jest reports nothing until the whole file has run.
  const say = (news: string) => process.stderr.write(`${engine}: ${name} ${news}\n`);
  const { inAccount } = entryOf(name);
  const options = { engine, env: process.env, stackId: `${runId}-${engine}-${name}`, inAccount };
  say('started');
  await Tenant.run(options, SCENARIOS[name]).catch((error) => {
    say(`failed: ${error.message}`);
    throw error;
  });
  say('passed');
}

/** Also holds the scenario to what users are told about it, after every call that changes the cloud. */
const rehearse = (engine: Engine, name: ScenarioName) => onStandIn(async ({ cloud }, env) => {
  const { needs, opens = [], inAccount } = entryOf(name);
  const stackId = `${newRunId()}-${engine}-${name}`;
  const target = await findTarget(Client.from(env), env);
  const promised = usageOf(needs, target);
  const projectId = inAccount ? undefined : target.project.id;
  const listOwner: [string, Params?] = inAccount ? ['listAccounts'] : ['listProjects', { id: projectId }];
  const breaches = new Set<string>();
  const opened = new Set<string>();
  cloud.onCall(async ({ command }) => {
    if (/^(list|get|query)/.test(command)) return;
    const { account, project } = await cloud.call(...listOwner);
    const [owner] = project ?? account;
    for (const quota of Object.keys(promised) as Quota[]) {
      if (!(owner[`${quota}total`] <= promised[quota])) breaches.add(`more than ${promised[quota]} of ${quota}`);
    }
    const { vpcs, networks, vms, volumes, affinityGroups, keyPairs, customerGateways } = cloud.state;
    const dataDisks = volumes.filter(({ type }) => type === 'DATADISK');
    for (const row of [vpcs, networks, vms, dataDisks, affinityGroups, keyPairs, customerGateways].flat()) {
      if (!row.seed && (row.projectId !== projectId || !row.name.startsWith(`${stackId}-`))) breaches.add(row.name);
    }
    for (const { protocol, fromPort, toPort } of reachableFrom(cloud.state, '192.0.2.77')) {
      opened.add(`${protocol}/${fromPort}${toPort === fromPort ? '' : `-${toPort}`}`);
    }
  });
  const onObserved = (state: CloudState) => {
    const open = (each: CloudState) => reachableFrom(each, ADMIN).map((hole) => JSON.stringify(hole)).sort();
    expect(open(state)).toEqual(open(cloud.state));
  };

  await Tenant.run({ engine, env, stackId, inAccount, onObserved }, SCENARIOS[name]);
  expect(cloud.leftovers()).toEqual([]);
  expect([...breaches]).toEqual([]);
  // Every notice names the statistics port.
  expect([...opened].filter((port) => port !== 'tcp/8081').sort()).toEqual(opens);
});

if (process.env.SOVEREIGN_CLOUD_RUN) {
  const permit: Permit = JSON.parse(process.env.SOVEREIGN_CLOUD_RUN);
  for (const name of permit.scenarios) test.concurrent(`${permit.engine}: ${name}`, () => runForReal(permit, name));
} else {
  // The engines take turns, which keeps this suite's share of CI as it would be with one.
  SCENARIO_NAMES.forEach((name, index) => {
    const engine = ENGINES[index % 2];
    test.concurrent(`${engine}: ${name}`, () => rehearse(engine, name));
  });
}
