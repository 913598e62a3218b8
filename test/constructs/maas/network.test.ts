import * as fs from 'node:fs';
import * as path from 'node:path';
import { rootCertificates } from 'node:tls';
import { TerraformStack } from 'cdktf';
import { MaasConnection, MaasDnsRecord, MaasDnsRecordType, MaasNetwork, MaasPool, MaasTag } from '../../../src';
import { all, blocksOf, jsonOf, only, refuses } from '../../support/inspect';
import { newApp, synth, tempFolder } from '../../support/synth';
import { newStack, range } from './fixture';

const net = (props: object = {}, stack = newStack(), id = 'net') =>
  new MaasNetwork(stack, id, { cidr: '10.0.0.0/24', ...props });
const beside = (first: object, second: object) => net(second, TerraformStack.of(net(first)), 'b');
const record = (props: object = {}) =>
  new MaasDnsRecord(newStack(), 'dns', { name: 'www', type: MaasDnsRecordType.ADDRESS, data: '10.0.0.5', ...props });

describe('a connection', () => {
  const connect = (props: object, pem?: string) => {
    const folder = tempFolder();
    if (pem) fs.writeFileSync(path.join(folder, 'ca.pem'), pem);
    return new MaasConnection(new TerraformStack(newApp(folder), 'test'), 'maas', props);
  };
  const ca = { caCertificateFile: 'ca.pem' };

  test('pins the provider, and leaves the rest to the environment', () => {
    const json = jsonOf(connect({}));
    expect([json.provider, json.terraform.required_providers])
      .toEqual([{ maas: [{}] }, { maas: { source: 'canonical/maas', version: '2.7.1' } }]);
  });

  test('carries its authority as an asset', () => {
    const { dir, json } = synth(TerraformStack.of(connect(ca, rootCertificates[0])));
    const file = json.provider.maas[0].tls_ca_cert_path;
    expect(file).toMatch(/^assets\//);
    expect(fs.readFileSync(path.join(dir, file), 'utf8')).toBe(rootCertificates[0]);
  });

  test('refuses a literal key without repeating it', () => {
    expect(() => connect({ apiKey: 'a:b:hunter2' })).toThrow(/^test\/maas: apiKey is a literal secret(?!.*hunter2)/);
  });

  test('is needed', () => {
    expect(() => jsonOf(new MaasPool(new TerraformStack(newApp(), 'test'), 'p'))).toThrow('add a MaasConnection');
  });

  refuses([
    ['test/maas', 'apiUrl', '/api/2.0', 'https://m:5443/MAAS', () => connect({ apiUrl: 'https://m:5443/MAAS/api/2.0' })],
    ['test/maas', 'alias', '"a b"', 'letters', () => connect({ alias: 'a b' })],
    ['test/maas', 'caCertificateFile', 'names no file', 'cdktf.json', () => connect(ca)],
    ['test/maas', 'caCertificateFile', 'no PEM', 'BEGIN', () => connect(ca, 'text')],
    ['test/maas', 'caCertificateFile', 'private key', 'only', () => connect(ca, `${rootCertificates[0]}\nPRIVATE KEY`)],
  ]);
});

describe('a network', () => {
  test('is a protected subnet on the untagged VLAN of a new fabric', () => {
    const json = jsonOf(net());
    expect(Object.keys(json.resource)).toEqual(['maas_fabric', 'maas_subnet', 'terraform_data']);
    expect(only(json, 'maas_subnet'))
      .toMatchObject({ name: 'test-net', cidr: '10.0.0.0/24', vlan: '0', lifecycle: { prevent_destroy: true } });
  });

  const full = { fabricId: '3', vid: 7, dynamicRanges: { d: range(200, 254) }, dhcp: { primaryRack: 'rack-1' } };
  test('turns on DHCP by VLAN tag, after its ranges', () => {
    const json = jsonOf(net(full));
    expect(all(json, 'maas_fabric')).toEqual([]);
    expect(only(json, 'maas_vlan')).toMatchObject({ fabric: '3', vid: 7, mtu: 1500 });
    expect(only(json, 'maas_vlan_dhcp'))
      .toMatchObject({ fabric: 3, vlan: 7, depends_on: [expect.stringMatching(/^maas_subnet_ip_range\./)] });
  });

  test('gains a range without a change to the others', () => {
    const ranges = (props: object) => ({ resource: { range: jsonOf(net(props)).resource.maas_subnet_ip_range } });
    expect(blocksOf(ranges({ dynamicRanges: { a: range(2, 9), ...full.dynamicRanges } })))
      .toMatchObject(blocksOf(ranges(full)));
  });

  const reserved = (r: object) => net({ reservedRanges: { r } });
  refuses([
    ['test/net', 'cidr', '"10.0.0.1/24"', '10.0.0.0/24', () => net({ cidr: '10.0.0.1/24' })],
    ['test/net', 'cidr', '"10.0.0.0/31"', '/30', () => net({ cidr: '10.0.0.0/31' })],
    ['test/b', 'cidr', 'overlaps test/net', 'its own', () => beside({}, { cidr: '10.0.0.128/25' })],
    ['test/b', 'vid', '7 of fabric 3', 'its own', () => beside(full, { cidr: '10.1.0.0/24', fabricId: '3', vid: 7 })],
    ['test/net', 'vid', '4095', '4094', () => net({ vid: 4095 })],
    ['test/net', 'mtuBytes', 'untagged', 'leave', () => net({ mtuBytes: 9000 })],
    ['test/net', 'fabricId', '"fabric-0"', 'number', () => net({ fabricId: 'fabric-0' })],
    ['test/net', 'gatewayIp', '"10.0.1.1"', '10.0.0.1 to', () => net({ gatewayIp: '10.0.1.1' })],
    ['test/net', 'dnsServers[0]', '"ns"', 'such as', () => net({ dnsServers: ['ns'] })],
    ['test/net', 'reservedRanges.r', '10.0.0.0-', 'stay within', () => reserved(range(0, 9))],
    ['test/net', 'reservedRanges.r', '10.0.0.255', 'stay within', () => reserved(range(9, 255))],
    ['test/net', 'reservedRanges.r', '10.0.0.9-', 'swap', () => reserved(range(9, 2))],
    ['test/net', 'dynamicRanges.d', 'reservedRanges.r', 'clear of', () =>
      net({ ...full, reservedRanges: { r: range(2, 200) } })],
    ['test/net', 'dynamicRanges.d', 'gateway', '10.0.0.254', () => net({ ...full, gatewayIp: '10.0.0.254' })],
    ['test/net', 'dhcp', 'rack-1', 'dynamicRanges', () => net({ dhcp: full.dhcp })],
    ['test/net', 'dhcp.secondaryRack', '"r"', 'another', () =>
      net({ ...full, dhcp: { primaryRack: 'r', secondaryRack: 'r' } })],
  ]);
});

describe('tags, pools and records', () => {
  test('a tag may repeat its name on another server', () => {
    const app = newApp();
    const tags = ['a', 'b'].map((id) => {
      const stack = new TerraformStack(app, id);
      new MaasConnection(stack, 'maas', { apiUrl: `https://${id}/MAAS/` });
      return new MaasTag(stack, 'tag', { name: 'gpu' });
    });
    expect(tags.map((tag) => only(jsonOf(tag), 'maas_tag').name)).toEqual(['gpu', 'gpu']);
  });

  test('a record has a TTL, and its text stays text', () => {
    expect(only(jsonOf(record({ type: MaasDnsRecordType.TXT, data: '${a}' })), 'maas_dns_record'))
      .toEqual({ type: 'TXT', name: 'www', domain: 'maas', data: '$${a}', ttl: 300 });
  });

  refuses([
    ['prod/tag', 'name', 'dev/tag', 'one MaasTag', () => {
      const app = newApp();
      return ['dev', 'prod'].map((id) => new MaasTag(newStack(app, id), 'tag', { name: 'gpu' }))[1];
    }],
    ['test/tag', 'name', '"a b"', 'letters', () => new MaasTag(newStack(), 'tag', { name: 'a b' })],
    ['test/pool', 'name', '"default"', 'pool:', () => new MaasPool(newStack(), 'pool', { name: 'default' })],
    ['test/dns', 'type', '"A"', 'ADDRESS', () => record({ type: 'A' })],
    ['test/dns', 'data', '"www"', 'spaces', () => record({ data: 'www' })],
    ['test/dns', 'ttlSeconds', '0', 'from 1', () => record({ ttlSeconds: 0 })],
  ]);
});
