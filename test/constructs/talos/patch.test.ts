import * as fs from 'node:fs';
import * as path from 'node:path';
import { TalosPatch } from '../../../src';
import { BAD_PATCHES } from '../../support/bad-patches';
import { jsonOf, local, Refusal, refuses } from '../../support/inspect';
import { MEDIUM, newCluster, newStack, newVpc } from '../../support/stacks';
import { newApp, tempFolder } from '../../support/synth';

const TEXT = 'machine:\n  env:\n    A: é😀\n';
const patched = (patch: TalosPatch) => newCluster({ patches: [patch] });
function fromBytes(bytes: Buffer) {
  const folder = tempFolder();
  fs.writeFileSync(path.join(folder, 'patch.yaml'), bytes);
  return newCluster({ patches: [TalosPatch.fromFile('patch.yaml')] }, newVpc({}, newStack(newApp(folder))));
}

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['a byte-order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['CRLF', Buffer.from(TEXT.replace(/\n/g, '\r\n'))],
  ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])("a file in the app's folder saved with %s gives the same text", (_, bytes) => {
  expect(local(jsonOf(fromBytes(bytes)), 'k8s_cp_Patches').at(-1)).toBe(TEXT);
});

test("the library's patches come first, then the cluster's, then the group's", () => {
  const [shared, own] = ['debug: true', 'debug: false'];
  const cluster = patched(TalosPatch.fromYaml(shared));
  cluster.addWorkerPool('w', { count: 1, size: MEDIUM, labels: { a: 'b' }, patches: [TalosPatch.fromYaml(own)] });
  const json = jsonOf(cluster);
  expect(local(json, 'k8s_w_Patches'))
    .toEqual([expect.stringContaining('BasePatch'), expect.stringContaining('LabelsAndTaints'), shared, own]);
  expect(local(json, 'k8s_cp_Patches')).not.toContain(own);
});

const refusal = (value: string, cure: string, mistake: () => unknown): Refusal =>
  ['test/k8s', 'patches[0]', value, cure, mistake];
refuses([
  ...BAD_PATCHES.map(([yaml, cure]) => refusal('text (not shown)', cure, () => patched(TalosPatch.fromYaml(yaml)))),
  refusal('hostname', 'remove it', () => patched(TalosPatch.fromObject({ machine: { network: { hostname: 'a' } } }))),
  refusal('at .debug', 'finite numbers', () => patched(TalosPatch.fromObject({ debug: NaN }))),
  refusal('"absent.yaml"', 'cdktf.json', () => patched(TalosPatch.fromFile('absent.yaml'))),
  refusal('"patch.yaml"', 'remove it', () => fromBytes(Buffer.from('# nothing\n'))),
  refusal('"patch.yaml"', 'as UTF-8', () => fromBytes(Buffer.from('debug: é', 'latin1'))),
  refusal('"patch.yaml"', 'as UTF-8', () => fromBytes(Buffer.from('debug: true', 'utf16le'))),
]);
