// The manual's samples on rules and reachability are run here. The end-to-end suite checks their types.
import { App, TerraformStack } from 'cdktf';
import ts from 'typescript';
import * as library from '../../../src';
import { samplesOf } from '../../support/manual';
import { MEDIUM, newCluster, UUID } from '../../support/stacks';
import { synth } from '../../support/synth';

/** Runs a sample with the library's exports and `given` in scope. */
function run(page: string, index: number, given: object, last = '') {
  const options = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 };
  const source = ts.transpile(samplesOf(page)[index].text, options);
  const load = (name: string) => (name === '@jest/globals' ? { test, expect } : jest.requireActual(name));
  const scope = { ...library, ...given, require: load, exports: {} };
  return new Function(...Object.keys(scope), `${source}\n${last}`)(...Object.values(scope));
}

describe('the sample test of reachability', () => void run('docs/reachability.md', 0, {}));

test.each([['203.0.113.0/24', 0], ['198.51.100.0/24', 2]])('the sample filter, for admins in %s', (cidr, count) => {
  const cluster = newCluster({ adminCidrs: [cidr] });
  expect(run('docs/reachability.md', 1, { cluster, stack: TerraformStack.of(cluster) }, 'return strays;'))
    .toHaveLength(count);
});

test('the sample rule accepts the nodes, and refuses a machine without an owner', () => {
  const cluster = newCluster();
  const stack = TerraformStack.of(cluster);
  run('docs/custom-rules.md', 0, { cluster, app: App.of(stack) });
  synth(stack);
  const image = library.MachineImage.fromId(UUID);
  new library.VirtualMachine(stack, 'vm', { network: cluster.network, image, size: MEDIUM });
  expect(() => synth(stack)).toThrow('test/vm/Resource: has no Owner tag [acme/owner-tag]');
});
