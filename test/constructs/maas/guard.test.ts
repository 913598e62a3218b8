import * as fs from 'node:fs';
import * as path from 'node:path';
import { cli } from '../../cli/support';
import { tempFolder } from '../../support/synth';

async function guard(type: string, actions: string, before = {}, after = {}) {
  const cwd = tempFolder();
  const change = { actions: actions.split(' '), before, after };
  const changes = [{ address: `${type}.a`, mode: 'managed', type, name: 'a', change }];
  fs.writeFileSync(path.join(cwd, 'p.json'), JSON.stringify({ format_version: '1.2', resource_changes: changes }));
  return (await cli(['guard', 'p.json'], { cwd })).code;
}

test.each([
  'maas_instance', 'maas_vm_host_machine', 'maas_vm_host', 'maas_machine', 'maas_block_device', 'maas_raid',
  'maas_volume_group', 'maas_logical_volume',
])('guard stops the release or reinstall of a %s', async (type) => {
  expect([await guard(type, 'create'), await guard(type, 'delete'), await guard(type, 'delete create')])
    .toEqual([0, 1, 1]);
});

test.each([
  [0, 'maas_instance', 'release_params'],
  [0, 'maas_machine', 'hostname'],
  [1, 'maas_machine', 'testing_scripts'],
  [1, 'maas_block_device', 'tags'],
])('guard exits with %d for an update of %s.%s', async (code, type, attribute) => {
  expect(await guard(type, 'update', { [attribute]: 'a' }, { [attribute]: 'b' })).toBe(code);
});
