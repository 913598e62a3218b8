import * as fs from 'node:fs';
import * as path from 'node:path';
import { tempFolder } from '../../support/synth';
import { needsProvider } from '../support/providers';
import { CloudCode, MEDIUM, onCloudStack, Site } from './site';

const PLAIN = '376567988ad370138ad8b2698212367b8edcb69b5fd68c80be1f2ec7d603b4ba';

needsProvider('talos').describe('upgrading three control planes and a pool, on terraform', () => {
  let site: Site<CloudCode>;
  const versions = async () => (await site.nodes()).map(({ version }) => version);

  beforeAll(async () => {
    site = await Site.open('terraform', onCloudStack, {
      talosVersion: 'v1.11.5',
      kubernetesVersion: '1.33.0',
      controlPlane: { count: 3, size: MEDIUM },
      pools: { w: { count: 1, size: MEDIUM } },
    });
    await site.apply();
  });
  afterAll(() => site.close());

  test('raising talosVersion touches no machine, secret or contract, and a new node gets the new image', async () => {
    const [before, ...documents] = await site.config('k-cp-1');
    const { cloud, nodes } = await site.apply({ talosVersion: 'v1.12.6', pools: { w: { count: 2, size: MEDIUM } } });
    expect(cloud).toEqual([expect.stringMatching(/^registerTemplate/), 'deployVirtualMachine k-w-2']);
    expect(nodes('boot')).toEqual(['k-w-2']);
    expect(await versions()).toEqual(['v1.11.5', 'v1.11.5', 'v1.11.5', 'v1.11.5', 'v1.12.6']);

    // Contract 1.12 would add a document for the host name.
    before.machine.install.image = `factory.talos.dev/cloudstack-installer/${PLAIN}:v1.12.6`;
    expect(await site.config('k-cp-1')).toEqual([before, ...documents]);
    expect(await site.config('k-w-2')).toHaveLength(1);
    expect((await site.node('k-cp-1')).stagedConfig).toBeUndefined();
    await site.settled();
  });

  test.each([
    [{ talosVersion: 'v1.13.0' }, 'k-cp-1 runs Talos v1.11.5, so v1.13.0 would skip a minor version'],
    [{ talosVersion: 'v1.12.5' }, 'k-w-2 runs Talos v1.12.6, so v1.12.5 would be a downgrade'],
    [{ kubernetesVersion: '1.35.0' }, 'Kubernetes 1.33.0, so 1.35.0 would skip a minor version'],
    [{ kubernetesVersion: '1.32.9' }, 'Kubernetes 1.33.0, so 1.32.9 would be a downgrade'],
  ])('%j is refused', async (changes, message) => {
    await site.edit({ talosVersion: 'v1.12.6', kubernetesVersion: '1.33.0', ...changes });
    expect(await site.refusal('upgrade')).toContain(message);
  });

  test.each(['upgrade', 'upgrade --dry-run'])('%s refuses a talosctl that is older than the release', async (line) => {
    const own = site.talosctl;
    site.talosctl = path.join(tempFolder(), 'talosctl');
    fs.writeFileSync(site.talosctl, `#!/bin/sh\n"${own}" "$@" | sed '/Tag:/s/v1.12/v1.11/'\n`, { mode: 0o755 });
    await site.edit({ kubernetesVersion: '1.33.0' });
    const refusal = await site.refusal(line).finally(() => (site.talosctl = own));
    expect(refusal).toContain('talosctl is 1.11, which is too old for Talos v1.12.6');
  });

  test('an apply refuses a new Kubernetes version, also when it aims at one node', async () => {
    await site.edit({ kubernetesVersion: '1.34.0' });
    const { applyResource } = (site.cluster as any).workerPools[0].nodes[0];
    for (const args of [[], [`-target=talos_machine_configuration_apply.${applyResource.friendlyUniqueId}`]]) {
      expect(await site.refusedApply(...args)).toMatch(/runs 1\.33\.0.*cdktf-sovereign upgrade --stack site/);
    }
  });

  test('a dry run lists the steps and only reads', async () => {
    const { stdout, steps, talos } = await site.succeed('upgrade --dry-run');
    expect(stdout.match(/(?<=Upgrade )\S+/g)).toEqual(['k-cp-1', 'k-cp-2', 'k-cp-3', 'k-w-1', 'Kubernetes']);
    expect(steps).toEqual([]);
    expect(new Set(talos.map(({ method }) => method))).toEqual(new Set(['Version', 'List']));
  });

  test('it does not start while a node is NotReady, and names that node', async () => {
    await site.sandbox.talos.faults.podNetworkDown('k-w-2');
    const { code, steps, stderr } = await site.cli('upgrade', 3);
    await site.sandbox.talos.faults.clear();
    expect([code, steps]).toEqual([1, ['health']]);
    expect(stderr).toContain('some nodes are not ready: [k-w-2]');
  });

  test('it stops at a failed health check', async () => {
    site.failHealthAfterBoot();
    const { code, steps, nodes, stdout, stderr } = await site.cli('upgrade');
    expect([code, steps, nodes('Upgrade')]).toEqual([1, ['health', 'upgrade k-cp-1', 'health'], ['k-cp-1']]);
    expect(stderr).toContain('[2/11] Upgrade k-cp-1 from v1.11.5');
    expect(stdout).toMatch(/Stopped at \[3\/11\].*injected fault/s);
  });

  test('it resumes, and stops at a node that refuses', async () => {
    await site.sandbox.talos.faults.fail({ method: 'Upgrade', node: 'k-cp-3', code: 'INTERNAL', times: 1 });
    const { code, nodes, stdout } = await site.cli('upgrade --json');
    expect([code, nodes('Upgrade')]).toEqual([1, ['k-cp-2']]);
    expect(JSON.parse(stdout).steps.map(({ status }: any) => status).slice(0, 5))
      .toEqual(['done', 'done', 'done', 'failed', 'pending']);
  });

  test('it finishes Talos one node at a time, and only then starts on Kubernetes', async () => {
    await site.sandbox.talos.faults.fail({ method: 'ApplyConfiguration', node: 'k-w-2', code: 'INTERNAL', times: 1 });
    const { code, steps, talos, calls, cloud } = await site.cli('upgrade');
    expect([code, cloud]).toEqual([1, []]);
    expect(steps).toEqual([
      'health', 'upgrade k-cp-3', 'health', 'upgrade k-w-1', 'health',
      'upgrade-k8s --to 1.34.0 --dry-run', 'upgrade-k8s --to 1.34.0',
    ]);
    const life = ['Upgrade', 'drain', 'reboot', 'boot'];
    expect(talos.filter(({ method }) => life.includes(method)).map(({ method, node }) => `${method} ${node}`))
      .toEqual(['k-cp-3', 'k-w-1'].flatMap((node) => life.map((method) => `${method} ${node}`)));
    const ips = (await site.nodes()).map(({ ip }) => ip);
    expect(calls.find((call) => call.startsWith('health')))
      .toContain(`--control-plane-nodes ${ips.slice(0, 3)} --worker-nodes ${ips.slice(3)} `);
    expect(new Set(await versions())).toEqual(new Set(['v1.12.6']));
    expect(await site.etcd()).toMatchObject({ quorumLosses: 0, bootstraps: 1 });
    expect((await site.nodeObjects()).slice(-2)).toEqual(['k-w-1 True v1.34.0', 'k-w-2 True v1.33.0']);
  });

  test('an apply can neither finish nor undo half a Kubernetes upgrade', async () => {
    for (const kubernetesVersion of ['1.33.0', '1.34.0']) {
      await site.edit({ kubernetesVersion });
      expect(await site.refusedApply()).toContain('the upgrade from Kubernetes 1.33.0 to 1.34.0 has not finished');
    }
  });

  test('the command finishes it over a cut connection, and no apply then goes back or reboots a node', async () => {
    await site.sandbox.talos.faults.drop({ method: 'ApplyConfiguration', node: 'k-w-2', times: 1 });
    const { steps, talos, cloud, stderr } = await site.succeed('upgrade');
    const flags = [' --dry-run', '', ' --pre-pull-images=false'];
    expect(steps).toEqual(['health', ...flags.map((flag) => `upgrade-k8s --to 1.34.0${flag}`), 'health']);
    expect(stderr).toContain('updating kubelet to version "1.34.0"');
    expect([...cloud, ...talos.filter(({ detail }) => detail.changed).map(({ node }) => node)]).toEqual(['k-w-2']);
    expect(await site.nodeObjects()).toEqual((await site.nodes()).map(({ name }) => `${name} True v1.34.0`));

    await site.edit({ kubernetesVersion: '1.33.0' });
    expect(await site.refusedApply()).toContain('kubernetesVersion is 1.33.0, but the cluster runs 1.34.0');

    const applied = await site.apply({ kubernetesVersion: '1.34.0' });
    expect([...applied.cloud, ...applied.nodes('reboot')]).toEqual([]);
    expect((await site.config('k-w-1'))[0].machine.kubelet.image).toMatch(/:v1\.34\.0$/);
    expect(new Set(await versions())).toEqual(new Set(['v1.12.6']));
    expect(await site.revisions()).toEqual(['1 deployed']);
    await site.settled();
  });
});
