import { Environment as FirstVm } from '../../../examples/first-vm/environment';
import { dev as firstVm } from '../../../examples/first-vm/settings';
import { Environment as ThreeTier } from '../../../examples/three-tier/environment';
import { dev as threeTier } from '../../../examples/three-tier/settings';
import { ADMIN, PUBLIC_KEY, Site, STRANGER } from './site';

const adminCidrs = ['203.0.113.0/24'];
const PORTS = [22, 80, 443, 5432];

test.concurrent('first-vm opens SSH to its admins, and nothing else', () => Site.run('tofu', async (site) => {
  site.workspace.env.TF_VAR_ssh_public_key = PUBLIC_KEY;
  await site.loadApp((app) => new FirstVm(app, 'dev', { ...firstVm, adminCidrs }));
  await site.settle();

  expect(site.vm('dev-first')).toMatchObject({ projectId: site.named(site.state.projects, 'platform').id });
  expect(site.vm('dev-first').keyPairs).toEqual([site.state.keyPairs[0].name]);
  expect(await site.exposedTo(ADMIN)).toEqual(['address tcp/22']);
  expect(await site.exposedTo(STRANGER)).toEqual([]);
  expect(site.openPorts('dev-first', STRANGER, PORTS)).toEqual(PORTS);
  const commands = site.cloud.calls.map(({ command }) => command);
  expect(commands.indexOf('createEgressFirewallRule')).toBeLessThan(commands.indexOf('deployVirtualMachine'));
}));

test.concurrent('three-tier opens what its README lists', () => Site.run('terraform', async (site) => {
  Object.assign(site.workspace.env, { TF_VAR_ssh_public_key: PUBLIC_KEY, TF_VAR_vpn_key: 'dummy key 1' });
  await site.loadApp((app) => new ThreeTier(app, 'dev', { ...threeTier, adminCidrs }));
  await site.settle();

  // The VPN ends on the router's own address.
  const statistics = 'vpn tcp/8081';
  expect(await site.exposedTo(STRANGER)).toEqual(['site tcp/80', statistics]);
  expect(await site.exposedTo(ADMIN)).toEqual(['jump tcp/22', 'site tcp/80', statistics]);
  expect(await site.exposedTo('192.168.0.5')).toEqual(['dev-database tcp/5432', 'site tcp/80', statistics]);
  expect(site.openPorts('dev-web-1', 'dev-database', PORTS)).toEqual([5432]);
  expect(site.openPorts('dev-web-1', 'dev-bastion', PORTS)).toEqual([]);
  expect(site.openPorts('dev-bastion', 'dev-web-2', PORTS)).toEqual([22]);
  expect(site.openPorts('dev-bastion', 'dev-database', PORTS)).toEqual([22]);
  expect(site.openPorts('dev-database', 'dev-web-1', PORTS)).toEqual([]);
  expect(site.openPorts('dev-database', STRANGER, PORTS)).toEqual([80]);
  expect(site.state.customerGateways).toMatchObject([{
    psk: 'dummy key 1', ikePolicy: 'aes256-sha256;modp3072', espPolicy: 'aes256-sha256;modp3072', dpd: true,
  }]);

  await site.loadApp((app) => new ThreeTier(app, 'dev', { ...threeTier, adminCidrs, webCount: 3 }));
  expect(await site.settle()).toEqual([
    'create instance.web-3',
    ...['Built', 'HadUserData', 'Image', 'Recipe'].map((record) => `create terraform_data.web-3_${record}`),
    'update loadbalancer_rule.lb_Port80',
  ]);
  expect(site.state.balancers[0].memberIds).toHaveLength(3);
}));
