import * as fs from 'node:fs';
import * as path from 'node:path';
import { allow, config, OFFICE, tier, TOKEN, WORLD } from '../analysis/configs';
import { tempFolder } from '../support/synth';
import { cli } from './support';

const stackWith = (stackName: string, cidr: string, acknowledged = {}) =>
  ({ '//': { metadata: { stackName }, checks: { acknowledged } }, ...config(tier(allow(cidr, '22'))) });

/** A folder with these files, each given as text or as JSON. */
function folderWith(files: Record<string, unknown>) {
  const cwd = tempFolder();
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
    const text = typeof content === 'string' ? content : JSON.stringify(content, undefined, 2);
    fs.writeFileSync(path.join(cwd, name), text);
  }
  return cwd;
}

const cwd = folderWith({
  'out/manifest.json': { stacks: { closed: {}, open: {}, vague: {}, accepted: {} } },
  'out/stacks/closed/cdk.tf.json': stackWith('closed', OFFICE),
  'out/stacks/open/cdk.tf.json': stackWith('open', WORLD),
  'out/stacks/vague/cdk.tf.json': stackWith('vague', TOKEN),
  'out/stacks/accepted/cdk.tf.json': stackWith('accepted', WORLD, { 's/net': { 'admin-port-open': 'a bastion' } }),
  'out/stacks/left-over/cdk.tf.json': stackWith('left-over', WORLD),
  'failed/cdk.tf.json': { the_last_synth_failed: {} },
  'empty/other': '',
  'broken.json': '{"secret": hunter22',
  'state.json': { format_version: '1.0', values: {} },
  'errored.json': { format_version: '1.2', planned_values: {}, errored: true },
  'plan.json': { format_version: '1.2', planned_values: {} },
});
const check = (...args: string[]) => cli(['check', ...args], { cwd });

test('checks every stack of the last synth', async () => {
  const { code, stdout } = await check('out');
  expect(code).toBe(1);
  expect(stdout).toContain('error admin-port-open s/rules (cloudstack_network_acl_rule.rules)\n  opens SSH (22)');
  expect(stdout).toMatch(/\n {2}a bastion\n\n1 error, 1 warning, 1 acknowledged\n$/);
  expect(stdout).not.toContain('\u001b');
  expect((await cli(['check', 'out'], { cwd, terminal: true })).stdout).toContain('\u001b[31merror');
});

test.each([
  ['closed', 0, 0], ['closed/cdk.tf.json', 0, 0], ['accepted', 0, 0], ['vague', 0, 1], ['open', 1, 1],
])('%s exits with %i, and under --strict with %i', async (name, code, strict) => {
  expect((await check(`out/stacks/${name}`)).code).toBe(code);
  expect((await check(`out/stacks/${name}`, '--strict')).code).toBe(strict);
});

test('--json', async () => {
  const { findings, ...counts } = JSON.parse((await check('out', '--json')).stdout);
  expect(counts).toEqual({ errors: 1, warnings: 1, acknowledged: 1 });
  expect(findings).toMatchObject([
    { rule: 'admin-port-open', stack: 'open', severity: 'error', unknown: false, path: 's/rules' },
    { stack: 'vague', severity: 'warning', unknown: true },
    { stack: 'accepted', acknowledged: 'a bastion' },
  ]);
});

test('--sarif points at the resource, and suppresses what is acknowledged', async () => {
  const { code, stdout } = await check('out', '--sarif');
  const [{ tool, results }] = JSON.parse(stdout).runs;
  expect(code).toBe(1);
  expect(results.map(({ level, suppressions }: any) => [level, suppressions?.[0].justification]))
    .toEqual([['error', undefined], ['warning', undefined], ['error', 'a bastion']]);
  expect(tool.driver.rules[results[0].ruleIndex].id).toBe('admin-port-open');
  const { artifactLocation: { uri }, region } = results[0].locations[0].physicalLocation;
  expect(uri).toBe('out/stacks/open/cdk.tf.json');
  expect(fs.readFileSync(path.join(cwd, uri), 'utf8').split('\n')[region.startLine - 1]).toContain('"rules": {');
});

test.each([
  [['nowhere'], 'does not exist'],
  [['broken.json'], 'is not valid JSON'],
  [['state.json'], 'is neither a synthesized stack nor'],
  [['empty'], 'run cdktf synth first'],
  [['failed'], 'is from a synth that failed'],
  [['errored.json'], 'is of a plan that failed'],
  [['plan.json', '--stack', 'out/stacks/open'], 'was not made from'],
  [['out', '--stack', 'out/stacks/open'], 'goes only with a plan'],
])('%j cannot be checked', async (args, message) => {
  const { code, stdout, stderr } = await check(...args);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
  expect(stderr).not.toContain('hunter22');
});
