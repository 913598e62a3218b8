import { MachineSize } from 'cdktf-sovereign';
import { Settings } from './environment';

// Replace these with your cloud's names. `npm run sandbox` prints values for the two variables.
const site = {
  zone: 'zone-1',
  stateEndpoint: process.env.STATE_ENDPOINT ?? 'https://s3.example.com',
  adminCidrs: (process.env.ADMIN_CIDRS ?? '203.0.113.0/24').split(','),
  talosVersion: 'v1.13.0',
  kubernetesVersion: '1.35.0',
};

export const dev: Settings = {
  ...site,
  vpcCidr: '10.1.0.0/16',
  nodeCidr: '10.1.1.0/24',
  controlPlane: { count: 1, size: MachineSize.offering('Medium Instance') },
  workers: { count: 1, size: MachineSize.offering('Medium Instance') },
  deletionProtection: false,
  addOns: {},
};

// The sandbox runs no pods, so an add-on would never become ready there.
export const sandbox: Settings = { ...dev, addOns: undefined };

export const prod: Settings = {
  ...site,
  project: 'platform',
  vpcOffering: 'Redundant VPC offering',
  vpcCidr: '10.0.0.0/16',
  nodeCidr: '10.0.1.0/24',
  controlPlane: { count: 3, size: MachineSize.offering('Medium Instance') },
  workers: { count: 3, size: MachineSize.custom('Custom', { cpus: 4, memoryMib: 8192, cpuMhz: 2000 }) },
  deletionProtection: true,
  addOns: { monitoring: true },
};
