import { TerraformStack } from 'cdktf';
import { MaasVirtualMachine, MaasVmHost, Renames } from '../../../src';
import { inLab } from '../maas/lab';
import { needsProvider } from '../support/providers';

const { test } = needsProvider('maas');

const vm = (stack: TerraformStack, id: string, props: object = {}) =>
  new MaasVirtualMachine(stack, id, { vmHost: 'host-1', cpus: 1, memoryMib: 2048, ...props });

test('a machine is renamed without a call, and outlives a refused move', () => inLab('tofu', async (lab) => {
  const spare = { deletionProtection: false };
  await lab.load((stack) => [vm(stack, 'a'), vm(stack, 'spare', spare)]);
  await lab.tf.apply();
  lab.writes();

  await lab.load((stack) => [Renames.of(stack).add('a', 'b'), vm(stack, 'b'), vm(stack, 'spare', spare)]);
  await lab.tf.apply();
  expect(lab.writeLines()).toEqual([]);
  await lab.expectSettled();

  // The state still has the spare machine at the new address.
  await lab.load((stack) => {
    Renames.of(stack).add('a', 'b');
    Renames.of(stack).add('b', 'spare');
    vm(stack, 'spare');
  });
  expect((await lab.planned()).filter((line) => /\.b(_|$)/.test(line)))
    .toEqual(['forget maas_instance.b', 'forget maas_vm_host_machine.b_Machine']);
}));

test('a VM host without protection is not replaced under a protected machine', () => inLab('terraform', async (lab) => {
  await lab.load((stack) => {
    const host = new MaasVmHost(stack, 'host', { powerAddress: 'https://192.0.2.9:8443', deletionProtection: false });
    vm(stack, 'a', { vmHost: host.vmHostId });
  });
  await lab.tf.apply();
  const [host] = (await lab.tf.stateList()).filter((address) => address.startsWith('maas_vm_host.'));
  expect(await lab.verdict(`-replace=${host}`))
    .toEqual({ code: 1, text: expect.stringContaining(`${host} has lifecycle.prevent_destroy set`) });
}));
