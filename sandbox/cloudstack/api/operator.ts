import { type Commands, link, matches, page, sync } from '../command';

/** What only an administrator can ask. */
export const operatorCommands: Commands = {
  listConfigurations: sync((r) => {
    const settings = Object.entries(r.cloud.settings).filter(([name]) => name.includes(r.params.name ?? ''));
    return page(r, 'configuration', settings.map(([name, value]) => ({ name, value: String(value) })));
  }),

  // Each zone has one host for each of its hypervisors.
  listHosts: sync((r) => {
    const { cpus, memoryMib } = r.cloud.options.host;
    const hosts = r.state.zones.flatMap((zone) => zone.hypervisors.map((hypervisor) => ({
      name: `${zone.name} ${hypervisor}`,
      ...link('zone', zone),
      type: 'Routing',
      state: 'Up',
      resourcestate: 'Enabled',
      hypervisor,
      cpunumber: cpus,
      cpuspeed: 3000,
      memorytotal: memoryMib * 2 ** 20,
    })));
    return page(r, 'host', hosts.filter((host) => matches(r, host, ['zoneid', 'type', 'hypervisor'])));
  }),
};
