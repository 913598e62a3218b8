import { Fn, Token } from 'cdktf';
import { Construct } from 'constructs';
import { VmHost, VmHostConfig } from '../../providers/maas/vm-host';
import { oneOf } from '../core/choices';
import { invalid, requireText } from '../core/errors';
import { hasToken } from '../core/literal';
import { defaultName } from '../core/names';
import { checkProps } from '../core/props';
import { requireSecret } from '../core/secrets';
import {
  claim, exactlyOne, hostNameOf, metaArgumentsOf, optionalText, refuseUnused, systemIdOf, withoutPassword,
} from './checks';
import { MaasOptions } from './options';

/** The hypervisor of a VM host. */
export enum MaasVmHostType {
  /** The host runs LXD. */
  LXD = 'LXD',
  /** The host runs libvirt. */
  VIRSH = 'VIRSH',
}

/** The settings of a `MaasVmHost`. Give either `systemId` or `powerAddress`. */
export interface MaasVmHostProps extends MaasOptions {
  /**
   * The system id of a Ready machine, on which MAAS installs the hypervisor. A change replaces the host.
   * @default - the host at `powerAddress` is registered
   */
  readonly systemId?: string;

  /**
   * Where a running hypervisor listens, such as `10.0.0.5:8443` or `qemu+ssh://maas@10.0.0.5/system`.
   * @default - the machine with `systemId` is installed
   */
  readonly powerAddress?: string;

  /**
   * The hypervisor that the host runs. A change replaces the host.
   * @default MaasVmHostType.LXD
   */
  readonly type?: MaasVmHostType;

  /**
   * LXD's trust password or libvirt's login password at `powerAddress`, as the value of a `TerraformVariable`.
   * @default - none
   */
  readonly password?: string;

  /**
   * A PEM certificate that the LXD at `powerAddress` trusts.
   * @default - MAAS makes one
   */
  readonly certificate?: string;

  /**
   * The key of `certificate`, as the value of a `TerraformVariable`.
   * @default - MAAS makes one
   */
  readonly privateKey?: string;

  /**
   * The project that holds the VMs, in the LXD at `powerAddress`. MAAS takes over those that are in it.
   * @default - the choice of MAAS
   */
  readonly project?: string;

  /**
   * The name of the host in MAAS.
   * @default - the stack's id and the construct's path
   */
  readonly name?: string;

  /**
   * The name of the host's resource pool.
   * @default - the choice of MAAS, or where it is
   */
  readonly pool?: string;

  /**
   * The name of the host's zone.
   * @default - the choice of MAAS, or where it is
   */
  readonly zone?: string;

  /**
   * How many virtual CPUs the host may hand out for each real one, up to 10.
   * @default 1
   */
  readonly cpuOvercommitRatio?: number;

  /**
   * Whether a plan that would destroy or replace the host fails. Destroying it drops all of its VMs from MAAS, and
   * releases the machine under it if MAAS knows that, even where it was registered by `powerAddress`.
   * @default true
   */
  readonly deletionProtection?: boolean;
}

/**
 * A hypervisor on which MAAS composes VMs.
 *
 * @example
 * declare const machine: MaasMachine;
 * const host = new MaasVmHost(stack, 'host-a', { systemId: machine.systemId });
 * new MaasVirtualMachine(stack, 'web', { vmHost: host.vmHostId, cpus: 2, memoryMib: 4096 });
 */
export class MaasVmHost extends Construct {
  /** The id of the host, for the `vmHost` of a VM. */
  public readonly vmHostId: string;

  /** The generated `maas_vm_host` resource. */
  public readonly resource: VmHost;

  constructor(scope: Construct, id: string, props: MaasVmHostProps) {
    super(scope, id);
    const meta = metaArgumentsOf(this, checkProps(this, props, 'deletionProtection'));
    const type = oneOf(this, 'type', props.type ?? MaasVmHostType.LXD, Object.values(MaasVmHostType));
    const ratio = props.cpuOvercommitRatio ?? 1;
    if (typeof ratio !== 'number' || !(Token.isUnresolved(ratio) || (ratio > 0 && ratio <= 10))) {
      throw invalid(this, 'cpuOvercommitRatio', ratio, 'is out of range', 'use a factor above 0 and up to 10');
    }
    this.resource = new VmHost(this, 'Resource', {
      ...meta,
      ...exactlyOne(this, props, 'systemId', 'powerAddress') === 'systemId'
        ? this.installed(props)
        : this.running(props, type),
      type: type.toLowerCase(),
      name: hostNameOf(this, 'name', props.name ?? defaultName(this)),
      pool: optionalText(this, 'pool', props.pool),
      zone: optionalText(this, 'zone', props.zone),
      cpuOverCommitRatio: ratio,
      lifecycle: { preventDestroy: props.deletionProtection ?? true },
    });
    this.vmHostId = this.resource.id;
  }

  private installed(props: MaasVmHostProps): Partial<VmHostConfig> {
    refuseUnused(this, props, 'without powerAddress', 'password', 'certificate', 'privateKey', 'project');
    const machine = systemIdOf(this, 'systemId', props.systemId as string);
    claim(this, props, 'systemId', machine, 'deploy each machine once');
    return { machine };
  }

  private running(props: MaasVmHostProps, type: MaasVmHostType): Partial<VmHostConfig> {
    const powerAddress = withoutPassword(this, 'powerAddress', requireText(this, 'powerAddress', props.powerAddress));
    const password = requireSecret(this, 'password', props.password);
    if (type === MaasVmHostType.VIRSH) {
      refuseUnused(this, props, 'on libvirt', 'certificate', 'privateKey', 'project');
      return { powerAddress, powerPass: password };
    }
    const key = requireSecret(this, 'privateKey', props.privateKey);
    const certificate = optionalText(this, 'certificate', props.certificate);
    if (certificate?.includes('PRIVATE KEY')) {
      throw invalid(this, 'certificate', 'a private key', 'would be written out', 'pass the key as privateKey');
    }
    if ((key === undefined) !== (certificate === undefined)) {
      throw invalid(this, 'certificate', key ? undefined : 'no key', 'and privateKey go together', 'give both or none');
    }
    // Both are read back trimmed, and a final newline would differ for ever.
    const trimmed = (text?: string): string | undefined => (text && hasToken(text) ? Fn.trimspace(text) : text);
    const project = optionalText(this, 'project', props.project);
    return { powerAddress, password, certificate: trimmed(certificate), key: trimmed(key), project };
  }
}
