import type { AddOnHost } from '../addons/add-on';
import type { ClusterAccess } from './cluster-access';

/** What each kind of cluster hands to the code that they share. */
export interface ClusterParts extends AddOnHost {
  readonly access: ClusterAccess;
}
