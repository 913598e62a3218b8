import { TerraformOutput, TerraformStack } from 'cdktf';
import {
  AclRuleSet, BalancingAlgorithm, INetwork, IsolatedNetwork, LoadBalancer, Peer, Port, PublicAddress, SecureVpc,
  VirtualMachine,
} from '../../../../src';
import { ADMIN, STATISTICS, STRANGER } from '../deployment';
import { Scenario, Tenant } from './tenant';

const PORTS = [22, 80, 443, 444, 5432];
const admins = Peer.ipv4('203.0.113.0/24');

/** Each kind of exposure. Static NAT gets a network of its own, as in a tier it must. */
function expose(site: Tenant, id: string, network: INetwork, natNetwork: INetwork, edited: boolean) {
  const stack = TerraformStack.of(network);
  const target = new VirtualMachine(stack, `${id}-vm`, { ...site.machineProps, network });
  const address = new PublicAddress(stack, `${id}-front`, { network });
  const balancer = new LoadBalancer(stack, `${id}-lb`, { network, address, name: site.name(id) });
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
    target: new VirtualMachine(stack, `${id}-mail`, { ...site.machineProps, network: natNetwork }),
    ports: [Port.tcp(edited ? 587 : 25), Port.icmp(8)],
    allowedSources: [admins],
  });
  for (const [name, { publicIp }] of Object.entries({ balancer, forwards, nat })) {
    new TerraformOutput(stack, `${id}-${name}-ip`, { value: publicIp });
  }
}

const networks = (site: Tenant, edited: boolean) => (stack: TerraformStack) => {
  const isolated = new IsolatedNetwork(stack, 'net', {
    ...site.isolatedProps, cidr: '10.1.0.0/24', networkDomain: 'a.test', name: site.name('closed'),
  });
  isolated.allowEgress(Port.tcp(443));
  isolated.allowEgress(Port.allIcmp());
  if (edited) isolated.allowEgress(Port.tcpRange(443, 444));
  const vpc = new SecureVpc(stack, 'vpc', { ...site.vpcProps, cidr: '10.0.0.0/16' });
  const acl = new AclRuleSet(stack, 'acl', { vpc, allowAllOutbound: false });
  const web = vpc.addTier('web', { cidr: '10.0.1.0/24', acl });
  expose(site, 'tier', web, vpc.addTier('mail', { cidr: '10.0.2.0/24' }), edited);
  expose(site, 'isolated', isolated, isolated, edited);
};

const onBoth = (...open: string[]) =>
  [STATISTICS, ...['isolated', 'tier'].flatMap((id) => open.map((each) => `${id}-${each}`))].sort();

/** Each exposure admits its allowed sources alone. */
export const exposure: Scenario = async (site) => {
  await site.converge(networks(site, false));
  const toAll = ['balancer-ip tcp/80', 'forwards-ip udp/500-502'];
  expect(await site.exposedTo(STRANGER)).toEqual(onBoth(...toAll));
  expect(await site.exposedTo(ADMIN))
    .toEqual(onBoth(...toAll, 'balancer-ip tcp/443', 'forwards-ip tcp/2222', 'nat-ip tcp/25', 'nat-ip icmp/8'));
  expect(site.openPorts('isolated-vm', STRANGER, PORTS)).toEqual([443]);
  const outputs = await site.workspace.outputs();
  expect(site.openPorts('tier-vm', outputs['tier-balancer-ip'], PORTS)).toEqual([443]);
  expect(site.named(site.state.balancers, 'tier-private'))
    .toMatchObject({ privatePort: 8443, algorithm: 'source', protocol: 'tcp-proxy' });

  expect((await site.converge(networks(site, true))).filter((change) => !change.includes('network_acl'))).toEqual([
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
  expect(site.openPorts('isolated-vm', STRANGER, PORTS)).toEqual([443, 444]);
};
