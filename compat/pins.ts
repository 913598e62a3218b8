// Whether a stack keeps the addresses and replace-forcing values that a release gave it. It needs no provider.
import { isDeepStrictEqual } from 'node:util';
import { Json, objectAt } from '../src/constructs/checks/model/value';

/**
 * Schemas do not say which arguments force a replacement. So all are taken to, but for these, which the provider
 * changes in place.
 */
const IN_PLACE: Record<string, (argument: string) => boolean> = {
  helm_release: (argument) => !['name', 'namespace'].includes(argument),
  talos_machine_configuration_apply: (argument) => argument !== 'node',
  cloudstack_network_acl_rule: (argument) => argument === 'managed',
  cloudstack_instance: (argument) => argument === 'expunge',
};

const BLANK_ONCE_REMOVED = /^\$\{terraform_data\.[\w-]*HadUserData_\w+\.input == "yes" \? "[\w+/=]+" : null\}$/;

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
  // The record says "no" for a machine that has had no user data, which leaves the argument null.
  cloudstack_instance: (before, after) =>
    (before.user_data === undefined && BLANK_ONCE_REMOVED.test(String(after.user_data))
      ? { ...before, user_data: after.user_data }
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
  // A map's iterator reaches what is added on the way.
  for (const values of pins.values()) {
    for (const address of JSON.stringify(values).match(/\b(local|data\.\w+)\.[\w-]+/g) ?? []) {
      const block = inputs.get(address);
      if (block && !pins.has(address)) pins.set(address, pinned(address, block));
    }
  }
  return pins;
}

/** The released stack, with the addresses that the current one's `moved` blocks give it. */
function afterMoves(released: Json, current: Json): [string, Json][] {
  const moves = (current.moved ?? []) as { from: string; to: string }[];
  const targets = new Map(moves.map(({ from, to }) => [from, to]));
  const moved = (address: string): string => (targets.has(address) ? moved(targets.get(address) as string) : address);
  const text = JSON.stringify([...pinsOf(released)]).replace(/(?<![\w.-])\w+\.[\w-]+/g, moved);
  return JSON.parse(text) as [string, Json][];
}

export function pinBreaks(released: Json, current: Json): string[] {
  const now = pinsOf(current);
  return afterMoves(released, current).flatMap(([address, recorded]) => {
    const after = now.get(address);
    if (!after) return `${address} is gone, and no moved block leads from it`;
    const before = REWRITES[address.split('.')[0]]?.(recorded, after) ?? recorded;
    return Object.keys({ ...before, ...after })
      .filter((argument) => !isDeepStrictEqual(before[argument], after[argument]))
      .map((argument) =>
        `${address}: ${argument} was ${JSON.stringify(before[argument])}, and is ${JSON.stringify(after[argument])}`);
  });
}
