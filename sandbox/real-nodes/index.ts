import * as fs from 'node:fs';
import * as path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stringify } from 'yaml';
import { Balancer } from './balancer';
import { type CloudMachine, type Credentials, readCloud } from './cloud';
import { Enclosure } from './enclosure';
import { Fleet } from './fleet';
import { ensureKit } from './kit';
import type { NetworkNamespace } from './namespace';
import { type Client, METAL, Network, ROUTER } from './network';
import { createRegistry } from './registry';

export { type Client, CLIENTS } from './network';

export interface RealNodesOptions {
  /** The cloud whose machines to boot. */
  cloud?: Credentials;
  /** How many machines to offer in maintenance mode. */
  metal?: number;
  log?: (line: string) => void;
}

export interface RealNodes {
  /** The namespaces that public addresses can be reached from. Terraform runs in the admin's. */
  clients: Record<Client, NetworkNamespace>;
  /** A Talos patch that every cluster here needs. */
  patchFile: string;
  metal: { name: string; address: string }[];
  /** Lets the admin reach a service on this machine's loopback, at the same URL. */
  share(url: string): Promise<void>;
  /** Makes the next download from a repository of the mirror, such as `kube-apiserver`, hang for that long. */
  stallDownload(repository: string, ms: number): void;
  /** What each node has printed so far, by its name. */
  consoles(): Record<string, string>;
  stop(): Promise<void>;
}

const REGISTRY_PORT = 5000;
const POLL_MS = 2000;

/** The mirror of every image registry, and of the Image Factory. */
export const MIRROR_URL = `http://${ROUTER}:${REGISTRY_PORT}`;

/** Nodes have no way to the internet, so they take images from the router and do without the discovery service. */
const PATCH = [
  { cluster: { discovery: { enabled: false } } },
  {
    apiVersion: 'v1alpha1',
    kind: 'RegistryMirrorConfig',
    name: '*',
    endpoints: [{ url: MIRROR_URL }],
    skipFallback: true,
  },
];

/** Boots Talos in a container for each machine of a cloud, and serves the cloud's balancer rules with HAProxy. */
export async function startRealNodes({ cloud, metal: count = 0, log }: RealNodesOptions): Promise<RealNodes> {
  const logAs = (part: string) => (line: string) => log?.(`${part.padEnd(12)}${line}`);
  const kit = await ensureKit({ log });
  const enclosure = await Enclosure.open(kit);
  const network = new Network(enclosure);
  const fleet = new Fleet(enclosure, network, logAs('node'));
  const balancer = new Balancer(enclosure, logAs('haproxy'));
  const metal = Array.from({ length: count }, (_, index) => metalMachine(index + 1));

  const stopping = new AbortController();
  const follow = async (): Promise<void> => {
    const { machines = [], rules = [] } = cloud ? await readCloud(cloud) : {};
    await fleet.follow([...metal, ...machines]);
    await balancer.serve(rules);
  };
  const keepFollowing = async (): Promise<void> => {
    while (await sleep(POLL_MS, true, stopping).catch(() => false)) {
      // A rule can go between two calls, and the next round mends that.
      await follow().catch((error: Error) => logAs('node')(error.message));
    }
  };
  let following: Promise<void> | undefined;
  let stopped: Promise<void> | undefined;
  const stop = async (): Promise<void> => {
    stopping.abort();
    await following;
    await Promise.all([balancer.stop(), network.stop()]);
    await enclosure.close();
  };

  const stalls = new Map<string, number>();
  const patchFile = path.join(enclosure.dir, 'patch.yaml');
  try {
    fs.writeFileSync(patchFile, PATCH.map((document) => stringify(document)).join('---\n'));
    await network.start();
    const registry = createRegistry(kit, logAs('registry'), stalls);
    await network.serve(network.router, ROUTER, REGISTRY_PORT, (socket) => registry.emit('connection', socket));
    await follow();
    following = keepFollowing();
  } catch (error) {
    await stop();
    throw error;
  }

  return {
    clients: network.clients,
    patchFile,
    metal: metal.map(({ name, address }) => ({ name, address })),
    share: (url) => network.share(url),
    stallDownload: (repository, ms) => void stalls.set(repository, ms),
    consoles: () => fleet.consoles(),
    stop: () => (stopped ??= stop()),
  };
}

function metalMachine(number: number): CloudMachine {
  const name = `metal-${number}`;
  const address = METAL.gateway.replace(/\d+$/, String(10 + number));
  return { id: name, name, address, subnet: METAL, running: true };
}
