import { TerraformOutput, TerraformStack } from 'cdktf';
import {
  AclRuleSet, BalancingAlgorithm, INetwork, IsolatedNetwork, LoadBalancer, Peer, Port, PublicAddress, SecureVpc,
  SecurityGroup, SharedNetwork, VirtualMachine,
} from '../../../src';
import { ADMIN, PLACE, Site, STRANGER, UBUNTU } from './site';

const PORTS = [22, 80, 443, 444, 5432];
const admins = Peer.ipv4('203.0.113.0/24');

/** Each kind of exposure. Static NAT gets a network of its own, as in a tier it must. */
function expose(stack: TerraformStack, id: string, network: INetwork, natNetwork: INetwork, edited: boolean) {
  const target = new VirtualMachine(stack, `${id}-vm`, { ...UBUNTU, network });
  const address = new PublicAddress(stack, `${id}-front`, { network });
  const balancer = new LoadBalancer(stack, `${id}-lb`, { network, address, name: id });
  balancer.addListener(edited ? 'renamed' : 'open', { port: 80, targets: [target], allowedSources: [Peer.anyIpv4()] });
  balancer.addListener('private', {
    port: 443,
    targetPort: 8443,
    targets: [target],
    allowedSources: edited ? [Peer.ipv4(`${STRANGER}/32`)] : [admins, network],
    algorithm: BalancingAlgorithm.SOURCE,
    proxyProtocol: true,
  });
  const forwards = new PublicAddress(stack, `${id}-forwards`, { network });
  forwards.addPortForward({ port: Port.tcp(2222), targetPort: 22, target, allowedSources: [admins] });
  if (!edited) forwards.addPortForward({ port: Port.udpRange(500, 502), target, allowedSources: [Peer.anyIpv4()] });
  const nat = new PublicAddress(stack, `${id}-static`, { network: natNetwork });
  nat.enableStaticNat({
    target: new VirtualMachine(stack, `${id}-mail`, { ...UBUNTU, network: natNetwork }),
    ports: [Port.tcp(edited ? 587 : 25), Port.icmp(8)],
    allowedSources: [admins],
  });
  for (const [name, { publicIp }] of Object.entries({ balancer, forwards, nat })) {
    new TerraformOutput(stack, `${id}-${name}-ip`, { value: publicIp });
  }
}

const networks = (edited: boolean) => (stack: TerraformStack) => {
  const isolated = new IsolatedNetwork(stack, 'net', {
    ...PLACE, cidr: '10.1.0.0/24', networkDomain: 'a.test', name: 'closed',
  });
  isolated.allowEgress(Port.tcp(443));
  isolated.allowEgress(Port.allIcmp());
  if (edited) isolated.allowEgress(Port.tcpRange(443, 444));
  const vpc = new SecureVpc(stack, 'vpc', { ...PLACE, cidr: '10.0.0.0/16' });
  const acl = new AclRuleSet(stack, 'acl', { vpc, allowAllOutbound: false });
  const web = vpc.addTier('web', { cidr: '10.0.1.0/24', acl });
  expose(stack, 'tier', web, vpc.addTier('mail', { cidr: '10.0.2.0/24' }), edited);
  expose(stack, 'isolated', isolated, isolated, edited);
};

const onBoth = (...open: string[]) => ['isolated', 'tier'].flatMap((id) => open.map((each) => `${id}-${each}`)).sort();

test.concurrent('each exposure admits its allowed sources alone', () => Site.run('terraform', async (site) => {
  await site.converge(networks(false));
  const toAll = ['balancer-ip tcp/80', 'forwards-ip udp/500-502'];
  expect(await site.exposedTo(STRANGER)).toEqual(onBoth(...toAll));
  expect(await site.exposedTo(ADMIN))
    .toEqual(onBoth(...toAll, 'balancer-ip tcp/443', 'forwards-ip tcp/2222', 'nat-ip tcp/25', 'nat-ip icmp/8'));
  expect(site.openPorts('t-isolated-vm', STRANGER, PORTS)).toEqual([443]);
  const outputs = await site.workspace.outputs();
  expect(site.openPorts('t-tier-vm', outputs['tier-balancer-ip'], PORTS)).toEqual([443]);
  expect(site.named(site.state.balancers, 'tier-private'))
    .toMatchObject({ privatePort: 8443, algorithm: 'source', protocol: 'tcp-proxy' });

  expect((await site.converge(networks(true))).filter((change) => !change.includes('network_acl'))).toEqual([
    'delete firewall.isolated-forwards_Firewall-udp-500',
    'delete port_forward.isolated-forwards_Forward-udp-500',
    'delete port_forward.tier-forwards_Forward-udp-500',
    'replace loadbalancer_rule.tier-lb_Port443',
    'update egress_firewall.net_Egress',
    'update firewall.isolated-lb_Port443Firewall',
    'update firewall.isolated-static_Firewall',
    'update loadbalancer_rule.isolated-lb_Port80',
    'update loadbalancer_rule.tier-lb_Port80',
    'update network.vpc_mail',
    'update network.vpc_web',
  ]);
  expect(await site.exposedTo(STRANGER)).toEqual(onBoth('balancer-ip tcp/80', 'balancer-ip tcp/443'));
  expect(await site.exposedTo(ADMIN))
    .toEqual(onBoth('balancer-ip tcp/80', 'forwards-ip tcp/2222', 'nat-ip tcp/587', 'nat-ip icmp/8'));
  expect(site.openPorts('t-isolated-vm', STRANGER, PORTS)).toEqual([443, 444]);
}));

test.concurrent('security groups and egress policies hold', () => Site.run('tofu', async (site) => {
  const shared = (edited: boolean) => (stack: TerraformStack) => {
    const refer = (name: string, unfiltered: boolean) => {
      const { id: networkId, cidr } = site.named(site.state.networks, name);
      return SharedNetwork.fromAttributes(stack, name, { ...PLACE, networkId, cidr, unfiltered });
    };
    const network = refer('shared', false);
    const webGroup = new SecurityGroup(stack, 'web-group', { network, allowAllOutbound: false, name: 'web' });
    const dbGroup = new SecurityGroup(stack, 'db-group', { network });
    webGroup.allowIngress(Peer.anyIpv4(), Port.tcp(edited ? 443 : 80));
    webGroup.allowIngress(admins, Port.icmp(8));
    if (edited) webGroup.allowEgress(Peer.ipv4(`${STRANGER}/32`), Port.tcp(443));
    dbGroup.allowFrom(webGroup, Port.tcp(5432));
    new VirtualMachine(stack, 'web', { ...UBUNTU, network, securityGroups: [webGroup] });
    new VirtualMachine(stack, 'db', { ...UBUNTU, network, securityGroups: [dbGroup] });
    new VirtualMachine(stack, 'plain', { ...UBUNTU, network });
    if (edited) new VirtualMachine(stack, 'bare', { ...UBUNTU, network: refer('shared-unfiltered', true) });

    const networkOffering = 'DefaultNetworkOfferingforKubernetesService';
    const inverted = new IsolatedNetwork(stack, 'inverted', {
      ...PLACE, cidr: '10.2.0.0/24', networkOffering, offeringAllowsEgress: true, allowAllOutbound: edited,
    });
    new VirtualMachine(stack, 'inside', { ...UBUNTU, network: inverted });
  };
  // Someone has opened the project's default group, which a machine without a group would join.
  const projectId = site.named(site.state.projects, 'platform').id;
  const fallback = site.state.securityGroups.find((group) => group.projectId === projectId)!;
  fallback.rules = [{ id: 'open', direction: 'ingress', protocol: 'all', cidrs: ['0.0.0.0/0'] }];

  await site.converge(shared(false));
  expect(await site.exposedTo(STRANGER)).toEqual(['t-web tcp/80']);
  expect(await site.exposedTo(ADMIN)).toEqual(['t-web icmp/8', 't-web tcp/80']);
  expect(site.openPorts('t-web', 't-db', PORTS)).toEqual([5432]);
  expect(site.openPorts('t-plain', 't-db', PORTS)).toEqual([]);
  expect(site.openPorts('t-web', STRANGER, PORTS)).toEqual([]);
  expect(site.openPorts('t-db', STRANGER, PORTS)).toEqual(PORTS);
  expect(site.openPorts('t-inside', STRANGER, PORTS)).toEqual([]);

  expect((await site.converge(shared(true))).filter((change) => !/^create \S+\.bare/.test(change)))
    .toEqual(['delete egress_firewall.inverted_Egress', 'update security_group_rule.web-group_Rules']);
  const exposed = await site.exposedTo(STRANGER);
  expect(exposed.filter((each) => !each.startsWith('t-bare'))).toEqual(['t-web tcp/443']);
  expect(exposed).toContain('t-bare tcp/1-65535');
  expect(site.openPorts('t-web', STRANGER, PORTS)).toEqual([443]);
  expect(site.openPorts('t-inside', STRANGER, PORTS)).toEqual(PORTS);
  fallback.rules = [];
}));
