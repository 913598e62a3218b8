import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformVariable } from 'cdktf';
import { dev } from '../../../examples/talos-cluster/settings';
import { startSandbox } from '../../../sandbox';
import {
  AclRuleSet, CksCluster, IsolatedNetwork, LoadBalancer, MachineImage, MachineSize, Peer, Port, TalosNodeGroup,
  UserData, VirtualMachine,
} from '../../../src';
import { cli } from '../../cli/support';
import { MEDIUM, newStack, newVpc } from '../../support/stacks';
import { synth, tempFolder } from '../../support/synth';
import { type Extra, inSandbox } from '../cluster/deployment';
import { ENGINES, type Plan, Workspace } from '../support/engine';
import { needsProvider } from '../support/providers';

/** Runs the guard beside the stack. Whatever the plan marks as sensitive must be in neither form of its output. */
async function guard({ dir: cwd }: { dir: string }, { json: plan }: Plan, secrets: string[], ...args: string[]) {
  fs.writeFileSync(path.join(cwd, 'plan.json'), JSON.stringify(plan));
  const [text, json] = await Promise.all([[], ['--json']]
    .map((more) => cli(['guard', 'plan.json', ...args, ...more], { cwd })));
  for (const secret of secrets) {
    expect(JSON.stringify(plan)).toContain(secret);
    expect(text.output + json.output).not.toContain(secret);
  }
  expect([text.stderr, json.code]).toEqual(['', text.code]);
  const review = JSON.parse(json.stdout);
  const dangers = review.dangers.map((each: any) => `${each.action} ${each.construct}: ${each.cause}`).sort();
  const addresses = review.dangers.map((each: any) => each.address);
  return { ...review, code: text.code, text: text.stdout, dangers, addresses };
}

const SECRETS = { TF_VAR_password: 'correct-horse-battery', TF_VAR_partner: '198.51.100.77/32' };
const LARGE = MachineSize.offering('Large Instance');
const CKS = { openApiAndSshToEveryone: true, kubernetesVersion: '1.35.0', size: LARGE, deletionProtection: false };
const SITE = {
  port: 22, sources: ['203.0.113.0/24'], ip: '10.0.1.10', command: 'login', disk: 'data', cks: 'cks', partner: false,
};

function site(changes: Partial<typeof SITE> = {}): string {
  const { port, sources, ip, command, disk, cks, partner } = { ...SITE, ...changes };
  const stack = newStack();
  const secret = (name: string) => new TerraformVariable(stack, name, { type: 'string', sensitive: true }).stringValue;
  const vpc = newVpc({}, stack);
  const acl = new AclRuleSet(stack, 'acl', { vpc });
  acl.allowIngress(Peer.ipv4('10.0.2.0/24'), Port.tcp(port));
  acl.allowIngress(Peer.ipv4('10.0.2.0/24'), Port.udp(53));
  const network = vpc.addTier('web', { cidr: '10.0.1.0/24', acl });
  const target = new VirtualMachine(stack, 'db', {
    network, size: MEDIUM, image: MachineImage.lookup('Ubuntu 24.04 LTS'), deletionProtection: false,
    privateIp: ip, replaceOnChange: true, userData: UserData.text(`#!/bin/sh\n${command} ${secret('password')}\n`),
  });
  if (disk) target.addVolume(disk, { diskOffering: 'Small', deletionProtection: false });
  const balancer = new LoadBalancer(stack, 'lb', { network });
  balancer.addListener('https', { port: 443, targets: [target], allowedSources: sources.map(Peer.ipv4) });
  const hidden = Peer.ipv4(secret('partner'));
  if (partner) {
    acl.allowIngress(hidden, Port.tcp(8443));
    balancer.addListener('partner', { port: 8443, targets: [target], allowedSources: [hidden] });
  }
  const nodes = new IsolatedNetwork(stack, 'nodes', { zone: 'zone-1', cidr: '10.1.0.0/24', allowAllOutbound: true });
  if (cks) new CksCluster(stack, cks, { ...CKS, network: nodes });
  return synth(stack).dir;
}

test.concurrent.each(ENGINES)('guard reads plans of %s', async (engine) => {
  const sandbox = await startSandbox({ talos: false, minio: false });
  const workspace = new Workspace(engine, { ...sandbox.env, ...SECRETS });
  const review = async (plan: Plan, ...args: string[]) =>
    guard(workspace, plan, Object.values(SECRETS).map((each) => each.replace('/32', '')), ...args);
  const edit = async (changes: Partial<typeof SITE>, ...args: string[]) => {
    await workspace.load(site(changes));
    return workspace.plan(...args);
  };
  try {
    const first = await review(await edit({}));
    expect(first.code).toBe(0);
    expect(first.text).toMatch(/tcp 443 from 203\.0\.113\.0\/24, by the balancer test\/lb/);
    await workspace.apply();

    const swap = await edit({ port: 2222, sources: ['203.0.113.0/24', '192.0.2.0/24'] });
    expect(swap.changes)
      .toContainEqual({ address: expect.stringContaining('network_acl.'), actions: ['create', 'delete'] });
    const routine = await review(swap);
    expect(routine).toMatchObject({ code: 0, opened: [{ traffic: 'tcp 443', sources: ['192.0.2.0/24'] }] });
    expect(routine.text)
      .toContain('+ allow ingress tcp 2222 from 10.0.2.0/24\n    - allow ingress tcp 22 from 10.0.2.0/24\n\n');
    expect(routine.otherChanges.map(({ address }: any) => address))
      .toEqual([expect.stringContaining('loadbalancer_rule')]);

    expect(await review(await edit({ partner: true }))).toMatchObject({
      code: 0, acls: [{ added: ['(sensitive rule)'] }], opened: [{ sources: ['(sensitive)'] }],
    });
    await workspace.apply();

    const losses = await edit({ ip: '10.0.1.11', disk: '', cks: '' });
    const refused = await review(losses);
    expect(refused).toMatchObject({ code: 1, opened: [], acls: [{ removed: ['(sensitive rule)'] }] });
    expect(refused.dangers).toEqual([
      'delete test/cks: it is no longer in the code, or has been renamed',
      expect.stringMatching(/^delete test\/db\/.*data.*: it is no longer/),
      'replace test/db: ip_address changes',
    ]);
    // With no stack at hand, as for hand-written HCL.
    expect(await guard({ dir: tempFolder() }, losses, [SECRETS.TF_VAR_password]))
      .toMatchObject({ code: 1, addresses: refused.addresses, opened: [] });
    const allows = refused.addresses.map((address: string) => `--allow=${address}`);
    expect([(await review(losses, ...allows.slice(1))).code, (await review(losses, ...allows)).code]).toEqual([1, 0]);

    expect((await review(await edit({ command: 'enrol' }))).dangers).toContainEqual(
      expect.stringMatching(/^replace test\/db: user_data changes, and replace_triggered_by fires on \S+Recipe/),
    );

    const stack = JSON.parse(fs.readFileSync(path.join(site({ disk: '' }), 'cdk.tf.json'), 'utf8'));
    const from = refused.addresses.find((address: string) => address.startsWith('cloudstack_disk'));
    const forgotten = expect.objectContaining({ address: from, action: 'forget' });
    await workspace.load({ ...stack, removed: [{ from, lifecycle: { destroy: false } }] });
    expect(await review(await workspace.plan()))
      .toMatchObject({ code: 0, otherChanges: expect.arrayContaining([forgotten]) });
  } finally {
    await workspace.dispose();
    await sandbox.stop();
  }
});

// Not concurrent: the YAML parser is loaded on use, which Jest refuses once a test beside this one has ended.
needsProvider('talos').test('guard protects a cluster', () => inSandbox(async (_, deploy) => {
  const three = { count: 3, size: MEDIUM };
  const deployment = deploy('terraform', 'dev', { ...dev, controlPlane: three, workers: { count: 2, size: MEDIUM } });
  const { workspace } = deployment;
  const extras = (ingress: string, ...namespaces: string[]): Extra => ({ cluster }) => {
    const pool = cluster.node.findChild('general') as TalosNodeGroup;
    cluster.addIngress(ingress, { pool, ports: [{ port: 8443 }], allowedSources: [Peer.ipv4('192.0.2.0/24')] });
    const objects = namespaces.map((name) => ({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } }));
    cluster.addManifest('scratch', { objects, deletionProtection: false });
  };
  await deployment.edit({}, extras('shop', 'one', 'two'));
  await workspace.apply();
  const { talosconfig } = await workspace.outputs();
  const review = async (...args: string[]) =>
    guard(workspace, await workspace.plan(...args), [/key: (\S+)/.exec(talosconfig)![1]]);

  await deployment.edit({}, extras('store', 'one'));
  expect((await review()).dangers).toEqual([
    'delete dev/k8s/Ingress-shop/Address: it is no longer in the code, or has been renamed',
    expect.stringMatching(/^wipe dev\/k8s\/Manifest-scratch\S*: values changes$/),
  ]);

  const larger = { controlPlane: { ...three, size: LARGE }, workers: { count: 2, size: LARGE } };
  await deployment.edit(larger, extras('shop', 'one', 'two'));
  const resize = await review();
  // The plan replaces the marker of the wait for the nodes, and reads each of its rounds at apply.
  expect(resize).toMatchObject({ warnings: [], opened: [] });
  expect(resize.text).not.toContain('Round');
  const checked = await cli(['check', 'plan.json'], { cwd: workspace.dir });
  expect(checked).toMatchObject({ code: 0, stdout: expect.not.stringContaining('NodeWait') });
  expect(resize.dangers).toEqual([1, 2, 3].map((node) => `stop dev/k8s/cp/${node}: service_offering changes`));
  expect(resize.text).toContain('one of 3 control planes');
  expect(await review(`-target=${resize.addresses[0]}`)).toMatchObject({ code: 0 });

  await deployment.edit({ controlPlane: { count: 1, size: MEDIUM }, workers: { count: 2, size: MEDIUM } });
  expect((await review()).text).toMatch(/delete dev\/k8s\/cp\/3 .*\n +It holds a control plane and its etcd member/);
  expect((await review('-destroy')).dangers).toEqual(expect.arrayContaining([
    'delete dev/k8s/Secrets: the plan destroys it', 'delete dev/k8s/Chart-hello: the plan destroys it',
  ]));
}));
