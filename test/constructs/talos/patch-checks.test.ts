import { randomBytes } from 'node:crypto';
import { TerraformProvider, TerraformStack } from 'cdktf';
import { TalosMetalCluster, TalosPatch } from '../../../src';
import { notesOf } from '../../../src/analysis/model';
import { FATAL_PATCHES } from '../../support/bad-patches';
import { jsonOf, local, Refusal, refuses } from '../../support/inspect';
import { MEDIUM, newCluster, newStack, newVpc, variable } from '../../support/stacks';
import { newApp } from '../../support/synth';

const patches = (...texts: string[]) => ({ patches: texts.map((text) => TalosPatch.fromYaml(text)) });
const network = (key: string, ranges: string) => `cluster: {network: {${key}: [${ranges}]}}`;
const noise = (bytes: number) => randomBytes(bytes).toString('base64');
const bigFile = `machine: {files: [{path: /var/a, op: create, content: "${noise(30_000)}"}]}`;
const KERNEL_ARGS = 'machine: {install: {extraKernelArgs: [quiet]}}';

function stackIn(edition: number) {
  const app = newApp();
  app.node.setContext('cdktf-sovereign:edition', edition);
  return newStack(app);
}
const cloud = (props: object, pool?: object) => (stack: TerraformStack) => {
  const cluster = newCluster(props, newVpc({}, stack));
  if (pool) cluster.addWorkerPool('w', { count: 2, size: MEDIUM, ...pool });
  return cluster;
};
const onControlPlanes = (...texts: string[]) =>
  cloud({ controlPlane: { count: 1, size: MEDIUM, ...patches(...texts) } });
const metal = (props: object, machine: object = {}) => (stack: TerraformStack) => new TalosMetalCluster(stack, 'k8s', {
  talosVersion: 'v1.13.0', kubernetesVersion: '1.35.0',
  controlPlanes: [{ name: 'one', address: '10.0.1.11', installDisk: '/dev/sda', ...machine }], ...props,
});

function warningsOf(build: (stack: TerraformStack) => any, edition: number) {
  const spy = jest.spyOn(console, 'warn').mockImplementation();
  try {
    jsonOf(build(stackIn(edition)));
    return spy.mock.calls.map(([text]) => text).filter((text) => text.includes('patches'));
  } finally {
    spy.mockRestore();
  }
}

test.each<[string, (stack: TerraformStack) => unknown]>([
  ['k8s/w: patches[0] sets a host name',
    cloud({}, patches('{apiVersion: v1alpha1, kind: HostnameConfig, hostname: a, auto: off}'))],
  ['k8s/Machine-one: patches[0] sets a host name',
    metal({}, patches('{apiVersion: v1alpha1, kind: HostnameConfig, hostname: a}'))],
  ['k8s/w: patches[0] sets machine.nodeTaints on workers',
    cloud({}, patches('machine: {nodeTaints: {a: NoSchedule}}'))],
  ['k8s: patches[0] has a key that Kubernetes forbids a worker',
    cloud(patches('machine: {nodeLabels: {node-role.kubernetes.io/worker: ""}}'))],
  ['k8s/w: patches[0] has an unknown effect',
    cloud({}, patches('machine: {kubelet: {extraConfig: {registerWithTaints: [{key: a, effect: Never}]}}}'))],
  ['k8s: patches[1] puts 10.0.128.0/17 in cluster.network.podSubnets, which overlaps the VPC (10.0.0.0/16)',
    cloud(patches('debug: false', network('podSubnets', '10.0.128.0/17')), {})],
  ['k8s: patches[0] puts 10.244.0.0/20 in cluster.network.serviceSubnets, which overlaps the pods',
    cloud(patches(network('serviceSubnets', '10.244.0.0/20')))],
  ['k8s: patches[0] puts 10.0.0.0/16 in cluster.network.podSubnets, which overlaps the machine one',
    metal(patches(network('podSubnets', '10.0.0.0/16')))],
  ['k8s/w: patches[0] gives some nodes other cluster.network.serviceSubnets',
    cloud({}, patches(network('serviceSubnets', '10.48.0.0/16')))],
  ['k8s: patches[0] sets machine.install.extraKernelArgs', metal(patches(KERNEL_ARGS))],
  ['k8s: patches[0] sets machine.install.disk', metal(patches('machine: {install: {disk: /dev/sdb}}'))],
  ['k8s: patches[0] sets machine.kubelet.image to Kubernetes 1.34.1',
    cloud(patches('machine: {kubelet: {image: "example.com/kubelet:v1.34.1"}}'))],
  ['k8s/cp: patches[0] has the shared address 10.0.2.5',
    onControlPlanes('{apiVersion: v1alpha1, kind: Layer2VIPConfig, name: 10.0.2.5, link: eth0}')],
  ['k8s/cp: patches[0] moves the API server', onControlPlanes('cluster: {controlPlane: {localAPIServerPort: 443}}')],
  ['k8s: patches[0] changes machine.type', cloud(patches('machine: {type: controlplane}'))],
  ['k8s: patches[0] has the kind TimeSyncConfig, which Talos 1.11 does not know', cloud({
    talosVersion: 'v1.11.0', kubernetesVersion: '1.34.0', ...patches('{apiVersion: v1alpha1, kind: TimeSyncConfig}'),
  })],
  ["k8s: patches[1] makes a node's user data about", cloud(patches('debug: false', bigFile))],
])('edition 1 warns once, and edition 2 refuses: %s', (message, build) => {
  const warnings = warningsOf(build, 1);
  expect(warnings).toEqual([expect.stringContaining(`Warning: test/${message}`)]);
  expect(warnings[0]).toMatch(/; \S.* \(an error from edition 2\)$/);
  expect(() => warningsOf(build, 2)).toThrow(`test/${message}`);
});

test.each<[string, (stack: TerraformStack) => unknown]>([
  ['taints and reserved labels on control planes',
    onControlPlanes('machine: {nodeTaints: {a: NoSchedule}, nodeLabels: {node-role.kubernetes.io/etcd: ""}}')],
  ['labels that YAML reads as numbers, or that are deleted',
    cloud(patches('machine: {nodeLabels: {a: 1, b: true, node-role.kubernetes.io/x: {$patch: delete}}}'))],
  ['two address families', cloud(patches(network('podSubnets', '10.32.0.0/16, "fd00::/56"')), {})],
  ['a range that a later patch replaces',
    cloud(patches(network('podSubnets', '10.0.0.0/16'), network('podSubnets', '10.32.0.0/16')))],
  ['a /11 of Services from Kubernetes 1.34', cloud({ serviceCidr: '10.96.0.0/11', kubernetesVersion: '1.34.0' })],
  ['kernel arguments under GRUB',
    metal(patches(KERNEL_ARGS), patches('machine: {install: {grubUseUKICmdline: false}}'))],
  ['kernel arguments in an older contract', metal({ configContract: 'v1.11', ...patches(KERNEL_ARGS) })],
  ['a mirror of the same kubelet', cloud(patches('machine: {kubelet: {image: "example.com/k:v1.35.0-fat"}}'))],
  ['a large file, on a cloud that allows it', cloud({ maxUserDataBytes: 65_536, ...patches(bigFile) })],
  ['a large file, on metal', metal(patches(bigFile))],
  ['tokens', (stack) => {
    const { stringValue: text } = variable(stack, 'text');
    const podSubnets = variable(stack, 'list', 'list(string)').listValue;
    const document = { machine: { nodeLabels: { [text]: text } }, cluster: { network: { podSubnets } } };
    return cloud({ patches: [TalosPatch.fromObject(document), TalosPatch.fromYaml(text)] })(stack);
  }],
])('edition 2 takes %s', (_, build) => {
  expect(warningsOf(build, 2)).toEqual([]);
});

const old = { kubernetesVersion: '1.33.0' };
const inEdition1 = (build: (stack: TerraformStack) => unknown) => () => build(stackIn(1));
refuses([
  ...FATAL_PATCHES.map(([text, cure]): Refusal =>
    ['test/k8s', 'patches[0]', '', cure, inEdition1(cloud(patches(text)))]),
  ['test/k8s', 'serviceCidr', '10.96.0.0/11', '/12', inEdition1(cloud({ ...old, serviceCidr: '10.96.0.0/11' }))],
  ['test/k8s', 'serviceCidr', '10.96.0.0/29', '/24', inEdition1(cloud({ serviceCidr: '10.96.0.0/29' }))],
  ['test/k8s', 'patches[0]', '10.96.0.0/11', '/12',
    inEdition1(cloud({ ...old, ...patches(network('serviceSubnets', '10.96.0.0/11')) }))],
  ['test/k8s', 'patches[0]', 'fd00::/64', '/108',
    inEdition1(cloud({ ...old, ...patches(network('serviceSubnets', '10.96.0.0/12, "fd00::/64"')) }))],
  ['test/k8s', 'patches[0]', 'not a CIDR', '/16', inEdition1(cloud(patches(network('podSubnets', '10.32.0.0'))))],
  ['test/k8s', 'patches[0]', 'extraKernelArgs', 'schematic',
    inEdition1(metal({ configContract: 'v1.12', ...patches(KERNEL_ARGS) }))],
  ['test/k8s', 'podCidr', '10.32.0.0/23', 'wider',
    inEdition1(cloud(patches(network('podSubnets', '10.32.0.0/23')), {}))],
  ['test/k8s', 'talosVersion', 'v1.15.0', 'allowNewerVersions', inEdition1(cloud({ talosVersion: 'v1.15.0' }))],
  ['test/k8s', 'kubernetesVersion', '1.38.0', 'allowNewerVersions',
    inEdition1(cloud({ talosVersion: 'v1.14.0', kubernetesVersion: '1.38.0' }))],
  ['test/k8s', 'kubernetesVersion', '1.37.0', '1.36',
    inEdition1(cloud({ kubernetesVersion: '1.37.0', allowNewerVersions: true }))],
]);

test('an app with a later Talos provider of its own may use its kinds', () => {
  const cluster = cloud(patches('{apiVersion: v1alpha1, kind: SysctlConfig}'))(stackIn(2));
  new (class extends TerraformProvider {})(TerraformStack.of(cluster), 'talos', {
    terraformResourceType: 'talos', terraformGeneratorMetadata: { providerName: 'talos', providerVersion: '0.12.0' },
  });
  expect(local(jsonOf(cluster), 'k8s_cp_Patches').at(-1)).toContain('SysctlConfig');
});

test('newer releases are taken when asked for, in the newest format that the provider writes', () => {
  const json = jsonOf(newCluster({ talosVersion: 'v1.17.2', kubernetesVersion: '1.40.1', allowNewerVersions: true }));
  expect(Object.values<any>(json.resource.talos_machine_secrets)[0].talos_version).toBe('v1.13');
  expect(notesOf(json).clusters['test/k8s']).toMatchObject({ talosVersion: 'v1.17.2', kubernetesVersion: '1.40.1' });
});

test('patched pod ranges reach the metrics firewall, and a patched installer the upgrade command', () => {
  const cluster = newCluster(patches(
    network('podSubnets', '10.32.0.0/16, "fd00::/56"'), 'machine: {install: {image: "example.com/i:v1.13.0"}}',
  ));
  cluster.addMonitoring();
  const json = jsonOf(cluster);
  const firewall = local(json, 'k8s_cp_Patches').find((text: string) => text.includes('NetworkRuleConfig'));
  expect(JSON.parse(firewall).ingress)
    .toEqual(['10.0.1.0/24', '10.32.0.0/16', 'fd00::/56'].map((subnet) => ({ subnet })));
  expect(notesOf(json).clusters['test/k8s'].installerImage).toBe('example.com/i:v1.13.0');
});

test("a pool's own installer draws a warning in every edition, since the upgrade command would replace it", () => {
  expect(warningsOf(cloud({}, patches('machine: {install: {image: example.com/gpu}}')), 2))
    .toEqual([expect.stringContaining('test/k8s/w: patches[0] sets machine.install.image for some nodes')]);
});
