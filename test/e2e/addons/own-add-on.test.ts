import { TerraformOutput, TerraformStack, TerraformVariable } from 'cdktf';
import { Longhorn, LonghornOptions } from '../../../examples/storage-add-on/longhorn';
import { dev } from '../../../examples/talos-cluster/settings';
import { IClusterAddOn, TalosCluster } from '../../../src';
import { newApp, synth } from '../../support/synth';
import { Deployment, effectsOf, Extra, openSandbox } from '../cluster/deployment';
import { Workspace } from '../support/engine';
import { needsProvider } from '../support/providers';
import { localChart } from './charts';

const JOBS = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: recurringjobs.longhorn.io}
spec:
  group: longhorn.io
  scope: Namespaced
  names: {kind: RecurringJob, plural: recurringjobs}
  versions:
  - {name: v1beta2, served: true, storage: true,
     schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
`;
const ATTRIBUTES = ['host', 'clusterCaCertificate', 'clientCertificate', 'clientKey'] as const;

const chart = { chart: localChart(JOBS) };
const fromBirth: IClusterAddOn = { install: (scope) => scope.requireFromBirth('its "${text}" says so') };

const program = (options: Partial<LonghornOptions> = {}, born = ['first']): Extra => ({ cluster }) => {
  cluster.addAddOn('longhorn', new Longhorn({ backups: { server: '192.0.2.20', path: '/x' }, chart, ...options }));
  for (const id of born) cluster.addAddOn(id, fromBirth);
  for (const name of ATTRIBUTES) {
    new TerraformOutput(TerraformStack.of(cluster), name, { value: cluster[name], sensitive: true });
  }
};

needsProvider('talos').describe("a user's add-on, and another team's stack", () => {
  let world: Awaited<ReturnType<typeof openSandbox>>;
  let site: Deployment;
  const get = (url: string) => world.sandbox.talos.kube(site.clusterName, 'GET', url);

  beforeAll(async () => {
    world = await openSandbox();
    site = world.deploy('terraform', 'own', dev);
    await site.change({}, program());
  });
  afterAll(() => world?.stop());

  test('the storage driver goes in with the cluster, in its privileged namespace, and settles', async () => {
    const { data } = (await get('/api/v1/namespaces/longhorn-system/secrets/longhorn-record')).body;
    const read = (key: string) => Buffer.from(data[key], 'base64').toString();
    expect(read('security')).toBe('privileged');
    expect(JSON.parse(read('values')).persistence).toEqual({ defaultClassReplicaCount: 1, reclaimPolicy: 'Retain' });
    const job = await get('/apis/longhorn.io/v1beta2/namespaces/longhorn-system/recurringjobs/nightly');
    expect(job.body.spec.task).toBe('backup');
    const { nodes } = await world.sandbox.talos.status();
    expect(nodes.map(({ config }) => /destination: \/var\/lib\/longhorn/.test(config))).toEqual([true, true]);
  });

  test.each([
    [program({ dataPath: '/var/other' }), 'dataPath cannot change from "/var/lib/longhorn" to "/var/other", because'],
    [program({}, []), 'the add-on first cannot be removed from a running cluster'],
    [program({}, ['first', 'late']), 'the add-on late cannot be added to a running cluster, because its "${text}"'],
  ])('what is fixed at birth stops an apply before it touches a node (%#)', async (edit, message) => {
    await site.edit({}, edit);
    const refused = await effectsOf(world.sandbox, () => site.workspace.run(['apply', '-auto-approve']));
    await site.edit({}, program());
    expect(refused.output.replace(/\s+/g, ' ')).toContain(message);
    expect([refused.cloud, refused.nodes('ApplyConfiguration')]).toEqual([[], []]);
  });

  test('two other stacks add manifests of one id, and each removes only its own', async () => {
    const outputs = await site.workspace.outputs();
    const variables = Object.fromEntries(ATTRIBUTES.map((name) => [`TF_VAR_${name}`, String(outputs[name])]));
    const teams = { shop: new Workspace('terraform', variables), blog: new Workspace('tofu', variables) };
    const statuses = () => Promise.all(Object.keys(teams).flatMap((id) => [
      `/api/v1/namespaces/default/configmaps/${id}`, `/api/v1/namespaces/${id}/secrets/app-record`,
    ]).map(async (url) => (await get(url)).status));
    try {
      for (const [id, workspace] of Object.entries(teams)) {
        const stack = new TerraformStack(newApp(), id);
        const attributes = Object.fromEntries(ATTRIBUTES.map((name) =>
          [name, new TerraformVariable(stack, name, { type: 'string', sensitive: true }).stringValue]));
        const cluster = TalosCluster.fromAttributes(stack, 'platform', attributes as any);
        cluster.addManifest('config', { objects: [{ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: id } }] });
        cluster.addHelmChart('app', { chart: localChart(), namespace: id });
        await workspace.load(synth(stack).dir);
        await workspace.apply();
        expect((await workspace.plan()).empty).toBe(true);
      }
      expect(await statuses()).toEqual([200, 200, 200, 200]);
      await teams.shop.destroy();
      expect(await statuses()).toEqual([404, 404, 200, 200]);
    } finally {
      await Promise.all(Object.values(teams).map((workspace) => workspace.dispose()));
    }
  });

  test('the driver is protected until its option says otherwise, and then all is destroyed', async () => {
    await expect(site.workspace.destroy()).rejects.toThrow(/AddOn-longhorn_Chart-longhorn\w+\s+has\s+lifecycle/);
    await site.change({}, program({ deletionProtection: false }));
    await site.workspace.destroy();
    expect(world.sandbox.cloud.leftovers()).toEqual([]);
  });
});
