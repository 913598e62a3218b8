import { ITerraformDependable } from 'cdktf';
import { UserData } from '../../core/user-data';
import { INetwork } from '../network/network';
import { SecurityGroup } from '../network/security-group';
import { AffinityGroup } from './affinity-group';
import { MachineImage } from './machine-image';
import { MachineSize } from './machine-size';

/**
 * The settings of a `VirtualMachine`.
 *
 * Where a setting is called fixed, CloudStack or the provider cannot change it on an existing machine. An edit then
 * fails the plan, unless `replaceOnChange` is set or the machine is named in `terraform apply -replace`.
 */
export interface VirtualMachineProps {
  /**
   * The network of the machine, which also gives it its zone, project and provider. A move to another network replaces
   * the machine.
   */
  readonly network: INetwork;

  /** The template that the machine boots from. An existing machine keeps its image, unless `replaceOnChange` is set. */
  readonly image: MachineImage;

  /**
   * The CPU and memory of the machine. A move to a fixed offering restarts the machine. A custom offering and its
   * figures are fixed.
   */
  readonly size: MachineSize;

  /**
   * The host name, in at most 63 letters, digits and hyphens. A change restarts the machine.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;

  /**
   * The size of the root disk in GiB. It is fixed.
   * @default - the image's or the offering's
   */
  readonly rootDiskGib?: number;

  /**
   * Whether the machine boots with UEFI, without secure boot. It is fixed.
   * @default false
   */
  readonly uefi?: boolean;

  /**
   * The address of the machine in its network. It is fixed. CloudStack may already have given it to another machine or
   * a router.
   * @default - CloudStack assigns one
   */
  readonly privateIp?: string;

  /**
   * What the machine reads at its first boot. A change restarts it, but cloud-init does not run again: for that, set
   * `replaceOnChange`. Removing it leaves the machine a cloud-config that does nothing.
   * @default - none
   */
  readonly userData?: UserData;

  /**
   * The `keyName` of an `SshKey`, or the name of a key that the project has. A change restarts it, and a key cannot be
   * taken away.
   * @default - none
   */
  readonly sshKeyName?: string;

  /**
   * The group that decides which hosts the machine may run on. A change restarts it.
   * @default - none
   */
  readonly affinityGroup?: AffinityGroup;

  /**
   * The security groups of the machine, on a shared network only. The list is fixed, but each group's rules can change
   * freely.
   * @default - on a shared network, a closed group of its own
   */
  readonly securityGroups?: SecurityGroup[];

  /**
   * The tags of the machine. Any others are removed.
   * @default - none; an adopted machine keeps its own
   */
  readonly tags?: Record<string, string>;

  /**
   * Whether a removed machine is erased at once. An ordinary account needs the cloud's `allow.user.expunge.recover.vm`
   * for that. Without it, the machine blocks its name, its template and its network until CloudStack clears it away.
   * @default true
   */
  readonly expunge?: boolean;

  /**
   * Whether to replace the machine, root disk and all, when its image, user data, SSH key or a fixed setting changes.
   * A newer template that matches a lookup is such a change. Data volumes move to the new machine. A new image URL
   * fails the plan until one apply with this turned off has downloaded it.
   * @default false
   */
  readonly replaceOnChange?: boolean;

  /**
   * Whether a plan that would destroy or replace the machine fails. Set it if the root disk holds anything of value.
   * @default - true with `importId`, and otherwise false
   */
  readonly deletionProtection?: boolean;

  /**
   * The UUID of an existing machine to manage from now on. Its name and size are then fixed too, and what the provider
   * cannot read back must be left out. It can be removed after the first apply, together with those limits.
   * @default - a new one is made
   */
  readonly importId?: string;

  /**
   * What Terraform must create before the machine.
   * @default - nothing
   */
  readonly dependsOn?: ITerraformDependable[];
}
