import * as fs from 'node:fs';
import * as path from 'node:path';
import { COMMANDS } from '../../src/cli/commands';
import { invalidateOutput } from '../../src/analysis/stale-output';
import { tempFolder } from '../support/synth';
import { cli } from './support';

const OPERANDS: Record<string, string[]> = {
  'check': ['.'], 'guard': ['plan.json'], 'replace-node': ['k8s-cp-1'],
};

test.each(COMMANDS.map(({ name }) => name))('%s refuses what a failed synth left', async (name) => {
  const cwd = tempFolder();
  const plan = { format_version: '1.2', terraform_version: '1.15.5', planned_values: {}, configuration: {} };
  fs.writeFileSync(path.join(cwd, 'plan.json'), JSON.stringify(plan));
  fs.writeFileSync(path.join(cwd, 'cdk.tf.json'), '{}');
  invalidateOutput(cwd);
  expect(await cli([name, ...OPERANDS[name] ?? []], { cwd }))
    .toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('cdk.tf.json is from a synth that failed') });
});

test.each(['check', 'diagram'])('%s says plainly that a stack is from a later release', async (name) => {
  const cwd = tempFolder();
  const stack = { '//': { 'cdktf-sovereign': { version: 99 } }, 'resource': { cloudstack_vpc: { a: {} } } };
  fs.writeFileSync(path.join(cwd, 'cdk.tf.json'), JSON.stringify(stack));
  expect(await cli([name, ...OPERANDS[name] ?? []], { cwd }))
    .toMatchObject({ code: 2, stderr: expect.stringMatching(/^cdktf-sovereign: the stack has notes of version 99/) });
});
