// The README's program, in an empty folder with the settings that `cdktf init` writes.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { pathToFileURL } from 'node:url';
import { readStack } from '../../../compat/examples';
import { CDKTF, prepareGet } from '../../../scripts/cdktf-get';
import { copySources, MODULES, ROOT } from '../../../scripts/checkout';
import { all, only } from '../../support/inspect';
import { samplesOf } from '../../support/manual';
import { tempFolder } from '../../support/synth';
import { output, packedLibrary } from '../support/packed';
import { program } from '../support/providers';

const PROGRAM = samplesOf('README.md').find(({ lang }) => lang === 'ts')!.text;
const TSCONFIG = path.join(MODULES, '@cdktf', 'cli-core', 'templates', 'typescript', 'tsconfig.json');
const NODES: [string, () => string][] = [['this Node', () => process.execPath], ['the LTS', () => program('node')]];

async function gitUrl() {
  const repository = tempFolder();
  copySources(ROOT, repository);
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'All']]) {
    await output(repository, 'git', args);
  }
  return `git+${pathToFileURL(repository)}`;
}

describe.each([['a tarball', packedLibrary], ['a git URL', gitUrl]])('installed from %s', (_, source) => {
  const app = tempFolder();
  const write = (name: string, text: string) => fs.writeFileSync(path.join(app, name), text);
  const bin = (name: string) => path.join(app, 'node_modules', '.bin', name);
  let settings: object;

  async function synthesized(node: string, ...args: string[]): Promise<any> {
    fs.rmSync(path.join(app, 'cdktf.out'), { recursive: true, force: true });
    await output(app, node, args);
    return readStack(path.join(app, 'cdktf.out', 'stacks', 'prod'));
  }

  beforeAll(async () => {
    write('package.json', '{}');
    fs.copyFileSync(TSCONFIG, path.join(app, 'tsconfig.json'));
    settings = prepareGet(app, ['cloudstack']);
    const tools = ['typescript@5', 'ts-node@10', '@types/node@20'];
    await output(app, 'npm', ['install', '--prefer-offline', await source(), 'cdktf', 'constructs', ...tools]);
  });

  test.each(NODES)('it runs as TypeScript and as an ES module on %s, and so does the command', async (_, node) => {
    write('main.ts', PROGRAM);
    write('main.mjs', PROGRAM);
    const json = await synthesized(node(), bin('ts-node'), 'main.ts');
    expect(all(json, 'cloudstack_instance')).toHaveLength(6);
    expect(await synthesized(node(), 'main.mjs')).toEqual(json);
    expect(await output(app, node(), [bin('cdktf-sovereign'), 'diagram'])).toMatch(/203\.0\.113\.0\/24.*6443/);
  });

  test('it works beside the app\'s own bindings, on the app\'s own provider', async () => {
    await output(app, process.execPath, [CDKTF, 'get'], settings);
    write('own.ts', PROGRAM
      .replace('CloudStackConnection, ', '')
      .replace('const app', `import { CloudstackProvider } from './.gen/providers/cloudstack/provider';
        import { VpnGateway } from './.gen/providers/cloudstack/vpn-gateway';\n$&`)
      .replace('new CloudStackConnection', 'new CloudstackProvider')
      .replace('app.synth', 'new VpnGateway(stack, "a", { vpcId: vpc.resource.id, dependsOn: [cluster.ready] });\n$&'));
    const json = await synthesized(process.execPath, bin('ts-node'), 'own.ts');
    expect(json.provider.cloudstack).toHaveLength(1);
    expect(only(json, 'cloudstack_vpn_gateway').vpc_id).toMatch(/^\$\{cloudstack_vpc\.vpc_\w+\.id\}$/);
  });
});
