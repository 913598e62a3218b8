import { InputError } from '../values/input-error';
import { isMapping, Mapping } from '../values/yaml';

export type Role = 'controlplane' | 'worker';

const words = (text: string): string[] => text.trim().split(/\s+/);

/** The first two levels of the v1alpha1 document, as of Talos 1.13. */
const TOP_KEYS = words('version debug persist machine cluster');
const SECTION_KEYS: Record<string, string[]> = {
  machine: words(`type token ca acceptedCAs certSANs controlPlane kubelet pods network disks install files env time
    sysctls sysfs registries systemDiskEncryption features udev logging kernel seccompProfiles baseRuntimeSpecOverrides
    nodeLabels nodeAnnotations nodeTaints`),
  cluster: words(`id secret controlPlane clusterName network token aescbcEncryptionSecret secretboxEncryptionSecret ca
    acceptedCAs aggregatorCA serviceAccount apiServer controllerManager proxy scheduler discovery etcd coreDNS
    externalCloudProvider extraManifests extraManifestHeaders inlineManifests adminKubeconfig allowSchedulingOnMasters
    allowSchedulingOnControlPlanes`),
};

/** Parts of `cluster` that a worker's configuration lacks, so that deleting from them fails there. */
const CONTROL_PLANE_SECTIONS = words('apiServer controllerManager scheduler proxy etcd');

function checkKeys(mapping: Mapping, known: string[], at: string): void {
  const keys = Object.keys(mapping);
  const unknown = keys.find((key) => key !== '$patch' && !known.includes(key));
  if (unknown === undefined) return;
  const near = known.find((key) => key.toLowerCase() === unknown.toLowerCase());
  // A missing space or quote makes a key of a value, which may be a secret.
  const isName = near !== undefined || (/^[a-z]+([A-Z][a-z]+)*$/.test(unknown) && mapping[unknown] !== null);
  const which = isName
    ? `the key "${at}${unknown}"`
    : `key ${keys.indexOf(unknown) + 1} of ${at === '' ? 'the top level' : `"${at.slice(0, -1)}"`}`;
  throw new InputError(`has ${which}, which Talos does not know`, `use ${near ?? known.join(', ')}`);
}

function deletes(value: unknown): boolean {
  if (Array.isArray(value)) return value.some(deletes);
  return isMapping(value) && (value.$patch === 'delete' || Object.values(value).some(deletes));
}

function checkMainDocument(document: Mapping, roles: Role[]): void {
  checkKeys(document, TOP_KEYS, '');
  for (const [section, known] of Object.entries(SECTION_KEYS)) {
    const value = document[section];
    if (value !== undefined && value !== null && !isMapping(value)) {
      throw new InputError(`has a "${section}" that is not a mapping`, 'put keys under it');
    }
    if (isMapping(value)) checkKeys(value, known, `${section}.`);
  }
  const { machine, cluster } = document as { machine?: { network?: Mapping }; cluster?: Mapping };
  if (machine?.network?.hostname !== undefined) {
    const cure = 'remove it, since each node is named after its machine';
    throw new InputError('sets machine.network.hostname, which a whole group would share', cure);
  }
  const misplaced = CONTROL_PLANE_SECTIONS.find((key) => (key === 'etcd' ? cluster?.etcd : deletes(cluster?.[key])));
  if (misplaced && roles.includes('worker')) {
    throw new InputError(`changes cluster.${misplaced}, which workers lack`, 'move it to controlPlane.patches');
  }
}

function checkDocument(document: unknown, roles: Role[]): Mapping {
  if (Array.isArray(document)) {
    throw new InputError('is a list, as in a JSON patch, which Talos refuses from 1.12', 'write a mapping to merge');
  }
  if (!isMapping(document)) throw new InputError('is not a mapping', 'start with "machine:", "cluster:" or "kind:"');
  if (Object.keys(document).length === 0) throw new InputError('is empty', 'remove it');
  if (document.kind === undefined) {
    checkMainDocument(document, roles);
  } else if (document.apiVersion === undefined) {
    throw new InputError('has a kind but no apiVersion', 'add "apiVersion: v1alpha1"');
  }
  return document;
}

/** Refuses the documents of one patch if Talos would, judging by their shape alone. No error holds a value. */
export function checkPatchShape(documents: unknown[], roles: Role[]): void {
  if (documents.length === 0) throw new InputError('is empty', 'remove it');
  const seen = new Map<string, number>();
  for (const [index, document] of documents.entries()) {
    let identity: string;
    try {
      const { kind, name } = checkDocument(document, roles);
      identity = kind === undefined ? 'the main document' : [kind, name].filter(Boolean).join(' ');
    } catch (error) {
      if (!(error instanceof InputError) || documents.length === 1) throw error;
      throw new InputError(`${error.problem} (document ${index + 1})`, error.cure);
    }
    if (seen.has(identity)) {
      const problem = `touches the same thing in documents ${seen.get(identity)} and ${index + 1}`;
      throw new InputError(problem, 'split it into two patches');
    }
    seen.set(identity, index + 1);
  }
}
