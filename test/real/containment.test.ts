import * as fs from 'node:fs';
import { breaches } from '../../sandbox/real-nodes/containment';
import { Enclosure } from '../../sandbox/real-nodes/enclosure';
import { ensureKit } from '../../sandbox/real-nodes/kit';
import { METAL, Network } from '../../sandbox/real-nodes/network';
import { Node } from '../../sandbox/real-nodes/node';
import { CHECKOUT } from '../../sandbox/tools/cache';
import { output, start, tempDir } from '../../sandbox/tools/process';
import { eventually } from './support/lab';

const sh = (script: string) => output('sh', ['-c', `${script}; true`], { env: process.env });

test('the check finds every kind of breach in a process that is not contained', () => {
  const found = breaches('/proc/self', '/proc/self').join('\n');
  for (const type of ['user', 'pid', 'mnt', 'net', 'ipc', 'uts', 'cgroup']) {
    expect(found).toContain(`it has no ${type} namespace of its own`);
  }
  for (const breach of ['uid_map holds', 'CAP_SYS_BOOT', 'root can be written', 'block device', 'machine\'s network']) {
    expect(found).toContain(breach);
  }
});

test('machined is not started behind a router with a default route, and is once that is gone', async () => {
  const enclosure = await Enclosure.open(await ensureKit());
  const network = new Network(enclosure);
  try {
    await network.start();
    const node = new Node(enclosure, network, { id: 'a', name: 'a', address: '198.18.1.11', subnet: METAL }, 0);
    const printed = () => fs.readFileSync(node.consoleFile, 'utf8');
    await network.router.ip('route add default dev lo');
    await expect(node.boot('')).rejects.toThrow(/not safe to run machined in: its router has a route out$/);
    expect([node.running, printed()]).toEqual([false, '']);

    await network.router.ip('route delete default');
    await node.boot('');
    await eventually(() => expect(printed()).toContain('entering maintenance service'));
  } finally {
    await network.stop();
    await enclosure.close();
  }
});

test.each(['SIGINT', 'SIGKILL'] as const)('npm run sandbox -- --real-nodes leaves nothing after %s', async (signal) => {
  const { dir, remove } = tempDir();
  fs.chmodSync(dir, 0o711);
  const namespaces = async () => new Set((await sh('readlink /proc/[0-9]*/ns/*')).split('\n'));
  const before = await namespaces();
  let printed = '';
  const cli = start(process.execPath, ['--import', 'tsx', 'sandbox/cli.ts', '--real-nodes', '--metal', '1'], {
    cwd: CHECKOUT, env: { ...process.env, TMPDIR: dir, TSX_DISABLE_CACHE: '1' }, onOutput: (text) => (printed += text),
  });
  try {
    await eventually(() => expect(printed).toMatch(/metal-1 waits in maintenance mode[^]*The sandbox is ready/));
    const [, consoleFile, name] = /its console is (\S+\/(sovereign-\w+)\/\S+)/.exec(printed)!;
    await eventually(() => expect(fs.readFileSync(consoleFile, 'utf8')).toContain('Started task apid'));
    const made = [...await namespaces()].filter((each) => !before.has(each));
    const traces = async () => ({
      processes: await sh(`grep -ls ${name} /proc/[0-9]*/cgroup`),
      mounts: await sh(`grep -ls ${name} /proc/[0-9]*/mountinfo`),
      cgroups: await sh(`find /sys/fs/cgroup -name ${name}`),
      namespaces: [...await namespaces()].filter((each) => made.includes(each)).join(),
      files: fs.readdirSync(dir).filter((file) => !file.startsWith('tsx-')).join(),
    });
    expect(Object.values(await traces())).not.toContain('');

    cli.kill(signal);
    const { code } = await cli.done;
    const nothingLeft = async () =>
      expect(await traces()).toEqual({ processes: '', mounts: '', cgroups: '', namespaces: '', files: '' });
    if (signal === 'SIGINT') expect(code).toBe(0);
    await eventually(nothingLeft, signal === 'SIGINT' ? 0 : 60);
  } finally {
    cli.kill('SIGKILL');
    await remove();
  }
});
