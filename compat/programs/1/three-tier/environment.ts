import * as path from 'node:path';
import { TerraformOutput, TerraformStack, TerraformVariable } from 'cdktf';
import {
  AclRuleSet, AffinityGroup, CloudStackConnection, LoadBalancer, MachineImage, MachineSize, Peer, Port, PublicAddress,
  SecureVpc, SiteToSiteVpn, SshKey, UserData, VirtualMachine,
} from 'cdktf-sovereign';
import { Construct } from 'constructs';

/** Everything that differs between environments. */
export interface Settings {
  readonly zone: string;
  readonly project?: string;
  /** A VPN inside a project needs an API key with an admin role. */
  readonly adminApiKey?: boolean;
  readonly image: MachineImage;
  readonly size: MachineSize;
  readonly diskOffering: string;
  readonly webCount: number;
  /** The only ranges that can reach the bastion. */
  readonly adminCidrs: string[];
  readonly office?: { readonly gateway: string; readonly cidrs: string[] };
  readonly deletionProtection: boolean;
}

/** Balanced web machines, a database behind them, a bastion, and a VPN to an office. */
export class Environment extends TerraformStack {
  constructor(scope: Construct, id: string, settings: Settings) {
    super(scope, id);
    const { zone, project, image, size, deletionProtection } = settings;
    new CloudStackConnection(this, 'cloud');

    const vpc = new SecureVpc(this, 'vpc', { zone, project, cidr: '10.0.0.0/16' });
    const admin = vpc.addTier('admin', { cidr: '10.0.1.0/24' });
    const web = vpc.addTier('web', { cidr: '10.0.2.0/24' });
    const dbAcl = new AclRuleSet(this, 'db-acl', { vpc, allowAllOutbound: false });
    const db = vpc.addTier('db', { cidr: '10.0.3.0/24', acl: dbAcl });
    web.allowFrom(admin, Port.tcp(22), 'SSH from the bastion');
    db.allowFrom(admin, Port.tcp(22), 'SSH from the bastion');
    db.allowFrom(web, Port.tcp(5432), 'application queries');
    db.allowTo(Peer.anyIpv4(), Port.tcp(80), 'package mirrors');

    const publicKey = new TerraformVariable(this, 'ssh_public_key', { type: 'string' }).stringValue;
    const common = { image, size, sshKeyName: new SshKey(this, 'key', { network: admin, publicKey }).keyName };

    const affinityGroup = new AffinityGroup(this, 'web-hosts', { network: web, strict: false });
    const userData = UserData.fromFile(path.join(__dirname, 'web.yaml'));
    const targets = Array.from({ length: settings.webCount }, (_, index) =>
      new VirtualMachine(this, `web-${index + 1}`, { ...common, network: web, affinityGroup, userData }));
    const balancer = new LoadBalancer(this, 'lb', { network: web });
    balancer.addListener('http', { port: 80, targets, allowedSources: [Peer.anyIpv4()] });

    const database = new VirtualMachine(this, 'database', {
      ...common,
      network: db,
      privateIp: '10.0.3.10',
      userData: UserData.cloudConfig({ packages: ['postgresql'] }),
      deletionProtection,
    });
    database.addVolume('data', { diskOffering: settings.diskOffering, deletionProtection });

    const ssh = new PublicAddress(this, 'ssh', { network: admin });
    ssh.addPortForward({
      port: Port.tcp(22),
      target: new VirtualMachine(this, 'bastion', { ...common, network: admin }),
      allowedSources: settings.adminCidrs.map(Peer.ipv4),
    });

    if (settings.office) {
      const vpn = new SiteToSiteVpn(this, 'office', {
        vpc,
        remoteGateway: settings.office.gateway,
        remoteCidrs: settings.office.cidrs,
        preSharedKey: new TerraformVariable(this, 'vpn_key', { type: 'string', sensitive: true }).stringValue,
        adminApiKey: settings.adminApiKey,
      });
      vpn.allowTo(db, Port.tcp(5432), 'reports from the office');
      new TerraformOutput(this, 'vpn', { value: vpn.gatewayResource?.publicIp });
    }
    new TerraformOutput(this, 'site', { value: balancer.publicIp });
    new TerraformOutput(this, 'jump', { value: ssh.publicIp });
  }
}
