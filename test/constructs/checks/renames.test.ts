import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformHclModule, TerraformStack } from 'cdktf';
import {
  CleverCellar, CleverCellarBucket, CleverCloudConnection, CleverDatabase, CleverKubernetesCluster, MaasConnection,
  MaasFleet, MaasMachine, MaasNetwork, MaasServer, MaasVirtualMachine, MaasVmHost, MachineImage, Peer, PublicAddress,
  Renames, TalosCluster, TalosMetalCluster, VirtualMachine,
} from '../../../src';
import { protectedIn } from '../../../src/analysis/protection/protection';
import { TerraformData } from '../../../src/constructs/core/terraform-data';
import { cli } from '../../cli/support';
import { appFolder, chartWithClaim, claim, Line, linesIn, place, recordFile, refusalOf } from '../../support/editing';
import { CLUSTER, MEDIUM, newStack, newVpc, UUID } from '../../support/stacks';
import { newApp, synth } from '../../support/synth';

type Build = (stack: TerraformStack) => unknown;

let folder: string;
let printed: string[];
beforeEach(() => {
  folder = appFolder();
  printed = [];
  jest.spyOn(console, 'warn').mockImplementation((line) => printed.push(line));
});
afterEach(() => jest.restoreAllMocks());

function run(build: Build, lines: Line[] = [], at = folder) {
  const stack = newStack(newApp(at));
  for (const [from, to] of lines) Renames.of(stack).add(from, to);
  build(stack);
  return synth(stack).json;
}

const refusal = (build: Build, lines?: Line[]) => refusalOf(() => run(build, lines));
const record = () => JSON.parse(fs.readFileSync(recordFile(folder), 'utf8')).test;
const tier = (stack: TerraformStack) => newVpc({}, stack).addTier('nodes', { cidr: '10.0.1.0/24' });
const addresses = (json: any) => Object.entries<object>(json.resource)
  .flatMap(([type, blocks]) => Object.keys(blocks).map((name) => `${type}.${name}`)).sort();
const protectedPaths = (json: any) => Object.values(protectedIn(json)).map((at) => at.replace('test/', '')).sort();

const CHART = chartWithClaim();

function cluster(at: string, edits: any = {}): Build {
  const { count = 1, pool = 'general', ingress = 'web', manifest = 'shop', chart = 'store', app = 'site' } = edits;
  return (stack) => {
    const network = tier(stack);
    const controlPlane = { count, size: MEDIUM, unprotectedNodes: edits.unprotectedNodes };
    const made = new TalosCluster(...place(stack, at), { ...CLUSTER, network, controlPlane, ...edits.props });
    const workers = made.addWorkerPool(pool, { count: edits.workers ?? 2, size: MEDIUM });
    const address = edits.address && new PublicAddress(stack, 'ip', { network, ...edits.address });
    const options = { pool: workers, ports: [{ port: 443 }], allowedSources: [Peer.anyIpv4()], address };
    if (ingress) made.addIngress(ingress, { ...options, ...edits.ingressOptions });
    if (manifest) made.addManifest(manifest, { objects: [claim('data')], ...edits.manifestOptions });
    if (chart) made.addHelmChart(chart, { chart: CHART, ...edits.chartOptions });
    made.addArgoCd();
    made.addArgoCdApplication(app, { source: { repoUrl: 'https://git.example.com/a.git', path: 'a' } });
    edits.more?.(made);
  };
}

const machines = (...paths: string[]): Build => (stack) => {
  const props = { network: tier(stack), image: MachineImage.fromId(UUID), size: MEDIUM, deletionProtection: true };
  for (const at of paths) new VirtualMachine(...place(stack, at), props).addVolume('data', { diskOffering: 'Small' });
};

const records = (...ids: string[]): Build => (stack) => ids.map((id) => new TerraformData(stack, id));

const metal = (at: string, name = 'c1'): Build => (stack) => new TalosMetalCluster(...place(stack, at), {
  talosVersion: 'v1.13.0',
  kubernetesVersion: '1.35.0',
  controlPlanes: [{ name, address: '192.0.2.1', installDisk: '/dev/sda' }],
});

const maas = (at: string): Build => (stack) => {
  new MaasConnection(stack, 'maas');
  new MaasFleet(...place(stack, at), { vmHosts: ['kvm-1'], cpus: 1, memoryMib: 2048 }).addMachine('a');
  new MaasNetwork(...place(stack, `${at}/net`), { cidr: '10.0.0.0/24' });
};

const clever = (at: string): Build => (stack) => {
  new CleverCloudConnection(stack, 'clever');
  new CleverCellar(...place(stack, at)).addBucket('files');
  new CleverDatabase(...place(stack, `${at}/db`), { engine: 'postgresql', plan: 'xs_sml' } as any);
  new CleverKubernetesCluster(...place(stack, `${at}/k8s`), {}).addNodeGroup('pool', { flavor: 'S', count: 1 });
};

/** Expects that the blocks lead from every old address to a new one, and that no argument changes on the way. */
function expectOnlyMoved(before: any, after: any) {
  const moves = new Map<string, string>(after.moved.map(({ from, to }: any) => [from, to]));
  const end = (address: string): string => (moves.has(address) ? end(moves.get(address)!) : address);
  expect(addresses(before).map(end).sort()).toEqual(addresses(after).filter((each) => !each.includes('put_back')));
  // Terraform's own names end in a hash, and messages hold paths.
  const values = (value: unknown) => JSON.stringify(value, (key, each) =>
    (['//', 'error_message', 'depends_on'].includes(key) ? undefined : each))
    .replace(/(?<=\.)(?!helm_)[\w-]+_[0-9A-F]{8}\b/g, 'NAME');
  const body = (json: any, address: string) => values(address.split('.').reduce((at, key) => at[key], json.resource));
  for (const address of addresses(before)) expect(body(after, end(address))).toBe(body(before, address));
  const inputs = ({ locals = {}, data = {}, provider }: any) =>
    [...Object.values(locals), ...Object.values<object>(data).flatMap(Object.values), provider.helm ?? []]
      .map(values).sort();
  expect(inputs(after)).toEqual(inputs(before));
}

describe('the line that the error prints', () => {
  test.each<[string, Build, Build, Line]>([
    ['a cluster', cluster('k8s', { count: 3 }), cluster('main', { count: 3 }), ['k8s', 'main']],
    ['a cluster that moves', cluster('k8s'), cluster('platform/k8s'), ['k8s', 'platform/k8s']],
    ['a cluster that is wrapped', cluster('k8s'), cluster('k8s/main'), ['k8s', 'k8s/main']],
    ['an ingress', cluster('k8s'), cluster('k8s', { ingress: 'www' }), ['k8s/Ingress-web', 'k8s/Ingress-www']],
    ['a manifest', cluster('k8s'), cluster('k8s', { manifest: 'b' }), ['k8s/Manifest-shop', 'k8s/Manifest-b']],
    ['a chart', cluster('k8s'), cluster('k8s', { chart: 'b' }), ['k8s/Chart-store', 'k8s/Chart-b']],
    ['a metal cluster', metal('edge'), metal('site/far'), ['edge', 'site/far']],
    ['a machine', machines('a', 'c'), machines('b', 'c'), ['a', 'b']],
    ['a group of machines', machines('g/a', 'g/b'), machines('h/a', 'h/b'), ['g', 'h']],
    ['one machine of a group', machines('g/a', 'g/b'), machines('h/a', 'g/b'), ['g/a', 'h/a']],
    ['MAAS', maas('lab'), maas('rack'), ['lab', 'rack']],
    ['Clever Cloud', clever('shop'), clever('store'), ['shop', 'store']],
  ])('for %s appears once, moves everything and changes nothing', (_, before, after, line) => {
    const deployed = run(before);
    expect(linesIn(refusal(after))).toEqual([line]);
    expectOnlyMoved(deployed, run(after, [line]));
    expect(refusal(after, [line])).toBe('');
  });

  test('names no address that a user could move by hand, and is printed by check too', async () => {
    run(cluster('k8s'));
    const kept = fs.readFileSync(recordFile(folder));
    expect(refusal(cluster('main'))).not.toMatch(/cloudstack_|talos_/);
    fs.rmSync(recordFile(folder));
    run(cluster('main'));
    fs.writeFileSync(recordFile(folder), kept);
    expect(linesIn((await cli(['check', 'cdktf.out'], { cwd: folder })).stdout)).toEqual([['k8s', 'main']]);
  });

  test('leaves the choice to the user if two constructs fit', () => {
    run(machines('a'));
    expect(refusal(machines('b', 'c'))).toMatch(/if a is now b or c, .*add\('a', 'NEW PATH'\)/);
  });

  test('is one for each rename, if a cluster and things in it are renamed together', () => {
    const deployed = run(cluster('k8s'));
    const renamed = cluster('main', { ingress: 'www', chart: 'depot' });
    const lines = linesIn(refusal(renamed));
    expect(lines).toHaveLength(3);
    expectOnlyMoved(deployed, run(renamed, lines));
  });

  test('follows earlier lines, whether or not a synth has seen them', () => {
    const deployed = run(cluster('k8s'));
    const lines: Line[] = [['k8s', 'main']];
    lines.push(...linesIn(refusal(cluster('main', { ingress: 'www' }), lines)));
    run(cluster('main', { ingress: 'www' }), lines);
    lines.push(...linesIn(refusal(cluster('k8s', { ingress: 'www' }), lines)));
    expect(lines.slice(1)).toEqual([['main/Ingress-web', 'main/Ingress-www'], ['main', 'k8s']]);
    expectOnlyMoved(deployed, run(cluster('k8s', { ingress: 'www' }), lines));
  });
});

describe('Renames', () => {
  test('keeps the names of a pool and an application, which nothing protects', () => {
    const lines: Line[] = [['k8s/general', 'k8s/apps'], ['k8s/Application-site', 'k8s/Application-blog']];
    expectOnlyMoved(run(cluster('k8s')), run(cluster('k8s', { pool: 'apps', app: 'blog' }), lines));
  });

  test('moves a module, and stands beside blocks written by hand', () => {
    const own = { from: 'terraform_data.a', to: 'terraform_data.b' };
    const json = run((stack) => {
      new TerraformHclModule(stack, 'b', { source: './none', skipAssetCreationFromLocalModules: true });
      stack.addOverride('moved', [own]);
    }, [['a', 'b']]);
    expect(json.moved).toEqual([{ from: 'module.a', to: 'module.b' }, own]);
  });

  test('cannot be taken out while it covers something protected, since it may not have been applied', () => {
    run(machines('a'));
    run(machines('b'), [['a', 'b']]);
    expect(refusal(machines('b'))).toContain("the line Renames.of(stack).add('a', 'b') is gone");
  });

  test('is anchored in the state while it covers something protected', () => {
    const lines: Line[] = [['k8s', 'a b/main'], ['net', 'vpc']];
    const anchored = (deletionProtection: boolean) => {
      const json = run(cluster('a b/main', { props: { deletionProtection } }), lines);
      return [json.provider.terraform.length, addresses(json).filter((each) => each.includes('put_back'))];
    };
    expect(anchored(true)).toEqual([2, [expect.stringMatching(/\.put_back_Renames_from_k8s_to_a_b_main_\w{8}$/)]]);
    expect(anchored(false)).toEqual([2, []]);
  });

  test('can be taken out together with a manifest, or with what is no longer managed', () => {
    run(cluster('k8s', { manifest: 'b' }), [['k8s/Manifest-shop', 'k8s/Manifest-b']]);
    expect(refusal(cluster('k8s', { manifest: 'b' }))).toContain('is gone, but it keeps the names');
    expect(refusal(cluster('k8s', { manifest: '' }))).toBe('');

    folder = appFolder();
    const removed = addresses(run(machines('b'), [['a', 'b']]))
      .map((from) => ({ from, lifecycle: { destroy: false } }));
    expect(refusal(machines('a'))).toContain('is gone, but it keeps the names');
    expect(refusal((stack) => stack.addOverride('removed', removed))).toBe('');
  });

  test('refuses a move onto another protected construct, which the engine would not make', () => {
    run(machines('a', 'b'));
    expect(refusal(machines('b'), [['a', 'b']])).toContain('where the state has another protected resource');
  });

  test.each<[Build, Line[], string]>([
    [machines('b'), [['a', 'c']], "test: newPath of Renames.of(stack).add('a', 'c') names no construct"],
    [records('a', 'b'), [['a', 'b']], 'a path that was left cannot be used again'],
    [records('b', 'c'), [['a', 'b'], ['a', 'c']], 'a path that was left cannot be used again'],
    [machines('a'), [['a', 'a']], 'test: newPath is the same as oldPath, got "a"'],
    [machines('b'), [['/a', 'b']], 'test: oldPath is not a construct path, got "/a"'],
    [machines('b'), [['a', undefined as any]], 'test: newPath must be a non-empty string'],
    [(stack) => [machines('b')(stack), Renames.of(stack).add('a', 'b')], [], 'before the construct is made'],
    [(stack) => Renames.of(tier(stack) as any), [], 'Renames.of needs a stack'],
    [(stack) => stack.toHclTerraform(), [['a', 'b']], 'does not work with HCL output'],
    [metal('k', 'c2'), [['k/Machine-c1', 'k/Machine-c2']], 'test/k/Machine-c2: name is the name of a running node'],
  ])('refuses mistake %#', (build, lines, message) => {
    expect(refusal(build, lines)).toContain(message);
  });
});

describe('a protected cluster', () => {
  test('protects what resets a control plane, its ingress and a chart with a claim', () => {
    expect(protectedPaths(run(cluster('k8s', { count: 3, unprotectedNodes: [2], manifest: '' })))).toEqual([
      'k8s/Address', 'k8s/Chart-store/Resource', 'k8s/Ingress-web/Address/Resource', 'k8s/Secrets',
      'k8s/cp/1/Apply', 'k8s/cp/1/Resource', 'k8s/cp/3/Apply', 'k8s/cp/3/Resource',
    ]);
    expect(protectedPaths(run(cluster('k8s', { count: 3, manifest: '', props: { deletionProtection: false } }))))
      .toEqual([]);
  });

  test('can shrink, with a rename too, and lose a manifest, whose claims stay', () => {
    run(cluster('k8s', { count: 5 }));
    expect(refusal(cluster('k8s', { count: 3, workers: 1, manifest: '' }))).toBe('');
    expect(refusal(cluster('main'), [['k8s', 'main']])).toBe('');
  });

  test.each([['ingress', 'Ingress-web'], ['chart', 'Chart-store']])('loses its %s only once told to', (kind, id) => {
    run(cluster('k8s'));
    expect(refusal(cluster('k8s', { [kind]: '' }))).toMatch(new RegExp(`${id}.* was protected and is gone`));
    run(cluster('k8s', { [`${kind}Options`]: { deletionProtection: false } }));
    expect(refusal(cluster('k8s', { [kind]: '' }))).toBe('');
  });

  test('hands a kept claim to another manifest that takes ownership', () => {
    run(cluster('k8s'));
    expect(refusal(cluster('k8s', { manifest: 'b', manifestOptions: { takeOwnership: true } }))).toBe('');
  });

  test('keeps the namespace of a protected claim, though the manifest that declares it is not protected', () => {
    const kept = (namespace: string) => Object.values<any>(run(cluster('k8s', {
      manifestOptions: { namespace },
      more: (made: TalosCluster) => made.addManifest('base', {
        objects: [{ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop' } }], deletionProtection: false,
      }),
    })).locals).find((each) => each.objects?.[0].kind === 'Namespace').keep;
    expect([kept('shop'), kept('other')]).toEqual([['Namespace'], []]);
  });

  test('gives an ingress an address of the stack, which can be the one that it had', () => {
    const deployed = run(cluster('k8s'));
    const lines = linesIn(refusal(cluster('k8s', { address: {} })));
    expect(lines).toEqual([['k8s/Ingress-web/Address', 'ip']]);
    const json = run(cluster('k8s', { address: {} }), lines);
    expectOnlyMoved(deployed, json);
    expect(protectedPaths(json)).toContain('ip/Resource');
    expect(refusal(cluster('k8s', { address: {}, ingress: 'www' }), lines)).toBe('');
    expect(protectedPaths(run(cluster('k8s', { address: { deletionProtection: false } }), lines)))
      .not.toContain('ip/Resource');
    expect(refusal(cluster('k8s', { ingressOptions: { address: '192.0.2.1' } }))).toContain('is not a PublicAddress');
  });
});

describe('with the record of release 1', () => {
  const plain = (at: string, edits = {}) => cluster(at, { manifest: '', chart: '', ...edits });

  /** Leaves the record as that release wrote it, and its output too unless the checkout is fresh. */
  function asRelease1({ output, chart = '' }: { output: boolean; chart?: string }) {
    const json = run(plain('k8s', { chart }));
    delete json['//']['cdktf-sovereign'];
    for (const [address, at] of Object.entries(protectedIn(json))) {
      const [type, name] = address.split('.');
      if (/Apply|Ingress|Chart/.test(at)) delete json.resource[type][name].lifecycle.prevent_destroy;
    }
    fs.writeFileSync(recordFile(folder), JSON.stringify({ test: protectedIn(json) }));
    const file = path.join(folder, 'cdktf.out/stacks/test/cdk.tf.json');
    if (output) fs.writeFileSync(file, JSON.stringify(json));
    else fs.rmSync(file);
    return json;
  }

  const withBlocks = (build: Build, kind: string, blocks: object[]): Build => (stack) =>
    [build(stack), stack.addOverride(kind, blocks)];
  const movesOf = (filter: (from: string) => boolean) =>
    run(plain('main'), [['k8s', 'main']], appFolder()).moved.filter(({ from }: any) => filter(from));

  test('moved blocks for just the recorded addresses are refused, also once release 1 has accepted them', () => {
    asRelease1({ output: false });
    const recorded = record();
    const blocks = movesOf((from) => from in recorded);
    expect(blocks).toHaveLength(3);
    expect(linesIn(refusal(withBlocks(plain('main'), 'moved', blocks)))).toEqual([['k8s', 'main']]);

    const accepted = blocks.map(({ from, to }: any) => [to, recorded[from].replace('k8s', 'main')]);
    fs.writeFileSync(recordFile(folder), JSON.stringify({ test: Object.fromEntries(accepted) }));
    expect(refusal(withBlocks(plain('main'), 'moved', blocks))).toContain('the moved blocks leave out 1 of');
  });

  test('moved blocks for every resource pass', () => {
    asRelease1({ output: true });
    expect(refusal(withBlocks(plain('main'), 'moved', movesOf(() => true)))).toBe('');
  });

  test('forgetting just the recorded addresses is refused, since the control plane would be reset', () => {
    asRelease1({ output: false });
    const blocks = Object.keys(record()).map((from) => ({ from, lifecycle: { destroy: false } }));
    expect(refusal(withBlocks(tier, 'removed', blocks))).toMatch(/cp\/1\/Apply: talos_machine_configuration_apply/);
  });

  test('a cluster is renamed by the line', () => {
    asRelease1({ output: false });
    expect(linesIn(refusal(plain('main')))).toEqual([['k8s', 'main']]);
    expect(refusal(plain('main'), [['k8s', 'main']])).toBe('');
  });

  test('the last output shows a renamed ingress, in the second attempt too', () => {
    asRelease1({ output: true });
    for (let attempt = 1; attempt <= 2; attempt++) {
      expect(linesIn(refusal(plain('k8s', { ingress: 'www' })))).toEqual([['k8s/Ingress-web', 'k8s/Ingress-www']]);
    }
  });

  test('the last output shows a renamed chart with a claim', () => {
    asRelease1({ output: true, chart: 'store' });
    expect(linesIn(refusal(plain('k8s', { chart: 'depot' })))).toEqual([['k8s/Chart-store', 'k8s/Chart-depot']]);
  });

  test.each([[true, 0], [false, 1]])('an unchanged app passes; with its last output: %s, warnings: %d', (output, n) => {
    asRelease1({ output });
    run(plain('k8s'));
    run(plain('k8s'));
    expect(printed.filter((line) => line.includes('together with the upgrade'))).toHaveLength(n);
  });
});

describe('what carries something protected is protected with it', () => {
  const open = { deletionProtection: false };
  const size = { cpus: 1, memoryMib: 2048 };
  const host = (stack: TerraformStack, id = 'host') =>
    new MaasVmHost(stack, id, { ...open, powerAddress: `https://${id}.example.com:8443` });
  const machine = (stack: TerraformStack) => new MaasMachine(stack, 'metal', {
    ...open, powerType: 'manual', powerParameters: {}, macAddress: '52:54:00:12:34:56',
  });

  test.each<[string[], (stack: TerraformStack, own: object) => unknown]>([
    [['cellar/Resource'], (stack, own) =>
      new CleverCellarBucket(stack, 'it', { ...own, cellar: new CleverCellar(stack, 'cellar', open) })],
    [['host/Resource'], (stack, own) =>
      [host(stack, 'idle'), new MaasVirtualMachine(stack, 'it', { ...own, ...size, vmHost: host(stack).vmHostId })]],
    [['host/Resource'], (stack, own) =>
      [host(stack), new MaasVirtualMachine(stack, 'it', { ...own, ...size, vmHost: 'test-host' })]],
    [['a/Resource', 'b/Resource'], (stack, own) => new MaasFleet(stack, 'it', {
      ...own, ...size, vmHosts: [host(stack, 'a').vmHostId, host(stack, 'b').vmHostId],
    }).addMachine('x')],
    [['metal/Resource'], (stack, own) => new MaasServer(stack, 'it', { ...own, systemId: machine(stack).systemId })],
    [['host/Resource', 'metal/Resource'], (stack, own) => {
      const { vmHostId } = new MaasVmHost(stack, 'host', { ...open, systemId: machine(stack).systemId });
      new MaasVirtualMachine(stack, 'it', { ...own, ...size, vmHost: vmHostId });
    }],
    [['net/Fabric'], (stack, own) => {
      const { fabricId } = new MaasNetwork(stack, 'net', { ...open, cidr: '10.0.0.0/24' });
      new MaasNetwork(stack, 'it', { ...own, fabricId, vid: 7, cidr: '10.0.1.0/24' });
    }],
  ])('%j (%#)', (carriers, build) => {
    const paths = (own: object) => protectedPaths(run((stack) =>
      [new MaasConnection(stack, 'maas'), new CleverCloudConnection(stack, 'clever'), build(stack, own)]));
    expect(paths({}).filter((at) => !at.startsWith('it/'))).toEqual(carriers);
    expect(paths(open)).toEqual([]);
  });
});
