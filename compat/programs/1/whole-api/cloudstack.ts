import { App, TerraformOutput, TerraformStack } from 'cdktf';
import {
  AclRuleSet, AffinityGroup, BalancingAlgorithm, Checks, CksCluster, CloudStackConnection, ImageFormat, ImageOwner,
  IsolatedNetwork, LoadBalancer, MachineImage, MachineSize, Peer, Port, PublicAddress, SecureVpc, SecurityGroup,
  SharedNetwork, SiteToSiteVpn, SshKey, Tier, UserData, VirtualMachine,
} from 'cdktf-sovereign';
import { OFFICE, PUBLIC_KEY, secretOf, uuid } from './values';

type Site = TerraformStack & { vpc: SecureVpc };

const zone = 'zone-1';
const ubuntu = { image: MachineImage.lookup('Ubuntu 24.04 LTS'), size: MachineSize.offering('Medium Instance') };
const allowedSources = [Peer.ipv4(OFFICE)];

/** Each kind of network and entrance, with its defaults. */
export function networks(app: App): Site {
  const stack = new TerraformStack(app, 'networks');
  new CloudStackConnection(stack, 'cloud');
  const vpc = new SecureVpc(stack, 'vpc', { zone, cidr: '10.0.0.0/16' });
  const web = vpc.addTier('web', { cidr: '10.0.1.0/24' });
  const acl = new AclRuleSet(stack, 'acl', { vpc });
  acl.denyIngress(Peer.ipv4('10.0.1.128/25'), Port.allTraffic());
  acl.allowIngress(web, Port.allIcmp(), 'pings');
  acl.allowIngress(web, Port.tcpRange(8000, 8100));
  acl.denyEgress(Peer.ipv4('192.0.2.0/24'), Port.allUdp());
  acl.allowEgress(Peer.ipv4('198.51.100.0/24'), Port.allTcp());
  const db = vpc.addTier('db', { cidr: '10.0.2.0/24', acl });
  db.allowFrom(web, Port.tcp(5432));
  web.allowTo(db, Port.udpRange(5000, 5010));
  db.allowFrom(Peer.ipv4('192.168.0.0/24'), Port.icmp(8, 0), Port.icmp(8, 0).toString());

  const site = new VirtualMachine(stack, 'site', {
    ...ubuntu,
    network: web,
    sshKeyName: new SshKey(stack, 'key', { network: web, publicKey: PUBLIC_KEY }).keyName,
    affinityGroup: new AffinityGroup(stack, 'apart', { network: web }),
    userData: UserData.text('#!/bin/sh\necho hello\n'),
  });
  site.addVolume('data', { diskOffering: 'Custom', sizeGib: 20 });
  new LoadBalancer(stack, 'lb', { network: web })
    .addListener('https', { port: 443, targets: [site], allowedSources: [Peer.anyIpv4()] });
  const edge = vpc.addTier('edge', { cidr: '10.0.3.0/24' });
  new PublicAddress(stack, 'nat', { network: edge }).enableStaticNat({
    target: new VirtualMachine(stack, 'gateway', { ...ubuntu, network: edge }), ports: [Port.tcp(8443)], allowedSources,
  });
  const vpn = new SiteToSiteVpn(stack, 'office', {
    vpc, remoteGateway: '198.51.100.1', remoteCidrs: ['192.168.0.0/24'], preSharedKey: secretOf(stack),
  });
  vpn.allowTo(db, Port.tcp(5432));
  vpn.allowFrom(web, Port.udp(53));

  const network = new IsolatedNetwork(stack, 'net', { zone, cidr: '10.1.0.0/24' });
  network.allowEgress(Port.tcp(443));
  const [target, mapped] = ['inside', 'mapped'].map((id) => new VirtualMachine(stack, id, { ...ubuntu, network }));
  const address = new PublicAddress(stack, 'door', { network, deletionProtection: true });
  address.addPortForward({ port: Port.tcp(2222), targetPort: 22, target, allowedSources });
  const front = new PublicAddress(stack, 'front', { network });
  new LoadBalancer(stack, 'front-lb', { network, address: front, name: 'front' }).addListener('http', {
    port: 80, targetPort: 8080, targets: [target], allowedSources, algorithm: BalancingAlgorithm.SOURCE,
    proxyProtocol: true,
  });
  new PublicAddress(stack, 'own', { network })
    .enableStaticNat({ target: mapped, ports: [Port.tcp(443), Port.udp(51820)], allowedSources });
  return Object.assign(stack, { vpc });
}

/** Managed Kubernetes and machines, with their options, in a project. */
export function services(app: App): Site {
  const stack = new TerraformStack(app, 'services');
  new CloudStackConnection(stack, 'cloud');
  const place = { zone, project: 'platform' };
  const vpc = new SecureVpc(stack, 'vpc', {
    ...place, cidr: '10.0.0.0/16', name: 'main', networkDomain: 'a.test', deletionProtection: true,
  });
  const acl = new AclRuleSet(stack, 'acl', { vpc, editInPlace: true, name: 'nodes' });
  const nodes = vpc.addTier('nodes', { cidr: '10.0.1.0/24', acl, name: 'nodes', deletionProtection: true });
  const cks = {
    openApiAndSshToEveryone: true, kubernetesVersion: '1.35.0', size: MachineSize.offering('Large Instance'),
  };
  const { keyName: sshKeyName } = new SshKey(stack, 'key', { network: nodes, publicKey: PUBLIC_KEY, name: 'admins' });
  new CksCluster(stack, 'full', {
    ...cks, network: nodes, name: 'full', controlPlaneCount: 3, autoscaling: { minWorkers: 2, maxWorkers: 4 },
    nodeLimit: 9, rootDiskGib: 20, sshKeyName,
  });
  const network = new IsolatedNetwork(stack, 'net', {
    ...place, cidr: '10.1.0.0/24', allowAllOutbound: true, name: 'flat', networkDomain: 'b.test',
    deletionProtection: true,
  });
  new TerraformOutput(stack, 'api', { value: new CksCluster(stack, 'small', { ...cks, network }).publicIp });
  new VirtualMachine(stack, 'full-vm', {
    network,
    name: 'full-vm',
    image: MachineImage.fromUrl('https://images.example.com/a.raw'),
    size: MachineSize.custom('Custom', { cpus: 2, memoryMib: 2048, cpuMhz: 2000 }),
    affinityGroup: new AffinityGroup(stack, 'together', { network, sameHost: true, strict: false, name: 'together' }),
    privateIp: '10.1.0.10',
    rootDiskGib: 30,
    tags: { owner: 'me' },
    uefi: true,
    expunge: false,
    deletionProtection: true,
    userData: UserData.cloudConfig({
      commands: ['true'], packages: ['git'], packageUpgrade: true, sshAuthorizedKeys: [PUBLIC_KEY],
      files: [{ path: '/etc/motd', content: 'Hello ${USER}', owner: 'root', permissions: '0644' }],
      users: [{ name: 'ops', sshAuthorizedKeys: [PUBLIC_KEY], sudo: true, shell: '/bin/bash' }],
      extra: { timezone: 'UTC' },
    }),
  }).addVolume('scratch', { diskOffering: 'Small', name: 'scratch', deletionProtection: false });
  new VirtualMachine(stack, 'cattle', {
    ...ubuntu, network, replaceOnChange: true, userData: UserData.fromFile('files/user-data.yaml', { maxBytes: 2048 }),
  });
  return Object.assign(stack, { vpc });
}

/** What is referred to or imported by its id, on a provider with an alias. */
export function adopted(app: App): Site {
  const stack = new TerraformStack(app, 'adopted');
  const secret = secretOf(stack);
  const { provider } = new CloudStackConnection(stack, 'cloud', {
    alias: 'other', apiUrl: 'https://cloud.example.com/client/api', apiKey: secret, secretKey: secret,
    timeoutSeconds: 60,
  });
  const place = { zone, project: 'platform', provider };
  const vpc = new SecureVpc(stack, 'vpc', {
    ...place, cidr: '10.0.0.0/16', importId: uuid(1), vpcOffering: 'Redundant VPC offering', tierOffering: 'Tiers',
  });
  const imported = vpc.addTier('imported', { cidr: '10.0.1.0/24', importId: uuid(3) });
  new VirtualMachine(stack, 'old', {
    ...ubuntu, name: 'old', image: MachineImage.fromId(uuid(4)), network: imported, importId: uuid(5),
  }).addVolume('data', { name: 'old-data', diskOffering: 'Small', importId: uuid(6) });
  new IsolatedNetwork(stack, 'net', {
    ...place, cidr: '10.1.0.0/24', importId: uuid(7), networkOffering: 'Flat', offeringAllowsEgress: true,
  });

  const theirs = SecureVpc.fromAttributes(stack, 'theirs', { ...place, cidr: '10.2.0.0/16', vpcId: uuid(9) });
  const acl = new AclRuleSet(stack, 'acl', { vpc: theirs, allowAllOutbound: false, removeUnmanagedRules: false });
  acl.allowIngress(Peer.anyIpv4(), Port.tcp(22));
  Checks.of(acl).acknowledge('admin-port-open', 'filtered upstream');
  theirs.addTier('ours', { cidr: '10.2.1.0/24', acl });
  new SiteToSiteVpn(stack, 'vpn', {
    vpc: theirs, remoteGateway: '198.51.100.1', remoteCidrs: ['192.168.0.0/24'], preSharedKey: secret, name: 'branch',
    adminApiKey: true, vpnGatewayId: uuid(0), ikePolicy: 'aes256-sha512;modp4096', espPolicy: 'aes256-sha512',
    ikeLifetimeSeconds: 28800, espLifetimeSeconds: 1800,
  });
  new VirtualMachine(stack, 'in-tier', {
    ...ubuntu,
    image: MachineImage.lookup('Golden', { owner: ImageOwner.ACCOUNT }),
    network: Tier.fromAttributes(stack, 'tier', { vpc: theirs, cidr: '10.2.2.0/24', networkId: uuid(1) }),
  });
  new VirtualMachine(stack, 'in-isolated', {
    ...ubuntu,
    image: MachineImage.fromUrl('https://images.example.com/disk.vhd', {
      format: ImageFormat.VHD, hypervisor: 'XenServer', osType: 'Ubuntu 24.04 LTS', readyTimeoutSeconds: 900,
    }),
    network: IsolatedNetwork.fromAttributes(stack, 'isolated', { ...place, cidr: '10.3.0.0/24', networkId: uuid(2) }),
  });

  const network = SharedNetwork.fromAttributes(stack, 'shared', { ...place, cidr: '10.4.0.0/24', networkId: uuid(3) });
  const web = new SecurityGroup(stack, 'web', { network, allowAllOutbound: false, name: 'web' });
  web.allowIngress(Peer.anyIpv4(), Port.tcp(443));
  web.allowEgress(Peer.ipv4(OFFICE), Port.tcp(443));
  const db = new SecurityGroup(stack, 'db', { network });
  db.allowFrom(web, Port.tcp(5432));
  new VirtualMachine(stack, 'grouped', { ...ubuntu, network, securityGroups: [web] });
  new VirtualMachine(stack, 'ungrouped', { ...ubuntu, network });
  return Object.assign(stack, { vpc });
}
