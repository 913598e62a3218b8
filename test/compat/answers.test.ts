// The gate on exit codes and JSON, with today's commands and then with deliberate breaks in them.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { answerBreaks, Answers, answersOf, repliesOf } from '../../compat/answers';
import { Environment as Cluster } from '../../compat/programs/1/talos-cluster/environment';
import { sandbox } from '../../compat/programs/1/talos-cluster/settings';
import { Environment as Tiers } from '../../compat/programs/1/three-tier/environment';
import { dev } from '../../compat/programs/1/three-tier/settings';
import { readJson, releases } from '../../compat/releases';
import type { Outcome } from '../../src/cli/command';
import { COMMANDS } from '../../src/cli/commands';
import { cli } from '../cli/support';
import { newApp } from '../support/synth';

const released = readJson<Answers>(releases()[0].answers);
const app = newApp();
const folderOf = (id: string) => path.join(app.outdir, 'stacks', id);

beforeAll(() => {
  jest.spyOn(console, 'warn').mockImplementation();
  new Cluster(app, 'sandbox', sandbox);
  new Tiers(app, 'dev', dev);
  app.synth();
});

async function breaksWith(edit: (outcome: Outcome & { json: any }, name: string) => Outcome) {
  const commands = COMMANDS.map((command): typeof command =>
    ({ ...command, run: async (invocation) => edit(await command.run(invocation), command.name) }));
  const stacks = { CLUSTER: folderOf('sandbox'), TIERS: folderOf('dev') };
  return answerBreaks(released, answersOf(await repliesOf((args, host) => cli(args, { ...host, commands }), stacks)));
}

test('every command of the release has a recorded answer', () => {
  const flags = fs.readFileSync(releases()[0].flags, 'utf8');
  expect(new Set(Object.keys(released).map((line) => line.split(' ')[0]))).toEqual(new Set(flags.match(/^\S+$/gm)));
});

test('a new key passes', async () => {
  expect(await breaksWith((outcome) => ({ ...outcome, json: { ...outcome.json, added: 1 } }))).toEqual([]);
});

test('a renamed key, another type and another exit code each fail', async () => {
  const breaks = await breaksWith((outcome, name) => {
    const { json } = outcome;
    if (name === 'guard') json.dangers = json.dangers.map(({ cause, ...rest }: any) => ({ ...rest, reason: cause }));
    if (name === 'resize') json.dryRun = 'yes';
    return { ...outcome, ok: name === 'diagram' ? false : outcome.ok };
  });
  expect(breaks).toEqual([
    expect.stringMatching(/^"guard .* no longer prints .dangers\[\].cause: string$/),
    expect.stringMatching(/^"diagram .* exited with 0, and exits with 1$/),
    expect.stringMatching(/^"resize .* no longer prints .dryRun: boolean$/),
  ]);
});
