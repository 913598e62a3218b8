// Whether a stack keeps the addresses and replace-forcing values that a release gave it. It needs no provider.
import { isDeepStrictEqual } from 'node:util';
import { Json, objectAt } from '../src/analysis/model/value';

/**
 * Schemas do not say which arguments force a replacement. So all are taken to, but for these, which the provider
 * changes in place. What says how a resource is destroyed, such as `on_destroy` or `expunge`, is never among them.
 */
const IN_PLACE: Record<string, (argument: string) => boolean> = {
  helm_release: (argument) => !['name', 'namespace'].includes(argument),
  talos_machine_configuration_apply: (argument) => !['node', 'on_destroy'].includes(argument),
  cloudstack_network_acl_rule: (argument) => argument === 'managed',
};

const BLANK_ONCE_REMOVED = /^\$\{terraform_data\.[\w-]*HadUserData_\w+\.input == "yes" \? "[\w+/=]+" : null\}$/;
const BOOT_CONFIG = /^\$\{base64gzip\(data\.talos_machine_configuration\.[\w-]+_Boot_Config_\w+\.\w+\)\}$/;

/**
 * Changes since a release that leave a deployed resource alone, by its type. Each gives a released block the form that
 * it may have now, and the state gate shows that no update is planned for it.
 */
const REWRITES: Record<string, (before: Json, after: Json) => Json> = {
  // Once its URL is ignored, a template stays wherever that points.
  cloudstack_template: (before, after) =>
    (before.ignore_changes === undefined && isDeepStrictEqual(after.ignore_changes, ['url'])
      ? { ...before, url: after.url, ignore_changes: ['url'] }
      : before),
  cloudstack_instance: (before, after) => {
    // The record says "no" for a machine that has had no user data, which leaves the argument null.
    const staysBlank = before.user_data === undefined && BLANK_ONCE_REMOVED.test(String(after.user_data));
    // A control plane boots from a configuration of its own, and a deployed one ignores its user data.
    const isIgnored = BOOT_CONFIG.test(String(after.user_data))
      && Array.isArray(after.ignore_changes) && after.ignore_changes.includes('user_data');
    return staysBlank || isIgnored ? { ...before, user_data: after.user_data } : before;
  },
  // The same address with a space after it, which a deployed machine ignores.
  maas_machine: (before, after) =>
    (before.ignore_changes === undefined && isDeepStrictEqual(after.ignore_changes, ['pxe_mac_address'])
      ? { ...before, pxe_mac_address: `${String(before.pxe_mac_address)} `, ignore_changes: after.ignore_changes }
      : before),
};

/** Meta-arguments that cannot replace anything. */
const HARMLESS = ['depends_on', 'precondition', 'postcondition'];

function entriesAt(json: Json, section: string, prefix = ''): [string, Json][] {
  const types = objectAt(json, section);
  return Object.keys(types).flatMap((type) => Object.entries(objectAt(types, type))
    .map(([name, block]): [string, Json] => [`${prefix}${type}.${name}`, block as Json]));
}

/** The arguments that count, with `lifecycle` spread among them. */
function pinned(address: string, { lifecycle, ...block }: Json): Json {
  const isInPlace = IN_PLACE[address.split('.')[0]] ?? ((): boolean => false);
  return Object.fromEntries([
    ...Object.entries(block).filter(([argument]) => !isInPlace(argument)),
    ...Object.entries(lifecycle ?? {}),
  ].filter(([argument]) => !HARMLESS.includes(argument)));
}

/** What is pinned of each resource, and of each local and data source from which such a value is computed. */
export function pinsOf(json: Json): Map<string, Json> {
  const inputs = new Map([
    ...entriesAt(json, 'data', 'data.'),
    ...Object.entries(objectAt(json, 'locals')).map(([name, value]): [string, Json] => [`local.${name}`, { value }]),
  ]);
  const pins = new Map(entriesAt(json, 'resource').map(([address, block]) => [address, pinned(address, block)]));
  // A machine on metal is sent its configuration in place, but much of that is fixed at a node's birth.
  for (const [address, block] of inputs) {
    if (address.startsWith('data.talos_machine_configuration.')) pins.set(address, pinned(address, block));
  }
  // A map's iterator reaches what is added on the way.
  for (const values of pins.values()) {
    for (const address of JSON.stringify(values).match(/\b(local|data\.\w+)\.[\w-]+/g) ?? []) {
      const block = inputs.get(address);
      if (block && !pins.has(address)) pins.set(address, pinned(address, block));
    }
  }
  return pins;
}

/** Something of a released stack, with the addresses that the current one's `moved` blocks give it. */
export function afterMoves<T>(released: T, current: Json): T {
  const moves = (current.moved ?? []) as { from: string; to: string }[];
  const targets = new Map(moves.map(({ from, to }) => [from, to]));
  const moved = (address: string): string => (targets.has(address) ? moved(targets.get(address) as string) : address);
  return JSON.parse(JSON.stringify(released).replace(/(?<![\w.-])\w+\.[\w-]+/g, moved)) as T;
}

/** One line for each key whose value differs. */
export function differences(subject: string, before: Json, after: Json): string[] {
  return Object.keys({ ...before, ...after }).filter((key) => !isDeepStrictEqual(before[key], after[key]))
    .map((key) => `${subject}: ${key} was ${JSON.stringify(before[key])}, and is ${JSON.stringify(after[key])}`);
}

export function pinBreaks(released: Json, current: Json): string[] {
  const [pins, now] = [afterMoves([...pinsOf(released)], current), pinsOf(current)];
  // A stack that protected something could not be destroyed anyway. One that did not must stay free to go.
  const wasProtected = pins.some(([, values]) => values.prevent_destroy === true);
  return pins.flatMap(([address, recorded]) => {
    const after = now.get(address);
    if (!after) return `${address} is gone, and no moved block leads from it`;
    const before = REWRITES[address.split('.')[0]]?.(recorded, after) ?? recorded;
    const isFree = !before.prevent_destroy && (wasProtected || !after.prevent_destroy);
    return differences(address, isFree ? { ...before, prevent_destroy: after.prevent_destroy } : before, after);
  });
}
