import * as fs from 'node:fs';
import { App, TerraformHclModule, TerraformStack, Testing } from 'cdktf';
import {
  AclRuleSet, CksCluster, cloudstack, EntranceKind, INetwork, IsolatedNetwork, LoadBalancer, MachineImage, Peer, Port,
  PublicAddress, Reach, Reachability, SecurityGroup, SharedNetwork, Tier, VirtualMachine,
} from '../../../../src';
import { MEDIUM, newCluster, newStack, newVpc, UUID, variable } from '../../../support/stacks';
import { tempFolder } from '../../../support/synth';

const { OPEN, CLOSED, UNKNOWN } = Reach;
const [POSTGRES, WORLD] = [Port.tcp(5432), [Peer.anyIpv4()]];

const machine = (network: INetwork, id: string, props = {}) => new VirtualMachine(TerraformStack.of(network), id, {
  network, image: MachineImage.fromId(UUID), size: MEDIUM, ...props,
});

function site() {
  const stack = newStack(Testing.app({ outdir: tempFolder() }));
  const vpc = newVpc({}, stack);
  const [web, db] = ['web', 'db'].map((id, n) => vpc.addTier(id, { cidr: `10.0.${n + 1}.0/24` }));
  const publish = (target: VirtualMachine, allowedSources = WORLD, scope = stack) =>
    new LoadBalancer(scope, 'lb', { network: target.network })
      .addListener('sql', { port: 15432, targetPort: 5432, targets: [target], allowedSources });
  return { stack, vpc, web, db, server: machine(db, 'server'), publish };
}

test('a tier is open to what the code names, and no file is written', () => {
  const { stack, web, db, server } = site();
  db.allowFrom(web, POSTGRES);
  const reach = Reachability.of(stack);
  expect([reach.fromInternet(db), reach.fromInternet(server)]).toEqual([[], []]);
  expect([POSTGRES, Port.tcp(22), Port.udp(5432), Port.allTraffic()].map((port) => reach.between(web, db, port)))
    .toEqual([OPEN, CLOSED, CLOSED, OPEN]);
  expect([reach.between(web, server, POSTGRES), reach.between(db, web, Port.allTraffic())]).toEqual([OPEN, CLOSED]);
  expect(fs.readdirSync(App.of(stack).outdir, { recursive: true }).filter((name) => name !== 'stacks')).toEqual([]);
});

test('a balancer publishes a database whose ACL admits nobody', () => {
  const { stack, vpc, web, db, server, publish } = site();
  const idle = machine(db, 'idle');
  publish(server);
  const { resource } = JSON.parse(Testing.synth(stack));
  const rules = resource.cloudstack_network_acl_rule[db.acl.rulesResource.friendlyUniqueId].rule;
  expect(rules.filter((rule: any) => rule.traffic_type === 'ingress' && rule.action === 'allow')).toEqual([]);

  const reach = Reachability.of(stack);
  const entrance = {
    kind: EntranceKind.BALANCER, path: 'test/lb/Port15432', reach: OPEN, protocol: 'tcp',
    firstPort: 15432, lastPort: 15432, targetPort: 5432, sources: ['0.0.0.0/0'], possibleSources: [],
  };
  expect([db, server, vpc, web, idle].map((each) => reach.fromInternet(each)))
    .toEqual([[entrance], [entrance], [entrance], [], []]);
  expect([db, server, idle].map((each) => reach.between(web, each, POSTGRES))).toEqual([OPEN, OPEN, CLOSED]);
  expect(reach.between(web, db, Port.tcp(15432))).toBe(CLOSED);
});

test('a cluster, its pools and its nodes each have their own entrances', () => {
  const { stack, vpc, web, db } = site();
  const cluster = newCluster({ network: vpc.addTier('nodes', { cidr: '10.0.3.0/24' }) }, vpc);
  const [edge, batch] = ['edge', 'batch'].map((name) => cluster.addWorkerPool(name, { count: 2, size: MEDIUM }));
  cluster.addIngress('web', { pool: edge, ports: [{ port: 443, targetPort: 30443 }], allowedSources: WORLD });
  db.allowFrom(cluster.network, POSTGRES);
  const reach = Reachability.of(stack);
  const ports = (target: any) => reach.fromInternet(target).map((each) => `${each.targetPort} ${each.sources}`).sort();
  const [apis, ingress] = [['50000 203.0.113.0/24', '6443 203.0.113.0/24'], ['30443 0.0.0.0/0']];
  expect([cluster, cluster.controlPlane, edge, edge.nodes[1], batch].map(ports))
    .toEqual([[...ingress, ...apis], apis, ingress, ingress, []]);
  expect([cluster, batch, batch.nodes[0]].map((each) => reach.between(each, db, POSTGRES))).toEqual([OPEN, OPEN, OPEN]);
  expect([edge, batch].map((pool) => reach.between(web, pool, Port.tcp(30443)))).toEqual([OPEN, CLOSED]);
  expect(reach.between(edge, batch, Port.allTraffic())).toBe(OPEN);
});

test.each([
  [{}, CLOSED],
  [{ allowAllOutbound: true }, OPEN],
  [{ offeringAllowsEgress: true }, CLOSED],
  [{ offeringAllowsEgress: true, allowAllOutbound: true }, OPEN],
])('an isolated network with %j finds a published machine %s', (props, expected) => {
  const { stack, server, publish } = site();
  const network = new IsolatedNetwork(stack, 'net', { zone: 'z', cidr: '10.1.0.0/24', ...props });
  publish(server);
  expect(Reachability.of(stack).between(network, server, POSTGRES)).toBe(expected);
});

test('a security group, and the Kubernetes service, are entrances', () => {
  const { stack } = site();
  const shared = SharedNetwork.fromAttributes(stack, 'shared', { zone: 'z', networkId: UUID, cidr: '192.0.2.0/24' });
  const group = new SecurityGroup(stack, 'group', { network: shared });
  group.allowIngress(Peer.anyIpv4(), Port.tcp(443));
  const direct = machine(shared, 'direct', { securityGroups: [group] });
  const network = new IsolatedNetwork(stack, 'net', { zone: 'z', cidr: '10.1.0.0/24', allowAllOutbound: true });
  new CksCluster(stack, 'cks', { network, openApiAndSshToEveryone: true, kubernetesVersion: '1.33', size: MEDIUM });
  const reach = Reachability.of(stack);
  expect(reach.fromInternet(direct)).toMatchObject([{ kind: EntranceKind.SHARED_NETWORK, firstPort: 443 }]);
  expect(reach.fromInternet(network)[0]).toMatchObject({ kind: EntranceKind.KUBERNETES_SERVICE, firstPort: 6443 });
});

describe('what the stack does not say is unknown, and not closed:', () => {
  type Site = ReturnType<typeof site>;
  const unknownCidr = (stack: TerraformStack) => Peer.ipv4(variable(stack, 'cidr').stringValue);
  const forward = ({ stack, db, server }: Site) => new PublicAddress(stack, 'ip', { network: db })
    .addPortForward({ port: POSTGRES, target: server, allowedSources: [Peer.ipv4('10.9.0.0/24')] });

  test.each<[string, (made: Site) => unknown]>([
    ['a source that is a variable', ({ stack, server, publish }) => publish(server, [unknownCidr(stack)])],
    ['members that are a variable', ({ stack, server, publish }) =>
      void (publish(server).memberIds = variable(stack, 'ids', 'list(string)').listValue)],
    ['a rule that may have no instance', ({ stack, server, publish }) =>
      publish(server).addOverride('count', variable(stack, 'count', 'number').numberValue)],
    ['a port that is a variable', ({ stack, server, publish }) =>
      publish(server).addOverride('private_port', variable(stack, 'port', 'number').numberValue)],
    ['a tier without an ACL', (made) => [forward(made), made.db.resource.addOverride('acl_id', 'none')]],
    ['an ACL that is made elsewhere', (made) => [forward(made), made.db.resource.addOverride('acl_id', UUID)]],
    ['a balancer in another stack', ({ stack, server, publish }) =>
      publish(server, WORLD, newStack(App.of(stack), 'other'))],
    ['a module that is given the machine', ({ stack, server }) =>
      new TerraformHclModule(stack, 'module', { source: 'a/b/c', variables: { id: server.machineId } })],
    ['a second interface', ({ stack, server }) =>
      new cloudstack.nic.Nic(stack, 'nic', { networkId: UUID, virtualMachineId: server.machineId })],
  ])('%s', (_, change) => {
    const made = site();
    change(made);
    const reach = Reachability.of(made.stack);
    for (const target of [made.server, made.db]) {
      expect(new Set(reach.fromInternet(target).map((each) => each.reach))).toEqual(new Set([UNKNOWN]));
      expect(reach.between(made.web, target, POSTGRES)).toBe(UNKNOWN);
    }
  });

  test('a peer that is a variable, or a machine whose address the cloud chooses', () => {
    const { stack, web, db } = site();
    db.allowFrom(unknownCidr(stack), Port.tcp(22));
    db.allowFrom(Peer.ipv4('10.0.1.0/25'), POSTGRES);
    const sources = ['10.0.1.10', '10.0.1.200', undefined].map((privateIp, n) => machine(web, `m${n}`, { privateIp }));
    const reach = Reachability.of(stack);
    expect(reach.between(web, db, Port.tcp(22))).toBe(UNKNOWN);
    expect([...sources, web].map((each) => reach.between(each, db, POSTGRES))).toEqual([OPEN, CLOSED, UNKNOWN, OPEN]);
  });

  test('a machine in a tier that another team owns', () => {
    const { stack, vpc, web } = site();
    const guest = machine(Tier.fromAttributes(stack, 'theirs', { vpc, networkId: UUID, cidr: '10.0.9.0/24' }), 'guest');
    const reach = Reachability.of(stack);
    expect(reach.fromInternet(guest)).toMatchObject([{ kind: EntranceKind.ELSEWHERE, path: 'test/guest/Resource' }]);
    expect([reach.between(web, guest, POSTGRES), reach.between(guest, web, POSTGRES)]).toEqual([UNKNOWN, UNKNOWN]);
  });
});

test('tiers whose ranges are variables are told apart', () => {
  const { stack, vpc, db } = site();
  const acl = new AclRuleSet(stack, 'acl', { vpc, allowAllOutbound: false });
  const [a, b] = [acl, undefined].map((own, n) =>
    vpc.addTier(`t${n}`, { cidr: variable(stack, `cidr${n}`).stringValue, acl: own }));
  db.allowFrom(a, POSTGRES);
  const reach = Reachability.of(stack);
  expect([a, b].map((each) => reach.between(each, db, POSTGRES))).toEqual([OPEN, CLOSED]);
});

test('a question that has no answer is refused', () => {
  const { stack, web, db } = site();
  const reach = Reachability.of(stack);
  const late = machine(db, 'late');
  expect(() => Reachability.of(db as any)).toThrow('Reachability.of needs a stack');
  expect(() => reach.fromInternet('db' as any)).toThrow('test: target is not a construct, got "db"; pass a tier');
  expect(() => reach.fromInternet(db.acl)).toThrow('test: target held no CloudStack network or machine');
  expect(() => reach.fromInternet(late)).toThrow('when Reachability.of was called, got "test/late"');
  expect(() => reach.between(site().web, db, POSTGRES)).toThrow('test: source is not in this stack');
  expect(() => reach.between(web, db, 5432 as any)).toThrow('test: port is not a Port');
});
