import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformVariable } from 'cdktf';
import type { Environment } from '../../../examples/talos-cluster/environment';
import { dev, prod } from '../../../examples/talos-cluster/settings';
import { addressOf, Deployment, effectsOf, openSandbox } from '../cluster/deployment';
import { needsProvider } from '../support/providers';
import { smallCharts } from './charts';

// Each holds what Helm's --set, YAML, a template or Terraform would misread, between markers to search for.
const awkward = (name: string) => `HUSH${name},a.b=\\n"{{ x }}'\${y} #[0]: HUSH`;
const SECRETS = {
  cloudstack_api_key: awkward('api'), cloudstack_secret_key: '0123', ceph_user_key: awkward('ceph'),
  backup_access_key: 'true', backup_secret_key: awkward('s3'), token: awkward('token'),
};
const VARIABLES = { ...SECRETS, backup_age_public_key: `age1${'q'.repeat(58)}` };
const TEXT = '{{ .Release.Name }} ${HOME} %{x} <no value> "q" \\n\n---\n';

const charts = smallCharts();
const full = { ...prod.addOns, charts };

const configMap = (name: string, data: object) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, data });

/** Three manifests, the first of which needs the namespace that the last declares. */
const manifests = (objects: object[], deletionProtection?: boolean) => (environment: Environment) => {
  const token = new TerraformVariable(environment, 'token', { type: 'string', sensitive: true }).stringValue;
  environment.cluster.addManifest('shop', {
    namespace: 'shop',
    objects: [...objects, { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'token' }, stringData: { token } }],
  });
  environment.cluster.addManifest('scratch', {
    objects: [{ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'scratch' } }], deletionProtection,
  });
  environment.cluster.addManifest('base', {
    yaml: `# a comment
---
{apiVersion: v1, kind: Namespace, metadata: {name: shop}}
--- # and a list
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: from-yaml, namespace: shop}
  immutable: no
  data:
    text: ${JSON.stringify(TEXT)}
`,
  });
};

/** Asserts that every release of each group finished before any of the next began. */
function expectInOrder(output: string, [begun, done]: string[], groups: string[][]) {
  const at = (release: string, verb: string) => {
    const index = output.search(new RegExp(`^helm_release\\.k8s_${release}_[0-9A-F]{8}: ${verb}`, 'm'));
    expect([release, index]).not.toEqual([release, -1]);
    return index;
  };
  groups.slice(1).forEach((group, index) => {
    const early = group.filter((release) => groups[index].some((before) => at(release, begun) < at(before, done)));
    expect(early).toEqual([]);
  });
}

const ORDER = [
  ['Cilium_Chart-cilium'],
  ['CloudStackController_Chart-cloudstack-controller'],
  ['CloudStackCsi_Chart-cloudstack-csi', 'CephCsi_Chart-ceph-csi-rbd'],
  ['Monitoring_Chart-monitoring', 'ArgoCd_Chart-argocd', 'EtcdBackup_Chart-etcd-backup'],
  ['Application-platform_Chart-application', 'Chart-hello'],
];

needsProvider('talos').describe('the system layer', () => {
  let world: Awaited<ReturnType<typeof openSandbox>>;
  let site: Deployment;
  const printed: string[] = [];
  const get = (url: string) => world.sandbox.talos.kube(site.clusterName, 'GET', url);
  const secret = async (namespace: string, name: string) => Object.fromEntries(
    Object.entries<string>((await get(`/api/v1/namespaces/${namespace}/secrets/${name}`)).body.data)
      .map(([key, value]) => [key, Buffer.from(value, 'base64').toString()]));
  const valuesOf = async (namespace: string, release: string) =>
    JSON.parse((await secret(namespace, `${release}-record`)).values);
  const apply = async () => {
    const effects = await effectsOf(world.sandbox, () => site.workspace.apply());
    printed.push(effects.output);
    return effects;
  };

  beforeAll(async () => {
    world = await openSandbox();
    site = world.deploy('terraform', 'site', { ...dev, project: prod.project });
    for (const [name, value] of Object.entries(VARIABLES)) site.workspace.env[`TF_VAR_${name}`] = value;
  });
  afterAll(() => world.stop());

  test('installs in order in one apply, and settles', async () => {
    const values = { operator: { rollOutPods: true }, cgroup: { hostRoot: '/elsewhere' } };
    const addOns = { ...full, charts: { ...charts, cilium: { ...charts.cilium, values } } };
    const { output } = await site.change({ addOns }, manifests([configMap('a', { TEXT }), configMap('b', { n: '1' })]));
    printed.push(output);
    expectInOrder(output, ['Creating', 'Creation complete'], ORDER);
    expect(output).not.toContain('Warning:');
    expect(await valuesOf('kube-system', 'cilium')).toMatchObject({
      operator: { replicas: 1, rollOutPods: true }, cgroup: { hostRoot: '/elsewhere', autoMount: { enabled: false } },
    });
    const [plane] = (await world.sandbox.talos.status()).nodes.filter(({ role }) => role === 'controlplane');
    expect((await valuesOf('monitoring', 'monitoring')).kubeEtcd.endpoints).toEqual([plane.ip]);
    expect((await get('/apis/storage.k8s.io/v1/storageclasses/cloudstack')).body.reclaimPolicy).toBe('Retain');
    expect((await get('/apis/talos.dev/v1alpha1/namespaces/etcd-backup/serviceaccounts/etcd-backup')).body.spec)
      .toEqual({ roles: ['os:etcd:backup'] });
  });

  test('a privileged namespace has its label before its release, and no other has it', async () => {
    expect((await secret('monitoring', 'monitoring-record')).security).toBe('privileged');
    expect((await secret('ceph-csi', 'ceph-csi-rbd-record')).security).toBe('privileged');
    expect((await secret('argocd', 'argocd-record')).security).toBe('');
  });

  test('secrets and text arrive as written', async () => {
    const keys = { 'api-key': SECRETS.cloudstack_api_key, 'secret-key': SECRETS.cloudstack_secret_key };
    expect((await valuesOf('kube-system', 'cloudstack-controller')).cloudConfig.global).toMatchObject(keys);
    expect((await valuesOf('kube-system', 'cloudstack-csi')).cloudConfigData.global).toMatchObject(keys);
    expect(await secret('ceph-csi', 'csi-rbd-secret'))
      .toEqual({ userID: 'kubernetes', userKey: SECRETS.ceph_user_key });
    expect(await secret('etcd-backup', 'etcd-backup-s3'))
      .toEqual({ AWS_ACCESS_KEY_ID: 'true', AWS_SECRET_ACCESS_KEY: SECRETS.backup_secret_key });
    expect(await secret('shop', 'token')).toEqual({ token: SECRETS.token });
    expect(await site.configMap('shop', 'a')).toEqual({ TEXT });
    expect(await site.configMap('shop', 'from-yaml')).toEqual({ text: TEXT });
  });

  test('an edit of a manifest, or a new key, changes only its own releases', async () => {
    site.workspace.env.TF_VAR_cloudstack_api_key = awkward('rotated');
    site.workspace.env.TF_VAR_backup_secret_key = awkward('rotated');
    await site.edit({}, manifests([configMap('b', { n: '2' })], false));
    const { output, talos, cloud } = await apply();
    expect(output.match(/(?<=^helm_release\.k8s_)[\w-]+?(?=_Chart.*: Modifications complete)/gm)?.sort())
      .toEqual(['CloudStackController', 'CloudStackCsi', 'EtcdBackup', 'Manifest-scratch', 'Manifest-shop']);
    expect([talos, cloud]).toEqual([[], []]);
    expect(await site.configMap('shop', 'b')).toEqual({ n: '2' });
    expect((await get('/api/v1/namespaces/shop/configmaps/a')).status).toBe(404);
    expect((await secret('etcd-backup', 'etcd-backup-s3')).AWS_SECRET_ACCESS_KEY).toBe(awkward('rotated'));
  });

  test('removing manifests and add-ons deletes their objects, and keeps their protected namespaces', async () => {
    await site.edit({ addOns: { ...site.settings.addOns, monitoring: false, backup: undefined } }, () => undefined);
    expect((await apply()).nodes('reboot')).toEqual([]);
    for (const gone of ['shop/configmaps/b', 'shop/secrets/token', 'monitoring/secrets/monitoring-record']) {
      expect((await get(`/api/v1/namespaces/${gone}`)).status).toBe(404);
    }
    expect((await get('/api/v1/namespaces/scratch')).status).toBe(404);
    for (const kept of ['shop', 'monitoring']) {
      expect((await get(`/api/v1/namespaces/${kept}`)).body.status.phase).toBe('Active');
    }
  });

  test('add-ons that bring machine patches join a running cluster without a reboot', async () => {
    const effects = await site.change({ addOns: { ...site.settings.addOns, monitoring: true, backup: full.backup } });
    printed.push(effects.output);
    expect(effects.nodes('ApplyConfiguration').sort()).toEqual(['site-k8s-cp-1', 'site-k8s-general-1']);
    expect(effects.cloud).toEqual([]);
    for (const node of (await world.sandbox.talos.status()).nodes) {
      expect([node.reboots, node.stagedConfig]).toEqual([0, undefined]);
      expect(node.config.includes('os:etcd:backup')).toBe(node.role === 'controlplane');
    }
    expect((await get('/apis/batch/v1/namespaces/etcd-backup/cronjobs/etcd-backup')).status).toBe(200);
  });

  test('removing Cilium or the cloud controller is refused at plan, even at a targeted one', async () => {
    const { addOns } = site.settings;
    await site.edit({ addOns: undefined });
    const target = addressOf(site.environment.cluster.controlPlane.nodes[0].applyResource);
    const { code, output } = await site.workspace.run(['plan', `-target=${target}`]);
    await site.edit({ addOns });
    expect(code).toBe(1);
    for (const addOn of ['Cilium', 'CloudStackController']) {
      expect(output.replace(/\s+/g, ' ')).toContain(`add${addOn}() cannot be removed from a running cluster, because`);
    }
  });

  test('is destroyed in reverse, and no key was ever in a file or a plan', async () => {
    const { output } = await site.workspace.destroy();
    expectInOrder(output, ['Destroying', 'Destruction complete'], [...ORDER].reverse());
    expect(world.sandbox.cloud.leftovers()).toEqual([]);

    const files = fs.readdirSync(site.dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
      .map((entry) => fs.readFileSync(path.join(entry.parentPath, entry.name), 'utf8'));
    const text = [...files, ...printed, output].join('\n');
    expect(text).toMatch(/will be created[^]*will be updated in-place[^]*will be destroyed/);
    expect(text.split('\n').filter((line) => line.includes('HUSH'))).toEqual([]);
  });

  test('adding Cilium or the controller to a running cluster is refused, until its record is replaced', async () => {
    const bare = world.deploy('tofu', 'bare', { ...dev, workers: { ...dev.workers, count: 0 } });
    await bare.edit();
    await bare.workspace.apply();
    await bare.edit({ addOns: { charts, cloudStack: { ...full.cloudStack!, projectId: undefined } } });
    Object.assign(bare.workspace.env, { TF_VAR_cloudstack_api_key: 'dummy', TF_VAR_cloudstack_secret_key: 'dummy' });
    await expect(bare.workspace.plan()).rejects.toThrow(/addCloudStackController\(\)\s+cannot\s+be\s+added/);
    await bare.edit({ addOns: { charts } });
    const refused = await effectsOf(world.sandbox, () => bare.workspace.run(['apply', '-auto-approve']));
    expect(refused.output.replace(/\s+/g, ' ')).toContain('addCilium() cannot be added to a running cluster, because');
    expect([refused.cloud, refused.nodes('ApplyConfiguration')]).toEqual([[], []]);

    const [override] = /-replace=\S+/.exec(refused.output)!;
    expect((await bare.converge(override)).nodes('ApplyConfiguration')).toEqual(['bare-k8s-cp-1']);
  });
});
