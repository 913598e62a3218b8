import { TerraformStack } from 'cdktf';
import { startSandbox } from '../../../sandbox';
import { STOCK_SETTINGS } from '../../../sandbox/cloudstack';
import { IsolatedNetwork, MachineImage, VirtualMachine, VirtualMachineProps } from '../../../src';
import { MEDIUM, newStack } from '../../support/stacks';
import { synth } from '../../support/synth';
import { Engine, Workspace } from '../support/engine';

type Cloud = Awaited<ReturnType<typeof startSandbox>>['cloud'];

/** Runs `body` on a stand-in with stock settings and quotas, but for the right to expunge. */
export async function onStockCloud(engine: Engine, body: (workspace: Workspace, cloud: Cloud) => Promise<unknown>) {
  const settings = { ...STOCK_SETTINGS, 'allow.user.expunge.recover.vm': true };
  const sandbox = await startSandbox({ talos: false, minio: false, settings });
  const workspace = new Workspace(engine, sandbox.env);
  try {
    await body(workspace, sandbox.cloud);
  } finally {
    await workspace.dispose();
    await sandbox.stop();
  }
}

/** The folder of a stack with a machine under each of these names. */
export function machines(all: Record<string, (stack: TerraformStack) => Partial<VirtualMachineProps>>): string {
  const stack = newStack();
  const network = new IsolatedNetwork(stack, 'net', { zone: 'zone-1', cidr: '10.1.0.0/24' });
  const image = MachineImage.lookup('Ubuntu 24.04 LTS');
  for (const [name, props] of Object.entries(all)) {
    new VirtualMachine(stack, name, { name, network, image, size: MEDIUM, ...props(stack) });
  }
  return synth(stack).dir;
}

/** Applies a stack, and expects the next plan to be empty. */
export async function converge(workspace: Workspace, stack: string, ...args: string[]) {
  await workspace.load(stack);
  await workspace.apply(...args);
  expect((await workspace.plan(...args)).changes).toEqual([]);
}

export const vmNamed = (cloud: Cloud, name: string) => cloud.state.vms.find((vm) => vm.name === name)!;
