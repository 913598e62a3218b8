import { randomUUID } from 'node:crypto';
import { type Cloud, type Owner, sameOwner, sameText } from '../cloud';
import { type Commands, createJob, job, link, listing, ownedView, sync, type View } from '../command';
import { check, JobError } from '../errors';
import { netmaskOf } from '../ip';
import { checkQuotas, sizeOf } from '../quotas';
import type { Request } from '../request';
import type { Network, Owned, Vm } from '../state';
import { clearAddress, ensureSourceNat, unbindIdle } from './address';
import { diskSize } from './disk';
import { bootDetails, checkHostName, checkSize, hasHost, readDetails, readUserData } from './instance-checks';
import { guestIp } from './network';
import { securityGroupNamed } from './security-group';

export function vmView(cloud: Cloud, vm: Vm): View {
  const network = cloud.get('networks', vm.networkId);
  const offering = cloud.get('serviceOfferings', vm.offeringId);
  const affinityGroups = vm.affinityGroupIds.map((id) => cloud.get('affinityGroups', id));
  const securityGroups = vm.securityGroupIds.map((id) => cloud.get('securityGroups', id));
  // The server reports the offering of the oldest data disk, also of one that was attached later.
  const dataDisk = cloud.state.volumes.find((volume) => volume.vmId === vm.id && volume.type === 'DATADISK');
  const { UEFI: bootMode, ...details } = vm.details;
  return {
    ...ownedView(cloud, vm),
    ...link('zone', cloud.get('zones', vm.zoneId)),
    ...link('serviceoffering', offering),
    ...link('diskoffering', cloud.find('diskOfferings', dataDisk?.offeringId)),
    templateid: vm.templateId,
    templatename: cloud.find('templates', vm.templateId)?.name,
    displayname: vm.displayName,
    group: vm.group,
    state: vm.state,
    hypervisor: vm.hypervisor,
    haenable: offering.offerHa ?? false,
    cpunumber: offering.cpus ?? Number(details.cpuNumber),
    memory: offering.memoryMib ?? Number(details.memory),
    details,
    keypairs: vm.keyPairs.join(',') || undefined,
    boottype: bootMode && 'Uefi',
    bootmode: bootMode?.toLowerCase(),
    affinitygroup: affinityGroups.map(({ id, name, description }) => ({ id, name, description })),
    securitygroup: securityGroups.map(({ id, name, description, account, projectId }) => (
      { id, name, description, account: projectId ? undefined : account }
    )),
    nic: [{
      ...link('network', network),
      ipaddress: vm.ip, gateway: network.gateway, netmask: netmaskOf(network.cidr), isdefault: true,
    }],
  };
}

function named<T extends Owned>(rows: T[], owner: Owner, kind: string, name: string): T {
  const row = rows.find((each) => sameOwner(each, owner) && sameText(each.name, name));
  check(row, `Unable to find ${kind} ${name}`);
  return row;
}

export function keyPairs(r: Request, owner: Owner): string[] {
  const names = [...new Set([...r.list('keypairs'), ...r.list('keypair')])];
  return names.map((name) => named(r.state.keyPairs, owner, 'key pair', name).name);
}

function groupIds(r: Request, owner: Owner, table: 'affinityGroups' | 'securityGroups'): string[] {
  const prefix = table.toLowerCase().slice(0, -1);
  const byId = r.list(`${prefix}ids`).map((id) => r.ref(table, `${prefix}ids`, id));
  const byName = r.list(`${prefix}names`).map((name) => named<Owned>(r.state[table], owner, 'group', name));
  check(byId.length === 0 || byName.length === 0, `${prefix}ids and ${prefix}names are mutually exclusive`);
  byId.forEach((group) => check(sameOwner(group, owner), `Group ${group.name} belongs to another account`, 531));
  return [...byId, ...byName].map((group) => group.id);
}

function securityGroupIds(r: Request, owner: Owner, network: Network): string[] {
  const ids = groupIds(r, owner, 'securityGroups');
  if (r.cloud.offeringOf(network).services.includes('SecurityGroup')) {
    return ids.length > 0 ? ids : [securityGroupNamed(r, owner, 'default').id];
  }
  check(ids.length === 0, `Can't create vm with security groups; network ${network.name} does not support them`);
  return [];
}

/** Stores a VM that has passed its checks, with its root disk. */
export function addVm(r: Request, vm: Vm, rootGib: number): Vm {
  const network = r.cloud.get('networks', vm.networkId);
  if (r.cloud.offeringOf(network).services.includes('SourceNat')) ensureSourceNat(r, network);
  r.cloud.add('volumes', {
    ...r.stamp(`ROOT-${vm.name}`, vm), type: 'ROOT', zoneId: vm.zoneId, sizeGib: rootGib, vmId: vm.id, deviceId: 0,
  });
  return r.cloud.add('vms', vm);
}

function deploy(r: Request): Vm {
  const owner = r.owner();
  const zone = r.ref('zones', 'zoneid');
  const offering = r.ref('serviceOfferings', 'serviceofferingid');
  const template = r.ref('templates', 'templateid');
  check(template.flags.ispublic || sameOwner(template, owner), `No permission to launch from ${template.name}`, 531);
  check((template.zoneId ?? zone.id) === zone.id, `Template ${template.name} is not available in zone ${zone.name}`);
  check(template.readyAt <= Date.now(), `Template ${template.name} has not been completely downloaded`, 530);
  check(r.list('networkids').length === 1, 'The stand-in needs exactly one network in networkids');
  const network = r.ref('networks', 'networkids');
  check(network.seed || sameOwner(network, owner), `Unable to use network ${network.name}, permission denied`, 531);
  check(network.zoneId === zone.id, `Network ${network.name} doesn't belong to zone ${zone.name}`);
  const name = r.optional('name') || `VM-${randomUUID()}`;
  checkHostName(r.cloud, name, network);
  checkSize(offering, readDetails(r));
  const rootGib = offering.rootDiskGib ?? r.optionalInt('rootdisksize') ?? template.sizeGib;
  check(
    rootGib >= template.sizeGib,
    `Unsupported: rootdisksize override (${rootGib} GB) is smaller than template size `
    + `(${template.sizeGib.toFixed(2)} GB) ${template.sizeGib * 2 ** 30}`,
  );
  r.optionalRef('diskOfferings', 'overridediskofferingid');
  const diskOffering = r.optionalRef('diskOfferings', 'diskofferingid');
  const dataGib = diskOffering && diskSize(r, diskOffering);
  checkQuotas(r.cloud, owner, {
    vm: 1, ...sizeOf(offering, readDetails(r)), volume: dataGib ? 2 : 1, primarystorage: rootGib + (dataGib ?? 0),
  });
  const started = r.flag('startvm', true);
  const vm = addVm(r, {
    ...r.stamp(name),
    displayName: r.optional('displayname') || name,
    group: r.optional('group'),
    state: started ? 'Running' : 'Stopped',
    boots: started ? 1 : 0,
    zoneId: zone.id,
    templateId: template.id,
    hypervisor: template.hypervisor,
    offeringId: offering.id,
    networkId: network.id,
    userData: readUserData(r) ?? '',
    details: { ...readDetails(r), ...bootDetails(r) },
    keyPairs: keyPairs(r, owner),
    affinityGroupIds: groupIds(r, owner, 'affinityGroups'),
    securityGroupIds: securityGroupIds(r, owner, network),
    ip: guestIp(r.cloud, network, name, r.optional('ipaddress')),
  }, rootGib);
  if (dataGib) {
    r.cloud.add('volumes', {
      ...r.stamp(`DATA-${name}`),
      type: 'DATADISK', zoneId: zone.id, sizeGib: dataGib, offeringId: diskOffering.id, vmId: vm.id, deviceId: 1,
    });
  }
  return vm;
}

/** A VM that fails its first start loses its disks and affinity groups, but keeps its name and its NIC. */
export function failDeploy(r: Request, vm = deploy(r)): void {
  Object.assign(vm, { state: 'Error', boots: 0, affinityGroupIds: [] });
  r.cloud.remove('volumes', (volume) => volume.vmId === vm.id);
}

/** The isolated network, if any, whose router a successful `deployVirtualMachine` has had to start. */
export function networkWokenBy({ cloud, state, params }: Request): Network | undefined {
  const network = cloud.get('networks', params.networkids);
  const first = state.vms.filter(({ networkId }) => networkId === network.id).length === 1;
  return first && !network.vpcId && !network.seed ? network : undefined;
}

/** Only expunging takes a VM out of balancers, forwards and static NAT. Its data disks stay, detached. */
export function expunge(cloud: Cloud, vm: Vm): void {
  const { state } = cloud;
  state.balancers.forEach((rule) => (rule.memberIds = rule.memberIds.filter((id) => id !== vm.id)));
  state.addresses.filter((each) => each.staticNatVmId === vm.id).forEach((each) => clearAddress(cloud, each));
  cloud.remove('forwards', (rule) => rule.vmId === vm.id);
  unbindIdle(cloud);
  cloud.remove('volumes', (volume) => volume.vmId === vm.id && volume.type === 'ROOT');
  for (const volume of state.volumes.filter((each) => each.vmId === vm.id)) {
    Object.assign(volume, { vmId: undefined, deviceId: undefined });
  }
  cloud.remove('vms', vm);
}

function checkMayExpunge(r: Request): void {
  const allowed = r.caller.admin || r.cloud.settings['allow.user.expunge.recover.vm'];
  check(allowed, 'Account does not have permission for expunging.', 530);
}

/** Builds the body of a command that changes a VM in one of the given states. */
function change(states: Vm['state'][], apply: (r: Request, vm: Vm) => Partial<Vm>): (r: Request) => View {
  return (r) => {
    const vm = r.own('vms');
    check(states.includes(vm.state), `VM ${vm.name} is in state ${vm.state}; it must be ${states.join(' or ')}`);
    return { virtualmachine: vmView(r.cloud, Object.assign(vm, apply(r, vm))) };
  };
}

export const instanceCommands: Commands = {
  listVirtualMachines: listing({
    table: 'vms',
    key: 'virtualmachine',
    view: vmView,
    filters: ['zoneid', 'state', 'templateid'],
    visible: (r, vm) => r.inScope(vm)
      && (vm.state !== 'Destroyed' || r.caller.admin || r.cloud.settings['allow.user.view.destroyed.vm'])
      && (r.params.networkid ?? vm.networkId) === vm.networkId,
  }),

  getVirtualMachineUserData: sync((r) => {
    const vm = r.own('vms', 'virtualmachineid');
    return { virtualmachineuserdata: { virtualmachineid: vm.id, userdata: vm.userData || undefined } };
  }),

  deployVirtualMachine: createJob((r) => {
    const vm = deploy(r);
    if (vm.state === 'Running' && !hasHost(r.cloud, vm)) {
      failDeploy(r, vm);
      throw new JobError(`No destination found for a deployment for VM instance {"uuid":"${vm.id}"}`, 533);
    }
    return { virtualmachine: vmView(r.cloud, vm) };
  }),

  stopVirtualMachine: job(change(['Running', 'Stopped'], () => ({ state: 'Stopped' }))),

  startVirtualMachine: job(change(['Stopped'], (r, vm) => {
    check(hasHost(r.cloud, vm), `Unable to start a VM [${vm.id}] due to insufficient capacity.`, 530);
    return { state: 'Running', boots: vm.boots + 1 };
  })),

  rebootVirtualMachine: job(change(['Running'], (_, vm) => ({ boots: vm.boots + 1 }))),

  updateVirtualMachine: sync(change(['Running', 'Stopped'], (r, vm) => {
    const name = r.optional('name') ?? vm.name;
    checkHostName(r.cloud, name, r.cloud.get('networks', vm.networkId), vm);
    // New details replace all the old ones, the UEFI marker included.
    const details = r.maps('details').length > 0 ? readDetails(r) : vm.details;
    const offering = r.cloud.get('serviceOfferings', vm.offeringId);
    if (offering.customized) checkSize(offering, details);
    return {
      name,
      details,
      displayName: r.optional('displayname') ?? vm.displayName,
      group: r.optional('group') ?? vm.group,
      userData: readUserData(r) ?? vm.userData,
    };
  })),

  changeServiceForVirtualMachine: sync(change(['Stopped'], (r, vm) => {
    const offering = r.ref('serviceOfferings', 'serviceofferingid');
    const size = offering.customized ? readDetails(r) : {};
    checkSize(offering, size);
    const [from, to] = [sizeOf(r.cloud.get('serviceOfferings', vm.offeringId), vm.details), sizeOf(offering, size)];
    checkQuotas(r.cloud, vm, { cpu: to.cpu - from.cpu, memory: to.memory - from.memory });
    const { cpuNumber, cpuSpeed, memory, ...others } = vm.details;
    return { offeringId: offering.id, details: { ...others, ...size } };
  })),

  updateVMAffinityGroup: job((r) => {
    const update = change(['Stopped'], (_, vm) => ({ affinityGroupIds: groupIds(r, vm, 'affinityGroups') }));
    const view = update(r).virtualmachine as View;
    // This answer alone leaves out the offering and the template.
    const { serviceofferingid, serviceofferingname, templateid, templatename, ...rest } = view;
    return { virtualmachine: rest };
  }),

  resetSSHKeyForVirtualMachine: job(change(['Stopped'], (r) => {
    const names = keyPairs(r, r.owner());
    check(names.length > 0, "'keypair' or 'keypairs' must be specified");
    return { keyPairs: names };
  })),

  destroyVirtualMachine: job((r) => {
    const vm = r.own('vms');
    check(!vm.clusterId, `VM ${vm.name} is part of a Kubernetes cluster`, 530);
    if (r.flag('expunge')) checkMayExpunge(r);
    // A VM in state Error has nothing to recover, so it goes straight to expunging.
    const gone = r.flag('expunge') || vm.state === 'Error';
    vm.state = 'Destroyed';
    // Of an expunged machine, the answer has nothing but empty lists.
    const virtualmachine = r.flag('expunge')
      ? { nic: [], affinitygroup: [], securitygroup: [], tags: [] }
      : vmView(r.cloud, vm);
    if (gone) expunge(r.cloud, vm);
    return { virtualmachine };
  }),

  expungeVirtualMachine: job((r) => {
    const vm = r.own('vms');
    checkMayExpunge(r);
    check(vm.state === 'Destroyed' || vm.state === 'Error', `Please destroy vm ${vm.name} before expunge`);
    expunge(r.cloud, vm);
  }),
};
