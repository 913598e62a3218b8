import { execFile } from 'node:child_process';
import { randomInt } from 'node:crypto';
import * as fs from 'node:fs';
import * as https from 'node:https';
import * as os from 'node:os';
import * as path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import * as yaml from 'yaml';
import { describeCall, startTalos, type TalosStandIn } from '../../sandbox/talos';
import { program } from './support/providers';

const publicIp = `127.252.${randomInt(256)}.${randomInt(1, 255)}`;
const SECRET = 'correct-horse';
let dir: string;
let talos: TalosStandIn;

afterAll(async () => {
  await talos?.stop();
  if (dir) fs.rmSync(dir, { recursive: true, force: true });
});

const read = (file: string) => fs.readFileSync(path.join(dir, file));

async function talosctl(...args: string[]) {
  const env = { HOME: dir, TALOSCONFIG: path.join(dir, 'talosconfig') };
  return (await promisify(execFile)(program('talosctl'), args, { cwd: dir, env, timeout: 120_000 })).stdout;
}

const onNode = (n: number, ...args: string[]) => talosctl('-e', publicIp, '-n', `10.0.1.${n}`, ...args);

function manifests(...namespaces: Record<string, string>[]) {
  const contents = namespaces
    .map(({ name, ...labels }) => yaml.stringify({ apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels } }))
    .join('---\n');
  return JSON.stringify({ cluster: { inlineManifests: [{ name: namespaces.at(-1)!.name, contents }] } });
}

function runVms(...numbers: number[]) {
  const userData = gzipSync(read('controlplane.yaml')).toString('base64');
  const vms = numbers
    .map((n) => ({ id: `id-${n}`, name: `cp-${n}`, ip: `10.0.1.${n}`, networkId: 'net', running: true, userData }));
  const balancers = [50000, 6443].map((port) =>
    ({ publicIp, publicPort: port, privatePort: port, cidrs: ['127.0.0.0/8'], memberIds: vms.map((vm) => vm.id) }));
  return talos.sync({ vms, balancers });
}

/** The status of /readyz at the kubeconfig's server, or 0 without an answer. */
function readyz({ anonymous = false } = {}): Promise<number> {
  const { clusters: [{ cluster }], users: [{ user }] } = yaml.parse(read('kubeconfig').toString());
  const pem = (base64: string) => Buffer.from(base64, 'base64');
  const identity = anonymous ? {} : { cert: pem(user['client-certificate-data']), key: pem(user['client-key-data']) };
  const options = { agent: false, ca: pem(cluster['certificate-authority-data']), ...identity };
  return new Promise((resolve) => {
    https.get(`${cluster.server}/readyz`, options, (response) => resolve(response.resume().statusCode!))
      .on('error', () => resolve(0));
  });
}

const namespace = (name: string) => talos.kube('demo', 'GET', `/api/v1/namespaces/${name}`);

async function eventually(probe: () => Promise<unknown>, expected: unknown) {
  const deadline = Date.now() + 120_000;
  while (await probe() !== expected && Date.now() < deadline) await sleep(200);
  expect(await probe()).toBe(expected);
}

test('talosctl takes a cluster from bootstrap to reset', async () => {
  dir = fs.mkdtempSync(path.join(os.tmpdir(), 'talos-stand-in-'));
  talos = await startTalos({
    binary: program('talos-stand-in'),
    etcd: program('etcd'),
    kubeApiserver: program('kube-apiserver'),
    workDir: path.join(dir, 'work'),
  });
  await talosctl('gen', 'config', 'demo', `https://${publicIp}:6443`, '--additional-sans', publicIp,
    '--kubernetes-version', '1.34.3', '--config-patch-control-plane', manifests({ name: 'first', round: 'one' }));
  await runVms(1, 2, 3);

  await onNode(1, 'kubeconfig', 'kubeconfig');
  expect(await readyz()).toBe(0);
  await talos.faults.slowApi(3_600_000);
  await onNode(1, 'bootstrap');
  expect((await namespace('first')).status).toBe(200);
  expect(await readyz()).toBe(0);
  await talos.faults.clear();
  await eventually(readyz, 200);
  expect(await readyz({ anonymous: true })).toBe(401);

  // The config's admission control is in force.
  const pod = { metadata: { name: 'p' }, spec: { hostNetwork: true, containers: [{ name: 'c', image: 'none' }] } };
  expect((await talos.kube('demo', 'POST', '/api/v1/namespaces/first/pods', pod)).body.message).toMatch(/PodSecurity/);
  expect((await talos.kube('demo', 'POST', '/api/v1/namespaces/kube-system/pods', pod)).status).toBe(201);

  // A later config adds objects, and updates none.
  const apply = (...args: string[]) => onNode(2, 'apply-config', '-f', 'controlplane.yaml', '-m', 'no-reboot', ...args);
  await apply('-p', manifests({ name: 'first', round: 'two' }, { name: 'second' }));
  await eventually(async () => (await namespace('second')).status, 200);
  expect((await namespace('first')).body.metadata.labels.round).toBe('one');

  await expect(apply('-p', JSON.stringify({ machine: { env: { TOKEN: SECRET } } }))).rejects.toThrow(SECRET);

  const configMaps = '/api/v1/namespaces/second/configmaps';
  expect((await talos.kube('demo', 'POST', configMaps, { metadata: { name: 'kept' } })).status).toBe(201);
  await talos.kube('demo', 'DELETE', '/api/v1/namespaces/second');
  await eventually(async () => (await namespace('second')).status, 404);
  expect((await talos.kube('demo', 'GET', configMaps)).body.items).toEqual([]);

  await talos.faults.apiDown('demo');
  expect(await readyz()).toBe(0);
  await talos.faults.apiUp('demo');

  await runVms(1, 2);
  expect(await readyz()).toBe(200);
  await talos.faults.nodeDown('cp-2');
  expect(await readyz()).toBe(0);
  await talos.faults.nodeUp('cp-2');

  const [, deadId] = /([0-9a-f]+) +cp-3 /.exec(await onNode(1, 'etcd', 'members'))!;
  await onNode(1, 'etcd', 'remove-member', deadId);
  const wipe = ['--system-labels-to-wipe', 'STATE,EPHEMERAL'];
  await onNode(2, 'reset', ...wipe);
  expect((await talos.status()).clusters)
    .toEqual([{ name: 'demo', members: ['cp-1'], quorumLosses: 1, bootstraps: 1 }]);
  expect(await readyz()).toBe(200);

  await onNode(1, 'reset', '--graceful=false', ...wipe);
  await expect(namespace('first')).rejects.toThrow('no bootstrapped cluster is named "demo"');

  const log = talos.calls.map(describeCall);
  expect(log).toEqual(expect.arrayContaining([
    'Bootstrap cp-1',
    'ApplyConfiguration cp-2 changed mode=no_reboot resolvedMode=no_reboot',
    'quorum-lost demo live=1 members=3',
    'Reset cp-2 graceful',
  ]));
  expect(log.join('\n')).not.toContain(SECRET);
});
