import { type Cloud, sameOwner, sameText } from '../cloud';
import { type Commands, createJob, job, listing, ownedView, type View } from '../command';
import { check } from '../errors';
import type { AffinityGroup } from '../state';

function view(cloud: Cloud, group: AffinityGroup): View {
  const members = cloud.state.vms.filter((vm) => vm.affinityGroupIds.includes(group.id)).map((vm) => vm.id);
  return { ...ownedView(cloud, group), description: group.description, type: group.type, virtualmachineIds: members };
}

export const affinityCommands: Commands = {
  listAffinityGroups: listing({ table: 'affinityGroups', key: 'affinitygroup', view, filters: ['type'] }),

  createAffinityGroup: createJob((r) => {
    const group = { ...r.stamp(r.text('name')), description: r.optional('description') ?? '', type: r.text('type') };
    const known = /^(non-strict )?host (anti-)?affinity$/.test(group.type);
    check(known, `Unable to create affinity group, invalid affinity group type ${group.type}`);
    const taken = r.state.affinityGroups.some((other) => sameOwner(other, group) && sameText(other.name, group.name));
    check(!taken, `Unable to create affinity group, a group with name ${group.name} already exists.`);
    return { affinitygroup: view(r.cloud, r.cloud.add('affinityGroups', group)) };
  }),

  // Unlike most things in use, a group with members can be deleted. They silently lose it.
  deleteAffinityGroup: job((r) => {
    const group = r.own('affinityGroups');
    r.state.vms.forEach((vm) => (vm.affinityGroupIds = vm.affinityGroupIds.filter((id) => id !== group.id)));
    r.cloud.remove('affinityGroups', group);
  }),
};
