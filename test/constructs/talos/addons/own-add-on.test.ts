import { Lazy, TerraformStack } from 'cdktf';
import {
  AddOnScope, AddOnStage, HelmChart, NodeRole, Port, Renames, TalosCluster, TalosClusterBase, TalosPatch,
} from '../../../../src';
import { addressOf } from '../../../../src/constructs/core/raw-block';
import { all, blockOf, blocksOf, jsonOf, local, refuses } from '../../../support/inspect';
import { MEDIUM, newCluster, newStack, newVpc, variable } from '../../../support/stacks';
import { ADD, closedCluster, newMetalCluster, secret } from './fixture';

const CHART = { chart: 'oci://example.com/c', version: '1.0.0' };
const configMap = (name: string) => ({ objects: [{ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name } }] });
const env = (name: string) => TalosPatch.fromYaml(`machine: {env: {${name}: a}}`);

const add = (install: (scope: AddOnScope) => unknown, cluster: TalosClusterBase = newCluster(), id = 'own') =>
  cluster.addAddOn(id, { install });
const guardOf = (json: any) => Object.entries(blocksOf(json)).find(([at]) => at.includes('AddOnGuard'))![1];

test('every built-in add-on goes through addAddOn', () => {
  const cluster = newCluster();
  const spy = jest.spyOn(cluster, 'addAddOn');
  for (const each of Object.values(ADD)) each(cluster);
  expect(spy.mock.calls.map(([id]) => id)).toEqual([
    'Cilium', 'CloudStackController', 'CloudStackCsi', 'CephCsi', 'Monitoring', 'ArgoCd', 'EtcdBackup',
  ]);
});

test('an add-on exists because it was added, and not because a child has its name', () => {
  const cluster = newCluster();
  cluster.addWorkerPool('own', { count: 1, size: MEDIUM });
  const scope = add(() => undefined, cluster, 'other');
  expect([scope.hasAddOn('own'), scope.hasAddOn('Secrets'), scope.hasAddOn('other')]).toEqual([false, false, true]);
  expect(add(() => undefined, cluster).node.path).toBe('test/k8s/AddOn-own');
});

test('its releases take their place among the built-in ones, whatever the order of the calls', () => {
  const cluster = newCluster();
  const workload = cluster.addHelmChart('shop', CHART);
  const argoCd = cluster.addArgoCd();
  const [driver, classes, namespace] = add((scope) => {
    scope.addHelmChart('driver', AddOnStage.STORAGE, { ...CHART, namespace: 'storage' });
    scope.addManifest('classes', AddOnStage.SERVICE, configMap('a'));
    scope.addPrivilegedNamespace('storage', AddOnStage.STORAGE);
  }, cluster).releases;
  const cilium = cluster.addCilium();
  const json = jsonOf(cluster);
  const charts = { workload, argoCd, driver, classes, namespace, cilium };
  const ahead = (chart: HelmChart) => Object.entries(charts)
    .filter(([, each]) => blockOf(json, chart.resource).depends_on.includes(addressOf(each.resource)))
    .map(([name]) => name);
  expect(ahead(driver)).toEqual(['namespace', 'cilium']);
  expect(ahead(classes)).toEqual(['driver', 'namespace', 'cilium']);
  expect(ahead(argoCd)).toContain('driver');
  expect(ahead(workload)).toEqual(expect.arrayContaining(['driver', 'classes']));
});

test('manifests of one id in the cluster and in two add-ons are three releases', () => {
  const cluster = newCluster();
  cluster.addManifest('base', configMap('a'));
  for (const id of ['b', 'c']) {
    add((scope) => scope.addManifest('base', AddOnStage.SERVICE, configMap(id)), cluster, id);
  }
  expect(new Set(all(jsonOf(cluster), 'helm_release').map(({ name }) => name)).size).toBe(3);
});

test('values are layered, stay text, and can wait for the pools', () => {
  const cluster = newCluster();
  const [chart] = add((scope) => scope.addHelmChart('c', AddOnStage.SERVICE, {
    ...CHART,
    defaultValues: { home: '${HOME}', replicas: Lazy.anyValue({ produce: () => scope.workerCount }) },
    values: { a: 1 },
    secretValues: { password: secret(cluster) },
  }), cluster).releases;
  cluster.addWorkerPool('late', { count: 2, size: MEDIUM });
  const json = jsonOf(cluster);
  expect(local(json, 'k8s_AddOn-own_Chart-c_Defaults')).toEqual({ home: '$${HOME}', replicas: 2 });
  expect(blockOf(json, chart.resource).values)
    .toEqual([/_Defaults_/, /_Values_/, /sensitive.*_Secrets_/].map((each) => expect.stringMatching(each)));
});

test("patches reach their roles, pools added later too, and come before the user's", () => {
  const cluster = newCluster({ patches: [env('USER')] });
  add((scope) => scope.addPatch(env('SECOND')), cluster, 'b');
  add((scope) => {
    scope.addPatch(env('ALL'));
    scope.addPatch(env('WORKER'), { role: NodeRole.WORKER });
    scope.addPatch(env('POOLS'), { condition: Lazy.anyValue({ produce: () => scope.workerCount > 0 }) });
    scope.addPatch(env('NEVER'), { condition: Lazy.anyValue({ produce: () => scope.hasAddOn('Cilium') }) });
  }, cluster, 'a');
  cluster.addWorkerPool('late', { count: 1, size: MEDIUM });
  const json = jsonOf(cluster);
  const names = (group: string) => local(json, `k8s_${group}_Patches`).join().match(/[A-Z]+(?=: a)/g);
  expect(names('cp')).toEqual(['ALL', 'POOLS', 'SECOND', 'USER']);
  expect(names('late')).toEqual(['ALL', 'WORKER', 'POOLS', 'SECOND', 'USER']);
});

test('egress is opened once in a closed tier, and nowhere else', () => {
  const rules = (cluster: TalosClusterBase) => {
    const scopes = ['a', 'b']
      .map((id) => add((scope) => scope.allowEgress('192.0.2.7/32', Port.tcp(2049)), cluster, id));
    return [scopes[0].filtersEgress, JSON.stringify(jsonOf(cluster).resource).split('192.0.2.7/32').length - 1];
  };
  expect([closedCluster(), newCluster(), newMetalCluster()].map(rules)).toEqual([[true, 1], [false, 0], [false, 0]]);
});

test('a rename keeps the id that the state has for an add-on, and the names of its releases', () => {
  const build = (id: string) => {
    const stack = newStack();
    if (id !== 'old') Renames.of(stack).add('k8s/AddOn-old', `k8s/AddOn-${id}`);
    const json = jsonOf(add((scope) => {
      scope.requireFromBirth('it is the pod network');
      scope.addManifest('m', AddOnStage.NETWORK, configMap('a'));
    }, newCluster({}, newVpc({}, stack)), id));
    const [, record] = Object.entries(blocksOf(json)).find(([at]) => at.includes('BirthAddOns'))!;
    return [record.input, all(json, 'helm_release')[0].name, guardOf(json).lifecycle.precondition];
  };
  expect(build('old')[0]).toBe('Talos,old');
  expect(build('new')).toEqual(build('old'));
});

class Homemade extends TalosClusterBase {}

test('a cluster class can be extended', () => {
  class Ours extends TalosCluster {}
  const vpc = newVpc();
  const cluster = new Ours(TerraformStack.of(vpc), 'k8s', {
    network: vpc.addTier('a', { cidr: '10.0.1.0/24' }), adminCidrs: ['203.0.113.0/24'], talosVersion: 'v1.13.0',
    kubernetesVersion: '1.35.0', controlPlane: { count: 1, size: MEDIUM },
  });
  expect(all(jsonOf(cluster), 'cloudstack_instance')).toHaveLength(1);
});

const OWN = 'test/k8s/AddOn-own';
refuses([
  ['test/k8s', 'class', '"Homemade"', 'extend TalosCluster', () => new Homemade(newStack(), 'k8s')],
  ['test/k8s', 'addOn', '"function"', 'install method', () => newCluster().addAddOn('a', Homemade as any)],
  ['test/k8s', 'add-on id', '"a,b"', 'letters', () => add(() => undefined, newCluster(), 'a,b')],
  ['test/k8s', 'add-on', '"own"', 'an id of its own', () => add((scope) => add(() => 0, scope.node.scope as any))],
  [OWN, 'stage', '"early"', 'STORAGE', () => add((scope) => scope.addHelmChart('c', 'early' as any, CHART))],
  [OWN, 'role', '"master"', 'CONTROL_PLANE', () => add((scope) => scope.addPatch(env('A'), { role: 'master' as any }))],
  [OWN, 'cidr', '"192.0.2.7"', '', () => add((scope) => scope.allowEgress('192.0.2.7', Port.tcp(1)))],
  [OWN, 'name', '"a b"', 'letters', () => add((scope) => scope.fixAtBirth('a b', 'c', 'why'))],
  [OWN, 'name', '"a"', 'once', () => add((scope) => [1, 2].map(() => scope.fixAtBirth('a', 'c', 'why')))],
  [OWN, 'reason', '""', 'value', () => add((scope) => scope.requireFromBirth(''))],
  [OWN, 'patches[0]', 'not shown', '', () => add((scope) => scope.addPatch(TalosPatch.fromObject({ machnie: {} })))],
]);

test('a condition that only Terraform knows is refused', () => {
  const cluster = newCluster();
  const condition = variable(TerraformStack.of(cluster), 'on', 'bool').booleanValue;
  add((scope) => scope.addPatch(env('A'), { condition }), cluster);
  expect(() => jsonOf(cluster)).toThrow(`${OWN}: condition is not known to be true or false at synth`);
});
