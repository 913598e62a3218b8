import { TerraformStack, TerraformVariable } from 'cdktf';
import { TalosMetalCluster, TalosMetalClusterProps } from '../../../../src';
import { synthStack } from '../../../support/synth';

const machine = (number: number, more = {}) =>
  ({ name: `m${number}`, address: `192.0.2.${number}`, installDisk: '/dev/sda', ...more });
const build = (stack: TerraformStack, props: Partial<TalosMetalClusterProps> = {}, id = 'k8s') =>
  new TalosMetalCluster(stack, id, {
    talosVersion: 'v1.13.0', kubernetesVersion: '1.35.0', controlPlanes: [machine(1)], ...props,
  });
const synthesized = (props: Partial<TalosMetalClusterProps>) => synthStack((stack) => build(stack, props)).json;
const applies = (json: any, kind: string): any[] => Object.entries(json.resource.talos_machine_configuration_apply)
  .filter(([name]) => name.includes(`_${kind}_`)).map(([, resource]) => resource);

test('by default nothing is reset, control planes are protected, and no cloud provider is needed', () => {
  const json = synthesized({ workers: [machine(2)] });
  expect(Object.keys(json.provider).sort()).toEqual(['helm', 'http', 'talos']);
  expect(applies(json, 'Install').map(({ endpoint, node, on_destroy }) => [endpoint, node, on_destroy]))
    .toEqual([['192.0.2.1', '192.0.2.1', undefined], ['192.0.2.2', '192.0.2.2', undefined]]);
  expect(applies(json, 'Apply').map(({ on_destroy, lifecycle }) => [on_destroy.reset, lifecycle.prevent_destroy]))
    .toEqual([[false, true], [false, false]]);
});

test('adding a machine, or reordering workers, leaves the others\' resources as they are', () => {
  const before = synthesized({ workers: [machine(2), machine(3)] }).resource.talos_machine_configuration_apply;
  const after = synthesized({ workers: [machine(4), machine(3), machine(2)] });
  expect(after.resource.talos_machine_configuration_apply).toMatchObject(before);
});

test('addresses and disks may be tokens, and a stack may hold two clusters', () => {
  const { json } = synthStack((stack) => {
    const [address, installDisk] = ['ip', 'disk'].map((id) => new TerraformVariable(stack, id, {}).stringValue);
    build(stack, { controlPlanes: [machine(1, { address, installDisk })] }, 'a');
    build(stack, {}, 'b');
  });
  expect(applies(json, 'Install').map(({ node }) => node)).toEqual(['${var.ip}', '192.0.2.1']);
  expect(Object.keys(json['//']['cdktf-sovereign'].clusters)).toEqual(['test/a', 'test/b']);
});

test.each<[any, string]>([
  [{ controlPlanes: undefined }, 'controlPlanes must list an odd number of machines'],
  [{ controlPlanes: [machine(1), machine(2)] }, 'got 2; list 3'],
  [{ controlPlanes: [1, 2, 3].map((number) => machine(number)) }, 'apiAddress is needed with several control planes'],
  [{ apiAddress: 'https://192.0.2.9' }, 'apiAddress is not an IPv4 address'],
  [{ workers: machine(2) }, 'workers must be a list'],
  [{ workers: [null] }, 'workers[0] must be an object'],
  [{ workers: [machine(2, { name: 'm1' })] }, 'workers[0].name is the same as controlPlanes[0].name'],
  [{ workers: [machine(1, { name: 'w' })] }, 'workers[0].address is the same as controlPlanes[0].address'],
  [{ workers: [machine(2, { name: 'Rack_1' })] }, 'is not a host name, got "Rack_1"'],
  [{ workers: [machine(2, { address: '192.0.2.2/24' })] }, 'workers[0].address is not an IPv4 address'],
  [{ workers: [machine(2, { address: '10.100.0.5' })] }, 'lies in serviceCidr'],
  [{ workers: [machine(2, { installDisk: undefined })] }, 'Machine-m2: installDisk must be a non-empty string'],
  [{ workers: [machine(2, { installDisk: 'sda' })] }, 'installDisk is not a device path'],
  [{ workers: [machine(2, { wipeOnRemoval: 'false' })] }, 'wipeOnRemoval must be true or false'],
  [{ controlPlanes: [machine(1, { wipeOnRemoval: true })] }, 'wipeOnRemoval does not go with deletion protection'],
])('%j is refused', (props, message) => {
  expect(() => synthesized(props)).toThrow(message);
});
