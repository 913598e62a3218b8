import * as fs from 'node:fs';
import * as path from 'node:path';
import { TalosMetalCluster } from '../../src';
import { synthStack } from '../support/synth';
import { cli } from './support';

const CURE = 'AWS_REQUEST_CHECKSUM_CALCULATION';

/** A stack's folder, with an engine that has an empty state and notes the setting that each of its runs got. */
function site() {
  const { dir } = synthStack((stack) => new TalosMetalCluster(stack, 'k', {
    talosVersion: 'v1.13.0',
    kubernetesVersion: '1.35.0',
    controlPlanes: [{ name: 'one', address: '127.0.0.1', installDisk: '/dev/sda' }],
  }));
  fs.writeFileSync(path.join(dir, 'engine'), `#!/bin/sh\necho "$1 $${CURE}" >> runs\n`, { mode: 0o755 });
  const run = async (line: string, env = {}) => ({
    ...await cli([...line.split(' '), '--engine', './engine'], { cwd: dir, env }),
    runs: fs.readFileSync(path.join(dir, 'runs'), { encoding: 'utf8', flag: 'a+' }),
  });
  return { dir, run };
}

test.each([[undefined, 'when_required'], ['', 'when_required'], ['when_supported', 'when_supported']])(
  'with the checksum setting %p, the engine gets %s', async (given, got) => {
    expect((await site().run('upgrade', { [CURE]: given })).runs).toBe(`init ${got}\nstate ${got}\n`);
  },
);

test.each(['upgrade', 'resize', 'replace-node one'])('%s runs nothing while a state is unsaved', async (line) => {
  const { dir, run } = site();
  fs.writeFileSync(path.join(dir, 'errored.tfstate'), '{}');
  expect(await run(line)).toMatchObject({ code: 2, runs: '', stderr: expect.stringContaining('state push errored') });
});
