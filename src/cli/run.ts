import { parseArgs } from 'node:util';
import { LaterNotesError } from '../analysis/model/notes';
import { CliError, Command, Invocation } from './command';
import { COMMANDS } from './commands';
import { helpFor, optionsOf, overview, PROGRAM } from './help';
import { paintFor } from './paint';

export interface Output {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** All that the CLI sees of its process. */
export interface Host {
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly stdout: Output;
  readonly stderr: Output;
}

function invocationOf(command: Command, args: string[], host: Host): Invocation {
  const options = Object.fromEntries(Object.entries(optionsOf(command)).map(([name, { value }]) =>
    [name, { type: value ? 'string' : 'boolean', multiple: true } as const]));
  let parsed;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new CliError(`${(error as Error).message.split(/\.\s/)[0]}; see ${PROGRAM} ${command.name} --help`);
  }
  const { values, positionals } = parsed;
  const given = (name: string): string[] => (values[name] ?? []).map(String);
  for (const [name, { value, repeatable }] of Object.entries(optionsOf(command))) {
    if (value && !repeatable && given(name).length > 1) throw new CliError(`--${name} can be given only once`);
  }
  return {
    operands: positionals,
    cwd: host.cwd,
    env: host.env,
    paint: paintFor(Boolean(host.stdout.isTTY && host.stderr.isTTY) && !values.json, host.env),
    flag: (name) => given(name).length > 0,
    option: (name) => given(name).at(0),
    options: given,
    progress: (line) => void host.stderr.write(`${line}\n`),
  };
}

function checkOperands({ name, operands = [] }: Command, given: string[]): void {
  const see = `see ${PROGRAM} ${name} --help`;
  const missing = operands.at(given.length);
  if (missing && !missing.startsWith('[')) throw new CliError(`${name} needs ${missing}; ${see}`);
  if (given.length > operands.length) throw new CliError(`${name} does not take "${given[operands.length]}"; ${see}`);
}

async function dispatch([name, ...args]: string[], host: Host, commands: Command[]): Promise<[string, number]> {
  if (name === '--help' || name === '-h') return [overview(commands), 0];
  const command = commands.find((each) => each.name === name);
  if (!command) {
    const problem = name === undefined ? 'name a command' : `"${name}" is not a command`;
    throw new CliError(`${problem}; see ${PROGRAM} --help`);
  }
  const invocation = invocationOf(command, args.map((arg) => (arg === '-h' ? '--help' : arg)), host);
  if (invocation.flag('help')) return [helpFor(command), 0];
  checkOperands(command, invocation.operands);
  const { ok, text, json } = await command.run(invocation);
  return [invocation.flag('json') ? JSON.stringify(json, undefined, 2) : text, ok ? 0 : 1];
}

/** Runs a command line, and gives its exit code. It never throws. */
export async function runCli(args: string[], host: Host, commands = COMMANDS): Promise<number> {
  try {
    const [text, code] = await dispatch(args, host, commands);
    if (text) host.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
    return code;
  } catch (error) {
    const isExpected = error instanceof CliError || error instanceof LaterNotesError;
    const message = isExpected ? error.message : `unexpected ${String(error)}`;
    const label = paintFor(Boolean(host.stderr.isTTY), host.env)('red', `${PROGRAM}:`);
    host.stderr.write(`${label} ${message.trim().replace(/\s*\n\s*/g, ' ')}\n`);
    return 2;
  }
}
