// Terraform forgets `prevent_destroy` together with the block that held it, so the app keeps its own record.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { afterMove, historyOf, isUnder, lineOf, Move } from './moves';
import { Finding } from '../findings';
import { notesOf } from '../model/notes';
import { isBlock, Json, objectAt } from '../model/value';
import { hintsFor, movesBetween, Placed } from './rename-hints';
import { RuleInfo } from '../rule';
import { belowStack, Block, blocksOf, isProtected, movedIn, removedIn, renamesIn } from './stack-blocks';

export const RECORD_FILE = 'protected-resources.json';

/**
 * Construct paths by Terraform address. A key with a space is something else: an object that the release at that path
 * keeps, or a line that declares a rename of the resource at that path.
 */
export type Protected = Record<string, string>;

const isLine = (key: string): boolean => key.startsWith('Renames.');

export const protectionLost: RuleInfo = {
  id: 'protection-lost',
  severity: 'error',
  summary: 'A protected resource has left its stack.',
  reason: 'Terraform would destroy it, since `prevent_destroy` left with it. Renaming or moving a construct has this '
    + 'effect too. This cannot be acknowledged.',
  cure: 'Put the construct back under its old id, or declare its rename. To destroy it, first synthesize with '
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

/** Reads the record, by stack id. It throws a one-line error if the file is not a record. */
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
  const [record, entry] = [readRecord(folder), sorted(Object.entries(now))];
  if (JSON.stringify(sorted(Object.entries(record.get(stackId) ?? {}))) === JSON.stringify(entry)) return;
  if (Object.keys(entry).length > 0) record.set(stackId, entry);
  else record.delete(stackId);
  const file = path.join(folder, RECORD_FILE);
  // The file is written and then renamed, so that no interruption leaves half a record.
  fs.writeFileSync(`${file}.${process.pid}`, `${JSON.stringify(sorted(record), undefined, 2)}\n`);
  fs.renameSync(`${file}.${process.pid}`, file);
}

/** The objects that outlive a release, each with its cluster's provider, which tells equal names apart. */
function keptBy(stack: Json, { address, body }: Block): string[] {
  return (notesOf(stack).keptObjects[address] ?? []).map((object) => `${object} in ${String(body.provider)}`);
}

/** What the record should say of a stack. */
export function protectedIn(stack: Json): Protected {
  const renames = renamesIn(stack);
  // A line is recorded with the last resource that it covers, which should be one that cannot leave unnoticed.
  const blocks = blocksOf(stack).sort((a, b) => Number(isProtected(a)) - Number(isProtected(b)));
  return sorted(new Map(blocks.flatMap((block) => {
    const keys = [...isProtected(block) ? [block.address] : [], ...keptBy(stack, block)];
    const history = keys.length > 0 ? historyOf(belowStack(stack, block.path), renames) : [];
    return [...keys, ...history.map(({ move }) => lineOf(move))].map((key) => [key, block.path] as const);
  })));
}

/** Whether a resource left because its group has shrunk. The first member must have a resource of the same id. */
function isScaledDown(at: string, paths: Set<string>, stack: Json): boolean {
  return Object.entries(notesOf(stack).numberedGroups).some(([groupPath, size]) => {
    const group = belowStack(stack, groupPath);
    if (!isUnder(at, group)) return false;
    const [number, ...inMember] = at.slice(group.length + 1).split('/');
    return Number(number) > size && paths.has([group, 1, ...inMember].join('/'));
  });
}

function failure(address: string, path: string | undefined, message: string): Finding {
  return { rule: protectionLost, severity: 'error', unknown: false, address, path: path || undefined, message };
}

const advice = (move: Move): string => `write this line before the construct: ${lineOf(move)}`;

/** An entry of the record. Its `path` is below the stack, and follows the renames that were declared since. */
interface Entry extends Placed {
  readonly address: string;
  readonly at: string;
}

/** The addresses that the `moved` blocks lead through, after the given one. */
function hopsFrom(address: string, moved: Map<string, string>): string[] {
  const hops: string[] = [];
  for (let at = moved.get(address); at !== undefined && !hops.includes(at); at = moved.get(at)) hops.push(at);
  return hops;
}

/** What the stack has neither kept, moved, removed by a block nor scaled down. */
function goneResources(entries: Entry[], stack: Json): { findings: Finding[]; suggested: Move[] } {
  const [blocks, moved] = [blocksOf(stack), movedIn(stack)];
  const present = blocks.map((block) => ({ ...block, path: belowStack(stack, block.path) }));
  const [addresses, paths] = [new Set(present.map(({ address }) => address)), new Set(present.map(({ path }) => path))];
  const removed = removedIn(stack);
  const isKept = (address: string): boolean => addresses.has(address) || (removed.has(address) && !moved.has(address))
    || (address.startsWith('module.') && address.split(/[.[]/)[1] in objectAt(stack, 'module'));
  const recorded = new Set(entries.map(({ address }) => address));
  const findings: Finding[] = [];
  const [lost, reached] = [[] as Entry[], new Set<string>()];
  for (const entry of entries) {
    const hops = hopsFrom(entry.address, moved);
    const taken = hops.find((hop) => recorded.has(hop));
    const end = [entry.address, ...hops].find(isKept);
    if (taken !== undefined) {
      findings.push(failure(entry.address, entry.at, `${entry.address} is moved to ${taken}, where the state has `
      + 'another protected resource, so the move would not happen; remove that one first, in an apply of its own'));
    } else if (end !== undefined) {
      reached.add(end);
    } else if (!isScaledDown(entry.path, paths, stack)) {
      lost.push(entry);
    }
  }

  const successors = present.filter((block) => isProtected(block) && !reached.has(block.address));
  const staying = present.filter(({ address }) => reached.has(address)).map(({ path }) => path);
  const hints = hintsFor(lost, successors, staying, present);
  for (const { from, candidates, explains } of hints) {
    const [{ address, at }, more] = [explains[0], explains.length - 1];
    const gone = more === 0
      ? `${address} was protected and is gone, so an apply would destroy it`
      : `${explains.length} protected resources of ${from} are gone, so an apply would destroy them`;
    const line = advice({ from, to: candidates.length === 1 ? candidates[0] : 'NEW PATH' });
    findings.push(failure(address, at, `${gone}; if ${from} is now ${candidates.join(' or ')}, ${line}`));
  }
  const explained = new Set(hints.flatMap(({ explains }) => explains));
  for (const { address, at } of lost.filter((each) => !explained.has(each))) {
    const alike = successors.filter(({ type }) => type === address.split('.')[0]);
    const hint = alike.length === 1 ? `; if it is now ${alike[0].address}, that is the "to" of its moved block` : '';
    findings.push(failure(address, at, `${address} was protected and is gone, so an apply would destroy it${hint}`));
  }
  return { findings, suggested: hints.flatMap(({ from, candidates }) => candidates.map((to) => ({ from, to }))) };
}

/** `moved` blocks written by hand that take some of a cluster along, and leave the rest to be reset or released. */
function halfMovedClusters(entries: Entry[], stack: Json): Finding[] {
  const [blocks, moved] = [blocksOf(stack), movedIn(stack)];
  const arrived = new Set(moved.values());
  return Object.entries(notesOf(stack).clusters).flatMap(([cluster, { secrets: secretsAddress, nodes }]) => {
    const secrets = blocks.find(({ address }) => address === secretsAddress);
    if (!secrets || !arrived.has(secrets.address) || !isProtected(secrets)) return [];
    const before = entries.find(({ address }) => hopsFrom(address, moved).includes(secrets.address));
    const to = belowStack(stack, cluster);
    const move = before && movesBetween(before.path, belowStack(stack, secrets.path)).find((each) => each.to === to);
    const behind = blocks.filter((each) => isUnder(each.path, cluster) && !arrived.has(each.address));
    // Once the record has the new addresses, the cluster may have grown since, so only a half-moved node is certain.
    const isHalfOfNode = ({ address }: Block): boolean =>
      nodes.some(({ apply, machine }) => apply === address && arrived.has(machine));
    const left = behind.filter(move ? ({ type }) => type !== 'terraform_data' : isHalfOfNode);
    if (left.length === 0) return [];
    const line = advice(move ?? { from: 'OLD PATH', to });
    return [failure(left[0].address, cluster, `the moved blocks leave out ${left.length} of the cluster's resources, `
      + `so an apply would reset or release what those stand for; delete the blocks, and ${line}`)];
  });
}

/** An object that a manifest keeps stays labelled with its release, so Helm refuses it to a release of another name. */
function strandedObjects(entries: Entry[], stack: Json, suggested: Move[]): Finding[] {
  const holders = new Map(blocksOf(stack)
    .flatMap((block) => keptBy(stack, block).map((key) => [key, block] as const)));
  const paths = new Set(blocksOf(stack).map(({ path }) => belowStack(stack, path)));
  const findings = new Map<string, Finding>();
  for (const { address: key, path, at } of entries) {
    const holder = holders.get(key);
    if (!holder || holder.body.take_ownership === true) continue;
    const now = belowStack(stack, holder.path);
    if (now === path || suggested.some((each) => afterMove(path, each) === now)) continue;
    const move = movesBetween(path, now).pop();
    const rename = move && !paths.has(path) ? `if the manifest was renamed, ${advice(move)}; otherwise ` : '';
    findings.set(`${at} ${holder.path}`, failure(holder.address, at, `${key.replace(/ in \S+$/, '')} belongs to this `
    + `release, so Helm would refuse it to ${holder.path}; ${rename}set takeOwnership on its new manifest`));
  }
  return [...findings.values()];
}

/** Finds the `Renames` calls that have left the code although what they cover has not. */
function missingLines(lines: Entry[], resources: Entry[], stack: Json): Finding[] {
  const [declared, removed] = [renamesIn(stack).map(lineOf), removedIn(stack)];
  const covered = new Set([
    ...blocksOf(stack).map(({ path }) => belowStack(stack, path)),
    ...resources.filter(({ address }) => !removed.has(address)).map(({ path }) => path),
  ]);
  return lines.filter(({ address: line, path }) => !declared.includes(line) && covered.has(path))
    .map(({ address: line, at }) => failure(RECORD_FILE, at, `the line ${line} is gone, but it keeps the names of `
    + 'protected resources, and a state may still have their old addresses; put it back'));
}

/** How an apply of the stack would lose something that the record has. */
export function lostProtection(recorded: Protected, stack: Json): Finding[] {
  if (Object.keys(recorded).length === 0) return [];
  const since = renamesIn(stack).filter((move) => !(lineOf(move) in recorded));
  const all = Object.entries(recorded).map(([address, at]): Entry =>
    ({ address, at, type: address.split('.')[0], path: since.reduce(afterMove, belowStack(stack, at)) }));
  const entries = all.filter(({ address }) => !isLine(address));
  const objects = entries.filter(({ address }) => address.includes(' '));
  const resources = entries.filter(({ address }) => !address.includes(' '));
  const missing = missingLines(all.filter(({ address }) => isLine(address)), resources, stack);
  if (missing.length > 0) return missing;
  const halfMoved = halfMovedClusters(resources, stack);
  if (halfMoved.length > 0) return halfMoved;
  const { findings, suggested } = goneResources(resources, stack);
  return [...findings, ...strandedObjects(objects, stack, suggested)];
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
