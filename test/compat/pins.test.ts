// The gate, on deliberate breaks of a released stack.
import * as path from 'node:path';
import { readStack } from '../../compat/examples';
import { pinBreaks } from '../../compat/pins';
import { releases } from '../../compat/releases';

const released: any = readStack(path.join(releases()[0].stacks, 'talos-cluster.prod'));
const [VPC] = Object.keys(released.resource.cloudstack_vpc);
const first = (json: any, type: string) => Object.values<any>(json.resource[type])[0];
const renamed = () => JSON.parse(JSON.stringify(released).replaceAll(VPC, 'other'));

function breaksAfter(edit: (json: any) => unknown) {
  const json = JSON.parse(JSON.stringify(released));
  edit(json);
  return pinBreaks(released, json);
}

test('a new address fails', () => {
  expect(pinBreaks(released, renamed())).toContain(`cloudstack_vpc.${VPC} is gone, and no moved block leads from it`);
});

test('a new address passes with moved blocks, also in two steps', () => {
  const moved = [
    { from: `cloudstack_vpc.${VPC}`, to: 'cloudstack_vpc.between' },
    { from: 'cloudstack_vpc.between', to: 'cloudstack_vpc.other' },
  ];
  expect(pinBreaks(released, { ...renamed(), moved })).toEqual([]);
});

test.each<[string, (json: any) => unknown]>([
  ['vpc_offering was "Redundant VPC offering"', (json) => (first(json, 'cloudstack_vpc').vpc_offering = 'Other')],
  ['keypair was undefined', (json) => (first(json, 'cloudstack_instance').keypair = 'new')],
  ['ignore_changes was', (json) => delete first(json, 'cloudstack_instance').lifecycle.ignore_changes],
  ['url was', (json) => (first(json, 'cloudstack_template').url = 'https://example.com/a.raw')],
  ['namespace was', (json) => (first(json, 'helm_release').namespace = 'other')],
  ['cluster_name was', (json) => (Object.values<any>(json.data.talos_machine_configuration)[0].cluster_name = 'a')],
])('a changed value fails: %s', (message, edit) => {
  expect(breaksAfter(edit)).toEqual([expect.stringContaining(message)]);
});

test.each<[string, (json: any) => unknown]>([
  ['a new resource', (json) => (json.resource.terraform_data.added = { input: 1 })],
  ['a newer chart', (json) => (first(json, 'helm_release').version = '99.0.0')],
  ['a template that ignores its new URL', (json) => Object.assign(first(json, 'cloudstack_template'), {
    url: 'https://example.com/a.raw', lifecycle: { ignore_changes: ['url'] },
  })],
  ['another order', (json) => (first(json, 'cloudstack_vpc').depends_on = ['terraform_data.added'])],
])('%s passes', (_, edit) => {
  expect(breaksAfter(edit)).toEqual([]);
});

test('a control plane may boot from its own configuration only while it ignores its user data', () => {
  const boot = '${base64gzip(data.talos_machine_configuration.k8s_cp_Boot_Config_1.machine_configuration)}';
  const machine = (text: string, ignored: string[]) =>
    ({ resource: { cloudstack_instance: { a: { user_data: text, lifecycle: { ignore_changes: ignored } } } } });
  expect(pinBreaks(machine('old', ['user_data']), machine(boot, ['user_data']))).toEqual([]);
  expect(pinBreaks(machine('old', []), machine(boot, []))).toEqual([expect.stringContaining('user_data was')]);
});

test('a MAAS machine may gain a space after its boot MAC only if it ignores that, and never another address', () => {
  const machine = (mac: string, lifecycle = {}) =>
    ({ resource: { maas_machine: { a: { pxe_mac_address: mac, lifecycle } } } });
  const ignoring = { ignore_changes: ['pxe_mac_address'] };
  expect(pinBreaks(machine('aa'), machine('aa ', ignoring))).toEqual([]);
  expect(pinBreaks(machine('aa'), machine('aa '))).toHaveLength(1);
  expect(pinBreaks(machine('aa'), machine('bb ', ignoring))).toHaveLength(1);
});
