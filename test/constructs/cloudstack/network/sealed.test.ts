import { TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import * as library from '../../../../src';
import { Refusal, refuses } from '../../../support/inspect';
import { CLUSTER, newStack, newVpc, UUID, variable } from '../../../support/stacks';

const { AclRuleSet, Peer, Port, PublicAddress, SiteToSiteVpn, Tier } = library as any;

const own = (stack: Construct, members: object) =>
  Object.assign(new Construct(stack, 'own'), { cidr: '10.0.1.0/24', zone: 'zone-1', ...members });
const [NETWORK, VPC] = ['INetwork, which is sealed, got "test/own"', 'IVpc, which is sealed, got "test/own"'];

// Other languages cannot see the internal members. TypeScript asks for them, and a user then makes something up.
describe.each([['absent', undefined], ['made up', {}]])('with internals that are %s', (_, internals) => {
  const network = (stack: Construct) => own(stack, { networkId: UUID, _wiring: internals });
  const vpc = (stack: Construct) => own(stack, { vpcId: UUID, addTier() {}, _layout: internals });
  const row = (path: string, prop: string, problem: string, use: (stack: TerraformStack) => unknown): Refusal =>
    [path, prop, problem, 'fromAttributes()', () => use(newStack())];
  const tunnel = (stack: TerraformStack) => new SiteToSiteVpn(stack, 'it', {
    vpc: newVpc({}, stack),
    remoteGateway: '198.51.100.1',
    remoteCidrs: ['192.168.0.0/24'],
    preSharedKey: variable(stack, 'key').stringValue,
  });

  refuses([
    ...['VirtualMachine', 'SshKey', 'AffinityGroup', 'SecurityGroup', 'PublicAddress', 'LoadBalancer', 'CksCluster',
      'TalosCluster'].map((name) => row(`test/${name}`, 'network', NETWORK, (stack) =>
      new (library as any)[name](stack, name, { ...CLUSTER, openApiAndSshToEveryone: true, network: network(stack) }))),
    row('test/it', 'tier', NETWORK, (stack) => tunnel(stack).allowTo(network(stack), Port.tcp(22))),
    row('test/it', 'tier', NETWORK, (stack) => tunnel(stack).allowFrom(network(stack), Port.tcp(22))),
    row('test/it', 'target.network', NETWORK, (stack) =>
      new PublicAddress(stack, 'it', { network: newVpc({}, stack).addTier('web', { cidr: '10.0.1.0/24' }) })
        .addPortForward({
          port: Port.tcp(22), target: { machineId: UUID, network: network(stack) }, allowedSources: [Peer.anyIpv4()],
        })),
    row('test/it', 'vpc', VPC, (stack) => new AclRuleSet(stack, 'it', { vpc: vpc(stack) })),
    row('test/it', 'vpc', VPC, (stack) => new SiteToSiteVpn(stack, 'it', { vpc: vpc(stack) })),
    row('test', 'vpc', VPC, (stack) => Tier.fromAttributes(stack, 'it', { vpc: vpc(stack) })),
  ]);
});

test('a wrapper that hands on the members of a real network is taken for that network', () => {
  const tier = newVpc().addTier('web', { cidr: '10.0.1.0/24' });
  const wrapper = Object.create(tier);
  expect(new PublicAddress(TerraformStack.of(tier), 'it', { network: wrapper }).network).toBe(wrapper);
});
