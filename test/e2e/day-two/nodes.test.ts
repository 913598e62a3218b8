import { MachineSize, Peer, TalosPatch } from '../../../src';
import { needsProvider } from '../support/providers';
import { CloudCode, LARGE, MEDIUM, onCloudStack, Site } from './site';

const custom = (cpus: number) => MachineSize.custom('Custom', { cpus, memoryMib: 4096, cpuMhz: 2000 });
const cycle = (...names: string[]) => names.flatMap((name) =>
  ['stopVirtualMachine', 'changeServiceForVirtualMachine', 'startVirtualMachine'].map((call) => `${call} ${name}`));
const machineCalls = (cloud: string[]) => cloud.filter((call) => call.includes('VirtualMachine'));
const rebuilt = (name: string) => [`destroyVirtualMachine ${name}`, `deployVirtualMachine ${name}`];
const warnedOf = (text: string) => [...new Set(text.match(/(?<=replace-node )k-\w+-\d/g))].sort();

needsProvider('talos').describe('resizing and replacing nodes, on tofu', () => {
  let site: Site<CloudCode>;
  const controlPlane = { count: 3, size: MEDIUM };
  const pools = (a: MachineSize, b = a, rootDiskGib?: number) =>
    ({ a: { count: 1, size: a }, none: { count: 0, size: a }, b: { count: 1, size: b, rootDiskGib } });
  const deployment = () =>
    site.sandbox.cloud.calls.findLast(({ command }) => command === 'deployVirtualMachine')!.params;

  beforeAll(async () => {
    site = await Site.open('tofu', onCloudStack, {
      talosVersion: 'v1.12.6',
      kubernetesVersion: '1.34.0',
      controlPlane,
      pools: pools(MEDIUM),
      extra: (cluster) => cluster.addIngress('web', {
        pool: cluster.workerPools[0], ports: [{ port: 443 }], allowedSources: [Peer.anyIpv4()],
      }),
    });
    await site.apply();
  });
  afterAll(() => site.close());

  test('an apply changes a fixed offering one machine at a time, across groups', async () => {
    const { cloud } = await site.apply({ controlPlane: { count: 3, size: LARGE }, pools: pools(LARGE) });
    expect(cloud).toEqual(cycle('k-cp-1', 'k-cp-2', 'k-cp-3', 'k-a-1', 'k-b-1'));
    expect(warnedOf(await site.settled())).toEqual([]);
  });

  test('resize checks health between them, stops at a failure and resumes', async () => {
    await site.edit({ controlPlane });
    site.failHealthAfterBoot();
    const stopped = await site.cli('resize');
    expect([stopped.code, stopped.cloud]).toEqual([1, cycle('k-cp-1')]);
    const { cloud, steps, nodes } = await site.succeed('resize');
    expect([cloud, steps]).toEqual([cycle('k-cp-2', 'k-cp-3'), ['health', 'health', 'health']]);
    expect(nodes('EtcdMemberList')).toEqual(['k-cp-2', 'k-cp-3']);
  });

  test('a patch that needs a reboot is staged on every control plane, and reboots none', async () => {
    const patches = [TalosPatch.fromObject({ machine: { env: { GRPC_GO_LOG_SEVERITY_LEVEL: 'info' } } })];
    const { talos, nodes } = await site.apply({ controlPlane: { ...controlPlane, patches } });
    expect(talos.filter(({ detail }) => detail.mode === 'staged').map(({ node }) => node))
      .toEqual(['k-cp-1', 'k-cp-2', 'k-cp-3']);
    expect(nodes('reboot')).toEqual([]);
  });

  test('a move to a custom size, and a new disk, touch nothing but warn at every plan', async () => {
    expect((await site.apply({ pools: pools(custom(2), LARGE, 80) })).cloud).toEqual([]);
    expect(warnedOf(await site.settled())).toEqual(['k-a-1', 'k-b-1']);
  });

  test('replace-node drains a worker, gives it the new size and puts it in the ingress', async () => {
    const { talos } = site.sandbox;
    const uid = async () => (await talos.kube('k', 'GET', '/api/v1/nodes/k-a-1')).body.metadata.uid;
    const oldUid = await uid();
    const { cloud, steps, nodes } = await site.succeed('replace-node k-a-1');
    expect([machineCalls(cloud), nodes('drain')]).toEqual([rebuilt('k-a-1'), ['k-a-1']]);
    expect(steps).toEqual(['health', 'reset k-a-1', 'health']);
    const { vms, balancers } = site.sandbox.cloud.topology();
    expect(balancers.find(({ publicPort }) => publicPort === 443)!.memberIds)
      .toEqual([vms.find(({ name }) => name === 'k-a-1')!.id]);
    expect(deployment()).toMatchObject({ 'details[0].cpuNumber': '2' });
    expect([oldUid, undefined]).not.toContain(await uid());
    expect(warnedOf(await site.settled())).toEqual(['k-b-1']);
  });

  test('a rerun leaves the node that it has just built, whether or not the first run finished', async () => {
    const rerun = async () => {
      const { cloud, nodes, stderr } = await site.succeed('replace-node k-a-1');
      expect([cloud, nodes('Reset')]).toEqual([[], []]);
      expect(stderr).toContain('k-a-1 already has its new machine');
    };
    await rerun();

    await site.sandbox.talos.faults
      .fail({ method: 'ApplyConfiguration', node: 'k-a-1', code: 'INVALID_ARGUMENT', dryRun: false, times: 1 });
    const stopped = await site.cli('replace-node k-a-1 --again');
    expect([stopped.code, machineCalls(stopped.cloud)]).toEqual([1, rebuilt('k-a-1')]);
    await site.sandbox.talos.faults.apiDown('k');
    expect(await site.refusal('replace-node k-a-1')).toContain('may be a node that this command has just built');
    await site.sandbox.talos.faults.clear();
    await site.succeed('replace-node k-a-1').then(({ cloud }) => expect(machineCalls(cloud)).toEqual([]));
    await rerun();
    await site.settled();
  });

  test('other custom figures warn, and the way back to a fixed offering is taken in place', async () => {
    await site.edit({ pools: pools(custom(4), LARGE) });
    expect(warnedOf(await site.settled())).toEqual(['k-a-1']);
    expect((await site.apply({ pools: pools(LARGE) })).cloud).toEqual(cycle('k-a-1'));
  });

  test('replace-node refuses a protected control plane, and a plan that would stop another machine', async () => {
    expect(await site.refusal('replace-node k-cp-2')).toContain('set controlPlane.unprotectedNodes to [2]');
    await site.edit({ pools: pools(MEDIUM, LARGE) });
    expect(await site.refusal('replace-node k-b-1')).toMatch(/would also update cloudstack_instance\.k8s_a_1/);
  });

  test('the first control plane leaves etcd before its machine goes, and nothing bootstraps again', async () => {
    await site.edit({ pools: pools(LARGE), controlPlane: { ...site.code.controlPlane, unprotectedNodes: [1, 3] } });
    const { cloud, talos, nodes } = await site.succeed('replace-node k-cp-1');
    expect([machineCalls(cloud), nodes('drain')]).toEqual([rebuilt('k-cp-1'), ['k-cp-1']]);
    expect(talos.filter(({ method }) => method === 'leave')).toMatchObject([{ detail: { cause: 'reset' } }]);

    expect((await site.apply()).nodes('Bootstrap')).toEqual([]);
    expect(await site.etcd())
      .toMatchObject({ members: ['k-cp-2', 'k-cp-3', 'k-cp-1'], quorumLosses: 0, bootstraps: 1 });
    expect(await site.revisions()).toEqual(['1 deployed']);
  });

  test('a dead control plane is removed from etcd and replaced, though a worker is dead too', async () => {
    for (const name of ['k-cp-3', 'k-b-1']) await site.sandbox.talos.faults.nodeDown(name);
    const { cloud, talos, nodes } = await site.succeed('replace-node k-cp-3');
    expect([machineCalls(cloud), nodes('Reset')]).toEqual([rebuilt('k-cp-3'), []]);
    expect(talos.filter(({ method }) => method === 'leave'))
      .toMatchObject([{ node: 'k-cp-3', detail: { cause: 'remove-member' } }]);
    expect(await site.etcd()).toMatchObject({ members: ['k-cp-2', 'k-cp-1', 'k-cp-3'], quorumLosses: 0 });
  });

  test('a control plane is not replaced while etcd needs it for a majority', async () => {
    await site.sandbox.talos.faults.nodeDown('k-cp-2');
    expect(await site.refusal('replace-node k-cp-1')).toContain('too few control planes answer');
    await site.sandbox.talos.faults.nodeUp('k-cp-2');
  });

  test('a dead worker comes back on the current image', async () => {
    await site.edit({ talosVersion: 'v1.13.0' });
    const { cloud, steps } = await site.succeed('replace-node k-b-1');
    expect([machineCalls(cloud), steps]).toEqual([rebuilt('k-b-1'), ['health']]);
    expect(await site.node('k-b-1')).toMatchObject({ state: 'running', version: 'v1.13.0' });
  });

  test('a node is left running if its successor\'s image cannot be registered', async () => {
    await site.edit({ talosVersion: 'v1.13.1' });
    site.sandbox.cloud.faults.fail({ command: 'registerTemplate', times: 1 });
    const { code, cloud, nodes } = await site.cli('replace-node k-b-1');
    expect([code, machineCalls(cloud), nodes('Reset')]).toEqual([1, [], []]);
  });

  test('replacing the last node of an old image removes that image after it', async () => {
    const { cloud } = await site.succeed('replace-node k-b-1');
    expect(cloud.map((call) => call.split(' ')[0]).filter((call) => /^de(stroy|lete)/.test(call)))
      .toEqual(['destroyVirtualMachine', 'deleteTemplate']);
    expect((await site.apply()).cloud).toEqual([]);
    await site.settled();
  });
});
