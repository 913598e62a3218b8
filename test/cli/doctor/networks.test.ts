import { TerraformStack, TerraformVariable } from 'cdktf';
import { cloudstack, IsolatedNetwork, SiteToSiteVpn } from '../../../src';
import { newCluster, newStack, newVpc, UUID } from '../../support/stacks';
import {
  answering, asAdmin, CLEAN, doctor, fails, given, having, LARGE, newCloud, smallCluster, warns,
} from './support';

const STATISTICS = 'network.loadbalancer.haproxy.stats.visibility';
const tier = (cidr: string) => newVpc().addTier('web', { cidr });
const isolated = (cidr: string, props = {}) =>
  new IsolatedNetwork(newStack(), 'net', { zone: 'zone-1', cidr, ...props });

test('a network may be no wider than /22, unless the operator says so or the key is the root admin\'s', async () => {
  const [cloud, wide] = [await newCloud(), tier('10.0.0.0/21')];
  expect(await doctor(cloud, wide))
    .toMatchObject(fails(/10.0.0.0\/21 is wider than the \/22 .*guest.cidr.limit to 21/));
  expect(await doctor(cloud, isolated('10.1.0.0/16'))).toMatchObject(fails('network.guest.cidr.limit to 16'));
  expect(await doctor(cloud, tier('10.0.0.0/22'))).toMatchObject(CLEAN);
  expect(await doctor(cloud, wide, given('network.guest.cidr.limit=21'))).toMatchObject(CLEAN);
  expect(await doctor(asAdmin(cloud), wide)).toMatchObject(CLEAN);
  const domainAdmin = await answering(asAdmin(cloud), {
    listAccounts: ({ account: [own] }) => ({ account: [{ ...own, accounttype: 2 }] }),
  });
  expect(await doctor(domainAdmin, wide)).toMatchObject(fails('is wider than'));
});

test('a network that is adopted exists already, whatever its range', async () => {
  expect(await doctor(await newCloud(), isolated('198.18.0.0/16', { importId: UUID, name: 'old' })))
    .toMatchObject(CLEAN);
});

test('a VPC or an isolated network must be private, even for the root admin', async () => {
  const [cloud, setting] = [await newCloud(), 'allow.non.rfc1918.compliant.ips'];
  for (const stack of [isolated('198.18.0.0/24'), newVpc({ cidr: '172.0.0.0/11' })]) {
    expect(await doctor(cloud, stack)).toMatchObject(fails(`set ${setting} to true`));
    expect(await doctor(asAdmin(cloud), stack)).toMatchObject(fails('is not private'));
    expect(await doctor(cloud, stack, given(`${setting}=true`))).toMatchObject(CLEAN);
  }
  for (const cidr of ['100.127.255.0/24', '172.31.0.0/24', '192.168.0.0/24']) {
    expect(await doctor(cloud, isolated(cidr))).toMatchObject(CLEAN);
  }
  expect(await doctor(await newCloud({ version: '4.19.3.0' }), isolated('198.18.0.0/24'), given(`${setting}=true`)))
    .toMatchObject(fails(/is not private.*100.64.0.0\/10$/));
});

test('a shared network may be public', async () => {
  const network = new cloudstack.network.Network(newStack(), 'net', {
    name: 'net', zone: 'zone-1', cidr: '198.18.0.0/24', networkOffering: 'DefaultSharedNetworkOffering',
  });
  expect(await doctor(asAdmin(await newCloud()), network)).toMatchObject(CLEAN);
});

test('a balancer in a VPC opens the statistics page', async () => {
  const [cloud, stack, setting] = [await newCloud(), smallCluster(), STATISTICS] as const;
  expect(await doctor(cloud, stack))
    .toMatchObject({ ...CLEAN, notes: expect.arrayContaining([having(`set ${setting} to disabled`)]) });
  expect(await doctor(cloud, stack, given(`${setting}=all`))).toMatchObject(warns('statistics page is open'));
  const cured = await doctor(cloud, stack, given(`${setting}=disabled`));
  expect(cured).toMatchObject({ ...CLEAN, notes: expect.not.arrayContaining([having('statistics')]) });
  expect(await doctor(asAdmin(cloud), stack)).toMatchObject(warns(/statistics page is open.* to disabled$/));
  cloud.settings[setting] = 'guest-network';
  expect(await doctor(asAdmin(cloud), stack)).toMatchObject(CLEAN);

  const vpc = newVpc();
  const network = new IsolatedNetwork(TerraformStack.of(vpc), 'net', {
    zone: 'zone-1', cidr: '10.1.0.0/24', allowAllOutbound: true,
  });
  expect(await doctor(cloud, newCluster({ network, controlPlane: { count: 1, size: LARGE } }, vpc)))
    .toMatchObject({ ...CLEAN, output: expect.not.stringContaining('statistics') });
});

test('no balancer may listen on the port of the statistics', async () => {
  const [cloud, stack, setting] = [await newCloud(), newStack(), 'network.loadbalancer.haproxy.stats.port'];
  new cloudstack.loadbalancerRule.LoadbalancerRule(stack, 'rule', {
    name: 'web', ipAddressId: UUID, algorithm: 'roundrobin', publicPort: 8081, privatePort: 80, memberIds: [UUID],
    cidrlist: ['203.0.113.0/24'],
  });
  expect(await doctor(cloud, stack)).toMatchObject(fails(`choose another port, or ask the operator to set ${setting}`));
  expect(await doctor(cloud, stack, given(`${setting}=8082`))).toMatchObject(CLEAN);
  expect(await doctor(cloud, smallCluster(), given(`${setting}=6443`))).toMatchObject(fails('balancer port 6443'));
});

test.each([
  ['4.18.2.5', { ikePolicy: 'aes256-sha256;curve25519' }, fails('curve25519 needs CloudStack 4.22.1 or later')],
  ['4.22.0.0', { espPolicy: 'aes256-sha256;modp2048s256' }, fails('modp2048s256 needs CloudStack')],
  ['4.9.3.1', { ikePolicy: 'aes256-sha256;curve25519' }, fails('and this is 4.9.3.1')],
  ['4.22.1.0-SNAPSHOT', { ikePolicy: 'aes256-sha256;curve25519' }, CLEAN],
  ['4.18.2.5', {}, CLEAN],
  ['', { ikePolicy: 'aes256-sha256;curve25519' }, warns('hides its version')],
])('holds a VPN against CloudStack "%s": %j', async (version, policies, outcome) => {
  const vpc = newVpc();
  const stack = TerraformStack.of(vpc);
  const preSharedKey = new TerraformVariable(stack, 'key', { type: 'string', sensitive: true }).stringValue;
  new SiteToSiteVpn(stack, 'vpn', {
    vpc, remoteGateway: '198.51.100.1', remoteCidrs: ['192.168.0.0/24'], preSharedKey, ...policies,
  });
  expect(await doctor(await newCloud({ version }), stack)).toMatchObject(outcome);
});
