import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformStack } from 'cdktf';
import { writeChart } from '../../support/apps';
import { blockOf, jsonOf, local, only, Refusal, refuses } from '../../support/inspect';
import { MEDIUM, newCluster, newStack, newVpc } from '../../support/stacks';
import { newApp, synth } from '../../support/synth';

const OCI = { chart: 'oci://example.com/shop', version: '1.2.3' };
const chart = (options: object = {}, cluster = newCluster(), id = 'shop') =>
  cluster.addHelmChart(id, { ...OCI, ...options });
function localChart(edit: (folder: string) => unknown = () => {}, options: object = {}) {
  const app = newApp();
  edit(writeChart(app));
  return chart({ chart: './chart', version: undefined, ...options }, newCluster({}, newVpc({}, newStack(app))));
}

test('defaults: it waits for the gate and for nodes that are added later', () => {
  const cluster = newCluster();
  chart({}, cluster);
  const [node] = cluster.addWorkerPool('w', { count: 1, size: MEDIUM }).nodes;
  const json = jsonOf(cluster);
  expect(only(json, 'helm_release')).toMatchObject({
    ...OCI, name: 'shop', namespace: 'default', create_namespace: true, wait: true, timeout: 600,
    provider: `helm.${json.provider.helm[0].alias}`,
    depends_on: expect.arrayContaining([
      expect.stringMatching(/^data\.http\./),
      `talos_machine_configuration_apply.${node.applyResource.friendlyUniqueId}`,
    ]),
  });
});

test('all options', () => {
  const cluster = newCluster();
  const first = chart({}, cluster, 'first');
  const { resource } = chart({
    chart: 'shop', repository: 'https://example.com', namespace: 'ns', createNamespace: false, releaseName: 'r',
    wait: false, timeoutSeconds: 5, valuesYaml: 'a: 1', values: { 'a.b': [null], 'camelCase': 2 }, dependsOn: [first],
  }, cluster);
  const json = jsonOf(cluster);
  expect(blockOf(json, resource)).toMatchObject({
    chart: 'shop', repository: 'https://example.com', namespace: 'ns', create_namespace: false, name: 'r', wait: false,
    timeout: 5, values: ['a: 1', expect.stringContaining('yamlencode(local.k8s_Chart-shop_Values')],
    depends_on: expect.arrayContaining([`helm_release.${first.resource.friendlyUniqueId}`]),
  });
  expect(local(json, 'k8s_Chart-shop_Values')).toEqual({ 'a.b': [null], 'camelCase': 2 });
});

test('a local chart travels with the stack, under a path that changes with every edit', () => {
  const pathAfter = (edit: (file: string) => unknown) => {
    const { dir, json } = synth(TerraformStack.of(localChart((folder) => edit(path.join(folder, 'templates/a.yaml')))));
    const release = only(json, 'helm_release');
    expect(release).toMatchObject({ chart: expect.stringMatching(/^\.\/assets\//), version: '0.1.0' });
    expect(fs.readdirSync(path.join(dir, release.chart))).toContain('Chart.yaml');
    return release.chart;
  };
  const paths = [
    () => {}, (file: string) => fs.appendFileSync(file, '#'), (file: string) => fs.renameSync(file, `${file}.yml`),
    (file: string) => fs.rmSync(file),
  ].map(pathAfter);
  expect([...new Set(paths)]).toEqual(paths);
  expect(pathAfter((file) => fs.utimesSync(file, 0, 0))).toBe(paths[0]);
});

const at = 'test/k8s/Chart-shop';
const bad = (prop: string, value: unknown, cure: string): Refusal =>
  [at, prop, JSON.stringify(value), cure, () => chart({ [prop]: value })];
refuses([
  bad('chart', 'charts/shop', '"./"'),
  bad('chart', './absent', 'cdktf.json'),
  bad('version', '^1.2', 'pin one'),
  bad('repository', 'https://example.com', 'remove it'),
  bad('namespace', 'My_Shop', '63 lower-case'),
  bad('releaseName', 'x'.repeat(54), '53 lower-case'),
  [at, 'valuesYaml', 'one YAML mapping', 'not its path', () => chart({ valuesYaml: './values.yaml' })],
  [at, 'valuesYaml', 'line 1, column 5', 'mend that place', () => chart({ valuesYaml: 'a: [' })],
  bad('timeoutSeconds', 0, 'from 1'),
  [at, 'values', 'at .a', 'plain objects', () => chart({ values: { a: new Date(0) } })],
  [at, 'version', '"9.9.9"', 'leave it out', () => localChart(undefined, { version: '9.9.9' })],
  [at, 'chart', '"./chart"', 'version: 0.1.0', () =>
    localChart((folder) => fs.writeFileSync(path.join(folder, 'Chart.yaml'), 'name: chart'))],
  [at, 'releaseName', '"default/shop"', 'another name', () => {
    const cluster = newCluster();
    for (const id of ['first', 'shop']) chart({ releaseName: 'shop' }, cluster, id);
  }],
  ['test/k8s', 'chart id', '"shop"', 'of its own', () => {
    const cluster = newCluster();
    for (const namespace of ['a', 'b']) chart({ namespace }, cluster);
  }],
]);
