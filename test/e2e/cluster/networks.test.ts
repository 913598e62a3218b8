import { TerraformStack } from 'cdktf';
import { reachableFrom } from '../../../sandbox/packets';
import { IsolatedNetwork, Peer, SecureVpc, TalosCluster } from '../../../src';
import { CLUSTER, MEDIUM, newStack } from '../../support/stacks';
import { synth } from '../../support/synth';
import { Workspace } from '../support/engine';
import { needsProvider } from '../support/providers';
import { inSandbox } from './deployment';

const where = { zone: 'zone-1', project: 'platform' };
const NETWORKS = {
  'a tier': (stack: TerraformStack) =>
    new SecureVpc(stack, 'vpc', { ...where, cidr: '10.0.0.0/16' }).addTier('nodes', { cidr: '10.0.1.0/24' }),
  'an isolated network': (stack: TerraformStack) =>
    new IsolatedNetwork(stack, 'net', { ...where, cidr: '10.0.1.0/24', allowAllOutbound: true }),
};

needsProvider('talos').test.concurrent.each(Object.entries(NETWORKS))(
  'in %s, a cluster and its ingress open only what they name, and the ingress follows its pool',
  (kind, network) => inSandbox(async ({ cloud, env }) => {
    const workspace = new Workspace('terraform', env);
    const converge = async (count: number) => {
      const stack = newStack();
      const cluster = new TalosCluster(stack, 'k8s', {
        ...CLUSTER, network: network(stack), adminCidrs: [env.ADMIN_CIDRS], deletionProtection: false,
      });
      cluster.addIngress('web', {
        pool: cluster.addWorkerPool('edge', { count, size: MEDIUM }),
        ports: [{ port: 80 }, { port: 443, targetPort: 30443 }],
        allowedSources: [Peer.ipv4('198.51.100.0/24')],
      });
      await workspace.load(synth(stack).dir);
      await workspace.apply();
      expect((await workspace.plan()).changes).toEqual([]);
      const { memberIds } = cloud.state.balancers.find(({ publicPort }) => publicPort === 443)!;
      return cloud.state.vms.filter(({ id }) => memberIds.includes(id)).map(({ name }) => name);
    };
    const ports = (from: string) =>
      reachableFrom(cloud.state, from).map(({ fromPort }) => fromPort).sort((a, b) => a - b);

    try {
      expect(await converge(2)).toEqual(['test-k8s-edge-1', 'test-k8s-edge-2']);
      // A VPC's router admits everybody to its statistics, and an isolated network's firewall does not.
      const statistics = kind === 'a tier' ? [8081] : [];
      expect(['127.0.0.1', '198.51.100.7', '192.0.2.1'].map(ports))
        .toEqual([[6443, ...statistics, 50000], [80, 443, ...statistics], statistics]);
      expect(await converge(1)).toEqual(['test-k8s-edge-1']);
      await workspace.destroy();
      expect(cloud.leftovers()).toEqual([]);
    } finally {
      await workspace.dispose();
    }
  }),
);
