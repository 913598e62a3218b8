import { Settings } from './environment';

// Replace these with your server's names. The sandbox has them as they are.
export const dev: Settings = {
  vmHosts: ['host-1', 'host-2'],
  rack: 'rack-1',
  workers: ['a', 'b'],
  packages: ['git'],
  deletionProtection: true,
};
