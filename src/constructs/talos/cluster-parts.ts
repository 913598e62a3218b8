import type { IPlacement } from '../cloudstack/placement';
import type { ClusterAccess } from './cluster-access';
import type { ClusterSettings } from './cluster-settings';
import type { MachineConfigs } from './machine-configs';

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
  readonly cloudStack?: {
    readonly placement: IPlacement;
    /** Lets the nodes open TCP connections to a range, if their network would not already. */
    readonly allowEgress: (cidr: string, port: number, description: string) => void;
  };
}
