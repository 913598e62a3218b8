import { INetwork, LoadBalancer, Peer, Port, PublicAddress } from '../../../../src';
import { all, blocksOf, jsonOf, only, Refusal, refuses } from '../../../support/inspect';
import { newCluster, newVpc } from '../../../support/stacks';
import { newIsolated, newMachine, newShared, newTier, rulesOf, stackOf, text, theirTier } from '../fixture';

const ADMINS = Peer.ipv4('203.0.113.0/24');

/** `test/ip`, with a machine behind it. */
function front(network: INetwork = newTier(), props = {}) {
  const address = new PublicAddress(stackOf(network), 'ip', { network, ...props });
  const target = newMachine({}, network);
  const open = { target, targets: [target], allowedSources: [ADMINS] };
  let balancer: LoadBalancer;
  const self = {
    node: address.node,
    address,
    target,
    forward: (options = {}) => (address.addPortForward({ ...open, port: Port.tcp(22), ...options }), self),
    nat: (options = {}) => (address.enableStaticNat({ ...open, ports: [Port.tcp(25)], ...options }), self),
    listen(options = {}, name = 'https') {
      balancer ??= new LoadBalancer(stackOf(network), 'lb', { network, address });
      balancer.addListener(name, { ...open, port: 443, ...options });
      return self;
    },
    json: () => jsonOf(address),
  };
  return self;
}

test('an address belongs to the VPC of a tier, or to an isolated network, and starts closed', () => {
  const [inVpc, isolated] = [newTier(), newIsolated()].map((network) => front(network).json());
  const ids = (json: any) => Object.keys(only(json, 'cloudstack_ipaddress')).filter((key) => key.endsWith('_id'));
  expect([ids(inVpc), ids(isolated)]).toEqual([['vpc_id'], ['network_id']]);
  expect(all(isolated, 'cloudstack_firewall')).toEqual([]);
  expect(only(front(newTier(), { deletionProtection: true }).json(), 'cloudstack_ipaddress'))
    .toMatchObject({ project: 'platform', lifecycle: { prevent_destroy: true } });
});

test('a forward opens the machine\'s port in a tier, and the public one in an isolated network', () => {
  const [tier, options] = [newTier(), { port: Port.tcpRange(2000, 2002), targetPort: 3000 }];
  const json = front(tier).forward(options).json();
  expect(rulesOf(json, tier)).toEqual(['allow ingress tcp/3000-3002 203.0.113.0/24']);
  expect(only(json, 'cloudstack_port_forward').forward)
    .toMatchObject([{ public_port: 2000, public_end_port: 2002, private_port: 3000, private_end_port: 3002 }]);
  expect(only(front(newIsolated()).forward(options).json(), 'cloudstack_firewall').rule)
    .toEqual([{ protocol: 'tcp', ports: ['2000-2002'], cidr_list: ['203.0.113.0/24'] }]);
});

test.each(['forward', 'nat', 'listen'] as const)('the firewall of %s waits for its target alone', (how) => {
  const site = front(newIsolated())[how]();
  newMachine({}, site.address.network, 'bystander');
  expect(only(site.json(), 'cloudstack_firewall').depends_on)
    .toEqual([`cloudstack_instance.${site.target.resource.friendlyUniqueId}`]);
});

test('the firewalls of a cluster wait for its control planes', () => {
  const vpc = newVpc();
  const cluster = newCluster({ network: newIsolated({ allowAllOutbound: true }, stackOf(vpc)) }, vpc);
  const machines = cluster.controlPlane.nodes.map(({ resource }) => `cloudstack_instance.${resource.friendlyUniqueId}`);
  expect(all(jsonOf(cluster), 'cloudstack_firewall').map((firewall) => firewall.depends_on))
    .toEqual([machines, machines]);
});

test('a listener in a tier is filtered by its own list, and leaves the ACL closed', () => {
  const tier = newTier();
  const json = front(tier).listen().json();
  expect(rulesOf(json, tier)).toEqual([]);
  expect(only(json, 'cloudstack_loadbalancer_rule')).toMatchObject({
    name: 'test-lb-https', cidrlist: ['203.0.113.0/24'], private_port: 443, algorithm: 'roundrobin', protocol: 'tcp',
  });
});

test('a second listener and a second balancer leave the first alone', () => {
  const two = front().listen({ port: 80 }, 'http').listen();
  new LoadBalancer(stackOf(two.address), 'other', { network: two.address.network });
  expect(blocksOf(two.json())).toMatchObject(blocksOf(front().listen().json()));
  expect(all(two.json(), 'cloudstack_ipaddress')).toHaveLength(2);
});

test('a source may be a token, which covers itself in a second forward', () => {
  const tier = newTier();
  const allowedSources = [Peer.ipv4(text(tier, 'office'))];
  const site = front(tier).forward({ allowedSources }).forward({ allowedSources, port: Port.tcp(23), targetPort: 22 });
  expect(rulesOf(site.json(), tier)).toEqual(['allow ingress tcp/22 ${var.office}']);
});

test('rules for the VPC itself, for other ports or behind a deny do not widen an exposure', () => {
  const tier = newTier();
  tier.allowFrom(tier.vpc, Port.allTraffic());
  tier.allowFrom(Peer.anyIpv4(), Port.udp(22));
  tier.acl.denyIngress(Peer.ipv4('203.0.112.0/24'), Port.tcp(22));
  tier.allowFrom(Peer.ipv4('203.0.112.0/23'), Port.tcp(22));
  expect(rulesOf(front(tier).forward().json(), tier)).toContain('allow ingress tcp/22 203.0.113.0/24');
});

const wider = (cidr: string, port: Port, use: 'forward' | 'nat') => () => {
  const tier = newTier();
  const site = front(tier)[use]();
  tier.allowFrom(Peer.ipv4(cidr === 'token' ? text(tier, 'v') : cidr), port);
  return site.address;
};
const stranger = () => {
  const site = front();
  return [site, newMachine({}, newIsolated({}, stackOf(site.address)), 'stranger')] as const;
};

refuses([
  ...(['forward', 'nat', 'listen'] as const).flatMap((use): Refusal[] => {
    const path = use === 'listen' ? 'test/lb' : 'test/ip';
    return [
      [path, 'allowedSources', '[]', 'anyIpv4', () => front()[use]({ allowedSources: [] })],
      [path, 'allowedSources', 'undefined', 'anyIpv4', () => front()[use]({ allowedSources: undefined })],
      [path, 'allowedSources[0]', '1.2.3.4', '/32', () => front()[use]({ allowedSources: [Peer.ipv4('1.2.3.4')] })],
      [path, use === 'listen' ? 'targets[0]' : 'target', 'test/stranger', '', () => {
        const [site, target] = stranger();
        site[use]({ target, targets: [target] });
      }],
      [path, 'allowedSources[0]', 'test/net', 'Peer.ipv4', () => {
        const [site, { network }] = stranger();
        site[use]({ allowedSources: [network] });
      }],
    ];
  }),
  ['test/ip', 'address', 'used for port forwarding', 'each purpose', () => front().forward().nat()],
  ['test/lb', 'address', 'used for static NAT', 'each purpose', () => front(newIsolated()).nat().listen()],
  ['test/ip', 'address', 'used for balancing', 'each purpose', () => front().listen().forward()],
  ['test/ip', 'port', 'tcp/20-30', '', () => front().forward().forward({ port: Port.tcpRange(20, 30) })],
  ['test/ip', 'port', 'tcp/25', '', () => front().nat({ ports: [Port.allTcp(), Port.tcp(25)] })],
  ['test/lb', 'port', 'tcp/443', '', () => front().listen().listen({}, 'again')],
  ['test/lb', 'listener name', 'https', '', () => front().listen().listen({ port: 80 })],
  ['test/lb', 'port', '0', '', () => front().listen({ port: 0 })],
  ['test/lb', 'targets', '[]', '', () => front().listen({ targets: [] })],
  ['test/lb', 'algorithm', 'random', '', () => front().listen({ algorithm: 'random' })],
  ['test/ip', 'port', 'icmp', 'static NAT', () => front().forward({ port: Port.allIcmp() })],
  ['test/ip', 'targetPort', '65535', '65534', () => front().forward({ port: Port.tcpRange(1, 2), targetPort: 65535 })],
  ['test/ip', 'target', '"vm"', '', () => front().forward({ target: 'vm' })],
  ['test/ip', 'target', 'static NAT of test/ip', '', () => front().nat().nat({ ports: [Port.tcp(1)] })],
  ['test/ip', 'ports', '[]', '', () => front().nat({ ports: [] })],
  ['test/ip', 'ports', 'all traffic', 'allTcp', () => front(newIsolated()).nat({ ports: [Port.allTraffic()] })],
  ['test/ip', 'allowedSources', 'tcp/1-65535 from 0.0.0.0/0', '', wider('0.0.0.0/0', Port.allTcp(), 'forward')],
  ['test/ip', 'allowedSources', 'tcp/22 from token', '', wider('token', Port.tcp(22), 'forward')],
  ['test/ip', 'allowedSources', 'tcp/22 from 203.0.113.0/24', '', wider('203.0.113.0/24', Port.tcp(22), 'nat')],
  ['test/ip', 'network', 'test/shared', 'IsolatedNetwork', () => front(newShared())],
  ['test/ip', 'network', 'test/theirs', 'LoadBalancer', () => front(theirTier()).forward()],
  ['test/lb', 'network', 'test/vpc/web', '', () =>
    front(newTier({}, newVpc({ tierOffering: 'DefaultIsolatedNetworkOfferingForVpcNetworksNoLB' }))).listen()],
  ['test/lb', 'address', 'test/ip', '', () => {
    const [{ address }, { network }] = stranger();
    return new LoadBalancer(stackOf(network), 'lb', { network, address });
  }],
]);
