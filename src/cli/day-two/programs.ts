import { ChildProcess, spawn } from 'node:child_process';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { createInterface } from 'node:readline';
import { CliError } from '../command';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const TAIL_LINES = 25;

export interface RunOptions {
  readonly input?: string;
  /** This is called with each line of both outputs as it comes. */
  readonly echo?: (line: string) => void;
}

export interface Result {
  readonly ok: boolean;
  readonly stdout: string;
  /** The end of what the program printed on standard error. */
  readonly complaint: string;
}

/**
 * Runs other programs one at a time, with a private folder for the files that hold secrets.
 *
 * Until `close`, a signal interrupts the running program and waits for it: an engine that lost its parent would die
 * without saving state, and the folder would stay behind.
 */
export class Programs {
  public readonly folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cdktf-sovereign-'));

  private child?: ChildProcess;
  private interrupted = false;

  constructor(private readonly cwd: string, private readonly env: NodeJS.ProcessEnv) {
    for (const signal of SIGNALS) process.on(signal, this.interrupt);
  }

  public async run(program: string, args: string[], { input, echo }: RunOptions = {}): Promise<Result> {
    this.stopIfInterrupted();
    // Its own process group keeps Ctrl-C from reaching it twice, which an engine takes as an order to abandon its work.
    const detached = process.platform !== 'win32';
    const child = spawn(program, args, { cwd: this.cwd, env: this.env, detached });
    this.child = child;
    child.stdin.on('error', () => undefined).end(input);
    const stdout: string[] = [];
    const stderr: string[] = [];
    for (const [stream, lines] of [[child.stdout, stdout], [child.stderr, stderr]] as const) {
      createInterface(stream).on('line', (line) => {
        if (line.trim() !== '' && line !== lines.at(-1)) echo?.(line);
        lines.push(line);
      });
    }
    const code = await new Promise<number | null>((resolve, reject) => {
      child.on('close', resolve).on('error', (error: NodeJS.ErrnoException) => {
        reject(new CliError(`cannot run ${program} (${error.code}); install it, or give its path (see --help)`));
      });
    });
    this.child = undefined;
    // talosctl reports success when it is interrupted.
    this.stopIfInterrupted();
    const complaint = stderr.filter((line) => line.trim() !== '').slice(-TAIL_LINES).join('\n').trim();
    return { ok: code === 0, stdout: stdout.join('\n'), complaint };
  }

  public close(): void {
    for (const signal of SIGNALS) process.off(signal, this.interrupt);
    fs.rmSync(this.folder, { recursive: true, force: true });
  }

  private readonly interrupt = (): void => {
    this.interrupted = true;
    this.child?.kill('SIGINT');
  };

  private stopIfInterrupted(): void {
    if (this.interrupted) throw new CliError('interrupted');
  }
}
