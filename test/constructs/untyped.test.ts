// Mistakes that TypeScript would catch, as JavaScript and the jsii languages can make them.
import { TerraformStack } from 'cdktf';
import * as library from '../../src';
import { Refusal, refuses } from '../support/inspect';
import { MEDIUM, newCluster, newStack, newVpc } from '../support/stacks';
import { newApp } from '../support/synth';

const {
  AclRuleSet, CloudStackConnection, MachineImage, MachineSize, Peer, Port, S3StateBackend, SecureVpc, TalosCluster,
  TalosPatch,
} = library as any;

const bare = () => new TerraformStack(newApp(), 'test');
const acl = (props: object = {}, vpc = newVpc()) => new AclRuleSet(TerraformStack.of(vpc), 'acl', { vpc, ...props });
const pool = (options: object) => newCluster().addWorkerPool('w', { count: 1, size: MEDIUM, ...options });
const chart = (options: object) => newCluster().addHelmChart('c', { chart: 'oci://r/c', version: '1.0.0', ...options });
const state = (props: object) =>
  new S3StateBackend(bare(), { bucket: 'b', key: 'k', endpoint: 'https://s3.example.com', ...props });
const plane = (options: object) => newCluster({ controlPlane: { count: 1, size: MEDIUM, ...options } });

/** The cure is left open here: any will do, so long as there is one. */
const row = (path: string, prop: string, value: string, mistake: () => unknown): Refusal =>
  [`test/${path}`, prop, value, '', mistake];
const given = (path: string, make: (props: object) => unknown, props: [string, unknown, string][]) =>
  props.map(([prop, value, shown]) => row(path, prop, shown, () => make({ [prop]: value })));
const flags = (path: string, make: (props: object) => unknown, ...props: string[]) =>
  given(path, make, props.map((prop) => [prop, 'false', '"false"']));

describe('something is missing', () => {
  test.each<[string, () => unknown]>([
    ['State', () => new S3StateBackend(bare())],
    ['vpc', () => new SecureVpc(newStack(), 'vpc')],
    ['vpc', () => (newVpc() as any).addTier('web')],
    ['acl', () => new AclRuleSet(newStack(), 'acl')],
    ['k8s', () => new TalosCluster(newStack(), 'k8s')],
    ['k8s', () => newCluster({ controlPlane: undefined })],
    ['k8s', () => (newCluster() as any).addWorkerPool('w')],
    ['k8s', () => (newCluster() as any).addHelmChart('c')],
  ])('the settings object, in %s (%#)', (path, mistake) => {
    expect(mistake).toThrow(new RegExp(`^test/${path}\\S*: \\w+ .*got undefined; \\w`));
  });

  refuses([
    ...given('acl', acl, [['vpc', undefined, 'undefined']]),
    ...given('vpc', newVpc, [['zone', undefined, 'undefined'], ['cidr', undefined, 'undefined']]),
    ...given('k8s', newCluster, ['network', 'adminCidrs', 'talosVersion'].map((key) => [key, undefined, 'undefined'])),
    ...given('k8s/w', pool, [['count', undefined, 'undefined'], ['size', undefined, 'undefined']]),
    ...given('k8s/Chart-c', chart, [['chart', undefined, 'undefined']]),
    row('k8s/w', 'size.cpus', 'undefined', () => pool({ size: MachineSize.custom('Custom') })),
    row('k8s', 'patches[0]', 'undefined', () => newCluster({ patches: [TalosPatch.fromFile()] })),
  ]);
});

describe('a string stands for a boolean', () => refuses([
  ...flags('State', state, 'encryption', 'usePathStyle'),
  ...flags('acl', acl, 'allowAllOutbound', 'removeUnmanagedRules'),
  ...flags('k8s', newCluster, 'deletionProtection', 'uefi', 'expunge', 'spreadOverHosts'),
  ...flags('k8s/w', pool, 'spreadOverHosts'),
  ...flags('k8s/Chart-c', chart, 'createNamespace', 'wait'),
]));

test('a string stands for allowWorkloads', () => {
  expect(() => plane({ allowWorkloads: 'false' })).toThrow(/^test\/k8s\S*: \S*allowWorkloads .*got "false"; \w/);
});

test('a taint is null', () => {
  expect(() => pool({ taints: [null] })).toThrow(/^test\/k8s\/w: taints\S* .*got null; \w/);
});

describe('a value has the wrong type', () => refuses([
  ...given('vpc', newVpc, [['zone', 1, '1'], ['dependsOn', 'x', '"x"']]),
  ...given('k8s', newCluster, [
    ['kubernetesVersion', 1.35, '1.35'], ['adminCidrs', '203.0.113.0/24', '"203.0.113.0/24"'],
    ['patches', TalosPatch.fromYaml('machine: {}'), 'an object'], ['dependsOn', 'x', '"x"'],
    ['image', 'talos', '"talos"'], ['template', 'KVM', '"KVM"'], ['readyTimeoutSeconds', '60', '"60"'],
  ]),
  ...given('k8s/w', pool, [
    ['count', '3', '"3"'], ['size', 'Medium Instance', '"Medium Instance"'], ['rootDiskGib', '40', '"40"'],
    ['labels', 'gpu', '"gpu"'], ['labels', ['gpu'], 'gpu'], ['labels', { gpu: true }, 'true'],
    ['taints', { key: 'gpu', effect: 'NoSchedule' }, 'gpu'],
  ]),
  ...given('k8s/Chart-c', chart, [
    ['version', 1.2, '1.2'], ['valuesYaml', { a: 1 }, 'an object'], ['values', 'a: 1', 'text'], ['dependsOn', 5, '5'],
  ]),
  row('k8s/Chart-c', 'repository', '5', () => chart({ chart: 'c', repository: 5 })),
  row('k8s', 'patches[0]', 'an object', () => newCluster({ patches: [{ machine: {} }] })),
  row('k8s', 'patches[0]', 'an object', () => newCluster({ patches: [TalosPatch.fromYaml({ machine: {} })] })),
  row('k8s', 'owner', '"me"', () => newCluster({ image: MachineImage.lookup('talos', { owner: 'me' }) })),
  row('acl', 'peer', '"10.0.0.0/8"', () => acl().allowIngress('10.0.0.0/8', Port.tcp(22))),
  row('acl', 'port', '22', () => acl().allowIngress(Peer.anyIpv4(), 22)),
  row('acl', 'port', '22', () => acl().allowIngress(Peer.anyIpv4(), Port.tcp('22'))),
  row('acl', 'description', '5', () => acl().allowIngress(Peer.anyIpv4(), Port.tcp(22), 5)),
  row('cloud', 'alias', '"my cloud"', () => new CloudStackConnection(bare(), 'cloud', { alias: 'my cloud' })),
  row('vpc', 'provider', '', () => {
    const stack = bare();
    return newVpc({ provider: new CloudStackConnection(stack, 'cloud') }, stack);
  }),
]));
