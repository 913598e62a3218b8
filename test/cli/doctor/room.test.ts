import { cloudstack, MachineSize } from '../../../src';
import { newStack } from '../../support/stacks';
import { answering, asAdmin, CLEAN, doctor, fails, having, newCloud, oneMachine, smallCluster, warns } from './support';

const custom = (cpus: number, memoryMib: number, cpuMhz = 1000) =>
  MachineSize.custom('Custom', { cpus, memoryMib, cpuMhz });

function sixNodes(project?: string) {
  const group = { count: 3, size: custom(2, 4096), rootDiskGib: 40 };
  const cluster = smallCluster({ controlPlane: group }, { project });
  cluster.addWorkerPool('general', group);
  return cluster;
}

test.each([['project', 'platform'], ['account', undefined]])(
  'six root disks of 40 GiB are past the stock quota of the %s, and its cure is a call that works',
  async (owner, project) => {
    const [cloud, stack] = [await newCloud(), sixNodes(project)];
    const result = await doctor(cloud, stack);
    expect(result).toMatchObject(fails('has 200 of 200 GiB of primary storage left, and the stack needs 240'));
    expect(result.output).toContain(`max.${owner}.primary.storage`);
    const [command, ...params] = /ask the operator for (.*) \(/.exec(result.failed[0])![1].split(' ');
    await cloud.callAsAdmin(command, Object.fromEntries(params.map((each) => each.split('='))));
    expect(await doctor(cloud, stack)).toMatchObject(CLEAN);
  },
);

test.each([
  'user.vms', 'cpus', 'memory', 'volumes', 'primary.storage', 'public.ips', 'networks', 'vpcs', 'templates',
])('names the setting behind the quota of %s, and the call that raises it', async (quota) => {
  const cloud = await newCloud({ settings: { [`max.project.${quota}`]: 0, [`max.account.${quota}`]: 0 } });
  const stack = smallCluster({}, { project: 'platform' });
  const result = await doctor(cloud, stack);
  expect(result).toMatchObject(fails(`setting max.project.${quota})`));
  const [, projectid, resourcetype, max] = /projectid=(\S+) resourcetype=(\d+) max=(\d+)/.exec(result.output)!;
  await cloud.callAsAdmin('updateResourceLimit', { projectid, resourcetype, max });
  expect(await doctor(cloud, stack)).toMatchObject(CLEAN);
});

test('a root disk has the size of its offering, else of its machine, else of its template', async () => {
  const cloud = await newCloud({ settings: { 'max.account.primary.storage': 3 } });
  expect(await doctor(cloud, oneMachine())).toMatchObject(fails('the stack needs 4;'));
  expect(await doctor(cloud, oneMachine({ rootDiskGib: 30 }))).toMatchObject(fails('the stack needs 30;'));
  cloud.settings['max.account.primary.storage'] = 50;
  const fixing = (rootDiskGib: number) => {
    for (const offering of cloud.state.serviceOfferings) offering.rootDiskGib = rootDiskGib;
    return cloud;
  };
  expect(await doctor(fixing(80), oneMachine())).toMatchObject(fails('the stack needs 80;'));
  expect(await doctor(fixing(20), oneMachine({ rootDiskGib: 60 })))
    .toMatchObject(warns('fixes the root disk at 20 GiB, so CloudStack ignores the 60 asked for'));
  expect(await doctor(fixing(20), oneMachine({ rootDiskGib: 20 }))).toMatchObject(CLEAN);
});

test('finds its own quota on a cloud that shows every account of the domain', async () => {
  const cloud = await answering(await newCloud({ settings: { 'max.account.cpus': 3 } }), {
    listAccounts: ({ account: [own] }) =>
      ({ account: [{ ...own, id: 'b', cpulimit: '9', cpuavailable: '9' }, { ...own, id: 'a' }] }),
    listUsers: () => ({ user: [{ accountid: 'a' }] }),
  });
  expect(await doctor(cloud, oneMachine())).toMatchObject(fails('has 3 of 3 CPUs left'));
});

test('a custom disk keeps within the cloud\'s limits', async () => {
  const cloud = await newCloud({ settings: { 'max.account.primary.storage': -1 } });
  const disk = (size: number) =>
    new cloudstack.disk.Disk(newStack(), 'disk', { name: 'data', zone: 'zone-1', diskOffering: 'Custom', size });
  expect(await doctor(cloud, disk(1025))).toMatchObject(fails('set custom.diskoffering.size.max to 1025'));
  expect(await doctor(cloud, disk(1024))).toMatchObject(CLEAN);
});

test('a user cannot see the hosts, and is told what to ask', async () => {
  const cluster = smallCluster({ controlPlane: { count: 1, size: custom(2, 16384, 2000) } });
  cluster.addWorkerPool('general', { count: 1, size: custom(8, 4096) });
  const note = having(/^the hosts cannot be seen .* if one can give 8 CPU at 2000 MHz and 16384 MiB/);
  expect(await doctor(await newCloud(), cluster)).toMatchObject({ ...CLEAN, notes: expect.arrayContaining([note]) });
});

test('the root admin sees the hosts', async () => {
  const cloud = asAdmin(await newCloud({ host: { cpus: 4, memoryMib: 8192 } }));
  expect(await doctor(cloud, oneMachine({ size: custom(4, 8193) }))).toMatchObject(fails('is larger than any host'));
  expect(await doctor(cloud, oneMachine({ size: custom(4, 8192) }))).toMatchObject({ ...CLEAN, notes: [] });
});

test.each([
  [custom(8, 4096, 2000), CLEAN],
  [custom(2, 32768, 3000), CLEAN],
  [custom(9, 4096), fails('is larger than any host in zone "zone-1" (8 CPU at 2000 MHz and 8192 MiB, or 4 CPU')],
  [custom(2, 32769), fails('is larger than any host')],
  [custom(2, 4096, 3001), fails('is larger than any host')],
  [custom(8, 32768), fails('is larger than any host')],
])('one host must have all that a machine needs (%#)', async (size, outcome) => {
  const host = [
    { cpunumber: 8, cpuspeed: 2000, memorytotal: 8 * 2 ** 30 },
    { cpunumber: 4, cpuspeed: 3000, memorytotal: 32 * 2 ** 30 },
  ];
  const cloud = await answering(asAdmin(await newCloud()), { listHosts: () => ({ host }) });
  expect(await doctor(cloud, oneMachine({ size }))).toMatchObject({ ...outcome, notes: [] });
});
