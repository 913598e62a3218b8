import { SANDBOX_CLOUD, startCloudStack } from '../../../sandbox/cloudstack';
import { useCloud } from './fixture';
import capabilities from './replay/recordings/capabilities.json';
import settings from './replay/recordings/settings.json';

describe('a stock cloud', () => {
  const t = useCloud({});

  test('has the settings and the capabilities that were recorded', async () => {
    const { configuration } = await t.cloud.callAsAdmin('listConfigurations');
    expect(Object.fromEntries(configuration.map(({ name, value }: any) => [name, value]))).toMatchObject(settings);
    expect(await t.call('listCapabilities')).toEqual(capabilities);
  });

  test('has two offerings, neither of them with HA', async () => {
    expect((await t.call('listServiceOfferings')).serviceoffering).toMatchObject([
      { name: 'Small Instance', cpunumber: 1, memory: 512, offerha: false },
      { name: 'Medium Instance', cpunumber: 1, memory: 1024, offerha: false },
    ]);
  });

  test('lets only an admin expunge until the setting is on, and says so', async () => {
    const tier = await t.isolated();
    const destroy = async () => ({ id: (await t.vm(tier)).id, expunge: 'true' });
    const [first, second] = [await destroy(), await destroy()];
    expect((await t.call('listCapabilities')).capability.allowuserexpungerecovervm).toBe(false);
    await t.refuses('destroyVirtualMachine', first, 'permission for expunging');
    await t.cloud.callAsAdmin('destroyVirtualMachine', second);
    expect(t.cloud.state.vms).toMatchObject([{ id: first.id, state: 'Running' }]);
    t.cloud.settings['allow.user.expunge.recover.vm'] = true;
    expect((await t.call('listCapabilities')).capability.allowuserexpungerecovervm).toBe(true);
    await t.call('destroyVirtualMachine', first);
    expect(t.cloud.state.vms).toEqual([]);
  });

  test('has room for five root disks of 40 GiB, until the project is given more', async () => {
    const network = await t.isolated();
    const node = () => t.vm(network, { rootdisksize: '40' });
    for (let count = 0; count < 5; count++) await node();
    await expect(node()).rejects.toMatchObject({ status: 535, message: expect.stringContaining("'primary_storage'") });
    expect((await t.call('listProjects', { name: 'platform' })).project)
      .toMatchObject([{ primarystoragelimit: '200', primarystorageavailable: '0', vmavailable: '15' }]);
    const { projectid } = t.place();
    await t.cloud.callAsAdmin('updateResourceLimit', { projectid, resourcetype: '10', max: '240' });
    expect(await node()).toMatchObject({ state: 'Running' });
  });

  test.each([
    ['user.vms', 'user_vm', (net: any) => t.vm(net)],
    ['cpus', 'cpu', (net: any) => t.vm(net)],
    ['memory', 'memory', (net: any) => t.vm(net)],
    ['volumes', 'volume', (net: any) => t.vm(net)],
    ['primary.storage', 'primary_storage', () =>
      t.call('createVolume', { ...t.place(), name: 'a', diskofferingid: t.id('diskOfferings', 'Small') })],
    ['public.ips', 'public_ip', () => t.vpc()],
    ['vpcs', 'vpc', () => t.vpc()],
    ['networks', 'network', () => t.isolated()],
    ['templates', 'template', () => t.template()],
  ])('enforces max.project.%s, and makes nothing', async (setting, type, make) => {
    const network = await t.isolated();
    const before = t.cloud.leftovers();
    Object.assign(t.cloud.settings, { [`max.project.${setting}`]: 0 });
    await expect(make(network)).rejects.toThrow(`Type = '${type}', tag = 'null' for Project Name = platform`);
    expect(t.cloud.leftovers()).toEqual(before);
  });

  test('limits the tiers of a VPC', async () => {
    const vpc = await t.vpc();
    for (const octet of [1, 2, 3]) await t.tier(vpc, octet);
    await expect(t.tier(vpc, 4)).rejects.toThrow('cannot surpass 3');
    t.cloud.settings['vpc.max.networks'] = 4;
    expect(await t.tier(vpc, 4)).toMatchObject({ cidr: '10.0.4.0/24' });
  });

  test('shows an admin who is no member a project only with listall', async () => {
    expect(await t.cloud.callAsAdmin('listProjects', { name: 'platform' })).toEqual({});
    expect(await t.cloud.callAsAdmin('listProjects', { name: 'platform', listall: 'true' }))
      .toMatchObject({ count: 1 });
  });
});

describe('a cloud that its operator has changed', () => {
  const t = useCloud({
    publicPrefix: '192.0.2',
    zones: [{ name: 'zone-1' }, { name: 'Zone 2', hypervisors: ['VMware'] }],
    serviceOfferings: [
      ...SANDBOX_CLOUD.serviceOfferings, { name: 'HA', cpus: 1, cpuMhz: 1, memoryMib: 64, offerHa: true },
      { name: 'Fixed disk', cpus: 1, cpuMhz: 1, memoryMib: 64, rootDiskGib: 10 },
    ],
    host: { cpus: 2, memoryMib: 4096 },
    clockOffsetMs: -3600_000,
  });
  const expiring = (minutes: number) =>
    ({ expires: new Date(Date.now() + (minutes - 60) * 60_000).toISOString().replace(/\.\d+/, '') });

  test('reports its hypervisors, offerings and addresses', async () => {
    expect(await t.call('listHypervisors', { zoneid: t.id('zones', 'Zone 2') }))
      .toEqual({ count: 1, hypervisor: [{ name: 'VMware' }] });
    expect((await t.call('listServiceOfferings', { name: 'HA' })).serviceoffering).toMatchObject([{ offerha: true }]);
    expect(await t.address({ vpcid: (await t.vpc()).id })).toMatchObject({ ipaddress: '192.0.2.3' });
  });

  test("puts an offering's root disk size before the caller's", async () => {
    await t.vm(await t.isolated(), { serviceofferingid: t.id('serviceOfferings', 'Fixed disk'), rootdisksize: '40' });
    expect(t.cloud.state.volumes).toMatchObject([{ sizeGib: 10 }]);
  });

  test('leaves a machine that no host can run in Error', async () => {
    const network = await t.isolated();
    const tooLarge = { serviceofferingid: t.id('serviceOfferings', 'Large Instance') };
    const foreign = { templateid: (await t.template({ hypervisor: 'VMware' })).id };
    for (const params of [tooLarge, foreign]) await expect(t.vm(network, params)).rejects.toThrow('No destination');
    expect(t.cloud.state.vms).toMatchObject([{ state: 'Error' }, { state: 'Error' }]);
  });

  test('judges an expiry by its own clock, and a distant one only when it enforces timestamps', async () => {
    const statuses = () => Promise.all([expiring(-1), expiring(14), expiring(16), { signatureversion: '2' }]
      .map(async (params) => (await t.http('listZones', params)).status));
    expect(await statuses()).toEqual([401, 200, 200, 200]);
    t.cloud.settings['enforce.post.requests.and.timestamps'] = true;
    expect(await statuses()).toEqual([401, 200, 401, 401]);
    const group = { name: 'a', ...expiring(5) };
    expect(await t.http('createSecurityGroup', group)).toMatchObject({ status: 400 });
    expect(await t.http('createSecurityGroup', group, { method: 'POST' })).toMatchObject({ status: 200 });
  });
});

test.each([
  [{ 'allow.user.expunge': true }, 'no setting allow.user.expunge;'],
  [{ 'allow.user.expunge.recover.vm': 'false' }, 'must be a boolean'],
])('the settings %j are refused', (changes: any, error) =>
  expect(startCloudStack({ publicPrefix: '127.20.1', settings: changes })).rejects.toThrow(error));
