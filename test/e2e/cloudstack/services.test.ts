import { TerraformOutput, TerraformStack, TerraformVariable } from 'cdktf';
import { canReach } from '../../../sandbox/packets';
import {
  AclRuleSet, CksCluster, CksClusterProps, IsolatedNetwork, MachineSize, Peer, Port, SecureVpc, SiteToSiteVpn,
  SshKey, VirtualMachine,
} from '../../../src';
import { PLACE, PUBLIC_KEY, Site, STATISTICS, STRANGER, UBUNTU } from './site';

const clusters = (edited: boolean, edits: Partial<CksClusterProps> = {}) => (stack: TerraformStack) => {
  const base = {
    openApiAndSshToEveryone: true, kubernetesVersion: '1.34.2', deletionProtection: false,
    size: MachineSize.offering('Large Instance'),
  };
  const vpc = new SecureVpc(stack, 'vpc', { ...PLACE, cidr: '10.0.0.0/16' });
  const acl = new AclRuleSet(stack, 'acl', { vpc, editInPlace: true, allowAllOutbound: !edited });
  const network = vpc.addTier('nodes', { cidr: '10.0.1.0/24', acl });
  if (edited) acl.denyIngress(Peer.ipv4('10.0.2.128/25'), Port.allTraffic());
  acl.allowIngress(Peer.ipv4('10.0.2.0/24'), edited ? Port.udp(53) : Port.tcp(53));
  acl.allowIngress(Peer.ipv4('10.0.2.0/24'), Port.tcp(9100));
  vpc.addTier('other', { cidr: '10.0.2.0/24' });
  const full = new CksCluster(stack, 'k8s', {
    ...base,
    network,
    name: 'full',
    kubernetesVersion: edited ? '1.35.0' : '1.34.2',
    controlPlaneCount: 3,
    autoscaling: { minWorkers: 2, maxWorkers: edited ? 6 : 4 },
    nodeLimit: 9,
    rootDiskGib: 20,
    sshKeyName: new SshKey(stack, 'key', { network, publicKey: PUBLIC_KEY }).keyName,
    ...edits,
  });
  const isolated = new IsolatedNetwork(stack, 'net', { ...PLACE, cidr: '10.1.0.0/24', allowAllOutbound: true });
  const plain = new CksCluster(stack, 'small', { ...base, network: isolated, workerCount: edited ? 2 : undefined });
  for (const [name, { publicIp }] of Object.entries({ full, plain })) {
    new TerraformOutput(stack, name, { value: publicIp });
  }
};

test.concurrent('CKS keeps its rules and its size through edits', () => Site.run('terraform', async (site) => {
  const opened = ['full tcp/2222-2226', 'full tcp/6443', 'plain tcp/2222-2223', 'plain tcp/6443', STATISTICS];
  const passes = (from: string, protocol: string, port: number) =>
    canReach(site.state, { from, to: '10.0.1.9', protocol, port });
  await site.converge(clusters(false));
  const cluster = site.named(site.state.kubernetesClusters, 'full');
  expect(cluster).toMatchObject({ size: 2, controlNodes: 3, rootDiskGib: 20, autoscaling: { min: 2, max: 4 } });
  expect(await site.exposedTo(STRANGER)).toEqual(opened);
  expect([passes('10.0.2.200', 'tcp', 53), passes('10.0.2.200', 'udp', 53)]).toEqual([true, false]);
  expect(await site.refusal(clusters(false, { rootDiskGib: 30 }))).toContain('t/k8s: rootDiskGib cannot change');

  // The autoscaler adds a worker.
  await site.cloud.call('scaleKubernetesCluster', { id: cluster.id, size: '3' });
  const kept = site.state.aclRules.filter(({ startPort = 0 }) => [22, 6443, 9100].includes(startPort));
  expect(kept).toHaveLength(3);
  expect((await site.converge(clusters(true))).filter((change) => !change.includes('network_acl_rule')))
    .toEqual(['update kubernetes_cluster.k8s', 'update kubernetes_cluster.small', 'update network.vpc_nodes']);
  expect(site.state.aclRules).toEqual(expect.arrayContaining(kept));
  expect(cluster).toMatchObject({ size: 3, autoscaling: { min: 2, max: 6 } });
  expect(cluster.versionId).toBe(site.named(site.state.kubernetesVersions, '1.35.0').id);
  expect(await site.exposedTo(STRANGER))
    .toEqual(['full tcp/2222-2227', opened[1], 'plain tcp/2222-2224', opened[3], STATISTICS]);
  expect([passes('10.0.2.9', 'tcp', 53), passes('10.0.2.9', 'udp', 53), passes('10.0.2.200', 'tcp', 9100)])
    .toEqual([false, true, false]);
  expect(canReach(site.state, { from: '10.0.1.9', to: STRANGER, protocol: 'tcp', port: 25 })).toBe(false);
}));

const tunnels = (edited: boolean) => (stack: TerraformStack) => {
  const vpc = new SecureVpc(stack, 'vpc', { ...PLACE, cidr: '10.0.0.0/16' });
  const acl = new AclRuleSet(stack, 'acl', { vpc, allowAllOutbound: false });
  const network = vpc.addTier('app', { cidr: '10.0.1.0/24', acl });
  new VirtualMachine(stack, 'app', { ...UBUNTU, network });
  const base = { vpc, adminApiKey: true, preSharedKey: new TerraformVariable(stack, 'key', {}).stringValue };
  const vpn = new SiteToSiteVpn(stack, 'office', {
    ...base,
    remoteGateway: '198.51.100.2',
    remoteCidrs: ['192.168.1.0/24', '192.168.2.0/24'],
    ikePolicy: 'aes256-sha512;modp4096',
    espPolicy: 'aes128-sha256',
    ikeLifetimeSeconds: 7200,
    espLifetimeSeconds: edited ? 900 : 1800,
    name: 'office',
  });
  const closed = { remoteGateway: '198.51.100.1', remoteCidrs: ['192.168.9.0/24'] };
  if (!edited) new SiteToSiteVpn(stack, 'closed', { ...base, ...closed, vpnGatewayId: vpn.gatewayResource?.id });
  vpn.allowTo(network, Port.tcp(443));
  vpn.allowFrom(network, Port.tcp(389));
};

test.concurrent('VPNs work in a project with an admin key', () => Site.run('tofu', async (site) => {
  Object.assign(site.workspace.env, {
    CLOUDSTACK_API_KEY: site.cloud.adminApiKey, CLOUDSTACK_SECRET_KEY: site.cloud.adminSecretKey,
    TF_VAR_key: 'dummy-key',
  });
  await site.load(tunnels(false));
  const { output } = await site.workspace.run(['plan']);
  expect(output).toMatch(/ipsec_psk += \(sensitive value\)/);
  expect(output).not.toContain('dummy-key');
  await site.settle();
  expect(await site.exposedTo('192.168.2.5')).toEqual(['t-app tcp/443']);
  expect(await site.exposedTo('192.168.9.5')).toEqual([]);
  expect(site.openPorts('t-app', '192.168.1.5', [389, 443])).toEqual([389]);
  expect(site.openPorts('t-app', '192.168.9.5', [389, 443])).toEqual([]);

  expect(await site.converge(tunnels(true))).toEqual([
    'delete vpn_connection.closed', 'delete vpn_customer_gateway.closed_CustomerGateway',
    'update vpn_customer_gateway.office_CustomerGateway',
  ]);
  expect(site.state.customerGateways).toMatchObject([{ espPolicy: 'aes128-sha256', espLifetime: 900, dpd: true }]);
}));
