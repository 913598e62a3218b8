import { TalosPatch } from '../../../src';
import { CloudCode, LARGE, onCloudStack, Site } from '../day-two/site';
import { needsProvider } from '../support/providers';

const NAMES = ['k-cp-1', 'k-cp-2', 'k-cp-3'];
const patched = (patch: object) => ({ patches: [TalosPatch.fromObject(patch)] });
const scheduler = (v: string) => patched({ cluster: { scheduler: { extraArgs: { v } } } });

needsProvider('talos').describe('three control planes', () => {
  let site: Site<CloudCode>;

  beforeAll(async () => {
    site = await Site.open('terraform', onCloudStack, {
      talosVersion: 'v1.13.9',
      kubernetesVersion: '1.35.0',
      controlPlane: { count: 3, size: LARGE },
      pools: {},
      deletionProtection: false,
      readyTimeoutSeconds: 50,
    });
  });
  afterEach(() => site.sandbox.talos.faults.clear());
  afterAll(() => site.close());

  test('each joins etcd only when Terraform configures it, and a first apply does not pause between them', async () => {
    const { talos, output } = await site.apply();
    const steps = talos.filter(({ method, detail }) => /^(join|ApplyConfiguration)$/.test(method) && !detail.dryRun);
    expect(steps.map(({ method, node }) => `${method} ${node}`))
      .toEqual(NAMES.flatMap((name) => [`ApplyConfiguration ${name}`, `join ${name}`]));
    expect(output).not.toContain('Roll_Round');
  });

  test('a patch that restarts no API server does not pause either', async () => {
    const { nodes, output } = await site.apply(patched({ machine: { nodeLabels: { a: 'b' } } }));
    expect([nodes('ApplyConfiguration'), output.includes('Roll_Round')]).toEqual([NAMES, false]);
  });

  test('a patch that does restart them goes on only while each comes back', async () => {
    await site.sandbox.talos.faults.kubeletDown('k-cp-2');
    await site.edit(scheduler('2'));
    const { code, output } = await site.workspace.run(['apply', '-auto-approve']);
    expect([code, output.replace(/\s+/g, ' ')])
      .toEqual([1, expect.stringContaining('site/k8s/cp/2: its API server has not come back')]);
    const configs = await Promise.all(NAMES.map((name) => site.config(name)));
    expect(configs.map(([{ cluster }]) => cluster.scheduler.extraArgs?.v)).toEqual(['2', '2', undefined]);
  });

  test('the next apply finishes it', async () => {
    expect((await site.apply()).nodes('ApplyConfiguration')).toEqual(['k-cp-3']);
    await site.settled();
  });

  test('two that CloudStack restarts after their reset do not cost etcd its majority', async () => {
    const { cloud, talos } = site.sandbox;
    // As an offering with HA does, a little before Terraform destroys the machine.
    const stopListening = talos.onCall(({ method, node }) => {
      if (method !== 'halt') return;
      const { vms, balancers } = cloud.topology();
      void talos.sync({ balancers, vms: vms.map((vm) => ({ ...vm, running: vm.name !== node })) });
      void talos.sync({ balancers, vms });
    });
    const { nodes } = await site.apply({ controlPlane: { count: 1, size: LARGE } }).finally(stopListening);
    expect([nodes('boot'), nodes('join')]).toEqual([['k-cp-3', 'k-cp-2'], []]);
    expect(await site.etcd()).toMatchObject({ members: ['k-cp-1'], quorumLosses: 0 });
  });
});
