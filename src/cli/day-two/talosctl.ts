import * as fs from 'node:fs';
import * as path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CliError } from '../command';
import { ClusterState, Node } from './cluster-state';
import { Programs, Result } from './programs';

/** What a node runs. */
export interface Installed {
  readonly version: string;
  /** The schematic's id, which only an image from the Image Factory has. */
  readonly schematic?: string;
}

/** All that talosctl needs to know of a node. */
export type Member = Pick<Node, 'name' | 'role' | 'address'>;

export interface TalosctlSettings {
  readonly binary: string;
  /** How long to wait for a node or for health. */
  readonly timeoutSeconds: number;
  readonly echo: (line: string) => void;
}

const POLL_MS = 1000;
const TRIES_BEFORE_DEAD = 3;

/** From this release, talosctl drains a node itself before it upgrades it, and gives up after five minutes. */
const DRAINING_MINOR = 13;

/** How gRPC reports a connection that broke, as when the balancer cuts a silent one. */
const BROKEN = /code = Unavailable|connection error/;
const TIMED_OUT = /DeadlineExceeded|deadline exceeded/;

const lastLine = (text: string): string => text.split('\n').at(-1)!;

function failure({ name, address }: Member, [command]: string[], reason: string): CliError {
  return new CliError(`talosctl ${command} failed on ${name} (${address}): ${reason}`);
}

/** Runs talosctl against one cluster, with the credentials in the state. */
export class Talosctl {
  private readonly config: string;
  private pullsAhead = true;

  constructor(
    private readonly programs: Programs, private readonly settings: TalosctlSettings, cluster: ClusterState,
  ) {
    const { ca_certificate: ca, client_certificate: crt, client_key: key } = cluster.credentials;
    const contexts = { cluster: { endpoints: cluster.endpoints, ca, crt, key } };
    this.config = path.join(programs.folder, 'talosconfig');
    fs.writeFileSync(this.config, JSON.stringify({ context: 'cluster', contexts }), { mode: 0o600 });
  }

  /** The minor release of talosctl itself. */
  public async ownMinor(): Promise<number> {
    const { stdout } = await this.programs.run(this.settings.binary, ['version', '--client']);
    const minor = /Tag:\s+v1\.(\d+)\./.exec(stdout)?.[1];
    if (minor === undefined) throw new CliError(`${this.settings.binary} did not tell its own version`);
    return Number(minor);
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

  /** Whether a node answers. It is asked several times, since each call may go through another control plane. */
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

  /**
   * Resolves to what the check was still waiting for, or to nothing if it passed.
   * It runs on a control plane, since the nodes' own addresses may be out of our reach.
   */
  public async health(nodes: Member[], seconds: number): Promise<string | undefined> {
    const [controlPlanes, workers] = ['controlplane', 'worker']
      .map((role) => nodes.filter((node) => node.role === role));
    const flag = (name: string, list: Member[]): string[] =>
      (list.length > 0 ? [name, list.map((node) => node.address).join(',')] : []);
    const lists = [...flag('--control-plane-nodes', controlPlanes), ...flag('--worker-nodes', workers)];
    const args = ['health', ...lists, '--wait-timeout', `${seconds}s`];
    const { ok, complaint } = await this.run(controlPlanes[0], args, this.settings.echo);
    if (ok) return undefined;
    const reason = lastLine(complaint);
    if (TIMED_OUT.test(reason)) return `Talos is ${complaint.match(/^waiting for .*/gm)?.at(-1) ?? 'silent'}`;
    if (BROKEN.test(reason)) return `the connection to ${controlPlanes[0].name} broke: ${reason}`;
    throw failure(controlPlanes[0], args, reason);
  }

  public async upgrade(node: Node, image: string): Promise<void> {
    const drain = await this.ownMinor() >= DRAINING_MINOR ? ['--drain-timeout', this.timeout] : [];
    await this.perform(node, ['upgrade', '--image', image, '--wait', '--timeout', this.timeout, ...drain]);
  }

  /**
   * Carries on after a broken connection, since talosctl skips what is done. Pulling an image ahead is silent for as
   * long as it takes, so from then on each node pulls its images by itself, when it needs them.
   */
  public async upgradeKubernetes(via: Node, version: string, dryRun: boolean): Promise<void> {
    for (let deadline: number | undefined; ; await sleep(POLL_MS)) {
      const flags = [...dryRun ? ['--dry-run'] : [], ...this.pullsAhead ? [] : ['--pre-pull-images=false']];
      const args = ['upgrade-k8s', '--to', version, ...flags];
      const { ok, complaint } = await this.run(via, args, this.settings.echo);
      if (ok) return;
      deadline ??= Date.now() + this.settings.timeoutSeconds * 1000;
      if (!BROKEN.test(lastLine(complaint)) || Date.now() > deadline) throw failure(via, args, lastLine(complaint));
      this.pullsAhead = false;
      this.settings.echo('The connection broke. Carrying on, without pulling images ahead.');
    }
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

  private run(node: Member, args: string[], echo?: (line: string) => void): Promise<Result> {
    const target = ['--talosconfig', this.config, '--nodes', node.address];
    return this.programs.run(this.settings.binary, [...args, ...target], { echo });
  }

  private async read(node: Node, args: string[], echo?: (line: string) => void): Promise<string> {
    const { ok, stdout, complaint } = await this.run(node, args, echo);
    // What was echoed has been seen, and only its last line is repeated.
    if (!ok) throw failure(node, args, echo ? lastLine(complaint) : complaint);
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
