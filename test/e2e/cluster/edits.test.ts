import * as fs from 'node:fs';
import * as path from 'node:path';
import { parseAllDocuments } from 'yaml';
import { dev } from '../../../examples/talos-cluster/settings';
import { reachableFrom } from '../../../sandbox/packets';
import { MachineSize, TalosPatch, TaintEffect } from '../../../src';
import { tempFolder } from '../../support/synth';
import { ENGINES } from '../support/engine';
import { needsProvider } from '../support/providers';
import { Deployment, Extra, openSandbox } from './deployment';

const AWKWARD = 'a ${HOME} %{x} "quoted" back\\slash \\n $${y}';

needsProvider('talos').describe.each(ENGINES)('edits to a running cluster on %s', (engine) => {
  let world: Awaited<ReturnType<typeof openSandbox>>;
  let cluster: Deployment;
  const node = (name: string) => `dev-k8s-${name}`;
  const configOf = async (name: string) => {
    const { config } = (await world.sandbox.talos.status()).nodes.find((each) => each.name === node(name))!;
    return parseAllDocuments(config)[0].toJS();
  };

  beforeAll(async () => {
    world = await openSandbox();
    cluster = world.deploy(engine, 'dev', { ...dev, project: 'platform' });
    await cluster.change();
  });
  afterAll(() => world.stop());

  test('changing adminCidrs replaces the two balancer rules and nothing else', async () => {
    const effects = await cluster.change({ adminCidrs: ['127.0.0.1/32', '198.51.100.0/24'] });
    expect(effects.cloud.sort()).toEqual(['assignTo', 'create', 'delete']
      .flatMap((verb) => ['kubernetes', 'talos'].map((api) => `${verb}LoadBalancerRule ${node(api)}`)));
    expect(effects.nodes('ApplyConfiguration')).toEqual([]);
    const ports = (from: string) => reachableFrom(world.sandbox.cloud.state, from).map(({ fromPort }) => fromPort);
    expect(ports('198.51.100.7').sort((a, b) => a - b)).toEqual([6443, 8081, 50000]);
    expect(ports('198.51.101.7')).toEqual([8081]);
  });

  test('growing a pool creates only the new nodes', async () => {
    const effects = await cluster.change({ workers: { ...dev.workers, count: 3 } });
    expect(effects.cloud).toEqual(['general-2', 'general-3'].map((name) => `deployVirtualMachine ${node(name)}`));
    expect(effects.nodes('ApplyConfiguration').sort()).toEqual([node('general-2'), node('general-3')]);
  });

  test('shrinking a pool drains and removes only the highest nodes', async () => {
    const effects = await cluster.change({ workers: dev.workers });
    expect(effects.cloud).toEqual(['general-3', 'general-2'].map((name) => `destroyVirtualMachine ${node(name)}`));
    expect(effects.nodes('drain').sort()).toEqual([node('general-2'), node('general-3')]);
    expect(effects.nodes('ApplyConfiguration')).toEqual([]);
  });

  test('adding and removing a pool leaves the other nodes alone', async () => {
    const added = await cluster.change({}, (environment) => environment.cluster.addWorkerPool('batch', {
      count: 1,
      size: MachineSize.custom('Custom', { cpus: 2, memoryMib: 4096, cpuMhz: 2000 }),
      rootDiskGib: 80,
      labels: { 'example.com/kind': 'batch' },
      taints: [{ key: 'batch', effect: TaintEffect.NO_SCHEDULE }],
    }));
    expect(added.cloud).toEqual([`createAffinityGroup ${node('batch')}`, `deployVirtualMachine ${node('batch-1')}`]);
    expect(added.nodes('ApplyConfiguration')).toEqual([node('batch-1')]);
    expect((await configOf('batch-1')).machine).toMatchObject({
      nodeLabels: { 'example.com/kind': 'batch' },
      kubelet: { extraConfig: { registerWithTaints: [{ key: 'batch', effect: 'NoSchedule' }] } },
    });

    const removed = await cluster.change({}, () => undefined);
    expect(removed.cloud).toEqual([`destroyVirtualMachine ${node('batch-1')}`, `deleteAffinityGroup ${node('batch')}`]);
    expect(removed.nodes('Reset')).toEqual([node('batch-1')]);
  });

  test('a patch edit and a new node go in one apply, with the text intact and no reboot', async () => {
    const patches = [TalosPatch.fromObject({ machine: { nodeAnnotations: { 'example.com/note': AWKWARD } } })];
    const effects = await cluster.change({ workers: { ...dev.workers, count: 2, patches } });
    expect(effects.cloud).toEqual([`deployVirtualMachine ${node('general-2')}`]);
    expect(effects.nodes('ApplyConfiguration').sort()).toEqual([node('general-1'), node('general-2')]);
    expect(effects.nodes('reboot')).toEqual([]);
    for (const name of ['general-1', 'general-2']) {
      expect((await configOf(name)).machine.nodeAnnotations).toEqual({ 'example.com/note': AWKWARD });
    }
  });

  test('new chart values, and an edited template, each upgrade only that release', async () => {
    const chart = tempFolder();
    fs.cpSync(path.join(__dirname, '../../../examples/talos-cluster/charts/hello'), chart, { recursive: true });
    const withGreeting = (greeting: string): Extra => (environment) =>
      environment.cluster.addHelmChart('second', { chart, values: { greeting } });
    await cluster.change({}, withGreeting('one'));

    const values = await cluster.change({}, withGreeting(AWKWARD));
    expect(await cluster.configMap('default', 'second')).toEqual({ greeting: AWKWARD });
    fs.appendFileSync(path.join(chart, 'templates', 'configmap.yaml'), '  added: "yes"\n');
    const template = await cluster.change();
    expect(await cluster.configMap('default', 'second')).toEqual({ greeting: AWKWARD, added: 'yes' });

    for (const effects of [values, template]) {
      expect(effects.output).toContain('0 added, 1 changed, 0 destroyed');
      expect([...effects.cloud, ...effects.nodes('ApplyConfiguration')]).toEqual([]);
    }
  });

  test('going from 1 to 3 to 1 control planes keeps quorum throughout', async () => {
    const rules = (verb: string) => ['kubernetes', 'talos'].map((api) => `${verb}LoadBalancerRule ${node(api)}`);
    const machines = (verb: string) => ['cp-2', 'cp-3'].map((name) => `${verb}VirtualMachine ${node(name)}`);
    const grown = await cluster.change({ controlPlane: { ...dev.controlPlane, count: 3 } });
    expect(grown.cloud.sort()).toEqual([...rules('assignTo'), ...machines('deploy')]);
    expect((await cluster.etcd()).members).toEqual(['cp-1', 'cp-2', 'cp-3'].map(node));

    const shrunk = await cluster.change({ controlPlane: dev.controlPlane });
    expect(shrunk.nodes('leave')).toEqual([node('cp-3'), node('cp-2')]);
    expect(shrunk.cloud.sort()).toEqual([...machines('destroy'), ...rules('removeFrom')]);
    expect(await cluster.etcd()).toMatchObject({ members: [node('cp-1')], quorumLosses: 0, bootstraps: 1 });
    expect(await cluster.configMap('hello', 'hello')).toEqual({ greeting: 'Hello from dev' });
  });

  test('after all of that, one destroy leaves the cloud empty', async () => {
    await cluster.workspace.destroy();
    expect(world.sandbox.cloud.leftovers()).toEqual([]);
  });
});
