import * as fs from 'node:fs';
import * as path from 'node:path';
import { start } from '../../sandbox/tools/process';
import { MODULES, ROOT } from '../../scripts/checkout';
import { tempFolder } from '../support/synth';

const IMPORTS: [file: string, imported: string, isRefused: boolean][] = [
  ['constructs/core/a', '../cloudstack/connection', true],
  ['constructs/core/b', '../../providers/helm/release', true],
  ['constructs/core/c', '../..', true],
  ['constructs/core/d', '../../analysis/values/cidr', false],
  ['constructs/core/e', '../../cli/files', true],
  ['constructs/cloudstack/network/a', '../../talos', true],
  ['constructs/talos/a', '../cloudstack/connection', false],
  ['constructs/talos/b', '../checks/checks', false],
  ['constructs/talos/metal/a', '../../maas/server', true],
  ['constructs/talos/metal/b', '../cloudstack/node', true],
  ['constructs/talos/metal/c', '../cluster/membership', false],
  ['constructs/talos/config/a', '../addons/chart', true],
  ['constructs/talos/addons/a', '../cluster/membership', true],
  ['constructs/talos/addons/b', '../../cloudstack/network/network', false],
  ['constructs/talos/cluster/a', '../metal/metal-cluster', true],
  ['constructs/maas/a', '../cloudstack/connection', true],
  ['constructs/maas/b', '../../providers/maas/subnet', false],
  ['constructs/clevercloud/app/a', '../../talos/patch', true],
  ['analysis/a', 'cdktf', true],
  ['analysis/b', '../cli/files', true],
  ['analysis/rules/a', '../../constructs/cloudstack/network/vpc', true],
  ['analysis/rules/b', '../../providers/helm/release', true],
  ['cli/a', '../constructs/talos/cluster', true],
  ['cli/b', '../analysis/talos/versions', false],
  ['cli/c', '../constructs/checks/checks', true],
];

test('the linter refuses imports that point the wrong way, and no others', async () => {
  const cwd = fs.realpathSync(tempFolder());
  const fileOf = (name: string) => path.join(cwd, 'src', `${name}.ts`);
  for (const [name, imported] of IMPORTS) {
    fs.mkdirSync(path.dirname(fileOf(name)), { recursive: true });
    fs.writeFileSync(fileOf(name), `export { a } from '${imported}';\n`);
  }
  const args = ['--config', path.join(ROOT, 'eslint.config.mjs'), '--format', 'json', 'src'];
  const { stdout } = await start(path.join(MODULES, '.bin', 'eslint'), args, { cwd, env: process.env }).done;
  const rules = Object.fromEntries((JSON.parse(stdout) as any[])
    .map(({ filePath, messages }) => [filePath, messages.map(({ ruleId }: any) => ruleId)]));
  expect(rules).toEqual(Object.fromEntries(
    IMPORTS.map(([name, , isRefused]) => [fileOf(name), isRefused ? ['no-restricted-imports'] : []]),
  ));
});
