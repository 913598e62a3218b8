import { App, TerraformOutput, TerraformStack } from 'cdktf';
import {
  CloudStackConnection, IsolatedNetwork, MachineImage, MachineSize, Peer, SecureVpc, TaintEffect, TalosCluster,
  TalosClusterBase, TalosClusterOptions, TalosMetalCluster, TalosPatch,
} from 'cdktf-sovereign';
import { OFFICE, secretOf, uuid } from './values';

const versions = { talosVersion: 'v1.13.0', kubernetesVersion: '1.35.0' };
const size = MachineSize.offering('Medium Instance');
const taints = [{ key: 'gpu', value: 'yes', effect: TaintEffect.NO_SCHEDULE }];
const sysctl = (name: string): TalosPatch => TalosPatch.fromObject({ machine: { sysctls: { [name]: '1' } } });

const options: TalosClusterOptions = {
  ...versions,
  name: 'named',
  apiDnsName: 'k8s.example.com',
  configContract: 'v1.12',
  podCidr: '10.200.0.0/16',
  serviceCidr: '10.201.0.0/16',
  schematic: 'a'.repeat(64),
  readyTimeoutSeconds: 300,
  deletionProtection: false,
  patches: [TalosPatch.fromFile('files/patch.yaml'), TalosPatch.fromYaml('machine:\n  env:\n    A: "${HOME}"\n')],
};

/** A protected cluster in an isolated network, with what holds data in it. */
export function cluster(app: App): void {
  const stack = new TerraformStack(app, 'cluster');
  new CloudStackConnection(stack, 'cloud');
  const k8s = new TalosCluster(stack, 'k8s', {
    ...versions,
    network: new IsolatedNetwork(stack, 'net', { zone: 'zone-1', cidr: '10.1.0.0/24', allowAllOutbound: true }),
    adminCidrs: (process.env.ADMIN_CIDRS ?? OFFICE).split(','),
    controlPlane: { count: 1, size },
  });
  const pool = k8s.addWorkerPool('edge', { count: 1, size });
  k8s.addIngress('web', { pool, ports: [{ port: 443, targetPort: 30443 }], allowedSources: [Peer.anyIpv4()] });
  const spec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
  k8s.addManifest('claim', {
    objects: [{ apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name: 'data' }, spec }], wait: false,
  });
  k8s.addManifest('settings', { files: ['files/manifest.yaml'] });
  k8s.addHelmChart('local', { chart: './files/chart' });
  new TerraformOutput(stack, 'kubeconfig', { value: k8s.kubeconfig, sensitive: true });
}

function addEverything(k8s: TalosClusterBase, secret: string): void {
  k8s.addCilium({ values: { hubble: { enabled: true } } });
  k8s.addCephCsi({
    clusterId: uuid(1), monitors: ['192.0.2.11'], pool: 'kubernetes', userId: 'kubernetes', userKey: secret,
    storageClass: { name: 'ceph', isDefault: false, deletionProtection: true },
  });
  k8s.addMonitoring({ nodeCidrs: ['10.0.1.0/24', '192.0.2.0/24'] });
  k8s.addEtcdBackup({
    endpoint: 'https://s3.example.com', bucket: 'backups', prefix: 'etcd', region: 'eu-1', schedule: '0 3 * * *',
    accessKey: secret, secretKey: secret, agePublicKey: `age1${'q'.repeat(58)}`,
  });
  k8s.addArgoCd({ timeoutSeconds: 900 });
  k8s.addArgoCdApplication('shop', {
    source: { repoUrl: 'https://charts.example.com', chart: 'shop', revision: '1.0.0', helmValues: { replicas: 2 } },
    namespace: 'shop', project: 'shops', autoSync: true, prune: true, deletionProtection: true,
  });
  const cache = k8s.addHelmChart('cache', {
    chart: 'cache', repository: 'https://charts.example.com', version: '2.4.1', namespace: 'caches',
    releaseName: 'hot', createNamespace: false, valuesYaml: 'replicas: 2\n', wait: false,
  });
  k8s.addManifest('space', {
    yaml: 'apiVersion: v1\nkind: Namespace\nmetadata:\n  name: space\n', namespace: 'other', takeOwnership: true,
    deletionProtection: true, dependsOn: [cache],
  });
}

export function clusterOptions(app: App): void {
  const stack = new TerraformStack(app, 'cluster-options');
  new CloudStackConnection(stack, 'cloud');
  const vpc = new SecureVpc(stack, 'vpc', { zone: 'zone-1', project: 'platform', cidr: '10.0.0.0/16' });
  const k8s = new TalosCluster(stack, 'k8s', {
    ...options,
    network: vpc.addTier('nodes', { cidr: '10.0.1.0/24' }),
    adminCidrs: [OFFICE],
    image: MachineImage.lookup('talos'),
    internalVip: '10.0.1.250',
    secretsFile: 'secrets.yaml',
    uefi: true,
    expunge: false,
    spreadOverHosts: true,
    deletionProtection: true,
    controlPlane: { count: 3, size, allowWorkloads: true, unprotectedNodes: [2], labels: { a: 'b' }, rootDiskGib: 40 },
  });
  const pool = k8s.addWorkerPool('gpu', {
    count: 2, size: MachineSize.custom('Custom', { cpus: 4, memoryMib: 8192 }), taints, spreadOverHosts: false,
    patches: [sysctl('net.ipv4.ip_forward')],
  });
  k8s.addIngress('web', { pool, ports: [{ port: 80 }], allowedSources: [Peer.ipv4(OFFICE)], proxyProtocol: true });
  new TerraformOutput(stack, 'first_gpu', { value: pool.nodes[0].privateIp });
  const secret = secretOf(stack);
  addEverything(k8s, secret);
  const account = { apiUrl: 'https://cloud.example.com/client/api', apiKey: secret, secretKey: secret, projectId: uuid(2) };
  k8s.addCloudStackController({ ...account, publicLoadBalancers: true });
  k8s.addCloudStackCsi({ ...account, diskOfferingId: uuid(3), storageClass: { name: 'disks' } });
}

export function metal(app: App): void {
  const installDisk = '/dev/sda';
  new TalosMetalCluster(new TerraformStack(app, 'metal'), 'k8s', {
    ...versions,
    controlPlanes: [{ name: 'c1', address: '192.0.2.201', installDisk }],
    workers: [{ name: 'w1', address: '192.0.2.202', installDisk }],
  }).addHelmChart('local', { chart: './files/chart' });
}

export function metalOptions(app: App): void {
  const stack = new TerraformStack(app, 'metal-options');
  const installDisk = '/dev/nvme0n1';
  const k8s = new TalosMetalCluster(stack, 'k8s', {
    ...options,
    schematic: undefined,
    installerImage: 'registry.example.com/installer:v1.13.0',
    apiAddress: '192.0.2.200',
    allowWorkloadsOnControlPlanes: true,
    controlPlanes: [1, 2, 3].map((number) =>
      ({ name: `c${number}`, address: `192.0.2.20${number}`, installDisk, wipeOnRemoval: number === 3 })),
    workers: [
      { name: 'w1', address: '192.0.2.211', installDisk, labels: { a: 'b' }, taints, deletionProtection: true },
      { name: 'w2', address: '192.0.2.212', installDisk, wipeOnRemoval: true, patches: [sysctl('vm.swappiness')] },
    ],
  });
  addEverything(k8s, secretOf(stack));
  new TerraformOutput(stack, 'first_worker', { value: k8s.workers[0].address });
}
