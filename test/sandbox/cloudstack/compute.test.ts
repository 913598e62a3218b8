import { useCloud } from './fixture';

const t = useCloud();
let vpc: any;
let tier: any;
beforeEach(async () => {
  vpc = await t.vpc();
  tier = await t.tier(vpc);
});
const size = (name: string, details: object = {}) => ({
  serviceofferingid: t.id('serviceOfferings', name),
  ...Object.fromEntries(Object.entries(details).map(([key, value], i) => [`details[${i}].${key}`, String(value)])),
});

describe('instances', () => {
  test('the boot mode comes back in lower case and user data not at all; new details drop UEFI', async () => {
    const vm = await t.vm(tier, { boottype: 'UEFI', bootmode: 'Legacy', userdata: 'A'.repeat(32768) });
    expect(vm).toMatchObject({ boottype: 'Uefi', bootmode: 'legacy' });
    expect(vm).not.toHaveProperty('userdata');
    expect(await t.make('updateVirtualMachine', { 'id': vm.id, 'details[0].a': 'b' })).not.toHaveProperty('boottype');
  });

  test.each([
    ['a leading digit', { name: '1a' }, 'Invalid name'],
    ['a trailing hyphen', { name: 'a-' }, 'Invalid name'],
    ['an underscore', { name: 'a_b' }, 'Invalid name'],
    ['a long name', { name: 'a'.repeat(64) }, 'Invalid name'],
    ['long user data', { userdata: 'A'.repeat(32772) }, 'max length'],
    ['plain user data', { userdata: '#cloud-config' }, 'base64'],
    ['the gateway address', { ipaddress: '10.0.1.1' }, 'Unable to acquire'],
    ['the broadcast address', { ipaddress: '10.0.1.255' }, 'Unable to acquire'],
    ['UEFI without a mode', { boottype: 'UEFI' }, 'bootmode'],
    ['a root disk below the image', { rootdisksize: '1' }, 'smaller'],
    ['an unknown key', { keypair: 'none' }, 'key pair'],
  ])('refuses %s, and makes nothing', async (_, params, error) => {
    const before = t.cloud.leftovers();
    await expect(t.vm(tier, params)).rejects.toThrow(error);
    expect(t.cloud.leftovers()).toEqual(before);
  });

  test('a GET carries less user data than a POST', async () => {
    const params = { id: (await t.vm(tier)).id, userdata: 'A'.repeat(4100) };
    expect((await t.http('updateVirtualMachine', params)).errortext).toContain('GET');
    expect((await t.http('updateVirtualMachine', params, { method: 'POST' })).status).toBe(200);
  });

  test.each([
    ['Custom', { cpuNumber: 2, memory: 2048 }, 'cpuSpeed'],
    ['Custom Constrained', { cpuNumber: 2, memory: 2048, cpuSpeed: 2000 }, 'not customizable'],
    ['Custom Constrained', { cpuNumber: 9, memory: 2048 }, 'between 1 and 8'],
    ['Small Instance', { memory: 2048 }, 'not customizable'],
  ])('%s refuses %j', (name, details, error) => expect(t.vm(tier, size(name, details))).rejects.toThrow(error));

  test('a host name is unique in its network domain', async () => {
    await t.vm(tier, { name: 'web' });
    await expect(t.vm(await t.tier(vpc, 2), { name: 'WEB' })).rejects.toThrow('already exists');
    expect(await t.vm(await t.tier(await t.vpc({ networkdomain: 'b.test' })), { name: 'web' })).toHaveProperty('id');
  });

  test('a destroyed VM is hidden, but blocks its name, network and template until expunged', async () => {
    const template = await t.template();
    const { id } = await t.vm(tier, { name: 'web', templateid: template.id });
    await t.call('destroyVirtualMachine', { id });
    expect(await t.call('listVirtualMachines', { id, ...t.place() })).toEqual({});
    await expect(t.vm(tier, { name: 'web' })).rejects.toThrow('already exists');
    await t.refuses('deleteNetwork', { id: tier.id }, 'Failed to delete network');
    await t.refuses('deleteTemplate', { id: template.id }, 'using it');
    await t.call('expungeVirtualMachine', { id });
    await t.call('deleteNetwork', { id: tier.id });
    await t.call('deleteTemplate', { id: template.id });
  });

  test('the offering changes only while stopped, and to a custom one only with a size', async () => {
    const { id } = await t.vm(tier);
    await t.refuses('changeServiceForVirtualMachine', { id, ...size('Large Instance') }, 'must be Stopped');
    await t.refuses('startVirtualMachine', { id }, 'must be Stopped');
    await t.call('stopVirtualMachine', { id });
    await t.refuses('changeServiceForVirtualMachine', { id, ...size('Custom') }, 'Need to specify');
    await t.call('changeServiceForVirtualMachine', { id, ...size('Large Instance') });
    expect(await t.make('startVirtualMachine', { id })).toMatchObject({ state: 'Running', cpunumber: 4 });
    expect(t.cloud.state.vms[0].boots).toBe(2);
  });

  test('an affinity group can be deleted from under its members', async () => {
    const { id } = await t.make('createAffinityGroup', { name: 'apart', type: 'host anti-affinity', ...t.place() });
    expect((await t.vm(tier, { affinitygroupids: id })).affinitygroup).toHaveLength(1);
    await t.call('deleteAffinityGroup', { id });
    expect(t.cloud.state.vms[0].affinityGroupIds).toEqual([]);
  });
});

test('a disk cannot be deleted while attached or shrunk unasked, and outlives its VM', async () => {
  const disk = { ...t.place(), name: 'data', diskofferingid: t.id('diskOfferings', 'Custom') };
  await t.refuses('createVolume', disk, 'custom size');
  const [{ id }, vm] = [await t.make('createVolume', { ...disk, size: '10' }), await t.vm(tier)];
  expect(await t.make('attachVolume', { id, virtualmachineid: vm.id }))
    .toMatchObject({ deviceid: 1, size: 10 * 2 ** 30 });
  await t.refuses('deleteVolume', { id }, 'not attached');
  await t.refuses('resizeVolume', { id, size: '5' }, 'shrinkok');
  await t.call('destroyVirtualMachine', { id: vm.id, expunge: 'true' });
  expect(t.cloud.state.volumes).toMatchObject([{ name: 'data', vmId: undefined }]);
});

test.each(['a.raw.zst', 'araw', 'a.qcow2'])('a RAW template cannot come from %s', (file) =>
  expect(t.template({ url: `http://127.0.0.1:9/${file}` })).rejects.toThrow('Please specify a valid'));

test('a key is registered once per owner', async () => {
  const key = { name: 'a', publickey: 'ssh-ed25519 AAAA me', ...t.place() };
  await t.call('registerSSHKeyPair', key);
  await t.refuses('registerSSHKeyPair', { ...key, name: 'b' }, 'with this key');
  await t.refuses('deleteSSHKeyPair', { name: 'a' }, 'does not exist');
});

describe('Kubernetes clusters', () => {
  const version = (name: string) => ({ kubernetesversionid: t.id('kubernetesVersions', name) });
  const cluster = (params: object = {}) => t.make('createKubernetesCluster', {
    ...t.place(), ...size('Large Instance'), ...version('1.32.5'), name: 'k', size: '1', networkid: tier.id, ...params,
  });

  test('the service puts its own open rules at the top of the ACL, and takes them away again', async () => {
    const aclid = (await t.acl(vpc)).id;
    for (const number of ['1', '100']) await t.call('createNetworkACL', { aclid, number, protocol: 'udp' });
    await t.call('replaceNetworkACLList', { aclid, networkid: tier.id });
    const before = t.cloud.leftovers();
    const { id } = await cluster();
    const { networkacl } = await t.call('listNetworkACLs', { aclid });
    expect(networkacl.map((rule: any) => [rule.number, rule.startport])).toEqual([
      [3, undefined], [100, undefined], [2, '6443'], [1, '22'],
    ]);
    await t.call('deleteKubernetesCluster', { id });
    expect(t.cloud.leftovers()).toEqual(before);
  });

  test('refuses what the service cannot build', async () => {
    await expect(cluster(size('Small Instance'))).rejects.toThrow('too small');
    await expect(cluster(size('Custom'))).rejects.toThrow('not supported');
    await expect(cluster({ size: '8', controlnodes: '3' })).rejects.toThrow('exceed 10');
    const closed = await t.tier(vpc, 2, { aclid: t.id('aclLists', 'default_deny') });
    await expect(cluster({ networkid: closed.id })).rejects.toThrow('default deny');
    await cluster();
    await expect(cluster()).rejects.toThrow('another Kubernetes cluster');
  });

  test('scales, upgrades by one minor version, and removes a network that it made', async () => {
    const before = t.cloud.leftovers();
    const { id } = await cluster({ networkid: undefined });
    await t.call('scaleKubernetesCluster', { id, size: '3' });
    expect(t.cloud.state.vms).toHaveLength(4);
    await t.refuses('upgradeKubernetesCluster', { id, ...version('1.34.2') }, 'one minor');
    await t.refuses('upgradeKubernetesCluster', { id, ...version('1.31.4') }, 'go back');
    await t.call('upgradeKubernetesCluster', { id, ...version('1.33.1') });
    await t.call('deleteKubernetesCluster', { id });
    expect(t.cloud.leftovers()).toEqual(before);
  });
});
