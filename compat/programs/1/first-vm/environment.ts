import { TerraformOutput, TerraformStack, TerraformVariable } from 'cdktf';
import {
  CloudStackConnection, IsolatedNetwork, MachineImage, MachineSize, Peer, Port, PublicAddress, SshKey, UserData,
  VirtualMachine,
} from 'cdktf-sovereign';
import { Construct } from 'constructs';

/** Everything that differs between clouds. */
export interface Settings {
  readonly zone: string;
  readonly project?: string;
  readonly image: MachineImage;
  readonly size: MachineSize;
  /** The only ranges that can reach SSH. */
  readonly adminCidrs: string[];
}

/** One machine in a network of its own, reachable by SSH alone. */
export class Environment extends TerraformStack {
  constructor(scope: Construct, id: string, { zone, project, image, size, adminCidrs }: Settings) {
    super(scope, id);
    new CloudStackConnection(this, 'cloud');
    const publicKey = new TerraformVariable(this, 'ssh_public_key', { type: 'string' }).stringValue;

    const network = new IsolatedNetwork(this, 'net', { zone, project, cidr: '10.1.0.0/24', allowAllOutbound: true });
    const machine = new VirtualMachine(this, 'first', {
      network,
      image,
      size,
      sshKeyName: new SshKey(this, 'key', { network, publicKey }).keyName,
      userData: UserData.cloudConfig({ packageUpgrade: true }),
    });

    const address = new PublicAddress(this, 'ssh', { network });
    address.addPortForward({ port: Port.tcp(22), target: machine, allowedSources: adminCidrs.map(Peer.ipv4) });
    new TerraformOutput(this, 'address', { value: address.publicIp });
  }
}
