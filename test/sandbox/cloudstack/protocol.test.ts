import { randomUUID } from 'node:crypto';
import { describeCall, startCloudStack } from '../../../sandbox/cloudstack';
import { useCloud } from './fixture';

const t = useCloud();

describe('authentication', () => {
  test.each(['GET', 'POST'])('accepts awkward characters by %s', async (method) => {
    const name = "a b+c*d/é&=(!')";
    expect((await t.http('createSecurityGroup', { name }, { method })).securitygroup.name).toBe(name);
  });

  test.each([
    ['a wrong secret', {}, { secret: 'wrong' }],
    ['an unknown key', { apiKey: 'nobody' }, {}],
    ['an expired request', { expires: '2020-01-01T00:00:00Z' }, {}],
    ['a missing expiry', { expires: '' }, {}],
    ['a tilde that the client left unescaped', { name: 'a~b' }, {}],
  ])('refuses %s', async (_, params, options) => {
    expect(await t.http('createSecurityGroup', { name: 'a', ...params }, options)).toMatchObject({ status: 401 });
    expect(t.cloud.leftovers()).toEqual([]);
  });
});

describe('replies', () => {
  test.each(['listUnicorns', 'listzones', 'constructor'])('%s is an unknown command', async (command) => {
    expect(await t.http(command)).toMatchObject({ status: 432, errorcode: 432 });
  });

  test('an unknown id gives the text that the provider takes for "gone"', async () => {
    const id = randomUUID();
    expect(await t.http('deleteLoadBalancerRule', { id })).toMatchObject({
      status: 431,
      cserrorcode: 9999,
      errortext: expect.stringContaining(`id value=${id} due to incorrect long value format, or entity does not exist`),
    });
  });

  test('a deleted VPC lists as empty, and cannot be deleted again', async () => {
    const { id } = await t.vpc();
    await t.call('deleteVPC', { id });
    expect(await t.call('listVPCs', { id, ...t.place() })).toEqual({});
    await t.refuses('deleteVPC', { id }, 'Unable to find');
  });

  test('a job is done at its first poll, with its result or its error', async () => {
    const vpc = await t.vpc();
    const poll = async (command: string, params: any) =>
      t.http('queryAsyncJobResult', { jobid: (await t.http(command, params)).jobid });
    expect(await poll('updateVPC', { id: vpc.id, name: 'b' }))
      .toMatchObject({ jobstatus: 1, jobresult: { vpc: { name: 'b' } } });
    await t.tier(vpc);
    expect(await poll('deleteVPC', { id: vpc.id })).toMatchObject({ jobstatus: 2, jobresult: { errorcode: 431 } });
  });

  test('pages share one total', async () => {
    expect(await t.call('listZones', { page: '2', pagesize: '1' }))
      .toMatchObject({ count: 2, zone: [{ name: 'zone-2' }] });
    await t.refuses('listZones', { page: '1' }, 'together');
    await t.refuses('listZones', { page: '1', pagesize: '501' }, 'max allowed');
  });

  test('a name is found in any case, and comes back in the server\'s spelling', async () => {
    const { vpcoffering } = await t.call('listVPCOfferings', { name: 'Default VPC Offering' });
    expect(vpcoffering).toMatchObject([{ name: 'Default VPC offering' }]);
  });

  test('text is limited to 255 characters', () =>
    expect(t.vpc({ name: 'x'.repeat(256) })).rejects.toThrow('length 255'));
});

describe('projects', () => {
  test('a User sees into a project only by naming it, while an admin needs only the id', async () => {
    const { id } = await t.vpc();
    expect(await t.call('listVPCs', { id, listall: 'true' })).toEqual({});
    expect(await t.call('listVPCs', { id, projectid: t.id('projects', 'other') })).toEqual({});
    expect(await t.call('listVPCs', { id, ...t.place() })).toMatchObject({ count: 1, vpc: [{ project: 'platform' }] });
    expect(await t.cloud.callAsAdmin('listVPCs', { id })).toMatchObject({ count: 1 });
  });

  test('an ACL list needs the project, but its rules do not', async () => {
    const { id } = await t.acl(await t.vpc());
    await t.call('createNetworkACL', { aclid: id, protocol: 'all' });
    expect(await t.call('listNetworkACLLists', { id })).toEqual({});
    expect(await t.call('listNetworkACLs', { aclid: id })).toMatchObject({ count: 1 });
  });

  test('root volumes, templates and VPN gateways are hidden without it', async () => {
    const vpc = await t.vpc();
    const vm = await t.vm(await t.tier(vpc));
    await t.template();
    await t.call('createVpnGateway', { vpcid: vpc.id });
    for (const [command, params] of [
      ['listVolumes', { virtualmachineid: vm.id, type: 'ROOT' }],
      ['listTemplates', { name: 'image', templatefilter: 'executable' }],
      ['listVpnGateways', {}],
    ] as const) {
      expect(await t.call(command, params)).toEqual({});
      expect(await t.call(command, { ...params, ...t.place() })).toMatchObject({ count: 1 });
    }
  });

  test('nothing crosses from one owner to another', async () => {
    const vpc = await t.vpc();
    await expect(t.tier(vpc, 1, { projectid: undefined as any })).rejects.toThrow('different owners');
    await expect(t.vm(await t.tier(vpc), { projectid: t.id('projects', 'other') })).rejects.toThrow('permission');
    const { securitygroup } = await t.cloud.callAsAdmin('createSecurityGroup', { name: 'admins' });
    await t.refuses('deleteSecurityGroup', { id: securitygroup.id }, 'permission');
    await t.refuses('deleteNetwork', { id: t.id('networks', 'shared') }, 'permission');
  });
});

describe('watching', () => {
  test('each listener sees the state that its call left, before the client has the answer', async () => {
    const seen: number[] = [];
    const stop = t.cloud.onCall(async () => {
      await new Promise((resolve) => setTimeout(resolve, 20));
      seen.push(t.cloud.leftovers().length);
    });
    await Promise.all(['a', 'b', 'c'].map((name) => t.http('createSecurityGroup', { name })));
    expect(seen).toEqual([1, 2, 3]);
    stop();
    await t.call('listZones');
    expect(seen).toHaveLength(3);
  });

  test('a listener can call in process', async () => {
    t.cloud.onCall(async ({ command }) => void (command === 'listZones' && await t.call('listProjects')));
    await t.http('listZones', { Name: 'zone-1' });
    expect(t.cloud.calls).toMatchObject([{ command: 'listZones' }, { command: 'listProjects' }]);
    expect(t.cloud.calls[0].params).toEqual({ name: 'zone-1' });
  });

  test('what a listener throws comes out of stop', async () => {
    t.cloud.onCall(() => Promise.reject(new Error('broken promise')));
    await t.call('listZones');
    await expect(t.cloud.stop()).rejects.toThrow('broken promise');
  });

  test('the log names things and hides secrets', async () => {
    await t.customerGateway();
    await t.template({ url: 'http://me:hush@127.0.0.1:9/a.raw?token=hush' });
    await t.vm(await t.isolated(), { 'userdata': 'hush', 'details[0].password': 'hush' });
    await t.refuses('createVPC', { name: 'two\nlines' }, 'missing parameter');
    const lines = t.cloud.calls.map(describeCall);
    expect(lines[3]).toMatch(/^deployVirtualMachine zoneid=zone-1 projectid=platform .*"Small Instance"/);
    expect(lines[4]).toContain('-> FAILED: ');
    expect(lines.join()).not.toMatch(/hush|\n/);
  });

  test('topology and leftovers show what was made', async () => {
    const vpc = await t.vpc();
    const tier = await t.tier(vpc, 1, { name: 'web' });
    const vm = await t.vm(tier, {
      name: 'a', userdata: 'aGk=', ipaddress: '10.0.1.9', templateid: (await t.template()).id,
    });
    const { id } = await t.balancer(await t.address({ vpcid: vpc.id }), tier, { cidrlist: '192.0.2.0/24' });
    await t.call('assignToLoadBalancerRule', { id, virtualmachineids: vm.id });
    expect(t.cloud.topology()).toEqual({
      vms: [{
        id: vm.id, name: 'a', ip: '10.0.1.9', networkId: tier.id, running: true, userData: 'aGk=',
        templateUrl: 'http://127.0.0.1:9/a.raw.gz',
      }],
      balancers: [{
        publicIp: '127.20.1.3', publicPort: 443, privatePort: 8443, cidrs: ['192.0.2.0/24'], memberIds: [vm.id],
      }],
    });
    expect(t.cloud.leftovers().sort()).toEqual([
      'address 127.20.1.2', 'address 127.20.1.3', 'balancer lb', 'network web', 'template image', 'vm a',
      'volume ROOT-a', 'vpc vpc',
    ]);
  });
});

test.each(['10.0.0', '192.0.3', '127.1'])('public addresses cannot start with %s', (publicPrefix) =>
  expect(startCloudStack({ publicPrefix })).rejects.toThrow('127.0.0.0/8'));
