import type { Paint } from './paint';

/** A reason why a command could not run. It is printed on one line, and the exit code is 2. */
export class CliError extends Error {}

export interface Option {
  readonly help: string;
  /** What `--help` calls its value, such as `PATH`. An option without a value is a flag. */
  readonly value?: string;
  /** Whether the option may be given several times. */
  readonly repeatable?: boolean;
}

/** One run of a command. Commands use this and never `process`, so that tests can run them in-process. */
export interface Invocation {
  readonly operands: string[];
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  /** Colours text on a terminal, and leaves it alone elsewhere. */
  readonly paint: Paint;
  flag(name: string): boolean;
  option(name: string): string | undefined;
  /** Every value of a repeatable option. */
  options(name: string): string[];
  /** Prints a line at once on standard error, where it cannot disturb `--json`. */
  progress(line: string): void;
}

export interface Outcome {
  /** Whether all is well. Findings, or work that stopped at a failure, make this false and the exit code 1. */
  readonly ok: boolean;
  /** The text for standard output. */
  readonly text: string;
  /** What is printed in place of the text under `--json`. */
  readonly json: unknown;
}

export interface Command {
  readonly name: string;
  /** One line for the list of commands. */
  readonly summary: string;
  /** Further text for the command's own `--help`. */
  readonly details?: string;
  /** What `--help` calls each operand. One in [brackets] may be left out. */
  readonly operands?: string[];
  /** The command's options, apart from `--help` and `--json`, which every command has. */
  readonly options?: Record<string, Option>;
  run(invocation: Invocation): Outcome | Promise<Outcome>;
}
