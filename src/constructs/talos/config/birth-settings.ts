import { Lazy } from 'cdktf';
import { Construct } from 'constructs';
import { holdAtBirth, RawCondition } from '../../core/birth-hold';
import { literal } from '../../core/literal';
import { ClusterSettings } from './cluster-settings';
import { patchedIn } from './patched-settings';

/**
 * Conditions that fail once a setting differs from the first apply's. The ids are in users' state.
 * @param contract the contract that the configurations are written in, whether chosen or held
 */
export function holdSettings(cluster: Construct, settings: ClusterSettings, contract: string): RawCondition[] {
  const otherwise = ', or build a new cluster. If no node exists yet, or you are migrating the nodes by hand,';
  const hold = (id: string, prop: string, value: string, reason: string): RawCondition =>
    holdAtBirth(cluster, id, { prop, value, reason, otherwise });
  return [
    hold('BirthName', 'name', literal(settings.name),
      'every node has it in its configuration, and machines keep the names that they were made with'),
    hold('BirthPodCidr', 'podCidr', literal(settings.podCidr),
      'each node keeps the part of the old range that it was given'),
    hold('BirthServiceCidr', 'serviceCidr', literal(settings.serviceCidr),
      'Services, the cluster\'s DNS among them, keep their addresses in the old range'),
    // `BirthContract` will not do: a cluster of release 1 may have moved on from it.
    hold('ContractInUse', 'configContract', contract,
      'the defaults of another contract can make the nodes\' data unreadable'),
    hold('BirthPatches', 'what patches say of the cluster\'s name, ranges and DNS domain',
      Lazy.stringValue({ produce: () => patchedIn(cluster) }), 'running nodes, pods and Services keep the old ones'),
  ];
}
