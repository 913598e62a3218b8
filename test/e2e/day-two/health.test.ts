import { podNetworkChart } from '../addons/charts';
import { needsProvider } from '../support/providers';
import { CloudCode, LARGE, onCloudStack, Site } from './site';

const workers = (count: number) => ({ w: { count, size: LARGE } });

// `resize` has nothing to resize here, so it only checks the health, as all three commands do.
needsProvider('talos').describe('the health check, on Talos 1.13 with Cilium', () => {
  let site: Site<CloudCode>;
  const names = async () => (await site.nodeObjects()).map((row) => row.split(' ')[0]);

  beforeAll(async () => {
    const cilium = podNetworkChart();
    site = await Site.open('terraform', onCloudStack, {
      talosVersion: 'v1.13.9',
      kubernetesVersion: '1.35.0',
      controlPlane: { count: 1, size: LARGE },
      pools: workers(2),
      extra: (cluster) => cluster.addCilium(cilium),
    });
    await site.apply();
  });
  afterEach(() => site.sandbox.talos.faults.clear());
  afterAll(() => site.close());

  test('it passes after a scale-down, and leaves no Node object behind', async () => {
    await site.apply({ pools: workers(1) });
    await site.succeed('resize');
    expect(await names()).toEqual(['k-cp-1', 'k-w-1']);
  });

  test('it waits for Ready nodes, though Talos does not', async () => {
    await site.sandbox.talos.faults.podNetworkDown('k-w-1');
    const { code, stdout } = await site.cli('resize', 2);
    expect([code, stdout]).toEqual([1, expect.stringContaining('these nodes are not Ready: k-w-1')]);
  });

  test('it keeps the Node object of a dead node that is in the code, and says what it waited for', async () => {
    await site.sandbox.talos.faults.nodeDown('k-w-1');
    const { code, stdout } = await site.cli('resize', 2);
    expect([code, stdout]).toEqual([1, expect.stringContaining('Talos is waiting for apid to be ready')]);
    expect(await names()).toEqual(['k-cp-1', 'k-w-1']);
  });

  test('no check lasts until the balancer\'s limit, and one that is cut is made again', async () => {
    await site.sandbox.talos.faults.drop({ method: 'HealthCheck', times: 1 });
    const { calls } = await site.succeed('resize');
    expect(calls.map((call) => /--wait-timeout (\S+)/.exec(call)?.[1])).toEqual(['40s', '40s']);
  });

  test('it does not undo a cordon that somebody else has set', async () => {
    await site.sandbox.talos.kube('k', 'PATCH', '/api/v1/nodes/k-w-1', { spec: { unschedulable: true } });
    expect((await site.cli('resize', 2)).stdout).toContain('some nodes are not schedulable: [k-w-1]');
  });
});
