import { TerraformStack, TerraformVariable } from 'cdktf';
import {
  MaasDiskErasure, MaasServer, MaasServerProps, MaasVirtualMachine, MaasVirtualMachineProps, UserData,
} from '../../../src';
import { needsProvider } from '../support/providers';
import { inLab, SECRET } from './lab';

const { test } = needsProvider('maas');

const vm = (stack: TerraformStack, props: Partial<MaasVirtualMachineProps>, id = 'vm') =>
  new MaasVirtualMachine(stack, id, { vmHost: 'host-1', cpus: 4, memoryMib: 4096, disksGb: [50], ...props });

test.concurrent('a VM is reinstalled or replaced only where the code asks for it', () => inLab('tofu', async (lab) => {
  const idle = structuredClone(lab.machine('idle'));
  const chosen = { replaceOnChange: true, deletionProtection: false, diskErasure: MaasDiskErasure.QUICK };
  const load = (word: string, kept: object = {}, renewed: object = {}) => lab.load((stack) => {
    const secret = new TerraformVariable(stack, 'secret', { type: 'string', sensitive: true }).stringValue;
    const userData = UserData.text(`#!/bin/sh\necho ${word} \${HOME} %{x} ${secret}\n`);
    vm(stack, { userData, ...kept }, 'kept');
    vm(stack, { userData, ...chosen, ...renewed }, 'renewed');
  });
  await load('one');
  expect((await lab.tf.apply()).output).not.toContain('word');
  await lab.expectSettled();
  lab.writes();

  await load('two', { name: 'renamed', zone: 'zone-1' });
  await lab.tf.apply();
  const [kept, renewed] = [lab.machine('renamed'), lab.machine('lab-renewed')];
  const writes = lab.writes();
  expect(writes.map(({ path, op }) => `${path} ${op}`).sort()).toEqual([
    'machines allocate', `machines/${kept.systemId} `, `machines/${renewed.systemId} deploy`,
    `machines/${renewed.systemId} release`,
  ].sort());
  expect(Object.fromEntries(writes.find(({ op }) => op === 'release')!.form))
    .toMatchObject({ erase: 'true', quick_erase: 'true' });
  expect([kept, renewed].map(({ userData }) => String(userData)))
    .toEqual(['one', 'two'].map((word) => `#!/bin/sh\necho ${word} \${HOME} %{x} ${SECRET}\n`));
  expect(lab.machine('idle')).toEqual(idle);

  await load('two', { disksGb: [80], vmHost: 'host-2', networkInterfaces: [{ name: 'e', subnetCidr: '10.0.0.0/24' }] });
  await lab.expectRefused(
    'lab/kept: disksGb cannot change in place, and is now [50]', 'vmHost cannot change',
    'networkInterfaces cannot change',
  );
  await load('two', { name: 'renamed' }, { disksGb: [80] });
  expect(await lab.planned())
    .toEqual(['delete,create maas_instance.renewed', 'delete,create maas_vm_host_machine.renewed_Machine']);

  // A replacement by hand starts from the code as it is now, so nothing refuses it.
  await load('two', { name: 'renamed', disksGb: [80], cpus: 8, deletionProtection: false });
  const address = (await lab.tf.stateList()).find((each) => each.startsWith('maas_vm_host_machine.kept'));
  expect(await lab.verdict(`-replace=${address}`))
    .toEqual({ code: 2, text: expect.stringMatching(/maas_instance\.kept\w+ will be replaced/) });
}));

test.concurrent('deployed machines are adopted without a write', () => inLab('terraform', async (lab) => {
  const { region } = lab.maas;
  const guest = region.addMachine({
    hostname: 'old-vm', status: 'Deployed', hostId: region.hosts[0].id, cpus: 4, memoryMib: 4096, disksGb: [50],
  });
  const metal = region.addMachine({ hostname: 'old-metal', status: 'Deployed' });
  const software = { distroSeries: 'noble', userData: UserData.text('#cloud-config\n{}') };
  const load = (edits: object = {}, server: MaasServerProps = { importId: metal.systemId }) => lab.load((stack) => {
    vm(stack, { ...software, importId: guest.systemId, ...edits });
    new MaasServer(stack, 'metal', { ...software, diskErasure: MaasDiskErasure.SECURE, ...server });
  });
  await load({ cpus: 2, memoryMib: 8192 });
  await lab.expectRefused('lab/vm: cpus cannot change in place, and is now 4', 'memoryMib cannot change in place');

  await load();
  expect((await lab.tf.apply()).output).toMatch(/3 imported, \d added, \d changed, 0 destroyed/);
  await lab.expectSettled();
  await load({}, { hostname: 'old-metal' });
  expect(await lab.planned()).toEqual([]);
  await load({ disksGb: [80], architecture: 'arm64/generic' }, { hostname: 'idle' });
  await lab.expectRefused(
    'lab/vm: disksGb cannot change', 'lab/vm: architecture cannot change',
    'lab/metal: the code names another machine than old-metal',
  );
  expect(lab.writes()).toEqual([]);
}));

test.concurrent('a failed deployment is retried on the same VM, once protection allows it', () =>
  inLab('terraform', async (lab) => {
    lab.maas.region.failing.add('lab-vm');
    await lab.load((stack) => vm(stack, {}));
    await expect(lab.tf.apply()).rejects.toThrow('Failed deployment');
    await lab.expectRefused('prevent_destroy');

    lab.maas.region.failing.clear();
    lab.writes();
    await lab.load((stack) => vm(stack, { deletionProtection: false }));
    await lab.tf.apply();
    await lab.expectSettled();
    const at = `POST machines/${lab.machine('lab-vm').systemId}`;
    expect(lab.writeLines()).toEqual([`${at} release`, 'POST machines allocate', `${at} deploy`]);
  }));
