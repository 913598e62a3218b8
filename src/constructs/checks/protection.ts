// Terraform forgets `prevent_destroy` together with the block that held it, so the app keeps its own record.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Finding } from './findings';
import { isBlock, Json, objectAt, objectsIn } from './model/value';
import { RuleInfo } from './rule';

export const RECORD_FILE = 'protected-resources.json';

/** Construct paths by Terraform address. */
export type Protected = Record<string, string>;

export const protectionLost: RuleInfo = {
  id: 'protection-lost',
  severity: 'error',
  summary: 'A protected resource has left its stack.',
  reason: 'Terraform would destroy it, since `prevent_destroy` left with it. Renaming or moving a construct has this '
    + 'effect too. This cannot be acknowledged.',
  cure: 'Put the construct back under its old id, or add a moved block. To destroy it, first synthesize with '
    + `deletionProtection: false. If it was never deployed, delete its line from ${RECORD_FILE}.`,
};

export const protectedStackMissing: RuleInfo = {
  id: 'protected-stack-missing',
  severity: 'warning',
  summary: 'A stack with protected resources is not in the app.',
  reason: 'If it was renamed or deleted, its resources are no longer watched. It is only a warning, because an app may '
    + 'build some of its stacks in each run.',
  cure: `Rename or delete its entry in ${RECORD_FILE}, or acknowledge this on the app if it is built in other runs.`,
};

/** By stack id. Throws a one-line error if the file is not a record. */
export function readRecord(folder: string): Map<string, Protected> {
  const file = path.join(folder, RECORD_FILE);
  if (!fs.existsSync(file)) return new Map();
  const text = fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    json = undefined;
  }
  const isStack = (stack: unknown): boolean =>
    isBlock(stack) && Object.values(stack).every((at) => typeof at === 'string');
  if (!isBlock(json) || !Object.values(json).every(isStack)) {
    throw new Error(`${file} is not a record of protected resources; restore it from version control`);
  }
  return new Map(Object.entries(json as Record<string, Protected>));
}

const sorted = <T>(entries: Iterable<[string, T]>): Record<string, T> =>
  Object.fromEntries([...entries].sort(([a], [b]) => (a < b ? -1 : 1)));

/** Brings one stack's entry up to date. An app that protects nothing gets no file. */
export function updateRecord(folder: string, stackId: string, now: Protected): void {
  const record = readRecord(folder);
  if (JSON.stringify(sorted(Object.entries(record.get(stackId) ?? {}))) === JSON.stringify(now)) return;
  if (Object.keys(now).length > 0) record.set(stackId, now);
  else record.delete(stackId);
  const file = path.join(folder, RECORD_FILE);
  // In two steps, so that no interruption leaves half a record.
  fs.writeFileSync(`${file}.${process.pid}`, `${JSON.stringify(sorted(record), undefined, 2)}\n`);
  fs.renameSync(`${file}.${process.pid}`, file);
}

function blocksOf(stack: Json, section: string): Map<string, Json> {
  return new Map(Object.keys(objectAt(stack, section)).flatMap((type) =>
    Object.entries(objectAt(stack, section, type)).map(([name, body]) => [`${type}.${name}`, objectAt(body)])));
}

const pathOf = (body: Json): string => String(objectAt(body, '//', 'metadata').path as string | undefined ?? '');

export function protectedIn(stack: Json): Protected {
  return sorted([...blocksOf(stack, 'resource')]
    .filter(([, body]) => objectsIn(body.lifecycle).some((each) => String(each.prevent_destroy) === 'true'))
    .map(([address, body]) => [address, pathOf(body)]));
}

/** The nodes of a Talos group are its children 1 to n, so one that is gone from a group still there was scaled down. */
function isScaledDown(at: string, paths: Set<string>, stack: Json): boolean {
  const [, group, number, leaf] = /^(.*)\/(\d+)\/([^/]+)$/.exec(at) ?? [];
  const configs = Object.values(objectAt(stack, 'data', 'talos_machine_configuration'));
  return configs.some((body) => pathOf(objectAt(body)) === `${group}/Config`)
    && paths.has(`${group}/1/${leaf}`) && !paths.has(`${group}/${number}/Resource`);
}

/** What the record has, and the stack has neither kept, moved, removed by a block nor scaled down. */
export function lostProtection(recorded: Protected, stack: Json): Finding[] {
  if (Object.keys(recorded).length === 0) return [];
  const resources = blocksOf(stack, 'resource');
  const bare = (address: unknown): string => String(address).replace(/^\$\{|\}$/g, '').replace(/\[.*\]$/, '');
  const moves = new Map(objectsIn(stack.moved).map(({ from, to }) => [bare(from), bare(to)]));
  const removed = new Set(objectsIn(stack.removed).map(({ from }) => bare(from)));
  const isKept = (address: string, hops = 0): boolean => {
    if (resources.has(address) || removed.has(address)) return true;
    if (address.startsWith('module.')) return address.split(/[.[]/)[1] in objectAt(stack, 'module');
    return moves.has(address) && hops < moves.size && isKept(moves.get(address) as string, hops + 1);
  };
  const paths = new Set([...resources.values()].map(pathOf));
  const lost = Object.entries(recorded).filter(([address, at]) => !isKept(address) && !isScaledDown(at, paths, stack));

  return lost.map(([address, at]) => {
    const heirs = Object.keys(protectedIn(stack))
      .filter((each) => !(each in recorded) && each.split('.')[0] === address.split('.')[0]);
    const hint = heirs.length === 1 ? `; if it is now ${heirs[0]}, that is the "to" of its moved block` : '';
    const message = `${address} was protected and is gone, so an apply would destroy it${hint}`;
    return { rule: protectionLost, severity: 'error', unknown: false, address, path: at || undefined, message };
  });
}

export function missingStacks(record: Map<string, Protected>, present: string[], acknowledged?: string): Finding[] {
  return [...record.keys()].filter((id) => !present.includes(id)).map((id) => ({
    rule: protectedStackMissing,
    severity: 'warning',
    unknown: false,
    address: id,
    message: `the stack ${id} has protected resources, and was not synthesized`,
    acknowledged,
  }));
}
