// The README's program and the examples, against what an untouched CloudStack gives an account or a project.
import * as fs from 'node:fs';
import * as path from 'node:path';
import ts from 'typescript';
import { ROOT, sourceFiles } from '../../scripts/checkout';
import { STACKS } from '../support/apps';
import { all } from '../support/inspect';
import { PAGES, samplesOf } from '../support/manual';
import { newApp, synth } from '../support/synth';

const QUOTAS = {
  machines: 20, cpus: 40, memoryMib: 40_960, diskGib: 200, volumes: 20, addresses: 20, networks: 20, vpcs: 20,
  templates: 20,
};
const OFFERINGS: any = { 'Medium Instance': { cpuNumber: 1, memory: 1024 } };
const DISKS_GIB: any = { Small: 5, Medium: 20, Large: 100 };
/** More than the cloud images of Linux take. */
const TEMPLATE_GIB = 20;

function readme() {
  const app = newApp();
  const source = samplesOf('README.md').find(({ lang }) => lang === 'ts')!.text.replace('new App()', 'testApp');
  const { outputText } = ts.transpileModule(source, { compilerOptions: { module: ts.ModuleKind.CommonJS } });
  new Function('require', 'exports', 'testApp', outputText)(jest.requireActual, {}, app);
  return JSON.parse(fs.readFileSync(path.join(app.outdir, 'stacks', 'prod', 'cdk.tf.json'), 'utf8'));
}

const EXAMPLES = Object.keys(STACKS).filter((name) => name !== 'all-options');
const PROGRAMS: [string, any][] = [
  ['README.md', readme()],
  ...EXAMPLES.map((name): [string, any] => [name, synth(STACKS[name](newApp())).json]),
].filter(([, json]) => json.provider.cloudstack) as [string, any][];

const sizeOf = (machine: any) => machine.details ?? OFFERINGS[machine.service_offering];
const sum = (figures: unknown[]) => figures.reduce<number>((total, figure) => total + Number(figure), 0);

test.each(PROGRAMS)('%s fits the quotas', (_, json) => {
  const [machines, disks, networks, vpcs, addresses, templates] = [
    'instance', 'disk', 'network', 'vpc', 'ipaddress', 'template',
  ].map((type) => all(json, `cloudstack_${type}`));
  const needs: Record<keyof typeof QUOTAS, number> = {
    machines: machines.length,
    cpus: sum(machines.map((machine) => sizeOf(machine).cpuNumber)),
    memoryMib: sum(machines.map((machine) => sizeOf(machine).memory)),
    diskGib: sum(machines.map((machine) => machine.root_disk_size ?? TEMPLATE_GIB))
      + sum(disks.map((disk) => disk.size ?? DISKS_GIB[disk.disk_offering])),
    volumes: machines.length + disks.length,
    addresses: addresses.length + vpcs.length + networks.filter((network) => !network.vpc_id).length,
    networks: networks.length,
    vpcs: vpcs.length,
    templates: templates.length,
  };
  expect(needs.machines).toBeGreaterThan(0);
  expect(Object.entries(needs).filter(([quota, need]) => !(need <= (QUOTAS as any)[quota]))).toEqual([]);
});

test.each(PROGRAMS.filter(([, json]) => json.provider.talos))('Talos can run on the nodes of %s', (_, json) => {
  for (const machine of all(json, 'cloudstack_instance')) {
    const [cpus, memoryMib] = machine.name.includes('-cp-') ? [2, 2048] : [1, 1024];
    expect(Number(sizeOf(machine).cpuNumber)).toBeGreaterThanOrEqual(cpus);
    expect(Number(sizeOf(machine).memory)).toBeGreaterThanOrEqual(memoryMib);
    expect(machine.root_disk_size).toBeGreaterThanOrEqual(10);
  }
});

test('the README, the cluster page and the examples name one patch release of Talos', () => {
  const files = [
    ...PAGES.filter((page) => /^(README|docs.cluster)\.md$/.test(page)),
    ...sourceFiles(ROOT, 'examples'),
  ];
  const named = files.flatMap((file) =>
    fs.readFileSync(path.join(ROOT, file), 'utf8').match(/(?<=talos_?version\W+)v[\d.]+/gi) ?? []);
  expect(named).toEqual(Array(5).fill('v1.13.9'));
});
