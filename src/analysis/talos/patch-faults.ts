// Holds a patch to the checks of the props that set the same things.
import { InputError } from '../values/input-error';
import { contains, rangeOf, readCidr } from '../values/cidr';
import { isMapping, Mapping } from '../values/yaml';
import { FIRST_TALOS_OF_KIND } from './document-kinds';
import { Fault } from './fault';
import { checkKey, checkLabel, checkValue } from './node-labels';
import { Role } from './patch-shape';

/** What a patch is applied to. */
export interface PatchTarget {
  readonly roles: Role[];
  readonly talosMinor: number;
  /** The Kubernetes release, without a leading "v". */
  readonly kubernetesVersion: string;
  /** The range of the nodes' CloudStack network. A metal cluster has none. */
  readonly networkCidr?: string;
}

/** In the documents that are checked, this word stands wherever a token does. */
const isUnknown = (value: unknown): boolean => typeof value === 'string' && value.includes('token');

export function valueAt(document: unknown, key: string): unknown {
  return key.split('.').reduce((at, step) => (isMapping(at) ? at[step] : undefined), document);
}

const isGiven = (value: unknown): boolean => (value ?? '') !== '' && valueAt(value, '$patch') === undefined;
const itemsAt = (document: unknown, key: string): unknown[] => [valueAt(document, key) ?? []].flat();

/** The entries that a mapping sets, and does not delete. Talos reads a number or a boolean there as its text. */
function entriesAt(document: unknown, key: string): [string, string][] {
  const mapping = valueAt(document, key);
  return Object.entries(isMapping(mapping) ? mapping : {})
    .filter(([name, value]) => name !== '$patch' && !isMapping(value))
    .map(([name, value]) => [name, String(value ?? '')]);
}

function faultOf(level: Fault['level'], key: string, check: () => void): Fault[] {
  try {
    check();
    return [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ level, problem: `${error.problem} in ${key}`, cure: error.cure }];
  }
}

function labelFaults(document: Mapping, { roles }: PatchTarget): Fault[] {
  const key = 'machine.nodeLabels';
  return entriesAt(document, key).flatMap(([name, value]) => [
    ...faultOf('fatal', key, () => checkLabel(name, value, 'controlplane')),
    ...roles.includes('worker') ? faultOf('strict', key, () => checkLabel(name, value, 'worker')) : [],
  ].slice(0, 1));
}

function taintFaults(document: Mapping, { roles }: PatchTarget): Fault[] {
  const key = 'machine.kubelet.extraConfig.registerWithTaints';
  const faults = itemsAt(document, key).filter(isMapping).flatMap((taint) => faultOf('strict', key, () => {
    checkKey(String(taint.key ?? ''));
    checkValue(String(taint.value ?? ''));
    if (/^(NoSchedule|PreferNoSchedule|NoExecute)$/.test(String(taint.effect)) || isUnknown(taint.effect)) return;
    throw new InputError('has an unknown effect', 'use NoSchedule, PreferNoSchedule or NoExecute');
  }));
  if (!roles.includes('worker') || entriesAt(document, 'machine.nodeTaints').length === 0) return faults;
  const problem = 'sets machine.nodeTaints on workers, whose changes to their own taints the API server refuses';
  return [...faults, { level: 'strict', problem, cure: 'use the taints prop of the pool or the machine' }];
}

function nameFaults(document: Mapping, { networkCidr }: PatchTarget): Fault[] {
  if (document.kind !== 'HostnameConfig' || !isGiven(document)) return [];
  const isMetal = networkCidr === undefined;
  if (isMetal && isGiven(document.auto) && document.auto !== 'off' && document.auto !== false
    && document.hostname === undefined) {
    const problem = 'turns automatic host names on, which Talos refuses beside the name of a metal machine';
    return [{ level: 'fatal', problem, cure: 'remove the HostnameConfig' }];
  }
  if (!isGiven(document.hostname)) return [];
  return [{
    level: 'strict',
    problem: 'sets a host name, which every node that it reaches would take in place of its machine\'s',
    cure: `remove it, and ${isMetal ? 'set the machine\'s name' : 'name the cluster and the pool'} instead`,
  }];
}

function sharedAddressFaults(document: Mapping, { roles, networkCidr }: PatchTarget): Fault[] {
  const interfaces = itemsAt(document, 'machine.network.interfaces');
  const old = [...interfaces, ...interfaces.flatMap((each) => itemsAt(each, 'vlans'))]
    .map((each) => valueAt(each, 'vip.ip')).filter(isGiven);
  const addresses = document.kind === 'Layer2VIPConfig' && isGiven(document) ? [document.name] : old;
  if (addresses.length > 0 && roles.includes('worker')) {
    const problem = 'gives workers a shared address, which only control planes can hold';
    return [{ level: old.length > 0 ? 'fatal' : 'strict', problem, cure: 'move it to the control planes\' patches' }];
  }
  const network = readCidr(networkCidr ?? '');
  return addresses.flatMap((address): Fault[] => {
    const cidr = readCidr(`${String(address)}/32`);
    if (!network || cidr?.family !== 'ipv4') return [];
    // The first two addresses are the network's and the gateway's, and the last is for broadcast.
    const { first, last } = rangeOf(network);
    if (contains({ first: first + 2, last: last - 1 }, rangeOf(cidr))) return [];
    const problem = `has the shared address ${String(address)}, which is not a free address of the nodes' network`;
    return [{ level: 'strict', problem, cure: `set internalVip to a host in ${networkCidr}` }];
  });
}

const KUBERNETES_IMAGES = [
  'machine.kubelet.image',
  ...['apiServer', 'controllerManager', 'scheduler', 'proxy'].map((part) => `cluster.${part}.image`),
];

function versionFaults(document: Mapping, { kubernetesVersion, talosMinor }: PatchTarget): Fault[] {
  const images = KUBERNETES_IMAGES.flatMap((key): Fault[] => {
    const tag = /:v(\d+\.\d+\.\d+)/.exec(String(valueAt(document, key)))?.[1];
    if (tag === undefined || kubernetesVersion.split('-')[0] === tag) return [];
    return [{
      level: 'strict',
      problem: `sets ${key} to Kubernetes ${tag}, past the guard and the upgrade command of kubernetesVersion`,
      cure: `give the image the tag v${kubernetesVersion}, or use a registry mirror`,
    }];
  });
  const first = FIRST_TALOS_OF_KIND.get(String(document.kind)) ?? 0;
  if (first <= talosMinor) return images;
  const problem = `has the kind ${String(document.kind)}, which Talos 1.${talosMinor} does not know`;
  return [{ level: 'strict', problem, cure: `upgrade to Talos 1.${first}, or use the older key under "machine"` }];
}

function machineFaults(document: Mapping, { roles, networkCidr }: PatchTarget): Fault[] {
  const [type, disk, port] = ['machine.type', 'machine.install.disk', 'cluster.controlPlane.localAPIServerPort']
    .map((key) => valueAt(document, key)).map((value) => (isGiven(value) && !isUnknown(value) ? value : undefined));
  const faults: Fault[] = [];
  if (type !== undefined && roles.some((role) => role !== type)) {
    faults.push({ level: 'strict', problem: 'changes machine.type, which the group decides', cure: 'remove it' });
  }
  if (disk !== undefined && networkCidr === undefined) {
    const problem = 'sets machine.install.disk, and so would erase another disk than installDisk names';
    faults.push({ level: 'strict', problem, cure: 'remove it, and set installDisk' });
  }
  if (port !== undefined && port !== 6443 && networkCidr !== undefined) {
    const problem = 'moves the API server off port 6443, which the balancer sends to';
    faults.push({ level: 'strict', problem, cure: 'remove localAPIServerPort' });
  }
  return faults;
}

/** Finds what is wrong with one patch by itself. Its documents must have the word "token" in place of each token. */
export function patchFaults(documents: unknown[], target: PatchTarget): Fault[] {
  const checks = [labelFaults, taintFaults, nameFaults, sharedAddressFaults, versionFaults, machineFaults];
  return documents.filter(isMapping).flatMap((document) => checks.flatMap((check) => check(document, target)));
}

/** Finds the documents that the pinned provider fails on. On a first deploy it does that halfway through the apply. */
export function unknownKindFaults(documents: unknown[]): Fault[] {
  return documents.filter(isMapping).flatMap(({ kind, apiVersion }, index): Fault[] => {
    if (kind === undefined || isUnknown(kind) || isUnknown(apiVersion)) return [];
    if (FIRST_TALOS_OF_KIND.has(String(kind))) {
      const problem = `has an unknown apiVersion in document ${index + 1}`;
      return apiVersion === 'v1alpha1' ? [] : [{ level: 'fatal', problem, cure: 'use v1alpha1' }];
    }
    const near = [...FIRST_TALOS_OF_KIND.keys()].find((each) => each.toLowerCase() === String(kind).toLowerCase());
    const name = /^[a-z\d]{1,40}$/i.test(String(kind)) ? `the kind ${String(kind)}` : `a kind in document ${index + 1}`;
    return [{
      level: 'fatal',
      problem: `has ${name}, which Talos provider 0.11.0 cannot read`,
      cure: near ? `use ${near}` : 'use a kind of Talos 1.13, or the older key, such as machine.sysctls',
    }];
  });
}
