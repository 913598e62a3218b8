import { linesIn } from '../../support/editing';
import { synth } from '../../support/synth';
import { effectsOf } from '../cluster/deployment';
import { needsProvider } from '../support/providers';
import { build, Program, START } from './program';
import { movesByHand, NAME, Site } from './site';

needsProvider('talos').describe('a protected stack', () => {
  const site = new Site();
  let program = START;
  beforeAll(() => site.open('tofu'));
  afterAll(() => site.close());

  test('refuses to reset its control plane', async () => {
    const [apply] = (await site.workspace.stateList()).filter((each) => each.includes('.k8s_cp_1_Apply_'));
    const { code, output } = await site.workspace.run(['plan', `-replace=${apply}`]);
    expect([code, output]).toEqual([1, expect.stringContaining('prevent_destroy')]);
  });

  test('refuses moved blocks for only the protected addresses of a renamed cluster', () => {
    const next = { ...program, ids: { ...program.ids, cluster: 'main' }, clusterName: NAME };
    expect(linesIn(site.refusal({ ...next, moved: movesByHand(program, next) }))).toEqual([['k8s', 'main']]);
  });

  test('has everything renamed by the lines that the errors print, and the plan only moves', async () => {
    const ids = { ...START.ids, vpc: 'net', tier: 'main', pool: 'apps' };
    const lines: Program['lines'] = [['vpc', 'net'], ['net/nodes', 'net/main'], ['k8s/general', 'k8s/apps']];
    program = { ...program, ids, lines };
    const renames = [
      { cluster: 'platform/main', machine: 'data/db' },
      { ingress: 'www', manifest: 'claims', chart: 'depot', volume: 'files' },
    ];
    for (const each of renames) {
      const next = { ...program, ids: { ...program.ids, ...each } };
      const printed = linesIn(site.refusal(next));
      expect(printed).toHaveLength(Object.keys(each).length);
      program = { ...next, lines: [...next.lines, ...printed] };
    }
    await site.load(program);
    const before = await site.valuables();
    expect(Object.values(before).map((each) => each.length)).toEqual([4, 1, 1, 1, 1, 1]);
    const { output, cloud, nodes } = await effectsOf(site.sandbox, () => site.workspace.apply());
    // One record in the state for each rename of something protected.
    expect(output).toContain('Plan: 5 to add, 0 to change, 0 to destroy');
    expect([cloud, nodes('Reset'), nodes('ApplyConfiguration'), await site.valuables()]).toEqual([[], [], [], before]);
    expect((await site.workspace.run(['plan', '-detailed-exitcode'])).code).toBe(0);
  });

  test('cannot be planned once that commit is reverted, record and all', async () => {
    await site.workspace.load(synth(build(START)).dir);
    const { code, output } = await site.workspace.run(['plan']);
    expect([code, output]).toEqual([1, expect.stringContaining('put_back_Renames_from_k8s_to_platform_main')]);
  });

  test('gives its ingress an address that exists already, which stays protected', async () => {
    const revert = site.commit();
    const next = { ...program, ingressAddress: 'ip' };
    await site.load({ ...next, lines: [...next.lines, ...linesIn(site.refusal(next))] });
    revert();
    const { text } = await site.workspace.plan();
    expect(text).toContain('Plan: 1 to add, 0 to change, 0 to destroy');
    const [, address] = /has moved to (cloudstack_ipaddress\.ip_\w+)/.exec(text)!;
    expect((await site.workspace.run(['plan', `-replace=${address}`])).output).toContain('prevent_destroy');
  });

  test('is renamed, shrunk and rid of a manifest in one apply, which touches only those', async () => {
    program = { ...program, workers: 2 };
    await site.load(program);
    await site.workspace.apply();
    const next = { ...program, workers: 1, ids: { ...program.ids, cluster: 'prime', manifest: undefined } };
    // A user deletes the line about a construct together with it.
    next.lines = next.lines.filter(([, to]) => !to.includes('Manifest-'));
    await site.load({ ...next, lines: [...next.lines, ...linesIn(site.refusal(next))] });
    const before = await site.valuables();
    const { cloud, nodes } = await effectsOf(site.sandbox, () => site.workspace.apply());
    const removals = cloud.filter((call) => /^(destroy|delete|disassociate)/.test(call));
    expect([nodes('Reset'), removals, await site.valuables()])
      .toEqual([[`${NAME}-general-2`], [`destroyVirtualMachine ${NAME}-general-2`], before]);
  });
});
