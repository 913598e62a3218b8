import * as fs from 'node:fs';
import * as path from 'node:path';
import { App, TerraformStack, Testing } from 'cdktf';
import { MachineImage, Pipeline, PipelinePlatform, VirtualMachine } from '../../../src';
import { cli } from '../../cli/support';
import { MEDIUM, newVpc, UUID } from '../../support/stacks';
import { tempFolder } from '../../support/synth';
import { remoteStack } from '../pipeline/support';

const [KEY, RECORD] = ['cdktf-sovereign:recordFolder', 'protected-resources.json'];

let folder: string;
const configure = (context: object) => fs.writeFileSync(path.join(folder, 'cdktf.json'), JSON.stringify({ context }));
const files = () => fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.(json|yml)$/.test(name) && !name.startsWith('cdktf.')).sort();

beforeEach(() => {
  folder = tempFolder();
  configure({});
  jest.spyOn(process, 'cwd').mockReturnValue(folder);
});
afterEach(() => jest.restoreAllMocks());

const realApp = (context = {}, outdir = 'cdktf.out') => new App({ outdir: path.join(folder, outdir), context });

function protectedStack(app: App, id = 'db') {
  const stack = remoteStack(app, 'test');
  const network = newVpc({}, stack).addTier('tier', { cidr: '10.0.1.0/24' });
  new VirtualMachine(stack, id, { network, image: MachineImage.fromId(UUID), size: MEDIUM, deletionProtection: true });
  return stack;
}

const run = (app: App, id?: string) => App.of(protectedStack(app, id)).synth();

test.each(['cdktf.out', 'cdktf.outdir.1'])('without the key it is beside cdktf.json, for output in %s', (outdir) => {
  run(realApp({}, outdir));
  expect(files()).toEqual([RECORD]);
});

test.each(['cdktf.json', 'the app'])('the key in %s moves it, for synth and for check', async (place) => {
  const context = { [KEY]: 'records/prod' };
  if (place === 'cdktf.json') configure(context);
  const app = () => realApp(place === 'the app' ? context : {});
  run(app());
  expect(files()).toEqual([path.join('records/prod', RECORD)]);
  expect(() => run(app(), 'renamed')).toThrow('[protection-lost]');

  // No synthesizer of ours runs for a stack that has lost its last construct, so that stack has no notes.
  const emptied = app();
  new TerraformStack(emptied, 'test');
  if (place === 'the app') {
    run(app());
    fs.writeFileSync(path.join(folder, 'records/prod', RECORD), '{"test":{"cloudstack_disk.a":"test/a"}}');
  } else {
    emptied.synth();
  }
  expect(await cli(['check', 'cdktf.out'], { cwd: folder }))
    .toMatchObject({ code: 1, stdout: expect.stringContaining('error protection-lost') });
});

test('the key cannot make synth forget the record that is there', () => {
  run(realApp());
  expect(() => run(realApp({ [KEY]: 'records' }), 'renamed')).toThrow(`; move ${RECORD} into that folder`);
  fs.mkdirSync(path.join(folder, 'records'), { recursive: true });
  fs.renameSync(path.join(folder, RECORD), path.join(folder, 'records', RECORD));
  expect(() => run(realApp({ [KEY]: 'records' }), 'renamed')).toThrow('[protection-lost]');
});

test.each([
  [true, 'must be a non-empty string'], ['cdktf.json', 'names a file'],
])('refuses the key %j', (value, text) => {
  expect(() => run(realApp({ [KEY]: value }))).toThrow(`test: the context key ${KEY} ${text}`);
});

test.each<[string, () => App, (stack: TerraformStack) => unknown]>([
  ['Testing.app', () => Testing.app({ outdir: tempFolder() }), (stack) => App.of(stack).synth()],
  ['Testing.stubVersion', () => Testing.stubVersion(realApp()), (stack) => App.of(stack).synth()],
  ['Testing.synth', realApp, (stack) => Testing.synth(stack, true)],
  ['Testing.fullSynth', realApp, (stack) => fs.rmSync(Testing.fullSynth(stack), { recursive: true })],
])('%s writes no record and no pipeline', (_, newApp, synthesize) => {
  const build = (app: App) => {
    const stack = protectedStack(app);
    new Pipeline(stack, 'ci', { platform: PipelinePlatform.GITLAB, stacks: [stack] });
    return stack;
  };
  configure({ [KEY]: '.' });
  synthesize(build(newApp()));
  expect(files()).toEqual([]);
  App.of(build(realApp())).synth();
  expect(files()).toEqual(['.gitlab-ci.yml', RECORD]);
});

test('a pipeline still reports its mistakes to a unit test', () => {
  const app = Testing.app({ outdir: tempFolder() });
  const stack = new TerraformStack(app, 'local');
  new Pipeline(stack, 'ci', { platform: PipelinePlatform.GITLAB, stacks: [stack] });
  expect(() => app.synth()).toThrow(/^local\/ci: /);
});

test('a pipeline in a stack, where a new CDK Terrain app needs it, changes neither its file nor the stack', () => {
  const written = (context: object, inStack: boolean) => {
    const app = realApp(context);
    const stack = protectedStack(app);
    new Pipeline(inStack ? stack : app, 'ci', { platform: PipelinePlatform.GITLAB, stacks: [stack] });
    app.synth();
    return ['.gitlab-ci.yml', 'cdktf.out/stacks/test/cdk.tf.json'].map((name) => {
      const text = fs.readFileSync(path.join(folder, name), 'utf8');
      fs.rmSync(path.join(folder, name));
      return text;
    });
  };
  expect(written({ failOnConstructsOutsideOfStacks: 'true' }, true)).toEqual(written({}, false));
});
