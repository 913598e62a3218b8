import * as fs from 'node:fs';
import * as path from 'node:path';
import { digest, isComplete, once, type ToolOptions, toolsDir } from './cache';
import type { Package } from './packages';
import { onPath, run } from './process';

/**
 * A root folder that holds Debian packages and all that they depend on, down to libc. They are downloaded from the
 * machine's apt sources and unpacked, so nothing is installed and none of their scripts runs.
 */
export function debianRoot(packages: string[], options: ToolOptions): Package {
  const env = options.env ?? process.env;
  const home = path.join(toolsDir(options), 'debian', `${packages[0]}-${digest(packages)}`);
  const prefix = path.join(home, 'root');
  const fill = async (): Promise<void> => {
    options.log?.(`Downloading ${packages.join(', ')} with apt-get`);
    const [lists, archives, status] = ['lists', 'archives', 'status'].map((name) => path.join(home, 'apt', name));
    for (const folder of [lists, archives]) fs.mkdirSync(path.join(folder, 'partial'), { recursive: true });
    fs.writeFileSync(status, '');
    const settings = [
      `Dir::State::lists=${lists}`, `Dir::State::status=${status}`, `Dir::Cache=${path.dirname(archives)}`,
      `Dir::Cache::archives=${archives}`, 'Debug::NoLocking=true', 'APT::Sandbox::User=root',
    ].flatMap((setting) => ['-o', setting]);
    await run('apt-get', [...settings, 'update'], { env });
    const download = ['install', '--yes', '--download-only', '--no-install-recommends'];
    await run('apt-get', [...settings, ...download, ...packages], { env });

    // Packages differ on whether they say /lib or /usr/lib.
    for (const folder of ['bin', 'sbin', 'lib', 'lib64']) {
      fs.mkdirSync(path.join(prefix, 'usr', folder), { recursive: true });
      fs.symlinkSync(`usr/${folder}`, path.join(prefix, folder));
    }
    const unpack = 'for deb in "$1"/*.deb; do dpkg-deb --fsys-tarfile "$deb" '
      + '| tar -x --keep-directory-symlink --exclude=./usr/share -C "$2"; done';
    await run('sh', ['-ec', unpack, 'sh', archives, prefix], { env });
    fs.rmSync(path.dirname(archives), { recursive: true });
  };
  return {
    prefix,
    lacks: isComplete(home) ? undefined : ['apt-get', 'dpkg-deb'].find((name) => onPath(name, env).length === 0),
    install: () => once(home, fill, options).then(() => prefix),
  };
}

/** The command that runs a program of such a root on that root's own libraries. */
export function commandIn(root: string, program: string): string[] {
  const libraries = path.join(root, 'usr/lib/x86_64-linux-gnu');
  return [path.join(libraries, 'ld-linux-x86-64.so.2'), '--library-path', libraries, path.join(root, program)];
}
