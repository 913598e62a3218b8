import * as fs from 'node:fs';
import * as path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CliError } from '../command';
import { ClusterState, Node } from './cluster-state';
import { Programs, Result } from './programs';

/** What a node runs. */
export interface Installed {
  readonly version: string;
  /** Absent unless the image is the Image Factory's. */
  readonly schematic?: string;
}

export interface TalosctlSettings {
  readonly binary: string;
  /** How long to wait for a node or for health. */
  readonly timeoutSeconds: number;
  readonly echo: (line: string) => void;
}

const POLL_MS = 1000;
const TRIES_BEFORE_DEAD = 3;

/** talosctl for one cluster, with credentials from state. */
export class Talosctl {
  private readonly config: string;

  constructor(
    private readonly programs: Programs, private readonly settings: TalosctlSettings, cluster: ClusterState,
  ) {
    const { ca_certificate: ca, client_certificate: crt, client_key: key } = cluster.credentials;
    const contexts = { cluster: { endpoints: cluster.endpoints, ca, crt, key } };
    this.config = path.join(programs.folder, 'talosconfig');
    fs.writeFileSync(this.config, JSON.stringify({ context: 'cluster', contexts }), { mode: 0o600 });
  }

  public async installed(node: Node): Promise<Installed> {
    const version = /"tag":\s*"([^"]+)"/.exec(await this.read(node, ['version', '--json']))?.[1];
    if (version === undefined) throw new CliError(`${node.name} did not tell its version`);
    // One indented object follows another, so only their own closing braces start a line.
    const extensions = (await this.read(node, ['get', 'extensions', '--output', 'json'])).match(/^\{.*?^\}/gms) ?? [];
    const schematic = extensions.map((text) => JSON.parse(text).spec?.metadata)
      .find((metadata) => metadata?.name === 'schematic')?.version;
    return { version, schematic };
  }

  /** It asks several times, since each call may go through another control plane. */
  public async answers(node: Node): Promise<boolean> {
    for (let tries = 1; !(await this.run(node, ['version'])).ok; tries++) {
      if (tries === TRIES_BEFORE_DEAD) return false;
      await sleep(POLL_MS);
    }
    return true;
  }

  /** Waits for a booting node to answer and, if it is a control plane, to be in etcd. */
  public async awaitNode(node: Node): Promise<void> {
    const deadline = Date.now() + this.settings.timeoutSeconds * 1000;
    const isWorker = node.role === 'worker';
    for (;;) {
      const { ok, stdout, complaint } = await this.run(node, isWorker ? ['version'] : ['etcd', 'members']);
      if (ok && (isWorker || membersIn(stdout).some((member) => member.addresses.includes(node.address)))) return;
      if (Date.now() > deadline) throw new CliError(`${node.name} is not back: ${complaint || 'it is not in etcd'}`);
      await sleep(POLL_MS);
    }
  }

  /** The check runs on a control plane, since the nodes' own addresses may be out of our reach. */
  public async health(nodes: Node[]): Promise<void> {
    const [controlPlanes, workers] = ['controlplane', 'worker']
      .map((role) => nodes.filter((node) => node.role === role));
    const flag = (name: string, list: Node[]): string[] =>
      (list.length > 0 ? [name, list.map((node) => node.address).join(',')] : []);
    const lists = [...flag('--control-plane-nodes', controlPlanes), ...flag('--worker-nodes', workers)];
    await this.perform(controlPlanes[0], ['health', ...lists, '--wait-timeout', this.timeout]);
  }

  public async upgrade(node: Node, image: string): Promise<void> {
    await this.perform(node, ['upgrade', '--image', image, '--wait', '--timeout', this.timeout]);
  }

  public async upgradeKubernetes(via: Node, version: string, dryRun: boolean): Promise<void> {
    await this.perform(via, ['upgrade-k8s', '--to', version, ...dryRun ? ['--dry-run'] : []]);
  }

  /** Drains the node, takes it out of etcd, wipes its configuration and data, and halts it. */
  public async reset(node: Node): Promise<void> {
    const wipe = ['--system-labels-to-wipe', 'STATE,EPHEMERAL'];
    await this.perform(node, ['reset', '--graceful', ...wipe, '--wait', '--timeout', this.timeout]);
  }

  public async etcdMembers(via: Node): Promise<EtcdMember[]> {
    return membersIn(await this.read(via, ['etcd', 'members']));
  }

  public async removeEtcdMember(via: Node, { id }: EtcdMember): Promise<void> {
    await this.perform(via, ['etcd', 'remove-member', id]);
  }

  private get timeout(): string {
    return `${this.settings.timeoutSeconds}s`;
  }

  private run(node: Node, args: string[], echo?: (line: string) => void): Promise<Result> {
    const target = ['--talosconfig', this.config, '--nodes', node.address];
    return this.programs.run(this.settings.binary, [...args, ...target], { echo });
  }

  private async read(node: Node, args: string[], echo?: (line: string) => void): Promise<string> {
    const { ok, stdout, complaint } = await this.run(node, args, echo);
    // What was echoed has been seen, and only its last line is repeated.
    const reason = echo ? complaint.split('\n').at(-1) : complaint;
    if (!ok) throw new CliError(`talosctl ${args[0]} failed on ${node.name} (${node.address}): ${reason}`);
    return stdout;
  }

  private async perform(node: Node, args: string[]): Promise<void> {
    await this.read(node, args, this.settings.echo);
  }
}

export interface EtcdMember {
  readonly id: string;
  readonly hostname: string;
  readonly addresses: string[];
}

/** `talosctl etcd members` prints only a table. */
function membersIn(table: string): EtcdMember[] {
  return [...table.matchAll(/(?:^|\s)([0-9a-f]{16}) +(\S*) +(https:\S+)/gm)].map(([, id, hostname, urls]) => (
    { id, hostname, addresses: urls.split(',').map((url) => new URL(url).hostname) }
  ));
}
