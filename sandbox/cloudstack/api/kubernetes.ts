import { type Cloud, type Owner, sameOwner } from '../cloud';
import { type Commands, createJob, job, link, listing, ownedView, type View } from '../command';
import { check } from '../errors';
import { bounds } from '../ip';
import { checkQuotas, sizeOf } from '../quotas';
import type { Request } from '../request';
import type { KubernetesCluster, Network, ServiceOffering } from '../state';
import { allocateAddress, checkPortsFree, clearAddress, ensureSourceNat } from './address';
import { keyPairs } from './instance';
import { API_PORT, FIRST_SSH_PORT, nodesOf, openCluster, reconcileNodes, removeNodes } from './kubernetes-nodes';
import { removeNetwork } from './network';
import { networkDomain } from './vpc';

/** The default of `cloud.kubernetes.cluster.max.size`. */
const MAX_NODES = 10;

function view(cloud: Cloud, cluster: KubernetesCluster): View {
  const address = cloud.get('addresses', cluster.addressId);
  return {
    ...ownedView(cloud, cluster),
    ...link('zone', cloud.get('zones', cluster.zoneId)),
    ...link('kubernetesversion', cloud.get('kubernetesVersions', cluster.versionId)),
    ...link('serviceoffering', cloud.get('serviceOfferings', cluster.offeringId)),
    description: cluster.description,
    state: cluster.state,
    size: cluster.size,
    controlnodes: cluster.controlNodes,
    etcdnodes: cluster.etcdNodes,
    autoscalingenabled: cluster.autoscaling !== undefined,
    minsize: cluster.autoscaling?.min,
    maxsize: cluster.autoscaling?.max,
    keypair: cluster.keyPair,
    networkid: cluster.networkId,
    ipaddress: address.ip,
    ipaddressid: address.id,
    endpoint: `https://${address.ip}:${API_PORT}/`,
  };
}

function checkOffering({ name, customized, cpus = 0, memoryMib = 0 }: ServiceOffering): void {
  check(!customized, `Custom service offerings are not supported for creating clusters: ${name}`);
  check(cpus >= 2 && memoryMib >= 2048, `Service offering ${name} is too small: a node needs 2 CPUs and 2048 MB`);
}

function checkOfferings(r: Request, offering: ServiceOffering): void {
  const perRole = r.maps('nodeofferings').map((role) => r.ref('serviceOfferings', 'offering', role.offering ?? ''));
  [offering, ...perRole].forEach(checkOffering);
}

function checkCount(workers: number, others: number): void {
  check(workers >= 1, `Invalid cluster size count: ${workers}`);
  check(workers + others <= MAX_NODES, `Maximum cluster size can not exceed ${MAX_NODES}`);
}

function checkRoom(r: Request, owner: Owner, offering: ServiceOffering, nodes: number, rootGib: number): void {
  const { cpu, memory } = sizeOf(offering, {});
  checkQuotas(r.cloud, owner, {
    vm: nodes, cpu: nodes * cpu, memory: nodes * memory, volume: nodes, primarystorage: nodes * rootGib,
  });
}

function checkNetwork(r: Request, network: Network, nodes: number): void {
  check(sameOwner(network, r.owner()), `Unable to use network ${network.name}, permission denied`, 531);
  check(network.zoneId === r.params.zoneid, `Network ${network.name} is in another zone`);
  check(r.cloud.offeringOf(network).services.includes('Lb'), `Network ${network.name} does not support load balancing`);
  const taken = r.state.kubernetesClusters.some((other) => other.networkId === network.id);
  check(!taken, `Network ${network.name} is already used by another Kubernetes cluster`);
  const acl = r.cloud.find('aclLists', network.aclId);
  check(!acl?.seed || acl.name !== 'default_deny', `Network ${network.name} uses the default deny ACL`);
  const [first, last] = bounds(network.cidr);
  const used = r.state.vms.filter((vm) => vm.networkId === network.id).length + network.routerIps.length;
  check(last - first - 2 - used >= nodes, `Network ${network.name} has too few free addresses`, 533);
  for (const address of r.state.addresses.filter((each) => each.networkId === network.id && each.sourceNat)) {
    checkPortsFree(r.cloud, address, 'tcp', API_PORT, API_PORT);
    checkPortsFree(r.cloud, address, 'tcp', FIRST_SSH_PORT, FIRST_SSH_PORT + nodes - 1);
  }
}

function addNetwork(r: Request, name: string, zoneId: string): Network {
  const offering = r.state.networkOfferings.find((each) => each.name === 'DefaultNetworkOfferingforKubernetesService');
  check(offering, 'The network offering for Kubernetes clusters is missing');
  return r.cloud.add('networks', {
    ...r.stamp(name),
    displayText: name, cidr: '10.1.1.0/24', gateway: '10.1.1.1', zoneId, offeringId: offering.id,
    networkDomain: networkDomain(r, r.owner()), routerIps: [],
  });
}

function setState(r: Request, state: KubernetesCluster['state']): KubernetesCluster {
  const cluster = r.own('kubernetesClusters');
  nodesOf(r.cloud, cluster).forEach((vm) => (vm.state = state));
  return Object.assign(cluster, { state });
}

export const kubernetesCommands: Commands = {
  listKubernetesClusters: listing({ table: 'kubernetesClusters', key: 'kubernetescluster', view, filters: ['state'] }),

  createKubernetesCluster: createJob((r) => {
    const offering = r.ref('serviceOfferings', 'serviceofferingid');
    const fields = {
      ...r.stamp(r.text('name')),
      description: r.optional('description') ?? '',
      state: 'Running' as const,
      zoneId: r.ref('zones', 'zoneid').id,
      versionId: r.ref('kubernetesVersions', 'kubernetesversionid').id,
      offeringId: offering.id,
      size: r.int('size'),
      controlNodes: r.optionalInt('controlnodes') ?? 1,
      etcdNodes: r.optionalInt('etcdnodes') ?? 0,
      rootDiskGib: r.optionalInt('noderootdisksize') ?? 8,
      keyPair: keyPairs(r, r.owner())[0],
    };
    checkOfferings(r, offering);
    check(fields.controlNodes >= 1, `Invalid cluster control nodes count: ${fields.controlNodes}`);
    checkCount(fields.size, fields.controlNodes + fields.etcdNodes);
    checkRoom(r, fields, offering, fields.size + fields.controlNodes + fields.etcdNodes, fields.rootDiskGib);
    const given = r.optionalRef('networks', 'networkid');
    if (given) checkNetwork(r, given, fields.size + fields.controlNodes + fields.etcdNodes);

    const network = given ?? addNetwork(r, `${fields.name}-network`, fields.zoneId);
    const address = network.vpcId
      ? allocateAddress(r, network, { vpcId: network.vpcId, networkId: network.id, sourceNat: false })
      : ensureSourceNat(r, network);
    const cluster = r.cloud.add('kubernetesClusters', {
      ...fields, networkId: network.id, ownsNetwork: !given, addressId: address.id,
    });
    reconcileNodes(r, cluster);
    openCluster(r, cluster);
    return { kubernetescluster: view(r.cloud, cluster) };
  }),

  scaleKubernetesCluster: job((r) => {
    const cluster = r.own('kubernetesClusters');
    const others = cluster.controlNodes + cluster.etcdNodes;
    const offering = r.optionalRef('serviceOfferings', 'serviceofferingid')
      ?? r.cloud.get('serviceOfferings', cluster.offeringId);
    checkOfferings(r, offering);
    const size = r.optionalInt('size') ?? cluster.size;
    checkCount(size, others);
    checkRoom(r, cluster, offering, size - cluster.size, cluster.rootDiskGib);
    check(size === cluster.size || cluster.state === 'Running', 'Only a running cluster can change its size');
    if (r.flag('autoscalingenabled')) {
      const [min, max] = [r.int('minsize'), r.int('maxsize')];
      check(min >= 1 && min <= max, 'minsize must be at least 1, and no more than maxsize');
      checkCount(max, others);
      cluster.autoscaling = { min, max };
    } else if (r.has('autoscalingenabled')) {
      cluster.autoscaling = undefined;
    }
    reconcileNodes(r, Object.assign(cluster, { size, offeringId: offering.id }));
    return { kubernetescluster: view(r.cloud, cluster) };
  }),

  upgradeKubernetesCluster: job((r) => {
    const cluster = r.own('kubernetesClusters');
    const from = r.cloud.get('kubernetesVersions', cluster.versionId).name;
    const to = r.ref('kubernetesVersions', 'kubernetesversionid');
    const minor = (version: string): number => Number(version.split('.')[1]);
    check(cluster.state === 'Running', `Kubernetes cluster ${cluster.name} is not in running state`);
    check(to.name.localeCompare(from, 'en', { numeric: true }) > 0, `Cannot go back from ${from} to ${to.name}`);
    check(minor(to.name) - minor(from) <= 1, `Upgrades go one minor version at a time: ${from} to ${to.name}`);
    return { kubernetescluster: view(r.cloud, Object.assign(cluster, { versionId: to.id })) };
  }),

  startKubernetesCluster: job((r) => ({ kubernetescluster: view(r.cloud, setState(r, 'Running')) })),

  stopKubernetesCluster: job((r) => void setState(r, 'Stopped')),

  deleteKubernetesCluster: job((r) => {
    const { cloud } = r;
    const cluster = r.own('kubernetesClusters');
    const address = cloud.get('addresses', cluster.addressId);
    const strangers = r.state.vms.some((vm) => vm.networkId === cluster.networkId && vm.clusterId !== cluster.id);
    check(!cluster.ownsNetwork || !strangers, `The network of cluster ${cluster.name} holds other VMs`, 530);
    removeNodes(cloud, cluster);
    if (address.vpcId) {
      clearAddress(cloud, address);
      cloud.remove('addresses', address);
    }
    if (cluster.ownsNetwork) removeNetwork(cloud, cloud.get('networks', cluster.networkId));
    cloud.remove('kubernetesClusters', cluster);
  }),
};
