import { Change } from '../changes';
import { anyOf, holding, Kinds, lowered } from './kind';

/** On any update, the provider formats a device that has a file system again. */
function reformatted({ after, attributes, unknown }: Change): string[] {
  return after.fs_type || unknown.includes('fs_type') ? attributes : [];
}

/** The lists of disks and partitions that lose a member. */
function takenOut({ before, after }: Change): string[] {
  const items = (list: unknown): unknown[] => (Array.isArray(list) ? list : []);
  return ['block_devices', 'partitions']
    .filter((name) => items(before[name]).some((member) => !items(after[name]).includes(member)));
}

export const maas: Kinds = {
  // A delete releases the machine, and a replacement reinstalls it.
  maas_instance: holding('an installed machine and what is on its disks'),
  maas_vm_host_machine: holding('a VM and its disks'),
  maas_vm_host: holding('a VM host, its VMs and the machine under it'),
  maas_machine: {
    ...holding('a machine\'s record, with its power, storage and network settings'),
    // Commissioning again discards the storage and network settings.
    wipedBy: anyOf('commissioning_scripts', 'testing_scripts', 'script_parameters'),
  },
  maas_block_device: {
    ...holding('a disk\'s partitions'),
    // The provider deletes and recreates every partition on any update.
    wipedBy: ({ attributes }) => attributes,
  },
  maas_raid: { ...holding('a RAID array'), wipedBy: (change) => [...reformatted(change), ...takenOut(change)] },
  maas_volume_group: { ...holding('a volume group'), wipedBy: takenOut },
  maas_logical_volume: {
    ...holding('a logical volume'),
    wipedBy: (change) => [...reformatted(change), ...lowered('size_gigabytes')(change)],
  },
  maas_subnet: holding('a subnet and the addresses that machines have in it'),
};
