import { setTimeout as sleep } from 'node:timers/promises';
import { TalosPatch } from '../../../src';
import { podNetworkChart } from '../addons/charts';
import { CloudCode, LARGE, onCloudStack, Site } from '../day-two/site';
import { Engine, ENGINES } from '../support/engine';
import { needsProvider } from '../support/providers';
import { recover } from '../support/recovery';

const { describe, test } = needsProvider('talos');
const workers = (count: number, patch?: object) =>
  ({ w: { count, size: LARGE, patches: patch && [TalosPatch.fromObject(patch)] } });
const flat = (text: string) => text.replace(/\s+/g, ' ');

const open = (engine: Engine, code: Partial<CloudCode> = {}) => Site.open<CloudCode>(engine, onCloudStack, {
  talosVersion: 'v1.13.9',
  kubernetesVersion: '1.35.0',
  controlPlane: { count: 1, size: LARGE },
  pools: workers(1),
  deletionProtection: false,
  ...code,
});

async function failure(site: Site<CloudCode>, changes: Partial<CloudCode>) {
  await site.edit(changes);
  const { code, output } = await site.workspace.run(['apply', '-auto-approve']);
  expect(code).toBe(1);
  return flat(output);
}

async function onSite(code: Partial<CloudCode>, body: (site: Site<CloudCode>) => Promise<void>) {
  const site = await open('terraform', code);
  await body(site).finally(() => site.close());
}

describe.each(ENGINES)('the wait for nodes, on %s', (engine) => {
  let site: Site<CloudCode>;
  beforeAll(async () => void (site = await open(engine)));
  afterAll(() => site.close());

  test('the first apply ends only once a slow node is Ready, and its chart does not wait for that', async () => {
    const { talos } = site.sandbox;
    await talos.faults.kubeletDown('k-w-1');
    let ended = false;
    const applying = site.apply().finally(() => (ended = true));
    while (!ended && (await site.revisions().catch(() => [])).join() !== '1 deployed') await sleep(500);
    await sleep(4000);
    expect(ended).toBe(false);

    await talos.faults.clear();
    expect((await applying).output).not.toContain('Warning');
    expect(await site.nodeObjects()).toEqual(['k-cp-1 True v1.35.0', 'k-w-1 True v1.35.0']);
    expect(await site.settled()).not.toContain('Warning');
  });

  test('growth fails on each node that does not register or stays NotReady, and on no other', async () => {
    await site.sandbox.talos.faults.kubeletDown('k-w-2');
    await site.sandbox.talos.faults.podNetworkDown('k-w-4');
    expect(await failure(site, { pools: workers(4), readyTimeoutSeconds: 6 }))
      .toContain('site/k8s: these nodes did not register or become Ready within readyTimeoutSeconds: k-w-2, k-w-4.');
  });

  test('later runs warn of that, until the manual\'s command has seen every node Ready', async () => {
    const warning = 'the last wait for its nodes did not finish';
    expect(flat((await site.apply()).output)).toContain(warning);
    const plan = await site.settled();
    expect(plan).toContain(warning);

    const MARKER = /-replace=(\S+)/.exec(plan)![1];
    const waitAgain = () => recover(site.workspace, 'A node does not become Ready', { MARKER });
    await expect(waitAgain()).rejects.toThrow(/k-w-2,\s+k-w-4/);
    await site.sandbox.talos.faults.clear();
    await waitAgain();
    expect(await site.settled()).not.toContain('Warning');
  });

  test('a cordoned node, a foreign one and one that was removed do not hold an apply up', async () => {
    const { kube } = site.sandbox.talos;
    await kube('k', 'PATCH', '/api/v1/nodes/k-w-1', { spec: { unschedulable: true } });
    await kube('k', 'POST', '/api/v1/nodes', { metadata: { name: 'foreign' } });
    expect((await site.apply({ pools: workers(2) })).output).toMatch(/NodeWait_Round0\S+ Read complete/);
  });

  test('a patch waits for the nodes too', async () => {
    await site.sandbox.talos.faults.podNetworkDown('k-w-2');
    expect(await failure(site, { pools: workers(2, { machine: { nodeLabels: { a: 'b' } } }) }))
      .toContain('readyTimeoutSeconds: k-w-2.');
  });

  test('a node can be removed while another is down, though the apply then fails on that one', async () => {
    await site.sandbox.talos.faults.nodeDown('k-w-1');
    expect(await failure(site, { pools: { w: { ...site.code.pools.w, count: 1 } } }))
      .toContain('readyTimeoutSeconds: k-w-1.');
    expect(site.sandbox.cloud.state.vms.map(({ name }) => name)).toEqual(['k-cp-1', 'k-w-1']);
    await site.sandbox.talos.faults.nodeUp('k-w-1');
    await site.sandbox.talos.faults.podNetworkDown('k-w-1');
  });

  test('with a node NotReady, a chart can be added, and the cluster destroyed', async () => {
    const { output } = await site.apply({ extra: (cluster) => cluster.addHelmChart('more', podNetworkChart()) });
    expect(output).not.toContain('NodeWait_Round');
    await site.workspace.destroy();
    expect(site.sandbox.cloud.leftovers()).toEqual([]);
  });
});

test.concurrent('with Cilium, the wait follows its chart, and a NotReady node fails the apply', () =>
  onSite({ extra: (cluster) => cluster.addCilium(podNetworkChart()) }, async (site) => {
    const { output } = await site.apply();
    expect(output).toMatch(/helm_release\S+cilium\S+ Creation complete.*NodeWait_Round0\S+ Reading/s);
    await site.sandbox.talos.faults.podNetworkDown('k-w-2');
    expect(await failure(site, { pools: workers(2), readyTimeoutSeconds: 2 })).toContain('readyTimeoutSeconds: k-w-2.');
  }));

test.concurrent('without a pod network nodes need only register, and once one has come they must be Ready', () =>
  onSite({ patches: [TalosPatch.fromObject({ cluster: { network: { cni: { name: 'none' } } } })] }, async (site) => {
    const { faults } = site.sandbox.talos;
    await site.apply();
    expect(await site.nodeObjects()).toEqual(['k-cp-1 False v1.35.0', 'k-w-1 False v1.35.0']);
    await faults.kubeletDown('k-w-2');
    expect(await failure(site, { pools: workers(2), readyTimeoutSeconds: 2 })).toContain('readyTimeoutSeconds: k-w-2.');

    await faults.clear();
    await site.apply({ extra: (cluster) => cluster.addHelmChart('network', podNetworkChart()) });
    await faults.podNetworkDown('k-w-3');
    expect(await failure(site, { pools: workers(3) })).toContain('readyTimeoutSeconds: k-w-3.');
  }));

test.concurrent('a node that a patch renames or keeps out of Kubernetes does not fail the apply', () => {
  const patches = [TalosPatch.fromObject({ machine: { kubelet: { skipNodeRegistration: true } } })];
  const pools = workers(1, { apiVersion: 'v1alpha1', kind: 'HostnameConfig', hostname: 'other', auto: 'off' });
  return onSite({ controlPlane: { count: 1, size: LARGE, patches }, pools, readyTimeoutSeconds: 60 }, async (site) => {
    await site.apply();
    expect(await site.nodeObjects()).toEqual(['other True v1.35.0']);
  });
});
