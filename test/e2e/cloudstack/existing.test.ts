import { TerraformStack } from 'cdktf';
import { IsolatedNetwork, MachineImage, MachineSize, SecureVpc, VirtualMachine } from '../../../src';
import { PLACE, Site, UBUNTU } from './site';

/** A VPC with a tier, and an isolated network, made through the API inside a project. */
async function byHand(site: Site) {
  const { state, cloud } = site;
  const id = (rows: { id: string; name: string }[], name: string) => site.named(rows, name).id;
  const place = { zoneid: id(state.zones, 'zone-1'), projectid: id(state.projects, 'platform') };
  const vpcofferingid = id(state.vpcOfferings, 'Default VPC offering');
  await cloud.call('createVPC', { ...place, name: 'old-vpc', displaytext: 'Old', cidr: '10.0.0.0/16', vpcofferingid });
  const vpcId = id(state.vpcs, 'old-vpc');
  const network = async (name: string, gateway: string, offering: string, rest = {}) => {
    const networkofferingid = id(state.networkOfferings, `DefaultIsolatedNetworkOffering${offering}`);
    const netmask = '255.255.255.0';
    await cloud.call('createNetwork', { ...place, name, gateway, netmask, networkofferingid, ...rest });
    return id(state.networks, name);
  };
  const aclid = id(state.aclLists, 'default_allow');
  const tierId = await network('old-tier', '10.0.1.1', 'ForVpcNetworks', { vpcid: vpcId, aclid });
  const isolatedId = await network('old-net', '10.1.0.254', 'WithSourceNatService', { displaytext: 'Old' });
  return { id, place, vpcId, vpcofferingid, tierId, isolatedId };
}

test.concurrent('adoption changes only the ACL, even with UEFI', () => Site.run('terraform', async (site) => {
  const { state, cloud } = site;
  const { id, place, vpcId, vpcofferingid, tierId, isolatedId } = await byHand(site);
  const templateid = id(state.templates, 'Ubuntu 24.04 LTS');
  const deploy = (name: string, networkids: string, size: string, rest: object) => cloud.call('deployVirtualMachine', {
    ...place, name, networkids, templateid, serviceofferingid: id(state.serviceOfferings, size), ...rest,
  });
  await deploy('pet', isolatedId, 'Medium Instance', { displayname: 'A pet', userdata: 'IyEvYmluL3No' });
  await deploy('big', tierId, 'Custom Constrained', {
    'details[0].cpuNumber': '2', 'details[0].memory': '2048', 'boottype': 'UEFI', 'bootmode': 'Secure',
  });
  await cloud.call('createVolume', { ...place, name: 'old-disk', diskofferingid: id(state.diskOfferings, 'Small') });
  await cloud.call('attachVolume', { id: id(state.volumes, 'old-disk'), virtualmachineid: site.vm('pet').id });

  // UUIDs, where an import stores names.
  const byId = { zone: place.zoneid, project: place.projectid };
  const adopted = (cidr: string, deletionProtection?: boolean, pet = {}) => (stack: TerraformStack) => {
    const own = (importId: string) => ({ importId, deletionProtection });
    const network = new IsolatedNetwork(stack, 'net', { ...byId, ...own(isolatedId), cidr });
    new VirtualMachine(stack, 'pet', {
      ...UBUNTU, ...own(site.vm('pet').id), network, name: 'pet', image: MachineImage.fromId(templateid), ...pet,
    }).addVolume('data', { ...own(id(state.volumes, 'old-disk')), diskOffering: 'Small' });
    const vpc = new SecureVpc(stack, 'vpc', {
      ...PLACE, ...own(vpcId), cidr: '10.0.0.0/16', vpcOffering: vpcofferingid,
    });
    new VirtualMachine(stack, 'big', {
      ...UBUNTU,
      ...own(site.vm('big').id),
      network: vpc.addTier('app', { ...own(tierId), cidr: '10.0.1.0/24' }),
      name: 'big',
      uefi: true,
      size: MachineSize.custom('Custom Constrained', { cpus: 2, memoryMib: 2048 }),
    });
  };
  expect(await site.refusal(adopted('10.1.9.0/24'))).toMatch(/cloudstack_network.net\S+ has lifecycle.prevent_destroy/);

  const before = structuredClone([state.vms, state.volumes, state.vpcs, site.named(state.networks, 'old-net')]);
  const callsBefore = cloud.calls.length;
  const changes = await site.converge(adopted('10.1.0.0/24'));
  expect(changes.filter((change) => /^(replace|delete)/.test(change))).toEqual([]);
  expect([state.vms, state.volumes, state.vpcs, site.named(state.networks, 'old-net')]).toEqual(before);
  expect(cloud.calls.slice(callsBefore).map(({ command }) => command).filter((command) => !command.startsWith('list')))
    .toEqual(['createNetworkACLList', 'createNetworkACL', 'updateNetwork', 'replaceNetworkACLList']);

  // The machine no longer needs its importId, and may then be changed.
  const size = MachineSize.offering('Large Instance');
  expect(await site.converge(adopted('10.1.0.0/24', false, { importId: undefined, size })))
    .toEqual(['update instance.pet']);
  expect(site.vm('pet'))
    .toMatchObject({ userData: 'IyEvYmluL3No', offeringId: id(state.serviceOfferings, 'Large Instance') });
}));
