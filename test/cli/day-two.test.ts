import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformStack } from 'cdktf';
import { TalosMetalCluster } from '../../src';
import { Programs } from '../../src/cli/day-two/programs';
import { newApp, tempFolder } from '../support/synth';
import { cli } from './support';

const cwd = tempFolder();

beforeAll(() => {
  const app = newApp(cwd);
  for (const [id, clusters] of Object.entries({ empty: [], one: ['a'], two: ['a', 'b'] })) {
    const stack = new TerraformStack(app, id);
    for (const name of clusters) {
      const controlPlanes = [{ name: `${name}1`, address: '127.0.0.1', installDisk: '/dev/sda' }];
      new TalosMetalCluster(stack, name, { talosVersion: 'v1.13.0', kubernetesVersion: '1.35.0', controlPlanes });
    }
  }
  app.synth();
  // An engine with an empty state.
  fs.writeFileSync(path.join(cwd, 'engine'), '#!/bin/sh\n', { mode: 0o755 });
});

test.each([
  ['upgrade', 'give --stack one of: empty, one, two'],
  ['upgrade --stack empty', 'holds no Talos cluster'],
  ['resize --stack two', 'give --cluster one of: two-a, two-b'],
  ['replace-node c1 --stack cdktf.out/stacks/two', 'no node is named "c1"; choose one of: a1, b1'],
  ['upgrade --stack one --timeout 5m', '--timeout must be a whole number'],
  ['upgrade --stack one --engine ./absent', 'absent (ENOENT)'],
  ['upgrade --stack one --engine ./engine', 'deploy one-a first'],
])('"%s" cannot run', async (line, message) => {
  expect(await cli(line.split(' '), { cwd })).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test('a signal is passed on once, the program is waited for, and the private folder goes', async () => {
  const listen = jest.spyOn(process, 'on');
  const programs = new Programs(cwd, {});
  const interrupt = listen.mock.calls.find(([name]) => name === 'SIGINT')![1] as () => void;
  listen.mockRestore();
  const script = `process.on('SIGINT', () => setTimeout(() => { fs.writeFileSync('saved', ''); process.exit(0); }, 50));
    setTimeout(() => {}, 10000); console.error('ready');`;
  await expect(programs.run(process.execPath, ['-e', script], { echo: interrupt })).rejects.toThrow('interrupted');
  programs.close();
  expect([fs.existsSync(path.join(cwd, 'saved')), fs.existsSync(programs.folder)]).toEqual([true, false]);
});
