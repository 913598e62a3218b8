import { Fn } from 'cdktf';
import { Construct } from 'constructs';
import { Instance } from '../../providers/maas/instance';
import { VmHostMachine } from '../../providers/maas/vm-host-machine';
import { localOf, refuseEdit } from '../core/conditions';
import { invalid, requireIntegerOrToken, requireText } from '../core/errors';
import { literal } from '../core/literal';
import { checkProps } from '../core/props';
import { importInto } from '../core/raw-block';
import { optionalList } from '../core/shapes';
import { diskOf, memoryOf, metaArgumentsOf, newHostName, optionalText } from './checks';
import { checkLifecycle, deploy, REPLACE_CURE } from './deployment';
import { MaasDeploymentOptions } from './deployment-options';
import { interfacesOf } from './interfaces';
import { BirthRecord, triggerOn } from './records';

const COMPOSED_ONCE = ['vm_host', 'cores', 'memory', 'storage_disks', 'network_interfaces'];

/** What a VM is made of. */
export interface MaasVirtualMachineOptions extends MaasDeploymentOptions {
  /** The number of virtual CPUs. It is fixed. */
  readonly cpus: number;

  /** The memory of the VM in MiB, at least 1024. It is fixed. */
  readonly memoryMib: number;

  /**
   * The size of each disk in decimal GB, with the boot disk first. They are fixed.
   * @default [8]
   */
  readonly disksGb?: number[];

  /**
   * The name of the VM's resource pool. It changes in place.
   * @default - a new VM joins its host's, and any other stays where it is
   */
  readonly pool?: string;

  /**
   * The name of the VM's zone. It changes in place.
   * @default - a new VM joins its host's, and any other stays where it is
   */
  readonly zone?: string;
}

/** The settings of a `MaasVirtualMachine`. */
export interface MaasVirtualMachineProps extends MaasVirtualMachineOptions {
  /** The name or id of the VM host, such as the `vmHostId` of a `MaasVmHost`. It is fixed. */
  readonly vmHost: string;

  /**
   * The host name of the VM, in at most 63 lower-case letters, digits and hyphens. It changes in place.
   * @default - the stack's id and the construct's path; an adopted machine keeps its own
   */
  readonly name?: string;

  /**
   * The system id of a deployed VM to manage from now on, with no reinstall. The other settings must describe it as it
   * is, and only `cpus` and `memoryMib` can be verified. Leave this in the code.
   * @default - a new one is composed
   */
  readonly importId?: string;
}

/** The props of a fleet's member. It may stay on any of the fleet's hosts, whichever one a new machine would get. */
export interface FleetMemberProps extends MaasVirtualMachineProps {
  readonly anyOfHosts?: string[];
}

/**
 * A VM that is composed on a host and deployed by its system id, so that no other machine can be taken for it.
 *
 * @example
 * declare const network: MaasNetwork;
 * new MaasVirtualMachine(stack, 'web', {
 *   vmHost: 'host-a',
 *   cpus: 2,
 *   memoryMib: 4096,
 *   disksGb: [20],
 *   networkInterfaces: [{ name: 'eth0', network }],
 * });
 */
export class MaasVirtualMachine extends Construct {
  /** The system id of the VM. */
  public readonly systemId: string;

  /** The name of the VM in the DNS of MAAS. */
  public readonly fqdn: string;

  /** The addresses of the deployed VM, sorted as text. */
  public readonly ipAddresses: string[];

  /** The generated `maas_instance` resource, which deploys the VM. */
  public readonly resource: Instance;

  /** The generated `maas_vm_host_machine` resource, which composes the VM and its disks. */
  public readonly machineResource: VmHostMachine;

  constructor(scope: Construct, id: string, props: MaasVirtualMachineProps) {
    super(scope, id);
    const { provider } = metaArgumentsOf(this, checkProps(this, props, 'replaceOnChange', 'deletionProtection'));
    const { replaceOnChange = false, anyOfHosts }: FleetMemberProps = props;
    const importId = checkLifecycle(this, props);
    const vmHost = literal(requireText(this, 'vmHost', props.vmHost));
    const cpus = requireIntegerOrToken(this, 'cpus', props.cpus, 1, 1023);
    const memoryMib = memoryOf(this, 'memoryMib', props.memoryMib);
    const disksGb = optionalList(this, 'disksGb', props.disksGb ?? [8])
      .map((size, index) => diskOf(this, `disksGb[${index}]`, size));
    if (disksGb.length === 0) throw invalid(this, 'disksGb', disksGb, 'has no boot disk', 'give at least one size');
    const { nics, dependsOn } = interfacesOf(this, props);

    // The provider reports success for an edit inside a disk or an interface, and sends nothing.
    const devices = triggerOn(this, 'Devices', [disksGb, nics]);
    const size = localOf(this, 'Size', { cores: cpus, memory: memoryMib });
    const fixedSize = [['cpus', 'cores'], ['memoryMib', 'memory']].map(([prop, key]) =>
      refuseEdit(this, { prop, actual: `self.${key}`, wanted: `${size}.${key}`, cure: REPLACE_CURE }));
    const machine = this.machineResource = new VmHostMachine(this, 'Machine', {
      provider,
      dependsOn,
      vmHost,
      hostname: importId !== undefined && props.name === undefined ? undefined : newHostName(this, props),
      cores: cpus,
      memory: memoryMib,
      storageDisks: disksGb.map((sizeGigabytes) => ({ sizeGigabytes })),
      networkInterfaces: nics.length > 0 ? nics : undefined,
      pool: optionalText(this, 'pool', props.pool),
      zone: optionalText(this, 'zone', props.zone),
      lifecycle: {
        preventDestroy: props.deletionProtection ?? true,
        ...replaceOnChange
          ? { ignoreChanges: anyOfHosts && ['vm_host'], replaceTriggeredBy: [devices] }
          : { ignoreChanges: COMPOSED_ONCE, postcondition: fixedSize },
      },
    });
    const record = new BirthRecord(this, 'Composed', machine, { vmHost, disksGb, networkInterfaces: nics });
    if (anyOfHosts) {
      record.require(
        `contains(${localOf(this, 'Hosts', anyOfHosts.map(literal))}, jsondecode(self.input.vmHost))`,
        'vmHosts lacks ${self.input.vmHost}, where this machine runs; list it again, or remove the machine first',
      );
    }
    const fixed = replaceOnChange ? [] : ['disksGb', 'networkInterfaces', ...anyOfHosts ? [] : ['vmHost']];
    for (const key of fixed) record.refuseEdit(key, REPLACE_CURE);

    this.systemId = machine.id;
    this.resource = deploy(this, props, { meta: { provider }, allocate: { systemId: machine.id }, machine }).resource;
    importInto(machine, importId);
    importInto(this.resource, importId);
    // The deployment learns of a new host name only at the next refresh.
    this.fqdn = `${machine.hostname}.${machine.domain}`;
    this.ipAddresses = Fn.sort(this.resource.ipAddresses);
  }
}
