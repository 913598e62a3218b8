import { generateKeyPairSync } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { TerraformOutput, TerraformStack, TerraformVariable } from 'cdktf';
import { parse } from 'yaml';
import {
  AffinityGroup, IsolatedNetwork, LoadBalancer, MachineSize, Peer, Port, PublicAddress, SshKey, UserData,
  VirtualMachine, VirtualMachineProps,
} from '../../../../src';
import { CUSTOM_SIZE } from '../../../cloud/catalog';
import { ADMIN } from '../deployment';
import { Scenario } from './tenant';

const AWKWARD = '${HOME} %{x} "\\n" $$ é';
// Too long to send as it is, and harmless to a machine that runs it.
const LONG = `#!/bin/sh\n${`# ${AWKWARD}\n`.repeat(3000)}`;

/** A cloud refuses a key that it already has. Nobody keeps the private half. */
function newPublicKey() {
  const { x } = generateKeyPairSync('ed25519').publicKey.export({ format: 'jwk' });
  const blob = Buffer.concat([Buffer.from('\0\0\0\x0bssh-ed25519\0\0\0\x20'), Buffer.from(x!, 'base64url')]);
  return `ssh-ed25519 ${blob.toString('base64')}`;
}

type Edit = Partial<VirtualMachineProps>;

/** A machine is changed in place where it can be, and replaced only when the code asks for that. */
export const machines: Scenario = async (site) => {
  const { largerOffering, customOffering, diskOffering, template } = site.target;
  const custom = (cpus: number) => MachineSize.custom(customOffering.name, { ...CUSTOM_SIZE, cpus });
  const publicKey = newPublicKey();
  const program = (plain: Edit, full: Edit, sizeGib: number) => (stack: TerraformStack) => {
    const network = new IsolatedNetwork(stack, 'net', { ...site.isolatedProps, cidr: '10.1.0.0/24' });
    const secret = new TerraformVariable(stack, 'secret', { type: 'string', sensitive: true }).stringValue;
    new VirtualMachine(stack, 'plain', { ...site.machineProps, network, userData: UserData.text(LONG), ...plain });
    const target = new VirtualMachine(stack, 'full', {
      ...site.machineProps,
      network,
      size: custom(1),
      privateIp: '10.1.0.20',
      userData: UserData.cloudConfig({ files: [{ path: '/etc/a', content: `${AWKWARD}${secret}` }] }),
      sshKeyName: new SshKey(stack, 'key', { network, publicKey }).keyName,
      affinityGroup: new AffinityGroup(stack, 'apart', { network, strict: false }),
      tags: { 'app.example/role': AWKWARD },
      ...full,
    });
    target.addVolume('data', {
      diskOffering: diskOffering.name, sizeGib, name: site.name('data'), deletionProtection: false,
    });
    const allowedSources = [Peer.ipv4(`${ADMIN}/32`)];
    const forward = new PublicAddress(stack, 'fw', { network });
    forward.addPortForward({ port: Port.tcp(22), target, allowedSources });
    const balancer = new LoadBalancer(stack, 'lb', { network });
    balancer.addListener('web', { port: 80, targets: [target], allowedSources });
    for (const [name, { publicIp }] of Object.entries({ forward, balancer })) {
      new TerraformOutput(stack, name, { value: publicIp });
    }
  };
  const machine = (name: string) => site.record('VirtualMachines', name);

  site.workspace.env.TF_VAR_secret = 'a "dummy": secret';
  await site.converge(program({}, {}, 2));
  const [plain, born, volume] = [await machine('plain'), await machine('full'), await site.record('Volumes', 'data')];
  expect(born).toMatchObject({
    state: 'Running',
    templateid: template.id,
    cpunumber: 1,
    memory: CUSTOM_SIZE.memoryMib,
    nic: [{ ipaddress: '10.1.0.20' }],
    tags: [{ key: 'app.example/role', value: AWKWARD }],
    keypairs: (await site.records('SSHKeyPairs'))[0].name,
    affinitygroup: [{ name: site.name('apart') }],
  });
  expect(volume).toMatchObject({ virtualmachineid: born.id, size: 2 * 2 ** 30 });
  expect(parse(`${await site.userDataOf('full')}`).write_files[0].content).toBe(`${AWKWARD}a "dummy": secret`);
  expect(`${gunzipSync(await site.userDataOf('plain'))}`).toBe(LONG);

  const refusal = await site.refusal(program({}, { size: custom(2), privateIp: '10.1.0.21' }, 2));
  for (const what of ['size.cpus', 'privateIp']) expect(refusal).toContain(`/full: ${what} cannot change in place`);

  const larger = { size: MachineSize.offering(largerOffering.name), userData: UserData.text('#!/bin/sh\n') };
  expect(await site.converge(program(larger, { tags: undefined }, 3))).toEqual([
    'update disk.full_Volume-data', 'update instance.full', 'update instance.plain',
    'update terraform_data.plain_Recipe',
  ]);
  expect(await machine('plain'))
    .toMatchObject({ id: plain.id, state: 'Running', serviceofferingid: largerOffering.id });
  expect(`${await site.userDataOf('plain')}`).toBe('#!/bin/sh\n');
  expect(await machine('full')).toMatchObject({ id: born.id, tags: [] });

  const bare = { ...larger, userData: undefined };
  await site.converge(program(bare, { size: custom(2), replaceOnChange: true }, 3));
  // The server ignores an empty text, so what is left is a document that does nothing.
  expect(`${await site.userDataOf('plain')}`).toBe('#cloud-config\n{}\n');
  expect(await machine('plain')).toMatchObject({ id: plain.id, state: 'Running' });
  const reborn = await machine('full');
  expect(reborn.id).not.toBe(born.id);
  expect(reborn).toMatchObject({ cpunumber: 2, nic: [{ ipaddress: '10.1.0.20' }] });
  expect(await site.record('Volumes', 'data'))
    .toMatchObject({ id: volume.id, virtualmachineid: reborn.id, size: 3 * 2 ** 30 });
  expect(site.state.balancers[0].memberIds).toEqual([reborn.id]);
  expect(await site.exposedTo(ADMIN)).toEqual(['balancer tcp/80', 'forward tcp/22']);
};
