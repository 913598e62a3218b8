import { Construct } from 'constructs';
import { invalid, requirePlainText, requireText } from '../core/errors';
import { checkOptions, checkProps } from '../core/props';
import { optionalList } from '../core/shapes';
import { UserData } from '../core/user-data';
import { MaasNetworkInterface } from './deployment-options';
import { MaasVirtualMachine, MaasVirtualMachineOptions, FleetMemberProps } from './virtual-machine';

/** The settings of a `MaasFleet`, which its machines share. */
export interface MaasFleetProps extends MaasVirtualMachineOptions {
  /** The names or ids of the VM hosts. New machines take them in turn, and a machine that exists never moves. */
  readonly vmHosts: string[];
}

/** What sets one machine of a fleet apart. */
export interface MaasFleetMachineOptions {
  /**
   * The host that the machine must run on.
   * @default - the next of the fleet's `vmHosts`
   */
  readonly vmHost?: string;

  /**
   * The interfaces of this machine alone, for example to give it a fixed address.
   * @default - the fleet's
   */
  readonly networkInterfaces?: MaasNetworkInterface[];

  /**
   * The user data of this machine alone.
   * @default - the fleet's
   */
  readonly userData?: UserData;

  /**
   * Whether a plan that would release, reinstall or delete the machine fails.
   * @default - as the fleet says
   */
  readonly deletionProtection?: boolean;
}

/**
 * VMs of one kind, known by name and spread over hosts. Adding a machine or a host leaves the others alone.
 *
 * @example
 * const fleet = new MaasFleet(stack, 'workers', { vmHosts: ['host-a', 'host-b'], cpus: 4, memoryMib: 8192 });
 * fleet.addMachine('one');
 * fleet.addMachine('two');
 */
export class MaasFleet extends Construct {
  private readonly members: MaasVirtualMachine[] = [];
  private readonly vmHosts: string[];

  constructor(scope: Construct, id: string, private readonly props: MaasFleetProps) {
    super(scope, id);
    checkProps(this, props, 'replaceOnChange', 'deletionProtection');
    this.vmHosts = optionalList(this, 'vmHosts', props.vmHosts)
      .map((host, index) => requireText(this, `vmHosts[${index}]`, host));
    if (this.vmHosts.length === 0 || new Set(this.vmHosts).size < this.vmHosts.length) {
      throw invalid(this, 'vmHosts', props.vmHosts, 'is empty or repeats a host', 'name each host once');
    }
  }

  /** The machines that were added to the fleet so far. */
  public get machines(): MaasVirtualMachine[] {
    return [...this.members];
  }

  /** Adds a machine. Its identity is `name`, which also ends its host name. */
  public addMachine(name: string, options: MaasFleetMachineOptions = {}): MaasVirtualMachine {
    if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(requirePlainText(this, 'name', name)) || this.node.tryFindChild(name)) {
      const cure = 'use a new one of lower-case letters, digits and hyphens';
      throw invalid(this, 'name', name, 'is taken or not valid', cure);
    }
    const { vmHost, networkInterfaces, userData, deletionProtection } = checkOptions(this, 'options', options);
    const props: FleetMemberProps = {
      ...this.props,
      vmHost: vmHost ?? this.vmHosts[this.members.length % this.vmHosts.length],
      anyOfHosts: vmHost === undefined ? this.vmHosts : undefined,
      networkInterfaces: networkInterfaces ?? this.props.networkInterfaces,
      userData: userData ?? this.props.userData,
      deletionProtection: deletionProtection ?? this.props.deletionProtection,
    };
    const machine = new MaasVirtualMachine(this, name, props);
    this.members.push(machine);
    return machine;
  }
}
