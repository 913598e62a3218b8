import * as fs from 'node:fs';
import * as path from 'node:path';
import { dev, prod } from '../../../examples/talos-cluster/settings';
import { reachableFrom } from '../../../sandbox/packets';
import { ENGINES } from '../support/engine';
import { needsProvider } from '../support/providers';
import { Deployment, effectsOf, openSandbox } from './deployment';

/** Every key and token that the cluster has, read from its state. */
async function secretsOf({ workspace, sandbox }: Deployment): Promise<string[]> {
  const state = JSON.parse((await workspace.run(['state', 'pull'])).stdout);
  const found = new Set<string>();
  JSON.stringify(state.resources.filter(({ type }: any) => /^talos_(machine_secrets|cluster_kubeconfig)$/.test(type)),
    (key, value) => {
      if (typeof value === 'string' && /(^|_)(key|secret|token)$/.test(key) && value) found.add(value);
      return value;
    });
  expect(found.size).toBeGreaterThanOrEqual(10);
  const pemBodies = [...found].map((value) => /^-----BEGIN.*\n(.+)/.exec(Buffer.from(value, 'base64').toString())?.[1]);
  const userData = sandbox.cloud.topology().vms.map((vm) => vm.userData.slice(0, 200));
  const keys = [sandbox.cloud.apiKey, sandbox.cloud.secretKey, sandbox.env.AWS_SECRET_ACCESS_KEY];
  return [...found, ...pemBodies.filter((body) => body !== undefined), ...userData, ...keys];
}

function textOf(folder: string): string {
  return fs.readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => fs.readFileSync(path.join(entry.parentPath, entry.name), 'utf8'))
    .join('\n');
}

needsProvider('talos').describe.each(ENGINES)('the example on %s', (engine) => {
  let world: Awaited<ReturnType<typeof openSandbox>>;
  let production: Deployment;
  let development: Deployment;
  const printed: string[] = [];
  const names = (prefix: string) =>
    world.sandbox.cloud.state.vms.map((vm) => vm.name).filter((name) => name.startsWith(prefix)).sort();

  beforeAll(async () => {
    world = await openSandbox();
    production = world.deploy(engine, 'prod', prod);
    development = world.deploy(engine, 'dev', { ...dev, project: prod.project });
  });
  afterAll(() => world.stop());

  test('prod and dev each apply in one run, side by side in one project, and settle', async () => {
    const applies = await Promise.all([production.change(), development.change()]);
    printed.push(...applies.map(({ output }) => output));

    expect(names('prod')).toEqual(['cp-1', 'cp-2', 'cp-3', 'general-1', 'general-2', 'general-3']
      .map((node) => `prod-k8s-${node}`));
    expect(names('dev')).toEqual(['dev-k8s-cp-1', 'dev-k8s-general-1']);
    expect((await world.sandbox.cloud.call('listVirtualMachines')).virtualmachine).toBeUndefined();
    expect((await production.etcd()).members).toHaveLength(3);
    expect(await production.etcd()).toMatchObject({ bootstraps: 1, quorumLosses: 0 });
    expect(await production.configMap('hello', 'hello')).toEqual({ greeting: 'Hello from prod' });
    expect(await development.configMap('hello', 'hello')).toEqual({ greeting: 'Hello from dev' });
    expect(printed.join()).not.toContain('Warning:');
  });

  test('the two APIs can be reached only from adminCidrs, and the routers\' statistics from anywhere', async () => {
    const { state } = world.sandbox.cloud;
    const endpoints = await Promise.all([production, development].map(({ workspace }) => workspace.outputs()));
    const expected = endpoints.flatMap(({ endpoint }) => [6443, 50000]
      .map((port) => ({ address: new URL(endpoint).hostname, protocol: 'tcp', fromPort: port, toPort: port })));
    const statistics = state.addresses.filter(({ sourceNat }) => sourceNat)
      .map(({ ip: address }) => ({ address, protocol: 'tcp', fromPort: 8081, toPort: 8081 }));
    const open = reachableFrom(state, '127.0.0.1');
    expect(open).toHaveLength(6);
    expect(open).toEqual(expect.arrayContaining([...expected, ...statistics]));
    for (const stranger of ['198.51.100.7', '127.0.0.2']) expect(reachableFrom(state, stranger)).toEqual(statistics);
  });

  test('with protection on, a destroy is refused and nothing is lost', async () => {
    const before = await production.workspace.stateList();
    const effects = await effectsOf(world.sandbox, () => production.workspace.run(['destroy', '-auto-approve']));
    expect(effects.output).toContain('prevent_destroy');
    expect(effects.cloud).toEqual([]);
    expect(effects.nodes('Reset')).toEqual([]);
    expect(await production.workspace.stateList()).toEqual(before);
  });

  test('no secret is in the synthesized files, or in the text of a plan or an apply', async () => {
    const secrets = await secretsOf(production);
    await production.edit({ deletionProtection: false, workers: { ...prod.workers, count: 4, labels: { a: 'b' } } });
    const plans = [await production.workspace.plan(), await production.workspace.plan('-destroy')];
    expect(plans.map(({ changes }) => changes.length > 5)).toEqual([true, true]);

    const text = [textOf(production.dir), ...printed, ...plans.map((plan) => plan.text)].join('\n');
    expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
  });

  test('with protection off, one destroy each leaves the cloud empty', async () => {
    await production.edit({ workers: prod.workers });
    const effects = await effectsOf(world.sandbox, () => production.workspace.destroy());
    expect(effects.output).toMatch(/helm_release\S+ Destruction complete/);
    expect(effects.nodes('Reset').slice(3)).toEqual(['prod-k8s-cp-3', 'prod-k8s-cp-2', 'prod-k8s-cp-1']);
    expect(names('prod')).toEqual([]);
    expect((await development.workspace.plan()).empty).toBe(true);

    await development.workspace.destroy();
    expect(world.sandbox.cloud.leftovers()).toEqual([]);
  });
});
