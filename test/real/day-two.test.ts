// Three control planes behind HAProxy, which is the fewest that can show an API that stays up.
import { setTimeout as sleep } from 'node:timers/promises';
import { ensureKit } from '../../sandbox/real-nodes/kit';
import { type RealSandbox, startRealSandbox } from '../../sandbox/real-nodes/sandbox';
import { needsProvider } from '../e2e/support/providers';
import { cloudUnderTest } from './support/cloud';
import { eventually, kube, log, readiness, withConsoles } from './support/lab';
import { ReadmeApp } from './support/readme-app';

const CONTROL_PLANES = [1, 2, 3].map((number) => `prod-k8s-cp-${number}`);
const WORKER = 'prod-k8s-general-1';
const MERGE_PATCH = { method: 'PATCH', headers: { 'content-type': 'application/merge-patch+json' } };

needsProvider('talos').describe('day two on real nodes', () => {
  const { options, hypervisor } = cloudUnderTest();
  let sandbox: RealSandbox;
  let app: ReadmeApp;
  let kubeconfig: string;
  let talosctl: string;
  const ask = (resource: string) => kube(sandbox.nodes, kubeconfig, resource);

  beforeAll(async () => {
    ({ talosctl } = await ensureKit());
    sandbox = await startRealSandbox({ ...options, log });
    app = new ReadmeApp(sandbox, hypervisor)
      .edit(/('general', {\s+count: )3/, '$11')
      .edit('controlPlane: {', '$& allowWorkloads: true,');
  });
  afterAll(() => app.destroyCloudSide().finally(() => sandbox.stop()));

  test('with no chart to wait for, the apply still ends with every node Ready', async () => {
    await app.cdktf('deploy', '--auto-approve').catch(withConsoles(sandbox.nodes));
    kubeconfig = await app.terraform('output', '-raw', 'kubeconfig');
    expect(await readiness(sandbox.nodes, kubeconfig))
      .toEqual(Object.fromEntries([...CONTROL_PLANES, WORKER].map((name) => [name, 'True'])));
  });

  test('after a scale-down, the health check outlasts the balancer\'s limit and deletes the Node object', async () => {
    // Container mode refuses the reset, so the worker goes as a dead one does.
    const [apply] = (await app.terraform('state', 'list')).match(/^talos_machine_configuration_apply.*general.*/m)!;
    await app.terraform('state', 'rm', apply);
    await app.edit(/('general', {\s+count: )1/, '$10').cdktf('deploy', '--auto-approve');
    const cordon = (unschedulable: boolean) => kube(sandbox.nodes, kubeconfig, `/api/v1/nodes/${CONTROL_PLANES[0]}`,
      JSON.parse, { ...MERGE_PATCH, body: JSON.stringify({ spec: { unschedulable } }) });
    expect((await cordon(true)).spec.unschedulable).toBe(true);
    const [printed] = await Promise.all([
      app.sovereign('upgrade', '--talosctl', talosctl),
      sleep(75_000).then(() => cordon(false)),
    ]);
    expect(printed).toContain('runs Talos v1.13.9');
    expect(Object.keys(await readiness(sandbox.nodes, kubeconfig))).toEqual(CONTROL_PLANES);
  });

  test('a patch to the scheduler restarts every API server, and the API answers throughout', async () => {
    const starts = async (): Promise<string[]> => {
      const { items } = await ask('/api/v1/namespaces/kube-system/pods?labelSelector=k8s-app%3Dkube-apiserver');
      return items.map(({ status }: any) => status.containerStatuses[0].state.running.startedAt);
    };
    const before = await starts();
    const served: number[] = [];
    const watching = new AbortController();
    const watch = (async () => {
      while (await sleep(1000, true, { signal: watching.signal }).catch(() => false)) {
        // HAProxy needs a moment to notice a server that has stopped, so one try may fail.
        const count = async () => (await ask('/apis/discovery.k8s.io/v1/namespaces/default/endpointslices/kubernetes'))
          .endpoints.length;
        served.push(await count().catch(count).catch(count).catch(() => 0));
      }
    })();

    try {
      await app.edit('patches: [', '$&TalosPatch.fromObject({ cluster: { scheduler: { extraArgs: { v: "2" } } } }), ')
        .cdktf('deploy', '--auto-approve');
      await eventually(async () => {
        expect((await starts()).filter((start) => !before.includes(start))).toHaveLength(3);
        expect(served.at(-1)).toBe(3);
      });
    } finally {
      watching.abort();
      await watch;
    }
    expect(Math.min(...served)).toBe(2);
  });
});
