// What the engines write today for the things that the recorded plans in test/cli/plans stand on.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { runOn } from '../../cli/plans';
import { ACTIONS, EPHEMERAL } from '../../cli/plans/scenarios';
import { Engine, Workspace } from '../support/engine';

async function using(engine: Engine, use: (workspace: Workspace) => Promise<void>) {
  const workspace = new Workspace(engine);
  try {
    await use(workspace);
  } finally {
    await workspace.dispose();
  }
}

test('guard refuses SQL that Terraform runs from a trigger or by hand', () => using('terraform', async (space) => {
  const address = 'action.clevercloud_database_query.purge';
  await space.load(ACTIONS);
  expect((await runOn('guard', (await space.plan()).json)).dangers[0]).toMatchObject({ address, action: 'run' });
  expect(await runOn('guard', (await space.plan(`-invoke=${address}`)).json))
    .toMatchObject({ code: 1, dangers: [{ address, cause: '-invoke names it' }] });
}));

test('guard reads a plan in which OpenTofu opens an ephemeral resource', () => using('tofu', async (space) => {
  await space.load(EPHEMERAL);
  const { json, changes } = await space.plan();
  expect(changes).toContainEqual({ address: 'ephemeral.talos_machine_secrets.once', actions: ['open'] });
  expect(await runOn('guard', json)).toMatchObject({ code: 0, warnings: [] });
}));

test('check warns of SSH behind an index that a plan of HCL does not show', () => using('terraform', async (space) => {
  fs.copyFileSync(path.join(__dirname, 'indexed.tf'), path.join(space.dir, 'main.tf'));
  expect(await space.run(['init'])).toMatchObject({ code: 0 });
  const { findings } = await runOn('check', (await space.plan()).json);
  expect(findings.filter(({ rule }: any) => rule === 'admin-port-open')).toMatchObject([
    { severity: 'warning', unknown: true, address: 'cloudstack_port_forward.ssh[0]' },
  ]);
}));
