import * as fs from 'node:fs';
import * as path from 'node:path';
import { atTheEnd, output, type Running, start, tempDir } from '../tools/process';
import type { Kit } from './kit';
import { hold, NetworkNamespace } from './namespace';

const CGROUPS = '/sys/fs/cgroup';

/**
 * The pid, mount and network namespaces that hold every node. When their first process ends, the kernel ends all the
 * others and drops their mounts and links. That leaves a folder and cgroups, which go however this process ends.
 */
export class Enclosure {
  public static async open(kit: Kit): Promise<Enclosure> {
    const holder = await hold(kit, ['--net', '--mount', '--pid', '--fork', '--kill-child', '--mount-proc']);
    const enclosure = new Enclosure(kit, holder);
    try {
      // A node's root is nobody to this machine, and could not find its way into the cache.
      fs.chmodSync(enclosure.dir, 0o711);
      fs.mkdirSync(enclosure.nodeRoot);
      await enclosure.run(['mount', '--bind', '-o', 'ro', kit.nodeRoot, enclosure.nodeRoot]);
    } catch (error) {
      await enclosure.close();
      throw error;
    }
    return enclosure;
  }

  private readonly temp = tempDir();
  public readonly dir = this.temp.dir;
  public readonly nodeRoot = path.join(this.dir, 'root');
  /** The cgroup that holds the nodes' own, below this process's. */
  public readonly cgroup = path.basename(this.dir);
  public readonly network: NetworkNamespace;

  // A cgroup cannot go while its processes are still ending.
  private readonly removeCgroups = atTheEnd(`for _ in $(seq 120); do
    find ${CGROUPS} -depth -type d -path '*/${this.cgroup}*' -exec rmdir {} + && break; sleep 0.5; done`);

  private constructor(public readonly kit: Kit, private readonly holder: Running) {
    this.network = new NetworkNamespace(kit, `/proc/${holder.pid}/ns/net`);
  }

  public run(command: string[]): Promise<string> {
    const { pid } = this.holder;
    const enter = [`--target=${pid}`, '--net', '--mount', `--pid=/proc/${pid}/ns/pid_for_children`];
    return output('nsenter', [...enter, ...command], { env: { PATH: process.env.PATH } });
  }

  /** The /proc folder of a process, by its pid in here. */
  public proc(pid: number): string {
    return `/proc/${this.holder.pid}/root/proc/${pid}`;
  }

  /** Lets a node's root make cgroups below its own. */
  public async delegate(cgroup: string, id: number): Promise<void> {
    const chown = ['-prune', '-exec', 'chown', '-R', `${id}:${id}`, '{}', '+'];
    await this.run(['find', CGROUPS, '-ignore_readdir_race', '-type', 'd', '-path', `*/${cgroup}`, ...chown]);
  }

  public async close(): Promise<void> {
    // The first process in the namespace, so that `unshare` lives to collect it. As an orphan it could linger.
    const { pid } = this.holder;
    await start('sh', ['-c', `kill -KILL $(cat /proc/${pid}/task/${pid}/children)`], { env: process.env }).done;
    await this.holder.done;
    await this.removeCgroups();
    await this.temp.remove();
  }
}
