// What docs/limits.md says of rules that are made by hand, and of why the provider's `managed` is not used on them.
import { randomUUID } from 'node:crypto';
import { TerraformResource, TerraformStack } from 'cdktf';
import {
  Checks, IsolatedNetwork, Peer, Port, PublicAddress, SecurityGroup, SharedNetwork, VirtualMachine,
} from '../../../src';
import { ADMIN, changesOf, PLACE, Site, STRANGER, UBUNTU } from './site';

/** @param managed the resource types on which to turn `managed` on */
const build = (site: Site, ports: number[], managed: string[] = []) => (stack: TerraformStack) => {
  const network = new IsolatedNetwork(stack, 'net', { ...PLACE, cidr: '10.1.0.0/24' });
  network.allowEgress(Port.tcp(443));
  const target = new VirtualMachine(stack, 'vm', { ...UBUNTU, network });
  const address = new PublicAddress(stack, 'ip', { network });
  for (const port of ports) {
    address.addPortForward({ port: Port.tcp(port), target, allowedSources: [Peer.ipv4(`${ADMIN}/32`)] });
  }
  const { id: networkId, cidr } = site.named(site.state.networks, 'shared');
  const shared = SharedNetwork.fromAttributes(stack, 'shared', { ...PLACE, networkId, cidr });
  new SecurityGroup(stack, 'group', { network: shared }).allowIngress(Peer.anyIpv4(), Port.tcp(443));
  Checks.of(network).acknowledge('managed-egress-firewall', 'the crash is what is tested');
  for (const each of stack.node.findAll().filter(TerraformResource.isTerraformResource)) {
    if (managed.includes(each.terraformResourceType)) each.addOverride('managed', true);
  }
};

const ingress = (site: Site) => site.state.firewallRules.filter(({ direction }) => direction === 'ingress');

test.concurrent('a rule added by hand stays, and a deleted one comes back', () => Site.run('tofu', async (site) => {
  await site.converge(build(site, [22]));
  const { firewallRules, forwards, securityGroups } = site.state;
  const group = site.named(securityGroups, 't-group');
  const span = { startPort: 81, endPort: 81 };
  firewallRules.push(...firewallRules.map((rule) => ({ ...rule, ...span, cidrs: ['0.0.0.0/0'], id: randomUUID() })));
  forwards.push({ ...forwards[0], publicPort: 81, publicEndPort: 81, id: randomUUID() });
  group.rules.push({ ...group.rules[0], ...span, id: randomUUID() });
  expect(await site.exposedTo(STRANGER)).toEqual([expect.stringMatching(/ tcp\/81$/)]);
  expect((await site.workspace.plan()).empty).toBe(true);

  for (const rows of [firewallRules, forwards, group.rules]) rows.splice(0, rows.length / 2);
  expect(await site.settle()).toEqual([
    'create egress_firewall.net_Egress', 'create firewall.ip_Firewall-tcp-22', 'create port_forward.ip_Forward-tcp-22',
  ]);
  const rules = (await site.workspace.stateList()).find((each) => each.startsWith('cloudstack_security_group_rule.'));
  await site.workspace.apply(`-replace=${rules}`);
  expect(group.rules.map(({ startPort }) => startPort)).toEqual([81, 443]);

  await site.load(build(site, [22], ['cloudstack_egress_firewall']));
  expect((await site.workspace.run(['apply', '-auto-approve'])).output).toContain('Plugin did not respond');
}));

test.concurrent('`managed` deletes our rules, or misses their loss', () => Site.run('terraform', async (site) => {
  const managed = ['cloudstack_firewall', 'cloudstack_port_forward'];
  await site.converge(build(site, [22, 80]));
  await site.load(build(site, [22, 80], managed));
  await site.workspace.apply();
  await site.workspace.apply();
  expect([ingress(site), site.state.forwards]).toEqual([[], []]);

  await site.converge(build(site, [443], managed));
  const { firewallRules } = site.state;
  firewallRules.splice(firewallRules.indexOf(ingress(site)[0]), 1);
  expect(await site.exposedTo(ADMIN)).toEqual([]);
  expect(changesOf(await site.workspace.plan())).toEqual([]);
}));
