import { TerraformStack } from 'cdktf';
import { AclRuleSet, http, ImageFormat, ImageOwner, MachineImage, MachineSize, talos } from '../../../src';
import { all, blockOf, blocksOf, jsonOf, local, only, Refusal, refuses } from '../../support/inspect';
import { MEDIUM, newCluster, newStack, newVpc, UUID, variable } from '../../support/stacks';

const addressOf = (resource: any) => `${resource.terraformResourceType}.${resource.friendlyUniqueId}`;
const built = (props: object) => ({ ...jsonOf(newCluster(props)), terraform: undefined });
const protectedTypes = (json: any) => Object.entries(blocksOf(json))
  .filter(([, block]) => block.lifecycle?.prevent_destroy).map(([address]) => address.split('.')[0]);

describe('defaults', () => {
  const cluster = newCluster({ controlPlane: { count: 3, size: MEDIUM } });
  const pool = cluster.addWorkerPool('general', { count: 1, size: MEDIUM });
  const json = jsonOf(cluster);
  const nodes = [...cluster.controlPlane.nodes, ...pool.nodes];

  test('machines are spread over hosts and boot from their gzipped configuration', () => {
    expect(all(json, 'cloudstack_affinity_group').map(({ type }) => type))
      .toEqual(['host anti-affinity', 'non-strict host anti-affinity']);
    expect(nodes.map((node) => blockOf(json, node.resource).name))
      .toEqual(['test-k8s-cp-1', 'test-k8s-cp-2', 'test-k8s-cp-3', 'test-k8s-general-1']);
    expect(blockOf(json, pool.nodes[0].resource)).toMatchObject({
      service_offering: 'Medium Instance', root_disk_size: 40, uefi: false, expunge: true,
      affinity_group_ids: [`\${${addressOf(pool.affinityGroupResource)}.id}`],
      user_data: `\${base64gzip(data.${addressOf(pool.configResource)}.machine_configuration)}`,
      lifecycle: { ignore_changes: expect.arrayContaining(['template', 'user_data']) },
    });
  });

  test('the template is known by its place in the Image Factory', () => {
    expect(local(json, 'k8s_Image_InUse')[0])
      .toMatch(/^KVM RAW https:\/\/factory\.talos\.dev\/image\/376567\w{58}\/v1\.13\.0\/cloudstack-amd64\.raw\.gz$/);
  });

  test('only administrators and nodes reach the APIs, which only control planes serve', () => {
    expect(all(json, 'cloudstack_loadbalancer_rule')).toMatchObject([6443, 50000].map((port) => ({
      public_port: port, private_port: port,
      cidrlist: ['203.0.113.0/24', '10.0.1.0/24', expect.stringMatching(/\.source_nat_ip\}\/32$/)],
      member_ids: cluster.controlPlane.nodes.map((node) => `\${${addressOf(node.resource)}.id}`),
    })));
  });

  test('each node is configured through the public address, and all but the first leave gracefully', () => {
    expect(nodes.map((node) => blockOf(json, node.applyResource))).toMatchObject(nodes.map((node, index) => ({
      endpoint: `\${${addressOf(cluster.addressResource)}.ip_address}`,
      node: `\${${addressOf(node.resource)}.ip_address}`,
      on_destroy: { reset: true, graceful: index > 0 },
      lifecycle: { replace_triggered_by: [`${addressOf(node.resource)}.id`] },
    })));
    expect(only(json, 'talos_machine_bootstrap').depends_on).toEqual([addressOf(nodes[0].applyResource)]);
    expect(only(json, 'talos_cluster_kubeconfig').depends_on).toEqual([addressOf(cluster.bootstrapResource)]);
  });

  test('the gate is authenticated, and waits for every node', () => {
    const gate = blockOf(json, cluster.ready as any);
    expect(gate).toMatchObject({
      url: expect.stringMatching(/\/readyz$/), client_key_pem: expect.stringContaining('.client_key'),
      lifecycle: { postcondition: [{ condition: '${self.status_code == 200}' }] },
    });
    expect(blocksOf(json)[gate.depends_on[0]].depends_on)
      .toEqual(expect.arrayContaining(nodes.map((node) => addressOf(node.applyResource))));
  });

  test('the contract is held at its birth value', () => {
    const [, birth] = /^\$\{(.*)\.input\}$/.exec(local(json, 'k8s_Contract'))!;
    expect(blocksOf(json)[birth]).toEqual({ input: 'v1.13', lifecycle: { ignore_changes: ['input'] } });
    expect(blockOf(json, pool.configResource).talos_version).toContain('local.k8s_Contract');
    expect(only(json, 'talos_machine_secrets').lifecycle.ignore_changes).toEqual(['talos_version']);
  });

  test('the address, the secrets and the control planes are protected', () => {
    expect(protectedTypes(json)).toEqual([
      ...Array(3).fill('cloudstack_instance'), 'cloudstack_ipaddress',
      ...Array(3).fill('talos_machine_configuration_apply'), 'talos_machine_secrets',
    ]);
  });
});

test('all options', () => {
  const schematic = 'ab'.repeat(32);
  const json = built({
    name: 'blue', schematic, apiDnsName: 'K8s.Example.com', secretsFile: 'keys/s.yaml', configContract: '1.11.2',
    deletionProtection: false, readyTimeoutSeconds: 30, uefi: true, expunge: false, spreadOverHosts: false,
    template: { hypervisor: 'Simulator', format: ImageFormat.RAW, osType: 'Other', readyTimeoutSeconds: 5 },
    controlPlane: {
      count: 1, rootDiskGib: 10, size: MachineSize.custom('Custom', { cpus: 2, memoryMib: 2048, cpuMhz: 900 }),
    },
  });
  expect(only(json, 'cloudstack_instance')).toMatchObject({
    name: 'blue-cp-1', uefi: true, boot_mode: 'legacy', expunge: false, root_disk_size: 10, service_offering: 'Custom',
    details: { cpuNumber: '2', memory: '2048', cpuSpeed: '900' },
  });
  expect(only(json, 'cloudstack_template')).toMatchObject({ os_type: 'Other', is_ready_timeout: 5 });
  expect(local(json, 'k8s_Image_InUse')[0]).toContain(`Simulator RAW https://factory.talos.dev/image/${schematic}/`);
  expect(local(json, 'k8s_Contract')).toBe('v1.11');
  expect(json.import).toEqual([{ to: expect.stringMatching(/^talos_machine_secrets\./), id: '../../../keys/s.yaml' }]);
  expect(only(json, 'data.talos_client_configuration').endpoints).toEqual(['k8s.example.com']);
  const requests = all(json, 'data.http');
  for (const { retry } of requests) expect(retry).toMatchObject({ attempts: 10, min_delay_ms: 3000 });
  expect(requests.flatMap(({ url }) => url.match(/(?<=timeoutSeconds=)\d+/) ?? [])).toEqual(['2', '5', '8', '15']);
  expect([protectedTypes(json), all(json, 'cloudstack_affinity_group')]).toEqual([[], []]);
});

test('an image by id, by exact name or by URL', () => {
  expect(local(built({ image: MachineImage.fromId(` ${UUID.toUpperCase()} `) }), 'k8s_Image_Current')).toBe(UUID);
  expect(local(built({ image: MachineImage.fromUrl('https://example.com/t.raw') }), 'k8s_Image_InUse')[0])
    .toBe('KVM RAW https://example.com/t.raw');
  const lookup = built({ image: MachineImage.lookup('Talos (1.13)', { owner: ImageOwner.ACCOUNT }) });
  expect(only(lookup, 'data.cloudstack_template')).toMatchObject({
    template_filter: 'selfexecutable',
    filter: [{ name: 'name', value: '^Talos \\(1\\.13\\)$' }, { name: 'zonename', value: '^zone-1$' }],
  });
});

test.each(['fromId', 'lookup', 'fromUrl'] as const)('MachineImage.%s and secretsFile take tokens', (factory) => {
  const stack = newStack();
  const [image, secretsFile] = ['image', 'file'].map((name) => variable(stack, name).stringValue);
  const json = jsonOf(newCluster({ image: MachineImage[factory](image), secretsFile }, newVpc({}, stack)));
  expect(JSON.stringify([json.locals, json.data])).toContain('${var.image}');
  expect(json.import[0].id).toBe('${var.file}');
});

test('versions and UUIDs mean the same however they are written', () => {
  const spelt = (talosVersion: string, kubernetesVersion: string, id: string) =>
    built({ talosVersion, kubernetesVersion, controlPlane: { count: 1, size: MachineSize.offering(id) } });
  expect(spelt('1.13.0', 'v1.35.0', ` ${UUID.toUpperCase()}`)).toEqual(spelt('v1.13.0', '1.35.0', UUID));
});

test('a tier that is closed to egress is opened to the API alone', () => {
  const vpc = newVpc();
  const acl = new AclRuleSet(TerraformStack.of(vpc), 'acl', { vpc, allowAllOutbound: false });
  const json = jsonOf(newCluster({ network: vpc.addTier('nodes', { cidr: '10.0.1.0/24', acl }) }, vpc));
  expect(only(json, 'cloudstack_network_acl_rule').rule)
    .toMatchObject([{ port: '6443', cidr_list: [expect.stringMatching(/ip_address\}\/32$/)] }, { action: 'deny' }]);
});

test.each(['before', 'after'])("an app's own providers, declared %s, take the place of ours", (when) => {
  const stack = newStack();
  if (when === 'after') newCluster({}, newVpc({}, stack));
  new talos.provider.TalosProvider(stack, 'talos', { imageFactoryUrl: 'https://example.com' });
  new http.provider.HttpProvider(stack, 'http', { alias: 'own' });
  if (when === 'before') newCluster({}, newVpc({}, stack));
  const { provider } = jsonOf(stack);
  expect(provider.talos).toEqual([{ image_factory_url: 'https://example.com' }]);
  expect(provider.http.map(({ alias }: any) => alias).sort()).toEqual(['own', undefined]);
});

test.each([['tier', 1, 0, 0], ['pool', 0, 1, 0], ['node', 0, 0, 1]])(
  'an added %s leaves its siblings alone', (_, ...added) => {
    const blocks = ([tier, pool, node]: number[]) => {
      const vpc = newVpc();
      if (tier) vpc.addTier('first', { cidr: '10.0.9.0/24' });
      const cluster = newCluster({}, vpc);
      if (pool) cluster.addWorkerPool('first', { count: 1, size: MEDIUM });
      cluster.addWorkerPool('general', { count: 2 + node, size: MEDIUM });
      // The waits take in new nodes too, and an ordering changes no resource.
      return Object.entries(blocksOf(jsonOf(cluster))).filter(([address]) => !address.includes('NodeWait_Marker'))
        .map(([address, { depends_on, ...block }]) => [address, block]);
    };
    const [before, after] = [blocks([0, 0, 0]), blocks(added)];
    expect(after).toEqual(expect.arrayContaining(before));
    expect(after.length).toBeGreaterThan(before.length);
  },
);

const [at, cp, w] = ['test/k8s', 'test/k8s/cp', 'test/k8s/w'];
const bad = (prop: string, value: unknown, cure: string): Refusal =>
  [at, prop, JSON.stringify(value), cure, () => newCluster({ [prop]: value })];
const plane = (options: object) => () => newCluster({ controlPlane: { count: 1, size: MEDIUM, ...options } });
const pool = (options: object, name = 'w', props = {}) => () =>
  newCluster(props).addWorkerPool(name, { count: 1, size: MEDIUM, ...options });
const custom = (cpus: number, memoryMib: number) => ({ size: MachineSize.custom('Custom', { cpus, memoryMib }) });
const token = variable(newStack(), 'v');

refuses([
  bad('talosVersion', '1.13', 'all three parts'),
  bad('talosVersion', 'v1.7.0', 'use 1.8 to'),
  bad('kubernetesVersion', '1.30.9', 'use 1.31 to 1.36'),
  bad('kubernetesVersion', '1.37.0', 'use 1.31 to 1.36'),
  bad('configContract', 'v1.14', 'v1.13 or older'),
  bad('adminCidrs', [], 'Terraform runs from'),
  bad('schematic', 'abc', '64 hexadecimal'),
  bad('apiDnsName', 'https://k8s.example.com', 'no scheme'),
  bad('podCidr', '10.0.0.0/8', 'free range'),
  bad('podCidr', '10.244.0.0/25', 'use a /16'),
  bad('serviceCidr', '10.0.128.0/20', 'free range'),
  bad('serviceCidr', '10.244.0.0/20', 'free range'),
  ...['10.0.1.1', '10.0.1.255', '10.0.2.9'].map((vip) => bad('internalVip', vip, 'a host in 10.0.1.0/24')),
  bad('readyTimeoutSeconds', 0, 'from 1'),
  ...['talosVersion', 'kubernetesVersion', 'name', 'configContract'].map((prop): Refusal =>
    [at, prop, 'only Terraform knows', 'plain string', () => newCluster({ [prop]: token.stringValue })]),
  [at, 'adminCidrs[0]', '"203.0.113.7"', '203.0.113.7/32', () => newCluster({ adminCidrs: ['203.0.113.7'] })],
  [at, 'network', '"test/vpc/nodes"', 'use a tier with', () =>
    newCluster({}, newVpc({ tierOffering: 'DefaultIsolatedNetworkOfferingForVpcNetworksNoLB' }))],
  [at, 'network', '253 of the 254 nodes, got "10.0.1.0/24"', 'wider', pool({ count: 253 })],
  [at, 'podCidr', '1 of the 2 nodes, got "10.244.0.0/24"', 'wider', pool({}, 'w', { podCidr: '10.244.0.0/24' })],
  [at, 'image', '"talos"', 'MachineImage.lookup', () => newCluster({ image: MachineImage.fromId('talos') })],
  [at, 'image', '"t.raw"', 'https://', () => newCluster({ image: MachineImage.fromUrl('t.raw') })],
  [at, 'template', '{}', 'fromUrl', () => newCluster({ image: MachineImage.fromId(UUID), template: {} })],
  [at, 'hypervisor', '"kvm"', 'KVM', () => newCluster({ template: { hypervisor: 'kvm' } })],
  [at, 'format', '"raw"', 'ImageFormat', () => newCluster({ template: { format: 'raw' } })],
  [at, 'pool name', '"GPU"', 'lower-case', pool({}, 'GPU')],
  [at, 'pool name', '"cp"', 'another', pool({}, 'cp')],
  [cp, 'count', '0', 'use 1', plane({ count: 0 })],
  [cp, 'count', '2', 'use 3', plane({ count: 2 })],
  [cp, 'count', 'only Terraform knows', 'plain number', plane({ count: token.numberValue })],
  [cp, 'size.cpus', '1', 'at least 2', plane(custom(1, 2048))],
  [cp, 'size.memoryMib', '2047', 'at least 2048', plane(custom(2, 2047))],
  [cp, 'size', '"medium instance"', '"Medium Instance"', plane({ size: MachineSize.offering('medium instance') })],
  ...['1st', 'a_b', 'Blue', 'x'.repeat(59)].map((name): Refusal =>
    [cp, 'name', `"${name}-cp-1"`, '63 lower-case', () => newCluster({ name })]),
  [cp, 'node name', '"a-cp-1"', 'another name', () => {
    const stack = newStack();
    for (const id of ['first', 'k8s']) newCluster({ name: 'a' }, newVpc({}, stack, `${id}-vpc`), id);
  }],
  [w, 'count', '-1', 'from 0', pool({ count: -1 })],
  [w, 'size', '"Small Instance"', '1024 MiB', pool({ size: MachineSize.offering('Small Instance') })],
  [w, 'size.memoryMib', '8', 'from 128', pool(custom(1, 8))],
  [w, 'rootDiskGib', '9', 'from 10', pool({ rootDiskGib: 9 })],
  [w, 'labels', 'a b', '63 letters', pool({ labels: { 'a b': 'c' } })],
  [w, 'labels', 'node-role', 'domain of your own', pool({ labels: { 'node-role.kubernetes.io/worker': '' } })],
  [w, 'taints', 'Never', 'TaintEffect', pool({ taints: [{ key: 'a', effect: 'Never' }] })],
]);
