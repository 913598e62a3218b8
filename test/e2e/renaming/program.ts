// A protected stack as data, so that tests can edit it as a user edits code.
import { TerraformStack } from 'cdktf';
import {
  MachineImage, MachineSize, Peer, PublicAddress, Renames, SecureVpc, TalosCluster, VirtualMachine,
} from '../../../src';
import { chartWithClaim, claim, Line, place } from '../../support/editing';
import { CLUSTER, newStack } from '../../support/stacks';
import { newApp } from '../../support/synth';

export const PARTS = ['vpc', 'tier', 'cluster', 'pool', 'ingress', 'manifest', 'chart', 'machine', 'volume'] as const;
export type Part = typeof PARTS[number];

export interface Program {
  /** A path for what lies in the stack, and an id for what a method adds. A part without one is not in the code. */
  ids: Partial<Record<Part, string>>;
  /** The parts that have `deletionProtection: false`. */
  unprotected: Part[];
  lines: Line[];
  /** `moved` blocks written by hand. */
  moved: { from: string; to: string }[];
  controlPlanes: number;
  workers: number;
  volumeGib: number;
  tierCidr: string;
  vpcCidr: string;
  chartNamespace: string;
  releaseName?: string;
  clusterName?: string;
  diskOffering: string;
  ingressPort: number;
  /** The id of a `PublicAddress` for the ingress. */
  ingressAddress?: string;
  /** A change of it replaces the machine. */
  machineDiskGib: number;
}

export const START: Program = {
  ids: {
    vpc: 'vpc', tier: 'nodes', cluster: 'k8s', pool: 'general', ingress: 'web', manifest: 'shop', chart: 'store',
    machine: 'db', volume: 'data',
  },
  unprotected: [],
  lines: [],
  moved: [],
  controlPlanes: 1,
  workers: 1,
  volumeGib: 5,
  tierCidr: '10.0.1.0/24',
  vpcCidr: '10.0.0.0/16',
  chartNamespace: 'default',
  diskOffering: 'Custom',
  ingressPort: 443,
  machineDiskGib: 10,
};

const PREFIXES: Partial<Record<Part, [parent: Part, prefix: string]>> = {
  tier: ['vpc', ''],
  pool: ['cluster', ''],
  ingress: ['cluster', 'Ingress-'],
  manifest: ['cluster', 'Manifest-'],
  chart: ['cluster', 'Chart-'],
  volume: ['machine', 'Volume-'],
};

export const parentOf = (part: Part) => PREFIXES[part]?.[0];

export function pathOf({ ids }: Program, part: Part): string {
  const [parent, prefix] = PREFIXES[part] ?? [];
  return parent ? `${ids[parent]}/${prefix}${ids[part]}` : ids[part]!;
}

const CHART = chartWithClaim();
const size = MachineSize.custom('Custom', { cpus: 2, memoryMib: 2048, cpuMhz: 1000 });

export function build(program: Program, folder?: string): TerraformStack {
  const { ids, unprotected } = program;
  const stack = newStack(newApp(folder));
  for (const [from, to] of program.lines) Renames.of(stack).add(from, to);
  if (program.moved.length > 0) stack.addOverride('moved', program.moved);
  const protection = (part: Part) => (unprotected.includes(part) ? { deletionProtection: false } : {});

  const vpc = new SecureVpc(...place(stack, ids.vpc!), { zone: 'zone-1', cidr: program.vpcCidr });
  const network = vpc.addTier(ids.tier!, { cidr: program.tierCidr });
  if (ids.machine) {
    const machine = new VirtualMachine(...place(stack, ids.machine), {
      network,
      size,
      image: MachineImage.fromUrl('https://images.example.com/linux.qcow2'),
      rootDiskGib: program.machineDiskGib,
      replaceOnChange: true,
      deletionProtection: !unprotected.includes('machine'),
    });
    const { diskOffering } = program;
    const sizeGib = diskOffering === 'Custom' ? program.volumeGib : undefined;
    if (ids.volume) machine.addVolume(ids.volume, { diskOffering, sizeGib, ...protection('volume') });
  }
  if (!ids.cluster) return stack;

  const cluster = new TalosCluster(...place(stack, ids.cluster), {
    ...CLUSTER,
    ...protection('cluster'),
    network,
    name: program.clusterName,
    adminCidrs: ['127.0.0.1/32'],
    readyTimeoutSeconds: 120,
    controlPlane: { count: program.controlPlanes, size, rootDiskGib: 20 },
  });
  const pool = ids.pool && cluster.addWorkerPool(ids.pool, { count: program.workers, size, rootDiskGib: 20 });
  if (pool && ids.ingress) {
    const ports = [{ port: program.ingressPort }];
    const address = program.ingressAddress ? new PublicAddress(stack, program.ingressAddress, { network }) : undefined;
    const allowedSources = [Peer.anyIpv4()];
    cluster.addIngress(ids.ingress, { pool, ports, address, allowedSources, ...protection('ingress') });
  }
  // Nothing in the sandbox binds a claim, so Helm must not wait for that.
  if (ids.manifest) {
    cluster.addManifest(ids.manifest, { objects: [claim('data')], wait: false, ...protection('manifest') });
  }
  if (ids.chart) {
    const { chartNamespace: namespace, releaseName } = program;
    cluster.addHelmChart(ids.chart, { chart: CHART, namespace, releaseName, wait: false, ...protection('chart') });
  }
  return stack;
}
