import { readPlan } from '../../constructs/checks/model';
import { Json, objectAt } from '../../constructs/checks/model/value';
import { describePorts, describeSources } from '../traffic';
import { aclSwapsOf } from './acl-swaps';
import { Action, Change, pathFromAddress } from './changes';
import { controlPlanesOf } from './control-planes';
import { Danger, dangersOf } from './dangers';
import { openingsOf } from './openings';

export interface Named {
  readonly address: string;
  /** Absent for what no construct made. */
  readonly construct?: string;
}

/** All that the guard prints. Of a plan's values, it holds only ports and ranges that are not sensitive. */
export interface Review {
  readonly ok: boolean;
  readonly dangers: (Named & Danger & { readonly allowed: boolean })[];
  readonly opened: (Named & { readonly route: string; readonly traffic: string; readonly sources: string[] })[];
  readonly acls: (Named & { readonly added: string[]; readonly removed: string[]; readonly reordered: boolean })[];
  readonly otherChanges: (Named & { readonly action: Action; readonly attributes: string[] })[];
  /** Allowed addresses that needed no allowing. */
  readonly unusedAllows: string[];
}

const HIDDEN = '(sensitive)';

export function review(plan: Json, changes: Change[], stack: Json | undefined, allows: string[]): Review {
  const [before, after] = [readPlan(plan, 'before'), readPlan(plan, 'after', stack)];
  const { stackName } = objectAt(stack, '//', 'metadata');
  const named = (address: string): Named => {
    const below = pathFromAddress(address);
    const path = after.at(address)?.path ?? (below && (stackName ? `${stackName as string}/${below}` : below));
    return { address, construct: path?.replace(/\/Resource$/, '') };
  };

  const dangers = dangersOf(changes, controlPlanesOf(plan, before), after)
    .map((danger) => ({ ...named(danger.address), ...danger, allowed: allows.includes(danger.address) }));
  const swaps = aclSwapsOf(changes, before, after);
  const told = new Set([...dangers, ...swaps.flatMap(({ covers }) => covers)].map(({ address }) => address));
  return {
    ok: dangers.every(({ allowed }) => allowed),
    dangers,
    opened: openingsOf(before, after).map((each) => ({
      ...named(each.via.address),
      route: each.route,
      traffic: each.sensitive ? HIDDEN : describePorts(each),
      sources: each.sensitive ? [HIDDEN] : describeSources(each),
    })),
    acls: swaps.map(({ covers, ...swap }) => ({ ...named(swap.address), ...swap })),
    otherChanges: changes.filter(({ address }) => !told.has(address))
      .map(({ address, action, attributes }) => ({ ...named(address), action, attributes })),
    unusedAllows: allows.filter((allow) => !dangers.some(({ address }) => address === allow)),
  };
}
