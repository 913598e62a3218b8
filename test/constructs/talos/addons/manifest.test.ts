import * as fs from 'node:fs';
import * as path from 'node:path';
import { blockOf, jsonOf, local, only, Refusal, refuses } from '../../../support/inspect';
import { newCluster, newStack, newVpc } from '../../../support/stacks';
import { newApp, tempFolder } from '../../../support/synth';
import { secret } from './fixture';

const object = (kind: string, name: string, rest: object = {}) =>
  ({ apiVersion: 'v1', kind, metadata: { name }, ...rest });

function clusterWith(files: Record<string, string>) {
  const folder = tempFolder();
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  return newCluster({}, newVpc({}, newStack(newApp(folder))));
}

test('objects, files and text travel as values, escaped for Terraform', () => {
  const text = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {x: "${HOME}"}\n';
  const cluster = clusterWith({ 'a.yaml': `\uFEFF${text.replaceAll('\n', '\r\n')}` });
  const yaml = JSON.stringify(object('ConfigMap', 'b'));
  cluster.addManifest('m', { files: ['a.yaml'], yaml, objects: [object('ConfigMap', 'c')], namespace: 'n' });
  const json = jsonOf(cluster);
  expect(only(json, 'helm_release')).toMatchObject({ name: 'manifest-m', namespace: 'kube-system' });
  expect(local(json, 'k8s_Manifest-m_Chart-objects_Values')).toEqual({
    namespace: 'n', objects: [object('ConfigMap', 'c')], texts: [text.replace('${', () => '$${'), yaml],
    keep: ['CustomResourceDefinition', 'Namespace', 'PersistentVolume', 'PersistentVolumeClaim'],
  });
});

test('without deletionProtection nothing is kept', () => {
  const cluster = newCluster();
  cluster.addManifest('m', { objects: [object('Namespace', 'n')], deletionProtection: false, takeOwnership: true });
  const json = jsonOf(cluster);
  expect(local(json, 'k8s_Manifest-m_Chart-objects_Values').keep).toEqual([]);
  expect(only(json, 'helm_release').take_ownership).toBe(true);
});

test('a chart waits for the manifest that declares its namespace', () => {
  const cluster = newCluster();
  const [inside, outside] = ['n', 'other']
    .map((namespace) => cluster.addHelmChart(namespace, { chart: 'oci://c.test/c', version: '1.0.0', namespace }));
  const { resource } = cluster.addManifest('m', { objects: [object('Namespace', 'n')] });
  const json = jsonOf(cluster);
  const address = `helm_release.${resource.friendlyUniqueId}`;
  expect([inside, outside].map((chart) => blockOf(json, chart.resource).depends_on.includes(address)))
    .toEqual([true, false]);
});

test('names that only Terraform knows are not taken for the same', () => {
  const cluster = newCluster();
  const yaml = [1, 2].map(() => JSON.stringify(object('ConfigMap', secret(cluster)))).join('\n---\n');
  cluster.addManifest('m', { yaml });
  expect(local(jsonOf(cluster), 'k8s_Manifest-m_Chart-objects_Values').texts[0]).toContain('${var.key}');
});

test("a chart's valuesFile comes before its other values", () => {
  const cluster = clusterWith({ 'values.yaml': 'a: "%{x}"\r\n' });
  cluster.addHelmChart('c', { chart: 'oci://c.test/c', version: '1.0.0', valuesFile: 'values.yaml', valuesYaml: 'a: 2' });
  expect(only(jsonOf(cluster), 'helm_release').values).toEqual(['a: "%%{x}"\n', 'a: 2']);
});

test.each([{ yaml: 'kind: Secret\nstringData: {a: hunter2}' }, { objects: [{ stringData: { a: 'hunter2' } }] }])(
  'no error repeats the objects of %j', (options) => {
    const mistake = () => newCluster().addManifest('m', options);
    expect(mistake).toThrow('holds an object without apiVersion');
    expect(mistake).not.toThrow('hunter2');
  });

const bad = (options: object, prop: string, shown: string, cure: string): Refusal =>
  ['test/k8s/Manifest-m', prop, shown, cure, () => clusterWith({ 'bad.yaml': 'a: [' }).addManifest('m', options)];
const badValues = (valuesFile: string, cure: string): Refusal =>
  ['test/k8s/Chart-c', 'valuesFile', valuesFile, cure, () =>
    clusterWith({ 'list.yaml': '- a' }).addHelmChart('c', { chart: 'oci://c.test/c', version: '1.0.0', valuesFile })];
const spec = { group: 'a.test', names: { kind: 'Thing' } };
const definition = object('CustomResourceDefinition', 'd', { spec });
const thing = object('Thing', 'a', { apiVersion: 'a.test/v1' });

refuses([
  bad({}, 'options', '[]', 'objects, yaml or files'),
  bad({ objects: object('ConfigMap', 'a') }, 'objects', 'must be a list', '[ ]'),
  bad({ objects: [object('ConfigMap', '')] }, 'objects', 'item 0', 'each object'),
  bad({ objects: [object('ConfigMap', 'a', { data: new Date(0) })] }, 'objects', 'item 0', 'plain objects'),
  bad({ yaml: './file.yaml' }, 'yaml', '1 lines', 'Kubernetes objects'),
  bad({ files: ['absent.yaml'] }, 'files', '"absent.yaml"', 'cdktf.json'),
  bad({ files: ['bad.yaml'] }, 'files', '"bad.yaml"', 'mend'),
  bad({ objects: [object('Secret', 'a'), object('Secret', 'a')] }, 'object', '"Secret default/a"', 'once'),
  bad({ objects: [definition, thing] }, 'kind', 'Thing.a.test', 'dependsOn'),
  ['test/k8s/Manifest-My_Objects', 'id', '"My_Objects"', 'lower-case', () =>
    newCluster().addManifest('My_Objects', {})],
  badValues('absent.yaml', 'cdktf.json'),
  badValues('list.yaml', 'one document'),
]);
