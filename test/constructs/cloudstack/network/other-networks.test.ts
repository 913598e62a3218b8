import * as fc from 'fast-check';
import { AclRuleSet, CloudStackConnection, Peer, Port, SecurityGroup } from '../../../../src';
import { withoutOverlaps } from '../../../../src/constructs/cloudstack/network/egress-rules';
import { allowEgress } from '../../../../src/constructs/cloudstack/network/network';
import { Traffic } from '../../../../src/analysis/cloudstack/traffic';
import { all, blockOf, blocksOf, jsonOf, only, refuses } from '../../../support/inspect';
import { newStack, newVpc, UUID } from '../../../support/stacks';
import { newIsolated, newMachine, newShared, newTier, rulesOf, stackOf, text, theirTier, theirVpc } from '../fixture';

const egress = (json: any) => all(json, 'cloudstack_egress_firewall').flatMap(({ rule }) => rule);
const newGroup = (props = {}, network = newShared(), id = 'group') =>
  new SecurityGroup(stackOf(network), id, { network, ...props });

describe('an isolated network', () => {
  test('is closed by default, and has its source NAT address from the start', () => {
    const json = jsonOf(newIsolated());
    expect(only(json, 'cloudstack_network'))
      .toMatchObject({ name: 'test-net', project: 'platform', source_nat_ip: true });
    expect(egress(json)).toEqual([]);
  });

  test.each([
    [false, false, 0], [true, false, 1], [false, true, 1], [true, true, 0],
  ])('with allowAllOutbound %s and offeringAllowsEgress %s has %d rules', (allowAllOutbound, inverted, count) => {
    expect(egress(jsonOf(newIsolated({ allowAllOutbound, offeringAllowsEgress: inverted }))))
      .toEqual(Array(count).fill({ protocol: 'all', cidr_list: ['10.1.0.0/24'] }));
  });

  test('takes tokens, and holds its machines back for a rule added after them', () => {
    const stack = newStack();
    const network = newIsolated({ cidr: text(stack, 'cidr'), zone: text(stack, 'zone') }, stack);
    const machine = newMachine({}, network);
    network.allowEgress(Port.udp(53));
    const json = jsonOf(stack);
    expect(egress(json)).toEqual([{ protocol: 'udp', ports: ['53'], cidr_list: ['${var.cidr}'] }]);
    expect(blockOf(json, machine.resource))
      .toMatchObject({ zone: '${var.zone}', depends_on: [expect.stringMatching(/^cloudstack_egress_firewall/)] });
  });

  test('is planned after the tiers of its own provider, unless they may need it', () => {
    const stack = newStack();
    const { provider } = new CloudStackConnection(stack, 'second', { alias: 'second' });
    const networks = [newIsolated({}, stack), newIsolated({ provider }, stack, 'apart')];
    const tier = newTier({}, newVpc({}, stack));
    newTier({}, newVpc({}, stack, 'needs')).allowFrom(Peer.ipv4(`${networks[0].sourceNatIp}/32`), Port.tcp(22));
    newTier({}, newVpc({ dependsOn: [networks[0].resource] }, stack, 'waits'));
    const json = jsonOf(stack);
    expect(networks.map(({ resource }) => blockOf(json, resource).depends_on))
      .toEqual([[`cloudstack_network.${tier.resource.friendlyUniqueId}`], undefined]);
  });

  test('writes each allowed port once', () => {
    const range = fc.tuple(fc.constantFrom('tcp', 'udp'), fc.integer({ min: 1, max: 20 }), fc.nat(5))
      .map(([protocol, from, extra]) => ({ protocol, from, to: from + extra }) as Traffic);
    const ports = (traffics: any[]) => traffics.flatMap(({ protocol, from, to }) =>
      Array.from({ length: to - from + 1 }, (_, index) => `${protocol}/${from + index}`)).sort();
    fc.assert(fc.property(fc.array(range), (ranges) => {
      expect(ports(withoutOverlaps(ranges))).toEqual([...new Set(ports(ranges))]);
    }));
  });
});

describe('a security group', () => {
  test('has no rules by default, and gets no egress rule that would close it', () => {
    const group = newGroup();
    group.allowEgress(Peer.anyIpv4(), Port.tcp(443));
    expect(all(jsonOf(group), 'cloudstack_security_group_rule')).toEqual([]);
  });

  test('writes a rule once, takes tokens, and writes both ends for a group', () => {
    const db = newGroup();
    const web = newGroup({ allowAllOutbound: false }, db.network, 'web');
    const office = Peer.ipv4(text(db, 'office'));
    for (const peer of [office, office]) db.allowIngress(peer, Port.allTcp());
    db.allowFrom(web, Port.udp(53));
    const [ours, theirs] = [db, web].map(({ rulesResource }) => blockOf(jsonOf(db), rulesResource!));
    expect(ours).toMatchObject({
      project: 'platform',
      rule: [{ ports: ['1-65535'], cidr_list: ['${var.office}'] }, { traffic_type: 'ingress', ports: ['53'] }],
    });
    expect(theirs.rule[1]).toMatchObject({ traffic_type: 'egress', user_security_group_list: [expect.any(String)] });
  });
});

describe('a list edited in place', () => {
  const build = (...rules: string[]) => {
    const { acl } = newTier({ acl: { editInPlace: true } });
    for (const [action, port] of rules.map((rule) => rule.split(' '))) {
      acl[`${action}Ingress` as 'allowIngress'](Peer.anyIpv4(), Port.tcp(Number(port)));
    }
    return jsonOf(acl);
  };
  const ingress = (json: any) => Object.fromEntries(Object.entries(blocksOf(json))
    .filter(([, block]) => block.rule?.[0].traffic_type === 'ingress'));

  test('leaves its rules alone when others come before them', () => {
    expect(ingress(build('deny 1', 'allow 2', 'allow 3', 'allow 4')))
      .toMatchObject(ingress(build('allow 4', 'allow 3')));
    expect(Object.keys(ingress(build('allow 4', 'allow 3')))).toHaveLength(2);
  });

  test('keeps allows and denies in call order, with the policy last', () => {
    const rules = all(build('allow 1', 'deny 2', 'deny 3', 'allow 4'), 'cloudstack_network_acl_rule')
      .map(({ rule }) => rule[0]).sort((a, b) => a.rule_number - b.rule_number);
    expect(rules.map(({ port }) => port ?? 'policy').join()).toMatch(/^1,(2,3|3,2),4,policy$/);
  });

  refuses([['test/acl', 'rule', 'too often', 'group', () =>
    build(...Array.from({ length: 10 }, (_, index) => `${index % 2 ? 'deny' : 'allow'} ${index + 1}`))]]);
});

describe('existing things', () => {
  test('a reference makes nothing, and hands its place to what is added to it', () => {
    const vpc = theirVpc();
    expect(blocksOf(jsonOf(theirTier({}, vpc)))).toEqual({});
    const tier = vpc.addTier('db', { cidr: '10.0.2.0/24' });
    expect(blockOf(jsonOf(vpc), tier.resource)).toMatchObject({ vpc_id: UUID, zone: 'zone-1', project: 'platform' });
  });

  test('our end is written once theirs is declared open', () => {
    const vpc = theirVpc();
    const tier = vpc.addTier('db', { cidr: '10.0.2.0/24' });
    tier.allowFrom(theirTier({ allowAllOutbound: true }, vpc), Port.tcp(5432));
    expect(rulesOf(jsonOf(vpc), tier)).toEqual(['allow ingress tcp/5432 10.0.9.0/24']);
  });

  test('each adoption gets an import block, and protection', () => {
    const tier = newTier({ importId: UUID }, newVpc({ importId: UUID.toUpperCase() }));
    newIsolated({ importId: text(tier, 'id') }, stackOf(tier));
    const json = jsonOf(tier);
    expect(json.import.map(({ id }: any) => id)).toEqual([UUID, UUID, 'platform/${var.id}']);
    for (const { to } of json.import) expect(blocksOf(json)[to].lifecycle.prevent_destroy).toBe(true);
  });
});

const beside = (call: 'allowFrom' | 'allowTo') => () => {
  const vpc = theirVpc();
  vpc.addTier('db', { cidr: '10.0.2.0/24' })[call](theirTier({}, vpc), Port.tcp(1));
};

refuses([
  ['test/net', 'cidr', '/30', '/29', () => newIsolated({ cidr: '10.1.0.0/30' })],
  ['test/net', 'allowAllOutbound', '"false"', '', () => newIsolated({ allowAllOutbound: 'false' })],
  ['test/net', 'networkOffering', 'Mine', 'offeringAllowsEgress', () => newIsolated({ networkOffering: 'Mine' })],
  ['test/net', 'networkOffering', 'for VPC tiers', 'addTier', () =>
    newIsolated({ networkOffering: 'DefaultIsolatedNetworkOfferingForVpcNetworks' })],
  ['test/net', 'port', 'tcp/1', '', () => newIsolated({ offeringAllowsEgress: true }).allowEgress(Port.tcp(1))],
  ['test/net', 'sourceNatIp', 'adopted', '', () => newIsolated({ importId: UUID }).sourceNatIp],
  ['test/net', 'project', 'a/b', 'UUID', () => newIsolated({ importId: UUID, project: 'a/b' })],
  ['test/net', 'peer', '10.9.0.0/24', 'anyIpv4', () => {
    const network = newIsolated();
    allowEgress(network, network, Peer.ipv4('10.9.0.0/24'), Port.tcp(1));
  }],
  ['test/vpc/web', 'peer', 'test/net', 'Peer.ipv4', () => {
    const tier = newTier();
    tier.allowFrom(newIsolated({}, stackOf(tier)), Port.tcp(22));
  }],
  ['test/vpc/web', 'networkOffering', UUID, 'name', () => newTier({ importId: UUID, networkOffering: UUID })],
  ['test/vpc/web', 'description', 'too long', '255', () =>
    newTier().allowFrom(Peer.anyIpv4(), Port.tcp(1), 'x'.repeat(256))],
  ['test/group', 'network', 'test/vpc/web', 'shared', () => newGroup({}, newTier())],
  ['test/group', 'network', 'test/shared', '', () => newGroup({}, newShared({ unfiltered: true }))],
  ['test/group', 'port', 'all traffic', 'allTcp', () => newGroup().allowIngress(Peer.anyIpv4(), Port.allTraffic())],
  ['test/group', 'group', 'Peer', 'allowIngress', () => newGroup().allowFrom(Peer.anyIpv4() as any, Port.tcp(1))],
  ['test/shared', 'networkId', '"guest"', '', () => newShared({ networkId: 'guest' })],
  ['test/their-vpc', 'sourceNatIp', 'undefined', 'fromAttributes', () => theirVpc().sourceNatIp],
  ['test/theirs', 'cidr', '10.9.0.0/24', '10.0.0.0/16', () => theirTier({ cidr: '10.9.0.0/24' })],
  ['test/their-vpc/web', 'cidr', 'test/theirs', '', () => {
    const vpc = theirVpc();
    theirTier({}, vpc);
    vpc.addTier('web', { cidr: '10.0.9.0/25' });
  }],
  ['test/their-vpc/db', 'network', 'egress rule for tcp/1', 'allowAllOutbound', beside('allowFrom')],
  ['test/their-vpc/db', 'peer', 'ingress rule for tcp/1', 'Peer.ipv4', beside('allowTo')],
  ['test/acl', 'removeUnmanagedRules', 'true', '', () => {
    const vpc = newVpc();
    return new AclRuleSet(stackOf(vpc), 'acl', { vpc, editInPlace: true, removeUnmanagedRules: true });
  }],
]);
