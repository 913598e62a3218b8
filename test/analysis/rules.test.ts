import * as fs from 'node:fs';
import * as path from 'node:path';
import { gzipSync } from 'node:zlib';
import { REFERENCE_FILE, ruleReference } from '../../scripts/rule-reference';
import { RULES } from '../../src/analysis/rules';
import {
  ALL_OUT, allow, balancer, config, deny, findings, forward, group, id, isolated, OFFICE, staticNat, tier, TOKEN,
  verdict, WORLD,
} from './configs';

const one = (type: string, body: object) => config({ [`${type}.it`]: body });
const inTier = (...rules: object[]) => config(tier(...rules));
const provider = (body: object, more = {}) => ({ provider: { cloudstack: [body] }, ...more });
const backend = (type: string, body: object) => ({ terraform: { backend: { [type]: body } } });
const lookup = (value: string, name = 'name') =>
  ({ data: { cloudstack_template: { it: { filter: [{ name, value }] } } } });
const boot = (text: string, more = {}) => ({ ...one('instance', { user_data: text }), ...more });
const talos = (patch: string) => boot('${base64gzip(data.talos_machine_configuration.c.machine_configuration)}', {
  data: { talos_machine_configuration: { c: { config_patches: [patch] } } },
});
const base64 = (data: string | Buffer) => Buffer.from(data).toString('base64');
const vpn = (ike: string, esp = 'aes256-sha256') => one('vpn_customer_gateway', { ike_policy: ike, esp_policy: esp });
const egress = (rule: object, more = {}) => one('egress_firewall', { rule: [{ protocol: 'all', ...rule }], ...more });
const pool = (url: string) =>
  one('template', { for_each: `\${toset(compact(["KVM RAW ${url}"]))}`, url: '${each.key}' });
const routerWall = (cidr: string) => ({
  'firewall.router': {
    ip_address_id: '${cloudstack_network.net.source_nat_ip_id}',
    rule: [{ protocol: 'tcp', cidr_list: [cidr], ports: ['8000-9000'] }],
  },
});
const SECRET = '#cloud-config\npassword: hunter22\n';
const KEY = '-----BEGIN OPENSSH PRIVATE KEY-----\nabc\n';
const DEFAULT = { variable: { x: { default: 'hunter22' } } };
const OUT = { traffic_type: 'egress' };
const SIXTEENTHS = Array.from({ length: 256 }, (_, index) => allow(`44.${index}.0.0/16`, '22'));
const HOST = '${cloudstack_vpc.vpc.source_nat_ip}/32';

const CASES: Record<string, { passes: object[]; fails: object[]; unknown?: object[] }> = {
  'admin-port-open': {
    passes: [
      inTier(allow(OFFICE, '22'), allow(WORLD, '443'), allow('10.0.0.0/8', '22'), allow(HOST, '22')),
      inTier(deny(WORLD, '1-65535'), allow(WORLD, '22')),
      inTier(allow(WORLD, '22', OUT), allow(WORLD, '22', { protocol: 'udp' })),
      inTier(...SIXTEENTHS.slice(1)),
      config(tier(allow(OFFICE, '22')), forward(22, 22)),
      config(tier(allow(OFFICE, '22')), staticNat),
      config(tier(), balancer(6443, 6443, [OFFICE, HOST])),
      config(isolated([OFFICE, '6443']), balancer(6443, 6443)),
      config(isolated([WORLD, '443']), forward(2222, 22)),
      config(group(OFFICE, '22')),
    ],
    fails: [
      ...['22', '3389', '6443', '50000', '2379', '5432', '3306', '20-25'].map((port) => inTier(allow(WORLD, port))),
      inTier(allow(WORLD, '', { protocol: 'all' })),
      inTier(allow('0.0.0.0/1', '22'), allow('128.0.0.0/1', '22')),
      inTier(...SIXTEENTHS),
      inTier(allow('::/0', '22')),
      inTier(deny(OFFICE, '22'), allow(WORLD, '22')),
      inTier(deny(WORLD, '22', { rule_number: 9 }), allow(WORLD, '22')),
      config(isolated([WORLD, '1-1024'])),
      config(isolated([WORLD, '2222']), forward(2222, 22)),
      config(isolated([WORLD, '8000-8100']), forward(8000, 20, { public_end_port: 8005, private_end_port: 25 })),
      config(isolated([WORLD, '443']), balancer(443, 6443)),
      config(tier(deny(WORLD, '1-65535')), balancer(443, 6443, [WORLD])),
      config(tier(), balancer(6443, 16443)),
      config(tier(allow(WORLD, '22')), staticNat),
      config(group(WORLD, '22')),
      one('kubernetes_cluster', {}),
      { ...inTier(allow('${local.a.b[0]}', '22')), locals: { a: { b: [WORLD] } } },
    ],
    unknown: [
      inTier(allow(TOKEN, '22')),
      inTier(allow(WORLD, TOKEN)),
      inTier(deny(TOKEN, '22'), allow(WORLD, '22')),
      inTier(deny(WORLD, '22', { rule_number: undefined }), allow(WORLD, '22')),
      config(tier(), { 'network_acl_rule.rules': { acl_id: id('network_acl.acl'), dynamic: { rule: {} } } }),
      config(tier(), balancer(22, 22, '${concat(var.x, ["10.0.0.0/8"])}')),
      config(isolated([WORLD, '443']), forward(443, TOKEN)),
      one('network', { vpc_id: 'v', acl_id: 'somebody-elses' }),
    ],
  },
  'balancer-without-sources': {
    passes: [config(tier(), balancer(80, 80, [WORLD])), config(isolated([OFFICE, '80']), balancer(80, 80))],
    fails: [config(tier(), balancer(80, 80)), config(tier(), balancer(80, 80, [])), config(balancer(80, 80))],
    unknown: [config(tier(), balancer(80, 80, TOKEN))],
  },
  'tier-without-acl': {
    passes: [inTier(), config(isolated())],
    fails: [one('network', { vpc_id: 'v' }), one('network', { vpc_id: 'v', acl_id: 'none' })],
    unknown: [one('network', { vpc_id: 'v', acl_id: TOKEN })],
  },
  'egress-not-closed': {
    passes: [inTier(allow(OFFICE, '443', OUT), deny(WORLD, '', ALL_OUT)), inTier(allow(WORLD, '', ALL_OUT)), inTier()],
    fails: [inTier(allow(OFFICE, '443', OUT)), inTier(allow(OFFICE, '443', OUT), deny(WORLD, '1-65535', OUT))],
    unknown: [inTier(allow(OFFICE, '443', OUT), deny(TOKEN, '', ALL_OUT))],
  },
  'shadowed-rule': {
    passes: [
      inTier(deny(OFFICE, '80'), allow(WORLD, '80')),
      inTier(allow(WORLD, '80'), allow(OFFICE, '80'), deny(WORLD, '80-81')),
      inTier(allow(WORLD, '80', OUT), deny(WORLD, '80')),
      inTier(deny(OFFICE, '80'), allow(HOST, '80')),
      inTier(deny(WORLD, '', ALL_OUT), allow(WORLD, '', ALL_OUT)),
    ],
    fails: [
      inTier(allow(WORLD, '1-100'), deny(OFFICE, '80')),
      inTier(deny(WORLD, '', { protocol: 'all' }), allow(HOST, '80')),
      inTier(deny('0.0.0.0/1', '80-81'), deny('128.0.0.0/1', '80'), deny('128.0.0.0/1', '81'), allow(WORLD, '80-81')),
    ],
    unknown: [inTier(deny(TOKEN, '80'), allow(OFFICE, '80')), inTier(deny(OFFICE, '80'), allow(TOKEN, '80'))],
  },
  'multi-cidr-rule': {
    passes: [inTier(deny(OFFICE, '1'), allow('', '2', { cidr_list: [OFFICE, '10.0.0.0/8'] }))],
    fails: [inTier(allow('', '2', { cidr_list: [OFFICE, '10.0.0.0/8'] }), deny(WORLD, '2'))],
    unknown: [inTier(allow('', '2', { cidr_list: TOKEN }), deny(WORLD, '2'))],
  },
  'duplicate-rule-number': {
    passes: [inTier(allow(OFFICE, '1'), allow(OFFICE, '2'))],
    fails: [inTier(allow(OFFICE, '1'), allow(OFFICE, '2', { rule_number: 1, ...OUT }))],
    unknown: [inTier(allow(OFFICE, '1', { rule_number: TOKEN }))],
  },
  'empty-acl-rules': {
    passes: [inTier(allow(OFFICE, '1'))], fails: [inTier()], unknown: [one('network_acl_rule', { rule: TOKEN })],
  },
  'rule-without-effect': {
    passes: [inTier(allow(OFFICE, '1')), config(group(OFFICE, '1')), egress({})],
    fails: [
      inTier(allow(OFFICE, '', { protocol: '47' })),
      inTier(allow(OFFICE, '', { ports: ['1'] })),
      config(group(OFFICE, '', { ports: [] })),
      egress({ protocol: 'udp' }),
    ],
    unknown: [egress({ protocol: TOKEN })],
  },
  'provider-secret': {
    passes: [provider({ secret_key: TOKEN, api_url: 'https://a' }), provider({ a: { token: '${base64decode(var.x)}' } })],
    fails: [
      provider({ secret_key: 'hunter22' }),
      provider({ api_key: TOKEN }, DEFAULT),
      provider({ api_key: '${local.a}' }, { locals: { a: 'hunter22' } }),
      provider({ kubernetes: { client_key: '${base64decode("hunter22")}' } }),
      provider({ api_url: 'https://me:hunter22@a' }),
      backend('s3', { secret_key: 'hunter22' }),
    ],
    unknown: [provider({ api_key: '${module.a.b}' }), provider({ api_key: '${var.x == 1 ? "hunter22" : var.y}' })],
  },
  'user-data-secret': {
    passes: [
      boot(base64('#cloud-config\nssh_pwauth: false\nlock_passwd: true\npasswd: $6$salt$hash\n')),
      boot('TOKEN=$(cat /run/t)\nPASSWORD="$${P}"\ntoken_file: x\nsecret:\n  secretName: a\n'),
      boot('${base64encode("password: ${var.x}")}'),
      talos('machine: {}'),
    ],
    fails: [
      ...[SECRET, base64(SECRET), base64(gzipSync(SECRET)), KEY].map((text) => boot(text)),
      boot(base64(`write_files:\n- encoding: gz+b64\n  content: ${base64(gzipSync(KEY))}\n`)),
      boot(`content: |\n  ${base64(`${'x'.repeat(50)}\n${KEY}`).replace(/.{64}/g, '$&\n  ')}\n`),
      boot('{"runcmd":["export DB_PASSWORD=\\"hunter22\\""]}'),
      boot('echo "root:hunter22" | chpasswd'),
      boot('chpasswd:\n  list: |\n    root:hunter22\n'),
      boot('git clone https://me:hunter22@a/b'),
      boot('${base64gzip("password: ${var.x}")}', DEFAULT),
      boot('${1 < 2 ? base64encode(local.a) : ""}', { locals: { a: '${yamlencode({password = "hunter22"})}' } }),
      talos('machine:\n  registries:\n    password: hunter22'),
    ],
    unknown: [boot(TOKEN), boot('${base64encode(file("a"))}'), talos(TOKEN)],
  },
  'resource-secret': {
    passes: [one('vpn_customer_gateway', { ipsec_psk: TOKEN })],
    fails: [one('vpn_customer_gateway', { ipsec_psk: 'hunter22' })],
    unknown: [one('vpn_customer_gateway', { ipsec_psk: '${module.a.b}' })],
  },
  'plain-http': {
    passes: ['https://a', 'http://127.0.0.1:1/a', 'http://localhost', 'http://[::1]:1', `https://${TOKEN}`]
      .map((url) => provider({ api_url: url })),
    fails: [
      ...['http://a', 'HTTP://127.0.0.1.a', 'http://localhost@a', `http://a/${TOKEN}`]
        .map((url) => provider({ api_url: url })),
      backend('s3', { endpoints: { s3: 'http://10.0.0.1' } }),
    ],
    unknown: [provider({ api_url: TOKEN }), provider({ api_url: `http://${TOKEN}` })],
  },
  'plain-http-download': {
    passes: [one('template', { url: 'https://a' }), pool('https://a')],
    fails: [one('template', { url: 'http://a' }), pool('http://a')],
    unknown: [one('template', { url: TOKEN }), pool(TOKEN)],
  },
  'tls-not-verified': {
    passes: [provider({ kubernetes: { insecure: false } })],
    fails: [provider({ kubernetes: { insecure: true } }), backend('http', { skip_cert_verification: true })],
    unknown: [provider({ insecure: TOKEN })],
  },
  'state-unlocked': {
    passes: [
      backend('s3', { bucket: 'b', use_lockfile: true }),
      backend('s3', { bucket: 'b', dynamodb_table: 't' }),
      backend('http', { address: 'a', lock_address: 'a' }),
      backend('local', {}),
    ],
    fails: [
      backend('s3', { bucket: 'b' }),
      backend('s3', { bucket: 'b', use_lockfile: false }),
      backend('http', { address: 'a' }),
      backend('consul', { lock: false }),
    ],
    unknown: [backend('s3', {})],
  },
  'weak-vpn-cipher': {
    passes: [vpn('aes256-sha256;modp3072')],
    fails: [
      ...['3des-sha256;modp3072', 'aes256-md5;modp3072', 'aes256-sha256;modp3072,aes128-sha256;modp1536']
        .map((policy) => vpn(policy)),
      vpn('aes256-sha256;modp3072', 'aes256-sha1'),
    ],
    unknown: [vpn(TOKEN)],
  },
  'unanchored-lookup': {
    passes: ['^a$', '^(a|b)$', '^a$|^b$', `^\\Q${TOKEN}\\E$`].map((value) => lookup(value)),
    fails: ['a', '^a', 'a$', '^a|b$', '^a\\$'].map((value) => lookup(value)),
    unknown: [lookup(TOKEN), lookup(`^${TOKEN}-a$`)],
  },
  'lookup-crashes': { passes: [lookup('^a$')], fails: [lookup('^a$', 'is_ready')], unknown: [lookup('^a$', TOKEN)] },
  'missing-project': {
    passes: [
      inTier(), config({ 'vpc.vpc': { project: 'p' }, 'ipaddress.ip': { vpc_id: id('vpc.vpc'), project: TOKEN } }),
    ],
    fails: [config(tier(), { 'vpc.vpc': { project: 'p' } }), config(isolated(), { 'network.net': { project: TOKEN } })],
  },
  'uefi-without-boot-mode': {
    passes: [one('instance', { uefi: true, boot_mode: 'legacy' }), one('instance', { uefi: false })],
    fails: [one('instance', { uefi: true }), one('instance', { uefi: true, boot_mode: 'Legacy' })],
    unknown: [one('instance', { uefi: TOKEN })],
  },
  'template-without-zone': {
    passes: [one('template', { zone: 'z' })],
    fails: [one('template', {}), one('template', { zone: 'all' })],
    unknown: [one('template', { zone: TOKEN })],
  },
  'cidr-host-bits': {
    passes: [inTier()], fails: [one('network', { cidr: '10.0.1.1/24' })], unknown: [one('vpc', { cidr: TOKEN })],
  },
  'misspelt-vpc-offering': {
    passes: [one('vpc', { vpc_offering: 'Default VPC offering' }), one('vpc', { vpc_offering: 'Ours' })],
    fails: [one('vpc', { vpc_offering: 'Default VPC Offering' })],
    unknown: [one('vpc', { vpc_offering: TOKEN })],
  },
  'address-on-tier': {
    passes: [inTier(), config(isolated())],
    fails: [config(tier(), { 'ipaddress.ip': { network_id: id('network.net') } })],
    unknown: [one('ipaddress', { network_id: TOKEN })],
  },
  'tier-source-nat': {
    passes: [one('network', { source_nat_ip: true })],
    fails: [one('network', { vpc_id: 'v', source_nat_ip: true })],
    unknown: [one('network', { vpc_id: 'v', source_nat_ip: TOKEN })],
  },
  'egress-firewall-source': {
    passes: [egress({ cidr_list: ['10.0.1.0/24'] })],
    fails: [egress({}), egress({ cidr_list: [WORLD] }), egress({ cidr_list: ['10.0.1.0/24'], protocol: 'ALL' })],
    unknown: [egress({ cidr_list: [TOKEN] })],
  },
  'statistics-port-open': {
    passes: [
      config(tier(allow(WORLD, '8081')), forward(8081, 8081)),
      config(isolated([WORLD, '1-65535']), balancer(80, 80)),
      config(isolated(), balancer(80, 80), routerWall(OFFICE)),
    ],
    fails: [
      config(tier(deny(WORLD, '1-65535')), balancer(80, 80, [OFFICE])),
      config({ 'ipaddress.ip': { vpc_id: 'theirs' } }, balancer(80, 80, [OFFICE])),
      config(isolated(), balancer(80, 80), routerWall(WORLD)),
    ],
    unknown: [
      config(balancer(80, 80, [OFFICE])),
      config(tier(), { 'kubernetes_cluster.cks': { network_id: id('network.net') } }),
    ],
  },
  'balancer-on-statistics-port': {
    passes: [config(tier(), balancer(80, 8081)), config(tier(), forward(8081, 80))],
    fails: [config(tier(), balancer(8081, 80)), config(isolated(), balancer('8081', 80))],
  },
  'managed-egress-firewall': {
    passes: [egress({})], fails: [egress({}, { managed: true })], unknown: [egress({}, { managed: TOKEN })],
  },
};

describe.each(Object.entries(CASES))('%s', (ruleId, cases) => {
  test.each(Object.entries(cases))('%s', (expected, stacks) => {
    expect(stacks.map((json, index) => `${index} ${verdict(ruleId, json)}`))
      .toEqual(stacks.map((_, index) => `${index} ${expected}`));
  });

  test('warns of what it cannot tell, and never repeats a secret', () => {
    for (const json of cases.unknown ?? []) expect(findings(ruleId, json)[0].severity).toBe('warning');
    for (const json of cases.fails) expect(JSON.stringify(findings(ruleId, json))).not.toContain('hunter22');
  });
});

test('every rule has a file of its own, an id that is kept, and its texts', () => {
  const files = fs.readdirSync(path.join(__dirname, '../../src/analysis/rules'));
  expect(RULES.map((rule) => `${rule.id}.ts`).sort()).toEqual(files.filter((file) => file !== 'index.ts').sort());
  expect(RULES.map((rule) => rule.id)).toEqual(expect.arrayContaining(Object.keys(CASES)));
  for (const text of RULES.flatMap(({ summary, reason, cure }) => [summary, reason, cure])) expect(text).toMatch(/\.$/);
});

test('the rule reference is up to date', () => {
  expect(fs.readFileSync(REFERENCE_FILE, 'utf8')).toBe(ruleReference());
});
