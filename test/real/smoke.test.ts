// One machine in maintenance mode becomes a cluster that runs a pod.
import { TerraformOutput } from 'cdktf';
import { startRealNodes } from '../../sandbox/real-nodes';
import { KUBERNETES_VERSION } from '../../sandbox/real-nodes/kit';
import { TalosMetalCluster, TalosPatch } from '../../src';
import { Workspace } from '../e2e/support/engine';
import { needsProvider } from '../e2e/support/providers';
import { synthStack } from '../support/synth';
import { CHART, eventually, get, kube, log, readiness, withConsoles } from './support/lab';

needsProvider('talos').test('a metal cluster on OpenTofu gets ready, serves a chart\'s pod and settles', async () => {
  const nodes = await startRealNodes({ metal: 1, log });
  const workspace = new Workspace('tofu', {}, nodes.clients.admin);
  try {
    const [{ address }] = nodes.metal;
    await workspace.load(synthStack((stack) => {
      const cluster = new TalosMetalCluster(stack, 'k8s', {
        talosVersion: 'v1.13.9',
        kubernetesVersion: KUBERNETES_VERSION,
        controlPlanes: [{ name: 'only', address, installDisk: '/dev/sda' }],
        patches: [TalosPatch.fromFile(nodes.patchFile)],
      });
      cluster.addHelmChart('web', { chart: CHART, namespace: 'web' });
      new TerraformOutput(stack, 'kubeconfig', { value: cluster.kubeconfig, sensitive: true });
    }).dir);
    // The manual tells users never to approve a plan that says this.
    expect((await workspace.plan()).text).not.toMatch(/may\s+reboot/);
    await workspace.apply().catch(withConsoles(nodes));

    const { kubeconfig } = await workspace.outputs();
    expect(await readiness(nodes, kubeconfig)).toEqual({ only: 'True' });
    expect((await kube(nodes, kubeconfig, '/api/v1/nodes/only')).status.nodeInfo)
      .toMatchObject({ osImage: 'Talos (v1.13.9)', kubeletVersion: `v${KUBERNETES_VERSION}` });
    await eventually(async () =>
      expect(await get(nodes.clients.admin, `http://${address}:30080`)).toBe('Hello from only\n'));
    expect((await workspace.plan()).changes).toEqual([]);
  } finally {
    await workspace.dispose();
    await nodes.stop();
  }
});
