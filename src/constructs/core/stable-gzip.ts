import type * as Fflate from 'fflate';

/**
 * Compresses with gzip, to the same bytes everywhere. Node's own differs between versions, systems and CPUs, and
 * different bytes of user data restart a machine. A test pins the output.
 */
export function stableGzip(data: Buffer): Buffer {
  // The module is loaded on first use, since most user data needs no compression.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const { gzipSync }: typeof Fflate = require('fflate');
  return Buffer.from(gzipSync(data, { level: 9, mem: 8, mtime: 0 }));
}
