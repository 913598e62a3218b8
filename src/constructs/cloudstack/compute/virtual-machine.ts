import { Fn, TerraformLocal, TerraformResourceLifecycle } from 'cdktf';
import { Construct } from 'constructs';
import { Disk } from '../../../providers/cloudstack/disk';
import { Instance, InstanceConfig } from '../../../providers/cloudstack/instance';
import { Template } from '../../../providers/cloudstack/template';
import { BirthValue } from '../../core/birth-value';
import { invalid, requireIntegerOrToken, requirePlainText } from '../../core/errors';
import { literal, operand } from '../../core/literal';
import { defaultName } from '../../core/names';
import { checkProps } from '../../core/props';
import { addressOf } from '../../core/raw-block';
import { encodeUserData } from '../../core/user-data';
import { adopt, requireAdoptableOffering } from '../adoption';
import { Fixed, refuseEdits } from '../fixed-attributes';
import { INetwork, requireNetwork } from '../network/network';
import { SecurityGroup } from '../network/security-group';
import { inZone } from '../placement';
import { spellingConditions } from '../references';
import { dataVolume, DataVolumeOptions } from './data-volume';
import { ImagePool } from './image-pool';
import { IMachine } from './machine';
import { affinityGroupIds, checkAdoption, fixedAddress, hostName, securityGroupsOf, tagsOf } from './machine-checks';
import { instanceSize } from './machine-size';
import { requireReadyImage } from './ready-image';
import { keyNameOf } from './ssh-key';
import { VirtualMachineProps } from './virtual-machine-props';

/** The default of the server's `vm.userdata.max.length`. */
const USER_DATA_LIMIT = 32_768;

/** CloudStack ignores empty user data and keeps the old, so a document that does nothing takes its place. */
const BLANK_USER_DATA = Buffer.from('#cloud-config\n{}\n').toString('base64');

/**
 * A machine that no edit replaces, short of a move to another network, unless the code asks for that.
 *
 * @example
 * declare const tier: Tier;
 * const machine = new VirtualMachine(stack, 'web', {
 *   network: tier,
 *   image: MachineImage.lookup('Ubuntu 24.04'),
 *   size: MachineSize.offering('Medium Instance'),
 *   userData: UserData.cloudConfig({ packages: ['nginx'] }),
 * });
 * machine.addVolume('data', { diskOffering: 'Custom', sizeGib: 50 });
 */
export class VirtualMachine extends Construct implements IMachine {
  /** The network that the machine is in. */
  public readonly network: INetwork;

  /** The id of the machine. */
  public readonly machineId: string;

  /** The address of the machine in its network. */
  public readonly privateIp: string;

  /** The security groups of the machine. Only a machine on a shared network has any. */
  public readonly securityGroups: SecurityGroup[];

  /** The generated `cloudstack_instance` resource. */
  public readonly resource: Instance;

  /**
   * The generated `cloudstack_template` resource, with the templates that are registered for the machine. There are
   * none unless its image is, or was, a URL.
   */
  public readonly templateResource: Template;

  constructor(scope: Construct, id: string, props: VirtualMachineProps) {
    super(scope, id);
    checkProps(this, props, 'uefi', 'expunge', 'replaceOnChange', 'deletionProtection');
    const { importId, rootDiskGib, uefi = false, replaceOnChange = false } = props;
    const adopted = importId !== undefined;
    const network = this.network = requireNetwork(this, props.network, 'machines');
    if (adopted) checkAdoption(this, props);
    const name = hostName(this, props.name);
    const size = instanceSize(this, 'size', props.size);
    requireAdoptableOffering(this, 'size', size.offering, importId);
    const userData = props.userData === undefined ? undefined : encodeUserData(this, props.userData, USER_DATA_LIMIT);
    this.securityGroups = securityGroupsOf(this, props);
    const images = new ImagePool(this, 'Images', network, defaultName(this), props.image);
    const image = images.recordImage(this);
    this.templateResource = images.templates;
    if (replaceOnChange) image.record.lifecycle = undefined;

    const orNone = (ids: string[]): string[] | undefined => (ids.length > 0 ? ids : undefined);
    const config: InstanceConfig = {
      ...inZone(network),
      name,
      displayName: adopted ? undefined : name,
      networkId: network.networkId,
      ipAddress: props.privateIp === undefined ? undefined : fixedAddress(this, network, props.privateIp),
      template: image.templateId,
      serviceOffering: literal(size.offering),
      details: size.details,
      rootDiskSize: rootDiskGib === undefined
        ? undefined
        : requireIntegerOrToken(this, 'rootDiskGib', rootDiskGib, 1, 2 ** 16),
      uefi,
      // In any other spelling, or left out, the server's answer differs and replaces the machine at every apply.
      bootMode: uefi ? 'legacy' : undefined,
      keypair: keyNameOf(this, props.sshKeyName),
      affinityGroupIds: orNone(affinityGroupIds(this, props)),
      securityGroupIds: orNone(this.securityGroups.map((group) => group.securityGroupId)),
      userData: userData?.base64,
      // Left out, the attribute would keep whatever tags the code last had.
      tags: props.tags === undefined && adopted ? undefined : tagsOf(this, props.tags ?? {}),
      expunge: props.expunge ?? true,
      dependsOn: props.dependsOn,
    };
    const firstBoot = this.recordFirstBoot(config);
    const triggers = [image.record, ...replaceOnChange ? [firstBoot] : []].map(addressOf);
    const edits: TerraformResourceLifecycle = replaceOnChange
      ? { ignoreChanges: ['zone'] }
      : this.guardFixedSettings(config, adopted);
    this.resource = new Instance(this, 'Resource', {
      ...config,
      userData: this.blankOnceRemoved(config.userData, triggers),
      lifecycle: {
        preventDestroy: props.deletionProtection ?? adopted,
        ignoreChanges: edits.ignoreChanges,
        replaceTriggeredBy: triggers,
        precondition: userData?.preconditions,
        postcondition: [
          ...edits.postcondition ?? [],
          ...edits.ignoreChanges?.includes('service_offering')
            ? []
            : spellingConditions(this, { service_offering: ['size', size.offering] }) ?? [],
        ],
      },
    });
    images.noteMachine(this.resource);
    requireReadyImage(this, this.resource, images, image);
    network._wiring.waitForEgress?.(this.resource);
    adopt(this, this.resource, network, importId);
    this.machineId = this.resource.id;
    this.privateIp = this.resource.ipAddress;
  }

  /** Attaches a volume that outlives any replacement of the machine. Its identity is `id`. */
  public addVolume(id: string, options: DataVolumeOptions): Disk {
    const child = `Volume-${requirePlainText(this, 'volume id', id)}`;
    if (this.node.tryFindChild(child)) throw invalid(this, 'volume id', id, 'is taken', 'give each an id of its own');
    return dataVolume(this, child, this, options);
  }

  /**
   * A machine that never had user data gets none, since any change to it is a restart.
   *
   * @param triggers what replaces the machine, whose successor has had none
   */
  private blankOnceRemoved(userData: string | undefined, triggers: string[]): string {
    const record = new BirthValue(this, 'HadUserData', userData === undefined ? 'no' : 'yes');
    // It follows the code only while there is user data, so it does not go back to "no".
    record.lifecycle = userData === undefined ? { ...record.lifecycle, replaceTriggeredBy: triggers } : undefined;
    return userData ?? `\${${addressOf(record)}.input == "yes" ? "${BLANK_USER_DATA}" : null}`;
  }

  /**
   * Tracks what only a first boot applies, and the provider would not replace the machine for. It is kept without
   * `replaceOnChange` too, so that an edit made together with setting that is seen as one.
   */
  private recordFirstBoot({ details, serviceOffering, userData = '', keypair = '' }: InstanceConfig): BirthValue {
    const size = details ? [serviceOffering, details] : [];
    const parts = new TerraformLocal(this, 'RecipeParts', [size, userData, keypair]);
    const firstBoot = new BirthValue(this, 'Recipe', Fn.sha256(Fn.jsonencode(parts.expression)));
    // Unlike other records, it follows the code.
    firstBoot.lifecycle = undefined;
    return firstBoot;
  }

  /** Hides from the provider each edit that it would lose, fail on or replace the machine for, and refuses it. */
  private guardFixedSettings(config: InstanceConfig, adopted: boolean): TerraformResourceLifecycle {
    const ignoreChanges = [
      // The zone follows the network, and an import stores its name where the code may hold a UUID.
      'zone', 'template', 'root_disk_size', 'uefi', 'boot_mode', 'ip_address', 'security_group_ids', 'details',
    ];
    const fixed: Fixed[] = [];
    const fix = (prop: string, actual: string, wanted?: Fixed['wanted']): void => {
      if (wanted !== undefined) fixed.push({ prop, actual, wanted });
    };
    fix('rootDiskGib', 'self.root_disk_size', config.rootDiskSize);
    fix('uefi', 'self.uefi', config.uefi as boolean);
    fix('privateIp', 'self.ip_address', config.ipAddress);
    fix('securityGroups', 'self.security_group_ids', config.securityGroupIds);
    // A move to a custom offering fails after the machine was stopped, and leaves it so. So does removing its key.
    if (config.details || adopted) {
      ignoreChanges.push('service_offering');
      fix('size', 'self.service_offering', config.serviceOffering);
    }
    if (config.keypair === undefined) {
      ignoreChanges.push('keypair');
      fix('sshKeyName', 'self.keypair == null ? "" : self.keypair', '');
    }
    for (const [key, prop] of [['cpuNumber', 'cpus'], ['memory', 'memoryMib'], ['cpuSpeed', 'cpuMhz']]) {
      const wanted = config.details?.[key];
      // The provider never reads the figures, so it has none for an adopted machine.
      if (wanted !== undefined) fix(`size.${prop}`, `try(self.details.${key}, ${operand(wanted)})`, wanted);
    }
    if (adopted) {
      ignoreChanges.push('name');
      fix('name', 'self.name', config.name);
    }
    const cure = adopted ? 'remove importId once it is adopted' : 'set replaceOnChange to get a new machine';
    return { ignoreChanges, postcondition: refuseEdits(this, fixed, cure) };
  }
}
