import { ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { TalosCall } from './types';

interface Message {
  readonly call?: TalosCall;
  readonly id: number;
  readonly result?: unknown;
  readonly error?: string;
}

interface Pending {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/**
 * Talks to the Go program in JSON lines. Calls and answers share one pipe, so they arrive in the order in which they
 * happened, and the program exits when its input closes, even if this process was killed.
 */
export class Channel {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly pending = new Map<number, Pending>();
  private readonly closed: Promise<void>;
  private failure?: Error;
  private lastId = 0;

  constructor(binary: string, args: string[], onCall: (call: TalosCall) => void) {
    // Its own process group keeps Ctrl-C from reaching the program before its owner has stopped using it.
    this.child = spawn(binary, args, { detached: true });
    let output = '';
    this.child.stderr.on('data', (chunk) => (output += chunk));
    this.child.on('error', (error) => (output += error.message));
    // A write to a dead program is reported through 'close'.
    this.child.stdin.on('error', () => undefined);
    this.closed = new Promise((resolve) => {
      this.child.on('close', (code, signal) => {
        const failure = new Error(`The Talos stand-in has exited (${signal ?? code}). ${output}`.trim());
        this.failure = failure;
        this.pending.forEach((request) => request.reject(failure));
        this.pending.clear();
        resolve();
      });
    });
    createInterface({ input: this.child.stdout }).on('line', (line) => {
      const message: Message = JSON.parse(line);
      if (message.call) onCall(message.call);
      else this.settle(message);
    });
  }

  request<T = void>(op: string, args: object = {}): Promise<T> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      this.pending.set(id, { resolve, reject });
      this.child.stdin.write(`${JSON.stringify({ id, op, ...args })}\n`);
    });
  }

  close(): Promise<void> {
    this.child.stdin.end();
    return this.closed;
  }

  private settle({ id, result, error }: Message): void {
    const request = this.pending.get(id);
    this.pending.delete(id);
    if (error) request?.reject(new Error(`Talos stand-in: ${error}`));
    else request?.resolve(result);
  }
}
