import { createHash } from 'node:crypto';
import { Fn, Token } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { SshKeypair } from '../../../providers/cloudstack/ssh-keypair';
import { invalid, requireText } from '../../core/errors';
import { literal } from '../../core/literal';
import { checkProps } from '../../core/props';
import { INetwork, requireNetwork } from '../network/network';
import { inProject } from '../placement';
import { cloudName, requireSendable } from '../references';

/** The settings of an `SshKey`. */
export interface SshKeyProps {
  /** A network of the project that the key is for. Machines in the project's other networks can use it too. */
  readonly network: INetwork;

  /** The public key, as in an OpenSSH `.pub` file. CloudStack takes each key only once per project or account. */
  readonly publicKey: string;

  /**
   * The name of the key pair in CloudStack. A hash of the key is appended, so that a new key reaches the machines, and
   * restarts them.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;
}

const PUBLIC_KEY = /^((?:ssh-(?:rsa|ed25519)|ecdsa-sha2-nistp\d+) +[A-Za-z\d+/]+=*)(?: [^\n]*)?$/;

/**
 * Registers a public key. The provider would keep a generated private key in state unmarked, so none is generated.
 *
 * @example
 * declare const tier: Tier;
 * declare const image: MachineImage;
 * declare const size: MachineSize;
 * const publicKey = new TerraformVariable(stack, 'public_key', { type: 'string' }).stringValue;
 * const key = new SshKey(stack, 'admin', { network: tier, publicKey });
 * new VirtualMachine(stack, 'web', { network: tier, image, size, sshKeyName: key.keyName });
 */
export class SshKey extends Construct {
  /** The name of the key pair, for a machine's `sshKeyName`. */
  public readonly keyName: string;

  /** The generated `cloudstack_ssh_keypair` resource. */
  public readonly resource: SshKeypair;

  constructor(scope: Construct, id: string, props: SshKeyProps) {
    super(scope, id);
    const network = requireNetwork(this, checkProps(this, props).network, 'machines');
    const text = requireText(this, 'publicKey', props.publicKey);
    // The comment is dropped: an edit to it would register the key anew.
    const key = Token.isUnresolved(text) ? literal(text) : PUBLIC_KEY.exec(text)?.[1];
    if (key === undefined) {
      const cure = 'pass the one line of a .pub file, which starts with ssh-ed25519, ssh-rsa or ecdsa-sha2';
      throw invalid(this, 'publicKey', '(not shown)', 'is not an OpenSSH public key', cure);
    }
    const hash = Token.isUnresolved(key)
      ? Fn.substr(Fn.sha256(key), 0, 8)
      : createHash('sha256').update(key).digest('hex').slice(0, 8);
    this.resource = new SshKeypair(this, 'Resource', {
      ...inProject(network), name: `${literal(cloudName(this, props.name))}-${hash}`, publicKey: key,
    });
    this.keyName = this.resource.name;
  }
}

/** Checks an `sshKeyName` prop, and returns it escaped. */
export function keyNameOf(scope: IConstruct, name: string | undefined): string | undefined {
  if (name === undefined) return undefined;
  return literal(requireSendable(scope, 'sshKeyName', requireText(scope, 'sshKeyName', name)));
}
