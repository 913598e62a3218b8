import { MachineSize } from '../../../src';
import { recover } from '../support/recovery';
import { converge, machines, onStockCloud, vmNamed } from './stock';

const NAME_TAKEN = /hostName\s+vm\s+already\s+exists/;

test('a machine in Error blocks the retry until it is erased', () => onStockCloud('tofu', async (workspace, cloud) => {
  const sized = (cpus: number) =>
    machines({ vm: () => ({ size: MachineSize.custom('Custom', { cpus, memoryMib: 1024, cpuMhz: 1000 }) }) });
  await workspace.load(sized(40));
  await expect(workspace.apply()).rejects.toThrow(/No\s+destination\s+found/);
  const { id, state } = vmNamed(cloud, 'vm');
  expect(state).toBe('Error');
  await workspace.load(sized(2));
  await expect(workspace.apply()).rejects.toThrow(NAME_TAKEN);

  await recover(workspace, 'A machine is left behind', { VM_ID: id });
  await converge(workspace, sized(2));
}));

test('an account that may not expunge can free a name', () => onStockCloud('terraform', async (workspace, cloud) => {
  cloud.settings['allow.user.expunge.recover.vm'] = false;
  const stack = machines({ vm: () => ({ expunge: false }) });
  await converge(workspace, stack);
  const { id } = vmNamed(cloud, 'vm');
  const address = (await workspace.stateList()).find((each) => each.startsWith('cloudstack_instance.'))!;
  await workspace.run(['state', 'rm', address]);
  await expect(workspace.apply()).rejects.toThrow(NAME_TAKEN);
  await expect(recover(workspace, 'A machine is left behind', { VM_ID: id })).rejects.toThrow('expunging');

  await recover(workspace, 'The account may not expunge', { VM_ID: id });
  await converge(workspace, stack);
  expect(cloud.state.vms.map(({ name, state }) => `${name} ${state}`)).toEqual([`old-${id} Destroyed`, 'vm Running']);
}));
