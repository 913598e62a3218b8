// The exposure list and the sandbox's packet model share no code, so each checks the other.
import { TerraformStack } from 'cdktf';
import { parse, parseCIDR } from 'ipaddr.js';
import { Environment } from '../../../examples/three-tier/environment';
import { dev } from '../../../examples/three-tier/settings';
import { reachableFrom } from '../../../sandbox/packets';
import {
  IsolatedNetwork, LoadBalancer, Peer, Port, PublicAddress, SecureVpc, SecurityGroup, SharedNetwork, VirtualMachine,
} from '../../../src';
import { exposuresOf } from '../../../src/analysis/reach/exposure';
import { findingsOf } from '../../../src/analysis/findings';
import { Element, Model, readPlan, readStack } from '../../../src/analysis/model';
import { newApp, synth } from '../../support/synth';
import { ADMIN, PUBLIC_KEY, Site, STRANGER, UBUNTU } from '../cloudstack/site';

const BLOCKED = '203.0.113.200';
const admins = Peer.ipv4('203.0.113.0/24');

/** The routes that the example lacks. */
function addRoutes(stack: TerraformStack) {
  const machine = (id: string, props: any) => new VirtualMachine(stack, id, { ...UBUNTU, ...props });
  const vpc = new SecureVpc(stack, 'other', { zone: 'zone-1', cidr: '10.2.0.0/16' });
  const mail = vpc.addTier('mail', { cidr: '10.2.1.0/24' });
  mail.acl.denyIngress(Peer.ipv4('203.0.113.128/25'), Port.tcp(26));
  new PublicAddress(stack, 'nat', { network: mail }).enableStaticNat({
    target: machine('mail', { network: mail }), ports: [Port.tcpRange(25, 27), Port.icmp(8)], allowedSources: [admins],
  });

  const network = new IsolatedNetwork(stack, 'net', { zone: 'zone-1', cidr: '10.1.0.0/24' });
  const target = machine('lone', { network });
  new LoadBalancer(stack, 'front', { network })
    .addListener('https', { port: 443, targetPort: 8443, targets: [target], allowedSources: [admins] });
  new PublicAddress(stack, 'games', { network })
    .addPortForward({ port: Port.udpRange(500, 502), targetPort: 600, target, allowedSources: [Peer.anyIpv4()] });
  return machine;
}

test('what is listed is what packets reach, from the stack and from plans before and after the apply', () =>
  Site.run('tofu', async (site) => {
    const stack = new Environment(newApp(), 'dev', { ...dev, office: undefined });
    const machine = addRoutes(stack);
    const { id: networkId, cidr } = site.named(site.state.networks, 'shared');
    const shared = SharedNetwork.fromAttributes(stack, 'shared', { zone: 'zone-1', networkId, cidr });
    const group = new SecurityGroup(stack, 'group', { network: shared });
    group.allowIngress(admins, Port.tcp(8080));
    machine('direct', { network: shared, securityGroups: [group] });

    const { dir, json } = synth(stack);
    site.workspace.env.TF_VAR_ssh_public_key = PUBLIC_KEY;
    await site.workspace.load(dir);
    const first = (await site.workspace.plan()).json;
    await site.workspace.apply('-parallelism=30');
    const second = (await site.workspace.plan()).json;
    const applied = readPlan(second, 'before');

    const ipOf = (entrance?: Element) => entrance?.get('ip_address') ?? entrance?.get('source_nat_ip');
    const listed = (model: Model, from: string) => exposuresOf(model)
      .filter(({ sources }) => sources.some((cidr) => parse(from).match(parseCIDR(cidr))))
      .flatMap(({ entrance, protocol, ports }) => Array.from({ length: ports.to - ports.from + 1 }, (_, index) =>
        `${ipOf(applied.at(entrance?.address ?? ''))} ${protocol} ${ports.from + index}`));
    const reached = (from: string) => reachableFrom(site.state, from)
      .flatMap(({ address, protocol, fromPort, toPort }) =>
        Array.from({ length: toPort - fromPort + 1 }, (_, index) => `${address} ${protocol} ${fromPort + index}`));

    expect([STRANGER, BLOCKED, ADMIN].map((from) => reached(from).length)).toEqual([5, 11, 12]);
    for (const model of [readStack(json), readPlan(first), readPlan(first, 'after', json), applied, readPlan(second)]) {
      for (const from of [STRANGER, BLOCKED, ADMIN]) expect(listed(model, from).sort()).toEqual(reached(from).sort());
      expect(exposuresOf(model).flatMap(({ possibleSources }) => possibleSources)).toEqual([]);
      expect(findingsOf(model).map(({ rule, unknown }) => [rule.id, unknown]))
        .toEqual([['statistics-port-open', false]]);
    }
  }));
