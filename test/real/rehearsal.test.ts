// The talosctl of Talos 1.13 upgrades through other calls than the packaged one. Only this suite builds it.
import { ensureKit } from '../../sandbox/real-nodes/kit';
import { CloudCode, LARGE, onCloudStack, Site } from '../e2e/day-two/site';
import { needsProvider } from '../e2e/support/providers';

needsProvider('talos').describe('the plain sandbox, with talosctl 1.13', () => {
  let site: Site<CloudCode>;

  beforeAll(async () => {
    site = await Site.open('terraform', onCloudStack, {
      talosVersion: 'v1.13.0',
      kubernetesVersion: '1.34.3',
      controlPlane: { count: 1, size: LARGE },
      pools: { w: { count: 1, size: LARGE } },
    });
    site.talosctl = (await ensureKit()).talosctl;
    await site.apply();
    await site.edit({ talosVersion: 'v1.13.9', kubernetesVersion: '1.35.0' });
  });
  afterAll(() => site.close());

  test('upgrade stops at a drain that fails, which leaves the node cordoned', async () => {
    const { kube } = site.sandbox.talos;
    // No kubelet ends this pod, so its eviction never finishes.
    await kube('k', 'POST', '/api/v1/namespaces/kube-system/pods', {
      metadata: { name: 'stuck' }, spec: { nodeName: 'k-w-1', containers: [{ name: 'c', image: 'none' }] },
    });
    const { code, stdout, nodes } = await site.cli('upgrade', 15);
    expect([code, nodes('reboot'), stdout]).toEqual([1, ['k-cp-1'], expect.stringContaining('Upgrade k-w-1')]);
    expect((await kube('k', 'GET', '/api/v1/nodes/k-w-1')).body.spec.unschedulable).toBe(true);
    await kube('k', 'DELETE', '/api/v1/namespaces/kube-system/pods/stuck?gracePeriodSeconds=0');
  });

  test('the same command carries on from there, through Talos and Kubernetes', async () => {
    expect((await site.succeed('upgrade')).nodes('reboot')).toEqual(['k-w-1']);
    expect((await site.nodes()).map(({ version }) => version)).toEqual(['v1.13.9', 'v1.13.9']);
    expect(await site.nodeObjects()).toEqual(['k-cp-1 True v1.35.0', 'k-w-1 True v1.35.0']);
  });

  test('replace-node works with it too', async () => {
    expect((await site.succeed('replace-node k-w-1')).nodes('Reset')).toEqual(['k-w-1']);
  });
});
