import { TalosPatch } from '../../../src';
import { EDITION_KEY } from '../../../src/constructs/core/edition';
import { Build, CHART, CloudCode, MEDIUM, onCloudStack, Site } from '../day-two/site';
import { needsProvider } from '../support/providers';

type Code = CloudCode & { edition: number };

const build: Build<Code> = (stack, { edition, ...code }) => {
  stack.node.setContext(EDITION_KEY, edition);
  return onCloudStack(stack, code);
};

const shop = (options: object): CloudCode['extra'] => (cluster) =>
  cluster.addHelmChart('shop', { chart: CHART, namespace: 'shop', ...options });

needsProvider('talos').test('a patched range and a release\'s name are held too', async () => {
  const site = await Site.open<Code>('terraform', build, {
    talosVersion: 'v1.13.0', kubernetesVersion: '1.35.0', controlPlane: { count: 1, size: MEDIUM }, pools: {},
    edition: 1, extra: shop({}),
  });
  try {
    await site.apply();
    expect(await site.settled()).not.toContain('cannot change');
    await site.edit({ patches: [TalosPatch.fromObject({ cluster: { network: { podSubnets: ['10.32.0.0/16'] } } })] });
    expect(await site.refusedApply()).toContain('from "nothing" to "cluster.network.podSubnets=10.32.0.0/16"');

    await site.edit({ patches: [], extra: shop({ namespace: 'other' }) });
    expect((await site.workspace.plan()).text.replace(/\s+/g, ' '))
      .toMatch(/Warning: .* cannot change from "shop\/shop" to "other\/shop"/);

    await site.edit({ edition: 2, extra: shop({ releaseName: 'store' }) });
    const refusal = await site.refusedApply();
    expect(refusal).toContain('namespace/releaseName cannot change from "shop/shop" to "shop/store"');
    await site.workspace.apply(/-replace=\S+/.exec(refusal)![0]);
    await site.settled();
  } finally {
    await site.close();
  }
});
