import { IVpc, Port, PublicAddress, Peer, SiteToSiteVpn } from '../../../../src';
import { all, jsonOf, only, Refusal, refuses } from '../../../support/inspect';
import { newVpc, UUID } from '../../../support/stacks';
import { newIsolated, newMachine, newTier, rulesOf, stackOf, text, theirTier, theirVpc } from '../fixture';

function newVpn(props: any = {}, vpc: IVpc = newVpc(), id = 'vpn') {
  return new SiteToSiteVpn(stackOf(vpc), id, {
    vpc, remoteGateway: '198.51.100.1', remoteCidrs: ['192.168.0.0/24'], preSharedKey: text(vpc, `${id}-key`), ...props,
  });
}

test('by default it is strong, hides its key and opens nothing', () => {
  const tier = newTier({}, newVpc());
  const json = jsonOf(newVpn({}, tier.vpc));
  expect(only(json, 'cloudstack_vpn_customer_gateway')).toMatchObject({
    ike_policy: 'aes256-sha256;modp3072', esp_policy: 'aes256-sha256;modp3072', dpd: true,
    ipsec_psk: '${sensitive(var.vpn-key)}',
  });
  expect(rulesOf(json, tier)).toEqual([]);
});

test('two share the VPC\'s gateway, and an owner\'s gateway is used as it is', () => {
  const json = jsonOf(newVpn({ remoteCidrs: ['192.168.1.0/24'] }, newVpn().vpc, 'second'));
  expect(['gateway', 'connection'].map((type) => all(json, `cloudstack_vpn_${type}`).length)).toEqual([1, 2]);
  const theirs = jsonOf(newVpn({ vpnGatewayId: UUID, adminApiKey: true }, theirVpc()));
  expect(all(theirs, 'cloudstack_vpn_gateway')).toEqual([]);
  expect(only(theirs, 'cloudstack_vpn_connection').vpn_gateway_id).toBe(UUID);
});

test('an opening covers each remote range, tokens too, and does not count against a static NAT', () => {
  const tier = newTier({}, newVpc());
  const vpn = newVpn({ remoteCidrs: ['192.168.0.0/24', text(tier, 'far')], ikePolicy: text(tier, 'ike') }, tier.vpc);
  vpn.allowTo(tier, Port.tcp(22));
  vpn.allowFrom(tier, Port.udp(53));
  new PublicAddress(stackOf(tier), 'ip', { network: tier })
    .enableStaticNat({ target: newMachine({}, tier), ports: [Port.tcp(25)], allowedSources: [Peer.anyIpv4()] });
  const json = jsonOf(vpn);
  expect(rulesOf(json, tier).slice(0, 4)).toEqual([
    'allow ingress tcp/22 192.168.0.0/24', 'allow ingress tcp/22 ${var.far}',
    'allow egress udp/53 192.168.0.0/24', 'allow egress udp/53 ${var.far}',
  ]);
  expect(only(json, 'cloudstack_vpn_customer_gateway'))
    .toMatchObject({ cidr: '192.168.0.0/24,${var.far}', ike_policy: '${var.ike}' });
});

test('a literal key is refused without being shown', () => {
  expect(() => newVpn({ preSharedKey: 'dummy' })).toThrow(/^test\/vpn: preSharedKey is a literal secret (?!.*dummy)/);
});

/** 185 characters, with their commas. */
const RANGES = Array.from({ length: 12 }, (_, index) => `172.17.${94 + index}.0/24`);

test('the ranges may take 200 characters', () => {
  const json = jsonOf(newVpn({ remoteCidrs: [...RANGES, '172.16.10.0/24'] }));
  expect(only(json, 'cloudstack_vpn_customer_gateway').cidr).toHaveLength(200);
});

const given = (prop: string, value: unknown, shown: string, cure = ''): Refusal =>
  ['test/vpn', prop, shown, cure, () => newVpn({ [prop]: value })];
const toTheirs = (call: 'allowTo' | 'allowFrom') => () => {
  const vpc = theirVpc({ project: undefined });
  newVpn({}, vpc)[call](theirTier({}, vpc), Port.tcp(1));
};

refuses([
  ['test/vpn', 'vpc', 'in a project', 'adminApiKey', () => newVpn({}, newVpc({ project: 'platform' }))],
  given('vpc', undefined, 'undefined'),
  given('preSharedKey', undefined, 'undefined'),
  given('remoteGateway', 'vpn.example.com', 'vpn.example.com'),
  given('remoteCidrs', [], '[]'),
  given('ikePolicy', 'aes256-sha256', 'no Diffie-Hellman group', 'modp3072'),
  given('espPolicy', 'AES256', 'AES256', 'cipher-hash'),
  given('ikePolicy', 'aes256-sha256;modp3072,aes256-sha256;ecp256', 'ecp256', 'modp3072'),
  given('ikePolicy', 'aes256-sha256;modp3072,aes128-sha256;modp2048', '30 characters', 'one proposal'),
  given('espPolicy', 'aes256-sha256;ecp384', 'ecp384', 'modp3072'),
  given('espPolicy', 'aes256-sha256;modp768', 'modp768', 'modp3072'),
  given('remoteCidrs', [...RANGES, '172.16.100.0/24'], '201 characters', 'merge'),
  given('ikeLifetimeSeconds', 86_401, '86401'),
  ['test/vpn', 'remoteCidrs[0]', 'overlaps test/vpc', '', () => newVpn({ remoteCidrs: ['10.0.0.0/8'] })],
  ['test/vpn', 'remoteCidrs[1]', 'overlaps test/vpn', '', () => newVpn({ remoteCidrs: ['1.0.0.0/8', '1.2.0.0/16'] })],
  ['test/second', 'remoteCidrs[0]', 'overlaps test/vpn', '', () => newVpn({}, newVpn().vpc, 'second')],
  ['test/vpn', 'tier', 'test/net', '', () => {
    const vpn = newVpn();
    vpn.allowTo(newIsolated({}, stackOf(vpn)), Port.tcp(1));
  }],
  ['test/vpn', 'tier', 'test/theirs', 'owner', toTheirs('allowTo')],
  ['test/vpn', 'network', 'test/theirs', 'owner', toTheirs('allowFrom')],
]);
