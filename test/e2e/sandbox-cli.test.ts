import * as fs from 'node:fs';
import * as path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startSandbox } from '../../sandbox';
import { CHECKOUT } from '../../sandbox/tools/cache';
import { start, tempDir } from '../../sandbox/tools/process';
import { PROVIDER_PINS } from '../../src/constructs/core/provider-pins';
import { ENGINES, Workspace } from './support/engine';
import { mirror } from './support/providers';

const CLI = ['--import', 'tsx', 'sandbox/cli.ts'];

const VPC = {
  terraform: { required_providers: { cloudstack: PROVIDER_PINS.cloudstack } },
  resource: {
    cloudstack_vpc: {
      one: { name: 'hello', cidr: '10.0.0.0/16', vpc_offering: 'Default VPC offering', zone: 'zone-1' },
    },
  },
};

function withState(endpoint: string, key: string) {
  const skips = ['credentials_validation', 'region_validation', 'requesting_account_id', 'metadata_api_check'];
  const s3 = { bucket: 'terraform-states', key, region: 'none', endpoints: { s3: endpoint }, use_path_style: true };
  const backend = { s3: { ...s3, ...Object.fromEntries(skips.map((skip) => [`skip_${skip}`, true])) } };
  return { ...VPC, terraform: { ...VPC.terraform, backend } };
}

/** Command lines that mention the folder, as those of MinIO and the Talos stand-in do. */
async function processesIn(dir: string) {
  const { stdout } = await start('ps', ['-A', '-ww', '-o', 'args'], { env: process.env }).done;
  return stdout.split('\n').filter((line) => line.includes(`${dir}/`));
}

async function startCli(tmp: string) {
  let output = '';
  let ready: () => void;
  const env = { ...process.env, TMPDIR: tmp, TSX_DISABLE_CACHE: '1' };
  const onOutput = (text: string) => (output += text).includes('The sandbox is ready') && ready();
  const cli = start(process.execPath, CLI, { cwd: CHECKOUT, env, onOutput });
  await Promise.race([new Promise<void>((resolve) => (ready = resolve)), cli.done]);
  expect(output).toContain('The sandbox is ready');
  return { ...cli, greeting: output };
}

/** tsx keeps a folder of its own there. */
const filesIn = (dir: string) => fs.readdirSync(dir).filter((name) => !name.startsWith('tsx-'));

describe('npm run sandbox', () => {
  test.concurrent('prints exports that are enough to deploy, and logs the calls', async () => {
    const { dir, remove } = tempDir();
    const cli = await startCli(dir);
    try {
      expect(cli.greeting).toMatch(/^npm run example\ncd examples\/talos-cluster$[^]*^npx cdktf deploy sandbox$/m);
      expect(cli.greeting.includes('The real talos provider is absent')).toBe(!mirror().providers.talos.real);
      const exports = cli.greeting.match(/^(export|unset) .*/gm)!.join('\n');
      const stack = withState(/STATE_ENDPOINT=(.*)/.exec(exports)![1], 'cli.tfstate');
      fs.writeFileSync(path.join(dir, 'main.tf.json'), JSON.stringify(stack));
      const script = `${exports}\n"$TERRAFORM_BINARY_NAME" init\n"$TERRAFORM_BINARY_NAME" apply -auto-approve`;
      const deploy = await start('sh', ['-ec', script], { cwd: dir, env: { PATH: process.env.PATH, HOME: dir } }).done;
      expect(deploy.output).toContain('1 added');
      cli.kill('SIGINT');
      expect((await cli.done).stdout).toMatch(/^cloudstack +createVPC .*hello/m);
    } finally {
      cli.kill('SIGKILL');
      await remove();
    }
  });

  test.concurrent.each(['SIGINT', 'SIGTERM', 'SIGKILL'] as const)('leaves nothing behind after %s', async (signal) => {
    const { dir, remove } = tempDir();
    const cli = await startCli(dir);
    try {
      expect((await processesIn(dir)).join('\n')).toMatch(/minio server/);
      expect(filesIn(dir)).not.toEqual([]);
      cli.kill(signal);
      const { code } = await cli.done;
      const left = async () => [...filesIn(dir), ...await processesIn(dir)];
      if (signal === 'SIGKILL') for (let i = 0; i < 200 && (await left()).length > 0; i++) await sleep(100);
      else expect(code).toBe(0);
      expect(await left()).toEqual([]);
    } finally {
      cli.kill('SIGKILL');
      await remove();
    }
  });

  test.concurrent.each([
    [['--help'], 0, 'Usage: npm run sandbox'],
    [['--engine', 'pulumi'], 1, '--engine must be terraform or tofu, got pulumi'],
    [['--max-tiers', '0'], 1, '--max-tiers must be a whole number above 0, got 0'],
    [['--metal', '1'], 1, '--metal and --server need --real-nodes'],
    [['--real-nodes', '--metal', 'many'], 1, '--metal must be a whole number below 100, got many'],
  ])('answers %j and exits', async (args, code, text) => {
    const result = await start(process.execPath, [...CLI, ...args], { cwd: CHECKOUT, env: process.env }).done;
    expect(result).toMatchObject({ code, output: expect.stringContaining(text) });
  });
});

describe('startSandbox', () => {
  test.concurrent.each(ENGINES)('keeps the state of %s in MinIO', async (engine) => {
    const sandbox = await startSandbox({ talos: false });
    const workspace = new Workspace(engine, sandbox.env);
    try {
      const key = 'a b/c+d.tfstate';
      await workspace.load(withState(sandbox.env.STATE_ENDPOINT, key));
      await workspace.apply();
      expect(await sandbox.minio.list()).toEqual([key]);
      expect(await sandbox.minio.get(key)).toContain('"hello"');
      await sandbox.minio.delete(key);
      expect(await sandbox.minio.get(key)).toBeUndefined();
      await sandbox.minio.put('other', 'text');
      expect(await sandbox.minio.list('a')).toEqual([]);
      expect(await sandbox.minio.get('other')).toBe('text');
    } finally {
      await workspace.dispose();
      await sandbox.stop();
    }
  });

  test.concurrent('tells the Talos stand-in about each change, before the caller hears of it', async () => {
    const sandbox = await startSandbox({ minio: false });
    try {
      const sync = jest.spyOn(sandbox.talos, 'sync');
      const [zone] = (await sandbox.cloud.call('listZones')).zone;
      const [offering] = (await sandbox.cloud.call('listVPCOfferings')).vpcoffering;
      expect(sync).not.toHaveBeenCalled();
      const vpc = { name: 'a', displaytext: 'a', cidr: '10.0.0.0/16', zoneid: zone.id, vpcofferingid: offering.id };
      await sandbox.cloud.call('createVPC', vpc);
      expect(sync.mock.calls).toEqual([[sandbox.cloud.topology()]]);
      expect(() => sandbox.minio).toThrow('started with minio: false');
    } finally {
      await sandbox.stop();
    }
  });
});
