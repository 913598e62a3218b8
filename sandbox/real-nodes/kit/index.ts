import * as fs from 'node:fs';
import * as path from 'node:path';
import { digest, once, type ToolOptions, toolsDir } from '../../tools/cache';
import { commandIn } from '../../tools/debian';
import { assembleImages, type Image } from './images';
import { assembleNodeRoot } from './node-root';
import { ensureParts } from './parts';

export type { Image };
export { KUBERNETES_VERSION, OLDER_KUBERNETES_VERSION } from './parts';

/** All that real nodes are run from. */
export interface Kit {
  /** A node's root file system. */
  nodeRoot: string;
  images: Image[];
  /** Files named after their digests. */
  blobs: string;
  /** The start of the command line for each program that runs around the nodes. */
  commands: Record<'runc' | 'haproxy' | 'ip' | 'busybox', string[]>;
  /** A talosctl of the nodes' own release, with only the commands for a running cluster. */
  talosctl: string;
}

/** Builds and caches the kit, or says what the machine lacks for that. */
export async function ensureKit(options: ToolOptions = {}): Promise<Kit> {
  const parts = await ensureParts(options);
  const recipes = fs.readdirSync(__dirname).sort().map((file) => fs.readFileSync(path.join(__dirname, file)));
  const home = path.join(toolsDir(options), 'real-nodes', digest([...Object.values(parts), ...recipes]));
  const [nodeRoot, blobs, index] = ['root', 'blobs', 'images.json'].map((name) => path.join(home, name));
  await once(home, async () => {
    options.log?.('Assembling the nodes\' root and images');
    await assembleNodeRoot(nodeRoot, parts, options);
    fs.writeFileSync(index, JSON.stringify(await assembleImages(blobs, parts)));
  }, options);
  return {
    nodeRoot,
    blobs,
    images: JSON.parse(fs.readFileSync(index, 'utf8')),
    talosctl: path.join(parts.programs, 'talosctl'),
    commands: {
      runc: [path.join(parts.runc, 'bin/runc')],
      haproxy: commandIn(parts.router, 'usr/sbin/haproxy'),
      ip: commandIn(parts.router, 'usr/bin/ip'),
      busybox: [path.join(parts.base, 'usr/bin/busybox')],
    },
  };
}
