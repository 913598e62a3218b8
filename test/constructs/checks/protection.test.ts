import * as fs from 'node:fs';
import * as path from 'node:path';
import { App, TerraformStack, Testing } from 'cdktf';
import { Construct } from 'constructs';
import { Checks, MachineImage, VirtualMachine } from '../../../src';
import { protectedIn, readRecord } from '../../../src/analysis/protection/protection';
import { cli } from '../../cli/support';
import { STACKS } from '../../support/apps';
import { MEDIUM, newCluster, newStack, newVpc, UUID } from '../../support/stacks';
import { newApp, synth, tempFolder } from '../../support/synth';

let folder: string;
let printed: string[];
beforeEach(() => {
  folder = tempFolder();
  fs.writeFileSync(path.join(folder, 'cdktf.json'), '{}');
  printed = [];
  jest.spyOn(console, 'warn').mockImplementation((line) => printed.push(line));
});
afterEach(() => jest.restoreAllMocks());

const file = () => path.join(folder, 'protected-resources.json');
const record = () => JSON.parse(fs.readFileSync(file(), 'utf8'));

function run(build: (app: App) => unknown) {
  const app = newApp(folder);
  build(app);
  app.synth();
}

/** A stack with a machine at each path. */
function machines(app: App, paths: string[], { deletionProtection = true, id = 'test' } = {}) {
  const stack = newStack(app, id);
  const network = newVpc({}, stack).addTier('db', { cidr: '10.0.1.0/24' });
  const group = new Construct(stack, 'group');
  for (const each of paths) {
    const props = { network, image: MachineImage.fromId(UUID), size: MEDIUM, deletionProtection };
    new VirtualMachine(/^\d/.test(each) ? group : stack, each, props);
  }
  return stack;
}

const cluster = (count: number, id = 'k8s') => (app: App) =>
  newCluster({ controlPlane: { count, size: MEDIUM } }, newVpc({}, newStack(app)), id);

test('the record is sorted, and is written only when it changes', () => {
  run((app) => machines(app, ['a'], { deletionProtection: false }));
  expect(fs.existsSync(file())).toBe(false);
  const build = (app: App) => [machines(app, ['b', 'a'], { id: 'z' }), machines(app, ['a'])];
  run(build);
  expect(Object.entries(record()).map(([id, paths]) => [id, Object.values(paths as object)]))
    .toEqual([['test', ['test/a/Resource']], ['z', ['z/a/Resource', 'z/b/Resource']]]);
  fs.utimesSync(file(), 0, 0);
  run(build);
  expect(fs.statSync(file()).mtimeMs).toBe(0);
});

test.each([['rename', ['b']], ['removal', []]])('a %s fails, and keeps failing until it is undone', (_, after) => {
  run((app) => machines(app, ['a']));
  const before = record();
  const message = /test\/a\/Resource: cloudstack_instance.a_\w+ was protected and is gone.*deletionProtection: false/;
  expect(() => run((app) => machines(app, after))).toThrow(message);
  expect(() => run((app) => machines(app, after))).toThrow(message);
  expect(record()).toEqual(before);
  run((app) => machines(app, ['a']));
});

test('what was unprotected in one synth can be removed in the next', () => {
  run((app) => machines(app, ['a']));
  run((app) => machines(app, ['a'], { deletionProtection: false }));
  run((app) => machines(app, []));
  expect(record()).toEqual({});
});

test('a moved block passes if it leads to a resource, and a removed block passes', () => {
  run((app) => machines(app, ['a']));
  const [from] = Object.keys(record().test);
  const moved = (to: string) => () => run((app) => machines(app, ['b']).addOverride('moved', [{ from, to }]));
  expect(moved('cloudstack_instance.mistyped')).toThrow('was protected and is gone');
  const [to] = Object.keys(protectedIn(synth(machines(newApp(), ['b'])).json));
  moved(to)();
  expect(record()).toEqual({ test: { [to]: 'test/b/Resource' } });
  run((app) => machines(app, []).addOverride('removed', [{ from: to, lifecycle: { destroy: false } }]));
  expect(record()).toEqual({});
});

test('control planes can be scaled down, but a cluster cannot be renamed', () => {
  run(cluster(3));
  expect(Object.values(record().test)).toContain('test/k8s/cp/3/Resource');
  expect(() => run(cluster(3, 'renamed'))).toThrow('8 protected resources of k8s are gone');
  run(cluster(1));
  expect(Object.values(record().test))
    .toEqual(['test/k8s/cp/1/Resource', 'test/k8s/Address', 'test/k8s/cp/1/Apply', 'test/k8s/Secrets']);
});

test('numbered constructs of an app are not taken for a scale-down', () => {
  run((app) => machines(app, ['1', '2']));
  expect(() => run((app) => machines(app, ['1']))).toThrow('test/group/2/Resource');
});

test('a stack that lost its last construct is caught by another stack, or else by the check command', async () => {
  run((app) => machines(app, ['a']));
  expect(() => run((app) => [new TerraformStack(app, 'test'), newStack(app, 'other')])).toThrow('[protection-lost]');
  run((app) => new TerraformStack(app, 'test'));
  expect(await cli(['check', 'cdktf.out'], { cwd: folder }))
    .toMatchObject({ code: 1, stdout: expect.stringContaining('error protection-lost test/a/Resource') });
});

test('a stack that is not in this run warns, and keeps its entry', () => {
  run((app) => machines(app, ['a'], { id: 'prod' }));
  run((app) => machines(app, ['a'], { id: 'dev' }));
  expect(printed).toEqual([expect.stringContaining('the stack prod has protected resources')]);
  run((app) => {
    Checks.of(app).acknowledge('protected-stack-missing', 'one environment in each run');
    machines(app, ['a'], { id: 'dev' });
  });
  expect(printed).toHaveLength(1);
  expect(Object.keys(record())).toEqual(['dev', 'prod']);
});

test.each(['<<<<<<< ours', '[]', '{"test":["a"]}'])('a record that reads %s fails, and is left alone', (text) => {
  fs.writeFileSync(file(), text);
  expect(() => run((app) => machines(app, ['a']))).toThrow('restore it from version control');
  expect(fs.readFileSync(file(), 'utf8')).toBe(text);
});

test("the example's committed record is up to date", () => {
  const { json } = synth(STACKS['talos-cluster-prod'](newApp()));
  expect(readRecord(path.resolve(__dirname, '../../../examples/talos-cluster')))
    .toEqual(new Map([['prod', protectedIn(json)]]));
});

test('unit tests neither read nor write it', () => {
  run((app) => machines(app, ['a']));
  const before = record();
  jest.spyOn(process, 'cwd').mockReturnValue(folder);
  const app = Testing.app({ outdir: tempFolder() });
  const stack = machines(app, ['b']);
  app.synth();
  Testing.synth(stack, true);
  expect(record()).toEqual(before);

  const bare = tempFolder();
  App.of(machines(newApp(bare), ['b'])).synth();
  expect(fs.readdirSync(bare)).toEqual(['cdktf.out']);
});
