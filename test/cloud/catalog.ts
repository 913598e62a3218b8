/** The most that a scenario holds at one time. The keys are those of CloudStack's quotas. */
export interface Needs {
  vm: number;
  ip: number;
  network: number;
  vpc: number;
  /** The size in GiB of each data volume. */
  dataDisks?: number[];
}

export interface Entry {
  covers: string;
  needs: Needs;
  /** What it opens to every address, as `tcp/80`. */
  opens?: string[];
  /** It works in the key's own account, outside the project. */
  inAccount?: boolean;
}

/** What users are told before a run. Each run on the stand-in checks that a scenario keeps to its entry. */
export const CATALOG = {
  exposure: {
    covers: 'balancers, forwards and static NAT, on a tier and on an isolated network',
    needs: { vm: 4, ip: 8, network: 3, vpc: 1 },
    opens: ['tcp/80', 'udp/500-502'],
  },
  machines: {
    covers: 'resizing and replacing machines, user data, tags, keys, groups and a data volume',
    needs: { vm: 2, ip: 3, network: 1, vpc: 0, dataDisks: [3] },
  },
  acls: {
    covers: 'ACL edits, by swapping the list and in place, and a tier that comes and goes',
    needs: { vm: 2, ip: 1, network: 3, vpc: 1 },
  },
  drift: {
    covers: 'undoing changes that were made by hand',
    needs: { vm: 1, ip: 3, network: 1, vpc: 1 },
  },
  adoption: {
    covers: 'taking over networks, machines and a volume that were made through the API',
    needs: { vm: 2, ip: 2, network: 2, vpc: 1, dataDisks: [2] },
  },
  borrowing: {
    covers: 'using networks that another stack owns',
    needs: { vm: 3, ip: 4, network: 3, vpc: 1 },
  },
  vpn: {
    covers: 'site-to-site VPNs, which a User\'s key cannot read back inside a project',
    needs: { vm: 1, ip: 1, network: 1, vpc: 1 },
    inAccount: true,
  },
} satisfies Record<string, Entry>;

export type ScenarioName = keyof typeof CATALOG;

export const SCENARIO_NAMES = Object.keys(CATALOG) as ScenarioName[];

/** The largest size that a scenario asks of the custom offering. */
export const CUSTOM_SIZE = { cpus: 2, memoryMib: 1024, cpuMhz: 500 };

export function entryOf(name: ScenarioName): Entry {
  return CATALOG[name];
}
