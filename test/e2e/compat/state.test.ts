// What each release synthesized is applied to a sandbox, and its programs plan against that state with today's library.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { modulesOf, readStack, synthesizeExamples } from '../../../compat/examples';
import { Release, releases } from '../../../compat/releases';
import { Sandbox, startSandbox } from '../../../sandbox';
import type { ProviderName } from '../../../sandbox/tools';
import { LATEST_EDITION } from '../../../src/constructs/core/edition';
import { blocksOf } from '../../support/inspect';
import { tempFolder } from '../../support/synth';
import { CHART_VERSION, localChart } from '../addons/charts';
import { PUBLIC_KEY } from '../cloudstack/site';
import { Workspace } from '../support/engine';
import { compiledCopy } from '../support/packed';
import { needsProvider } from '../support/providers';

const CHART = localChart();
const VARIABLES: any = { ssh_public_key: PUBLIC_KEY, backup_age_public_key: `age1${'q'.repeat(58)}` };

/** Stacks that have only their pins. */
const NOT_APPLIED = [
  // They name things by ids that no sandbox has.
  'whole-api.adopted', 'whole-api.maas-options',
  // They need a registered image, a secrets file or a registry of their own.
  'whole-api.cluster-options', 'whole-api.metal-options',
];

const synthesized: Record<string, Promise<string>> = {};
const currentStacks = ({ name, programs }: Release, edition?: number) =>
  (synthesized[`${name} ${edition}`] ??= compiledCopy().then(async (library) => {
    const out = tempFolder();
    await synthesizeExamples(modulesOf(library), out, undefined, { from: programs, edition });
    return out;
  }));

/** An update restarts a machine, and a second template is a second download, so any change to these counts. */
const UNTOUCHED = /^(cloudstack_(instance|template)|maas_machine)\./;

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

/** The addresses of a stack's machines on metal. */
const ON_METAL = /192\.0\.2(?=\.20\d\b)/g;

/** Starts those machines on the sandbox's own loopback range, and gives the edit that points the stack at them. */
async function addMetal(sandbox: Sandbox, json: object): Promise<Edit> {
  const addresses = new Set(JSON.stringify(json).match(/192\.0\.2\.20\d\b/g));
  for (const address of addresses) {
    const ip = address.replace(ON_METAL, sandbox.prefix);
    await sandbox.talos.addMachine({ name: `metal-${ip.at(-1)}`, ip, version: 'v1.13.0', disks: ['/dev/sda'] });
  }
  return (text) => text.replace(ON_METAL, sandbox.prefix);
}

type Edit = (text: string) => string;

/** What today's stack would destroy, in the program's own edition and then in the latest. */
type Destroyed = (edits?: { always?: Edit; raised?: Edit }) => Promise<string[]>;

async function onReleasedState(release: Release, name: string, body: (destroyed: Destroyed) => Promise<void>) {
  const today = await Promise.all([currentStacks(release), currentStacks(release, LATEST_EDITION)]);
  const [before, asWritten, raised] = [release.stacks, ...today].map((folder) => path.join(folder, name));
  const json: any = readStack(before);
  const sandbox = await startSandbox({ minio: false, talos: 'talos' in json.provider });
  const variables = Object.keys(json.variable ?? {}).map((id) => [`TF_VAR_${id}`, VARIABLES[id] ?? 'dummy key 1']);
  const workspace = new Workspace('terraform', { ...sandbox.env, ...Object.fromEntries(variables) });
  const destroyedBy = async (stack: string) => {
    await workspace.load(stack);
    const { changes } = await workspace.plan();
    return changes.filter(({ address, actions }) => actions.includes('delete') || UNTOUCHED.test(address))
      .map(({ address }) => address);
  };
  try {
    const place = await addMetal(sandbox, json);
    await workspace.load(offline(before, place));
    await workspace.apply();
    const single = Object.entries(blocksOf(json)).filter(([, block]) => !('count' in block || 'for_each' in block));
    expect(await workspace.stateList()).toEqual(expect.arrayContaining(single.map(([address]) => address)));
    await body(async ({ always = (text) => text, raised: more = (text) => text } = {}) => {
      const first = offline(asWritten, (text) => always(place(text)));
      const second = offline(raised, (text) => more(always(place(text))));
      const destroyed = await destroyedBy(first);
      // The same configuration has the same plan.
      if (isDeepStrictEqual(readStack(first), readStack(second))) return destroyed;
      return [...destroyed, ...(await destroyedBy(second)).map((address) => `${address} in the latest edition`)];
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
    if (!provider || NOT_APPLIED.includes(name)) continue;
    needsProvider(provider).test.concurrent(`${name} destroys nothing that release ${release.name} made`, () =>
      onReleasedState(release, name, async (destroyed) => expect(await destroyed()).toEqual([])));
  }
}

test.concurrent('a new address, a new default and a new default of the latest edition are each caught', () =>
  onReleasedState(releases()[0], 'first-vm.dev', async (destroyed) => {
    const json: any = readStack(path.join(releases()[0].stacks, 'first-vm.dev'));
    const [[id, key]] = Object.entries<any>(json.resource.cloudstack_ssh_keypair);
    const address = `cloudstack_ssh_keypair.${id}`;
    const rename: Edit = (text) => text.replace(`"name":"${key.name}"`, '"name":"other"');
    expect(await destroyed({ always: (text) => text.replaceAll(id, 'other') })).toContain(address);
    expect(await destroyed({ always: rename })).toContain(address);
    expect(await destroyed({ raised: rename })).toContain(`${address} in the latest edition`);
  }));
