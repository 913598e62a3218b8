import { AffinityGroup, MachineImage, MachineSize, SecurityGroup, SshKey, UserData } from '../../../../src';
import { all, blockOf, blocksOf, jsonOf, only, Refusal, refuses } from '../../../support/inspect';
import { newVpc, UUID, variable } from '../../../support/stacks';
import { newIsolated, newMachine, newShared, newTier, stackOf, text } from '../fixture';

const KEY = 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5';
const instance = (props: object) => only(jsonOf(newMachine(props)), 'cloudstack_instance');
const newKey = (props: object, network = newTier()) =>
  new SshKey(stackOf(network), 'key', { network, publicKey: KEY, ...props });

test('by default it inherits its place, keeps its image and is erased when removed', () => {
  const block = instance({});
  expect(block).toMatchObject({ name: 'test-vm', zone: 'zone-1', project: 'platform', expunge: true, uefi: false });
  expect(block.lifecycle.ignore_changes).toEqual(expect.arrayContaining(['template', 'root_disk_size', 'details']));
  expect(block).not.toHaveProperty('boot_mode');
});

test('every option reaches the resource', () => {
  const network = newTier();
  const affinityGroup = new AffinityGroup(stackOf(network), 'apart', { network });
  const json = jsonOf(newMachine({
    size: MachineSize.custom('Custom', { cpus: 2, memoryMib: 2048 }), name: 'Web1', rootDiskGib: 40, uefi: true,
    privateIp: '10.0.1.2', userData: UserData.text('abcd'), sshKeyName: 'mine', affinityGroup, tags: { 'a.b': '${c}' },
    expunge: false, deletionProtection: true, replaceOnChange: true,
    dependsOn: [network.vpc.addTier('b', { cidr: '10.0.2.0/24' }).resource],
  }, network));
  expect(only(json, 'cloudstack_instance')).toMatchObject({
    name: 'Web1', root_disk_size: 40, uefi: true, boot_mode: 'legacy', ip_address: '10.0.1.2', user_data: 'YWJjZA==',
    keypair: 'mine', details: { cpuNumber: '2', memory: '2048' }, tags: { 'a.b': '$${c}' }, expunge: false,
    affinity_group_ids: [expect.stringContaining('apart')], depends_on: [expect.stringContaining('vpc_b')],
    lifecycle: { prevent_destroy: true, ignore_changes: ['zone'] },
  });
  expect(only(json, 'cloudstack_affinity_group')).toMatchObject({ type: 'host anti-affinity', project: 'platform' });
});

test('it takes tokens', () => {
  const network = newTier();
  const number = (name: string) => variable(stackOf(network), name, 'number').numberValue;
  const machine = newMachine({
    name: text(network, 'name'), privateIp: `10.0.1.${number('host')}`, rootDiskGib: number('disk'),
    size: MachineSize.custom(text(network, 'size'), { cpus: number('cpus'), memoryMib: 2048 }),
    sshKeyName: newKey({ publicKey: text(network, 'public') }, network).keyName, tags: { a: text(network, 'tag') },
  }, network);
  machine.addVolume('data', { diskOffering: text(network, 'offering'), sizeGib: number('gib') });
  const json = jsonOf(machine);
  expect(only(json, 'cloudstack_instance')).toMatchObject({
    ip_address: expect.stringMatching(/^10\.0\.1\.\$\{.*var\.host/),
    name: '${var.name}', root_disk_size: '${var.disk}', tags: { a: '${var.tag}' },
    service_offering: '${var.size}', details: { cpuNumber: '${var.cpus}' },
  });
  expect(only(json, 'cloudstack_disk')).toMatchObject({ disk_offering: '${var.offering}', size: '${var.gib}' });
  expect(only(json, 'cloudstack_ssh_keypair').name).toBe('test-key-${substr(sha256(var.public), 0, 8)}');
});

test('a second machine leaves the first as it was', () => {
  const [alone, first] = [newMachine(), newMachine()];
  newMachine({}, first.network, 'other');
  expect(blocksOf(jsonOf(first))).toMatchObject(blocksOf(jsonOf(alone)));
  expect(all(jsonOf(first), 'cloudstack_instance').map(({ name }) => name)).toEqual(['test-other', 'test-vm']);
});

test('a volume is attached, in the project and protected', () => {
  const machine = newMachine();
  const disk = machine.addVolume('data', { diskOffering: 'Small' });
  expect(blockOf(jsonOf(machine), disk)).toMatchObject({
    attach: true, project: 'platform', lifecycle: { prevent_destroy: true, ignore_changes: ['name'] },
  });
});

test('a key\'s name follows the key, and not its comment', () => {
  const name = (publicKey: string) => only(jsonOf(newKey({ publicKey })), 'cloudstack_ssh_keypair').name;
  expect(name(`${KEY} me@~host\r\n`)).toBe(name(KEY));
  expect(name(`${KEY}AAAA`)).not.toBe(name(KEY));
});

test('a private key is refused without being shown', () => {
  expect(() => newKey({ publicKey: '-----BEGIN KEY-----\nabc' })).toThrow(/^test\/key: publicKey .*"\(not shown\)"; /);
});

test('an adopted machine is protected, and its tags are left alone', () => {
  const json = jsonOf(newMachine({ importId: UUID, name: 'pet' }));
  expect(json.import).toEqual([{ to: expect.stringMatching(/^cloudstack_instance\.vm/), id: `platform/${UUID}` }]);
  expect(only(json, 'cloudstack_instance').lifecycle.prevent_destroy).toBe(true);
  expect(only(json, 'cloudstack_instance').tags).toBeUndefined();
});

const given = (prop: string, value: unknown, shown: string, cure = '', rest = {}): Refusal =>
  ['test/vm', prop, shown, cure, () => newMachine({ [prop]: value, ...rest })];
const adopted = { importId: UUID, name: 'pet' };
const twice = (props: object) => () => newMachine(props, newMachine(props).network, 'other');
const inGroups = (...settings: object[]) => () => {
  const network = newShared();
  const groups = settings.map((props, index) =>
    new SecurityGroup(stackOf(network), `g${index}`, { network, ...props }));
  return newMachine({ securityGroups: groups }, network);
};
const volume = (options: object) => () => newMachine().addVolume('d', { diskOffering: 'Small', ...options });

refuses([
  ...['1st', 'a_b', 'a-', 'a'.repeat(64)].map((name) => given('name', name, name, '63')),
  ...['10.0.1.0', '10.0.1.1', '10.0.1.255', '10.0.2.5'].map((ip) => given('privateIp', ip, ip, '10.0.1.0/24')),
  ...['uefi', 'expunge', 'replaceOnChange', 'deletionProtection'].map((flag) => given(flag, 'false', '"false"')),
  given('privateIp', '10.0.1', '10.0.1'),
  given('rootDiskGib', 0, '0'),
  given('size', 'Medium Instance', 'Medium Instance', 'MachineSize'),
  given('image', MachineImage.fromUrl('https://example.com/a.raw.xz'), 'a.raw.xz', '.gz'),
  given('sshKeyName', 'a~b', 'a~b'),
  given('affinityGroup', 'apart', 'apart'),
  given('tags', ['a'], 'a'),
  given('tags', { Env: 'a', team: 'b', env: 'c' }, "[ 'Env', 'env' ]", 'rename'),
  given('importId', 'pet', 'pet', '', { name: 'pet' }),
  given('name', undefined, 'undefined', 'the name that the machine has', { importId: UUID }),
  given('importId', UUID, UUID, 'leave userData out', { ...adopted, userData: UserData.text('a') }),
  given('replaceOnChange', true, 'true', '', adopted),
  given('size', MachineSize.offering(UUID), UUID, 'name', adopted),
  ['test/vm', 'tags.a', '""', '', () => newMachine({ tags: { a: '' } })],
  ['test/vm', 'network', 'test/vpc', 'addTier', () => newMachine({}, newVpc() as any)],
  ['test/other', 'name', 'test/vm', '', twice({ name: 'Same' })],
  ['test/other', 'privateIp', '10.0.1.9', '', twice({ privateIp: '10.0.1.9' })],
  ['test/vm', 'affinityGroup', 'another project', '', () => {
    const network = newIsolated({ project: 'other' });
    const affinityGroup = new AffinityGroup(stackOf(network), 'apart', { network });
    return newMachine({ affinityGroup }, newIsolated({}, stackOf(network), 'second'));
  }],
  ['test/vm', 'securityGroups', 'test/net', 'leave them out', () => {
    const network = newShared();
    const securityGroups = [new SecurityGroup(stackOf(network), 'group', { network })];
    return newMachine({ securityGroups }, newIsolated({}, stackOf(network)));
  }],
  ['test/vm', 'securityGroups', 'disagree', '', inGroups({}, { allowAllOutbound: false })],
  ['test/vm/Volume-d', 'sizeGib', '1.5', '', volume({ sizeGib: 1.5 })],
  ['test/vm/Volume-d', 'diskOffering', 'undefined', '', volume({ diskOffering: undefined })],
  ['test/vm', 'volume id', '"d"', '', () => {
    const machine = newMachine();
    for (const id of ['d', 'd']) machine.addVolume(id, { diskOffering: 'Small' });
  }],
]);
