import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export interface ToolOptions {
  /** Where PATH, HOME and the SOVEREIGN_ settings are read. Defaults to this process's environment. */
  env?: NodeJS.ProcessEnv;
  /** Told about each slow step before it starts. */
  log?: (line: string) => void;
}

export const CHECKOUT = path.resolve(__dirname, '..', '..');

/** The per-user folder that holds everything installed or built. It is safe to delete. */
export function toolsDir({ env = process.env }: ToolOptions = {}): string {
  const caches = env.XDG_CACHE_HOME || path.join(env.HOME || os.homedir(), '.cache');
  return path.resolve(env.SOVEREIGN_TOOLS_DIR || path.join(caches, 'cdktf-sovereign'));
}

export function digest(parts: (string | Buffer)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${Buffer.byteLength(part)}:`).update(part);
  return hash.digest('hex').slice(0, 16);
}

export function isComplete(dir: string): boolean {
  return fs.existsSync(path.join(dir, '.complete'));
}

/**
 * Has `fill` fill `dir`, once, however many processes ask at the same time. It works in place, under a lock, because
 * conda prefixes and Python environments cannot be renamed.
 */
export async function once(dir: string, fill: () => Promise<void>, { log }: ToolOptions = {}): Promise<string> {
  fs.mkdirSync(path.dirname(dir), { recursive: true });
  for (let waits = 0; !isComplete(dir); waits++) {
    const lock = tryLock(dir);
    if (lock === undefined) {
      if (waits === 20) log?.(`Waiting for another process, which holds ${dir}.lock.*`);
      await sleep(100);
      continue;
    }
    try {
      if (isComplete(dir)) break;
      fs.rmSync(dir, { recursive: true, force: true });
      await fill();
      fs.writeFileSync(path.join(dir, '.complete'), '');
    } finally {
      fs.rmSync(lock, { force: true });
    }
  }
  return dir;
}

/** A lock is a link to its holder's pid. A dead holder's is stepped over, as two waiters removing it would race. */
function tryLock(dir: string): string | undefined {
  for (let generation = 0; ; generation++) {
    const lock = `${dir}.lock.${generation}`;
    try {
      fs.symlinkSync(String(process.pid), lock);
      return lock;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    const holder = holderOf(lock);
    if (holder === undefined || isAlive(holder) || holderOf(lock) !== holder) return undefined;
  }
}

function holderOf(lock: string): number | undefined {
  try {
    return Number(fs.readlinkSync(lock));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
