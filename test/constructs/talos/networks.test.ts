import { TerraformStack } from 'cdktf';
import { IsolatedNetwork, Peer, SharedNetwork, TalosCluster } from '../../../src';
import { all, jsonOf, refuses } from '../../support/inspect';
import { MEDIUM, newCluster, newVpc, UUID } from '../../support/stacks';

function ingress(options: object = {}, count = 2, cluster: TalosCluster = newCluster()) {
  const pool = cluster.addWorkerPool('edge', { count, size: MEDIUM });
  const ports = [{ port: 443, targetPort: 30443 }];
  return cluster.addIngress('web', { pool, ports, allowedSources: [Peer.ipv4('198.51.100.0/24')], ...options });
}

test('an ingress balances its ports over the pool, on an address of its own', () => {
  const json = jsonOf(ingress({ proxyProtocol: true }));
  const rule = all(json, 'cloudstack_loadbalancer_rule').find(({ name }) => name === 'test-k8s-web-443');
  expect(rule).toMatchObject({
    public_port: 443,
    private_port: 30443,
    protocol: 'tcp-proxy',
    cidrlist: ['198.51.100.0/24'],
    member_ids: [expect.stringContaining('k8s_edge_1_'), expect.stringContaining('k8s_edge_2_')],
    ip_address_id: expect.stringContaining('Ingress-web'),
  });
});

refuses([
  ['test/k8s', 'pool', 'test/k8s/edge', 'at least 1', () => ingress({}, 0)],
  ['test/k8s', 'pool', 'test/k8s/cp', 'addWorkerPool', () => {
    const cluster = newCluster();
    return ingress({ pool: cluster.controlPlane }, 1, cluster);
  }],
  ['test/k8s', 'ports', '[]', 'port: 443', () => ingress({ ports: [] })],
  ['test/k8s/Ingress-web', 'allowedSources', 'undefined', 'anyIpv4', () => ingress({ allowedSources: undefined })],
  ['test/k8s', 'network', 'test/shared', 'IsolatedNetwork', () => {
    const vpc = newVpc();
    const attributes = { networkId: UUID, zone: 'zone-1', cidr: '172.30.0.0/24' };
    return newCluster({ network: SharedNetwork.fromAttributes(TerraformStack.of(vpc), 'shared', attributes) }, vpc);
  }],
  ['test/k8s', 'podCidr', '10.244.0.0/16', 'free range', () => {
    const vpc = newVpc();
    const network = new IsolatedNetwork(TerraformStack.of(vpc), 'net', { zone: 'zone-1', cidr: '10.244.1.0/24' });
    return newCluster({ network }, vpc);
  }],
]);
