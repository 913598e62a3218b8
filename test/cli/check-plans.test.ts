// Indexes and orders that `check` can or cannot know, in a stack and in the plan that Terraform made of it.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { verdict } from '../analysis/configs';
import { newCluster } from '../support/stacks';
import { synth } from '../support/synth';
import { TerraformStack } from 'cdktf';
import { asFromHcl, recorded, runOn } from './plans';
import { FIRST_PLANS } from './plans/scenarios';
import { cli } from './support';

async function worst(plan: object, stack?: object): Promise<string> {
  const { findings } = await runOn('check', plan, [], stack);
  if (findings.length === 0) return 'passes';
  return findings.every(({ unknown }: any) => unknown) ? 'unknown' : 'fails';
}

test.each<[keyof typeof FIRST_PLANS, string, string, string, string]>([
  // The scenario, whether SSH is really open, and the verdicts on its stack, its plan, and that plan as from HCL.
  ['index-plus-one', 'open', 'unknown', 'unknown', 'unknown'],
  ['index-literal', 'open', 'fails', 'fails', 'fails'],
  ['index-plain', 'closed', 'unknown', 'passes', 'unknown'],
  ['index-closed', 'closed', 'unknown', 'passes', 'passes'],
  ['deny-through-local', 'closed', 'unknown', 'unknown', 'unknown'],
  ['deny-for-each', 'closed', 'unknown', 'passes', 'passes'],
  ['deny-dynamic', 'closed', 'unknown', 'passes', 'passes'],
  ['deny-in-another-list', 'open', 'unknown', 'unknown', 'unknown'],
])('%s, which is %s', async (name, _, ofStack, ofPlan, ofHcl) => {
  const [stack, plan] = [FIRST_PLANS[name], recorded(name)];
  expect([verdict('admin-port-open', stack), await worst(plan), await worst(plan, stack), await worst(asFromHcl(plan))])
    .toEqual([ofStack, ofPlan, ofPlan, ofHcl]);
});

test('a dynamic forward to SSH is certain, and an error from edition 2', async () => {
  const plan = JSON.stringify(recorded('forward-dynamic')).replaceAll('203.0.113.0/24', '0.0.0.0/0')
    .replaceAll('1-65535', '2222');
  expect(await runOn('check', JSON.parse(plan))).toMatchObject({
    code: 0, findings: [{ unknown: false, message: expect.stringMatching(/^opens SSH.*from edition 2/) }],
  });
});

test('a written forward says nothing about the dynamic ones beside it', async () => {
  const plan = JSON.parse(JSON.stringify(recorded('forward-dynamic')).replaceAll('1-65535', '2230'));
  const { expressions } = plan.configuration.root_module.resources.at(-1);
  expressions.forward = [{ virtual_machine_id: { references: ['cloudstack_instance.vm.id'] } }];
  expect((await runOn('guard', plan)).warnings).toMatchObject([{ message: expect.stringContaining('last port') }]);
});

test("neither check nor diagram says anything of a cluster's wait for its nodes", async () => {
  jest.spyOn(console, 'warn').mockImplementation(() => {});
  const { dir } = synth(TerraformStack.of(newCluster()));
  expect(fs.readFileSync(path.join(dir, 'cdk.tf.json'), 'utf8')).toContain('NodeWait/Round1');
  for (const args of [['check', dir], ['diagram', '--stack', dir]]) {
    const { code, output } = await cli(args);
    expect([code, output]).toEqual([0, expect.stringMatching(/8081/)]);
    expect(output).not.toMatch(/NodeWait|Round|data\.http/);
  }
});
