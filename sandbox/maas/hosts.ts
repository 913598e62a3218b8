import { requireStatic } from './addresses';
import { found, type Nic, refuse, type Region, remove, type Routes, type VmHost } from './state';

const PARAMETERS = ['power_address', 'power_pass', 'project', 'certificate', 'key'];

const view = (host: VmHost): object => ({
  id: host.id,
  name: host.name,
  type: host.type,
  zone: { name: host.zone },
  pool: { name: host.pool },
  host: { system_id: host.systemId },
  tags: ['pod-console-logging'],
  cpu_over_commit_ratio: host.cpuRatio,
  memory_over_commit_ratio: host.memoryRatio,
  total: { cores: 32, memory: 131_072, local_storage: 960e9 },
});

/** Reads `eth0:subnet_cidr=...,ip=...;eth1:...`. */
function nicsOf(region: Region, host: VmHost, constraints: string): Nic[] {
  if (region.machine(host.systemId).dynamic) refuse(400, 'Interfaces cannot be chosen on a host MAAS did not deploy.');
  return constraints.split(';').map((constraint) => {
    const [name, settings] = constraint.split(':');
    const { subnet_cidr: cidr, ip } = Object.fromEntries(settings.split(',').map((pair) => pair.split('=')));
    const subnet = region.subnets.find((each) => each.cidr === cidr) ?? refuse(400, `No host network matches ${cidr}.`);
    const link = ip ? { mode: 'STATIC', ip: requireStatic(region, subnet, ip) } : { mode: 'AUTO' };
    return { id: region.nextId(), name, link: { ...link, subnet: subnet.id } };
  });
}

export function hostRoutes(region: Region): Routes {
  const hostOf = (id: string): VmHost => found(region.hosts.find((each) => each.id === Number(id)), 'Pod');
  const update = (host: VmHost, form: URLSearchParams): object => {
    for (const key of PARAMETERS) if (form.get(key)) host.parameters[key] = form.get(key) as string;
    return view(Object.assign(host, region.placement(form), {
      name: form.get('name') ?? host.name,
      cpuRatio: Number(form.get('cpu_over_commit_ratio') ?? host.cpuRatio),
      memoryRatio: Number(form.get('memory_over_commit_ratio') ?? host.memoryRatio),
    }));
  };
  return {
    'GET pods': () => region.hosts.map(view),
    'GET pods/*': (_, id) => view(hostOf(id)),
    'GET pods/* parameters': (_, id) => hostOf(id).parameters,
    'POST pods': (form) => {
      if (!form.get('power_address')) refuse(400, 'power_address is required.');
      const type = form.get('type') ?? refuse(400, 'type is required.');
      // MAAS keeps the host's hardware in a machine record, which lasts only as long as the host.
      const { systemId, hostname } = region.addMachine({ status: 'Deployed', dynamic: true });
      return update(region.addHost({ name: form.get('name') ?? hostname, type, systemId }), form);
    },
    'POST pods/* refresh': (_, id) => view(hostOf(id)),
    'PUT pods/*': (form, id) => update(hostOf(id), form),
    'DELETE pods/*': (_, id) => {
      const host = hostOf(id);
      const gone = region.machines
        .filter(({ hostId, systemId, dynamic }) => hostId === host.id || (dynamic && systemId === host.systemId));
      for (const machine of gone) remove(region.machines, machine);
      remove(region.hosts, host);
    },
    'POST pods/* compose': (form, id) => {
      const host = hostOf(id);
      const memoryMib = Number(form.get('memory') ?? 2048);
      if (memoryMib < 1024) refuse(400, 'memory: Ensure this value is greater than or equal to 1024.');
      const interfaces = form.get('interfaces');
      const { systemId } = region.addMachine({
        hostname: form.get('hostname') ?? undefined,
        hostId: host.id,
        zone: host.zone,
        pool: host.pool,
        cpus: Number(form.get('cores') ?? 1),
        memoryMib,
        disksGb: (form.get('storage') ?? 'disk0:8').split(',').map((disk) => parseInt(disk.split(':')[1])),
        ...interfaces && { nics: nicsOf(region, host, interfaces) },
        status: 'Commissioning',
        next: 'Ready',
      });
      return { system_id: systemId };
    },
  };
}
