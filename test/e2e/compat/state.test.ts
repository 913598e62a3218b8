// What each release synthesized is applied to a sandbox, and its programs plan against that state with today's library.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { modulesOf, readStack, synthesizeExamples } from '../../../compat/examples';
import { Release, releases } from '../../../compat/releases';
import { startSandbox } from '../../../sandbox';
import type { ProviderName } from '../../../sandbox/tools';
import { blocksOf } from '../../support/inspect';
import { tempFolder } from '../../support/synth';
import { CHART_VERSION, localChart } from '../addons/charts';
import { PUBLIC_KEY } from '../cloudstack/site';
import { Workspace } from '../support/engine';
import { compiledCopy } from '../support/packed';
import { needsProvider } from '../support/providers';

const CHART = localChart();
const VARIABLES: any = { ssh_public_key: PUBLIC_KEY, backup_age_public_key: `age1${'q'.repeat(58)}` };

const synthesized: Record<string, Promise<string>> = {};
const currentStacks = ({ name, programs }: Release) => (synthesized[name] ??= compiledCopy().then(async (library) => {
  const out = tempFolder();
  await synthesizeExamples(modulesOf(library), out, undefined, programs);
  return out;
}));

/** An update restarts a machine, and a second template is a second download, so any change to these counts. */
const UNTOUCHED = /^cloudstack_(instance|template)\./;

/** A copy of a stack, with a small local chart for each that would be downloaded. */
function offline(stack: string, edit = (text: string) => text): string {
  const [copy, json]: [string, any] = [tempFolder(), readStack(stack)];
  fs.cpSync(stack, copy, { recursive: true });
  for (const release of Object.values<any>(json.resource.helm_release ?? {})) {
    if (release.chart.startsWith('./')) continue;
    Object.assign(release, { chart: CHART, repository: undefined, version: CHART_VERSION });
  }
  fs.writeFileSync(path.join(copy, 'cdk.tf.json'), edit(JSON.stringify(json)));
  return copy;
}

type Destroyed = (edit?: (text: string) => string) => Promise<string[]>;

async function onReleasedState(release: Release, name: string, body: (destroyed: Destroyed) => Promise<void>) {
  const [before, after] = [release.stacks, await currentStacks(release)].map((folder) => path.join(folder, name));
  const json: any = readStack(before);
  const sandbox = await startSandbox({ minio: false, talos: 'talos' in json.provider });
  const variables = Object.keys(json.variable ?? {}).map((id) => [`TF_VAR_${id}`, VARIABLES[id] ?? 'dummy key 1']);
  const workspace = new Workspace('terraform', { ...sandbox.env, ...Object.fromEntries(variables) });
  try {
    await workspace.load(offline(before));
    await workspace.apply();
    const single = Object.entries(blocksOf(json)).filter(([, block]) => !('count' in block || 'for_each' in block));
    expect(await workspace.stateList()).toEqual(expect.arrayContaining(single.map(([address]) => address)));
    await body(async (edit) => {
      await workspace.load(offline(after, edit));
      const { changes } = await workspace.plan();
      return changes.filter(({ address, actions }) => actions.includes('delete') || UNTOUCHED.test(address))
        .map(({ address }) => address);
    });
  } finally {
    await workspace.dispose();
    await sandbox.stop();
  }
}

const SERVED: ProviderName[] = ['talos', 'maas', 'cloudstack'];

for (const release of releases()) {
  for (const name of fs.readdirSync(release.stacks)) {
    // The sandbox has no Clever Cloud, so its stacks have only their pins.
    const provider = SERVED.find((each) => each in (readStack(path.join(release.stacks, name)).provider as object));
    if (!provider) continue;
    needsProvider(provider).test.concurrent(`${name} destroys nothing that release ${release.name} made`, () =>
      onReleasedState(release, name, async (destroyed) => expect(await destroyed()).toEqual([])));
  }
}

test.concurrent('a new address and a new default are both caught', () =>
  onReleasedState(releases()[0], 'first-vm.dev', async (destroyed) => {
    const json: any = readStack(path.join(releases()[0].stacks, 'first-vm.dev'));
    const [[id, key]] = Object.entries<any>(json.resource.cloudstack_ssh_keypair);
    const address = `cloudstack_ssh_keypair.${id}`;
    expect(await destroyed((text) => text.replaceAll(id, 'other'))).toContain(address);
    expect(await destroyed((text) => text.replace(`"name":"${key.name}"`, '"name":"other"'))).toContain(address);
  }));
