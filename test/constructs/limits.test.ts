// Without its limit, each of these inputs runs for hours, overflows the stack or exhausts the memory.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Construct } from 'constructs';
import * as yaml from 'yaml';
import * as library from '../../src';
import {
  CleverApp, CleverCloudConnection, CleverRuntime, MaasConnection, MaasFleet, MachineImage, TalosPatch, UserData,
  VirtualMachine,
} from '../../src';
import { readJsonObject } from '../../src/cli/files';
import { MOST_DEPTH, MOST_ITEMS, MOST_TEXT, MOST_VALUES, MOST_WORKERS } from '../../src/analysis/values/limits';
import { literal } from '../../src/constructs/core/literal';
import { parseYaml } from '../../src/analysis/values/yaml';
import { writeChart } from '../support/apps';
import { Refusal, refuses } from '../support/inspect';
import { MEDIUM, newCluster, newStack, newVpc, UUID } from '../support/stacks';
import { newApp, tempFolder } from '../support/synth';

const [CHART, MANIFEST] = ['test/k8s/Chart-c', 'test/k8s/Manifest-m'];
const HUGE = 'x'.repeat(2 ** 28);
const MILLION = Array(1_000_000).fill('10.0.0.0/8');
const nested = (depth: number): any => Array(depth).fill(0).reduce((a) => ({ a }), 1);
const doubled = Array(60).fill(0).reduce((half) => ({ a: half, b: half }), 1);
const loop: any = {};
loop.self = loop;

/** A file of a gigabyte that takes no room on the disk. */
function gigabyte(file = path.join(tempFolder(), 'big')) {
  fs.writeFileSync(file, '');
  fs.truncateSync(file, 2 ** 30);
  return file;
}

const bomb = (first: string, next: (alias: string) => string) =>
  [`a0: &a0 ${first}`, ...Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} ${next(`*a${n}`)}`)].join('\n');
const BAD_YAML: [problem: string, text: string][] = [
  ['1000000 values', bomb('[]', (alias) => `[${Array(9).fill(alias)}]`)],
  ['1000000 values', bomb('{}', (alias) => `{ <<: [${Array(9).fill(alias)}] }`)],
  ['8 MiB', `a: &a ${'x'.repeat(10_000)}\nb: [${Array(1000).fill('*a')}]`],
  ['100 levels', `a: ${'['.repeat(1_000_000)}`],
  ['100 levels', `a:\n${'- '.repeat(1_000_000)}b`],
  ['100 levels', 'a: &a [*a]'],
  ['10000 anchors', `a: &a 1\nb: [${Array(10_000).fill('*a')}]`],
];

function vm(userData: UserData) {
  const network = newVpc().addTier('web', { cidr: '10.0.1.0/24' });
  return new VirtualMachine(network.node.scope!, 'vm', {
    network, image: MachineImage.fromId(UUID), size: MEDIUM, userData,
  });
}
const chart = (options: object) =>
  newCluster().addHelmChart('c', { chart: 'oci://a.test/c', version: '1', ...options });
function localChart(alter: (folder: string) => unknown) {
  const app = newApp();
  alter(writeChart(app));
  return newCluster({}, newVpc({}, newStack(app))).addHelmChart('c', { chart: './chart' });
}
const manifest = (options: object) => newCluster().addManifest('m', options);

describe('counts', () => refuses([
  ['test/k8s/w', 'count', '1000000', '5000', () => newCluster().addWorkerPool('w', { count: 1e6, size: MEDIUM })],
  ['test/k8s', 'count', '5000', 'at most 4999', () => {
    const cluster = newCluster();
    cluster.addWorkerPool('a', { count: 1, size: MEDIUM });
    cluster.addWorkerPool('b', { count: 5000, size: MEDIUM });
  }],
  ['test/k8s', 'adminCidrs', '10000 items', 'split', () => newCluster({ adminCidrs: MILLION })],
  ['test/fleet', 'vmHosts', '10000 items', 'split', () => {
    const stack = newStack();
    new MaasConnection(stack, 'maas');
    return new MaasFleet(stack, 'fleet', { vmHosts: MILLION } as any);
  }],
]));

describe('sizes', () => refuses([
  ['test/vpc/vm', 'userData', '8 MiB', 'downloaded', () => vm(UserData.fromFile(gigabyte()))],
  ['test/vpc/vm', 'userData', '8 MiB', 'downloaded', () => vm(UserData.text(HUGE))],
  ['test/vpc/vm', 'userData', '8 MiB', 'downloaded', () => vm(UserData.cloudConfig({ commands: [HUGE] }))],
  [CHART, 'valuesYaml', '8 MiB', 'split', () => chart({ valuesYaml: HUGE })],
  [CHART, 'valuesFile', '8 MiB', 'split', () => chart({ valuesFile: gigabyte() })],
  [CHART, 'chart', '8 MiB', 'split', () => localChart((folder) => gigabyte(path.join(folder, 'dump')))],
  [CHART, 'chart', 'a folder above', 'remove', () => localChart((at) => fs.symlinkSync(at, path.join(at, 'a')))],
  [CHART, 'chart', 'no file', 'remove', () => localChart((at) => fs.symlinkSync('gone', path.join(at, 'a')))],
  ['test/k8s', 'patches[0]', '8 MiB', 'split', () => newCluster({ patches: [TalosPatch.fromYaml(HUGE)] })],
  ['test/app', 'environment', '8 MiB', 'split', () => {
    const stack = newStack();
    new CleverCloudConnection(stack, 'clever');
    return new CleverApp(stack, 'app', { runtime: CleverRuntime.nodejs(), environment: { A: HUGE } });
  }],
]));

describe('every entry point measures its props', () => {
  const tooLong = { anything: MILLION };
  const REFUSAL = 'anything lists more than the limit of 10000 items';
  // Only the library makes these, or they are abstract.
  const NOT_CONSTRUCTED
    = /^(Tier|HelmChart|AddOnScope|Talos(ClusterBase|Node(Group)?|MetalMachine)|Clever(Service|Action))$/;
  const constructs = Object.entries<any>(library)
    .filter(([name, value]) => value.prototype instanceof Construct && !NOT_CONSTRUCTED.test(name));

  test.each(constructs)('new %s', (name, Class) => {
    const args = name === 'S3StateBackend' ? [tooLong] : ['it', tooLong];
    expect(() => new Class(newStack(), ...args)).toThrow(REFUSAL);
  });

  test.each([
    ...['addWorkerPool', 'addIngress', 'addHelmChart', 'addManifest', 'addArgoCdApplication']
      .map((name) => [name, ['it']]),
    ...['Cilium', 'CloudStackController', 'CloudStackCsi', 'CephCsi', 'Monitoring', 'ArgoCd', 'EtcdBackup']
      .map((name) => [`add${name}`, []]),
  ] as [string, string[]][])('cluster.%s', (name, args) => {
    expect(() => (newCluster() as any)[name](...args, tooLong)).toThrow(REFUSAL);
  });

  test.each([
    ['addHelmChart', ['it', library.AddOnStage.SERVICE]],
    ['addManifest', ['it', library.AddOnStage.SERVICE]],
    ['addPatch', [TalosPatch.fromYaml('debug: true')]],
  ])("an add-on's %s", (name, args) => {
    expect(() => newCluster().addAddOn('it', { install: (scope: any) => scope[name](...args, tooLong) }))
      .toThrow(REFUSAL);
  });

  test('TalosCluster.fromAttributes', () => {
    expect(() => library.TalosCluster.fromAttributes(newStack(), 'it', tooLong as any)).toThrow(REFUSAL);
  });

  test('also inside settings that are an instance of a class', () => {
    const controlPlane = Object.assign(new (class {})(), tooLong);
    expect(() => newCluster({ controlPlane })).toThrow(`controlPlane.${REFUSAL}`);
  });

  test('and does so once', () => {
    let walks = 0;
    const probe = Object.defineProperty({}, 'counted', { enumerable: true, get: () => walks++ });
    const stack = newStack();
    new library.MaasServer(stack, 'it', {
      systemId: 'abc123', networkInterfaces: [{ name: 'eth0', subnetCidr: '10.0.0.0/24', probe } as any],
    });
    expect(walks).toBe(1);
    new CleverApp(stack, 'app', { runtime: CleverRuntime.nodejs(), probe } as any);
    expect(walks).toBe(2);
  });
});

const BAD_OBJECTS = [['100 levels', nested(100_000)], ['100 levels', loop], ['1000000 values', doubled]];
describe('objects', () => refuses(
  BAD_OBJECTS.flatMap(([limit, a]): Refusal[] => [
    [CHART, 'values', limit, '', () => chart({ values: a })],
    ['test/k8s', 'patches[0]', limit, '', () => newCluster({ patches: [TalosPatch.fromObject(a)] })],
    [MANIFEST, 'objects', limit, '', () => manifest({ objects: [a] })],
    ['test/vpc/vm', 'userData', limit, '', () => vm(UserData.cloudConfig({ extra: a }))],
  ]),
));

describe('YAML', () => {
  refuses(BAD_YAML.flatMap(([limit, text]): Refusal[] => [
    [CHART, 'valuesYaml', limit, '', () => chart({ valuesYaml: text })],
    ['test/k8s', 'patches[0]', limit, '', () => newCluster({ patches: [TalosPatch.fromYaml(text)] })],
    [MANIFEST, 'yaml', limit, '', () => manifest({ yaml: text })],
    ['test/vpc/vm', 'userData', limit, '', () => vm(UserData.text(`#cloud-config\n${text}`))],
  ]));

  test('is read up to the limit of depth, and no further', () => {
    expect(parseYaml(yaml.stringify(nested(MOST_DEPTH)))).toEqual([nested(MOST_DEPTH)]);
    expect(() => parseYaml(yaml.stringify(nested(MOST_DEPTH + 1)))).toThrow('100 levels');
  });

  test('may use one anchor many times', () => {
    const [{ all }] = parseYaml(`base: &base { a: 1 }\nall:\n${'- { <<: *base, b: 2 }\n'.repeat(500)}`) as any[];
    expect(all).toEqual(Array(500).fill({ a: 1, b: 2 }));
  });

  test('may not repeat a key, and the error says where', () => {
    expect(() => parseYaml('a:\n  b: 1\n  b: 2\n')).toThrow('Map keys must be unique at line 3, column 3');
  });
});

test('a long run of dollar signs is escaped', () => {
  const run = '$'.repeat(1_000_000);
  expect(literal(`${run} \${`) === `${run} $\${`).toBe(true);
});

test('the command line refuses a file of a gigabyte', () => {
  expect(() => readJsonObject(gigabyte())).toThrow('past the limit of 256 MiB');
});

test('the manual states each limit', () => {
  const page = fs.readFileSync(path.resolve(__dirname, '../../docs/limits.md'), 'utf8');
  const counts = [MOST_DEPTH, MOST_ITEMS, MOST_VALUES, MOST_WORKERS].map((count) => count.toLocaleString('en'));
  for (const limit of [`${MOST_TEXT / 2 ** 20} MiB`, ...counts]) expect(page).toContain(`| ${limit} |`);
});
