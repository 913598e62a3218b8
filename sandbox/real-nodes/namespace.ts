import { spawn } from 'node:child_process';
import type { Server } from 'node:net';
import { output, type Running, start } from '../tools/process';
import type { Kit } from './kit';

/** As the first process of a pid namespace, it also collects the orphans that end. */
const HOLD = 'echo ready; while :; do sleep 3600 & wait; done';

/** A socket stays in the namespace that made it, whichever process is handed it. */
const HAND_OVER = `const [host, port] = process.argv.slice(1);
const server = require('node:net').createServer();
server.listen(Number(port), host, () => process.send('', server, () => process.exit()));`;

/** Makes the namespaces that `flags` name. They last until the returned process, or this one, ends. */
export async function hold(kit: Kit, flags: string[]): Promise<Running> {
  let onOutput: (text: string) => void = () => undefined;
  const ready = new Promise<undefined>((resolve) => {
    onOutput = (text) => text.startsWith('ready') && resolve(undefined);
  });
  const args = [...flags, ...kit.commands.busybox, 'sh', '-c', HOLD];
  const holder = start('unshare', args, { env: process.env, onOutput });
  const failure = await Promise.race([ready, holder.done]);
  if (failure) throw new Error(`Real nodes need namespaces, which this machine refuses: ${failure.output}`);
  return holder;
}

export class NetworkNamespace {
  /** @param file such as /proc/PID/ns/net */
  constructor(private readonly kit: Kit, public readonly file: string) {}

  /** The program and arguments that run `command` in it. */
  public enter(command: string[]): [string, string[]] {
    return ['nsenter', [`--net=${this.file}`, ...command]];
  }

  public run(command: string[]): Promise<string> {
    return output(...this.enter(command), { env: process.env });
  }

  /** Runs `ip` once for each line. */
  public async ip(...lines: string[]): Promise<void> {
    for (const line of lines) await this.run([...this.kit.commands.ip, ...line.split(' ')]);
  }

  /** A server in this process that listens in the namespace. */
  public listen(host: string, port: number): Promise<Server> {
    const child = spawn(...this.enter([process.execPath, '-e', HAND_OVER, host, String(port)]), {
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    return new Promise((resolve, reject) => {
      child.on('message', (_, server) => resolve(server as Server));
      child.on('error', reject).on('close', () => reject(new Error(`Could not listen on ${host}:${port}`)));
    });
  }
}
