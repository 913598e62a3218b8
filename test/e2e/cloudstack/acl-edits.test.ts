import * as fc from 'fast-check';
import { TerraformStack, TerraformVariable } from 'cdktf';
import { canReach } from '../../../sandbox/packets';
import { Peer, Port } from '../../../src';
import { ENGINES } from '../support/engine';
import { needsProvider } from '../support/providers';
import { AclWorld, Extra } from './acl-world';

const { test } = needsProvider('cloudstack');

const WEB = '10.0.1.0/24';
const LOWER = '10.0.1.0/25';
const [DNS_TCP, DNS_UDP, SQL] = ['tcp/53', 'udp/53', 'tcp/5432'].map((traffic) => `allow in ${traffic} ${WEB}`);
const times = (count: number, command: string) => Array<string>(count).fill(command);

/** A whole new list, one call that moves the tier, and only then the old list's removal. */
const swap = (before: number, after: number) => [
  'createNetworkACLList', ...times(after + 1, 'createNetworkACL'),
  'updateNetwork', 'replaceNetworkACLList',
  ...times(before + 1, 'deleteNetworkACL'), 'deleteNetworkACLList',
];

test.concurrent.each(ENGINES)('%s: each ACL edit is one swap that upsets no other flow', (engine) =>
  AclWorld.run(engine, async (world) => {
    const deny = `deny in tcp/5432 ${LOWER}`;
    const steps = [
      [DNS_TCP, SQL],
      [DNS_UDP, DNS_TCP, SQL],
      [DNS_UDP, DNS_TCP, deny, SQL],
      [deny, SQL, DNS_TCP, DNS_UDP],
      [deny, SQL, DNS_TCP.replace('allow', 'deny'), DNS_UDP.replace(' in ', ' out ')],
      [SQL],
      [],
    ];
    await world.converge(steps[0]);
    for (const [index, rules] of steps.slice(1).entries()) {
      expect(await world.converge(rules)).toEqual(swap(steps[index].length, rules.length));
    }
    await world.workspace.destroy();
    expect(world.sandbox.cloud.leftovers()).toEqual([]);
  }));

test.concurrent('a seeded random sequence of ACL edits converges', () => AclWorld.run('terraform', async (world) => {
  const rule = fc.tuple(
    fc.constantFrom('allow', 'allow', 'deny'),
    fc.constantFrom('in', 'in', 'out'),
    fc.constantFrom('tcp/53', 'udp/53', 'tcp/22', 'tcp/5432', 'icmp', 'all'),
    fc.constantFrom(WEB, LOWER, '0.0.0.0/0'),
  ).map((words) => words.join(' '));
  const kindOfEdit = fc.constantFrom('insert', 'insert', 'remove', 'move', 'flip');
  const edit = fc.record({ kind: kindOfEdit, rule, a: fc.nat(9), b: fc.nat(9) });

  let rules = [DNS_TCP, SQL];
  await world.converge(rules);
  const kinds: string[] = [];
  for (const { kind, rule: added, a, b } of fc.sample(edit, { seed: 53, numRuns: 60 })) {
    const next = [...rules];
    const [taken] = kind === 'insert' ? [added] : next.splice(a % (next.length || 1), 1);
    if (!taken || kinds.length === 10) continue;
    const flipped = taken.replace(/^\w+/, (action) => action === 'deny' ? 'allow' : 'deny');
    if (kind === 'flip') next.splice(a % rules.length, 0, flipped);
    else if (kind !== 'remove') next.splice(b % (next.length + 1), 0, taken);
    try {
      world.synth(next);
    } catch (error) {
      expect(`${error}`).toContain('can never match');
      continue;
    }
    if (new Set(next).size < next.length || next.join() === rules.join()) continue;
    expect(await world.converge(next)).toContain('replaceNetworkACLList');
    rules = next;
    kinds.push(kind);
  }
  expect(kinds).toHaveLength(10);
  expect(new Set(kinds).size).toBe(4);
}));

test.concurrent.each(ENGINES)('%s: tiers come and go alone, and rules may hold tokens', (engine) =>
  AclWorld.run(engine, async (world) => {
    const { cloud } = world.sandbox;
    await world.converge([SQL]);
    const cache: Extra = (vpc) => vpc.addTier('cache', { cidr: '10.0.3.0/24' });
    expect(await world.converge([SQL], cache)).toEqual(['createNetworkACLList', 'createNetworkACL', 'createNetwork']);
    const toCache = (from: string) => canReach(cloud.state, { from, to: '10.0.3.10', protocol: 'tcp', port: 6379 });
    expect(toCache('10.0.1.10')).toBe(false);

    const description = 'from ${HOME} %{x} "q" \\n é';
    const byVariable: Extra = (vpc) => {
      const source = new TerraformVariable(TerraformStack.of(vpc), 'clients', { type: 'string' });
      vpc.addTier('cache', { cidr: '10.0.3.0/24' })
        .allowFrom(Peer.ipv4(source.stringValue), Port.tcp(6379), description);
    };
    world.workspace.env.TF_VAR_clients = LOWER;
    expect(await world.converge([SQL], byVariable)).toEqual(swap(0, 1));
    expect([toCache('10.0.1.10'), toCache('10.0.1.200')]).toEqual([true, false]);
    world.workspace.env.TF_VAR_clients = '10.0.1.128/25';
    expect(await world.converge([SQL], byVariable)).toEqual(swap(1, 1));
    expect([toCache('10.0.1.10'), toCache('10.0.1.200')]).toEqual([false, true]);
    expect(cloud.state.aclRules.map((rule) => rule.reason)).toContain(description);

    expect(await world.converge([SQL]))
      .toEqual(['deleteNetwork', ...times(2, 'deleteNetworkACL'), 'deleteNetworkACLList']);
  }));

test.concurrent.each(ENGINES)('%s: changes made by hand show in the plan and are undone', (engine) =>
  AclWorld.run(engine, async (world) => {
    const { cloud } = world.sandbox;
    const rules = [DNS_UDP, DNS_TCP];
    await world.converge(rules);
    const aclid = cloud.state.networks.find(({ name }) => name === 'test-vpc-db')!.aclId!;

    await cloud.call('createNetworkACL', {
      aclid, protocol: 'tcp', startport: '22', endport: '22', cidrlist: '0.0.0.0/0', action: 'allow', number: '1',
    });
    world.tampered();
    expect(world.wrongFlows(rules)).not.toEqual([]);
    const { changes } = await world.workspace.plan();
    const address = expect.stringMatching(/^cloudstack_network_acl_rule\.db-acl/);
    expect(changes).toEqual([{ address, actions: ['update'] }]);
    expect((await world.converge(rules)).filter((command) => command !== 'updateNetworkACLItem'))
      .toEqual(['deleteNetworkACL']);

    await cloud.call('deleteNetworkACL', { id: cloud.state.aclRules.find((rule) => rule.protocol === 'udp')!.id });
    world.tampered();
    expect((await world.workspace.plan()).empty).toBe(false);
    await world.rebuild(rules);
  }));
