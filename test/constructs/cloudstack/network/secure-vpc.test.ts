import { TerraformStack } from 'cdktf';
import { AclRuleSet } from '../../../../src';
import { all, blockOf, jsonOf, only, refuses } from '../../../support/inspect';
import { newStack, newVpc, UUID, variable } from '../../../support/stacks';

const tier = (options: object = {}, vpc = newVpc(), id = 'web') => vpc.addTier(id, { cidr: '10.0.1.0/24', ...options });

test('defaults: a tier is born with a list that lets nothing in', () => {
  const web = tier();
  const json = jsonOf(web);
  const { project, ...vpc } = only(json, 'cloudstack_vpc');
  expect(project).toBeUndefined();
  expect(vpc).toMatchObject({
    name: 'test-vpc', zone: 'zone-1', cidr: '10.0.0.0/16', vpc_offering: 'Default VPC offering',
  });
  expect(only(json, 'cloudstack_network')).toMatchObject({
    name: 'test-vpc-web', zone: 'zone-1', cidr: '10.0.1.0/24',
    network_offering: 'DefaultIsolatedNetworkOfferingForVpcNetworks',
    vpc_id: `\${cloudstack_vpc.${web.vpc.resource.friendlyUniqueId}.id}`,
    acl_id: `\${cloudstack_network_acl_rule.${web.acl.rulesResource.friendlyUniqueId}.id}`,
  });
  expect(only(json, 'cloudstack_network_acl_rule').rule).toMatchObject([{ action: 'allow', traffic_type: 'egress' }]);
});

test('all options', () => {
  const stack = newStack();
  const first = newVpc({}, stack, 'first').resource;
  const vpc = newVpc({
    name: 'net', project: 'p', vpcOffering: 'Redundant VPC offering', tierOffering: 'tiers', networkDomain: 'a.test',
    dependsOn: [first],
  }, stack);
  const a = tier({}, vpc, 'a');
  const b = tier({ cidr: '10.0.2.0/24', name: 'back', networkOffering: 'own', acl: a.acl }, vpc, 'b');
  const json = jsonOf(vpc);
  expect(blockOf(json, vpc.resource)).toMatchObject({
    name: 'net', project: 'p', vpc_offering: 'Redundant VPC offering', network_domain: 'a.test',
    depends_on: [`cloudstack_vpc.${first.friendlyUniqueId}`],
  });
  expect(blockOf(json, a.resource)).toMatchObject({ name: 'net-a', network_offering: 'tiers' });
  expect(blockOf(json, b.resource)).toMatchObject({
    name: 'back', network_offering: 'own', acl_id: blockOf(json, a.resource).acl_id,
    depends_on: [`cloudstack_network.${a.resource.friendlyUniqueId}`],
  });
  expect(vpc.tiers).toEqual([a, b]);
});

test('every string prop takes a token', () => {
  const stack = newStack();
  const tokens = (prefix: string, ...props: string[]) =>
    Object.fromEntries(props.map((prop) => [prop, variable(stack, prefix + prop).stringValue]));
  const props = tokens('', 'zone', 'cidr', 'project', 'vpcOffering', 'tierOffering', 'networkDomain', 'name');
  const vpc = newVpc(props, stack);
  tier({}, vpc, 'a');
  tier(tokens('b_', 'cidr', 'name', 'networkOffering'), vpc, 'b');
  const json = jsonOf(vpc);
  expect(only(json, 'cloudstack_vpc')).toMatchObject({
    zone: '${var.zone}', cidr: '${var.cidr}', project: '${var.project}', vpc_offering: '${var.vpcOffering}',
    network_domain: '${var.networkDomain}', name: '${var.name}',
  });
  expect(all(json, 'cloudstack_network')).toMatchObject([
    { name: '${var.name}-a', network_offering: '${var.tierOffering}' },
    { name: '${var.b_name}', network_offering: '${var.b_networkOffering}', cidr: '${var.b_cidr}' },
  ]);
});

test.each(['zone', 'project', 'vpcOffering', 'tierOffering'])('a pasted UUID in %s means that UUID', (prop) => {
  const built = (value: string) => ({ ...jsonOf(tier({}, newVpc({ [prop]: value }))), terraform: undefined });
  expect(JSON.stringify(built(UUID))).toContain(`"${UUID}"`);
  expect(built(` ${UUID.toUpperCase()}\n`)).toEqual(built(UUID));
});

test('a name that CloudStack spells differently stops the apply', () => {
  const { lifecycle } = only(jsonOf(newVpc({ vpcOffering: UUID })), 'cloudstack_vpc');
  expect(lifecycle.postcondition).toMatchObject([{ condition: '${self.zone == "zone-1"}' }]);
});

const [vpc, web] = ['test/vpc', 'test/vpc/web'];
refuses([
  [vpc, 'cidr', '"10.0.0.1/16"', 'use 10.0.0.0/16', () => newVpc({ cidr: '10.0.0.1/16' })],
  [vpc, 'cidr', '"10.0.999.0/24"', 'such as', () => newVpc({ cidr: '10.0.999.0/24' })],
  [vpc, 'cidr', '"10.0.0.0"', '10.0.0.0/32', () => newVpc({ cidr: '10.0.0.0' })],
  [vpc, 'project', '""', 'give it a value', () => newVpc({ project: '' })],
  [vpc, 'name', '"a~b"', 'leave it out', () => newVpc({ name: 'a~b' })],
  [vpc, 'name', '"a\\tb"', 'use a space', () => newVpc({ name: 'a\tb' })],
  [vpc, 'name', '"xxx', 'at most 200', () => newVpc({ name: 'x'.repeat(201) })],
  [vpc, 'vpcOffering', '"Default VPC Offering"', '"Default VPC offering"', () =>
    newVpc({ vpcOffering: 'Default VPC Offering' })],
  [web, 'networkOffering', 'VPCNetworks"', 'VpcNetworks"', () =>
    tier({ networkOffering: 'DefaultIsolatedNetworkOfferingForVPCNetworks' })],
  [web, 'cidr', '"10.1.0.0/24"', 'inside 10.0.0.0/16', () => tier({ cidr: '10.1.0.0/24' })],
  [web, 'cidr', '"10.0.0.0/15"', 'inside 10.0.0.0/16', () => tier({ cidr: '10.0.0.0/15' })],
  [web, 'cidr', '"10.0.1.0/30"', '/29', () => tier({ cidr: '10.0.1.0/30' })],
  [web, 'cidr', 'test/vpc/a (10.0.1.0/24), got "10.0.0.0/23"', 'free range', () =>
    tier({ cidr: '10.0.0.0/23' }, tier({}, newVpc(), 'a').vpc)],
  [vpc, 'tier id', '"web"', 'of its own', () => tier({}, tier().vpc)],
  [vpc, 'tier id', '"Default"', 'of its own', () => tier({}, newVpc(), 'Default')],
  [web, 'acl', '"test/acl"', 'make one for test/vpc', () => {
    const other = newVpc({}, newStack(), 'other');
    const stack = TerraformStack.of(other);
    return tier({ acl: new AclRuleSet(stack, 'acl', { vpc: other }) }, newVpc({}, stack));
  }],
]);
