import { TerraformStack, TerraformVariable } from 'cdktf';
import { Environment as Cluster } from '../../../examples/talos-cluster/environment';
import { prod } from '../../../examples/talos-cluster/settings';
import { Environment as ThreeTier } from '../../../examples/three-tier/environment';
import { dev } from '../../../examples/three-tier/settings';
import { CloudStackStandIn } from '../../../sandbox/cloudstack';
import { CloudStackConnection, MachineImage, MachineSize } from '../../../src';
import { isInTheClear } from '../../../src/cli/doctor/cloudstack';
import { newVpc, UUID, variable } from '../../support/stacks';
import { newApp, tempFolder } from '../../support/synth';
import { engine, having, newCloud, doctor as run } from './support';

let cloud: CloudStackStandIn;
beforeEach(async () => {
  cloud = await newCloud();
});

const cluster = (changes = {}) => new Cluster(newApp(), 'prod', { ...prod, addOns: undefined, ...changes });
const threeTier = (changes = {}) => new ThreeTier(newApp(), 'dev', { ...dev, ...changes });
const doctor = (stack: TerraformStack, env = {}) => run(cloud, stack, { env });

test('passes both examples within stock quotas, having found each name', async () => {
  const [first, second] = [await doctor(cluster()), await doctor(threeTier())];
  for (const each of [first, second]) expect(each).toMatchObject({ code: 0, failed: [], warnings: [] });
  expect([...first.ok, ...second.ok]).toEqual(expect.arrayContaining([
    'zone "zone-1"', 'project "platform"', 'VPC offering "Redundant VPC offering"', 'service offering "Custom"',
    'network offering "DefaultIsolatedNetworkOfferingForVpcNetworks"', 'OS type "Other PV Virtio-SCSI (64-bit)"',
    'disk offering "Medium"', 'template "Ubuntu 24.04 LTS"',
  ].map((subject) => `${subject} exists`)));
});

test('reports every miscased or missing name, with the nearest and the construct', async () => {
  const { code, failed, output } = await doctor(threeTier({
    zone: 'Zone-1', project: 'platfrom', adminApiKey: true, diskOffering: 'Mediun',
    size: MachineSize.offering('large instance'), image: MachineImage.lookup('Ubuntu 24.04'),
  }));
  expect(code).toBe(1);
  expect(failed.sort()).toEqual([
    'disk offering "Mediun" does not exist; the nearest is "Medium"',
    having(/^project "platfrom" does not exist; the nearest is "platform". If .* addAccountToProject$/),
    'service offering "large instance" is spelled "Large Instance" in CloudStack; write exactly that',
    'template "Ubuntu 24.04" does not exist; the nearest is "Ubuntu 24.04 LTS"',
    'zone "Zone-1" is spelled "zone-1" in CloudStack; write exactly that',
  ]);
  expect(output).toMatch(/"Mediun".*\n +in dev\/database\//);
});

test('looks for a template in the machine\'s zone, and by id', async () => {
  const [template] = cloud.state.templates;
  expect((await doctor(threeTier({ image: MachineImage.fromId(template.id) }))).ok)
    .toContain(`template "${template.id}" exists`);
  expect((await doctor(threeTier({ image: MachineImage.fromId(UUID) }))).failed)
    .toEqual([`template "${UUID}" does not exist`]);
  template.readyAt = Infinity;
  expect((await doctor(threeTier())).failed).toEqual(['template "Ubuntu 24.04 LTS" is not ready']);
  template.zoneId = cloud.state.zones[1].id;
  expect((await doctor(threeTier())).failed).toEqual([expect.stringContaining('"Ubuntu 24.04 LTS" does not exist')]);
});

test('follows pages', async () => {
  cloud.state.serviceOfferings.unshift(...Array.from({ length: 1100 }, (_, index) =>
    ({ id: `${index}`, name: `filler ${index}`, customized: true })));
  expect(await doctor(threeTier())).toMatchObject({ code: 0 });
  expect(cloud.calls.filter(({ command }) => command === 'listServiceOfferings').map(({ params }) => params.page))
    .toEqual([undefined, '2', '3']);
});

test.each([
  [MachineSize.offering('Custom'), 'is custom, and needs cpus'],
  [MachineSize.custom('Custom', { cpus: 2, memoryMib: 2048 }), 'is custom, and needs cpuMhz'],
  [MachineSize.custom('Custom Constrained', { cpus: 2, memoryMib: 2048, cpuMhz: 500 }), 'fixes cpuMhz at 2000'],
  [MachineSize.custom('Custom Constrained', { cpus: 16, memoryMib: 2048 }), 'allows cpus from 1 to 8, not 16'],
  [MachineSize.custom('Large Instance', { cpus: 2, memoryMib: 2048 }), 'fixes memoryMib at 8192'],
])('holds a size against its offering (%#)', async (size, fault) => {
  expect((await doctor(threeTier({ size }))).failed).toContainEqual(expect.stringContaining(fault));
});

test('wants a size for a custom disk offering', async () => {
  expect((await doctor(threeTier({ diskOffering: 'Custom' }))).failed)
    .toEqual(['disk offering "Custom" is custom, and needs a size']);
});

test('catches a fixed offering that is too small for a control plane, but will do for a worker', async () => {
  cloud.state.serviceOfferings
    .push({ id: UUID, name: 'Tiny', customized: false, cpus: 1, cpuMhz: 1000, memoryMib: 1024 });
  const group = { count: 1, size: MachineSize.offering('Tiny') };
  const { failed, output } = await doctor(cluster({ controlPlane: group, workers: group }));
  expect(failed)
    .toEqual(['service offering "Tiny" gives 1 CPU and 1024 MiB, and a Talos control plane needs 2 and 2048']);
  expect(output).toContain('in prod/k8s/cp/1\n');
});

test('holds the stack against what is left of a project\'s quota, or the account\'s', async () => {
  const projectid = cloud.state.projects[0].id;
  const limit = (owner: object, type: number, max: number) =>
    cloud.callAsAdmin('updateResourceLimit', { ...owner, resourcetype: `${type}`, max: `${max}` });
  await limit({ projectid }, 0, 6);
  await limit({ projectid }, 8, 17);
  const size = MachineSize.custom('Custom', { cpus: 3, memoryMib: 4096, cpuMhz: 1000 });
  const group = { count: 3, size, rootDiskGib: 20 };
  expect((await doctor(cluster({ controlPlane: group, workers: group }))).failed)
    .toEqual([having('the quota of project "platform" has 17 of 17 CPUs left, and the stack needs 18;')]);

  await limit({ account: 'user' }, 7, 1);
  expect(await doctor(threeTier())).toMatchObject({ code: 0 });
  const { zones, vpcOfferings } = cloud.state;
  await cloud.call('createVPC', {
    name: 'other', displaytext: 'x', cidr: '10.0.0.0/16', zoneid: zones[0].id, vpcofferingid: vpcOfferings[0].id,
  });
  expect((await doctor(threeTier())).failed)
    .toEqual([having(/account has 0 of 1 VPCs left, and the stack needs 1;.* account=user .* max=2 /)]);
  cloud.state.vpcs[0].name = 'dev-vpc';
  expect(await doctor(threeTier()))
    .toMatchObject({ code: 0, warnings: [expect.stringContaining('seems to have already')] });
});

test('takes credentials and names from variables, and never passes a name that it could not read', async () => {
  const stack = () => {
    const made = new TerraformStack(newApp(), 'test');
    const secret = (name: string) => new TerraformVariable(made, name, { type: 'string', sensitive: true }).stringValue;
    const { provider } = new CloudStackConnection(made, 'cloud', {
      alias: 'b', apiUrl: cloud.url, apiKey: secret('key'), secretKey: secret('secret'),
    });
    newVpc({ provider, zone: variable(made, 'zone').stringValue }, made);
    return made;
  };
  const keys = { TF_VAR_key: cloud.apiKey, TF_VAR_secret: cloud.secretKey };
  expect((await doctor(stack())).failed)
    .toEqual(['the credentials of cloudstack.b need a value for TF_VAR_key, TF_VAR_secret']);
  expect((await doctor(stack(), keys)).warnings).toEqual([expect.stringContaining('a zone is not known')]);
  expect((await doctor(stack(), { ...keys, TF_VAR_zone: 'zone-3' })).failed)
    .toEqual([expect.stringContaining('"zone-3" does not')]);
});

test('plain HTTP will do only on loopback', () => {
  const urls = ['http://a.test', 'http://127.0.0.1.test', 'https://a.test', 'http://127.0.0.1:8080', 'http://[::1]'];
  expect(urls.map((url) => isInTheClear(new URL(url)))).toEqual([true, true, false, false, false]);
});

test.each<[string, () => object]>([
  ['refuses the credentials', () => ({ CLOUDSTACK_SECRET_KEY: 'wrong' })],
  ['need a value for CLOUDSTACK_API_KEY', () => ({ CLOUDSTACK_API_KEY: '' })],
  ['need a URL', () => ({ CLOUDSTACK_API_URL: 'cloud' })],
  ['is not CloudStack\'s API (HTTP 404)', () => ({ CLOUDSTACK_API_URL: `${cloud.url}/x` })],
  ['the stack needs >= 1.10.0', () => engine('terraform', 'Terraform v1.9.8')],
  ['OpenTofu v1.9.0 will not do', () => engine('tofu', 'OpenTofu v1.9.0')],
  ['terraform or tofu cannot be run', () => ({ PATH: tempFolder() })],
  ['listProjects fails', () => cloud.faults.fail({ command: 'listProjects' }) && {}],
  ['cannot be reached (ECONNRESET)', () => cloud.faults.drop({ command: 'listZones' }) && {}],
])('fails: %s', async (message, changes) => {
  expect(await doctor(cluster(), changes())).toMatchObject({ code: 1, failed: [expect.stringContaining(message)] });
});

test('--json keeps notes apart from findings', async () => {
  const { output } = await run(cloud, cluster(), { args: ['--json'] });
  const { ok, findings, notes } = JSON.parse(output);
  expect(ok).toBe(true);
  expect(findings).toContainEqual(
    { status: 'ok', subject: 'zone "zone-1"', message: 'exists', constructs: expect.arrayContaining(['prod/vpc']) });
  expect(findings.filter(({ status }: any) => status !== 'ok')).toEqual([]);
  expect(notes.map(({ subject }: any) => subject).sort())
    .toEqual(['the CPU model', 'the URL of an image', 'the hosts', 'the router\'s statistics page']);
});

test('makes no call that a User key is refused', async () => {
  const { calls } = await doctor(cluster());
  expect(calls.map(({ command }) => command)).toEqual(expect.arrayContaining(['listCapabilities', 'listHypervisors']));
  expect(calls.filter(({ error }) => error !== undefined)).toEqual([]);
});

test('goes on when a narrower role is refused, and says what it could not check', async () => {
  for (const command of ['listCapabilities', 'listHypervisors', 'listAccounts']) cloud.faults.fail({ command });
  const { code, warnings } = await doctor(cluster({ project: undefined }));
  expect([code, warnings.sort()]).toEqual([0, [
    having('hypervisor "KVM" was not checked'), having('quota of the account is not reported'),
    having('expunge is not reported'),
  ]]);
});

test.each([
  ['max.cpus=1', 'does not know "max.cpus"; give one of: allow.non.rfc1918'],
  ['constructor=1', 'does not know "constructor"'],
  ['force.ha', 'force.ha must be true or false, got ""'],
  ['network.guest.cidr.limit=/20', 'must be a prefix length such as 20, got "/20"'],
])('--setting %s cannot be used', async (pair, message) => {
  expect(await run(cloud, threeTier(), { args: ['--setting', pair] }))
    .toMatchObject({ code: 2, output: having(message), calls: [] });
});
