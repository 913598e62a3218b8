import * as fs from 'node:fs';
import * as path from 'node:path';
import { start } from '../../../sandbox/tools/process';
import { STACKS } from '../../support/apps';
import { appLike, synth } from '../../support/synth';
import { InstalledExample, installExample, output, packedLibrary } from '../support/packed';
import { program } from '../support/providers';

let app: InstalledExample;
beforeAll(async () => {
  app = await installExample('talos-cluster');
});
afterAll(() => app?.remove());

const evaluate = async (type: string, code: string) =>
  JSON.parse(await output(app.dir, process.execPath, [`--input-type=${type}`, '-e', code]));

test('the tarball holds the library, its bundled dependencies and its papers, and nothing else', async () => {
  const files = (await output(app.dir, 'tar', ['-tzf', await packedLibrary()])).trim().split('\n')
    .map((file) => file.replace(/^package\//, ''));
  expect(files).toEqual(expect.arrayContaining(
    ['lib/index.js', 'lib/index.d.ts', '.jsii', 'LICENSE', 'node_modules/yaml/package.json'],
  ));
  const expected = /^(lib\/|node_modules\/(fflate|ipaddr\.js|semver|yaml)\/|[^/]+$)/;
  expect(files.filter((file) => !expected.test(file) || /\.test\.|sandbox/.test(file))).toEqual([]);
  expect(files.filter((file) => !/\/|^(\.jsii|LICENSE|package\.json|\w+\.md)$/.test(file))).toEqual([]);
});

test('cdktf synth, outside the repository, gives the stacks that the sources give', async () => {
  await output(app.dir, app.cdktf, ['synth'], {
    TERRAFORM_BINARY_NAME: program('terraform'), CDKTF_HOME: path.join(app.dir, 'cdktf-home'),
  });
  for (const stack of ['dev', 'prod']) {
    const dir = path.join(app.dir, 'cdktf.out', 'stacks', stack);
    const { '//': _, ...json } = JSON.parse(fs.readFileSync(path.join(dir, 'cdk.tf.json'), 'utf8'));
    expect({ '//': expect.anything(), ...json })
      .toEqual(synth(STACKS[`talos-cluster-${stack}`](appLike(app.dir))).json);
    const local = Object.values<any>(json.resource.helm_release).filter(({ repository }) => !repository);
    expect(local.map(({ name }) => name)).toContain('hello');
    for (const { chart } of local) expect(fs.readdirSync(path.join(dir, chart))).toContain('Chart.yaml');
  }
});

test('the constructs load only the bindings that they use, and a namespace only what is asked of it', async () => {
  const [first, later] = await evaluate('commonjs', `
    const loaded = () => Object.keys(require.cache).flatMap((file) =>
      /cdktf-sovereign.(?:lib.(providers.*).index.js|node_modules.(yaml))/.exec(file)?.slice(1).filter(Boolean) ?? []);
    const library = require('cdktf-sovereign');
    for (const name of Object.keys(library)) if (/^[A-Z]/.test(name)) library[name];
    const before = loaded();
    library.cloudstack.dataCloudstackPod.DataCloudstackPod;
    console.log(JSON.stringify([before, loaded().slice(before.length)]));`);
  const constructs = path.resolve(__dirname, '../../../src/constructs');
  const used = fs.readdirSync(constructs, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'))
    .flatMap((file) => fs.readFileSync(path.join(constructs, file), 'utf8').match(/providers\/[\w/-]+/g) ?? []);
  expect(first).toContain('providers/cloudstack/vpc');
  expect(first.filter((module: string) => !used.includes(module))).toEqual([]);
  expect(later).toEqual(['providers/cloudstack', 'providers/cloudstack/data-cloudstack-pod']);
});

test('a Clever Cloud app loads the binding of its own runtime, and of no other', async () => {
  expect(await evaluate('commonjs', `
    const { App, TerraformStack } = require('cdktf');
    const { CleverApp, CleverRuntime } = require('cdktf-sovereign');
    new CleverApp(new TerraformStack(new App(), 's'), 'app', { runtime: CleverRuntime.ruby() });
    console.log(JSON.stringify(Object.keys(require.cache)
      .flatMap((file) => /providers.clevercloud.(ruby|nodejs|php|postgresql).index/.exec(file)?.[1] ?? [])));`,
  )).toEqual(['ruby']);
});

test('an error that nothing catches prints the line that threw it, as it was written', async () => {
  const code = `
    const { App, TerraformStack } = require('cdktf');
    const { InvalidPropError, SecureVpc } = require('cdktf-sovereign');
    process.on('uncaughtExceptionMonitor', (error) => console.log(error instanceof InvalidPropError, error.prop));
    new SecureVpc(new TerraformStack(new App(), 's'), 'vpc', { zone: 'z', cidr: '10.0.0.0/33' });`;
  const { stdout, stderr } = await start(process.execPath, ['-e', code], { cwd: app.dir, env: process.env }).done;
  expect(stdout.trim()).toBe('true cidr');
  const [place, source] = stderr.split('\n');
  expect(place).toMatch(/cdktf-sovereign.lib.constructs.core.errors\.js:\d+$/);
  expect(source).toMatch(/^ +throw error instanceof .*invalid\(scope, prop, value, error\.problem, error\.cure\)/);
  expect(stderr).toMatch(/^InvalidPropError: s\/vpc: cidr is not an IPv4 CIDR/m);
  expect(stderr).toMatch(/at new SecureVpc \(.*secure-vpc\.js:\d+/);
  expect(stderr.split('\n').filter((line) => line.length > 300)).toEqual([]);
});

const NAMES = '{ cloudstack, talos, helm, http, SecureVpc }';
test.each([
  ['commonjs', `const ${NAMES} = require('cdktf-sovereign');`],
  ['module', `import ${NAMES} from 'cdktf-sovereign';`],
])('the namespaces work from %s', async (type, load) => {
  expect(await evaluate(type, `${load}
    const classes = [cloudstack.disk.Disk, talos.machineSecrets.MachineSecrets,
      helm.release.Release, http.dataHttp.DataHttp];
    console.log(JSON.stringify([SecureVpc.name, ...classes.map((each) => each.tfResourceType)]));`,
  )).toEqual(['SecureVpc', 'cloudstack_disk', 'talos_machine_secrets', 'helm_release', 'http']);
});
