import { itemsOf, Model } from '../../analysis/model';
import { objectAt } from '../../analysis/model/value';
import { Change } from './changes';
import { ControlPlane } from './control-planes';
import { PROTECTED } from './protected';

export interface Danger {
  readonly address: string;
  readonly action: 'delete' | 'replace' | 'wipe' | 'stop' | 'run';
  readonly problem: string;
  readonly cause: string;
  readonly attributes: string[];
}

const REASONS: Record<string, string> = {
  delete_because_no_resource_config: 'it is no longer in the code, or has been renamed',
  delete_because_no_module: 'its module is no longer in the code',
  delete_because_no_move_target: 'it was moved to an address that is not in the code',
  delete_because_count_index: 'count has shrunk',
  delete_because_each_key: 'its key has left for_each',
  delete_because_wrong_repetition: 'count or for_each was added or removed',
  replace_because_tainted: 'it is tainted',
  replace_by_request: '-replace names it',
  deposed: 'it is left over from an unfinished replacement',
};

function causeOf({ address, action, attributes, reason = '' }: Change, changes: Change[], after: Model): string {
  const edit = attributes.length > 0 && `${attributes.join(', ')} ${attributes.length > 1 ? 'change' : 'changes'}`;
  if (reason === 'replace_by_triggers') {
    const triggers = itemsOf(objectAt(after.at(address)?.written('lifecycle')).replace_triggered_by as string[]);
    const fired = changes
      .filter((each) => triggers.some((trigger) => `${String(trigger)}.`.startsWith(`${each.address}.`)));
    const on = fired.map((each) => ` on ${each.address}`).join(' and');
    return `${edit ? `${edit}, and ` : ''}replace_triggered_by fires${on}`;
  }
  if (Object.hasOwn(REASONS, reason)) return REASONS[reason];
  if (edit) return edit;
  return action === 'delete' ? 'the plan destroys it' : 'the plan gives no reason';
}

/** What the plan would lose, and the control planes that it would stop together. */
export function dangersOf(changes: Change[], controlPlanes: Map<string, ControlPlane>, after: Model): Danger[] {
  const dangers: Danger[] = [];
  const stopping: { change: Change; at: ControlPlane }[] = [];
  const add = (change: Change, action: Danger['action'], problem: string): void => {
    const { address, attributes } = change;
    dangers.push({ address, action, problem, cause: causeOf(change, changes, after), attributes });
  };

  for (const change of changes) {
    const kind = PROTECTED.get(change.type);
    const at = controlPlanes.get(change.address);
    const holds = kind?.holds(change.before);
    const problem = `holds ${at ? 'a control plane and its etcd member' : holds}`;
    if (change.action === 'update') {
      const [wiping, stops] = [[...new Set(kind?.wipedBy?.(change))], kind?.stoppedBy?.(change) ?? []];
      if (holds && wiping.length > 0) add({ ...change, attributes: wiping }, 'wipe', problem);
      else if (at && stops.length > 0) stopping.push({ change: { ...change, attributes: stops }, at });
    } else if (holds && (change.action === 'delete' || change.action === 'replace')) {
      add(change, change.action, problem);
      if (at) stopping.push({ change, at });
    }
  }

  for (const { change, at } of stopping.filter((each) => each.change.action === 'update')) {
    const { size } = new Set(stopping.filter((each) => each.at.cluster === at.cluster).map((each) => each.at.node));
    if (size > 1) add(change, 'stop', `is one of ${size} control planes that stop with no wait for etcd between them`);
  }
  return dangers;
}
