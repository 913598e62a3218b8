import { useCloud } from './fixture';

const t = useCloud();
const command = 'createAffinityGroup';
const group = (name = 'a') => ({ name, type: 'host anti-affinity' });
const status = async (jobid: string) => (await t.http('queryAsyncJobResult', { jobid })).jobstatus;

test('a failure hits only the chosen calls, and has no effect', async () => {
  const fault = t.cloud.faults.fail({ command, when: ({ name }) => name === 'b', times: 1, message: 'no room' });
  await t.call(command, group('a'));
  await t.refuses(command, group('b'), 'no room');
  await t.call(command, group('b'));
  expect(fault.hits).toBe(1);
  expect(t.cloud.calls.map((call) => call.error)).toEqual([undefined, 'no room', undefined]);
});

test('a failure is a failed job, or a refused request', async () => {
  const fault = t.cloud.faults.fail({ command });
  expect(await status((await t.http(command, group())).jobid)).toBe(2);
  fault.remove();
  t.cloud.faults.fail({ command, sync: true });
  expect(await t.http(command, group())).toMatchObject({ status: 530 });
});

test('a failed deploy can leave a VM that holds its name until it is destroyed', async () => {
  const network = await t.isolated();
  t.cloud.faults.fail({ command: 'deployVirtualMachine', times: 1, leaveVm: true });
  await expect(t.vm(network, { name: 'a' })).rejects.toThrow('Injected');
  expect(t.cloud.state.vms).toMatchObject([{ state: 'Error' }]);
  expect(t.cloud.topology().vms).toEqual([]);
  await expect(t.vm(network, { name: 'a' })).rejects.toThrow('already exists');
  await t.call('destroyVirtualMachine', { id: t.id('vms', 'a') });
  expect(await t.vm(network, { name: 'a' })).toMatchObject({ state: 'Running' });
});

test.each([[false, 0], [true, 1]])('a delayed job runs until released (after: %s)', async (after, made) => {
  const fault = t.cloud.faults.delay({ command, ms: Infinity, after });
  const { jobid } = await t.http(command, group());
  await fault.reached;
  expect(await status(jobid)).toBe(0);
  expect(t.cloud.leftovers()).toHaveLength(made);
  t.cloud.faults.clear();
  expect(await status(jobid)).toBe(1);
  expect(t.cloud.leftovers()).toHaveLength(1);
});

test('the router of an isolated network refuses firewall rules while its first machine is held back', async () => {
  const network = await t.isolated();
  const { id: ipaddressid } = await t.address({ networkid: network.id });
  const rule = (port: string) => ({ ipaddressid, protocol: 'tcp', startport: port, endport: port });
  const whileDeploying = async (step: () => Promise<unknown>) => {
    const fault = t.cloud.faults.delay({ command: 'deployVirtualMachine', ms: Infinity, after: true });
    const deploying = t.vm(network);
    await fault.reached;
    await step();
    fault.remove();
    await deploying;
  };
  await t.call('createFirewallRule', rule('1'));
  await whileDeploying(() => t.refuses('createFirewallRule', rule('2'), 'Failed to create firewall rule'));
  await whileDeploying(() => t.call('createFirewallRule', rule('2')));
});

test('a delay ends by itself, and holds up no other call', async () => {
  t.cloud.faults.delay({ command: 'listZones', ms: 20 });
  await Promise.all([t.call('listZones'), t.call('listProjects')]);
  expect(t.cloud.calls.map((call) => call.command)).toEqual(['listProjects', 'listZones']);
});

test.each([[false, 0], [true, 1]])('a drop closes the socket (after: %s)', async (after, made) => {
  t.cloud.faults.drop({ command, after });
  await expect(t.http(command, group())).rejects.toThrow('fetch failed');
  expect(t.cloud.leftovers()).toHaveLength(made);
});

test('a slow template is listed, but unusable until it is ready', async () => {
  const fault = t.cloud.faults.slowTemplates({ ms: Infinity });
  const [{ id }, network] = [await t.template(), await t.isolated()];
  const listed = async () =>
    (await t.call('listTemplates', { id, templatefilter: 'executable', ...t.place() })).template;
  expect(await listed()).toMatchObject([{ isready: false }]);
  await expect(t.vm(network, { templateid: id })).rejects.toThrow('downloaded');
  fault.remove();
  expect(await listed()).toMatchObject([{ isready: true }]);
});

test('a fault on a misspelt command is an error', () => {
  expect(() => t.cloud.faults.fail({ command: 'deployVM' })).toThrow('no command deployVM');
});
