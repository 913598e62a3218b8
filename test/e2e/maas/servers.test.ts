import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformStack, TerraformVariable } from 'cdktf';
import {
  MaasConnection, MaasDnsRecord, MaasDnsRecordType, MaasMachine, MaasNetwork, MaasNetworkProps, MaasPool, MaasServer,
  MaasTag, MaasVmHost, MaasVmHostType,
} from '../../../src';
import { tempFolder } from '../../support/synth';
import { needsProvider } from '../support/providers';
import { inLab, SECRET } from './lab';

const { test } = needsProvider('maas');
const open = { deletionProtection: false };

test.concurrent('servers and VM hosts take the machines that they name', () => inLab('terraform', async (lab) => {
  const { region } = lab.maas;
  const idle = structuredClone(lab.machine('idle'));
  const [named, small, large, larger, spare] = [8, 4, 16, 32, 8]
    .map((cpus, index) => region.addMachine({ hostname: `metal-${index}`, cpus, power: { power_pass: 'of-the-bmc' } }));
  const load = (minCpus: number, privateIp: string, macAddress = '52-54-00-AA-BB-CC') => lab.load((stack) => {
    const secret = new TerraformVariable(stack, 'secret', { type: 'string', sensitive: true }).stringValue;
    const network = new MaasNetwork(stack, 'net', { cidr: '10.1.0.0/24', ...open });
    const networkInterfaces = [{ name: 'eth0', network, privateIp }];
    new MaasServer(stack, 'named', { hostname: named.hostname, networkInterfaces, ...open });
    const gpu = new MaasTag(stack, 'gpu', { systemIds: [small, large, larger].map(({ systemId }) => systemId) });
    new MaasServer(stack, 'tagged', { tags: [gpu.tagName], minCpus, ...open });
    const { systemId } = new MaasMachine(stack, 'new', {
      powerType: 'ipmi', powerParameters: { power_address: '127.0.0.1', power_pass: secret },
      macAddress, ...open,
    });
    new MaasServer(stack, 'enlisted', { systemId, ...open });
    new MaasVmHost(stack, 'installed', { systemId: spare.systemId, cpuOvercommitRatio: 2, ...open });
    const powerAddress = 'qemu+ssh://maas@127.0.0.1/system';
    new MaasVmHost(stack, 'virsh', { type: MaasVmHostType.VIRSH, powerAddress, password: secret, ...open });
    new MaasVmHost(stack, 'lxd', { powerAddress: '127.0.0.1', certificate: 'PEM\n', privateKey: secret, ...open });
  });
  await load(8, '10.1.0.5');
  await lab.tf.apply();
  await lab.expectSettled();
  expect([named, small, large, larger, spare].map(({ installs }) => installs)).toEqual([1, 0, 1, 0, 1]);
  expect(named.nics[0].link).toMatchObject({ mode: 'STATIC', ip: '10.1.0.5' });
  expect(lab.machine('lab-new'))
    .toMatchObject({ installs: 1, mac: '52:54:00:aa:bb:cc', power: { power_pass: SECRET } });
  expect(region.hosts.find(({ name }) => name === 'lab-installed'))
    .toMatchObject({ systemId: spare.systemId, cpuRatio: 2 });
  expect(fs.readFileSync(path.join(lab.tf.dir, 'terraform.tfstate'), 'utf8')).not.toContain('of-the-bmc');

  await load(32, '10.1.0.6', '52:54:00:aa:bb:cd');
  await lab.expectRefused(
    'lab/tagged: the choice by tags', 'lab/named: networkInterfaces cannot change', 'lab/new: macAddress cannot change',
  );
  await lab.tf.destroy();
  expect([named, large, spare].map(({ status }) => status)).toEqual(['Ready', 'Ready', 'Ready']);
  expect(lab.writes().filter(({ form }) => form.has('erase'))).toEqual([]);
  expect([lab.machine('lab-new'), lab.machine('idle'), region.hosts.length]).toEqual([undefined, idle, 2]);
}));

test.concurrent('a server that is not there is not made up', () => inLab('tofu', async (lab) => {
  await lab.load((stack) => new MaasServer(stack, 's', { hostname: 'absent' }));
  await lab.expectRefused('lab/s: hostname names no machine, got "absent"');
  await lab.load((stack) => new MaasServer(stack, 's', { hostname: 'host-1' }));
  await expect(lab.tf.apply()).rejects.toThrow('409');
  expect(lab.writeLines()).toEqual(['POST machines allocate -> 409']);

  await lab.load((stack) => new MaasServer(stack, 's', { tags: [new MaasTag(stack, 'rare').tagName] }));
  await expect(lab.tf.apply()).rejects.toThrow(/lacks\s+one\s+of\s+its\s+tags/);
  expect(lab.machine('idle').installs).toBe(0);
}));

test.concurrent('network and tag edits all arrive, or are refused', () => inLab('terraform', async (lab) => {
  const { region } = lab.maas;
  const range = (from: number, to: number) => ({ startIp: `10.1.0.${from}`, endIp: `10.1.0.${to}` });
  const load = (edits: Partial<MaasNetworkProps>, systemIds: string[]) => lab.load((stack) => {
    const { fabricId } = new MaasNetwork(stack, 'net', {
      cidr: '10.1.0.0/24', gatewayIp: '10.1.0.1', dnsServers: ['10.1.0.2'], dynamicRanges: { boot: range(200, 250) },
      dhcp: { primaryRack: 'rack-1', secondaryRack: 'rack-2' }, ...open, ...edits,
    });
    new MaasNetwork(stack, 'storage', { cidr: '10.2.0.0/24', fabricId, vid: 20, mtuBytes: 9000, ...open });
    new MaasTag(stack, 'tag', { systemIds });
    new MaasDnsRecord(stack, 'dns', { name: 'www', type: MaasDnsRecordType.ADDRESS, data: '10.1.0.8 10.1.0.9' });
  });
  await load({}, [lab.machine('idle').systemId]);
  await lab.tf.apply();
  expect(region.vlans).toMatchObject([{ vid: 0, dhcp_on: true, secondary_rack: 'rack02' }, { vid: 20, mtu: 9000 }]);
  expect(lab.machine('idle').tags).toEqual(['lab-tag']);
  lab.writes();

  await load({ reservedRanges: { fixed: range(1, 9) }, dhcp: { primaryRack: 'rack-1' } }, []);
  await lab.tf.apply();
  await lab.expectSettled();
  expect(lab.writeLines().filter((line) => /subnets|DELETE ipranges/.test(line))).toEqual([]);
  expect(region.vlans[0]).toMatchObject({ dhcp_on: true, primary_rack: 'rack01', secondary_rack: '' });
  expect([region.ranges.length, lab.machine('idle').tags]).toEqual([2, []]);

  await load({ gatewayIp: undefined, dnsServers: [] }, []);
  await lab.expectRefused('lab/net: gatewayIp cannot be taken away', 'lab/net: dnsServers cannot be taken away');
  await lab.tf.destroy();
  expect([region.fabrics, region.subnets, region.dnsRecords].flat()).toEqual([]);
}));

test.concurrent('a private authority is trusted only when it is given', async () => {
  const [key, cert] = ['key.pem', 'ca.pem'].map((name) => path.join(tempFolder(), name));
  execFileSync('openssl', [
    'req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', '/CN=lab', '-addext', 'subjectAltName=IP:127.0.0.1',
    '-keyout', key, '-out', cert,
  ], { stdio: 'pipe' });
  await inLab('tofu', async (lab) => {
    const load = (caCertificateFile?: string) => lab.loadApp((app) => {
      const stack = new TerraformStack(app, 'lab');
      const { provider } = new MaasConnection(stack, 'maas', { caCertificateFile, alias: 'b' });
      new MaasPool(stack, 'pool', { provider });
      return stack;
    });
    await load();
    await lab.expectRefused('unknown authority');
    await load(cert);
    await lab.tf.apply();
    expect(lab.maas.region.pools[1].name).toBe('lab-pool');
  }, { tls: { key: fs.readFileSync(key, 'utf8'), cert: fs.readFileSync(cert, 'utf8') } });
});
