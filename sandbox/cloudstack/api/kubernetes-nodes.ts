import type { Cloud, Table } from '../cloud';
import { entity, type Request } from '../request';
import type { KubernetesCluster, Vm } from '../state';
import { addVm, expunge } from './instance';
import { guestIp } from './network';

export const API_PORT = 6443;
export const FIRST_SSH_PORT = 2222;
const SSH_PORT = 22;

export function nodesOf(cloud: Cloud, cluster: KubernetesCluster): Vm[] {
  return cloud.state.vms.filter((vm) => vm.clusterId === cluster.id);
}

function ruleName(cluster: KubernetesCluster, port: number): string {
  return `${cluster.name} (${cluster.id}) port ${port}`;
}

/** Adds an allow rule at the top of an ACL, and pushes down the rules that are in its way. */
function allowFirst(cloud: Cloud, aclId: string, name: string, port: number): void {
  const rules = cloud.state.aclRules.filter((rule) => rule.aclId === aclId).sort((a, b) => a.number - b.number);
  let above = 1;
  for (const rule of rules) above = rule.number = Math.max(rule.number, above + 1);
  cloud.add('aclRules', {
    ...entity(name),
    aclId, number: 1, action: 'allow', direction: 'ingress',
    protocol: 'tcp', cidrs: ['0.0.0.0/0'], startPort: port, endPort: port,
  });
}

/** Publishes the API to everybody, as the service does. In a VPC it opens SSH in the tier's ACL too. */
export function openCluster(r: Request, cluster: KubernetesCluster): void {
  const { cloud } = r;
  const { addressId, networkId } = cluster;
  cloud.add('balancers', {
    ...r.stamp(ruleName(cluster, API_PORT), cluster),
    description: 'api-lb', algorithm: 'roundrobin', protocol: 'tcp', addressId, networkId,
    publicPort: API_PORT, privatePort: API_PORT, cidrs: [],
    memberIds: nodesOf(cloud, cluster).slice(0, cluster.controlNodes).map((vm) => vm.id),
  });
  const acl = cloud.find('aclLists', cloud.get('networks', networkId).aclId);
  if (acl?.vpcId) [API_PORT, SSH_PORT].forEach((port) => allowFirst(cloud, acl.id, ruleName(cluster, port), port));
}

function removeRules(cloud: Cloud, cluster: KubernetesCluster, tables: Table[]): void {
  const names = [API_PORT, SSH_PORT].map((port) => ruleName(cluster, port));
  tables.forEach((table) => cloud.remove(table, (rule) => names.includes(rule.name)));
}

/** Brings the VMs, and the SSH forward that each has, in line with the cluster's size and offering. */
export function reconcileNodes(r: Request, cluster: KubernetesCluster): void {
  const { cloud } = r;
  const { addressId, networkId } = cluster;
  const network = cloud.get('networks', networkId);
  const fixed = cluster.controlNodes + cluster.etcdNodes;
  const total = fixed + cluster.size;
  nodesOf(cloud, cluster).slice(total).forEach((vm) => expunge(cloud, vm));
  nodesOf(cloud, cluster).forEach((vm) => (vm.offeringId = cluster.offeringId));
  for (let index = nodesOf(cloud, cluster).length; index < total; index++) {
    const role = index < cluster.controlNodes ? 'control' : index < fixed ? 'etcd' : 'node';
    const name = `${cluster.name}-${role}-${cloud.scatter(cluster.name).toString(16)}`;
    const vm = addVm(r, {
      ...r.stamp(name, cluster),
      displayName: name, state: cluster.state, boots: 1, clusterId: cluster.id,
      zoneId: cluster.zoneId, templateId: r.state.templates[0].id, offeringId: cluster.offeringId,
      hypervisor: r.state.templates[0].hypervisor,
      networkId, ip: guestIp(cloud, network, name), userData: '', details: {},
      keyPairs: cluster.keyPair ? [cluster.keyPair] : [], affinityGroupIds: [], securityGroupIds: [],
    }, cluster.rootDiskGib);
    const port = FIRST_SSH_PORT + index;
    cloud.add('forwards', {
      ...r.stamp(`${name} ssh`, cluster),
      addressId, networkId, vmId: vm.id, protocol: 'tcp',
      publicPort: port, publicEndPort: port, privatePort: SSH_PORT, privateEndPort: SSH_PORT,
    });
  }
  if (network.vpcId) return;
  removeRules(cloud, cluster, ['firewallRules']);
  const ranges = [[API_PORT, API_PORT, API_PORT], [SSH_PORT, FIRST_SSH_PORT, FIRST_SSH_PORT + total - 1]];
  for (const [port, startPort, endPort] of ranges) {
    cloud.add('firewallRules', {
      ...r.stamp(ruleName(cluster, port), cluster),
      direction: 'ingress', addressId, networkId,
      protocol: 'tcp', cidrs: ['0.0.0.0/0'], destinationCidrs: [], startPort, endPort,
    });
  }
}

export function removeNodes(cloud: Cloud, cluster: KubernetesCluster): void {
  removeRules(cloud, cluster, ['balancers', 'aclRules', 'firewallRules']);
  nodesOf(cloud, cluster).forEach((vm) => expunge(cloud, vm));
}
