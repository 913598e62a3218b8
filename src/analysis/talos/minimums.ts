import type { Role } from './patch-shape';

/** What Talos needs at the least. */
export const MINIMUM: Record<Role, { readonly cpus: number; readonly memoryMib: number }> = {
  controlplane: { cpus: 2, memoryMib: 2048 },
  worker: { cpus: 1, memoryMib: 1024 },
};

export const MINIMUM_DISK_GIB = 10;
