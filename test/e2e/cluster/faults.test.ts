import { Aspects, TerraformProvider } from 'cdktf';
import type { Environment } from '../../../examples/talos-cluster/environment';
import { dev } from '../../../examples/talos-cluster/settings';
import { needsProvider } from '../support/providers';
import { recover } from '../support/recovery';
import { addressOf, effectsOf, inSandbox } from './deployment';

const { test } = needsProvider('talos');
const settings = { ...dev, project: 'platform' };
const workers = (count: number) => ({ workers: { ...dev.workers, count } });
const hello = { greeting: 'Hello from dev' };

/** Shortens a wait that the example has no setting for. */
const override = (type: string, attribute: string, value: unknown) => (environment: Environment) =>
  Aspects.of(environment).add({
    visit: (node: any) => {
      const isProvider = TerraformProvider.isTerraformProvider(node);
      if (node.terraformResourceType === type && !isProvider) node.addOverride(attribute, value);
    },
  });

test.concurrent('a slow template, a failed deploy and a slow API each cost one more apply', () =>
  inSandbox(async ({ cloud, talos }, deploy) => {
    const cluster = deploy('terraform', 'dev', settings);
    const slow = cloud.faults.slowTemplates({ ms: 600_000 });
    await cluster.edit({}, override('cloudstack_template', 'is_ready_timeout', 1));
    await expect(cluster.workspace.apply()).rejects.toThrow('Timeout while waiting for template');
    slow.remove();

    cloud.faults.slowTemplates({ ms: 12_000 });
    cloud.faults.fail({ command: 'deployVirtualMachine', when: ({ name }) => name === 'dev-k8s-cp-1', times: 1 });
    await cluster.edit({}, override('http', 'retry.attempts', 1));
    await expect(cluster.workspace.apply()).rejects.toThrow('Error creating the new instance dev-k8s-cp-1');

    await talos.faults.slowApi(600_000);
    await expect(cluster.workspace.apply()).rejects.toThrow(/readyz.*giving up/s);
    await talos.faults.clear();

    expect((await cluster.change({}, () => undefined)).cloud).toEqual([]);
    expect(await cluster.configMap('hello', 'hello')).toEqual(hello);
    await cluster.workspace.destroy();
    expect(cloud.leftovers()).toEqual([]);
  }));

test.concurrent('a refused image can be corrected, and a late clock and a slow API are waited for', () =>
  inSandbox(async ({ cloud, talos }, deploy) => {
    const cluster = deploy('tofu', 'dev', { ...settings, talosVersion: 'v1.13.99' });
    cloud.faults.fail({ command: 'registerTemplate', when: ({ url }) => url.includes('v1.13.99') });
    await cluster.edit();
    await expect(cluster.workspace.apply()).rejects.toThrow('Error creating template');

    await cluster.edit({ talosVersion: 'v1.13.0' });
    await recover(cluster.workspace, 'The image was wrong');
    await talos.faults.slowApi(12_000);
    // Talos answers so until its clock is in sync.
    await talos.faults.fail({ method: 'Bootstrap', code: 'FAILED_PRECONDITION', times: 2 });
    const { output } = await cluster.converge();
    expect(talos.calls.filter(({ detail }) => detail.call === 'Bootstrap')).toHaveLength(2);
    expect(Number(/data\.http\S+ Read complete after (\d+)s/.exec(output)?.[1])).toBeGreaterThan(5);
    expect(await cluster.configMap('hello', 'hello')).toEqual(hello);
  }));

test.concurrent('what a failed or interrupted apply leaves behind can be cleared', () =>
  inSandbox(async ({ cloud, talos }, deploy) => {
    const cluster = deploy('terraform', 'dev', settings);
    const { workspace } = cluster;
    const idOf = (name: string) => cloud.state.vms.find((vm) => vm.name === name)!.id;

    // Ctrl-C in the middle of the first apply, then a bootstrap whose answer never reached the state.
    await cluster.edit();
    const held = cloud.faults.delay({ command: 'deployVirtualMachine', ms: 3000, after: true, times: 1 });
    const interrupted = workspace.start(['apply', '-auto-approve']);
    await held.reached;
    interrupted.kill('SIGINT');
    expect((await interrupted.done).code).not.toBe(0);
    await talos.faults.fail({ method: 'Bootstrap', code: 'INVALID_ARGUMENT', after: true, times: 1 });
    await expect(workspace.apply()).rejects.toThrow(/bootstrapping/i);
    const BOOTSTRAP = addressOf(cluster.environment.cluster.bootstrapResource);
    await recover(workspace, 'The cluster is already bootstrapped', { BOOTSTRAP });
    await cluster.converge();
    expect((await cluster.etcd()).bootstraps).toBe(1);

    cloud.faults.fail({ command: 'deployVirtualMachine', leaveVm: true, times: 1 });
    await cluster.edit(workers(2));
    await expect(workspace.apply()).rejects.toThrow('dev-k8s-general-2');
    await recover(workspace, 'A machine is left behind', { VM_ID: idOf('dev-k8s-general-2') });
    await cluster.converge();

    const unanswered = cloud.faults.delay({ command: 'deployVirtualMachine', ms: 600_000, after: true, times: 1 });
    await cluster.edit(workers(3));
    const killed = workspace.start(['apply', '-auto-approve']);
    await unanswered.reached;
    killed.kill('SIGKILL');
    await killed.done;
    unanswered.remove();
    const { output } = await workspace.run(['plan']);
    await recover(workspace, 'The state is still locked', { LOCK_ID: /^\s*ID:\s+(\S+)/m.exec(output)![1] });
    await recover(workspace, 'A machine is left behind', { VM_ID: idOf('dev-k8s-general-3') });
    await cluster.converge();

    await workspace.destroy();
    expect(cloud.leftovers()).toEqual([]);
  }));

test.concurrent('with the Kubernetes API down, plan and destroy work and no release is lost', () =>
  inSandbox(async ({ cloud, talos }, deploy) => {
    const cluster = deploy('tofu', 'dev', settings);
    await cluster.change();
    const release = expect.stringMatching(/^helm_release\./);

    await talos.faults.apiDown(cluster.clusterName);
    expect((await cluster.workspace.plan()).changes).toEqual([{ address: release, actions: ['create'] }]);
    await expect(cluster.workspace.apply()).rejects.toThrow('helm_release');
    expect(await cluster.workspace.stateList()).not.toContainEqual(release);
    await talos.faults.apiUp(cluster.clusterName);
    await cluster.converge();
    expect(await cluster.workspace.stateList()).toContainEqual(release);
    const { body } = await talos.kube(cluster.clusterName, 'GET', '/api/v1/namespaces/hello/secrets');
    expect(body.items.map((item: any) => item.metadata.labels.status)).toEqual(['superseded', 'deployed']);

    await talos.faults.apiDown(cluster.clusterName);
    await cluster.workspace.destroy();
    expect(cloud.leftovers()).toEqual([]);
  }));

test.concurrent('with a node down, a plan works, and the node or the cluster can be removed', () =>
  inSandbox(async (sandbox, deploy) => {
    const cluster = deploy('terraform', 'dev', { ...settings, controlPlane: { ...dev.controlPlane, count: 3 } });
    await cluster.change(workers(2));
    const APPLY = addressOf(cluster.environment.cluster.workerPools[0].nodes[1].applyResource);

    await sandbox.talos.faults.nodeDown('dev-k8s-general-2');
    await sandbox.talos.faults.nodeDown('dev-k8s-cp-2');
    expect((await cluster.workspace.plan()).empty).toBe(true);

    await cluster.edit(workers(1));
    await expect(cluster.workspace.apply()).rejects.toThrow('Error resetting machine');
    await recover(cluster.workspace, 'A dead node blocks its removal', { APPLY });
    // An apply that removes a node ends well only if the others are Ready.
    await sandbox.talos.faults.nodeUp('dev-k8s-cp-2');
    expect((await cluster.converge()).cloud).toEqual(['destroyVirtualMachine dev-k8s-general-2']);

    await sandbox.talos.faults.nodeDown('dev-k8s-cp-2');
    const effects = await effectsOf(sandbox, () => recover(cluster.workspace, 'A dead node blocks a destroy'));
    expect(effects.nodes('Reset')).toEqual([]);
    expect(sandbox.cloud.leftovers()).toEqual([]);
  }));

test.concurrent('a cluster leaves a stack in the two documented applies', () =>
  inSandbox(async ({ cloud }, deploy) => {
    const cluster = deploy('terraform', 'dev', settings);
    await cluster.change();
    await cluster.change({}, (environment) => environment.cluster.node.tryRemoveChild('Chart-hello'));
    const effects = await cluster.change({}, ({ node }) => {
      const ids = node.children.map((child) => child.node.id);
      for (const id of ids) if (!['State', 'cloud', 'vpc'].includes(id)) node.tryRemoveChild(id);
    });
    expect(effects.nodes('Reset')).toEqual(['dev-k8s-general-1', 'dev-k8s-cp-1']);
    expect([cloud.state.vms, cloud.state.balancers]).toEqual([[], []]);
    expect(cloud.state.vpcs).toHaveLength(1);
  }));
