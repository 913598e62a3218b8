import { TerraformStack, TerraformVariable } from 'cdktf';
import { AclRuleSet, TalosClusterBase, TalosMetalCluster } from '../../../../src';
import { newCluster, newStack, newVpc, UUID } from '../../../support/stacks';

export const AGE_KEY = `age1${'q'.repeat(58)}`;

export function secret(cluster: TalosClusterBase): string {
  const stack = TerraformStack.of(cluster);
  const known = stack.node.tryFindChild('key') as TerraformVariable | undefined;
  return (known ?? new TerraformVariable(stack, 'key', { type: 'string', sensitive: true })).stringValue;
}

const account = (cluster: TalosClusterBase) =>
  ({ apiUrl: 'https://192.0.2.1:8443/client/api', apiKey: secret(cluster), secretKey: secret(cluster) });

/** Each add-on with the least that it needs. Options are untyped, so that tests can get them wrong. */
export const ADD = {
  cilium: (cluster, options?) => cluster.addCilium(options),
  controller: (cluster, options?) => cluster.addCloudStackController({ ...account(cluster), ...options }),
  csi: (cluster, options?) => cluster.addCloudStackCsi({ ...account(cluster), diskOfferingId: UUID, ...options }),
  ceph: (cluster, options?) => cluster.addCephCsi({
    clusterId: UUID, monitors: ['192.0.2.2'], pool: 'rbd', userId: 'k8s', userKey: secret(cluster),
    storageClass: { isDefault: false }, ...options,
  }),
  monitoring: (cluster, options?) => cluster.addMonitoring(options),
  argoCd: (cluster, options?) => cluster.addArgoCd(options),
  application: (cluster, options?) =>
    cluster.addArgoCdApplication('shop', { source: { repoUrl: 'git@example.com:a.git', path: '.' }, ...options }),
  backup: (cluster, options?) => cluster.addEtcdBackup({
    endpoint: 'https://192.0.2.3', bucket: 'b', accessKey: secret(cluster), secretKey: secret(cluster),
    agePublicKey: AGE_KEY, ...options,
  }),
} satisfies Record<string, (cluster: TalosClusterBase, options?: any) => unknown>;

/** `test/k8s`, in a tier that filters egress. */
export function closedCluster() {
  const vpc = newVpc();
  const acl = new AclRuleSet(vpc, 'acl', { vpc, allowAllOutbound: false });
  return newCluster({ network: vpc.addTier('nodes', { cidr: '10.0.1.0/24', acl }) }, vpc);
}

/** `test/metal`, with one machine. */
export function newMetalCluster(address = '10.0.1.11'): TalosMetalCluster {
  return new TalosMetalCluster(newStack(), 'metal', {
    talosVersion: 'v1.13.0', kubernetesVersion: '1.35.0',
    controlPlanes: [{ name: 'one', address, installDisk: '/dev/sda' }],
  });
}
