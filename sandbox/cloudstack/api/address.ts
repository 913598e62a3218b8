import { type Cloud, sameOwner } from '../cloud';
import { type Commands, createJob, job, link, listing, ownedView, sync, type View } from '../command';
import { ApiError, check } from '../errors';
import { checkQuotas } from '../quotas';
import type { Request } from '../request';
import type { Address, Network, Service, Vm, Vpc } from '../state';

const FIRST_HOST = 2;
const HOSTS = 253;

function view(cloud: Cloud, address: Address): View {
  const vm = cloud.find('vms', address.staticNatVmId);
  const { name, created, ...owned } = ownedView(cloud, address);
  return {
    ...owned,
    ...link('zone', cloud.get('zones', address.zoneId)),
    ...link('associatednetwork', cloud.find('networks', address.networkId)),
    ...link('virtualmachine', vm),
    ipaddress: address.ip,
    allocated: created,
    state: 'Allocated',
    issourcenat: address.sourceNat,
    isstaticnat: vm !== undefined,
    isportable: false,
    vmipaddress: vm?.ip,
    vpcid: address.vpcId,
  };
}

/** Goes round the pool, so that an address that is released and allocated again comes back different. */
export function allocateAddress(
  r: Request, parent: Vpc | Network, place: Pick<Address, 'vpcId' | 'networkId' | 'sourceNat'>,
): Address {
  checkQuotas(r.cloud, parent, { ip: 1 });
  for (let tries = 0; tries < HOSTS; tries++) {
    const ip = `${r.cloud.options.publicPrefix}.${FIRST_HOST + (r.cloud.next('public address') % HOSTS)}`;
    if (r.state.addresses.some((address) => address.ip === ip)) continue;
    return r.cloud.add('addresses', { ...r.stamp(ip, parent), ip, zoneId: parent.zoneId, ...place });
  }
  throw new ApiError('Insufficient address capacity', 533);
}

/** An isolated network gets its source NAT address when it is first used. */
export function ensureSourceNat(r: Request, network: Network): Address {
  const home = (address: Address): boolean =>
    network.vpcId ? address.vpcId === network.vpcId : address.networkId === network.id;
  return r.state.addresses.find((address) => address.sourceNat && home(address))
    ?? allocateAddress(r, network, { networkId: network.id, sourceNat: true });
}

function purposes({ state }: Cloud, address: Address): Service[] {
  const used: [Service, unknown][] = [
    ['SourceNat', address.sourceNat],
    ['StaticNat', address.staticNatVmId],
    ['Lb', state.balancers.some((rule) => rule.addressId === address.id)],
    ['PortForwarding', state.forwards.some((rule) => rule.addressId === address.id)],
  ];
  return used.filter(([, inUse]) => inUse).map(([service]) => service);
}

/** The network that a new rule on `address` belongs to, provided that the address can serve that purpose. */
export function networkForRule(r: Request, address: Address, service: Service): Network {
  const network = r.optionalRef('networks', 'networkid') ?? r.cloud.find('networks', address.networkId);
  check(network, `Ip address ${address.ip} is not associated with any network; specify networkid`);
  const fits = address.networkId ? address.networkId === network.id : address.vpcId === network.vpcId;
  check(fits, `Ip address ${address.ip} is not assigned to the network ${network.name}`);
  const offering = r.cloud.offeringOf(network);
  check(offering.services.includes(service), `Service ${service} is not supported in network ${network.name}`);
  const rival = purposes(r.cloud, address).find((purpose) =>
    [purpose, service].includes('StaticNat') || (purpose !== service && !offering.conserveMode));
  check(!rival, `Ip address ${address.ip} is already used for ${rival}, and cannot be used for ${service}`);
  return network;
}

export function checkPortsFree(cloud: Cloud, address: Address, protocol: string, from: number, to: number): void {
  const { balancers, forwards } = cloud.state;
  const conflict = [...balancers.map((rule) => ({ ...rule, publicEndPort: rule.publicPort })), ...forwards].find(
    (rule) => rule.addressId === address.id && (rule.protocol === 'udp') === (protocol === 'udp')
      && rule.publicPort <= to && from <= rule.publicEndPort,
  );
  check(!conflict, `The range specified, ${from}-${to}, conflicts with rule ${conflict?.name}`, 537);
}

/** Checks that a rule in `network` can send traffic to `vm`. */
export function checkTarget(r: Request, vm: Vm, network: Network): void {
  check(vm.state !== 'Destroyed', `Invalid user vm: ${vm.name}`);
  check(vm.networkId === network.id, `VM ${vm.name} cannot be added because it doesn't belong in the same network.`);
  check((r.optional('vmguestip') || vm.ip) === vm.ip, `IP Address ${r.params.vmguestip} is not on the VM's nic`);
}

/** A VPC's address leaves its tier when its last rule goes. */
export function unbindIdle(cloud: Cloud): void {
  for (const address of cloud.state.addresses) {
    if (address.vpcId && purposes(cloud, address).every((use) => use === 'SourceNat')) address.networkId = undefined;
  }
}

export function clearAddress(cloud: Cloud, address: Address): void {
  for (const table of ['balancers', 'forwards', 'firewallRules'] as const) {
    cloud.remove(table, (rule) => rule.addressId === address.id);
  }
  address.staticNatVmId = undefined;
  unbindIdle(cloud);
}

export const addressCommands: Commands = {
  listPublicIpAddresses: listing({
    table: 'addresses',
    key: 'publicipaddress',
    view,
    filters: ['zoneid', 'vpcid', 'associatednetworkid', 'ipaddress', 'issourcenat', 'isstaticnat'],
  }),

  associateIpAddress: createJob((r) => {
    const network = r.optionalRef('networks', 'networkid');
    const vpc = r.optionalRef('vpcs', 'vpcid') ?? r.cloud.find('vpcs', network?.vpcId);
    const parent = vpc ?? network;
    check(parent, 'Unable to figure out the network to assign the ip to; specify networkid or vpcid');
    check(!parent.seed, 'Unable to associate an address with a shared network');
    check(!r.has('projectid') || sameOwner(r.owner(), parent), `${parent.name} has a different owner`, 531);
    check((r.optionalRef('zones', 'zoneid')?.id ?? parent.zoneId) === parent.zoneId, 'The zone does not match');
    check(!r.flag('isportable'), 'Unable to find available portable IP addresses', 533);
    const first = !r.state.addresses.some((address) => address.networkId === parent.id);
    const place = vpc ? { vpcId: vpc.id, sourceNat: false } : { networkId: parent.id, sourceNat: first };
    return { ipaddress: view(r.cloud, allocateAddress(r, parent, place)) };
  }),

  disassociateIpAddress: job((r) => {
    const address = r.own('addresses');
    check(!address.sourceNat, 'ip address is used for source nat purposes and can not be disassociated.');
    const cluster = r.state.kubernetesClusters.find((each) => each.addressId === address.id);
    check(!cluster, `The stand-in keeps ${address.ip} for as long as cluster ${cluster?.name} exists`);
    clearAddress(r.cloud, address);
    r.cloud.remove('addresses', address);
  }),

  enableStaticNat: sync((r) => {
    const address = r.own('addresses', 'ipaddressid');
    const vm = r.own('vms', 'virtualmachineid');
    const network = networkForRule(r, address, 'StaticNat');
    checkTarget(r, vm, network);
    const other = r.state.addresses.find((each) => each.staticNatVmId === vm.id);
    check(!other, `Failed to enable static nat: vm ${vm.name} is already associated with ip ${other?.ip}`);
    Object.assign(address, { staticNatVmId: vm.id, networkId: network.id });
  }),

  disableStaticNat: job((r) => {
    const address = r.own('addresses', 'ipaddressid');
    check(address.staticNatVmId, `One to one nat is not enabled for the ip ${address.ip}`);
    clearAddress(r.cloud, address);
  }),
};
