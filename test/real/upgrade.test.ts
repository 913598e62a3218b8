// One node behind HAProxy, taken to the next Kubernetes by Talos's own `upgrade-k8s`.
import { ensureKit, KUBERNETES_VERSION, OLDER_KUBERNETES_VERSION } from '../../sandbox/real-nodes/kit';
import { startRealSandbox } from '../../sandbox/real-nodes/sandbox';
import { needsProvider } from '../e2e/support/providers';
import { cloudUnderTest } from './support/cloud';
import { kube, log, withConsoles } from './support/lab';
import { ReadmeApp } from './support/readme-app';

needsProvider('talos').test('a Kubernetes upgrade outlasts an image pull that the balancer cuts', async () => {
  const { options, hypervisor } = cloudUnderTest();
  const { talosctl } = await ensureKit();
  const sandbox = await startRealSandbox({ ...options, log });
  const app = new ReadmeApp(sandbox, hypervisor)
    .edit(/('general', {\s+count: )3/, '$10')
    .edit('count: 3', 'count: 1')
    .edit('controlPlane: {', '$& allowWorkloads: true,')
    .edit(KUBERNETES_VERSION, OLDER_KUBERNETES_VERSION);
  try {
    await app.cdktf('deploy', '--auto-approve').catch(withConsoles(sandbox.nodes));
    const kubeconfig = await app.terraform('output', '-raw', 'kubeconfig');
    const versions = async () => [
      (await kube(sandbox.nodes, kubeconfig, '/version')).gitVersion,
      (await kube(sandbox.nodes, kubeconfig, '/api/v1/nodes/prod-k8s-cp-1')).status.nodeInfo.kubeletVersion,
    ];
    expect(await versions()).toEqual(Array(2).fill(`v${OLDER_KUBERNETES_VERSION}`));

    await app.edit(OLDER_KUBERNETES_VERSION, KUBERNETES_VERSION).cdktf('synth');
    sandbox.nodes.stallDownload('kube-apiserver', 70_000);
    const printed = await app.sovereign('upgrade', '--talosctl', talosctl).catch(withConsoles(sandbox.nodes));
    expect(printed).toMatch(/pre-pulling \S*kube-apiserver.*The connection broke.*updating kubelet/s);
    expect(await versions()).toEqual(Array(2).fill(`v${KUBERNETES_VERSION}`));

    await app.cdktf('deploy', '--auto-approve');
    expect(await app.terraform('plan', '-detailed-exitcode')).toContain('No changes.');
  } finally {
    await app.destroyCloudSide().finally(() => sandbox.stop());
  }
});
