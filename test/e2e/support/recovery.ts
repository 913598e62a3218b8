import * as fs from 'node:fs';
import * as path from 'node:path';
import { start } from '../../../sandbox/tools/process';
import { Workspace } from './engine';
import { program } from './providers';

/** Runs the command under a heading of docs/recovery.md, exactly as it is printed there, saying yes to any prompt. */
export async function recover(workspace: Workspace, heading: string, variables: Record<string, string> = {}) {
  const manual = fs.readFileSync(path.join(__dirname, '../../../docs/recovery.md'), 'utf8');
  const section = manual.split(/^## /m).find((text) => text.startsWith(`${heading}\n`));
  const command = /```sh\n(.*?)```/s.exec(section ?? '')?.[1];
  if (!command) throw new Error(`docs/recovery.md has no command under "${heading}"`);

  const { env } = workspace;
  const prelude = [
    `terraform() { echo yes | "${program(workspace.engine)}" "$@"; }`,
    /^cs /m.test(command) ? `cs() { "${program('cs')}" "$@"; }` : '',
  ];
  const result = await start('bash', ['-e', '-c', [...prelude, command].join('\n')], {
    cwd: workspace.dir,
    env: {
      ...env,
      TF_CLI_ARGS_apply: '-no-color',
      TF_CLI_ARGS_destroy: '-no-color',
      CLOUDSTACK_ENDPOINT: env.CLOUDSTACK_API_URL,
      CLOUDSTACK_KEY: env.CLOUDSTACK_API_KEY,
      CLOUDSTACK_SECRET: env.CLOUDSTACK_SECRET_KEY,
      ...variables,
    },
  }).done;
  if (result.code !== 0) throw new Error(`The command for "${heading}" failed:\n${result.output}`);
  return result;
}
