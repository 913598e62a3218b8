// Container mode cannot reset a node, so the Talos stand-in plays the machines that the README's program destroys.
import { setTimeout as sleep } from 'node:timers/promises';
import { TALOS_PROGRAMS } from '../../sandbox';
import { readCloud } from '../../sandbox/real-nodes/cloud';
import { relayTo } from '../../sandbox/real-nodes/network';
import { type RealSandbox, serverIn, startRealSandbox } from '../../sandbox/real-nodes/sandbox';
import { startTalos, type TalosStandIn } from '../../sandbox/talos';
import { Api } from '../../src/cli/doctor/api';
import { needsProvider, program } from '../e2e/support/providers';
import { tempFolder } from '../support/synth';
import { cloudUnderTest } from './support/cloud';
import { ReadmeApp } from './support/readme-app';

const KINDS = ['VirtualMachines', 'Volumes', 'Networks', 'VPCs', 'PublicIpAddresses', 'AffinityGroups', 'Templates'];

/** The ids of all that the README's project holds. */
async function contents({ env }: RealSandbox): Promise<string[]> {
  const api = new Api(serverIn(env));
  const [{ id }] = await api.list('Projects', { name: 'platform' });
  const lists = KINDS.map((kind) =>
    api.list(kind, { projectid: String(id), ...kind === 'Templates' && { templatefilter: 'self' } }));
  return (await Promise.all(lists)).flatMap((rows, index) => rows.map((row) => `${KINDS[index]} ${row.id}`));
}

/** Tells the stand-in what the cloud holds. It listens on loopback alone, so each public address is relayed there. */
async function follow({ env, nodes }: RealSandbox, talos: TalosStandIn, signal: AbortSignal) {
  const { admin } = nodes.clients;
  const loopback = (address: string) => env.STATE_ENDPOINT.match(/127\.\d+\.\d+\./)![0] + address.split('.')[3];
  const relays = new Map();
  while (await sleep(1000, true, { signal }).catch(() => false)) {
    const { machines, rules } = await readCloud(serverIn(env)).catch(() => ({ machines: undefined, rules: [] }));
    const vms = machines && await Promise.all(machines.map(async ({ id, name, address, subnet, running, userData }) =>
      ({ id, name, ip: address, networkId: subnet.id, running, userData: await userData!() }))).catch(() => undefined);
    // Something went between two calls.
    if (!vms) continue;
    await talos.sync({
      vms,
      balancers: rules.map(({ publicIp, publicPort, privatePort, members }) =>
        ({ publicIp: loopback(publicIp), publicPort, privatePort, cidrs: [], memberIds: members.map(({ id }) => id) })),
    });
    for (const { publicIp, publicPort } of rules.filter((rule) => !relays.has(`${rule.publicIp}:${rule.publicPort}`))) {
      await admin.ip(`address replace ${publicIp}/32 dev lo`);
      const server = await admin.listen(publicIp, publicPort);
      relays.set(`${publicIp}:${publicPort}`, server.on('connection', relayTo(loopback(publicIp), publicPort)));
    }
  }
  for (const server of relays.values()) server.close();
}

needsProvider('talos').test('cdktf destroy resets each node and leaves the project as it was', async () => {
  const { options, hypervisor } = cloudUnderTest();
  const sandbox = await startRealSandbox({ ...options, followCloud: false });
  const [binary, etcd, kubeApiserver] = TALOS_PROGRAMS.map(program);
  const talos = await startTalos({ binary, etcd, kubeApiserver, workDir: tempFolder() });
  const stopping = new AbortController();
  const following = follow(sandbox, talos, stopping.signal);
  try {
    const before = await contents(sandbox);
    const app = new ReadmeApp(sandbox, hypervisor);
    await app.cdktf('deploy', '--auto-approve');
    const made = (await contents(sandbox)).filter((row) => !before.includes(row));
    expect(made.filter((row) => row.startsWith('VirtualMachines'))).toHaveLength(6);

    await app.destroy();
    const resets = talos.calls.filter(({ method, error }) => method === 'Reset' && !error).map(({ node }) => node);
    expect(resets.slice(0, 3).sort()).toEqual([1, 2, 3].map((number) => `prod-k8s-general-${number}`));
    expect(resets.slice(3)).toEqual([3, 2, 1].map((number) => `prod-k8s-cp-${number}`));
    expect(await contents(sandbox)).toEqual(before);
  } finally {
    stopping.abort();
    await following.finally(() => Promise.all([talos.stop(), sandbox.stop()]));
  }
});
