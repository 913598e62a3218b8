import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { isPlan, isSet } from '../../analysis/model';
import { marked } from '../../analysis/model/plan';
import { fromJson, Json, objectAt } from '../../analysis/model/value';
import { CliError } from '../command';

/** `unknown` stands for a verb that a later engine has added. */
export type Action = 'create' | 'update' | 'replace' | 'delete' | 'forget' | 'unknown';

/** What a plan does to one managed resource. `before` and `after` hold secrets. */
export interface Change {
  readonly address: string;
  readonly type: string;
  readonly action: Action;
  readonly before: Json;
  readonly after: Json;
  /** The attributes whose new value is not known yet, in whole or in part. */
  readonly unknown: string[];
  /** The attributes that an update changes, or that force a replacement. */
  readonly attributes: string[];
  /** The engine's `action_reason`, or `deposed`. */
  readonly reason?: string;
}

const KNOWN = ['no-op', 'read', 'create', 'update', 'delete', 'forget'];

/** OpenTofu lists ephemeral resources too, which live only as long as the run. */
const EPHEMERAL = ['no-op', 'open', 'renew', 'close'];

function actionOf(actions: string[], mode: unknown): Action | undefined {
  if (mode === 'ephemeral') return actions.every((each) => EPHEMERAL.includes(each)) ? undefined : 'unknown';
  if (!actions.every((each) => KNOWN.includes(each))) return 'unknown';
  if (mode === 'data') return undefined;
  if (actions.includes('delete')) return actions.includes('create') ? 'replace' : 'delete';
  return (['forget', 'create', 'update'] as const).find((action) => actions.includes(action));
}

function changedAttributes(change: Json): string[] {
  const [before, after] = [objectAt(change, 'before'), objectAt(change, 'after')];
  return Object.keys({ ...before, ...after, ...objectAt(change, 'after_unknown') })
    .filter((name) => !isDeepStrictEqual(before[name] ?? null, after[name] ?? null));
}

function causesOf(entry: Json, action: Action): string[] {
  const change = objectAt(entry, 'change');
  if (action === 'update') return changedAttributes(change);
  // The plan blames no attribute for a trigger. The edited ones are those that have a new value already.
  if (entry.action_reason === 'replace_by_triggers') {
    return changedAttributes(change).filter((name) => isSet(fromJson(objectAt(change, 'after')[name])));
  }
  // Only the first step of a path is kept, since a later one may be a key in a sensitive map.
  return [...new Set([change.replace_paths ?? []].flat().map((steps) => String([steps].flat()[0])))];
}

/** Anything that cannot be read is an error: a guard that skipped it would pass it. */
export function changesOf(plan: Json, file: string): Change[] {
  const entries = plan.resource_changes ?? [];
  if (!isPlan(plan) || !Array.isArray(entries)) {
    throw new CliError(`${file} is not a plan; make one with: terraform show -json SAVED_PLAN`);
  }
  if (!/^[01]\./.test(plan.format_version as string)) throw new CliError(`${file} is in a newer format than 1.x`);
  if (plan.errored) throw new CliError(`${file} is from a plan that failed, and so is incomplete`);
  return entries.flatMap((item): Change[] => {
    const [entry, change] = [objectAt(item), objectAt(item, 'change')];
    const { address, type } = entry;
    const actions = Array.isArray(change.actions) ? change.actions : [];
    const readable = actions.length > 0 && actions.every((each) => typeof each === 'string');
    if (typeof address !== 'string' || typeof type !== 'string' || !readable) {
      throw new CliError(`${file} has a resource change that cannot be read`);
    }
    const action = actionOf(actions, entry.mode);
    if (!action) return [];
    return [{
      address,
      type: entry.mode === 'data' || entry.mode === 'ephemeral' ? `${entry.mode}.${type}` : type,
      action,
      before: objectAt(change, 'before'),
      after: objectAt(change, 'after'),
      unknown: Object.entries(objectAt(change, 'after_unknown')).filter(([, at]) => marked(at)).map(([name]) => name),
      attributes: causesOf(entry, action),
      reason: entry.deposed ? 'deposed' : entry.action_reason as string | undefined,
    }];
  });
}

/**
 * The path below its stack of a construct that is no longer there to ask. cdktf names a resource after its path and
 * a hash of it, so a guess can be confirmed.
 */
export function pathFromAddress(address: string): string | undefined {
  const [, readable, hash] = /^\w+\.([\w-]+)_([0-9A-F]{8})(\[.*)?$/.exec(address) ?? [];
  const [first, ...rest] = readable?.split('_') ?? [];
  if (first === undefined || rest.length > 10) return undefined;
  return rest.reduce((paths, word) => paths.flatMap((each) => [`${each}/${word}`, `${each}_${word}`]), [first])
    .flatMap((each) => [each, `${each}/Resource`])
    .find((each) => createHash('md5').update(each).digest('hex').toUpperCase().startsWith(hash));
}
