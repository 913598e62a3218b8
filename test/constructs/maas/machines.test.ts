import { TerraformVariable } from 'cdktf';
import {
  MaasDiskErasure, MaasFleet, MaasMachine, MaasNetwork, MaasServer, MaasVirtualMachine, MaasVmHost, UserData,
} from '../../../src';
import { blocksOf, all, blockOf, blocksOf, jsonOf, only, refuses } from '../../support/inspect';
import { allOptions, newStack, range } from './fixture';

const SIZE = { cpus: 2, memoryMib: 2048 };
const RENEWED = { replaceOnChange: true, deletionProtection: false };
const vm = (props: object = {}, stack = newStack(), id = 'vm') =>
  new MaasVirtualMachine(stack, id, { vmHost: 'host-1', ...SIZE, ...props });
const fleet = (props: object = {}) => new MaasFleet(newStack(), 'f', { vmHosts: ['h1', 'h2'], ...SIZE, ...props });
const server = (props: object, stack = newStack(), id = 's') => new MaasServer(stack, id, props);
const host = (props: object) => new MaasVmHost(newStack(), 'h', props);
const machine = (props: object = {}) => new MaasMachine(newStack(), 'm', {
  powerType: 'ipmi', powerParameters: {}, macAddress: '52:54:00:AA:BB:CC', ...props,
});

describe('a VM', () => {
  test('is pinned to the machine that was composed, and protected', () => {
    const made = vm({ disksGb: [50], distroSeries: 'noble' });
    const json = jsonOf(made);
    const address = `maas_vm_host_machine.${made.machineResource.friendlyUniqueId}`;
    expect(only(json, 'maas_vm_host_machine')).toMatchObject({
      vm_host: 'host-1', hostname: 'test-vm', cores: 2, memory: 2048, storage_disks: [{ size_gigabytes: 50 }],
      lifecycle: { prevent_destroy: true },
    });
    expect(only(json, 'maas_instance')).toEqual({
      allocate_params: { system_id: `\${${address}.id}`, architecture: 'amd64/generic' },
      deploy_params: { distro_series: 'noble' },
      lifecycle: expect.objectContaining({
        prevent_destroy: true,
        ignore_changes: ['allocate_params', 'deploy_params', 'network_interfaces'],
        replace_triggered_by: [`${address}.id`],
      }),
    });
  });

  test('follows its user data only with replaceOnChange', () => {
    const json = jsonOf(vm({ ...RENEWED, userData: UserData.text('abcd') }));
    expect(only(json, 'maas_instance'))
      .toMatchObject({ deploy_params: { user_data: 'YWJjZA==' }, lifecycle: { ignore_changes: ['allocate_params'] } });
    expect(json.check).toBeUndefined();
  });

  test.each([
    [MaasDiskErasure.NONE, undefined],
    [MaasDiskErasure.QUICK, { erase: true, quick_erase: true }],
    [MaasDiskErasure.SECURE, { erase: true, secure_erase: true }],
    [MaasDiskErasure.FULL, { erase: true }],
  ])('is released with erasure %s', (diskErasure, sent) => {
    expect(only(jsonOf(vm({ diskErasure })), 'maas_instance').release_params).toEqual(sent);
  });

  test('keeps its host name when it is adopted', () => {
    const json = jsonOf(vm({ importId: 'abc123' }));
    expect(json.import.map(({ to, id }: any) => [to.split('.')[0], id]).sort())
      .toEqual([['maas_instance', 'abc123'], ['maas_vm_host_machine', 'abc123']]);
    expect(only(json, 'maas_vm_host_machine').hostname).toBeUndefined();
  });

  test('leaves another alone', () => {
    const stack = newStack();
    vm({}, stack, 'other');
    expect(blocksOf(jsonOf(vm({}, stack)))).toMatchObject(blocksOf(jsonOf(vm())));
  });

  const onNetwork = (...privateIps: string[]) => {
    const stack = newStack();
    const network = new MaasNetwork(stack, 'net', {
      cidr: '10.0.0.0/24', gatewayIp: '10.0.0.1', dynamicRanges: { boot: range(200, 254) },
    });
    const networkInterfaces = privateIps.map((privateIp, n) => ({ name: `eth${n}`, network, privateIp }));
    return vm({ networkInterfaces }, stack);
  };
  test('waits for the ranges of its network', () => {
    const json = jsonOf(onNetwork('10.0.0.5'));
    const machine = only(json, 'maas_vm_host_machine');
    expect(machine.network_interfaces).toEqual([{ name: 'eth0', subnet_cidr: '10.0.0.0/24', ip_address: '10.0.0.5' }]);
    expect(machine.depends_on.flatMap((address: string) => blocksOf(json)[address].depends_on))
      .toEqual([expect.stringMatching(/^maas_subnet\./), expect.stringMatching(/^maas_subnet_ip_range\./)]);
  });

  const nic = { name: 'eth0', subnetCidr: '10.0.0.0/24' };
  const ip = 'networkInterfaces[0].privateIp';
  refuses([
    ['test/vm', 'memoryMib', '2', 'write 2048', () => vm({ memoryMib: 2 })],
    ['test/vm', 'memoryMib', '2147483648', 'bytes', () => vm({ memoryMib: 2 ** 31 })],
    ['test/vm', 'disksGb[0]', '51200', 'MiB', () => vm({ disksGb: [51_200] })],
    ['test/vm', 'disksGb[1]', '50000000000', 'bytes', () => vm({ disksGb: [8, 50e9] })],
    ['test/vm', 'disksGb', '[]', 'at least one', () => vm({ disksGb: [] })],
    ['test/vm', 'cpus', '2000', 'whole number', () => vm({ cpus: 2000 })],
    ['test/vm', 'vmHost', 'undefined', 'value', () => vm({ vmHost: undefined })],
    ['test/vm', 'name', '"a.b"', 'no domain', () => vm({ name: 'a.b' })],
    ['test/vm', 'distroSeries', '"24.04"', 'noble', () => vm({ distroSeries: '24.04' })],
    ['test/vm', 'architecture', '"arm64"', 'arm64/generic', () => vm({ architecture: 'arm64' })],
    ['test/vm', 'diskErasure', 'true', 'QUICK', () => vm({ diskErasure: true })],
    ['test/vm', 'deletionProtection', '"false"', 'boolean', () => vm({ deletionProtection: 'false' })],
    ['test/vm', 'replaceOnChange', 'true', 'deletionProtection: false', () => vm({ replaceOnChange: true })],
    ['test/vm', 'replaceOnChange', 'true', '-replace', () => vm({ ...RENEWED, importId: 'abc123' })],
    ['test/vm', 'importId', '"my-vm"', 'system id', () => vm({ importId: 'my-vm' })],
    ['test/vm', 'networkInterfaces[0]', '"e"', 'subnetCidr', () => vm({ networkInterfaces: [{ name: 'e' }] })],
    ['test/vm', 'networkInterfaces[1].name', '"eth0"', 'once', () => vm({ networkInterfaces: [nic, nic] })],
    ['test/vm', ip, '"10.0.1.5"', '10.0.0.254', () => vm({ networkInterfaces: [{ ...nic, privateIp: '10.0.1.5' }] })],
    ['test/vm', ip, '"10.0.0.1"', 'another', () => onNetwork('10.0.0.1')],
    ['test/vm', ip, '"10.0.0.200"', 'outside 10.0.0.200', () => onNetwork('10.0.0.200')],
    ['test/vm', 'privateIp', '"10.0.0.5"', 'of its own', () => onNetwork('10.0.0.5', '10.0.0.5')],
    ['test/b', 'name', '"test-vm"', 'of its own', () => vm({ name: 'test-vm' }, vm().node.scope as any, 'b')],
  ]);
});

describe('a fleet', () => {
  test('takes its hosts in turn, and lets only a pinned machine move', () => {
    const made = fleet(RENEWED);
    ['a', 'b', 'c'].forEach((name) => made.addMachine(name));
    made.addMachine('d', { vmHost: 'h9' });
    const json = jsonOf(made);
    expect(made.machines.map(({ machineResource }) => blockOf(json, machineResource))
      .map((block) => [block.hostname, block.vm_host, block.lifecycle.ignore_changes])).toEqual([
      ['test-f-a', 'h1', ['vm_host']], ['test-f-b', 'h2', ['vm_host']], ['test-f-c', 'h1', ['vm_host']],
      ['test-f-d', 'h9', undefined],
    ]);
  });

  refuses([
    ['test/f', 'vmHosts', '[]', 'each host once', () => fleet({ vmHosts: [] })],
    ['test/f', 'vmHosts', "'h'", 'each host once', () => fleet({ vmHosts: ['h', 'h'] })],
    ['test/f', 'name', '"A b"', 'lower-case', () => fleet().addMachine('A b')],
    ['test/f', 'name', '"a"', 'a new one', () => (fleet().addMachine('a').node.scope as MaasFleet).addMachine('a')],
  ]);
});

describe('a server', () => {
  test.each([
    [{ systemId: 'abc123' }, { system_id: 'abc123' }],
    [{ hostname: 'metal' }, { system_id: expect.stringContaining('local.s_Matches') }],
    [
      { tags: ['b', 'a'], minCpus: 8, minMemoryMib: 4096, pool: 'p', zone: 'z' },
      { tags: ['a', 'b'], min_cpu_count: 8, min_memory: 4096, pool: 'p', zone: 'z' },
    ],
  ])('is allocated by %j', (props, sent) => {
    const { allocate_params: allocate, lifecycle } = only(jsonOf(server(props)), 'maas_instance');
    expect([allocate, lifecycle.prevent_destroy]).toEqual([{ ...sent, architecture: 'amd64/generic' }, true]);
  });

  const twice = (props: object) => server(props, server(props).node.scope as any, 'b');
  refuses([
    ['test/s', 'hostname', '[]', 'choose one', () => server({ minCpus: 4 })],
    ['test/s', 'hostname', "'tags'", 'choose one', () => server({ hostname: 'a', tags: ['b'] })],
    ['test/s', 'minCpus', 'without tags', 'leave it out', () => server({ hostname: 'a', minCpus: 4 })],
    ['test/s', 'tags', '[]', 'at least one', () => server({ tags: [] })],
    ['test/s', 'minMemoryMib', '64', '65536', () => server({ tags: ['a'], minMemoryMib: 64 })],
    ['test/s', 'hostname', '"a.maas"', 'no domain', () => server({ hostname: 'a.maas' })],
    ['test/b', 'systemId', '"abc123"', 'once', () => twice({ systemId: 'abc123' })],
    ['test/b', 'hostname', '"a"', 'once', () => twice({ hostname: 'a' })],
  ]);
});

describe('enlisting and VM hosts', () => {
  test('are protected, and use nothing newer than provider 2.7.1', () => {
    expect(only(jsonOf(machine()), 'maas_machine')).toEqual({
      hostname: 'test-m', power_type: 'ipmi', power_parameters: expect.stringContaining('jsonencode'),
      pxe_mac_address: '52:54:00:aa:bb:cc ', architecture: 'amd64/generic',
      lifecycle: { prevent_destroy: true, ignore_changes: ['pxe_mac_address'] },
    });
    expect(only(jsonOf(host({ systemId: 'abc123' })), 'maas_vm_host')).toEqual({
      machine: 'abc123', type: 'lxd', name: 'test-h', cpu_over_commit_ratio: 1, lifecycle: { prevent_destroy: true },
    });
    expect(JSON.stringify(jsonOf(allOptions(newStack())))).not.toMatch(/is_dpu|skip_bmc_config|\.status\b/);
  });

  test.each([
    () => machine({ powerParameters: { power_pass: 'hunter2' } }),
    () => machine({ powerParameters: { power_token_secret: 'hunter2' } }),
    () => machine({ powerParameters: { power_address: 'https://root:hunter2@bmc' } }),
    () => machine({ powerParameters: '{"power_pass":"hunter2"}' }),
    () => host({ powerAddress: 'a', password: 'hunter2' }),
    () => host({ powerAddress: 'a', certificate: 'c', privateKey: 'hunter2' }),
    () => host({ powerAddress: 'a', certificate: 'PRIVATE KEY hunter2' }),
    () => host({ powerAddress: 'qemu+ssh://root:hunter2@h/system' }),
  ])('refuse a literal secret without repeating it (%#)', (mistake) => {
    expect(mistake).toThrow(/^test\/[mh]: (?!.*hunter2)/);
  });

  refuses([
    ['test/m', 'powerType', '"idrac"', 'redfish', () => machine({ powerType: 'idrac' })],
    ['test/m', 'macAddress', '"5254"', 'six pairs', () => machine({ macAddress: '5254' })],
    ['test/h', 'systemId', '[]', 'choose one', () => host({})],
    ['test/h', 'project', 'without powerAddress', 'leave', () => host({ systemId: 'abc123', project: 'p' })],
    ['test/h', 'project', 'libvirt', 'leave', () => host({ powerAddress: 'a', type: 'VIRSH', project: 'p' })],
    ['test/h', 'certificate', 'no key', 'both', () => host({ powerAddress: 'a', certificate: 'c' })],
    ['test/h', 'cpuOvercommitRatio', '200', 'factor', () => host({ powerAddress: 'a', cpuOvercommitRatio: 200 })],
  ]);
});

test('tokens reach Terraform, and every block uses the provider that it was given', () => {
  const json = jsonOf(allOptions(newStack()));
  const blocks = Object.entries(blocksOf(json)).filter(([address]) => address.includes('maas_'));
  expect(new Set(blocks.map(([, block]) => block.provider))).toEqual(new Set(['maas.second']));
  expect(JSON.stringify(json)).not.toMatch(/TfToken|e\+2\d\d/);
  expect(all(json, 'maas_vm_host_machine').map(({ memory }) => memory)).toEqual(Array(3).fill('${var.number}'));
});

test('an id to adopt is needed at synth', () => {
  const stack = newStack();
  const importId = new TerraformVariable(stack, 'id', {}).stringValue;
  expect(() => vm({ importId }, stack)).toThrow('test/vm: importId is needed at synth');
});
