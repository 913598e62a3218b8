import type { CloudStackOptions } from './types';

/** The settings that the stand-in knows, under the server's names and with the values that a new 4.22 server has. */
export const STOCK_SETTINGS = {
  'allow.non.rfc1918.compliant.ips': false,
  'allow.user.expunge.recover.vm': false,
  'allow.user.view.destroyed.vm': false,
  'default.page.size': 500,
  'enforce.post.requests.and.timestamps': false,
  'max.account.cpus': 40,
  'max.account.memory': 40960,
  'max.account.networks': 20,
  'max.account.primary.storage': 200,
  'max.account.public.ips': 20,
  'max.account.templates': 20,
  'max.account.user.vms': 20,
  'max.account.volumes': 20,
  'max.account.vpcs': 20,
  'max.project.cpus': 40,
  'max.project.memory': 40960,
  'max.project.networks': 20,
  'max.project.primary.storage': 200,
  'max.project.public.ips': 20,
  'max.project.templates': 20,
  'max.project.user.vms': 20,
  'max.project.volumes': 20,
  'max.project.vpcs': 20,
  'network.guest.cidr.limit': 22,
  'network.loadbalancer.haproxy.stats.port': 8081,
  'site2site.vpn.customergateway.subnets.limit': 10,
  'vm.userdata.max.length': 32768,
  'vpc.max.networks': 3,
  // These are only reported: the stand-in has no host that fails, runs no router and downloads nothing.
  'force.ha': false,
  'network.loadbalancer.haproxy.stats.visibility': 'global',
  'store.download.follow.redirects': false,
};

export type Settings = typeof STOCK_SETTINGS;

/** Lifts every quota, of accounts and of projects. */
export const NO_QUOTAS: Partial<Settings> = Object.fromEntries(
  Object.keys(STOCK_SETTINGS).filter((name) => name.startsWith('max.')).map((name) => [name, -1]),
);

/** What the sandbox's operator has changed on a stock cloud. */
export const SANDBOX_CLOUD = {
  settings: {
    // Without it, a destroyed machine holds its name and its network for a day.
    'allow.user.expunge.recover.vm': true,
    // Several stacks share the sandbox, and the benchmark's cluster alone is larger than a stock quota.
    ...NO_QUOTAS,
  },
  // A VPN in a project needs an administrator's key, and the provider finds only the projects that its key belongs to.
  projects: [{ name: 'platform', members: ['user', 'admin'] }, { name: 'other' }],
  // Neither stock offering is large enough for a Talos control plane.
  serviceOfferings: [
    { name: 'Large Instance', cpus: 4, cpuMhz: 2000, memoryMib: 8192 },
    { name: 'Custom', customized: true },
    { name: 'Custom Constrained', customized: true, cpuMhz: 2000, limits: { cpus: [1, 8], memoryMib: [1024, 16384] } },
  ],
} satisfies Partial<CloudStackOptions>;

/** Stock settings with some changed. A setting that the stand-in does not know is refused. */
export function settingsWith(changes: Partial<Settings> = {}): Settings {
  for (const [name, value] of Object.entries(changes)) {
    if (!Object.hasOwn(STOCK_SETTINGS, name)) {
      const known = Object.keys(STOCK_SETTINGS).join(', ');
      throw new Error(`The CloudStack stand-in has no setting ${name}; it has ${known}`);
    }
    const type = typeof STOCK_SETTINGS[name as keyof Settings];
    if (typeof value !== type || Number.isNaN(value)) throw new Error(`${name} must be a ${type}; got ${value}`);
  }
  return { ...STOCK_SETTINGS, ...changes };
}
