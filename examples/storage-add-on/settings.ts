import { MachineSize } from 'cdktf-sovereign';
import { Settings } from './environment';

// Replace these with your cloud's names and your NFS server.
export const dev: Settings = {
  zone: 'zone-1',
  adminCidrs: (process.env.ADMIN_CIDRS ?? '203.0.113.0/24').split(','),
  size: MachineSize.custom('Custom', { cpus: 4, memoryMib: 4096, cpuMhz: 2000 }),
  longhorn: { backups: { server: '192.0.2.20', path: '/exports/longhorn' } },
};
