import { type Commands, listing, type View } from '../command';
import { SEED_DATE } from '../seed';
import type { Entity } from '../state';

function catalogue({ id, name }: Entity): View {
  return { id, name, displaytext: name, created: SEED_DATE };
}

export const lookupCommands: Commands = {
  listZones: listing({
    table: 'zones',
    key: 'zone',
    view: (_, { id, name }) => ({
      id, name, networktype: 'Advanced', allocationstate: 'Enabled', securitygroupsenabled: false, tags: [],
    }),
  }),
  listServiceOfferings: listing({
    table: 'serviceOfferings',
    key: 'serviceoffering',
    view: (_, row) => ({
      ...catalogue(row), iscustomized: row.customized, cpunumber: row.cpus, cpuspeed: row.cpuMhz, memory: row.memoryMib,
      state: 'Active',
      offerha: row.offerHa ?? false,
      rootdisksize: row.rootDiskGib ?? 0,
      serviceofferingdetails: row.limits && {
        mincpunumber: String(row.limits.cpus[0]),
        maxcpunumber: String(row.limits.cpus[1]),
        minmemory: String(row.limits.memoryMib[0]),
        maxmemory: String(row.limits.memoryMib[1]),
      },
    }),
  }),
  listDiskOfferings: listing({
    table: 'diskOfferings',
    key: 'diskoffering',
    view: (_, row) => ({ ...catalogue(row), iscustomized: row.sizeGib === undefined, disksize: row.sizeGib ?? 0 }),
  }),
  listNetworkOfferings: listing({
    table: 'networkOfferings',
    key: 'networkoffering',
    filters: ['forvpc', 'guestiptype'],
    view: (_, row) => ({
      ...catalogue(row),
      state: 'Enabled',
      traffictype: 'Guest',
      guestiptype: row.guestType,
      forvpc: row.forVpc,
      conservemode: row.conserveMode,
      egressdefaultpolicy: row.egressDefaultAllow,
      specifyipranges: row.guestType === 'Shared',
      service: row.services.map((name) => ({ name })),
    }),
  }),
  listVPCOfferings: listing({
    table: 'vpcOfferings',
    key: 'vpcoffering',
    view: (_, row) => ({ ...catalogue(row), state: 'Enabled' }),
  }),
  listOsTypes: listing({
    table: 'osTypes',
    key: 'ostype',
    view: (_, { id, name }) => ({ id, name, description: name }),
    visible: (r, row) => row.name.toLowerCase().includes((r.params.description ?? '').toLowerCase()),
  }),
  listKubernetesSupportedVersions: listing({
    table: 'kubernetesVersions',
    key: 'kubernetessupportedversion',
    view: (_, { id, name }) => ({
      id, name, semanticversion: name, state: 'Enabled', isostate: 'Ready', mincpunumber: 2, minmemory: 2048,
    }),
  }),
};
