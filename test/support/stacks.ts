import { TerraformStack, TerraformVariable } from 'cdktf';
import { CloudStackConnection, MachineSize, SecureVpc, TalosCluster, TalosClusterProps } from '../../src';
import { newApp } from './synth';

export const UUID = '0a1b2c3d-1111-4222-8333-abcdefabcdef';
export const MEDIUM = MachineSize.offering('Medium Instance');

/** The stack `test`, with a connection. */
export function newStack(app = newApp(), id = 'test'): TerraformStack {
  const stack = new TerraformStack(app, id);
  new CloudStackConnection(stack, 'cloud');
  return stack;
}

/** `test/vpc`. Props are untyped here, so that tests can get them wrong. */
export function newVpc(props: object = {}, stack = newStack(), id = 'vpc'): SecureVpc {
  return new SecureVpc(stack, id, { zone: 'zone-1', cidr: '10.0.0.0/16', ...props });
}

export const CLUSTER: Omit<TalosClusterProps, 'network'> = {
  adminCidrs: ['203.0.113.0/24'],
  talosVersion: 'v1.13.0',
  kubernetesVersion: '1.35.0',
  controlPlane: { count: 1, size: MEDIUM },
};

/** `test/k8s`, in the tier `nodes`. */
export function newCluster(props: any = {}, vpc = newVpc(), id = 'k8s'): TalosCluster {
  const network = 'network' in props ? props.network : vpc.addTier('nodes', { cidr: '10.0.1.0/24' });
  return new TalosCluster(TerraformStack.of(vpc), id, { ...CLUSTER, ...props, network });
}

export function variable(stack: TerraformStack, name: string, type = 'string'): TerraformVariable {
  return new TerraformVariable(stack, name, { type });
}
