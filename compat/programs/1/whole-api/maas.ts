import { App, TerraformStack } from 'cdktf';
import {
  MaasConnection, MaasDiskErasure, MaasDnsRecord, MaasDnsRecordType, MaasFleet, MaasMachine, MaasNetwork, MaasPool,
  MaasServer, MaasTag, MaasVirtualMachine, MaasVmHost, MaasVmHostType, UserData,
} from 'cdktf-sovereign';
import { secretOf } from './values';

/** Each construct with its defaults. */
export function maasRegion(app: App): void {
  const stack = new TerraformStack(app, 'maas');
  new MaasConnection(stack, 'maas');
  const secret = secretOf(stack);
  new MaasNetwork(stack, 'net', { cidr: '10.1.0.0/24' });
  new MaasPool(stack, 'pool');
  const { systemId } = new MaasMachine(stack, 'r1', {
    macAddress: '52:54:00:12:34:56', powerType: 'ipmi',
    powerParameters: { power_address: '127.0.0.1', power_pass: secret },
  });
  new MaasServer(stack, 'enlisted', { systemId });
  new MaasServer(stack, 'named', { hostname: 'idle' });
  new MaasTag(stack, 'tag', { systemIds: [systemId] });
  new MaasVmHost(stack, 'virsh', {
    type: MaasVmHostType.VIRSH, powerAddress: 'qemu+ssh://maas@127.0.0.1/system', password: secret,
  });
  new MaasVirtualMachine(stack, 'vm', { vmHost: 'host-1', cpus: 1, memoryMib: 2048 });
  new MaasFleet(stack, 'fleet', { vmHosts: ['host-1', 'host-2'], cpus: 1, memoryMib: 2048 }).addMachine('a');
  new MaasDnsRecord(stack, 'www', { name: 'www', type: MaasDnsRecordType.ADDRESS, data: '10.1.0.9' });
}

/** Each construct with its options, and imports, on a provider with an alias. */
export function maasAdopted(app: App): void {
  const stack = new TerraformStack(app, 'maas-options');
  const secret = secretOf(stack);
  const { provider } = new MaasConnection(stack, 'maas', {
    alias: 'other', apiUrl: 'https://maas.example.com/MAAS', apiKey: secret,
  });
  const network = new MaasNetwork(stack, 'net', {
    provider, name: 'storage', cidr: '10.2.0.0/24', fabricId: '1', vid: 20, mtuBytes: 9000, gatewayIp: '10.2.0.1',
    dnsServers: ['10.2.0.2'], dhcp: { primaryRack: 'rack-1', secondaryRack: 'rack-2' },
    dynamicRanges: { boot: { startIp: '10.2.0.200', endIp: '10.2.0.250' } },
    reservedRanges: { fixed: { startIp: '10.2.0.2', endIp: '10.2.0.19' } },
  });
  const { poolName: pool } = new MaasPool(stack, 'pool', { provider, name: 'lab', description: 'The lab' });
  const place = { provider, pool, zone: 'east' };
  const { tagName } = new MaasTag(stack, 'tag', { provider, name: 'nvme', description: 'Fast disks' });
  const { systemId } = new MaasMachine(stack, 'r1', {
    ...place, name: 'r1', architecture: 'arm64/generic', macAddress: '52-54-00-AA-BB-CC', powerType: 'redfish',
    powerParameters: { power_address: '10.0.9.11', power_pass: secret }, deletionProtection: false,
  });
  const { vmHostId } = new MaasVmHost(stack, 'kvm', { ...place, systemId, name: 'kvm', cpuOvercommitRatio: 2 });
  new MaasVmHost(stack, 'lxd', {
    provider, type: MaasVmHostType.LXD, powerAddress: '10.0.9.12', certificate: 'PEM\n', privateKey: secret,
    project: 'maas',
  });
  const deployment = { ...place, distroSeries: 'noble', userData: UserData.cloudConfig({ packages: ['git'] }) };
  const { NONE, QUICK, SECURE, FULL } = MaasDiskErasure;
  for (const diskErasure of [NONE, QUICK, SECURE, FULL]) {
    new MaasServer(stack, `erase-${diskErasure}`, {
      ...deployment, diskErasure, tags: [tagName], minCpus: 8, minMemoryMib: 65536,
    });
  }
  new MaasServer(stack, 'old', { provider, importId: 'abc123' });
  const size = { cpus: 2, memoryMib: 4096, disksGb: [20, 100] };
  new MaasVirtualMachine(stack, 'vm', {
    ...deployment, ...size, vmHost: vmHostId, name: 'build', replaceOnChange: true, deletionProtection: false,
    networkInterfaces: [{ name: 'eth0', network, privateIp: '10.2.0.10' }, { name: 'eth1', subnetCidr: '10.3.0.0/24' }],
  });
  new MaasVirtualMachine(stack, 'old-vm', { provider, ...size, vmHost: 'host-1', name: 'old', importId: 'def456' });
  const fleet = new MaasFleet(stack, 'fleet', { ...deployment, ...size, vmHosts: [vmHostId, 'host-1', 'host-2'] });
  for (const name of ['a', 'b', 'c']) fleet.addMachine(name);
  fleet.addMachine('pinned', { vmHost: 'host-2', deletionProtection: false, userData: UserData.text('#!/bin/sh\n') });
  new MaasDnsRecord(stack, 'txt', {
    provider, name: 'note', type: MaasDnsRecordType.TXT, data: 'hello', domain: 'lab.test', ttlSeconds: 60,
  });
}
