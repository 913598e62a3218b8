import { anyOf, holding, Kinds } from './kind';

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
  maas_raid: holding('a RAID array'),
  maas_volume_group: holding('a volume group'),
  maas_logical_volume: holding('a logical volume'),
};
