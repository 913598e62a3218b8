import { TerraformOutput, TerraformStack, TerraformVariable } from 'cdktf';
import {
  MaasConnection, MaasDnsRecord, MaasDnsRecordType, MaasFleet, MaasNetwork, MaasPool, MaasTag, MaasVirtualMachine,
  UserData,
} from 'cdktf-sovereign';
import { Construct } from 'constructs';

/** Everything that differs between labs. */
export interface Settings {
  /** VM hosts that MAAS deployed. */
  readonly vmHosts: string[];
  /** The fabric that the hosts are cabled to. Without it, the lab makes one. */
  readonly fabricId?: string;
  /** Host name of the rack controller that serves DHCP. */
  readonly rack: string;
  /** One VM for each name. */
  readonly workers: string[];
  readonly packages: string[];
  /** Turn it off before a destroy. */
  readonly deletionProtection: boolean;
}

/** A build machine and a fleet of workers, on a VLAN of their own. */
export class Environment extends TerraformStack {
  constructor(scope: Construct, id: string, settings: Settings) {
    super(scope, id);
    const { vmHosts, fabricId, rack, workers, packages, deletionProtection } = settings;
    new MaasConnection(this, 'maas');
    const publicKey = new TerraformVariable(this, 'ssh_public_key', { type: 'string' }).stringValue;

    const network = new MaasNetwork(this, 'net', {
      fabricId,
      vid: 100,
      cidr: '10.20.0.0/24',
      gatewayIp: '10.20.0.1',
      reservedRanges: { fixed: { startIp: '10.20.0.1', endIp: '10.20.0.19' } },
      dynamicRanges: { boot: { startIp: '10.20.0.200', endIp: '10.20.0.254' } },
      dhcp: { primaryRack: rack },
      deletionProtection,
    });
    const shared = {
      distroSeries: 'noble',
      pool: new MaasPool(this, 'lab').poolName,
      userData: UserData.cloudConfig({ packages, sshAuthorizedKeys: [publicKey] }),
      deletionProtection,
    };

    const build = new MaasVirtualMachine(this, 'build', {
      ...shared,
      vmHost: vmHosts[0],
      cpus: 4,
      memoryMib: 8192,
      disksGb: [50, 200],
      networkInterfaces: [{ name: 'eth0', network, privateIp: '10.20.0.10' }],
    });
    new MaasDnsRecord(this, 'ci', { name: `${id}-ci`, type: MaasDnsRecordType.CNAME, data: `${build.fqdn}.` });

    const fleet = new MaasFleet(this, 'worker', {
      ...shared, vmHosts, cpus: 2, memoryMib: 2048, disksGb: [20], networkInterfaces: [{ name: 'eth0', network }],
    });
    new MaasTag(this, 'workers', { systemIds: workers.map((name) => fleet.addMachine(name).systemId) });

    new TerraformOutput(this, 'addresses', { value: build.ipAddresses });
  }
}
