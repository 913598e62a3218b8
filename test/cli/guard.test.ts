// The tables and the errors. Plans that the engines made are in test/e2e/cli.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { tempFolder } from '../support/synth';
import { cli } from './support';

function guard(plan: unknown, ...args: string[]) {
  const cwd = tempFolder();
  const text = typeof plan === 'string' ? plan : JSON.stringify(plan);
  if (plan !== undefined) fs.writeFileSync(path.join(cwd, 'p.json'), text);
  return cli(['guard', 'p.json', ...args], { cwd });
}

const planOf = (...changes: unknown[]) => ({ format_version: '1.2', resource_changes: changes });

function change(address: string, actions: string, before: object = {}, after: object = {}) {
  const [type, name] = address.split('.');
  return { address, mode: 'managed', type, name, change: { actions: actions.split(' '), before, after } };
}

test.each([
  'cloudstack_instance', 'cloudstack_disk', 'cloudstack_kubernetes_cluster', 'talos_machine_secrets', 'helm_release',
  'kubernetes_namespace', 'kubernetes_namespace_v1', 'kubernetes_manifest', 'kubectl_manifest', 'tls_private_key',
])('%s may be made, updated or forgotten, but not deleted or replaced', async (type) => {
  const codes = async (...all: string[]) =>
    (await Promise.all(all.map((actions) => guard(planOf(change(`${type}.a`, actions)))))).map(({ code }) => code);
  expect(await codes('no-op', 'create', 'update', 'forget', 'create forget')).toEqual([0, 0, 0, 0, 0]);
  expect(await codes('delete', 'delete create', 'create delete')).toEqual([1, 1, 1]);
});

test.each([
  [0, change('cloudstack_network.a', 'delete')],
  [0, change('cloudstack_ssh_keypair.a', 'delete', { public_key: 'x' })],
  [1, change('cloudstack_ssh_keypair.a', 'delete', { private_key: 'x' })],
  [0, change('talos_machine_configuration_apply.a', 'delete', { on_destroy: { reset: false } })],
  [1, change('talos_machine_configuration_apply.a', 'delete', { on_destroy: { reset: true } })],
  [0, change('cloudstack_disk.a', 'update', { size: 5 }, { size: 9, shrink_ok: true })],
  [1, change('cloudstack_disk.a', 'update', { size: 9 }, { size: 5, shrink_ok: true })],
  [1, { ...change('cloudstack_disk.a', 'delete'), deposed: '00000001' }],
])('exits with %d where the values decide (%#)', async (code, entry) => {
  expect((await guard(planOf(entry))).code).toBe(code);
});

test('an address allows that resource and no other', async () => {
  const plan = planOf(change('cloudstack_disk.a[0]', 'delete'), change('cloudstack_disk.a[1]', 'delete'));
  const { code, stdout } = await guard(plan, '--allow=cloudstack_disk.a[0]', '--allow=cloudstack_disk.a', '--json');
  expect(code).toBe(1);
  expect(JSON.parse(stdout))
    .toMatchObject({ dangers: [{ allowed: true }, { allowed: false }], unusedAllows: ['cloudstack_disk.a'] });
});

test('counts the control planes that reboot within each cluster', async () => {
  const node = (name: string, cluster: string, type = 'controlplane', mode = 'auto') => {
    const values = (tail: string) => ({
      machine_configuration_input: `machine:\n    type: ${type}\n${tail}`,
      client_configuration: { ca_certificate: cluster },
      apply_mode: mode,
    });
    return change(`talos_machine_configuration_apply.${name}`, 'update', values(''), values('# edited'));
  };
  const others = [node('b', 'two'), node('c', 'one', 'worker'), node('d', 'one', 'controlplane', 'staged')];
  expect((await guard(planOf(node('a', 'one'), ...others))).code).toBe(0);
  expect(await guard(planOf(node('a', 'one'), node('e', 'one'), ...others)))
    .toMatchObject({ code: 1, stdout: expect.stringContaining('one of 2 control planes') });
});

test.each([
  ['does not exist', undefined],
  ['is not valid JSON', 'PK\u0003\u0004'],
  ['is not a plan', { format_version: '1.0', values: {} }],
  ['is not a plan', { format_version: '1.0', resource_changes: {} }],
  ['newer format', { ...planOf(), format_version: '2.0' }],
  ['a plan that failed', { ...planOf(), errored: true }],
  ['cannot be read', planOf(null)],
  ['cannot be read', planOf(change('cloudstack_disk.a', 'shred'))],
])('passes nothing that it cannot read: %s', async (message, plan) => {
  const { code, stdout, stderr } = await guard(plan);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(new RegExp(`^.*p\\.json .*${message}.*\n$`));
});
