import { spawn } from 'node:child_process';
import * as fs from 'node:fs';
import type { Socket } from 'node:net';
import { constants, tmpdir } from 'node:os';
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
  /** Absent if the program did not start. */
  pid?: number;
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

/**
 * Runs a shell command when the returned function is called, or else when this process ends in any way, even by
 * SIGKILL. The shell is waiting for its input to close.
 */
export function atTheEnd(command: string): () => Promise<void> {
  const shell = spawn('/bin/sh', ['-c', `read -r _; ${command}`], {
    cwd: '/',
    env: { PATH: process.env.PATH },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const ended = new Promise<void>((resolve) => shell.on('close', () => resolve()));
  shell.unref();
  (shell.stdin as Socket).unref();
  return () => {
    shell.ref();
    shell.stdin.destroy();
    return ended;
  };
}

/** A folder that is gone after `remove`, or once this process is. */
export function tempDir(): { dir: string; remove(): Promise<void> } {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'sovereign-')));
  // A program that is being killed at the same moment may write once more.
  const rm = `rm -rf ${shellQuote(dir)}`;
  return { dir, remove: atTheEnd(`${rm} || { sleep 1; ${rm}; }`) };
}

/** Starts a program in a process group of its own, so that it, and its plugins, cannot outlive this process. */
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
  const endGroup = pid === undefined ? undefined : atTheEnd(`kill -s KILL -- -${pid}`);
  child.on('exit', () => void endGroup?.());
  const done = new Promise<Result>((resolve) => child.on('close', async (code, signal) => {
    await endGroup?.();
    const status = signal ? 128 + constants.signals[signal] : code ?? 1;
    resolve({ code: pid === undefined ? 127 : status, ...texts });
  }));
  return { pid, done, kill: (signal) => void child.kill(signal) };
}

/** Runs a program to its end, and throws its output if it fails. */
export async function run(file: string, args: string[], options: StartOptions): Promise<void> {
  await output(file, args, options);
}

/** Like `run`, and returns the program's standard output. */
export async function output(file: string, args: string[], options: StartOptions): Promise<string> {
  const result = await start(file, args, options).done;
  if (result.code === 0) return result.stdout;
  throw new Error(`${[file, ...args].join(' ')} failed with exit code ${result.code}:\n${result.output}`);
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
