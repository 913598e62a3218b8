import type { Command } from '../../src/cli/command';
import { runCli } from '../../src/cli/run';

interface CliOptions {
  cwd?: string;
  env?: Record<string, string>;
  terminal?: boolean;
  commands?: Command[];
}

/** Runs the CLI in this process. It sees only the environment that it is given. */
export async function cli(args: string[], { cwd = process.cwd(), env = {}, terminal, commands }: CliOptions = {}) {
  const seen = { stdout: '', stderr: '' };
  const stream = (name: keyof typeof seen) => ({ isTTY: terminal, write: (text: string) => (seen[name] += text) });
  const code = await runCli(args, { cwd, env, stdout: stream('stdout'), stderr: stream('stderr') }, commands);
  return { code, ...seen, output: seen.stderr + seen.stdout };
}
