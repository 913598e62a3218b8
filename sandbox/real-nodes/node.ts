import * as fs from 'node:fs';
import * as path from 'node:path';
import { containerSpec, IDS_PER_NODE, KEPT } from './container';
import { breaches } from './containment';
import type { Enclosure } from './enclosure';
import { NetworkNamespace } from './namespace';
import type { Network, Subnet } from './network';

/** Above the ids that machines give to users and to their containers. */
const FIRST_ID = 1_000_000_000;

export interface Machine {
  id: string;
  name: string;
  address: string;
  subnet: Subnet;
}

/** Talos in a container, with a disk that lasts until `remove`. */
export class Node {
  /** What machined has printed, over all its boots. */
  public readonly consoleFile: string;

  private readonly id: string;
  private readonly dir: string;
  private readonly disk: string;
  private readonly firstId: number;
  private pid?: number;
  private unplug?: () => Promise<void>;

  /** @param serial a number that no other node of the enclosure has had */
  constructor(
    private readonly enclosure: Enclosure, private readonly network: Network, public readonly machine: Machine,
    serial: number,
  ) {
    this.id = `node${serial}`;
    this.dir = path.join(enclosure.dir, this.id);
    this.disk = path.join(this.dir, 'disk');
    this.consoleFile = path.join(this.dir, 'console.log');
    this.firstId = FIRST_ID + serial * IDS_PER_NODE;
  }

  public get running(): boolean {
    return this.pid !== undefined && fs.existsSync(`${this.enclosure.proc(this.pid)}/ns/net`);
  }

  public async boot(userData: string): Promise<void> {
    const { enclosure, machine, firstId } = this;
    await this.halt();
    const bound = await this.prepareDisk();
    const cgroup = `${enclosure.cgroup}/${this.id}`;
    const spec = containerSpec(
      { name: machine.name, root: enclosure.nodeRoot, disk: this.disk, bound, firstId, cgroup, userData },
    );
    fs.writeFileSync(path.join(this.dir, 'config.json'), JSON.stringify(spec), { mode: 0o600 });

    // The container keeps runc's output as its own.
    const create = this.runc('create', '--bundle', this.dir, this.id);
    await enclosure.run(['sh', '-c', 'exec "$@" >>"$0" 2>&1', this.consoleFile, ...create]).catch(() => {
      throw new Error(`runc could not make its container: ${fs.readFileSync(this.consoleFile, 'utf8').slice(-2000)}`);
    });
    const pid = this.pid = JSON.parse(await enclosure.run(this.runc('state', this.id))).pid as number;
    try {
      await enclosure.delegate(cgroup, firstId);
      const namespace = new NetworkNamespace(enclosure.kit, `${enclosure.proc(pid)}/ns/net`);
      this.unplug = await this.network.plugIn(namespace, machine.address, machine.subnet);
      const found = breaches(enclosure.proc(pid), enclosure.proc(1));
      if (found.length > 0) throw new Error(`its container is not safe to run machined in: ${found.join('; ')}`);
      await enclosure.run(this.runc('start', this.id));
    } catch (error) {
      await this.halt();
      throw error;
    }
  }

  /** Cuts the power. */
  public async halt(): Promise<void> {
    if (this.pid === undefined) return;
    await this.enclosure.run(this.runc('delete', '--force', this.id));
    await this.unplug?.();
    this.pid = this.unplug = undefined;
  }

  public async remove(): Promise<void> {
    await this.halt();
    await fs.promises.rm(this.dir, { recursive: true, force: true });
  }

  private runc(...args: string[]): string[] {
    return [...this.enclosure.kit.commands.runc, '--root', path.join(this.enclosure.dir, 'runc'), ...args];
  }

  /** Returns the paths that the node has its own copy of. */
  private async prepareDisk(): Promise<string[]> {
    const files = {
      '/etc/hostname': this.machine.name,
      // Nothing answers there, so a look-up fails at once.
      '/etc/resolv.conf': `nameserver ${this.machine.subnet.gateway}`,
    };
    if (!fs.existsSync(this.disk)) {
      for (const folder of KEPT) {
        const source = path.join(this.enclosure.kit.nodeRoot, folder);
        fs.cpSync(source, path.join(this.disk, folder), { recursive: true });
      }
      for (const [name, text] of Object.entries(files)) {
        fs.mkdirSync(path.dirname(path.join(this.disk, name)), { recursive: true });
        fs.writeFileSync(path.join(this.disk, name), `${text}\n`);
      }
      await this.enclosure.run(['chown', '-R', `${this.firstId}:${this.firstId}`, this.disk]);
    }
    return [...KEPT, ...Object.keys(files)];
  }
}
