// Tracks what patches say of the settings that a cluster is born with.
import { Token } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { valueAt } from '../../../analysis/talos/patch-faults';
import { literal } from '../../core/literal';

/** The keys by which a patch overrides what the cluster was born with. */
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
    const value = valueAt(document, key);
    return value === undefined ? [] : [`${key}=${spelled(value)}`];
  }));
  patched.set(scope, [...patched.get(scope) ?? [], ...found]);
}

/** All that the cluster's patches say of those keys, as escaped text. */
export function patchedIn(cluster: Construct): string {
  const settings = new Set(cluster.node.findAll().flatMap((each) => patched.get(each) ?? []));
  return literal([...settings].sort().join(' ') || 'nothing');
}
