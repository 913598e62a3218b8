import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformStack } from 'cdktf';
import { Environment as Cluster } from '../../examples/talos-cluster/environment';
import { prod } from '../../examples/talos-cluster/settings';
import { Environment as ThreeTier } from '../../examples/three-tier/environment';
import { dev } from '../../examples/three-tier/settings';
import { AclRuleSet, LoadBalancer, MachineImage, Peer, Port, VirtualMachine } from '../../src';
import { MEDIUM, newStack, newVpc, UUID, variable } from '../support/stacks';
import { newApp, synth, tempFolder } from '../support/synth';
import { cli } from './support';

const adminCidrs = ['203.0.113.0/24'];
const threeTier = () => new ThreeTier(newApp(), 'dev', { ...dev, adminCidrs });

async function draw(stack: TerraformStack) {
  const { dir: cwd } = synth(stack);
  const picture = JSON.parse((await cli(['diagram', '--json'], { cwd })).stdout);
  const { stdout, code } = await cli(['diagram', '--svg', 'out.svg'], { cwd });
  expect(code).toBe(0);
  const names = new Map(picture.groups.flatMap((group: any) => group.networks).map(({ id, name }: any) => [id, name]));
  const flows = picture.flows.map(({ from, to, traffic }: any) =>
    `${names.get(from) ?? from} > ${names.get(to) ?? to}: ${traffic.join(', ')}`);
  return { picture, flows, text: stdout, svg: fs.readFileSync(path.join(cwd, 'out.svg'), 'utf8') };
}

test('three tiers have the flows that their README lists, and the picture in the docs is current', async () => {
  const { flows, text, svg } = await draw(threeTier());
  expect(flows.sort()).toEqual([
    'VPN 192.168.0.0/24 > vpc/db: tcp 5432',
    'vpc/admin > Internet: all traffic',
    'vpc/admin > VPN 192.168.0.0/24: all traffic',
    'vpc/admin > vpc/db: tcp 22',
    'vpc/admin > vpc/web: tcp 22',
    'vpc/db > Internet: tcp 80',
    'vpc/db > VPN 192.168.0.0/24: tcp 80',
    'vpc/web > Internet: all traffic',
    'vpc/web > VPN 192.168.0.0/24: all traffic',
    'vpc/web > vpc/db: tcp 5432',
  ]);
  expect(text).toMatch(/^\| anyone +\| tcp 80 +\| .*\(balancer\) +\| web-1, web-2 +\|$/m);
  expect(text).toMatch(/^\| 203\.0\.113\.0\/24 \| tcp 22 +\| .*\(forward\) +\| bastion +\|$/m);
  expect(text).toMatch(/^\| anyone +\| tcp 8081 \| vpc \(statistics\) +\| the router +\|$/m);
  expect(text).toMatch(/^```mermaid\nflowchart LR\n[^`]*"tcp 5432"[^`]*```\n/);

  const file = path.join(__dirname, '..', '..', 'docs', 'three-tier.svg');
  if (process.env.UPDATE_DIAGRAM) fs.writeFileSync(file, svg);
  expect(fs.readFileSync(file, 'utf8')).toBe(svg);
});

test('a cluster shows its nodes, and its APIs open only to the admins', async () => {
  const { picture } = await draw(new Cluster(newApp(), 'prod', { ...prod, adminCidrs }));
  expect(picture.groups[0].networks[0].machines).toHaveLength(6);
  expect(picture.entrances).toContainEqual(expect.objectContaining({
    traffic: 'tcp 50000', sources: [...adminCidrs, 'own NAT address'], world: false,
    targets: ['k8s/cp/1', 'k8s/cp/2', 'k8s/cp/3'],
  }));
});

test('a flow needs both ACLs, and says when it is partial or unknown', async () => {
  const stack = newStack();
  const vpc = newVpc({}, stack);
  const [out, into] = ['out', 'in'].map((id) => new AclRuleSet(stack, id, { vpc, allowAllOutbound: false }));
  vpc.addTier('a', { cidr: '10.0.1.0/24', acl: out });
  vpc.addTier('b', { cidr: '10.0.2.0/24', acl: into });
  out.allowEgress(Peer.ipv4('10.0.2.0/24'), Port.tcpRange(8000, 8010));
  into.denyIngress(Peer.ipv4('10.0.1.128/25'), Port.tcp(8005));
  into.allowIngress(Peer.ipv4('10.0.1.0/24'), Port.tcpRange(8003, 9000));
  into.allowIngress(Peer.ipv4(variable(stack, 'who').stringValue), Port.tcp(8000));
  const { flows, text } = await draw(stack);
  expect(flows)
    .toEqual(['vpc/a > vpc/b: tcp 8000 (possibly), tcp 8003-8004, tcp 8006-8010, tcp 8005 (some addresses)']);
  expect(text).toContain('The internet can reach nothing');
});

test('names stay text', async () => {
  const stack = newStack();
  const network = newVpc({}, stack).addTier('web', { cidr: '10.0.1.0/24' });
  const target = new VirtualMachine(stack, '<b>"&`x`|]\u0007', {
    network, name: 'vm', image: MachineImage.fromId(UUID), size: MEDIUM,
  });
  new LoadBalancer(stack, 'lb', { network })
    .addListener('a', { port: 80, targets: [target], allowedSources: [Peer.anyIpv4()] });
  const { text, svg } = await draw(stack);
  expect(svg).toContain('>&#60;b&#62;&#34;&#38;`x`|] <');
  expect(svg).not.toContain('<b>');
  expect(text).toContain('["#60;b#62;#34;#38;#96;x#96;#124;#93; <br>');
  expect(text).toContain('| \\<b\\>"\\&\\`x\\`\\|\\]');
});

test.each([
  ['found no synthesized stack', () => tempFolder(), []],
  ['has no CloudStack network', () => synth(newStack()).dir, []],
  ['cannot be written', () => synth(threeTier()).dir, ['--svg', 'absent/x.svg']],
])('says on one line: %s', async (message, folder, args) => {
  const { code, stdout, stderr } = await cli(['diagram', ...args], { cwd: folder() });
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(new RegExp(`^.*${message}.*\n$`));
});
