import { spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { constants } from 'node:os';
import * as path from 'node:path';

export interface Result {
  /** As a shell reports it: 128 plus the number of a fatal signal, and 127 for a program that did not start. */
  code: number;
  stdout: string;
  stderr: string;
  /** Both streams, in order of arrival. */
  output: string;
}

export interface Running {
  /** Never rejects. */
  done: Promise<Result>;
  /** Signals the program. Whatever it started ends when it does. */
  kill(signal: NodeJS.Signals): void;
}

export interface StartOptions {
  env: NodeJS.ProcessEnv;
  cwd?: string;
  onOutput?: (text: string) => void;
}

const groups = new Set<number>();

function killGroup(pid: number): void {
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // The group is empty already.
  }
}

process.on('exit', () => groups.forEach(killGroup));

/** Starts a program in a process group of its own, so that its plugins or compilers cannot outlive it. */
export function start(file: string, args: string[], { env, cwd, onOutput }: StartOptions): Running {
  const child = spawn(file, args, { env, cwd, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const texts = { stdout: '', stderr: '', output: '' };
  const record = (stream: 'stdout' | 'stderr', text: string): void => {
    texts[stream] += text;
    texts.output += text;
    onOutput?.(text);
  };
  child.stdout.setEncoding('utf8').on('data', (text: string) => record('stdout', text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => record('stderr', text));
  child.on('error', (error) => record('stderr', `${error.message}\n`));
  const { pid } = child;
  if (pid !== undefined) {
    groups.add(pid);
    child.on('exit', () => {
      killGroup(pid);
      groups.delete(pid);
    });
  }
  const done = new Promise<Result>((resolve) => child.on('close', (code, signal) => {
    const status = signal ? 128 + constants.signals[signal] : code ?? 1;
    resolve({ code: pid === undefined ? 127 : status, ...texts });
  }));
  return { done, kill: (signal) => void child.kill(signal) };
}

/** Runs a program to its end, and throws its output if it fails. */
export async function run(file: string, args: string[], options: StartOptions): Promise<void> {
  const { code, output } = await start(file, args, options).done;
  if (code !== 0) throw new Error(`${[file, ...args].join(' ')} failed with exit code ${code}:\n${output}`);
}

/** Makes Ctrl-C and its kin an ordinary exit, which ends the programs started here. Returns the undo. */
export function exitOnSignals(): () => void {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  const exit = (signal: NodeJS.Signals): void => process.exit(128 + constants.signals[signal]);
  signals.forEach((signal) => process.on(signal, exit));
  return () => signals.forEach((signal) => process.off(signal, exit));
}

export function isExecutable(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Every program of that name on PATH, first to last. */
export function onPath(name: string, env: NodeJS.ProcessEnv): string[] {
  const folders = (env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return [...new Set(folders.map((folder) => path.resolve(folder, name)))].filter(isExecutable);
}

export function shellQuote(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
