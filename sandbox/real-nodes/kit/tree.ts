import * as fs from 'node:fs';
import * as path from 'node:path';
import { output, run } from '../../tools/process';

/** A root file system that is being put together. Its paths are absolute, as its programs will see them. */
export class Tree {
  constructor(public readonly dir: string) {
    fs.mkdirSync(dir, { recursive: true, mode: 0o755 });
  }

  public folders(...names: string[]): void {
    for (const name of names) fs.mkdirSync(path.join(this.dir, name), { recursive: true, mode: 0o755 });
  }

  public write(name: string, text: string, mode = 0o644): void {
    fs.writeFileSync(this.place(name), text, { mode });
  }

  public copy(name: string, source: string): void {
    fs.copyFileSync(source, this.place(name));
  }

  public link(name: string, target: string): void {
    fs.symlinkSync(target, this.place(name));
  }

  /** Adds Debian's programs, with the links that installing them would have made, and a shell. */
  public async addBase(base: string): Promise<void> {
    await run('cp', ['-a', `${base}/.`, this.dir], { env: process.env });
    for (const name of ['iptables', 'ip6tables'].flatMap((tool) => [tool, `${tool}-save`, `${tool}-restore`])) {
      this.link(`/usr/sbin/${name}`, 'xtables-nft-multi');
    }
    const applets = await output(path.join(base, 'usr/bin/busybox'), ['--list'], { env: {} });
    const taken = new Set(['bin', 'sbin'].flatMap((folder) => fs.readdirSync(path.join(this.dir, 'usr', folder))));
    for (const name of applets.trim().split('\n')) if (!taken.has(name)) this.link(`/usr/bin/${name}`, 'busybox');
  }

  private place(name: string): string {
    this.folders(path.dirname(name));
    const file = path.join(this.dir, name);
    fs.rmSync(file, { force: true, recursive: true });
    return file;
  }
}
