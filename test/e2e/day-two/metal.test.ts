import * as fs from 'node:fs';
import * as path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { TerraformOutput } from 'cdktf';
import { run } from '../../../sandbox/tools/process';
import { TalosMetalMachineOptions, TalosMetalCluster, TalosMetalClusterProps, TalosPatch } from '../../../src';
import { tempFolder } from '../../support/synth';
import { podNetworkChart } from '../addons/charts';
import { addressOf, effectsOf } from '../cluster/deployment';
import { needsProvider, program } from '../support/providers';
import { Build, Site } from './site';

const CILIUM = podNetworkChart();

const onMetal: Build<TalosMetalClusterProps> = (stack, props) => {
  const cluster = new TalosMetalCluster(stack, 'k8s', props);
  cluster.addCilium(CILIUM);
  new TerraformOutput(stack, 'talosconfig', { value: cluster.talosconfig, sensitive: true });
  return cluster;
};

// The two contracts name a host in different ways.
needsProvider('talos').describe.each([
  ['terraform', 'v1.12.6', ['c1', 'c2', 'c3']],
  ['tofu', 'v1.11.5', ['c1']],
] as const)('a metal cluster on %s and Talos %s', (engine, talosVersion, controlPlanes) => {
  let site: Site<TalosMetalClusterProps>;
  const machines: Record<string, TalosMetalMachineOptions> = {};
  const members = [...controlPlanes, 'w1'];

  beforeAll(async () => {
    site = await Site.open(engine, onMetal, {
      name: 'k', talosVersion, kubernetesVersion: '1.34.0', controlPlanes: [],
    } as TalosMetalClusterProps, true);
    // The state store's address shows which loopback range the sandbox has claimed.
    const prefix = new URL(site.sandbox.minio.url).hostname.replace(/\.\d+$/, '');
    for (const [index, name] of [...members, 'w2'].entries()) {
      const ip = `${prefix}.${200 + index}`;
      await site.sandbox.talos.addMachine({ name, ip, version: talosVersion, disks: ['/dev/sda', '/dev/nvme0n1'] });
      machines[name] = { name, address: ip, installDisk: name === 'w1' ? '/dev/sda' : '/dev/nvme0n1' };
    }
  });
  afterAll(() => site.close());

  test('one apply installs each machine once, forms the cluster, installs its charts and settles', async () => {
    const { talos, nodes } = await site.apply({
      controlPlanes: controlPlanes.map((name) => machines[name]),
      workers: [machines.w1],
      apiAddress: machines.c1.address,
    });
    const installs = talos.filter(({ method }) => method === 'install').sort((a, b) => a.node.localeCompare(b.node));
    const image = expect.stringMatching(new RegExp(`^factory.talos.dev/metal-installer/\\w{64}:${talosVersion}$`));
    expect(installs)
      .toMatchObject(members.map((node) => ({ node, detail: { disk: machines[node].installDisk, image } })));
    expect([nodes('reboot').sort(), nodes('Bootstrap')]).toEqual([members, ['c1']]);
    const calls = talos.map(({ method, node }) => `${method} ${node}`);
    if (controlPlanes.length > 2) expect(calls.indexOf('install c3')).toBeGreaterThan(calls.indexOf('join c2'));
    expect((await site.etcd()).members.sort()).toEqual(controlPlanes);
    expect((await site.node('w1')).config).toContain('hostname: w1');
    expect((await site.config('c1'))[0].cluster).toMatchObject({ network: { cni: { name: 'none' } } });
    expect(await site.nodeObjects()).toEqual(members.map((name) => `${name} True v1.34.0`));
    expect((await site.node('w2')).state).toBe('maintenance');
    expect(await site.revisions()).toEqual(['1 deployed']);
    expect(await site.settled()).not.toContain('Warning');
  });

  test('a machine joins in the same apply as a patch that needs a reboot, which the others only stage', async () => {
    const { nodes } = await site.apply({
      patches: [TalosPatch.fromObject({ machine: { env: { GRPC_GO_LOG_SEVERITY_LEVEL: 'info' } } })],
      workers: [{ ...machines.w1, installDisk: '/dev/nvme0n1' }, { ...machines.w2, wipeOnRemoval: true }],
    });
    expect([nodes('install'), nodes('reboot')]).toEqual([['w2'], ['w2']]);
    expect((await site.nodes()).filter((node) => node.stagedConfig).map(({ name }) => name)).toEqual(members);
    expect(await site.settled()).toContain('Machine-w1 stays on the disk that it was installed on');
  });

  test('a machine that was wiped by hand is installed again by replacing its installation', async () => {
    const [worker] = (site.cluster as TalosMetalCluster).workers;
    const config = path.join(tempFolder(), 'talosconfig');
    fs.writeFileSync(config, (await site.workspace.outputs()).talosconfig);
    const reset = 'reset --reboot --wait=false --system-labels-to-wipe STATE,EPHEMERAL'.split(' ');
    const target = ['--talosconfig', config, '--nodes', worker.address];
    await run(program('talosctl'), [...reset, ...target], { env: site.workspace.env });
    while ((await site.node('w1')).state !== 'maintenance') await sleep(200);

    const replace = `-replace=${addressOf(worker.installResource)}`;
    expect(await site.refusal('replace-node w1')).toContain(replace);
    const { talos } = await effectsOf(site.sandbox, () => site.workspace.apply(replace));
    expect(talos.filter(({ method }) => method === 'install'))
      .toMatchObject([{ node: 'w1', detail: { disk: '/dev/nvme0n1' } }]);
    expect(await site.settled()).not.toContain('Warning');
  });

  test('removal wipes only the machine that asked for it', async () => {
    await site.edit({ workers: [] });
    expect(await site.refusal('upgrade')).toContain('has left the code but not the cluster');
    const { nodes } = await site.apply();
    expect([nodes('Reset'), nodes('drain')]).toEqual([['w2'], ['w2']]);
    expect((await site.nodes()).slice(-2).map(({ state }) => state)).toEqual(['running', 'maintenance']);
  });

  test('upgrade reaches the machines at their own addresses', async () => {
    await site.edit({ talosVersion: talosVersion.replace(/\d+$/, '9') });
    const { talos } = await site.succeed('upgrade');
    const image = expect.stringMatching(/metal-installer.*\.9$/);
    expect(talos.filter(({ method }) => method === 'Upgrade'))
      .toMatchObject(controlPlanes.map((node) => ({ node, detail: { image } })));
  });

  test('upgrade stops at a node that comes back on its old release', async () => {
    // The stand-in takes the release from the path, while the command can read only a tag.
    const installerImage = `registry.example.com/${site.code.talosVersion}/installer:latest`;
    await site.edit({ talosVersion: talosVersion.replace(/\d+$/, '10'), installerImage });
    const { code, stdout, nodes } = await site.cli('upgrade');
    expect([code, nodes('Upgrade')]).toEqual([1, ['c1']]);
    expect(stdout).toMatch(/c1 came back with v1\.\d+\.9/);
  });

  test('a destroy is refused until protection is off, and then resets nothing', async () => {
    await expect(site.workspace.destroy()).rejects.toThrow(/prevent_destroy/);
    await site.edit({ deletionProtection: false });
    expect((await effectsOf(site.sandbox, () => site.workspace.destroy())).nodes('Reset')).toEqual([]);
    expect(await site.workspace.stateList()).toEqual([]);
  });
});
