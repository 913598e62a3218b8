import * as fs from 'node:fs';
import * as path from 'node:path';
import { ensurePrograms } from '../../../sandbox/tools';
import { copySources, ROOT, sourceFiles } from '../../../scripts/checkout';
import { STACKS } from '../../support/apps';
import { appLike, synth, tempFolder } from '../../support/synth';
import { fileIn, output, packaged } from '../support/packed';

const EXAMPLE = path.join(ROOT, 'examples', 'python-cluster');

/** Each file of a synthesized stack. Only the stack's own metadata is left out, which names the run's versions. */
function filesOf(stack: string) {
  const files = Object.fromEntries(sourceFiles(stack).map((at) => [at, fs.readFileSync(path.join(stack, at), 'utf8')]));
  const json = JSON.parse(files['cdk.tf.json']);
  delete json['//'].metadata;
  return { ...files, 'cdk.tf.json': json };
}

const expectSameAsTypeScript = (app: string) => expect(filesOf(path.join(app, 'cdktf.out', 'stacks', 'dev')))
  .toEqual(filesOf(synth(STACKS['talos-cluster-dev'](appLike(EXAMPLE))).dir));

describe('the Python example, installed from the wheel', () => {
  const app = tempFolder();
  const inEnvironment = (name: string, ...args: string[]) => output(app, path.join(app, '.venv', 'bin', name), args);

  beforeAll(async () => {
    copySources(EXAMPLE, app);
    const wheel = fileIn(await packaged('python'), '.whl');
    fs.copyFileSync(wheel, path.join(app, path.basename(wheel)));
    await output(app, 'python3', ['-m', 'venv', '.venv']);
    await inEnvironment('pip', 'install', '--disable-pip-version-check', '-r', 'requirements.txt');
    await inEnvironment('python', 'main.py');
  });

  test('gives the JSON and the assets of the TypeScript one', () => expectSameAsTypeScript(app));

  test('has the command line', async () => {
    expect(await inEnvironment('cdktf-sovereign', 'diagram')).toContain('6443');
  });

  test('has the bindings, and gets our errors as exceptions', async () => {
    const printed = await inEnvironment('python', '-c', `
from cdktf import App, TerraformStack
from cdktf_sovereign import SecureVpc
from cdktf_sovereign.cloudstack.disk import Disk
print(Disk.TF_RESOURCE_TYPE)
try:
    SecureVpc(TerraformStack(App(), "s"), "vpc", zone="z", cidr="10.0.0.0/33")
except RuntimeError as error:
    print(error)`);
    expect(printed).toMatch(/^cloudstack_disk\ns\/vpc: cidr .*"10.0.0.0\/33"/);
  });

  test('is told that INetwork is sealed', async () => {
    const printed = await inEnvironment('python', '-c', `
import jsii
from cdktf import App, TerraformStack
from constructs import Construct
from cdktf_sovereign import INetwork, PublicAddress

@jsii.implements(INetwork)
class Own(Construct):
    network_id = property(lambda self: "id")
    cidr = property(lambda self: "10.0.1.0/24")
    zone = property(lambda self: "z")

stack = TerraformStack(App(), "s")
try:
    PublicAddress(stack, "address", network=Own(stack, "own"))
except RuntimeError as error:
    print(error)`);
    expect(printed).toContain('s/address: network is your own implementation of INetwork, which is sealed');
  });

  test('serves an app with its own add-on and rule, whose unit tests assert reachability', async () => {
    const shop = tempFolder();
    copySources(path.join(__dirname, 'python-app'), shop);
    copySources(path.join(EXAMPLE, 'charts'), path.join(shop, 'charts'));
    const run = (name: string, ...args: string[]) =>
      output(shop, path.join(app, '.venv', 'bin', name), args, { TMPDIR: tempFolder() });
    const committed = () => ['.gitlab-ci.yml', 'protected-resources.json']
      .filter((name) => fs.existsSync(path.join(shop, name)));

    expect(await run('python', '-c', `
import unittest
result = unittest.main("test_shop", exit=False).result
assert result.wasSuccessful()
print(result.testsRun)`)).toBe('5\n');
    expect(committed()).toEqual([]);

    await run('python', 'main.py');
    expect(committed()).toHaveLength(2);
    const { resource, locals } = filesOf(path.join(shop, 'cdktf.out', 'stacks', 'shop'))['cdk.tf.json'];
    const holding = (text: string, blocks: object) =>
      Object.keys(blocks).filter((name) => JSON.stringify((blocks as any)[name]).includes(text));
    expect(holding('Logs of shop-k8s', locals)).toEqual([expect.stringContaining('AddOn-logs_Chart-shipper')]);
    expect(holding('198.51.100.20/32', resource.cloudstack_network_acl_rule)).toHaveLength(1);
    const [patch] = holding('max_user_watches', locals);
    expect(holding(`local.${patch}`, locals)).toEqual([expect.stringContaining('general_Patches')]);

    const { findings } = JSON.parse(await run('cdktf-sovereign', 'check', 'cdktf.out', '--json'));
    expect(findings.filter(({ rule }: any) => rule === 'acme/owner-tag')).toMatchObject(['cp', 'general'].map((id) =>
      ({ path: `shop/k8s/${id}/1/Resource`, acknowledged: 'the platform team owns every node' })));
  });
});

test('a Go app, built on the module, gives the JSON and the assets of the TypeScript one', async () => {
  const { go } = await ensurePrograms(['go']);
  const env = { PATH: `${path.dirname(go)}${path.delimiter}${process.env.PATH}`, GOROOT: '', GOWORK: 'off' };
  const [app, module] = [tempFolder(), tempFolder()];
  fs.cpSync(path.join(await packaged('go', env), 'sovereign'), module, { recursive: true });
  copySources(path.join(__dirname, 'go-app'), app);
  for (const name of ['charts', 'cdktf.json']) {
    fs.cpSync(path.join(EXAMPLE, name), path.join(app, name), { recursive: true });
  }
  const replace = `-replace=github.com/cdktf-sovereign/cdktf-sovereign-go/sovereign=${module}`;
  for (const args of [['mod', 'init', 'app'], ['mod', 'edit', replace], ['mod', 'tidy'], ['vet'], ['run', '.']]) {
    await output(app, go, args, env);
  }
  expectSameAsTypeScript(app);
});

test.each([
  ['java-sources', 'TalosCluster.java', /public class TalosCluster extends io.github.cdktfsovereign.TalosClusterBase/],
  ['dotnet-sources', 'TalosCluster.cs', /public class TalosCluster : CdktfSovereign.TalosClusterBase/],
])('%s are generated', async (target, name, declaration) => {
  const folder = await packaged(target);
  const file = sourceFiles(folder).find((each) => path.basename(each) === name)!;
  expect(fs.readFileSync(path.join(folder, file), 'utf8')).toMatch(declaration);
});
