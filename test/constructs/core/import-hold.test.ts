import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformStack } from 'cdktf';
import { newStack, newVpc, UUID } from '../../support/stacks';
import { newApp, synth, tempFolder } from '../../support/synth';
import { newIsolated, newTier } from '../cloudstack/fixture';

describe.each<[string, (props: object, stack: TerraformStack) => unknown]>([
  ['test/vpc', newVpc],
  ['test/vpc/web', (props, stack) => newTier(props, newVpc({}, stack))],
  ['test/net', newIsolated],
])('the importId of %s', (_, build) => {
  function edits(...steps: object[]) {
    const folder = tempFolder();
    fs.writeFileSync(path.join(folder, 'cdktf.json'), '{}');
    for (const props of steps) {
      const stack = newStack(newApp(folder));
      build(props, stack);
      synth(stack);
    }
  }

  test('cannot go while it alone protects', () => {
    expect(() => edits({ importId: UUID }, {})).toThrow(/ImportId/);
  });

  test.each([true, false])('can go once deletionProtection is %s', (deletionProtection) => {
    const steps = [{ importId: UUID }, { importId: UUID, deletionProtection }, { deletionProtection }];
    expect(() => edits(...steps)).not.toThrow();
  });
});
