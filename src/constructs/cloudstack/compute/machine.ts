import { TerraformResource, TerraformStack } from 'cdktf';
import { IConstruct } from 'constructs';
import { invalid } from '../../core/errors';
import { INetwork, isNetwork, shown } from '../network/network';
import { refuseImplementation } from '../network/sealed';

/** A machine that public traffic can be sent to. */
export interface IMachine {
  /** The id of the machine in CloudStack. */
  readonly machineId: string;

  /** The network that the machine is in. */
  readonly network: INetwork;
}

/** Returns the id of a machine, and refuses one outside `network`, which CloudStack's rules could not reach. */
export function machineIdIn(user: IConstruct, prop: string, machine: IMachine, network: INetwork): string {
  if (typeof machine?.machineId !== 'string' || !isNetwork(machine.network)) {
    refuseImplementation(user, `${prop}.network`, machine?.network, 'INetwork');
    throw invalid(user, prop, shown(machine), 'is not a machine', 'pass a VirtualMachine or a cluster node');
  }
  if (machine.network.networkId !== network.networkId) {
    const problem = `is in ${machine.network.node.path}, not in ${network.node.path}`;
    throw invalid(user, prop, shown(machine), problem, 'give that network an address of its own');
  }
  return machine.machineId;
}

/**
 * Returns the resources behind machine ids, where they are in the stack of `user`. Any other machine exists already.
 */
export function machineResources(user: IConstruct, ids: string[]): TerraformResource[] {
  type Candidate = IConstruct & { machineId?: string; resource?: unknown };
  const constructs: Candidate[] = TerraformStack.of(user).node.findAll();
  return constructs.filter(({ machineId }) => machineId !== undefined && ids.includes(machineId))
    .map(({ resource }) => resource).filter(TerraformResource.isTerraformResource);
}
