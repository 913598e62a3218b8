import { TalosCluster } from '../../../../src';
import { all, blockOf, blocksOf, jsonOf, local, Refusal, refuses } from '../../../support/inspect';
import { MEDIUM, newCluster, newVpc, UUID } from '../../../support/stacks';
import { ADD, closedCluster, newMetalCluster } from './fixture';

const release = (json: any, name: string) => all(json, 'helm_release').find((each) => each.name === name);
const defaultsOf = (json: any, name: string) => json.locals[/local\.([\w-]+)/.exec(release(json, name).values[0])![1]];
const waitsOf = (json: any, name: string) => release(json, name).depends_on
  .flatMap((address: string) => (address.startsWith('helm_release.') ? [blocksOf(json)[address].name] : [])).sort();

function built(build: (cluster: TalosCluster) => unknown, props: object = {}) {
  const cluster = newCluster(props);
  build(cluster);
  return jsonOf(cluster);
}

const OWN = { chart: 'oci://example.com/own', version: '1.0.0' };

test('the order of the calls changes nothing, and a chart added first still waits for every add-on', () => {
  const calls: ((cluster: TalosCluster) => unknown)[] = [
    (cluster) => cluster.addHelmChart('own', OWN),
    ...Object.values(ADD),
    (cluster) => cluster.addWorkerPool('w', { count: 3, size: MEDIUM }),
  ];
  const [forwards, backwards] = [calls, [...calls].reverse()]
    .map((order) => built((cluster) => order.forEach((call) => call(cluster))));
  expect(backwards).toEqual(forwards);
  expect(waitsOf(forwards, 'cilium')).toEqual([]);
  expect(waitsOf(forwards, 'cloudstack-controller')).toEqual(['cilium']);
  expect(waitsOf(forwards, 'own')).toEqual(all(forwards, 'helm_release').map(({ name }) => name)
    .filter((name) => !['own', 'app-shop'].includes(name)).sort());
});

test('what an add-on depends on moves ahead of it, and stays behind the earlier ones', () => {
  const json = built((cluster) => {
    const first = cluster.addHelmChart('first', OWN);
    ADD.argoCd(cluster, { dependsOn: [cluster.addHelmChart('second', { ...OWN, dependsOn: [first.resource] })] });
    ADD.cilium(cluster);
  });
  expect(['first', 'second', 'argocd'].map((name) => waitsOf(json, name)))
    .toEqual([['cilium'], ['cilium', 'first'], ['cilium', 'second']]);
});

test.each([
  [{}, { chart: 'cilium', repository: 'https://helm.cilium.io', version: '1.19.6' }],
  [{ version: '1.20.0', repository: 'oci://m.test' }, { chart: 'cilium', repository: 'oci://m.test', version: '1.20.0' }],
  [{ chart: 'oci://m.test/cilium' }, { chart: 'oci://m.test/cilium', repository: undefined, version: '1.19.6' }],
])('the chart with the overrides %j', (options, expected) => {
  const { chart, repository, version } = release(built((cluster) => ADD.cilium(cluster, options)), 'cilium');
  expect({ chart, repository, version }).toEqual(expected);
});

test("the user's values come after the library's, and keys come last and hidden", () => {
  const json = built((cluster) => ADD.controller(cluster, { valuesYaml: 'a: 1', values: { b: 2 } }));
  expect(release(json, 'cloudstack-controller').values).toEqual([
    expect.stringContaining('_Defaults_'), 'a: 1', expect.stringContaining('_Values_'),
    expect.stringMatching(/^\$\{sensitive\(.*_Secrets_/),
  ]);
  expect(JSON.stringify(defaultsOf(json, 'cloudstack-controller'))).not.toContain('var.key');
});

test.each([[1, 0, 1], [3, 3, 2]])('with %i control planes and %i workers, %i replicas', (count, workers, replicas) => {
  const json = built((cluster) => {
    for (const add of [ADD.cilium, ADD.csi, ADD.ceph]) add(cluster);
    cluster.addWorkerPool('w', { count: workers, size: MEDIUM });
  }, { controlPlane: { count, size: MEDIUM } });
  expect([
    defaultsOf(json, 'cilium').operator.replicas, defaultsOf(json, 'cloudstack-csi').controller.replicaCount,
    defaultsOf(json, 'ceph-csi-rbd').provisioner.replicaCount,
  ]).toEqual([replicas, replicas, replicas]);
});

test.each([[undefined, false], [true, true]])('publicLoadBalancers %s gives Services balancers: %s', (given, on) => {
  const json = built((cluster) => ADD.controller(cluster, { publicLoadBalancers: given }));
  expect(defaultsOf(json, 'cloudstack-controller').enabledControllers.includes('service')).toBe(on);
});

test("a project's UUID is inherited", () => {
  const cluster = newCluster({}, newVpc({ project: UUID }));
  ADD.controller(cluster);
  expect(defaultsOf(jsonOf(cluster), 'cloudstack-controller').cloudConfig.global['project-id']).toBe(UUID);
});

test('kube-proxy is scraped only without Cilium', () => {
  expect([[ADD.monitoring], [ADD.monitoring, ADD.cilium]]
    .map((adds) => defaultsOf(built((cluster) => adds.forEach((add) => add(cluster))), 'monitoring').kubeProxy.enabled))
    .toEqual([true, false]);
});

test('a Ceph pool whose name YAML would misread is quoted for the chart', () => {
  expect(['123', 'no', 'rbd'].map((pool) =>
    defaultsOf(built((cluster) => ADD.ceph(cluster, { pool })), 'ceph-csi-rbd').storageClass.pool))
    .toEqual(['"123"', '"no"', 'rbd']);
});

test('an application deletes nothing unless it is told to', () => {
  const applicationWith = (options: object) => defaultsOf(built((cluster) => {
    ADD.application(cluster, options);
    ADD.argoCd(cluster);
  }), 'app-shop').applications.shop;
  const cautious = applicationWith({});
  expect([cautious.finalizers, cautious.syncPolicy.automated.prune]).toEqual([undefined, false]);
  const source = { repoUrl: 'https://c.test', chart: 'c', revision: '1.0.0', helmValues: { a: 1 } };
  const options = { source, prune: true, deletionProtection: false, namespace: 'n', project: 'p' };
  expect(applicationWith(options)).toMatchObject({
    finalizers: ['resources-finalizer.argocd.argoproj.io'], project: 'p', destination: { namespace: 'n' },
    source: { repoURL: 'https://c.test', chart: 'c', targetRevision: '1.0.0', helm: { valuesObject: { a: 1 } } },
    syncPolicy: { automated: { prune: true } },
  });
});

test('a network that filters egress gets the openings, each once, and an open one gets none', () => {
  const added = (cluster: TalosCluster) => {
    for (const add of [ADD.controller, ADD.csi, ADD.backup]) add(cluster);
    ADD.ceph(cluster, { egressCidrs: ['192.0.2.64/26'] });
    return all(jsonOf(cluster), 'cloudstack_network_acl_rule').flatMap(({ rule }) => rule)
      .filter((rule) => rule.cidr_list[0].startsWith('192.0.2.'))
      .map((rule) => `${rule.traffic_type} ${rule.cidr_list} ${rule.port}`).sort();
  };
  expect(added(closedCluster())).toEqual([
    '192.0.2.1/32 8443', '192.0.2.3/32 443', '192.0.2.64/26 3300', '192.0.2.64/26 6789', '192.0.2.64/26 6800-7568',
  ].map((rule) => `egress ${rule}`));
  expect(added(newCluster())).toEqual([]);
});

test('the guard is apart from the machine configuration, which stays readable at plan', () => {
  const cluster = newCluster();
  for (const add of Object.values(ADD)) add(cluster);
  const json = jsonOf(cluster);
  const config = blockOf(json, cluster.controlPlane.configResource);
  expect([config.lifecycle, config.depends_on]).toEqual([undefined, undefined]);
  expect(JSON.stringify(local(json, 'k8s_cp_Patches'))).not.toMatch(/cloudstack_\w+\.|terraform_data\./);
});

test('a metal cluster takes the add-ons that need no cloud', () => {
  const cluster = newMetalCluster();
  const { controller: _, csi: __, ...others } = ADD;
  for (const add of Object.values(others)) add(cluster);
  expect(defaultsOf(jsonOf(cluster), 'monitoring').kubeEtcd.endpoints).toEqual(['10.0.1.11']);
});

test.each<[keyof typeof ADD, string, string]>([
  ['controller', 'apiKey', 'hunter2'], ['csi', 'secretKey', 'hunter2'], ['ceph', 'userKey', 'hunter2'],
  ['backup', 'accessKey', 'hunter2'], ['backup', 'secretKey', 'hunter2'],
  ['backup', 'agePublicKey', 'AGE-SECRET-KEY-1hunter2'],
])('%s refuses a literal %s without repeating it', (addOn, prop, value) => {
  const mistake = () => ADD[addOn](newCluster(), { [prop]: value });
  expect(mistake).toThrow(new RegExp(`: ${prop} is (a literal secret|not an age public key)`));
  expect(mistake).not.toThrow('hunter2');
});

const PATHS: Record<string, string> = {
  controller: 'CloudStackController', csi: 'CloudStackCsi', ceph: 'CephCsi', monitoring: 'Monitoring',
  application: 'Application-shop', backup: 'EtcdBackup',
};
const bad = (
  addOn: keyof typeof ADD, options: object, prop: string, shown: string, cure: string, cluster = newCluster,
): Refusal => [`test/k8s/${PATHS[addOn]}`, prop, shown, cure, () => ADD[addOn](cluster(), options)];
const inProject = (project: string) => () => newCluster({}, newVpc({ project }));

refuses([
  ['test/k8s', 'add-on', '"Cilium"', 'once', () => {
    const cluster = newCluster();
    cluster.addCilium();
    cluster.addCilium();
  }],
  ['test/k8s/Cilium/Chart-cilium', 'version', '"1.19"', 'pin one', () => ADD.cilium(newCluster(), { version: '1.19' })],
  ['test/metal', 'add-on', '"CloudStackController"', 'TalosCluster', () => ADD.controller(newMetalCluster())],
  ['test/metal', 'add-on', '"CloudStackCsi"', 'TalosCluster', () => ADD.csi(newMetalCluster())],
  ['test/metal/Monitoring', 'nodeCidrs', '198.51.100.4', 'ranges', () =>
    ADD.monitoring(newMetalCluster('198.51.100.4'))],
  bad('monitoring', { nodeCidrs: [] }, 'nodeCidrs', '[]', 'ranges'),
  bad('controller', { publicLoadBalancers: 'false' }, 'publicLoadBalancers', '"false"', 'boolean'),
  bad('controller', { apiKey: undefined }, 'apiKey', 'undefined', 'TerraformVariable'),
  bad('controller', { projectId: UUID }, 'projectId', UUID, 'remove it'),
  bad('controller', {}, 'projectId', 'undefined', 'copy', inProject('platform')),
  bad('controller', { projectId: 'platform' }, 'projectId', '"platform"', 'copy', inProject('platform')),
  bad('controller', { projectId: UUID.replace('0', '1') }, 'projectId', '"1a1b', 'remove it', inProject(UUID)),
  bad('controller', { apiUrl: 'https://cloud.test' }, 'egressCidrs', 'undefined', 'CloudStack API', closedCluster),
  bad('csi', { diskOfferingId: 'Custom' }, 'diskOfferingId', '"Custom"', 'copy'),
  bad('ceph', { monitors: [] }, 'monitors', '[]', 'at least one'),
  bad('ceph', { monitors: ['a, b'] }, 'monitors[0]', '"a, b"', 'host:port'),
  bad('ceph', { userId: 'client.k8s' }, 'userId', '"client.k8s"', 'without'),
  bad('ceph', { storageClass: {} }, 'storageClass.isDefault', 'true', 'false', () => {
    const cluster = newCluster();
    ADD.csi(cluster);
    return cluster;
  }),
  bad('application', {}, 'application', '"shop"', 'addArgoCd'),
  bad('application', { source: { repoUrl: 'r' } }, 'source', 'path', 'exactly one'),
  bad('application', { source: { repoUrl: 'r', chart: 'c' } }, 'source.revision', 'undefined', 'version'),
  bad('application', { source: { repoUrl: 'https://pat@g.test/a', path: '.' } }, 'source.repoUrl', '//***@g', 'Secret'),
  bad('application', { prune: true, autoSync: false }, 'prune', 'true', 'remove'),
  bad('backup', { schedule: 'hourly' }, 'schedule', '"hourly"', 'five fields'),
]);
