import { gunzipSync } from 'node:zlib';
import { TerraformOutput, TerraformStack, TerraformVariable } from 'cdktf';
import { parse } from 'yaml';
import {
  AffinityGroup, ImageFormat, IsolatedNetwork, LoadBalancer, MachineImage, MachineSize, Peer, Port, PublicAddress,
  SshKey, UserData, VirtualMachine, VirtualMachineProps,
} from '../../../src';
import { ADMIN, PLACE, PUBLIC_KEY, Site, UBUNTU } from './site';

const AWKWARD = '${HOME} %{x} "\\n" $$ é';
const LONG = `#!/bin/sh\n${`echo '${AWKWARD}'\n`.repeat(3000)}`;
const custom = (cpus: number) => MachineSize.custom('Custom', { cpus, memoryMib: 2048, cpuMhz: 1000 });
const decoded = (base64: string) => Buffer.from(base64, 'base64');

interface Edits {
  plain?: Partial<VirtualMachineProps>;
  full?: Partial<VirtualMachineProps>;
  sizeGib?: number;
  protect?: boolean;
}

const machines = ({ plain, full, sizeGib = 10, protect = false }: Edits) => (stack: TerraformStack) => {
  const network = new IsolatedNetwork(stack, 'net', { ...PLACE, cidr: '10.1.0.0/24' });
  const secret = new TerraformVariable(stack, 'secret', { type: 'string', sensitive: true }).stringValue;
  new AffinityGroup(stack, 'apart', { network });
  new VirtualMachine(stack, 'plain', { ...UBUNTU, network, ...plain });
  new VirtualMachine(stack, 'templated', {
    ...UBUNTU, network, replaceOnChange: true, userData: UserData.text(LONG + secret),
  });
  const machine = new VirtualMachine(stack, 'full', {
    network,
    image: MachineImage.lookup('Ubuntu 24.04 LTS (x86_64)'),
    size: custom(2),
    name: 'Full',
    rootDiskGib: 20,
    uefi: true,
    privateIp: '10.1.0.20',
    userData: UserData.cloudConfig({ files: [{ path: '/etc/a', content: `${AWKWARD}${secret}` }] }),
    sshKeyName: new SshKey(stack, 'key', { network, publicKey: PUBLIC_KEY, name: 'mine' }).keyName,
    affinityGroup: new AffinityGroup(stack, 'together', { network, sameHost: true, strict: false, name: 'near' }),
    tags: { 'app.example/role': AWKWARD },
    expunge: true,
    dependsOn: [network.resource],
    ...full,
  });
  machine.addVolume('data', { diskOffering: 'Custom', sizeGib, name: 'data', deletionProtection: protect });
  const open = { allowedSources: [Peer.ipv4(`${ADMIN}/32`)], target: machine };
  const [forward, nat] = ['fw', 'nat'].map((id) => new PublicAddress(stack, id, { network }));
  forward.addPortForward({ ...open, port: Port.tcp(22) });
  nat.enableStaticNat({ ...open, ports: [Port.tcp(25)] });
  const balancer = new LoadBalancer(stack, 'lb', { network });
  balancer.addListener('web', { ...open, port: 80, targets: [machine] });
  for (const [name, { publicIp }] of Object.entries({ forward, static: nat, balancer })) {
    new TerraformOutput(stack, name, { value: publicIp });
  }
};

test.concurrent('a machine is replaced only when the code asks for that', () => Site.run('terraform', async (site) => {
  site.workspace.env.TF_VAR_secret = 'a "dummy": secret';
  await site.converge(machines({ plain: { userData: UserData.text(LONG) } }));
  const template = (name: string) => site.named(site.state.templates, name);
  const born = { ...site.vm('Full') };
  expect(born).toMatchObject({
    ip: '10.1.0.20',
    templateId: template('Ubuntu 24.04 LTS (x86_64)').id,
    details: { cpuNumber: '2', memory: '2048', cpuSpeed: '1000', UEFI: expect.stringMatching(/legacy/i) },
    tags: { 'app.example/role': AWKWARD },
    keyPairs: [expect.stringMatching(/^mine-/)],
    affinityGroupIds: [site.named(site.state.affinityGroups, 'near').id],
  });
  expect(site.named(site.state.affinityGroups, 't-apart').type).toBe('host anti-affinity');
  expect(site.named(site.state.volumes, 'ROOT-Full').sizeGib).toBe(20);
  expect(parse(decoded(born.userData).toString()).write_files[0].content).toBe(`${AWKWARD}a "dummy": secret`);
  expect(gunzipSync(decoded(site.vm('t-plain').userData)).toString()).toBe(LONG);
  expect(gunzipSync(decoded(site.vm('t-templated').userData)).toString()).toBe(`${LONG}a "dummy": secret`);
  expect(site.vm('t-plain').templateId).toBe(template('Ubuntu 24.04 LTS').id);

  const full = { size: custom(4), rootDiskGib: 30, uefi: false, privateIp: '10.1.0.21', sshKeyName: undefined };
  const refusal = await site.refusal(machines({ full, plain: { size: custom(1), rootDiskGib: 9 } }));
  for (const what of ['size.cpus', 'rootDiskGib', 'uefi', 'privateIp', 'sshKeyName']) {
    expect(refusal).toContain(`t/full: ${what} cannot change in place`);
  }
  expect(refusal).toContain('t/plain: size cannot change in place, and is now "Medium Instance"');
  expect(refusal).toContain('t/plain: rootDiskGib cannot change in place');

  // The operator publishes a newer template of the same name.
  const newer = { id: '11111111-2222-4333-8444-555555555555', created: '2026-01-01T10:00:00+0000' };
  site.state.templates.push({ ...template('Ubuntu 24.04 LTS'), ...newer });
  const plain = { userData: UserData.text(LONG), size: MachineSize.offering('Large Instance') };
  expect(await site.converge(machines({ plain, full: { tags: undefined }, sizeGib: 15, protect: true }))).toEqual([
    'replace instance.templated', 'update disk.full_Volume-data', 'update instance.full', 'update instance.plain',
  ]);
  expect(site.vm('t-templated').templateId).toBe(newer.id);
  expect(site.vm('t-plain').templateId).not.toBe(newer.id);
  expect(site.vm('Full')).toMatchObject({ id: born.id, boots: 1 });
  expect(site.vm('Full').tags).toEqual({});
  await expect(site.workspace.destroy()).rejects.toThrow(/cloudstack_disk\S+ has\s+lifecycle.prevent_destroy/);

  const { id: volumeId } = site.named(site.state.volumes, 'data');
  await site.converge(machines({ plain, full: { size: custom(4), replaceOnChange: true }, sizeGib: 15 }));
  const reborn = site.vm('Full');
  expect(reborn.id).not.toBe(born.id);
  expect(reborn.details.cpuNumber).toBe('4');
  expect(site.named(site.state.volumes, 'data')).toMatchObject({ id: volumeId, vmId: reborn.id, sizeGib: 15 });
  expect(site.state.balancers[0].memberIds).toEqual([reborn.id]);
  expect(await site.exposedTo(ADMIN)).toEqual(['balancer tcp/80', 'forward tcp/22', 'static tcp/25']);
}));

test.concurrent('outside a project, edits wait for -replace', () => Site.run('tofu', async (site) => {
  const build = (edits: Partial<VirtualMachineProps>) => (stack: TerraformStack) => {
    const network = new IsolatedNetwork(stack, 'net', { zone: 'zone-1', cidr: '10.1.0.0/24' });
    const userData = UserData.text(new TerraformVariable(stack, 'text', {}).stringValue, { maxBytes: 20 });
    return new VirtualMachine(stack, 'vm', { ...UBUNTU, network, userData, rootDiskGib: 10, ...edits });
  };
  site.workspace.env.TF_VAR_text = AWKWARD;
  expect(await site.refusal(build({}))).toContain('t/vm: userData is over the limit of 20 bytes');
  site.workspace.env.TF_VAR_text = 'short';
  await site.converge(build({}));

  // Grown by hand, which the provider alone would answer by replacing the machine.
  site.named(site.state.volumes, 'ROOT-t-vm').sizeGib = 50;
  expect(await site.refusal(build({}))).toContain('rootDiskGib cannot change in place, and is now 50');
  expect(await site.converge(build({ rootDiskGib: 50, expunge: false }))).toEqual(['update instance.vm']);

  await site.load(build({ rootDiskGib: 20, uefi: true, name: 'second' }));
  const address = (await site.workspace.stateList()).find((each) => each.startsWith('cloudstack_instance'));
  await site.workspace.apply(`-replace=${address}`);
  expect(await site.settle()).toEqual([]);
  expect(site.named(site.state.volumes, 'ROOT-second').sizeGib).toBe(20);
  expect(site.vm('t-vm').state).toBe('Destroyed');
  await site.cloud.call('expungeVirtualMachine', { id: site.vm('t-vm').id });
}));

test.concurrent('a new image URL reaches only the machines that ask for it', () => Site.run('tofu', async (site) => {
  const url = (version: number) => `https://images.example.com/os-${version}.qcow2`;
  const from = (version: number, replaceOnChange = true) => (stack: TerraformStack) => {
    const network = new IsolatedNetwork(stack, 'net', { ...PLACE, cidr: '10.1.0.0/24' });
    const image = MachineImage.fromUrl(url(version), { format: ImageFormat.QCOW2 });
    new VirtualMachine(stack, 'kept', { ...UBUNTU, network, image });
    new VirtualMachine(stack, 'rebuilt', { ...UBUNTU, network, image, replaceOnChange });
  };
  await site.converge(from(1));
  const kept = { ...site.vm('t-kept') };
  // The first apply only downloads the image.
  await site.converge(from(2, false));
  await site.converge(from(2));
  expect(site.vm('t-kept')).toEqual(kept);
  expect(site.cloud.topology().vms.map((vm) => `${vm.name} ${vm.templateUrl}`).sort())
    .toEqual([`t-kept ${url(1)}`, `t-rebuilt ${url(2)}`]);
}));
