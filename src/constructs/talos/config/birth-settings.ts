import { Lazy, Token } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { holdAtBirth, RawCondition } from '../../core/birth-hold';
import { literal } from '../../core/literal';
import { isMapping } from '../../../analysis/values/yaml';
import { ClusterSettings } from '../cluster/cluster-settings';

/** Where a patch overrides what the cluster was born with. */
const PATCHED_KEYS = [
  'cluster.clusterName', 'cluster.network.dnsDomain', 'cluster.network.podSubnets', 'cluster.network.serviceSubnets',
];

const patched = new WeakMap<IConstruct, string[]>();

/** The record holds this text, so its form is storage format. */
function spelled(value: unknown): string {
  // A token's own spelling differs from one synth to the next.
  if (value !== null && Token.isUnresolved(value)) return 'token';
  if (Array.isArray(value)) return value.map(spelled).join(',');
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Notes what the documents of a user's patch, given to a cluster or to a part of it, say of those keys. */
export function notePatchedSettings(scope: Construct, documents: unknown[]): void {
  const found = documents.flatMap((document) => PATCHED_KEYS.flatMap((key) => {
    const value = key.split('.').reduce((at, step) => (isMapping(at) ? at[step] : undefined), document);
    return value === undefined ? [] : [`${key}=${spelled(value)}`];
  }));
  patched.set(scope, [...patched.get(scope) ?? [], ...found]);
}

function patchedIn(cluster: Construct): string {
  const settings = new Set(cluster.node.findAll().flatMap((each) => patched.get(each) ?? []));
  return literal([...settings].sort().join(' ') || 'nothing');
}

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
