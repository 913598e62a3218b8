import { type Cloud, type Owner, sameOwner } from './cloud';
import { check } from './errors';
import type { Owned, ServiceOffering } from './state';
import type { Params } from './types';

/** Keyed by the start of each quota's fields in a reply. `type` and `name` are its `resourcetype` and its name. */
export const QUOTAS = {
  vm: { type: 0, name: 'user_vm', setting: 'user.vms' },
  ip: { type: 1, name: 'public_ip', setting: 'public.ips' },
  volume: { type: 2, name: 'volume', setting: 'volumes' },
  template: { type: 4, name: 'template', setting: 'templates' },
  network: { type: 6, name: 'network', setting: 'networks' },
  vpc: { type: 7, name: 'vpc', setting: 'vpcs' },
  cpu: { type: 8, name: 'cpu', setting: 'cpus' },
  memory: { type: 9, name: 'memory', setting: 'memory' },
  primarystorage: { type: 10, name: 'primary_storage', setting: 'primary.storage' },
} as const;

export type Quota = keyof typeof QUOTAS;

/** The CPUs and the MiB of memory of a machine. */
export function sizeOf(offering: ServiceOffering, details: Params): { cpu: number; memory: number } {
  return { cpu: offering.cpus ?? Number(details.cpuNumber), memory: offering.memoryMib ?? Number(details.memory) };
}

export function usageOf(cloud: Cloud, owner: Owner): Record<Quota, number> {
  const { state } = cloud;
  const own = <T extends Owned>(rows: T[]): T[] => rows.filter((row) => sameOwner(row, owner));
  const sum = (figures: number[]): number => figures.reduce((total, figure) => total + figure, 0);
  const sizes = own(state.vms)
    .filter((vm) => vm.state === 'Running' || vm.state === 'Stopped')
    .map((vm) => sizeOf(cloud.get('serviceOfferings', vm.offeringId), vm.details));
  return {
    vm: sizes.length,
    ip: own(state.addresses).length,
    volume: own(state.volumes).length,
    template: own(state.templates).length,
    network: own(state.networks).length,
    vpc: own(state.vpcs).length,
    cpu: sum(sizes.map(({ cpu }) => cpu)),
    memory: sum(sizes.map(({ memory }) => memory)),
    primarystorage: sum(own(state.volumes).map(({ sizeGib }) => sizeGib)),
  };
}

export function limitKey({ account, projectId }: Owner, quota: Quota): string {
  return `${projectId ?? account} ${quota}`;
}

/** A negative limit is no limit. The root administrator's own account has none. */
export function limitOf(cloud: Cloud, owner: Owner, quota: Quota): number {
  if (!owner.projectId && owner.account === 'admin') return -1;
  return cloud.limits.get(limitKey(owner, quota))
    ?? cloud.settings[`max.${owner.projectId ? 'project' : 'account'}.${QUOTAS[quota].setting}`];
}

/** Refuses a call that would take its owner past a quota. */
export function checkQuotas(cloud: Cloud, owner: Owner, wanted: Partial<Record<Quota, number>>): void {
  const usage = usageOf(cloud, owner);
  const project = cloud.find('projects', owner.projectId);
  const whose = project ? `Project Name = ${project.name}` : `Account Name = ${owner.account}`;
  for (const [quota, amount] of Object.entries(wanted) as [Quota, number][]) {
    const limit = limitOf(cloud, owner, quota);
    check(
      limit < 0 || amount <= 0 || usage[quota] + amount <= limit,
      `Maximum amount of resources of Type = '${QUOTAS[quota].name}', tag = 'null' for ${whose} in Domain Id = 1 is `
      + `exceeded: Account Resource Limit = ${limit}, Current Account Resource Amount = ${usage[quota]}, `
      + `Current Account Resource Reservation = 0, Requested Resource Amount = ${amount}.`,
      535,
    );
  }
}
