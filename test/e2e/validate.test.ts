import { STACKS } from '../support/apps';
import { newApp, synth } from '../support/synth';
import { ENGINES, Workspace } from './support/engine';

const first = (blocks: object): any => Object.values(blocks)[0];

describe.each(ENGINES)('%s', (engine) => {
  let workspace: Workspace;
  beforeAll(() => {
    workspace = new Workspace(engine);
  });
  afterAll(() => workspace.dispose());

  async function faultsIn(stack: string | object): Promise<string[]> {
    await workspace.load(stack, { backend: false });
    const { code, stdout } = await workspace.run(['validate', '-json']);
    const { valid, diagnostics } = JSON.parse(stdout);
    expect(code === 0).toBe(valid);
    return diagnostics.map(({ severity, summary, detail }: any) => `${severity}: ${summary}: ${detail}`);
  }

  test.each(Object.keys(STACKS))('accepts %s without a warning', async (name) => {
    expect(await faultsIn(synth(STACKS[name](newApp())).dir)).toEqual([]);
  });

  test.each<[string, (resources: any) => unknown, RegExp]>([
    ...['cloudstack_instance', 'talos_machine_bootstrap', 'helm_release'].map((type): any => [
      `a wrong attribute on ${type}`, (resources: any) => first(resources[type]).colour = 'red', /^error: .*"colour"/,
    ]),
    ['a dependency cycle', (resources) => {
      first(resources.cloudstack_vpc).depends_on = [`helm_release.${Object.keys(resources.helm_release)[0]}`];
    }, /^error: Cycle/],
  ])('refuses %s', async (_, spoil, fault) => {
    const { json } = synth(STACKS['talos-cluster-dev'](newApp()));
    spoil(json.resource);
    expect(await faultsIn(json)).toEqual([expect.stringMatching(fault)]);
  });
});
