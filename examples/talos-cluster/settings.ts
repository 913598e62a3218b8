import { MachineSize, TalosPatch } from 'cdktf-sovereign';
import { Settings } from './environment';

// Replace these with your cloud's names. `npm run sandbox` prints values for the two variables.
const site = {
  zone: 'zone-1',
  stateEndpoint: process.env.STATE_ENDPOINT ?? 'https://s3.example.com',
  adminCidrs: (process.env.ADMIN_CIDRS ?? '203.0.113.0/24').split(','),
  talosVersion: 'v1.13.9',
  kubernetesVersion: '1.35.0',
};

// A stock cloud has no offering that is large enough, so ask its operator for a custom one.
const small = MachineSize.custom('Custom', { cpus: 2, memoryMib: 4096, cpuMhz: 2000 });
const large = MachineSize.custom('Custom', { cpus: 4, memoryMib: 8192, cpuMhz: 2000 });

export const dev: Settings = {
  ...site,
  vpcCidr: '10.1.0.0/16',
  nodeCidr: '10.1.1.0/24',
  controlPlane: { count: 1, size: small },
  workers: { count: 1, size: small },
  deletionProtection: false,
  addOns: {},
};

// `npm run sandbox -- --real-nodes` prints these two, since its nodes have only the images of its own mirror.
const { SANDBOX_KUBERNETES_VERSION: mirrored, SANDBOX_TALOS_PATCH: mirrorPatch } = process.env;

// The sandbox has none of the add-ons' images, so an add-on would never become ready there.
export const sandbox: Settings = {
  ...dev,
  addOns: undefined,
  kubernetesVersion: mirrored ?? dev.kubernetesVersion,
  patches: mirrorPatch ? [TalosPatch.fromFile(mirrorPatch)] : undefined,
};

export const prod: Settings = {
  ...site,
  project: 'platform',
  vpcOffering: 'Redundant VPC offering',
  vpcCidr: '10.0.0.0/16',
  nodeCidr: '10.0.1.0/24',
  // A stock project may have 40 GiB of memory and 200 GiB of disks, which volumes count towards too.
  controlPlane: { count: 3, size: small, rootDiskGib: 20 },
  workers: { count: 3, size: large, rootDiskGib: 30 },
  deletionProtection: true,
  // Its keys come from variables, which environment.ts names.
  addOns: {
    cloudStack: {
      apiUrl: 'https://cloud.example.com/client/api',
      projectId: '00000000-0000-4000-8000-000000000001',
      diskOfferingId: '00000000-0000-4000-8000-000000000002',
    },
    ceph: {
      clusterId: '00000000-0000-4000-8000-000000000003',
      monitors: ['192.0.2.11', '192.0.2.12', '192.0.2.13'],
      pool: 'kubernetes',
      userId: 'kubernetes',
    },
    monitoring: true,
    backup: { endpoint: 'https://s3.example.com', bucket: 'etcd-backups' },
    ingress: { ports: [{ port: 443, targetPort: 30443 }], allowedCidrs: site.adminCidrs },
    applications: { platform: { repoUrl: 'https://git.example.com/platform.git', path: 'clusters/prod' } },
  },
};
