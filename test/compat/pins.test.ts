// The gate, on deliberate breaks of a released stack.
import * as path from 'node:path';
import { readStack } from '../../compat/examples';
import { pinBreaks } from '../../compat/pins';
import { releases } from '../../compat/releases';
import { all } from '../support/inspect';

const released: any = readStack(path.join(releases()[0].stacks, 'talos-cluster.prod'));
const [VPC] = Object.keys(released.resource.cloudstack_vpc);
const renamed = () => JSON.parse(JSON.stringify(released).replaceAll(VPC, 'other'));

function breaksAfter(edit: (json: any) => unknown) {
  const json = structuredClone(released);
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
  ['vpc_offering was "Redundant VPC offering"', (json) => (all(json, 'cloudstack_vpc')[0].vpc_offering = 'Other')],
  ['keypair was undefined', (json) => (all(json, 'cloudstack_instance')[0].keypair = 'new')],
  ['ignore_changes was', (json) => delete all(json, 'cloudstack_instance')[0].lifecycle.ignore_changes],
  ['namespace was', (json) => (all(json, 'helm_release')[0].namespace = 'other')],
  ['cluster_name was', (json) => (Object.values<any>(json.data.talos_machine_configuration)[0].cluster_name = 'a')],
])('a changed value fails: %s', (message, edit) => {
  expect(breaksAfter(edit)).toEqual([expect.stringContaining(message)]);
});

test.each<[string, (json: any) => unknown]>([
  ['a new resource', (json) => (json.resource.terraform_data.added = { input: 1 })],
  ['a newer chart', (json) => (all(json, 'helm_release')[0].version = '99.0.0')],
  ['another order', (json) => (all(json, 'cloudstack_vpc')[0].depends_on = ['terraform_data.added'])],
])('%s passes', (_, edit) => {
  expect(breaksAfter(edit)).toEqual([]);
});
