import { TerraformStack, TerraformVariable } from 'cdktf';
import {
  MaasConnection, MaasDiskErasure, MaasDnsRecord, MaasDnsRecordType, MaasFleet, MaasMachine, MaasNetwork, MaasPool,
  MaasServer, MaasTag, MaasVirtualMachine, MaasVmHost, UserData,
} from '../../../src';
import { newApp } from '../../support/synth';

export function newStack(app = newApp(), id = 'test') {
  const stack = new TerraformStack(app, id);
  new MaasConnection(stack, 'maas');
  return stack;
}

export const range = (from: number, to: number) => ({ startIp: `10.0.0.${from}`, endIp: `10.0.0.${to}` });

/** Every construct on a second provider, with a variable in each prop that takes one. */
export function allOptions(stack: TerraformStack) {
  const text = new TerraformVariable(stack, 'text', { type: 'string' }).stringValue;
  const number = new TerraformVariable(stack, 'number', { type: 'number' }).numberValue;
  const { provider } = new MaasConnection(stack, 'second', { alias: 'second', apiUrl: text, apiKey: text });
  const pool = new MaasPool(stack, 'pool', { provider, name: text, description: text });
  const base = { provider, dependsOn: [pool.resource] };
  const placed = { ...base, pool: text, zone: text };
  const network = new MaasNetwork(stack, 'net', {
    ...base, cidr: '10.0.0.0/24', name: text, fabricId: text, vid: 7, mtuBytes: number, gatewayIp: '10.0.0.1',
    dnsServers: [text], reservedRanges: { r: range(1, 9) }, dynamicRanges: { d: range(200, 254) },
    dhcp: { primaryRack: text, secondaryRack: 'rack-2' },
  });
  const software = {
    distroSeries: text, architecture: text, userData: UserData.text(`#!/bin/sh\n${text}`),
    diskErasure: MaasDiskErasure.SECURE,
    networkInterfaces: [{ name: 'eth0', network, privateIp: text }, { name: text, subnetCidr: text }],
  };
  const size = { ...placed, ...software, cpus: number, memoryMib: number, disksGb: [number, 20] };
  const machine = new MaasMachine(stack, 'machine', {
    ...placed, powerType: text, powerParameters: { power_user: text, power_pass: text }, macAddress: text,
  });
  const { vmHostId } = new MaasVmHost(stack, 'host', {
    ...placed, systemId: machine.systemId, cpuOvercommitRatio: number,
  });
  new MaasVmHost(stack, 'lxd', { ...base, powerAddress: text, certificate: text, privateKey: text, project: text });
  const vm = new MaasVirtualMachine(stack, 'vm', { ...size, vmHost: vmHostId, name: text });
  new MaasVirtualMachine(stack, 'adopted', { ...size, vmHost: text, importId: 'abc123' });
  new MaasFleet(stack, 'fleet', {
    ...size, vmHosts: [vmHostId, text], replaceOnChange: true, deletionProtection: false,
  }).addMachine('a');
  new MaasServer(stack, 'named', { ...base, ...software, hostname: text });
  new MaasServer(stack, 'tagged', { ...placed, tags: [text], minCpus: number, minMemoryMib: number });
  new MaasTag(stack, 'tag', { ...base, name: text, systemIds: [vm.systemId], description: text });
  new MaasDnsRecord(stack, 'dns', {
    ...base, name: text, domain: text, type: MaasDnsRecordType.ADDRESS, data: vm.fqdn, ttlSeconds: number,
  });
  return stack;
}
