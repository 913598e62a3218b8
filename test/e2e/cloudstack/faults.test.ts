import { TerraformOutput, TerraformStack } from 'cdktf';
import { Sandbox, startSandbox } from '../../../sandbox';
import {
  CloudStackConnection, IsolatedNetwork, LoadBalancer, Peer, Port, PublicAddress, S3StateBackend, SecureVpc,
  VirtualMachine,
} from '../../../src';
import { newApp, synth, synthStack } from '../../support/synth';
import { ENGINES, Engine, Workspace } from '../support/engine';
import { needsProvider } from '../support/providers';
import { recover } from '../support/recovery';
import { AclWorld } from './acl-world';
import { ADMIN, PLACE, Site, UBUNTU } from './site';

const { test } = needsProvider('cloudstack');

// The provider spends two minutes on a refused rule, so this runs first and beside the others.
test.concurrent('a refused rule leaves the old list in force, and the documented command converges', () =>
  AclWorld.run('terraform', async (world) => {
    const before = ['allow in tcp/5432 10.0.1.0/24'];
    const after = ['allow in tcp/22 10.0.1.0/25', ...before];
    await world.converge(before);

    const fault = world.sandbox.cloud.faults.fail({ command: 'createNetworkACL', when: (p) => p.startport === '22' });
    await world.workspace.load(world.synth(after));
    await expect(world.workspace.apply()).rejects.toThrow('rule #1');
    expect(world.wrongFlows(before)).toEqual([]);
    fault.remove();

    await world.rebuild(after);
    expect(world.sandbox.cloud.state.aclLists.filter(({ name }) => name.startsWith('test-db-acl'))).toHaveLength(1);
  }));

test.concurrent('no firewall rule is sent while the first machine starts the router', () =>
  Site.run('tofu', async (site) => {
    const { faults } = site.cloud;
    const booting = faults.delay({ command: 'deployVirtualMachine', ms: 5000, after: true });
    // The addresses arrive as the router starts. The first is the network's own, which the machine waits for.
    const when = () => site.state.addresses.length > 0;
    const allocating = faults.delay({ command: 'associateIpAddress', ms: 600_000, when });
    void booting.reached.then(() => allocating.remove());

    await site.converge((stack) => {
      const isolated = new IsolatedNetwork(stack, 'net', { ...PLACE, cidr: '10.1.0.0/24' });
      const target = new VirtualMachine(stack, 'vm', { ...UBUNTU, network: isolated });
      const allowedSources = [Peer.ipv4(`${ADMIN}/32`)];
      const address = (id: string) => new PublicAddress(stack, id, { network: isolated });
      address('forward').addPortForward({ port: Port.tcp(22), target, allowedSources });
      address('nat').enableStaticNat({ ports: [Port.tcp(25)], target, allowedSources });
      new LoadBalancer(stack, 'lb', { network: isolated })
        .addListener('web', { port: 80, targets: [target], allowedSources });
    });
    expect(allocating.hits).toBeGreaterThan(0);
    expect(site.state.firewallRules).toHaveLength(3);
  }));

async function withState(engine: Engine, body: (sandbox: Sandbox, ...two: Workspace[]) => Promise<void>) {
  const sandbox = await startSandbox({ talos: false });
  const workspaces = [new Workspace(engine, sandbox.env), new Workspace(engine, sandbox.env)];
  try {
    await body(sandbox, ...workspaces);
  } finally {
    await Promise.all(workspaces.map((workspace) => workspace.dispose()));
    await sandbox.stop();
  }
}

function network(stack: TerraformStack, endpoint: string, zone = 'zone-1') {
  new S3StateBackend(stack, { bucket: 'terraform-states', keyPrefix: 'team', endpoint });
  new CloudStackConnection(stack, 'cloud');
  const vpc = new SecureVpc(stack, 'vpc', { zone, project: 'platform', cidr: '10.0.0.0/16' });
  vpc.addTier('web', { cidr: '10.0.1.0/24' });
  return vpc;
}

describe.each(ENGINES)('%s', (engine) => {
  test.concurrent('a second apply is refused while the first holds the lock', () =>
    withState(engine, async ({ cloud, minio, env }, first, second) => {
      const { dir } = synthStack((stack) => network(stack, env.STATE_ENDPOINT));
      await first.load(dir);
      await second.load(dir);
      const fault = cloud.faults.delay({ command: 'createVPC', ms: 600_000 });
      const running = first.apply();
      await fault.reached;

      await expect(second.apply()).rejects.toThrow('Error acquiring the state lock');
      fault.remove();
      await running;
      expect(cloud.state.vpcs).toHaveLength(1);
      expect(await minio.list()).toEqual(['team/test.tfstate']);
      expect((await second.plan()).empty).toBe(true);
    }));

  test.concurrent('an apply converges after Ctrl-C, and after a kill once it is unlocked', () =>
    withState(engine, async ({ cloud, env }, workspace) => {
      await workspace.load(synthStack((stack) => network(stack, env.STATE_ENDPOINT)).dir);
      const held = cloud.faults.delay({ command: 'createVPC', ms: 3000, after: true });
      const interrupted = workspace.start(['apply', '-auto-approve']);
      await held.reached;
      interrupted.kill('SIGINT');
      expect((await interrupted.done).code).not.toBe(0);
      expect(cloud.state.vpcs).toHaveLength(1);

      const lost = cloud.faults.delay({ command: 'listVPCs', ms: 600_000 });
      const killed = workspace.start(['apply', '-auto-approve']);
      await lost.reached;
      killed.kill('SIGKILL');
      await killed.done;
      lost.remove();
      const { output } = await workspace.run(['plan']);
      await recover(workspace, 'The state is still locked', { LOCK_ID: /^\s*ID:\s+(\S+)/m.exec(output)![1] });

      await workspace.apply();
      expect((await workspace.plan()).empty).toBe(true);
      await workspace.destroy();
      expect(cloud.leftovers()).toEqual([]);
    }));

  test.concurrent('a stack reads another through the backend', () =>
    withState(engine, async ({ cloud, env }, owner, reader) => {
      const app = newApp();
      const [base, user] = ['base', 'user'].map((id) => new TerraformStack(app, id));
      const vpc = network(base, env.STATE_ENDPOINT);
      new S3StateBackend(user, { bucket: 'terraform-states', keyPrefix: 'team', endpoint: env.STATE_ENDPOINT });
      new TerraformOutput(user, 'vpc', { value: vpc.vpcId, sensitive: true });
      const { dir } = synth(base);

      await owner.load(dir);
      await owner.apply();
      await reader.load(dir.replace(/base$/, 'user'));
      await reader.apply();
      expect(await reader.outputs()).toEqual({ vpc: cloud.state.vpcs[0].id });
    }));

  test.concurrent('a zone in the wrong case stops the first apply with the right spelling', () =>
    withState(engine, async ({ cloud, env }, workspace) => {
      await workspace.load(synthStack((stack) => network(stack, env.STATE_ENDPOINT, 'Zone-1')).dir);
      await expect(workspace.apply()).rejects.toThrow(/spells this zone\s+"zone-1"/);
      expect(cloud.state.networks.filter(({ vpcId }) => vpcId)).toEqual([]);

      await workspace.load(synthStack((stack) => network(stack, env.STATE_ENDPOINT)).dir);
      await workspace.apply();
      expect(cloud.calls.filter(({ command }) => command === 'createVPC')).toHaveLength(1);
      expect((await workspace.plan()).empty).toBe(true);
    }));
});
