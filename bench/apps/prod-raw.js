// The same stack on the bindings alone, each loaded by itself as from a `.gen` folder. The benchmark fails unless the
// two give the same JSON, so a change in what the constructs emit has to be made here too.
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const {
  App, Fn, S3Backend, TerraformAsset, TerraformIterator, TerraformLocal, TerraformOutput,
  TerraformResource, TerraformStack,
} = require('cdktf');
const { Construct } = require('constructs');

const binding = (name) => require(`cdktf-sovereign/lib/providers/${name}`);
const { AffinityGroup } = binding('cloudstack/affinity-group');
const { Instance } = binding('cloudstack/instance');
const { Ipaddress } = binding('cloudstack/ipaddress');
const { LoadbalancerRule } = binding('cloudstack/loadbalancer-rule');
const { Network } = binding('cloudstack/network');
const { NetworkAcl } = binding('cloudstack/network-acl');
const { NetworkAclRule } = binding('cloudstack/network-acl-rule');
const { CloudstackProvider } = binding('cloudstack/provider');
const { Template } = binding('cloudstack/template');
const { Vpc } = binding('cloudstack/vpc');
const { HelmProvider } = binding('helm/provider');
const { Release } = binding('helm/release');
const { DataHttp } = binding('http/data-http');
const { HttpProvider } = binding('http/provider');
const { ClusterKubeconfig } = binding('talos/cluster-kubeconfig');
const { DataTalosClientConfiguration } = binding('talos/data-talos-client-configuration');
const { DataTalosMachineConfiguration } = binding('talos/data-talos-machine-configuration');
const { MachineBootstrap } = binding('talos/machine-bootstrap');
const { MachineConfigurationApply } = binding('talos/machine-configuration-apply');
const { MachineSecrets } = binding('talos/machine-secrets');
const { TalosProvider } = binding('talos/provider');

const SCHEMATIC = '376567988ad370138ad8b2698212367b8edcb69b5fd68c80be1f2ec7d603b4ba';
const IMAGE = `KVM RAW https://factory.talos.dev/image/${SCHEMATIC}/v1.13.9/cloudstack-amd64.raw.gz`;
const [zone, project] = ['zone-1', 'platform'];

const at = (element) => `${element.terraformResourceType ?? 'local'}.${element.friendlyUniqueId}`;
const yamlOf = (scope, id, value) => Fn.yamlencode(new TerraformLocal(scope, id, value).expression);
const spelt = (scope, attribute, prop, value) => ({
  condition: `\${self.${attribute} == "${value}"}`,
  errorMessage: `${scope.node.path}: CloudStack spells this ${prop} "\${self.${attribute}}"; `
    + 'write exactly that, or no plan will ever settle.',
});
// Not `DataResource`, whose runs of `terraform version` would flatter the library.
function held(scope, id, input, dependsOn) {
  const resource = new TerraformResource(scope, id, {
    terraformResourceType: 'terraform_data', dependsOn, lifecycle: { ignoreChanges: ['input'] },
  });
  resource.addOverride('input', input);
  return resource;
}
function unchanged(scope, id, prop, value, reason, otherwise) {
  const now = at(new TerraformLocal(scope, `${id}Now`, value));
  const record = at(held(scope, id, `\${${now}}`));
  return {
    condition: `\${${record}.input == ${now}}`,
    errorMessage: `${scope.node.path}: ${prop} cannot change from \${jsonencode(${record}.input)} to `
      + `\${jsonencode(${now})}, because ${reason}. Set it to the old value${otherwise} apply with -replace=${record}`,
  };
}
function guard(scope, id, precondition) {
  return new TerraformResource(scope, id, { terraformResourceType: 'terraform_data', lifecycle: { precondition } });
}

const app = new App();
const stack = new TerraformStack(app, 'prod');
new S3Backend(stack, {
  bucket: 'terraform-states', key: 'platform/prod.tfstate', region: 'us-east-1', usePathStyle: true,
  endpoints: { s3: 'https://s3.example.com' }, skipCredentialsValidation: true, skipMetadataApiCheck: true,
  skipRegionValidation: true, skipRequestingAccountId: true, skipS3Checksum: true,
}).addOverride('use_lockfile', true);
stack.addOverride('terraform.required_version', '>= 1.10.0');
for (const Provider of [CloudstackProvider, TalosProvider, HttpProvider]) new Provider(stack, Provider.name);

const vpcScope = new Construct(stack, 'vpc');
const vpcOffering = 'Redundant VPC offering';
const vpc = new Vpc(vpcScope, 'Resource', {
  zone, project, name: 'prod-vpc', displayText: 'prod-vpc', cidr: '10.0.0.0/16', vpcOffering,
  lifecycle: {
    postcondition: [
      spelt(vpcScope, 'zone', 'zone', zone), spelt(vpcScope, 'project', 'project', project),
      spelt(vpcScope, 'vpc_offering', 'vpcOffering', vpcOffering),
    ],
  },
});
const tierScope = new Construct(vpcScope, 'nodes');
const aclScope = new Construct(tierScope, 'Acl');
const swapped = { project, lifecycle: { createBeforeDestroy: true } };
const acl = new NetworkAcl(aclScope, 'Resource', { ...swapped, name: 'prod-vpc-nodes-2d79278dd38a', vpcId: vpc.id });
const rules = new NetworkAclRule(aclScope, 'Rules', {
  ...swapped, aclId: acl.id, managed: true,
  rule: [{
    ruleNumber: 100, action: 'allow', trafficType: 'egress', cidrList: ['0.0.0.0/0'], protocol: 'all',
    description: 'egress policy',
  }],
});
const networkOffering = 'DefaultIsolatedNetworkOfferingForVpcNetworks';
const tier = new Network(tierScope, 'Resource', {
  zone, project, name: 'prod-vpc-nodes', displayText: 'prod-vpc-nodes', cidr: '10.0.1.0/24', networkOffering,
  vpcId: vpc.id, aclId: rules.id,
  lifecycle: { postcondition: [spelt(tierScope, 'network_offering', 'networkOffering', networkOffering)] },
});

const k8s = new Construct(stack, 'k8s');
const address = new Ipaddress(k8s, 'Address', { zone, project, vpcId: vpc.id, lifecycle: { preventDestroy: true } });
const born = at(held(k8s, 'BirthAddOns', 'Talos'));
const contract = new TerraformLocal(k8s, 'Contract', held(k8s, 'BirthContract', 'v1.13').getStringAttribute('input'));
const byHand = ', or build a new cluster. If no node exists yet, or you are migrating the nodes by hand,';
const settings = [
  ['BirthName', 'name', 'prod-k8s',
    'every node has it in its configuration, and machines keep the names that they were made with'],
  ['BirthPodCidr', 'podCidr', '10.244.0.0/16', 'each node keeps the part of the old range that it was given'],
  ['BirthServiceCidr', 'serviceCidr', '10.96.0.0/12',
    'Services, the cluster\'s DNS among them, keep their addresses in the old range'],
  ['ContractInUse', 'configContract', contract.asString,
    'the defaults of another contract can make the nodes\' data unreadable'],
  ['BirthPatches', 'what patches say of the cluster\'s name, ranges and DNS domain', 'nothing',
    'running nodes, pods and Services keep the old ones'],
].map((row) => unchanged(k8s, ...row, byHand));
const undo = 'Undo the edit, or build a new cluster. If no node exists yet, or you are migrating the nodes by hand, '
  + `apply with -replace=${born}`;
const removed = `setsubtract(split(",", ${born}.input), ["Talos","Cilium","CloudStackController"])`;
const noneRemoved = {
  condition: `\${length(${removed}) == 0}`,
  errorMessage: `prod/k8s: the add-on \${join(", ", ${removed})} cannot be removed from a running cluster, `
    + `because the cluster was born with it and depends on it. ${undo}`,
};
const addOnGuard = guard(k8s, 'AddOnGuard', Object.entries({
  Cilium: 'Talos neither removes the old pod network nor moves running pods to the new one',
  CloudStackController: 'a node is handed to a cloud controller only when it first registers',
}).map(([addOn, reason]) => ({
  condition: `\${!contains(split(",", ${born}.input), "${addOn}")}`,
  errorMessage: `prod/k8s: add${addOn}() cannot be removed from a running cluster, because ${reason}. ${undo}`,
})).concat(noneRemoved, settings));
const [from, to] = ['Running', 'Target'].map((id) => `${at(held(k8s, `Kubernetes${id}`, '1.35.0'))}.input`);
const upgrade = 'cdktf-sovereign upgrade --stack prod';
const versionGuard = guard(k8s, 'KubernetesGuard', [{
  condition: `\${${from} == ${to}}`,
  errorMessage: `prod/k8s: the upgrade from Kubernetes \${${from}} to \${${to}} has not finished. `
    + `Set kubernetesVersion to \${${to}} and run: ${upgrade}`,
}, {
  condition: `\${${from} != ${to} || ${from} == "1.35.0"}`,
  errorMessage: `prod/k8s: kubernetesVersion is 1.35.0, but the cluster runs \${${from}}, and an apply would `
    + `change every node at once. Set it to \${${from}}, or upgrade with: ${upgrade}`,
}]);
const secrets = new MachineSecrets(k8s, 'Secrets', {
  talosVersion: 'v1.13', dependsOn: [addOnGuard], lifecycle: { ignoreChanges: ['talos_version'], preventDestroy: true },
});
const url = `https://${address.ipAddress}:6443`;
const endpoint = new TerraformLocal(k8s, 'Endpoint', url);
const secretsLocal = new TerraformLocal(k8s, 'MachineSecrets', secrets.interpolationForAttribute('machine_secrets'));
const basePatch = yamlOf(k8s, 'BasePatch', {
  machine: {
    certSANs: [address.ipAddress], install: { image: `factory.talos.dev/cloudstack-installer/${SCHEMATIC}:v1.13.9` },
  },
  cluster: { network: { podSubnets: ['10.244.0.0/16'], serviceSubnets: ['10.96.0.0/12'] } },
});

const imageScope = new Construct(k8s, 'Image');
const imagesInUse = [IMAGE];
const inUse = new TerraformLocal(imageScope, 'InUse', imagesInUse);
const part = (index) => `\${split(" ", each.key)[${index}]}`;
const template = new Template(imageScope, 'Resource', {
  zone, project, forEach: TerraformIterator.fromList(Fn.compact(inUse.asList)),
  name: 'prod-k8s-talos-${substr(sha256(each.key), 0, 8)}', displayText: part(2), hypervisor: part(0), format: part(1),
  url: '${replace(split(" ", each.key)[2], "https://factory.talos.dev/", "https://pxe.factory.talos.dev/")}',
  osType: 'Other PV Virtio-SCSI (64-bit)', isReadyTimeout: 1800, lifecycle: { ignoreChanges: ['url'] },
});
const current = new TerraformLocal(imageScope, 'Current', `\${${at(template)}[${at(inUse)}[0]].id}`);

function group(id, machineType, rootDiskSize, details, patches, after) {
  const serviceOffering = 'Custom';
  const scope = new Construct(k8s, id);
  const configIn = (owner, ...more) => new DataTalosMachineConfiguration(owner, 'Config', {
    clusterName: 'prod-k8s', clusterEndpoint: endpoint.asString, machineType, machineSecrets: secretsLocal.expression,
    talosVersion: contract.asString, kubernetesVersion: '1.35.0',
    configPatches: new TerraformLocal(owner, 'Patches', [basePatch, ...patches, ...more]).asList,
  }).machineConfiguration;
  const config = configIn(scope);
  const noEtcd = JSON.stringify({ cluster: { etcd: { listenSubnets: ['!0.0.0.0/0', '!::/0'] } } });
  const bootConfig = machineType === 'worker' ? config : configIn(new Construct(scope, 'Boot'), noEtcd);
  const spread = new AffinityGroup(scope, 'Spread', {
    project, name: `prod-k8s-${id}`, type: `${machineType === 'worker' ? 'non-strict ' : ''}host anti-affinity`,
    lifecycle: { ignoreChanges: ['name'] },
  });
  const wanted = at(new TerraformLocal(scope, 'Wanted', {
    uefi: false, root_disk_size: rootDiskSize, service_offering: serviceOffering, details,
  }));
  const userData = Fn.base64gzip(bootConfig);
  const [nodes, assert] = [[], []];
  for (const number of [1, 2, 3]) {
    const node = new Construct(scope, `${number}`);
    const name = `prod-k8s-${id}-${number}`;
    const record = held(node, 'Image', IMAGE);
    imagesInUse.push(record.getStringAttribute('input'));
    const machine = new Instance(node, 'Resource', {
      zone, project, name, displayName: name, networkId: tier.id, serviceOffering, details, rootDiskSize,
      template: `\${${at(record)}.input == "" ? ${at(current)} : ${at(template)}[${at(record)}.input].id}`,
      uefi: false, affinityGroupIds: [spread.id], userData, expunge: true,
      dependsOn: number > 1 ? [nodes.at(-1).machine] : after && [after.machine],
      lifecycle: {
        preventDestroy: machineType !== 'worker',
        ignoreChanges: [
          'template', 'user_data', 'name', 'uefi', 'boot_mode', 'root_disk_size', 'details', 'affinity_group_ids',
          'service_offering',
        ],
        replaceTriggeredBy: [at(record)],
      },
    });
    const tests = [
      `${at(machine)}.name == "${name}"`, `${at(machine)}.uefi == ${wanted}.uefi`,
      `${at(machine)}.root_disk_size == tonumber(${wanted}.root_disk_size)`,
      `lower(${at(machine)}.service_offering) == lower(${wanted}.service_offering)`,
      `${at(machine)}.details == tomap({ for key, value in ${wanted}.details : key => tostring(value) })`,
    ];
    assert.push({
      condition: `\${${tests.join(' && ')}}`,
      error_message: `${node.node.path} keeps the name, size, disk or firmware that it was created with. `
        + `To change them, run: cdktf-sovereign replace-node ${name}`,
    });
    nodes.push({ node, name, machine, config });
  }
  stack.addOverride(`check.${stack.getLogicalId(new Construct(scope, 'UpToDate').node)}`, { assert });
  return nodes;
}

const planePatch = yamlOf(k8s, 'ControlPlanePatch', { cluster: { allowSchedulingOnControlPlanes: false } });
const planes = group('cp', 'controlplane', 20, { cpuNumber: '2', memory: '4096', cpuSpeed: '2000' }, [planePatch]);
const size = { cpuNumber: '4', memory: '8192', cpuSpeed: '2000' };
const workers = group('general', 'worker', 30, size, [], planes.at(-1));
const balancers = Object.entries({ Kubernetes: 6443, Talos: 50000 }).map(([id, port]) =>
  new LoadbalancerRule(k8s, `${id}Api`, {
    project, name: `prod-k8s-${id.toLowerCase()}`, ipAddressId: address.id, networkId: tier.id, protocol: 'tcp',
    algorithm: 'roundrobin', publicPort: port, privatePort: port, memberIds: planes.map(({ machine }) => machine.id),
    cidrlist: ['203.0.113.0/24', '10.0.1.0/24', `${vpc.sourceNatIp}/32`],
  }));

const { caCertificate, clientCertificate, clientKey } = secrets.clientConfiguration;
const clientConfiguration = { caCertificate, clientCertificate, clientKey };
const target = ({ machine }) =>
  ({ endpoint: address.ipAddress, nodeAttribute: machine.ipAddress, clientConfiguration });
const configure = (member, after) => member.apply = new MachineConfigurationApply(member.node, 'Apply', {
  ...target(member), machineConfigurationInput: member.config, applyMode: 'staged_if_needing_reboot',
  onDestroy: { reset: true, graceful: after.length > 0, reboot: false },
  dependsOn: [...balancers, ...after.length > 0 ? after : [versionGuard]],
  lifecycle: { preventDestroy: planes.includes(member) || undefined, replaceTriggeredBy: [`${at(member.machine)}.id`] },
});
const [first] = planes;
const applies = [configure(first, [])];
const bootstrap = new MachineBootstrap(k8s, 'Bootstrap', { ...target(first), dependsOn: [applies[0]] });
for (const plane of planes.slice(1)) applies.push(configure(plane, [bootstrap, applies.at(-1)]));
applies.push(...workers.map((worker) => configure(worker, [bootstrap, applies.at(-1)])));
const kubeconfig = new ClusterKubeconfig(k8s, 'Kubeconfig', {
  ...target(first), certificateRenewalDuration: '720h', dependsOn: [bootstrap],
  lifecycle: { replaceTriggeredBy: [`${at(address)}.id`, `${at(secrets)}.machine_secrets`] },
});
const talosconfig = new DataTalosClientConfiguration(k8s, 'Talosconfig', {
  clusterName: 'prod-k8s', clientConfiguration, endpoints: [address.ipAddress], nodes: [first.machine.ipAddress],
});

const client = kubeconfig.kubernetesClientConfiguration;
const [ca, certificate, key] = [client.caCertificate, client.clientCertificate, client.clientKey]
  .map((value) => Fn.base64decode(value));
const access = { caCertPem: Fn.sensitive(ca), clientCertPem: Fn.sensitive(certificate), clientKeyPem: key };
const waits = require('./prod-raw-waits')({ DataHttp, at, held, access, host: client.host });
for (const index of [1, 2]) waits.roll(planes[index - 1], planes[index]);
const triggers = [first.machine.id, Fn.sha256(first.config), balancers[0].id];
const marker = waits.marker(k8s, 'ReadyMarker', triggers, [kubeconfig, ...applies]);
const ready = waits.request(k8s, 'Ready', marker, 'readyz', 0, {
  lifecycle: {
    postcondition: [{
      condition: '${self.status_code == 200}',
      errorMessage: 'prod/k8s: the Kubernetes API answered /readyz with ${self.status_code}.',
    }],
  },
});

const members = [...planes, ...workers];
waits.awaitNodes(k8s, members, ready);

const kubernetes = { host: client.host, clusterCaCertificate: ca, clientCertificate: certificate, clientKey: key };
const provider = new HelmProvider(k8s, 'Helm', { alias: 'helm_k8s', kubernetes });
function chartIn(scope, name, template, ...more) {
  const hash = createHash('sha256');
  for (const file of ['Chart.yaml', `templates/${template}`, ...more]) {
    const bytes = fs.readFileSync(`charts/${name}/${file}`);
    hash.update(`${file}\0${bytes.length}\0`).update(bytes);
  }
  const assetHash = hash.digest('hex').slice(0, 32);
  return `./${new TerraformAsset(scope, 'Files', { path: `charts/${name}`, assetHash }).path}`;
}

const sweep = new Construct(k8s, 'NodeSweep');
const names = members.map(({ name }) => name);
const addresses = members.map(({ machine }) => machine.ipAddress);
const roster = waits.marker(sweep, 'Marker', names, [ready, ...applies]);
new Release(sweep, 'Resource', {
  provider: new HelmProvider(sweep, 'Helm', { alias: 'sweep_k8s', helmDriver: 'memory', kubernetes }),
  count: waits.afterBirth(sweep, roster), dependsOn: [roster], name: 'node-sweep', namespace: 'kube-system',
  chart: chartIn(sweep, 'node-sweep', 'nodes.yaml'),
  values: [yamlOf(sweep, 'Values', { names, addresses, pattern: '^prod-k8s-[a-z0-9-]+-[0-9]+$' })],
});

const chart = new Construct(k8s, 'Chart-hello');
const sameRelease = unchanged(chart, 'InstalledAs', 'namespace/releaseName', 'hello/hello',
  'Helm would uninstall the release, and delete the volume claims and secrets of its chart',
  '. To start again with a new release,');
new Release(chart, 'Resource', {
  provider, chart: chartIn(chart, 'hello', 'configmap.yaml', 'values.yaml'), version: '0.1.0', name: 'hello',
  namespace: 'hello', createNamespace: true, values: [yamlOf(chart, 'Values', { greeting: 'Hello from prod' })],
  wait: true, timeout: 600, upgradeInstall: true, setWoRevision: 1, dependsOn: [ready, ...applies],
  lifecycle: { precondition: [sameRelease] },
});

new TerraformOutput(stack, 'endpoint', { value: url });
new TerraformOutput(stack, 'kubeconfig', { value: kubeconfig.kubeconfigRaw, sensitive: true });
new TerraformOutput(stack, 'talosconfig', { value: talosconfig.talosConfig, sensitive: true });
app.synth();
