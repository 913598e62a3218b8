import { TerraformOutput, TerraformStack } from 'cdktf';
import {
  IsolatedNetwork, LoadBalancer, MachineImage, MachineSize, Peer, Port, PublicAddress, SecureVpc, Tier, VirtualMachine,
} from '../../../../src';
import { CUSTOM_SIZE } from '../../../cloud/catalog';
import { ADMIN, STATISTICS, STRANGER } from '../deployment';
import { Scenario, Tenant } from './tenant';

/** A VPC with an open tier, and an isolated network, made through the API. */
async function byHand(site: Tenant) {
  const { vpcOffering, tierOffering, networkOffering } = site.target;
  const { id: vpcId } = await site.create('createVPC', 'old-vpc', {
    displaytext: 'Old', cidr: '10.0.0.0/16', vpcofferingid: vpcOffering.id,
  });
  const network = async (name: string, gateway: string, offering: any, rest: object) => (await site.create(
    'createNetwork', name, { gateway, netmask: '255.255.255.0', networkofferingid: offering.id, ...rest },
  )).id;
  const aclid = site.named(await site.api.list('NetworkACLLists', { vpcid: vpcId, ...site.scope }), 'default_allow').id;
  const tierId = await network('old-tier', '10.0.1.1', tierOffering, { vpcid: vpcId, aclid });
  const isolatedId = await network('old-net', '10.1.0.254', networkOffering, { displaytext: 'Old' });
  return { vpcId, tierId, isolatedId };
}

/** The fields that tell whether a thing was renamed, moved or resized. */
async function fingerprints(site: Tenant) {
  const kinds = await Promise.all(['VPCs', 'Networks', 'VirtualMachines', 'Volumes'].map((each) => site.records(each)));
  return Object.fromEntries(kinds.flat().map((row) => [row.name, [
    row.id, row.displayname, row.displaytext, row.cidr, row.serviceofferingid, row.virtualmachineid, row.size,
  ]]));
}

/** What was made through the API is adopted as it is. */
export const adoption: Scenario = async (site) => {
  const { zone, project, template, offering, largerOffering, customOffering, diskOffering, vpcOffering } = site.target;
  const { vpcId, tierId, isolatedId } = await byHand(site);
  const deploy = (name: string, networkids: string, size: any, rest: object) => site.create(
    'deployVirtualMachine', name, { networkids, templateid: template.id, serviceofferingid: size.id, ...rest },
  );
  const [pet, big] = await Promise.all([
    deploy('pet', isolatedId, offering, { displayname: 'A pet', userdata: btoa('#!/bin/sh') }),
    deploy('big', tierId, customOffering, {
      'details[0].cpuNumber': `${CUSTOM_SIZE.cpus}`,
      'details[0].memory': `${CUSTOM_SIZE.memoryMib}`,
      'details[0].cpuSpeed': `${CUSTOM_SIZE.cpuMhz}`,
    }),
  ]);
  const disk = await site.create('createVolume', 'old-disk', { diskofferingid: diskOffering.id, size: '2' });
  await site.api.call('attachVolume', { id: disk.id, virtualmachineid: pet.id });

  const adopted = (cidr: string, deletionProtection?: boolean, edits = {}) => (stack: TerraformStack) => {
    const own = (importId: string) => ({ importId, deletionProtection });
    // UUIDs, where an import stores names.
    const network = new IsolatedNetwork(stack, 'net', {
      ...site.isolatedProps, zone: zone.id, project: project.id, ...own(isolatedId), cidr,
    });
    new VirtualMachine(stack, 'pet', {
      ...site.machineProps, ...own(pet.id), network, name: pet.name, image: MachineImage.fromId(template.id), ...edits,
    }).addVolume('data', { ...own(disk.id), diskOffering: diskOffering.name, sizeGib: 2 });
    const vpc = new SecureVpc(stack, 'vpc', {
      ...site.vpcProps, ...own(vpcId), cidr: '10.0.0.0/16', vpcOffering: vpcOffering.id,
    });
    new VirtualMachine(stack, 'big', {
      ...site.machineProps,
      ...own(big.id),
      name: big.name,
      network: vpc.addTier('app', { ...own(tierId), cidr: '10.0.1.0/24' }),
      size: MachineSize.custom(customOffering.name, CUSTOM_SIZE),
    });
  };
  expect(await site.refusal(adopted('10.1.9.0/24'))).toMatch(/cloudstack_network.net\S+ has lifecycle.prevent_destroy/);

  const before = await fingerprints(site);
  const changes = await site.converge(adopted('10.1.0.0/24'));
  expect(changes.filter((change) => /^(replace|delete)/.test(change))).toEqual([]);
  expect(await fingerprints(site)).toEqual(before);
  expect(site.named(site.state.networks, 'old-tier').aclId).toBe(site.state.aclLists[0].id);

  // The machine no longer needs its importId, and may then be changed.
  const size = MachineSize.offering(largerOffering.name);
  expect(await site.converge(adopted('10.1.0.0/24', false, { importId: undefined, size })))
    .toEqual(['update instance.pet']);
  expect(await site.record('VirtualMachines', 'pet'))
    .toMatchObject({ id: pet.id, serviceofferingid: largerOffering.id });
  expect(`${await site.userDataOf('pet')}`).toBe('#!/bin/sh');
};

/** Another team's networks are used, and left as they were. */
export const borrowing: Scenario = async (site) => {
  const { vpcId, tierId, isolatedId } = await byHand(site);
  const theirs = await fingerprints(site);
  await site.converge((stack) => {
    const { place, machineProps, vpcProps: { tierOffering } } = site;
    const vpc = SecureVpc.fromAttributes(stack, 'vpc', { ...place, tierOffering, vpcId, cidr: '10.0.0.0/16' });
    const tier = Tier.fromAttributes(stack, 'tier', {
      vpc, networkId: tierId, cidr: '10.0.1.0/24', allowAllOutbound: true,
    });
    const ours = vpc.addTier('db', { cidr: '10.0.2.0/24' });
    ours.allowFrom(tier, Port.tcp(5432));
    const isolated = IsolatedNetwork.fromAttributes(stack, 'net', {
      ...place, networkId: isolatedId, cidr: '10.1.0.0/24',
    });
    const [web, , target] = Object.entries({ web: tier, db: ours, jump: isolated })
      .map(([name, network]) => new VirtualMachine(stack, name, { ...machineProps, network }));
    const allowedSources = [Peer.ipv4(`${ADMIN}/32`)];
    const balancer = new LoadBalancer(stack, 'lb', { network: tier });
    balancer.addListener('https', { port: 443, targets: [web], allowedSources });
    const forward = new PublicAddress(stack, 'ssh', { network: isolated });
    forward.addPortForward({ port: Port.tcp(22), target, allowedSources });
    new TerraformOutput(stack, 'balancer', { value: balancer.publicIp });
    new TerraformOutput(stack, 'forward', { value: forward.publicIp });
  });
  expect(await site.exposedTo(ADMIN)).toEqual(['balancer tcp/443', 'forward tcp/22', STATISTICS]);
  expect(await site.exposedTo(STRANGER)).toEqual([STATISTICS]);
  expect(site.openPorts('web', 'db', [22, 5432])).toEqual([5432]);

  await site.workspace.destroy();
  expect(await fingerprints(site)).toEqual(theirs);
  await site.observe();
  // Their isolated network got its source NAT address when it was first used, and keeps it.
  expect(site.state).toMatchObject({ addresses: [{ sourceNat: true }, { sourceNat: true }], aclLists: [] });
  for (const id of [tierId, isolatedId]) await site.api.call('deleteNetwork', { id });
  await site.api.call('deleteVPC', { id: vpcId });
};
