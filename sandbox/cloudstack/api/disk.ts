import { type Cloud, sameOwner } from '../cloud';
import { type Commands, createJob, job, link, listing, ownedView, sync, type View } from '../command';
import { check } from '../errors';
import { checkQuotas } from '../quotas';
import type { Request } from '../request';
import type { DiskOffering, Volume } from '../state';

const MAX_CUSTOM_GIB = 1024;
const CD_ROM_DEVICE = 3;

function view(cloud: Cloud, volume: Volume): View {
  return {
    ...ownedView(cloud, volume),
    ...link('zone', cloud.get('zones', volume.zoneId)),
    ...link('diskoffering', cloud.find('diskOfferings', volume.offeringId)),
    type: volume.type,
    size: volume.sizeGib * 2 ** 30,
    virtualmachineid: volume.vmId,
    deviceid: volume.deviceId,
    state: 'Ready',
  };
}

export function diskSize(r: Request, offering: DiskOffering | undefined): number {
  const size = r.optionalInt('size');
  if (offering?.sizeGib !== undefined) {
    check(size === undefined, `Disk offering ${offering.name} does not allow custom size`);
    return offering.sizeGib;
  }
  check(size !== undefined, 'This disk offering requires a custom size specified');
  check(size >= 1 && size <= MAX_CUSTOM_GIB, `Volume size: ${size}GB is out of allowed range 1-${MAX_CUSTOM_GIB}`);
  return size;
}

export const diskCommands: Commands = {
  listVolumes: listing({ table: 'volumes', key: 'volume', view, filters: ['zoneid', 'type', 'virtualmachineid'] }),

  createVolume: createJob((r) => {
    const offering = r.ref('diskOfferings', 'diskofferingid');
    const sizeGib = diskSize(r, offering);
    checkQuotas(r.cloud, r.owner(), { volume: 1, primarystorage: sizeGib });
    const volume = r.cloud.add('volumes', {
      ...r.stamp(r.text('name')),
      type: 'DATADISK',
      zoneId: r.ref('zones', 'zoneid').id,
      offeringId: offering.id,
      sizeGib,
    });
    return { volume: view(r.cloud, volume) };
  }),

  attachVolume: job((r) => {
    const volume = r.own('volumes');
    const vm = r.own('vms', 'virtualmachineid');
    check(!volume.vmId, 'Please specify a volume that is not attached to any VM.');
    check(vm.state === 'Running' || vm.state === 'Stopped', 'Please specify a VM that is either running or stopped.');
    check(vm.zoneId === volume.zoneId, 'Please specify a VM that is in the same zone as the volume.');
    check(sameOwner(vm, volume), 'The volume and the VM have different owners', 531);
    const taken = [0, CD_ROM_DEVICE, ...r.state.volumes.filter((v) => v.vmId === vm.id).map((v) => v.deviceId)];
    let free = 1;
    while (taken.includes(free)) free++;
    const deviceId = r.optionalInt('deviceid') ?? free;
    check(deviceId > 0 && !taken.includes(deviceId), `deviceId ${deviceId} is not available on vm ${vm.name}`);
    return { volume: view(r.cloud, Object.assign(volume, { vmId: vm.id, deviceId })) };
  }),

  detachVolume: job((r) => {
    const volume = r.own('volumes');
    check(volume.vmId, 'The specified volume is not attached to a VM.');
    check(volume.type === 'DATADISK', 'The stand-in detaches only data disks');
    return { volume: view(r.cloud, Object.assign(volume, { vmId: undefined, deviceId: undefined })) };
  }),

  resizeVolume: job((r) => {
    const volume = r.own('volumes');
    const offering = r.optionalRef('diskOfferings', 'diskofferingid')
      ?? r.cloud.find('diskOfferings', volume.offeringId);
    const sizeGib = diskSize(r, offering);
    check(
      sizeGib >= volume.sizeGib || r.flag('shrinkok'),
      `Going from existing size of ${volume.sizeGib * 2 ** 30} to size of ${sizeGib * 2 ** 30} would shrink the volume.`
      + 'Need to sign off by supplying the shrinkok parameter with value of true.',
      432,
    );
    checkQuotas(r.cloud, volume, { primarystorage: sizeGib - volume.sizeGib });
    return { volume: view(r.cloud, Object.assign(volume, { sizeGib, offeringId: offering?.id })) };
  }),

  deleteVolume: sync((r) => {
    const volume = r.own('volumes');
    check(!volume.vmId, 'Please specify a volume that is not attached to any VM.');
    r.cloud.remove('volumes', volume);
  }),
};
