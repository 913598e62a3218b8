import * as fs from 'node:fs';
import * as path from 'node:path';
import { App, TerraformLocal, TerraformStack, Testing } from 'cdktf';
import { Construct } from 'constructs';
import { Checks, cloudstack, IRule, RuleSeverity, StackView, ValueKind, ValueView } from '../../../src';
import { cli } from '../../cli/support';
import { newStack, newVpc, variable } from '../../support/stacks';
import { newApp, synth, tempFolder } from '../../support/synth';

class OwnerTag implements IRule {
  public readonly id = 'acme/owner-tag';
  public readonly summary = 'A disk has no owner.';
  public readonly cure = 'Add an Owner tag.';

  constructor(public readonly severity = RuleSeverity.ERROR) {}

  public check(stack: StackView) {
    return stack.resourcesOfType('cloudstack_disk').flatMap((resource) => {
      const { kind } = resource.attribute('tags').field('Owner');
      if (kind === ValueKind.UNKNOWN) return [{ resource, message: 'may have no owner', unknown: true }];
      return kind === ValueKind.ABSENT ? [{ resource, message: 'has no owner' }] : [];
    });
  }
}

const disk = (scope: Construct, id: string, props = {}) =>
  new cloudstack.disk.Disk(scope, id, { name: id, zone: 'z', ...props });
const ruleWith = (changes: object): IRule => Object.assign(new OwnerTag(), changes);

let printed: string[];
beforeEach(() => {
  printed = [];
  jest.spyOn(console, 'warn').mockImplementation((line) => printed.push(line));
});
afterEach(() => jest.restoreAllMocks());

test('an error stops the synth, and leaves nothing that check would pass', async () => {
  const folder = tempFolder();
  const run = (props: object) => {
    const stack = newStack(newApp(folder));
    Checks.of(stack).addRule(new OwnerTag());
    disk(stack, 'data', props);
    synth(stack);
  };
  run({ tags: { Owner: 'me' } });
  expect(await cli(['check', 'cdktf.out'], { cwd: folder })).toMatchObject({ code: 0 });
  expect(() => run({})).toThrow('test/data: has no owner [acme/owner-tag]. Add an Owner tag.\nTo accept');
  expect(await cli(['check', 'cdktf.out'], { cwd: folder }))
    .toMatchObject({ code: 2, stderr: expect.stringContaining('is from a synth that failed') });
});

test('a warning prints, and so does what an error rule cannot tell', () => {
  const stack = newStack();
  Checks.of(disk(stack, 'a')).addRule(ruleWith({ id: 'acme/soft', severity: RuleSeverity.WARNING }));
  Checks.of(disk(stack, 'b', { tags: { Owner: variable(stack, 'who').stringValue } })).addRule(new OwnerTag());
  synth(stack);
  expect(printed).toEqual([
    'Warning: test/a: has no owner [acme/soft]. Add an Owner tag.',
    'Warning: test/b: may have no owner [acme/owner-tag]. Add an Owner tag.',
  ]);
});

test('a rule reports under its scope alone, and once however often it is added', () => {
  const stack = newStack(Testing.app({ outdir: tempFolder() }));
  const [team, other] = ['team', 'team2'].map((id) => new Construct(stack, id));
  for (const scope of [team, disk(team, 'data')]) Checks.of(scope).addRule(new OwnerTag());
  disk(other, 'data');
  expect(() => Testing.synth(stack, true))
    .toThrow(/^(?!.*team2)(?!(.*has no owner){2}).*test\/team\/data: has no owner/s);
});

test.each([['only', []], ['first', ['later']]])('a rule on the app covers a raw stack that is its %s', (_, others) => {
  const app = newApp();
  Checks.of(app).addRule(new OwnerTag());
  const stack = new TerraformStack(app, 'raw');
  new cloudstack.provider.CloudstackProvider(stack, 'own');
  disk(stack, 'data');
  for (const id of others) newStack(app, id);
  expect(() => app.synth()).toThrow('raw/data: has no owner');
  expect(fs.readFileSync(path.join(app.outdir, 'stacks/raw/cdk.tf.json'), 'utf8')).toContain('the_last_synth_failed');
});

test.each(['before', 'after'])('a finding can be acknowledged %s its rule is added', (order) => {
  const stack = newStack();
  const data = disk(stack, 'data');
  const steps = [
    () => Checks.of(data).acknowledge('acme/owner-tag', 'scratch space'),
    () => Checks.of(App.of(stack)).addRule(new OwnerTag()),
  ];
  for (const step of order === 'before' ? steps : steps.reverse()) step();
  synth(stack);
  expect(printed).toEqual([]);
  disk(stack, 'other');
  expect(() => synth(stack)).toThrow(/checks:\n {2}test\/other: has no owner[^\n]*\nTo accept/);
});

describe('the check command', () => {
  function synthesized() {
    const stack = newStack();
    Checks.of(stack).addRule(new OwnerTag());
    Checks.of(disk(stack, 'scratch', { count: 2 })).acknowledge('acme/owner-tag', 'scratch space');
    disk(stack, 'vague', { tags: { Owner: variable(stack, 'who').stringValue } });
    return synth(stack).dir;
  }
  const run = async (cwd: string, ...args: string[]) => JSON.parse((await cli(['check', ...args], { cwd })).stdout);

  test('reports the findings as text, as JSON and as SARIF', async () => {
    const cwd = synthesized();
    expect(await cli(['check', '.', '--strict'], { cwd })).toMatchObject({
      code: 1, stdout: expect.stringContaining('warning acme/owner-tag test/vague (cloudstack_disk.vague)'),
    });
    const shared = { rule: 'acme/owner-tag', cure: 'Add an Owner tag.', stack: 'test' };
    expect(await run(cwd, '.', '--json')).toMatchObject({
      errors: 0,
      warnings: 1,
      acknowledged: 1,
      findings: [
        { ...shared, path: 'test/scratch', severity: 'error', acknowledged: 'scratch space' },
        { ...shared, path: 'test/vague', severity: 'warning', unknown: true },
      ],
    });
    const [{ tool, results }] = (await run(cwd, '.', '--sarif')).runs;
    expect(results.map((each: any) => [tool.driver.rules[each.ruleIndex].shortDescription.text, each.suppressions]))
      .toEqual([
        ['A disk has no owner.', [{ kind: 'inSource', justification: 'scratch space' }]],
        ['A disk has no owner.', undefined],
      ]);
  });

  test('repeats them for each instance that a plan keeps, if it has the stack', async () => {
    const [stack, cwd] = [synthesized(), tempFolder()];
    const change = (name: string, index: number | undefined, after: object | null) => ({
      address: `cloudstack_disk.${name}${index === undefined ? '' : `[${index}]`}`,
      mode: 'managed', type: 'cloudstack_disk', name, index, change: { after },
    });
    fs.writeFileSync(path.join(cwd, 'plan.json'), JSON.stringify({
      format_version: '1.2',
      configuration: { root_module: { resources: ['scratch', 'vague'].map((each) => change(each, undefined, {})) } },
      resource_changes: [change('scratch', 0, {}), change('scratch', 1, {}), change('vague', undefined, null)],
    }));
    const { findings } = await run(cwd, 'plan.json', '--stack', stack, '--json');
    expect(findings.map(({ address, acknowledged }: any) => `${address} ${acknowledged}`))
      .toEqual(['cloudstack_disk.scratch[0] scratch space', 'cloudstack_disk.scratch[1] scratch space']);
    expect((await run(cwd, 'plan.json', '--json')).findings).toEqual([]);
  });
});

test('the view tells absent from unknown, follows locals and references, and undoes escapes', () => {
  const stack = newStack();
  const tier = newVpc({}, stack).addTier('web', { cidr: '10.0.1.0/24' });
  const data = disk(stack, 'data', { size: 5, attach: false, virtualMachineId: tier.networkId, diskOffering: '' });
  data.addOverride('tags', { Team: new TerraformLocal(stack, 'team', 'a $${b}').asString });
  data.addOverride('list', ['a', variable(stack, 'x').stringValue]);
  let view!: StackView;
  Checks.of(stack).addRule(ruleWith({ check: (given: StackView) => (view = given) && [] }));
  synth(stack);

  const [resource] = view.resourcesOfType('cloudstack_disk');
  const shown = ({ kind, text }: ValueView) => `${kind} ${text ?? ''}`.trim();
  expect(resource).toMatchObject({ address: 'cloudstack_disk.data', path: 'test/data' });
  expect(['size', 'attach', 'disk_offering', 'project', 'virtual_machine_id', 'tags', 'list']
    .map((name) => shown(resource.attribute(name))))
    .toEqual(['primitive 5', 'primitive false', 'absent', 'absent', 'unknown', 'map', 'list']);
  const [tags, id] = ['tags', 'virtual_machine_id'].map((name) => resource.attribute(name));
  expect([tags.keys, ...['Team', 'Owner', 'toString'].map((key) => shown(tags.field(key))), shown(id.field('a'))])
    .toEqual([['Team'], 'primitive a ${b}', 'absent', 'absent', 'unknown']);
  expect(resource.attribute('list').items.map(shown)).toEqual(['primitive a', 'unknown']);
  expect(id.referencedResource?.attribute('cidr').text).toBe('10.0.1.0/24');
  expect(view.resources.map(({ resourceType }) => resourceType))
    .toEqual(expect.arrayContaining(['cloudstack_vpc', 'provider.cloudstack', 'backend.local']));
});

test.each<[string, (checks: Checks) => unknown]>([
  ['test: rule has no check method', (checks) => checks.addRule(OwnerTag as any)],
  ['rule.id is not the id of a custom rule', (checks) => checks.addRule(ruleWith({ id: 'plain-http' }))],
  ['rule.severity is unknown, got "fatal"', (checks) => checks.addRule(ruleWith({ severity: 'fatal' }))],
  ['rule.cure must be a non-empty string', (checks) => checks.addRule(ruleWith({ cure: undefined }))],
  ['of another rule', (checks) => [new OwnerTag(), ruleWith({ cure: 'No.' })].map((each) => checks.addRule(each))],
  ['the rule acme/owner-tag failed: TypeError', (checks) => checks.addRule(ruleWith({ check: (it: any) => it.no.no }))],
  ['something else than a list', (checks) => checks.addRule(ruleWith({ check: () => undefined }))],
  ['something else than a list', (checks) => checks.addRule(ruleWith({ check: () => [{ message: 'lost' }] }))],
  ['got "acme/onwer-tag"; add it with Checks.of(scope).addRule(), or use one of acme/owner-tag', (checks) => {
    checks.addRule(new OwnerTag());
    checks.acknowledge('acme/onwer-tag', 'a typing error');
  }],
])('a mistake is refused: %s', (message, use) => {
  const stack = newStack();
  expect(() => [use(Checks.of(stack)), synth(stack)]).toThrow(message);
});
