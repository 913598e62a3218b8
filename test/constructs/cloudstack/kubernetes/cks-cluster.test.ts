import { CksCluster, INetwork, MachineSize, Peer, Port, PublicAddress } from '../../../../src';
import { all, jsonOf, only, Refusal, refuses } from '../../../support/inspect';
import { MEDIUM } from '../../../support/stacks';
import { newIsolated, newMachine, newShared, newTier, stackOf, text, theirTier } from '../fixture';

const keepingTier = () => newTier({ acl: { editInPlace: true } });

function newCks(props: any = {}, network: INetwork = keepingTier(), id = 'cks') {
  return new CksCluster(stackOf(network), id, {
    network, openApiAndSshToEveryone: true, kubernetesVersion: '1.35.0', size: MEDIUM, ...props,
  });
}

test('by default it is small and protected, and inherits its place', () => {
  expect(only(jsonOf(newCks()), 'cloudstack_kubernetes_cluster')).toMatchObject({
    name: 'test-cks', zone: 'zone-1', project: 'platform', size: 1, control_nodes_size: 1,
    lifecycle: { prevent_destroy: true, ignore_changes: ['noderootdisksize'] },
  });
});

test('with autoscaling it leaves the size to the cluster', () => {
  const cluster = newCks({ autoscaling: { minWorkers: 2, maxWorkers: 17 }, controlPlaneCount: 3, nodeLimit: 20 });
  expect(only(jsonOf(cluster), 'cloudstack_kubernetes_cluster')).toMatchObject({
    size: 2, min_size: 2, max_size: 17, autoscaling_enabled: true,
    lifecycle: { ignore_changes: ['noderootdisksize', 'size'] },
  });
});

test('two fit in a stack, and take tokens', () => {
  const first = newCks();
  const props = { name: text(first, 'name'), kubernetesVersion: text(first, 'v'), sshKeyName: text(first, 'key') };
  newCks(props, newIsolated({ allowAllOutbound: true }, stackOf(first)), 'second');
  expect(all(jsonOf(first), 'cloudstack_kubernetes_cluster')).toMatchObject([
    { name: 'test-cks' }, { name: '${var.name}', kubernetes_version: '${var.v}', keypair: '${var.key}' },
  ]);
});

const given = (prop: string, value: unknown, shown: string, cure = '', rest = {}): Refusal =>
  ['test/cks', prop, shown, cure, () => newCks({ [prop]: value, ...rest })];
const inside = (network: () => INetwork, shown: string, cure: string): Refusal =>
  ['test/cks', 'network', shown, cure, () => newCks({}, network())];

refuses([
  given('openApiAndSshToEveryone', undefined, 'undefined', 'TalosCluster'),
  given('openApiAndSshToEveryone', false, 'false', 'TalosCluster'),
  given('openApiAndSshToEveryone', 'false', '"false"'),
  given('size', MachineSize.custom('Custom', { cpus: 2, memoryMib: 2048 }), 'Custom', 'fixed'),
  given('size', MachineSize.offering('Small Instance'), 'Small Instance', '2 CPUs'),
  given('controlPlaneCount', 2, '2', '3'),
  given('workerCount', 10, '10', 'nodeLimit'),
  given('workerCount', 2, '2', '', { autoscaling: { minWorkers: 1, maxWorkers: 2 } }),
  given('rootDiskGib', 4, '4'),
  ['test/cks', 'autoscaling.maxWorkers', '2', '3', () => newCks({ autoscaling: { minWorkers: 3, maxWorkers: 2 } })],
  inside(newTier, 'test/vpc/web', 'editInPlace'),
  inside(theirTier, 'test/theirs', 'of your own'),
  inside(newIsolated, 'test/net', 'allowAllOutbound'),
  inside(newShared, 'test/shared', 'tier'),
  ['test/second', 'network', 'test/cks', '', () => {
    const tier = keepingTier();
    for (const id of ['cks', 'second']) newCks({}, tier, id);
  }],
  ['test/acl', 'rule', 'would also open test/vpc/db', '', () => {
    const tier = keepingTier();
    tier.vpc.addTier('db', { cidr: '10.0.2.0/24', acl: tier.acl });
    return newCks({}, tier);
  }],
  ['test/ip', 'allowedSources', 'tcp/22 from 0.0.0.0/0', '', () => {
    const network = keepingTier();
    const forward = { port: Port.tcp(22), target: newMachine({}, network), allowedSources: [Peer.ipv4('1.2.3.4/32')] };
    new PublicAddress(stackOf(network), 'ip', { network }).addPortForward(forward);
    return newCks({}, network);
  }],
]);
