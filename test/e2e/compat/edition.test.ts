// The gate on raising the edition, from end to end, with a program that acts as a bad new default would.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { breaksOf } from '../../../compat/gates';
import { releases } from '../../../compat/releases';
import { copySources } from '../../../scripts/checkout';
import { tempFolder } from '../../support/synth';
import { compiledCopy } from '../support/packed';

const NEW_DEFAULT = `if (app.node.tryGetContext('cdktf-sovereign:edition') > 1) {
  app.node.findAll().find((each) => each.terraformResourceType === 'cloudstack_ssh_keypair').name = 'other';
}`;

test('a value that changes only in the latest edition fails, and nothing else does', async () => {
  const [[release], programs] = [releases(), tempFolder()];
  copySources(release.programs, programs);
  const main = path.join(programs, 'first-vm', 'main.ts');
  fs.writeFileSync(main, fs.readFileSync(main, 'utf8').replace('app.synth();', `${NEW_DEFAULT}\napp.synth();`));
  expect(await breaksOf(await compiledCopy(), { ...release, programs }, tempFolder())).toEqual([
    expect.stringMatching(/^In edition \d+, first-vm.dev: cloudstack_ssh_keypair.\w+: name was ".*", and is "other"$/),
  ]);
});
