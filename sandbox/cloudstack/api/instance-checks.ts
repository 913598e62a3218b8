import { type Cloud, sameText } from '../cloud';
import { check } from '../errors';
import { sizeOf } from '../quotas';
import type { Request } from '../request';
import type { Network, ServiceOffering, Vm } from '../state';
import type { Params } from '../types';

const MAX_USER_DATA_BY_GET = 4096;

export function checkHostName(cloud: Cloud, name: string, network: Network, self?: Vm): void {
  check(
    /^[a-z][a-z\d-]{0,62}(?<!-)$/i.test(name),
    `Invalid name ${name}. Vm name can contain ASCII letters, digits and hyphens, must be between 1 and 63 `
    + "characters long, and can't start or end with a hyphen or start with a digit",
  );
  const taken = cloud.state.vms.some((vm) => vm !== self && sameText(vm.name, name)
    && cloud.get('networks', vm.networkId).networkDomain === network.networkDomain);
  check(
    !taken,
    `The vm with hostName ${name} already exists in the network domain: ${network.networkDomain}; `
    + `network=${network.name}`,
  );
}

export function readUserData(r: Request): string | undefined {
  check(!r.params.userdataid, `Unable to find registered user data ${r.params.userdataid}`);
  const data = r.optional('userdata');
  // The server takes blank user data for none, so an update cannot clear it.
  if (!data?.trim()) return undefined;
  const max = r.cloud.settings['vm.userdata.max.length'];
  check(/^[A-Za-z\d+/=\s_-]*$/.test(data), 'User data is not base64 encoded');
  check(r.method !== 'GET' || data.length <= MAX_USER_DATA_BY_GET, 'User data is too long for an http GET request');
  check(data.length <= max, `User data has exceeded configurable max length: ${max}`);
  return data;
}

export function readDetails(r: Request): Params {
  return Object.assign({}, ...r.maps('details'));
}

/** A size must come from the offering or from `details`, never from both. */
export function checkSize(offering: ServiceOffering, details: Params): void {
  const any = 2 ** 31 - 1;
  const dimensions: [key: string, fixed: number | undefined, range: number[]][] = [
    ['cpuNumber', offering.cpus, offering.limits?.cpus ?? [1, any]],
    ['cpuSpeed', offering.cpuMhz, [1, any]],
    ['memory', offering.memoryMib, offering.limits?.memoryMib ?? [32, any]],
  ];
  for (const [key, fixed, [min, max]] of dimensions) {
    if (fixed !== undefined) {
      check(!(key in details), `The ${key} of offering ${offering.name} is not customizable`);
      continue;
    }
    check(key in details, `Need to specify custom parameter value ${key} when using custom offering`);
    const value = /^\d+$/.test(details[key]) ? Number(details[key]) : -1;
    check(value >= min && value <= max, `Invalid ${key} value, specify a value between ${min} and ${max}`);
  }
}

/** Whether the machine's zone has a host that can run it. */
export function hasHost(cloud: Cloud, vm: Vm): boolean {
  const { cpu, memory } = sizeOf(cloud.get('serviceOfferings', vm.offeringId), vm.details);
  const { host } = cloud.options;
  const { hypervisors } = cloud.get('zones', vm.zoneId);
  return cpu <= host.cpus && memory <= host.memoryMib && hypervisors.includes(vm.hypervisor);
}

/** The server keeps UEFI as one of the VM's details. */
export function bootDetails(r: Request): Params {
  const type = r.optional('boottype')?.toUpperCase() ?? 'BIOS';
  const mode = r.optional('bootmode')?.toUpperCase();
  check(type === 'BIOS' || type === 'UEFI', `Invalid bootType ${type}. Valid values are BIOS and UEFI`);
  check(mode === undefined || mode === 'LEGACY' || mode === 'SECURE', `Invalid bootMode ${mode}`);
  if (type === 'BIOS') return {};
  check(mode, 'bootmode must be specified for the VM with boot type UEFI');
  return { UEFI: mode };
}
