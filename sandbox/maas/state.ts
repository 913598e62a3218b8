export type Status = 'New' | 'Commissioning' | 'Ready' | 'Allocated' | 'Deploying' | 'Deployed' | 'Releasing'
  | 'Disk erasing' | 'Failed deployment';

export interface Nic {
  id: number;
  name: string;
  link?: { mode: string; subnet: number; ip?: string };
}

export interface Machine {
  systemId: string;
  hostname: string;
  status: Status;
  /** Where a passing status leads. The next request finds the machine there. */
  next?: Status;
  architecture: string;
  cpus: number;
  memoryMib: number;
  disksGb: number[];
  nics: Nic[];
  mac: string;
  zone: string;
  pool: string;
  tags: string[];
  power: Record<string, string>;
  /** The VM host that it runs on. */
  hostId?: number;
  /** Made by MAAS for an allocation or a registered VM host, and deleted with that. */
  dynamic?: boolean;
  /** How many times a system was installed on it. */
  installs: number;
  distroSeries?: string;
  userData?: Buffer;
}

/** An object as the API shows it. */
export type Row = { id: number } & Record<string, unknown>;

export interface VmHost {
  id: number;
  name: string;
  type: string;
  zone: string;
  pool: string;
  /** The machine under it. */
  systemId: string;
  cpuRatio: number;
  memoryRatio: number;
  parameters: Record<string, string>;
}

export class ApiError extends Error {
  constructor(public readonly status: number, message: string) {
    super(message);
  }
}

export function refuse(status: number, message: string): never {
  throw new ApiError(status, message);
}

export function found<T>(item: T | undefined, what: string): T {
  return item ?? refuse(404, `No ${what} matches the given query.`);
}

export function remove<T>(list: T[], item: T): void {
  list.splice(list.indexOf(item), 1);
}

/** By `METHOD path` or `METHOD path op`, with `*` for each id in the path. Returning nothing answers 204. */
export type Routes = Record<string, (form: URLSearchParams, ...ids: string[]) => unknown>;

/** All that a region controller knows. Tests may read and change it. */
export class Region {
  public readonly machines: Machine[] = [];
  public readonly hosts: VmHost[] = [];
  public readonly fabrics: Row[] = [];
  public readonly vlans: Row[] = [];
  public readonly subnets: Row[] = [];
  public readonly ranges: Row[] = [];
  public readonly tags: Row[] = [];
  public readonly pools: Row[] = [{ id: 0, name: 'default' }];
  public readonly dnsRecords: Row[] = [];
  public readonly zones = ['default', 'zone-1'];
  public readonly domains = ['maas'];
  public readonly series = ['jammy', 'noble'];
  public readonly racks = [{ system_id: 'rack01', hostname: 'rack-1' }, { system_id: 'rack02', hostname: 'rack-2' }];
  /** Host names whose deployment fails. */
  public readonly failing = new Set<string>();
  private lastId = 5000;

  public nextId(): number {
    return ++this.lastId;
  }

  /** Adds a machine, which is Ready unless the settings say otherwise. */
  public addMachine(settings: Partial<Machine> = {}): Machine {
    const id = this.nextId();
    const hostname = settings.hostname ?? `machine-${id}`;
    this.requireFreeName(hostname);
    const machine: Machine = {
      systemId: `m${id.toString(36).padStart(5, 'x')}`,
      status: 'Ready',
      architecture: 'amd64/generic',
      cpus: 1,
      memoryMib: 2048,
      disksGb: [8],
      nics: [{ id: this.nextId(), name: 'eth0' }],
      mac: `52:54:00:00:${id.toString(16).replace(/(..)$/, ':$1')}`,
      zone: 'default',
      pool: 'default',
      tags: [],
      power: {},
      installs: 0,
      ...settings,
      hostname,
    };
    this.machines.push(machine);
    return machine;
  }

  public addHost(settings: Partial<VmHost> & { name: string; systemId: string }): VmHost {
    if (this.hosts.some(({ name }) => name === settings.name)) refuse(400, 'Pod with this name already exists.');
    const host: VmHost = {
      id: this.nextId(), type: 'lxd', zone: 'default', pool: 'default', cpuRatio: 1, memoryRatio: 1, parameters: {},
      ...settings,
    };
    this.hosts.push(host);
    return host;
  }

  public machine(systemId: string): Machine {
    return found(this.machines.find((each) => each.systemId === systemId), 'Machine');
  }

  public requireFreeName(hostname: string): void {
    if (!/^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/i.test(hostname)) refuse(400, 'Host label is not valid.');
    if (this.machines.some((each) => each.hostname === hostname)) {
      refuse(400, 'Node with this Hostname already exists.');
    }
  }

  /** The zone and pool that a form names, which must exist. */
  public placement(form: URLSearchParams): { zone?: string; pool?: string } {
    const [zone, pool] = [form.get('zone'), form.get('pool')];
    if (zone && !this.zones.includes(zone)) refuse(400, `No such zone: ${zone}`);
    if (pool && !this.pools.some(({ name }) => name === pool)) refuse(400, `No such pool: ${pool}`);
    return { ...zone && { zone }, ...pool && { pool } };
  }

  /** Ends whatever the machines were busy with. */
  public settle(): void {
    for (const machine of this.machines) {
      machine.status = machine.next ?? machine.status;
      machine.next = undefined;
    }
  }
}
