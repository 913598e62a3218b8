import * as fs from 'node:fs';
import * as path from 'node:path';
import { App, S3Backend, TerraformStack, Testing } from 'cdktf';
import { Construct } from 'constructs';
import * as firstVm from '../../../examples/first-vm/environment';
import * as firstVmSettings from '../../../examples/first-vm/settings';
import * as threeTier from '../../../examples/three-tier/environment';
import * as threeTierSettings from '../../../examples/three-tier/settings';
import {
  AclRuleSet, Checks, CksCluster, CleverCloudConnection, CleverFsBucket, clevercloud, cloudstack, CloudStackConnection,
  IsolatedNetwork, LoadBalancer, maas, MaasConnection, MaasTag, MachineImage, Peer, Port, PublicAddress, S3StateBackend,
  TalosMetalCluster, UserData, VirtualMachine,
} from '../../../src';
import { findingsOf } from '../../../src/analysis/findings';
import { warnOnly } from '../../../src/constructs/checks/enable';
import { readStack } from '../../../src/analysis/model';
import { STACKS } from '../../support/apps';
import { MEDIUM, newCluster, newStack, newVpc, UUID, variable } from '../../support/stacks';
import { newApp, synth, tempFolder } from '../../support/synth';

const SSH = [Peer.anyIpv4(), Port.tcp(22)] as const;
const MACHINE = { image: MachineImage.fromId(UUID), size: MEDIUM };

let printed: string[];
beforeEach(() => {
  printed = [];
  jest.spyOn(console, 'warn').mockImplementation((line) => printed.push(line));
});
afterEach(() => jest.restoreAllMocks());

function site(stack = newStack()) {
  const vpc = newVpc({}, stack);
  return { stack, vpc, web: vpc.addTier('web', { cidr: '10.0.1.0/24' }) };
}

function rawTemplate(stack: TerraformStack) {
  const props = { name: 'a', format: 'RAW', hypervisor: 'KVM', osType: 'a', url: 'https://example.com/a' };
  return new cloudstack.template.Template(stack, 'raw', props);
}

describe('at synth', () => {
  test.each<[string, (stack: TerraformStack) => unknown]>([
    ['a connection', (stack) => new CloudStackConnection(stack, 'cloud', { alias: 'other' })],
    ['a backend', (stack) => new S3StateBackend(stack, { bucket: 'b', key: 'k', endpoint: 'https://example.com' })],
    ['a network', (stack) => newVpc({}, stack)],
    ['a cluster on metal', (stack) => new TalosMetalCluster(stack, 'k8s', {
      talosVersion: 'v1.13.0',
      kubernetesVersion: '1.35.0',
      controlPlanes: [{ name: 'a', address: '192.0.2.1', installDisk: '/dev/sda' }],
    })],
    ['a MAAS connection', (stack) => new MaasConnection(stack, 'maas')],
    ['a MAAS construct', (stack) => [new maas.provider.MaasProvider(stack, 'maas'), new MaasTag(stack, 'tag')]],
    ['a Clever Cloud connection', (stack) => new CleverCloudConnection(stack, 'clever')],
    ['a Clever Cloud construct', (stack) => [
      new clevercloud.provider.ClevercloudProvider(stack, 'clever'), new CleverFsBucket(stack, 'files'),
    ]],
    ['Checks.of the stack', (stack) => Checks.of(stack)],
    ['Checks.of the app', (stack) => Checks.of(App.of(stack))],
  ])('%s has raw bindings checked too', (_, use) => {
    const stack = new TerraformStack(newApp(), 'test');
    new cloudstack.provider.CloudstackProvider(stack, 'own');
    rawTemplate(stack);
    use(stack);
    expect(() => synth(stack)).toThrow('test/raw: is not in one zone [template-without-zone]. Set zone');
    expect(fs.readdirSync(path.join(App.of(stack).outdir, 'stacks', 'test'))).toEqual([]);
  });

  test('overrides are seen, and the JSON is rendered once', () => {
    const { stack, web } = site();
    const render = jest.spyOn(TerraformStack.prototype, 'toTerraform');
    stack.addOverride(`resource.cloudstack_network.${web.resource.friendlyUniqueId}.acl_id`, 'none');
    expect(() => synth(stack)).toThrow('[tier-without-acl]');
    expect(render).toHaveBeenCalledTimes(1);
  });

  test('Testing.synth runs them with its validations, and HCL output does too', () => {
    const stack = newStack(Testing.app({ outdir: tempFolder() }));
    rawTemplate(stack);
    expect(() => Testing.synth(stack, true)).toThrow('[template-without-zone]');
    const hcl = newStack(new App({ outdir: tempFolder(), hclOutput: true }));
    rawTemplate(hcl);
    expect(() => App.of(hcl).synth()).toThrow('[template-without-zone]');
  });

  test('a failure leaves nothing from an earlier synth that could be deployed', () => {
    const folder = tempFolder();
    const run = (broken: boolean) => {
      const app = newApp(folder);
      const stacks = ['a', 'b', 'c'].map((id) => site(newStack(app, id)));
      if (broken) stacks[1].web.allowFrom(...SSH);
      app.synth();
    };
    run(false);
    expect(() => run(true)).toThrow('[admin-port-open]');
    const [a, b, c] = ['a', 'b', 'c']
      .map((id) => JSON.parse(fs.readFileSync(path.join(folder, 'cdktf.out/stacks', id, 'cdk.tf.json'), 'utf8')));
    expect(a).toHaveProperty('resource');
    expect([b, c]).toEqual([{ the_last_synth_failed: {} }, { the_last_synth_failed: {} }]);
  });

  test('an unknown source warns, on the terminal and in the manifest', () => {
    const { stack, web } = site();
    web.allowFrom(Peer.ipv4(variable(stack, 'admins').stringValue), Port.tcp(22));
    const { dir } = synth(stack);
    expect(printed).toEqual([expect.stringMatching(/^Warning: test\/vpc\/web\/Acl\/Rules: may open SSH \(22\)/)]);
    const { stacks } = JSON.parse(fs.readFileSync(path.join(dir, '../../manifest.json'), 'utf8'));
    expect(stacks.test.annotations)
      .toEqual([expect.objectContaining({ level: '@cdktf/warn', message: expect.stringContaining('admin-port') })]);
  });

  test('a backend that is known not to lock gets a warning', () => {
    const build = (excused: boolean) => {
      const stack = newStack();
      const preset = new Construct(stack, 'preset');
      new S3Backend(preset, { bucket: 'b', key: 'k' });
      if (excused) warnOnly(preset, 'state-unlocked', 'this service cannot');
      synth(stack);
    };
    expect(() => build(false)).toThrow('test/preset/backend: has no use_lockfile');
    build(true);
    expect(printed).toEqual([expect.stringContaining('this service cannot [state-unlocked]')]);
  });

  test.each([
    ['text', () => UserData.text('#!/bin/sh\nTOKEN=hunter22\n')],
    ['compressed text', () => UserData.text(`#!/bin/sh\n${'# filler\n'.repeat(9000)}TOKEN=hunter22\n`)],
    ['a config with a token', (token: string) => UserData.cloudConfig({ commands: [token, 'TOKEN=hunter22 run'] })],
  ])('a secret is found in user data made from %s', (_, make) => {
    const { stack, web } = site();
    new VirtualMachine(stack, 'vm', { ...MACHINE, network: web, userData: make(variable(stack, 'x').stringValue) });
    expect(() => synth(stack)).toThrow('test/vm/Resource: user_data holds a value for "token" [user-data-secret]');
  });
});

describe('acknowledge', () => {
  test('covers its scope and its rule, and no other', () => {
    const { stack, vpc, web } = site();
    web.allowFrom(...SSH);
    Checks.of(web).acknowledge('admin-port-open', 'filtered upstream, ${not} a template');
    expect(synth(stack).json['//']['cdktf-sovereign'].acknowledged)
      .toEqual({ 'test/vpc/web': { 'admin-port-open': 'filtered upstream, ${not} a template' } });
    const sibling = vpc.addTier('web2', { cidr: '10.0.2.0/24' });
    sibling.allowFrom(...SSH);
    Checks.of(sibling).acknowledge('shadowed-rule', 'another rule');
    expect(() => synth(stack)).toThrow(/checks:\n {2}test\/vpc\/web2\/Acl\/Rules: opens SSH.*\nTo accept/);
    Checks.of(App.of(stack)).acknowledge('admin-port-open', 'everywhere');
    synth(stack);
    expect(printed).toEqual([]);
  });

  test('covers a shared rule set only once every tier that uses it has', () => {
    const { stack, vpc } = site();
    const acl = new AclRuleSet(stack, 'acl', { vpc });
    acl.allowIngress(...SSH);
    const tiers = [2, 3].map((number) => vpc.addTier(`t${number}`, { cidr: `10.0.${number}.0/24`, acl }));
    for (const each of tiers) {
      expect(() => synth(stack)).toThrow('[admin-port-open]');
      Checks.of(each).acknowledge('admin-port-open', 'a bastion');
    }
    expect(() => synth(stack)).not.toThrow();
  });

  test.each(['address', 'target', 'web'] as const)('on the %s covers a forward and its ACL rule', (scope) => {
    const { stack, web } = site();
    const target = new VirtualMachine(stack, 'vm', { ...MACHINE, network: web });
    const address = new PublicAddress(stack, 'ip', { network: web });
    address.addPortForward({ port: Port.tcp(2222), targetPort: 22, target, allowedSources: [Peer.anyIpv4()] });
    expect(() => synth(stack)).toThrow('opens SSH (22) to the world through a port forward');
    Checks.of({ address, target, web }[scope]).acknowledge('admin-port-open', 'a bastion');
    expect(() => synth(stack)).not.toThrow();
  });

  test.each([
    ['admin-ports-open', 'why', 'test: id names no rule that can be acknowledged, got "admin-ports-open"; use one of'],
    ['protection-lost', 'why', 'names no rule that can be acknowledged'],
    ['admin-port-open', ' ', 'test: reason must be a non-empty string'],
    ['admin-port-open', undefined, 'test: reason must be a non-empty string'],
  ])('refuses %s with the reason %j', (id, reason, message) => {
    expect(() => Checks.of(newStack()).acknowledge(id, reason as string)).toThrow(message);
  });
});

describe('nothing is found but a router\'s statistics, and nothing acknowledged, in', () => {
  test.each<[string, (app: App) => TerraformStack]>([
    ...Object.entries(STACKS).filter(([name]) => name.startsWith('talos-cluster')),
    ['first-vm', (app) => new firstVm.Environment(app, 'dev', firstVmSettings.dev)],
    ['three-tier', (app) => new threeTier.Environment(app, 'dev', threeTierSettings.dev)],
    ['clusters in a closed tier and an isolated network', (app) => {
      const vpc = newVpc({ project: 'p' }, newStack(app));
      const stack = TerraformStack.of(vpc);
      const acl = new AclRuleSet(stack, 'acl', { vpc, allowAllOutbound: false });
      const network = vpc.addTier('nodes', { cidr: '10.0.1.0/24', acl });
      network.allowTo(Peer.anyIpv4(), Port.tcp(443));
      newCluster({ network, uefi: true }, vpc);
      const own = new IsolatedNetwork(stack, 'net', { zone: 'z', cidr: '10.1.0.0/24', allowAllOutbound: true });
      const targets = [new VirtualMachine(stack, 'vm', { ...MACHINE, network: own })];
      new LoadBalancer(stack, 'lb', { network: own })
        .addListener('https', { port: 443, targets, allowedSources: [Peer.anyIpv4()] });
      newCluster({ network: own }, vpc, 'second');
      return stack;
    }],
  ])('%s', (name, build) => {
    const { json } = synth(build(newApp()));
    expect(findingsOf(readStack(json)).map(({ rule, severity }) => `${severity} ${rule.id}`))
      .toEqual(name === 'first-vm' ? [] : ['warning statistics-port-open']);
    expect(json['//']['cdktf-sovereign'].acknowledged).toEqual({});
  });
});

test.each(['vpc', 'k8s'])('the statistics port can be acknowledged on %s', (id) => {
  const stack = TerraformStack.of(newCluster());
  Checks.of(stack.node.findChild(id)).acknowledge('statistics-port-open', 'the operator turned it off');
  expect(findingsOf(readStack(synth(stack).json)).map(({ acknowledged }) => acknowledged))
    .toEqual(['the operator turned it off']);
});

test.each([['http', ['plain-http-download']], ['https', []]])('an Image Factory over %s', (scheme, expected) => {
  const { json } = synth(TerraformStack.of(newCluster({ imageFactoryUrl: `${scheme}://factory.example.com` })));
  expect(findingsOf(readStack(json)).map(({ rule }) => rule.id)).toEqual([...expected, 'statistics-port-open']);
});

test('the prop that accepts what CKS opens is its acknowledgement', () => {
  const stack = newStack();
  const network = new IsolatedNetwork(stack, 'net', { zone: 'z', cidr: '10.1.0.0/24', allowAllOutbound: true });
  new CksCluster(stack, 'cks', { network, openApiAndSshToEveryone: true, kubernetesVersion: '1.33', size: MEDIUM });
  expect(findingsOf(readStack(synth(stack).json)).map(({ rule, acknowledged }) => [rule.id, acknowledged]))
    .toEqual([['admin-port-open', 'openApiAndSshToEveryone is set']]);
});

describe('the synthesizer', () => {
  test('replaces no method of the stack', () => {
    const { stack } = site();
    synth(stack);
    expect(Object.values(stack).filter((each) => typeof each === 'function')).toEqual([]);
  });

  test('checks what a synthesizer of the app\'s own has made of the output', () => {
    const stack = new TerraformStack(newApp(), 'test');
    const inner = stack.synthesizer;
    stack.synthesizer = {
      synthesize: (session) => {
        inner.synthesize(session);
        const file = path.join(session.outdir, 'stacks/test/cdk.tf.json');
        fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('https://cloud', 'http://cloud'));
      },
    };
    new CloudStackConnection(stack, 'cloud', { apiUrl: 'https://cloud.example.com/client/api' });
    expect(() => synth(stack)).toThrow('[plain-http]');
  });
});
