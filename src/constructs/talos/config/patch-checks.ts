// The checks of patches that need the cluster's settings, or all the patches of a group together.
import { gzipSync } from 'node:zlib';
import { TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { Fault } from '../../../analysis/talos/fault';
import { unknownKindFaults, valueAt } from '../../../analysis/talos/patch-faults';
import { Role } from '../../../analysis/talos/patch-shape';
import { overlapFaults, RangeProp, sizeFaults, WIDE_SERVICES_MINOR } from '../../../analysis/talos/ranges';
import { parseVersion } from '../../../analysis/talos/versions';
import { readCidr } from '../../../analysis/values/cidr';
import { isMapping } from '../../../analysis/values/yaml';
import { invalid } from '../../core/errors';
import { PROVIDER_PINS } from '../../core/provider-pins';
import { refuseFromEdition2, warn } from '../../core/warnings';
import { ClusterSettings } from './cluster-settings';
import { RenderedPatch } from './patch';

/** Where a fault is reported. */
type Origin = Pick<RenderedPatch, 'scope' | 'prop' | 'shown'>;

/** The same fault of a cluster's patch is found again for each group. */
const reported = new WeakMap<Construct, Set<string>>();

export function report({ scope, prop, shown }: Origin, faults: Fault[]): void {
  const seen = reported.get(scope) ?? new Set<string>();
  reported.set(scope, seen);
  for (const { level, problem, cure } of faults.filter((fault) => !seen.has(prop + fault.problem))) {
    seen.add(prop + problem);
    const error = invalid(scope, prop, shown, problem, cure);
    if (level === 'fatal') throw error;
    if (level === 'strict') refuseFromEdition2(scope, error);
    else warn(scope, `${prop} ${problem}; ${cure}`);
  }
}

/** An app may bring a later Talos provider of its own, even after the cluster, and that one knows more kinds. */
export function requireKnownKinds(patch: RenderedPatch): void {
  const faults = unknownKindFaults(patch.documents);
  if (faults.length === 0) return;
  patch.scope.node.addValidation({
    validate: () => {
      const isPinned = TerraformStack.of(patch.scope).allProviders()
        .filter(({ terraformResourceType }) => terraformResourceType === 'talos')
        .every((each) => each.terraformGeneratorMetadata?.providerVersion === PROVIDER_PINS.talos.version);
      if (isPinned) report(patch, faults);
      return [];
    },
  });
}

/** Finds the value that wins for a key that patches overwrite, and the patch that gives it. */
export function lastSetting(
  patches: RenderedPatch[], key: string,
): { patch: RenderedPatch; value: unknown } | undefined {
  return patches.flatMap((patch) => patch.documents.map((document) => ({ patch, value: valueAt(document, key) })))
    .filter(({ value }) => value !== undefined && value !== null && !isMapping(value)).at(-1);
}

export type Ranges = Record<RangeProp, string[]>;

const RANGE_KEYS = { podCidr: 'cluster.network.podSubnets', serviceCidr: 'cluster.network.serviceSubnets' };

/**
 * Checks the pod and Service ranges that a group ends up with, and returns them. A patched range that only Terraform
 * knows counts as the prop's.
 *
 * @param expected the control planes' ranges, for any later group
 */
export function checkedRanges(
  cluster: Construct, settings: ClusterSettings, patches: RenderedPatch[], expected?: Ranges,
): Ranges {
  const [pods, services] = (['podCidr', 'serviceCidr'] as const).map((prop) => {
    const { patch, value } = lastSetting(patches, RANGE_KEYS[prop]) ?? {};
    const texts = [value].flat().map(String);
    const isKnown = patch !== undefined && texts.length > 0 && !texts.some((text) => /token/i.test(text));
    return isKnown ? { prop, patch, texts } : { prop, texts: [settings[prop]] };
  });
  // With this feature gate, an older API server takes a wide range too.
  const hasGate = patches.some(({ documents }) => JSON.stringify(documents).includes('DisableAllocatorDualWrite'));
  const minor = hasGate ? WIDE_SERVICES_MINOR : parseVersion(settings.kubernetesVersion, '').minor;

  for (const [{ prop, patch, texts }, other] of [[pods, services], [services, pods]]) {
    if (!patch) {
      report({ scope: cluster, prop, shown: texts[0] }, sizeFaults(prop, texts[0], minor));
      continue;
    }
    const others = [
      ...settings.nodeRanges.map(({ label, text }): [string, string] => [label, text]),
      ...other.texts.map((text): [string, string] => [other.prop === 'podCidr' ? 'the pods' : 'the Services', text]),
    ];
    for (const text of texts) {
      if (!readCidr(text)) {
        const problem = `has an item in ${RANGE_KEYS[prop]} that is not a CIDR`;
        report(patch, [{ level: 'fatal', problem, cure: 'write a range such as 10.244.0.0/16' }]);
      }
      report(patch, [...overlapFaults(prop, text, others), ...sizeFaults(prop, text, minor)]
        .map((fault) => ({ ...fault, problem: `puts ${text} in ${RANGE_KEYS[prop]}, which ${fault.problem}` })));
    }
  }

  const stray = [pods, services].find(({ prop, texts }) => expected && expected[prop].join() !== texts.join());
  if (stray) {
    const { prop, patch } = stray;
    const problem = `gives some nodes other ${RANGE_KEYS[prop]} than the rest`;
    const fault: Fault = { level: 'strict', problem, cure: `set ${prop}, or move it to the cluster's patches` };
    report(patch ?? { scope: cluster, prop: 'patches', shown: 'a list' }, [fault]);
  }
  return { podCidr: pods.texts, serviceCidr: services.texts };
}

/** From this contract on, Talos generates `grubUseUKICmdline: true`. */
const UKI_CMDLINE_MINOR = 12;

/** Checks the patches of a machine that Talos is installed on. */
export function checkInstallation(settings: ClusterSettings, patches: RenderedPatch[]): void {
  const args = lastSetting(patches, 'machine.install.extraKernelArgs');
  const contract = settings.chosenContract ?? settings.birthContract;
  const usesUki = lastSetting(patches, 'machine.install.grubUseUKICmdline')?.value
    ?? Number(contract.split('.')[1]) >= UKI_CMDLINE_MINOR;
  const isDeleted = patches.some(({ documents }) =>
    documents.some((each) => isMapping(valueAt(each, 'machine.install.grubUseUKICmdline'))));
  if (!args || [args.value].flat().length === 0 || usesUki !== true || isDeleted) return;
  report(args.patch, [{
    // Unless it is chosen, the contract is in the state, and may be older than `talosVersion`.
    level: settings.chosenContract === undefined ? 'strict' : 'fatal',
    problem: 'sets machine.install.extraKernelArgs, which Talos refuses beside the generated grubUseUKICmdline',
    cure: 'put the arguments in the schematic or, on a machine that boots with GRUB, set '
      + 'machine.install.grubUseUKICmdline to false',
  }]);
}

/** What a configuration without patches takes as user data, rounded up. The keys in it do not compress. */
const BARE_USER_DATA: Record<Role, number> = { controlplane: 9000, worker: 3000 };

/** Checks that a group's patches, less their inline manifests, leave its configuration small enough for user data. */
export function checkUserDataSize(role: Role, patches: RenderedPatch[], limit: number): void {
  const bytesOf = (some: RenderedPatch[]): number => {
    const text = JSON.stringify(some.map(({ documents }) => documents), (key, value: unknown) =>
      (key === 'inlineManifests' ? undefined : value));
    return gzipSync(text).toString('base64').length;
  };
  const bytes = patches.length === 0 ? 0 : BARE_USER_DATA[role] + bytesOf(patches);
  if (bytes <= limit) return;
  const [largest] = [...patches].sort((a, b) => bytesOf([b]) - bytesOf([a]));
  report(largest, [{
    level: 'strict',
    problem: `makes a node's user data about ${bytes} bytes, over the limit of ${limit}`,
    cure: 'move the bulk to addManifest or cluster.inlineManifests, or set maxUserDataBytes if your cloud allows more',
  }]);
}
