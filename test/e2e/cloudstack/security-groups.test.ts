import { TerraformStack } from 'cdktf';
import { IsolatedNetwork, Peer, Port, SecurityGroup, SharedNetwork, VirtualMachine } from '../../../src';
import { ADMIN, PLACE, Site, STRANGER, UBUNTU } from './site';

const PORTS = [22, 80, 443, 444, 5432];
const admins = Peer.ipv4('203.0.113.0/24');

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
