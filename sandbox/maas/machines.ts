import { freeAddress, requireStatic } from './addresses';
import { found, type Machine, type Nic, refuse, type Region, remove, type Routes, type Status } from './state';

const STATUS_CODES: Record<Status, number> = {
  'New': 0, 'Commissioning': 1, 'Ready': 4, 'Deployed': 6, 'Deploying': 9, 'Allocated': 10, 'Failed deployment': 11,
  'Releasing': 12, 'Disk erasing': 14,
};

const nicView = ({ id, name, link }: Nic): object =>
  ({ id, name, type: 'physical', links: link ? [{ id, mode: link.mode.toLowerCase(), ip_address: link.ip }] : [] });

export function machineView(region: Region, machine: Machine): object {
  const host = region.hosts.find(({ id }) => id === machine.hostId);
  return {
    system_id: machine.systemId,
    hostname: machine.hostname,
    fqdn: `${machine.hostname}.maas`,
    status: STATUS_CODES[machine.status],
    status_name: machine.status,
    architecture: machine.architecture,
    cpu_count: machine.cpus,
    memory: machine.memoryMib,
    zone: { name: machine.zone },
    pool: { name: machine.pool },
    domain: { name: 'maas' },
    tag_names: machine.tags,
    ip_addresses: machine.nics.flatMap(({ link }) => link?.ip ?? []),
    interface_set: machine.nics.map((nic) => ({ ...nicView(nic), mac_address: machine.mac })),
    blockdevice_set: machine.disksGb.map((size, id) => ({ id, name: `sd${'abcdefgh'[id]}`, size: size * 1e9 })),
    boot_interface: { mac_address: machine.mac },
    pod: host && { id: host.id, name: host.name, resource_uri: `/MAAS/api/2.0/pods/${host.id}/` },
  };
}

function move(machine: Machine, from: Status[], status: Status, next?: Status): void {
  if (!from.includes(machine.status)) {
    refuse(409, `Machine ${machine.hostname} cannot do that while ${machine.status}.`);
  }
  Object.assign(machine, { status, next });
}

/** The cheapest Ready match. With none, and no system id, any VM host composes one. */
function allocate(region: Region, form: URLSearchParams): Machine {
  const [cpus, memoryMib] = [Number(form.get('cpu_count')), Number(form.get('mem'))];
  const tags = form.getAll('tags');
  region.placement(form);
  for (const tag of tags) if (!region.tags.some(({ name }) => name === tag)) refuse(400, `No such tag(s): '${tag}'.`);
  const allows = (key: string, value: string): boolean => !form.get(key) || form.get(key) === value;
  const cost = (machine: Machine): number => machine.cpus + machine.memoryMib / 1024;
  const [cheapest] = region.machines
    .filter((each) => each.status === 'Ready' && each.cpus >= cpus && each.memoryMib >= memoryMib
      && allows('system_id', each.systemId) && allows('name', each.hostname) && allows('arch', each.architecture)
      && allows('zone', each.zone) && allows('pool', each.pool) && tags.every((tag) => each.tags.includes(tag)))
    .sort((a, b) => cost(a) - cost(b));
  if (cheapest) return cheapest;
  const host = region.hosts.find(({ zone }) => allows('zone', zone));
  if (form.get('system_id') || !host) refuse(409, 'No available machine matches constraints.');
  return region.addMachine({ hostId: host.id, dynamic: true, cpus: cpus || 1, memoryMib: memoryMib || 2048 });
}

function deploy(region: Region, machine: Machine, form: URLSearchParams): void {
  const distroSeries = form.get('distro_series') ?? 'noble';
  if (!region.series.includes(distroSeries)) refuse(400, `'${distroSeries}' is not a valid distro_series.`);
  const outcome = region.failing.has(machine.hostname) ? 'Failed deployment' : 'Deployed';
  move(machine, ['Allocated', 'Ready'], 'Deploying', outcome);
  for (const { link } of machine.nics) {
    if (link) link.ip ??= freeAddress(region, found(region.subnets.find(({ id }) => id === link.subnet), 'Subnet'));
  }
  machine.installs++;
  machine.distroSeries = distroSeries;
  machine.userData = Buffer.from(form.get('user_data') ?? '', 'base64');
  if (form.has('register_vmhost') || form.has('install_kvm')) {
    const type = form.has('install_kvm') ? 'virsh' : 'lxd';
    const parameters = { power_address: '127.0.0.1' };
    region.addHost({ name: machine.hostname, type, systemId: machine.systemId, parameters });
  }
}

function release(region: Region, machine: Machine, form: URLSearchParams): void {
  if (machine.status === 'Ready') return;
  if (region.hosts.some(({ systemId }) => systemId === machine.systemId) && !form.has('force')) {
    refuse(400, 'The machine is a VM host, which must be removed first.');
  }
  const passing = form.get('erase') === 'true' ? 'Disk erasing' : 'Releasing';
  move(machine, ['Allocated', 'Deploying', 'Deployed', 'Failed deployment'], passing, 'Ready');
  for (const { link } of machine.nics) if (link?.mode === 'AUTO') link.ip = undefined;
  if (machine.dynamic) remove(region.machines, machine);
}

function powerOf(form: URLSearchParams): Record<string, string> {
  const entries = [...form].filter(([key]) => key.startsWith('power_parameters_'));
  return Object.fromEntries(entries.map(([key, value]) => [key.slice('power_parameters_'.length), value]));
}

/** The server trims a MAC address, takes it in any of three spellings, and stores it in one. */
function storedMac(given: string): string {
  const mac = given.trim().toLowerCase();
  if (!/^(([\da-f]{1,2}:){5}[\da-f]{1,2}|([\da-f]{1,2}-){5}[\da-f]{1,2}|([\da-f]{3,4}\.){2}[\da-f]{3,4})$/.test(mac)) {
    refuse(400, `'${given.trim()}' is not a valid MAC address.`);
  }
  const groups = mac.split(/[-:.]/);
  return groups.map((group) => group.padStart(12 / groups.length, '0')).join('').replace(/..(?!$)/g, '$&:');
}

function enlist(region: Region, form: URLSearchParams): Machine {
  const mac = storedMac(form.get('mac_addresses') ?? refuse(400, 'mac_addresses is required.'));
  const placement = region.placement(form);
  const owner = region.machines.find((each) => each.mac === mac);
  if (owner) refuse(400, `MAC address ${mac} already in use on ${owner.hostname}.`);
  return region.addMachine({
    ...placement,
    ...form.get('commission') === 'false' ? { status: 'New' } : { status: 'Commissioning', next: 'Ready' },
    hostname: form.get('hostname') ?? undefined,
    architecture: form.get('architecture') ?? refuse(400, 'architecture is required.'),
    mac, power: powerOf(form), cpus: 32, memoryMib: 131_072, disksGb: [960],
  });
}

export function machineRoutes(region: Region): Routes {
  const view = (machine: Machine): object => machineView(region, machine);
  const on = (act: (machine: Machine, form: URLSearchParams) => void): Routes[string] => (form, systemId) => {
    const machine = region.machine(systemId);
    act(machine, form);
    return view(machine);
  };
  const onNic = (act: (nic: Nic, form: URLSearchParams) => void): Routes[string] => (form, systemId, id) => {
    const { status, nics } = region.machine(systemId);
    if (!['New', 'Ready', 'Allocated'].includes(status)) refuse(409, `Cannot change an interface while ${status}.`);
    const nic = found(nics.find((each) => each.id === Number(id)), 'Interface');
    act(nic, form);
    return nicView(nic);
  };
  return {
    'GET machines': () => region.machines.map(view),
    'GET machines/*': on(() => undefined),
    'GET machines/* power_parameters': (_, systemId) => region.machine(systemId).power,
    'POST machines': (form) => view(enlist(region, form)),
    'PUT machines/*': on((machine, form) => {
      const hostname = form.get('hostname') ?? machine.hostname;
      if (hostname !== machine.hostname) region.requireFreeName(hostname);
      Object.assign(machine, region.placement(form), { hostname, power: { ...machine.power, ...powerOf(form) } });
    }),
    // Whatever its status: a deployed machine goes too.
    'DELETE machines/*': (form, systemId) => {
      if (region.hosts.some((host) => host.systemId === systemId) && !form.has('force')) {
        refuse(400, 'The machine is a VM host, which must be removed first.');
      }
      remove(region.machines, region.machine(systemId));
    },
    'POST machines/* commission': on((machine) => move(machine, ['New', 'Ready'], 'Commissioning', 'Ready')),
    'POST machines allocate': (form) => {
      const machine = allocate(region, form);
      machine.status = 'Allocated';
      return view(machine);
    },
    'POST machines/* deploy': on((machine, form) => deploy(region, machine, form)),
    'POST machines/* release': on((machine, form) => release(region, machine, form)),
    'POST machines release': (form) => {
      for (const systemId of form.getAll('machines')) release(region, region.machine(systemId), form);
      return form.getAll('machines');
    },
    'GET nodes/*/interfaces': (_, systemId) => region.machine(systemId).nics.map(nicView),
    'POST nodes/*/interfaces/* disconnect': onNic((nic) => {
      nic.link = undefined;
    }),
    'POST nodes/*/interfaces/* link_subnet': onNic((nic, form) => {
      const subnet = found(region.subnets.find(({ id }) => id === Number(form.get('subnet'))), 'Subnet');
      const ip = form.get('ip_address');
      const mode = form.get('mode') ?? 'AUTO';
      nic.link = { mode, subnet: subnet.id, ...ip && { ip: requireStatic(region, subnet, ip) } };
    }),
  };
}
