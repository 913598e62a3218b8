import { MachineImage, MachineSize } from 'cdktf-sovereign';
import { Settings } from './environment';

// Replace these with your cloud's names. `npm run sandbox` prints a value for the variable.
export const dev: Settings = {
  zone: 'zone-1',
  project: 'platform',
  image: MachineImage.lookup('Ubuntu 24.04 LTS'),
  size: MachineSize.offering('Medium Instance'),
  adminCidrs: (process.env.ADMIN_CIDRS ?? '203.0.113.0/24').split(','),
};
