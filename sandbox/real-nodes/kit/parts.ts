import * as path from 'node:path';
import { CHECKOUT, type ToolOptions } from '../../tools/cache';
import type { GoBuild } from '../../tools/catalog';
import { debianRoot } from '../../tools/debian';
import { condaPackage, type Package } from '../../tools/packages';
import { onPath, output } from '../../tools/process';
import { ensurePrograms, type Plan, planBuild } from '../../tools/programs';

/** The newest on conda-forge. */
export const KUBERNETES_VERSION = '1.34.3';
/** The mirror serves this one too, so that a cluster has something to be upgraded from. */
export const OLDER_KUBERNETES_VERSION = '1.33.4';

const STATIC = {
  // Without inlining or debug data, these take much less time to compile.
  flags: ['-gcflags=all=-l -dwarf=false', '-tags=tcell_minimal,grpcnotrace,no_btrfs,no_devmapper,no_zfs,no_tracing'],
  // apid and trustd are machined itself, run in a root with no libc. Talos may ask for a newer Go than is installed.
  env: { CGO_ENABLED: '0', GOTOOLCHAIN: 'auto' },
};
const PROGRAMS: GoBuild = { module: 'sandbox/real-nodes/programs', main: ['tool', './...'], ...STATIC };
const COREDNS: GoBuild = { module: 'sandbox/real-nodes/coredns', main: '.', ...STATIC };

/** Where each package or build is. */
export type Parts = Record<
  'base' | 'cni' | 'router' | 'runc' | 'kubernetes' | 'olderKubernetes' | 'programs' | 'coredns', string
>;

export async function ensureParts(options: ToolOptions): Promise<Parts> {
  const from = (source: Package): Plan => ({ missing: source.lacks, get: source.install });
  const plans: Record<keyof Parts, Plan> = {
    base: from(debianRoot(['busybox-static', 'iptables', 'nftables', 'mount'], options)),
    cni: from(debianRoot(['containernetworking-plugins'], options)),
    router: from(debianRoot(['haproxy', 'iproute2'], options)),
    runc: from(condaPackage('runc=1.4.1', options)),
    kubernetes: from(condaPackage(`kubernetes-server=${KUBERNETES_VERSION}`, options)),
    olderKubernetes: from(condaPackage(`kubernetes-server=${OLDER_KUBERNETES_VERSION}`, options)),
    programs: await planBuild('node-programs', PROGRAMS, options),
    coredns: await planBuild('coredns', COREDNS, options),
  };
  const missing = new Set([...machineLacks(options), ...Object.values(plans).flatMap((plan) => plan.missing ?? [])]);
  if (missing.size > 0) {
    throw new Error(['Real nodes need what this machine lacks:', ...missing].join('\n  - '));
  }
  const parts = {} as Parts;
  for (const name of Object.keys(plans) as (keyof Parts)[]) parts[name] = await plans[name].get();
  return parts;
}

/** The folders of the pinned Talos module and of its machinery module, in Go's cache. */
export async function talosSources(options: ToolOptions): Promise<string[]> {
  const { go } = await ensurePrograms(['go'], options);
  const { GOROOT, ...env } = options.env ?? process.env;
  const talos = 'github.com/siderolabs/talos';
  const packages = [`${talos}/internal/app/machined`, `${talos}/pkg/machinery/version`];
  const where = { cwd: path.join(CHECKOUT, PROGRAMS.module), env: { ...env, GOWORK: 'off', ...STATIC.env } };
  return (await output(go, ['list', '-find', '-f', '{{.Module.Dir}}', ...packages], where)).trim().split('\n');
}

function machineLacks({ env = process.env }: ToolOptions): string[] {
  return [
    ...process.platform === 'linux' && process.arch === 'x64' ? [] : ['Linux on x86-64'],
    ...process.getuid?.() === 0 ? [] : ['root, for namespaces and cgroups: use `sudo -E env PATH="$PATH"`'],
    ...['unshare', 'nsenter', 'mount', 'tar'].filter((name) => onPath(name, env).length === 0),
  ];
}
