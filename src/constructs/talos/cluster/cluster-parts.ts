import type { INetwork } from '../../cloudstack/network/network';
import type { ClusterAccess } from './cluster-access';
import type { ClusterSettings } from './cluster-settings';
import type { MachineConfigs } from '../config/machine-configs';

/** What each kind of cluster hands to the code that they share. */
export interface ClusterParts {
  readonly settings: ClusterSettings;
  readonly configs: MachineConfigs;
  readonly access: ClusterAccess;
  /** The addresses that nodes reach the control planes at. */
  readonly controlPlaneIps: string[];
  /** Ask at synth, when every pool is known. */
  readonly workerCount: () => number;
  /** Absent unless the machines are CloudStack's. */
  readonly network?: INetwork;
}
