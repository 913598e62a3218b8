import { TerraformStack, TerraformVariable } from 'cdktf';
import { MaasMachine, MaasMachineProps } from '../../../src';
import { needsProvider } from '../support/providers';
import { inLab, Lab } from './lab';

const { test } = needsProvider('maas');

const enlist = (stack: TerraformStack, id: string, macAddress: string, more: Partial<MaasMachineProps> = {}) =>
  new MaasMachine(stack, id, { powerType: 'manual', powerParameters: {}, macAddress, ...more });

const deployed = (lab: Lab, hostname: string) => lab.maas.region.addMachine({ hostname, status: 'Deployed' });

async function failedApply(lab: Lab): Promise<string> {
  const { code, output } = await lab.tf.run(['apply', '-auto-approve']);
  expect(code).toBe(1);
  return output.replace(/\s+/g, ' ');
}

test.concurrent('no failure to enlist deletes a machine that MAAS knows', () => inLab('terraform', async (lab) => {
  const [same, spelled, zoned, given, named, numbered] = ['same', 'spelled', 'zoned', 'given', 'named', 'numbered']
    .map((hostname) => deployed(lab, hostname));
  // The provider would take this one, which has no interface, for an empty address.
  lab.maas.region.addMachine({ mac: '' });
  const before = structuredClone(lab.maas.region.machines);
  await lab.load((stack) => {
    enlist(stack, 'same', same.mac);
    enlist(stack, 'spelled', spelled.mac.toUpperCase().replaceAll(':', '-'));
    enlist(stack, 'zoned', zoned.mac, { zone: 'absent' });
    [given.mac, named.hostname, numbered.systemId, ''].forEach((value, index) => {
      const { stringValue } = new TerraformVariable(stack, `mac${index}`, { type: 'string', default: value });
      enlist(stack, `variable${index}`, stringValue);
    });
  });
  const output = await failedApply(lab);
  expect(lab.maas.region.machines).toEqual(before);
  expect(lab.writeLines()).toEqual(Array(7).fill('POST machines -> 400'));
  expect(output).toContain(`MAC address ${same.mac} already in use on same`);
}));

test.concurrent('the provider, given the address as it is, deletes the machine', () => inLab('tofu', async (lab) => {
  const { mac, systemId } = deployed(lab, 'db');
  await lab.load((stack) => enlist(stack, 'db', mac).resource.addOverride('pxe_mac_address', mac));
  await failedApply(lab);
  expect(lab.writeLines()).toEqual(['POST machines -> 400', `DELETE machines/${systemId}`]);
  expect(lab.machine('db')).toBeUndefined();
}));

test.concurrent('a machine that MAAS knows can be imported, and stays deployed', () => inLab('tofu', async (lab) => {
  const known = deployed(lab, 'db');
  await lab.load((stack) => enlist(stack, 'db', known.mac, { name: 'db' }));
  const { changes } = await lab.tf.plan();
  const { address } = changes.find((change) => change.address.startsWith('maas_machine.'))!;
  expect((await lab.tf.run(['import', address, known.systemId])).code).toBe(0);
  await lab.tf.apply();
  await lab.expectSettled();
  expect(lab.writeLines()).toEqual([`PUT machines/${known.systemId}`]);
  expect(lab.machine('db').status).toBe('Deployed');
}));

test.concurrent('a machine of release 1 stays, and is replaced safely', () => inLab('terraform', async (lab) => {
  const mac = '52:54:00:aa:bb:cc';
  const machine = (stack: TerraformStack) => enlist(stack, 'db', mac, { deletionProtection: false });
  await lab.load((stack) => machine(stack).resource.addOverride('pxe_mac_address', mac));
  await lab.tf.apply();
  await lab.load(machine);
  await lab.expectSettled();

  const address = (await lab.tf.stateList()).find((each) => each.startsWith('maas_machine.'));
  const { json } = await lab.tf.plan(`-replace=${address}`);
  const { change } = json.resource_changes.find((each: any) => each.address === address);
  expect([change.before.pxe_mac_address, change.after.pxe_mac_address]).toEqual([mac, `${mac} `]);
}));
