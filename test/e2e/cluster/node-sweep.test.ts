import { TalosMetalCluster, TalosMetalClusterProps } from '../../../src';
import { Build, CloudCode, LARGE, onCloudStack, Site } from '../day-two/site';
import { needsProvider } from '../support/providers';

const { test } = needsProvider('talos');
const VERSIONS = { talosVersion: 'v1.13.9', kubernetesVersion: '1.35.0' };
const workers = (count: number) => ({ w: { count, size: LARGE } });

async function inEditionTwo<Code>(site: Site<Code>, body: (names: () => Promise<string[]>) => Promise<void>) {
  site.edition = 2;
  const names = async () =>
    (await site.sandbox.talos.kube('k', 'GET', '/api/v1/nodes')).body.items.map(({ metadata }: any) => metadata.name);
  await body(names).finally(() => site.close());
}

test.concurrent('a scale-down deletes the Node objects of its machines and no other, and settles', async () => {
  const site = await Site.open<CloudCode>('terraform', onCloudStack, {
    ...VERSIONS, controlPlane: { count: 1, size: LARGE }, pools: workers(3), deletionProtection: false,
  });
  await inEditionTwo(site, async (names) => {
    const { kube } = site.sandbox.talos;
    expect((await site.apply()).output).not.toMatch(/helm_release\S+NodeSweep/);
    const cordon = { spec: { unschedulable: true } };
    await kube('k', 'PATCH', '/api/v1/nodes/k-w-1', cordon);
    await kube('k', 'POST', '/api/v1/nodes', { metadata: { name: 'foreign' }, ...cordon });
    await kube('k', 'POST', '/api/v1/nodes', { metadata: { name: 'k-by-hand-1' } });

    await site.apply({ pools: workers(1) });
    expect(await names()).toEqual(['foreign', 'k-by-hand-1', 'k-cp-1', 'k-w-1']);
    await site.settled();
    await site.workspace.destroy();
    expect(site.sandbox.cloud.leftovers()).toEqual([]);
  });
});

test.concurrent('on metal, only a machine that was wiped loses its Node object', async () => {
  const onMetal: Build<TalosMetalClusterProps> = (stack, props) => new TalosMetalCluster(stack, 'k8s', props);
  const site = await Site.open('tofu', onMetal, { ...VERSIONS, name: 'k', controlPlanes: [] }, true);
  await inEditionTwo(site, async (names) => {
    const prefix = new URL(site.sandbox.minio.url).hostname.replace(/\.\d+$/, '');
    const [c1, kept, wiped] = await Promise.all(['c1', 'kept', 'wiped'].map(async (name, index) => {
      const address = `${prefix}.${200 + index}`;
      await site.sandbox.talos.addMachine({ name, ip: address, version: 'v1.13.9', disks: ['/dev/sda'] });
      return { name, address, installDisk: '/dev/sda' };
    }));
    await site.apply({ controlPlanes: [c1], workers: [kept, { ...wiped, wipeOnRemoval: true }] });
    await site.apply({ workers: [] });
    expect(await names()).toEqual(['c1', 'kept']);
    await site.settled();
  });
});
