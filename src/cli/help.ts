import { Command, Option } from './command';

export const PROGRAM = 'cdktf-sovereign';

const EXIT_CODES = 'Exit codes: 0 fine, 1 findings or a failed step, 2 could not run.';

/** The command's own options, and those that every command has. */
export function optionsOf(command: Command): Record<string, Option> {
  return { ...command.options, json: { help: 'Print the result as JSON' }, help: { help: 'Print this help' } };
}

function columns(rows: string[][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

export function overview(commands: Command[]): string {
  return [
    `Usage: ${PROGRAM} COMMAND [options]`,
    `Commands:\n${columns(commands.map(({ name, summary }) => [name, summary]))}`,
    `Run ${PROGRAM} COMMAND --help for a command's options.\n${EXIT_CODES}`,
  ].join('\n\n');
}

export function helpFor(command: Command): string {
  const options = Object.entries(optionsOf(command))
    .map(([name, { value, help }]) => [value ? `--${name} ${value}` : `--${name}`, help]);
  return [
    ['Usage:', PROGRAM, command.name, ...command.operands ?? [], '[options]'].join(' '),
    command.summary,
    command.details,
    `Options:\n${columns(options)}`,
    EXIT_CODES,
  ].filter(Boolean).join('\n\n');
}
