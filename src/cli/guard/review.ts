import { Exposure } from '../../analysis/reach/exposure';
import { readPlan } from '../../analysis/model';
import { Json, objectAt } from '../../analysis/model/value';
import { describePorts, describeSources } from '../traffic';
import { aclSwapsOf } from './acl-swaps';
import { Action, Change, pathFromAddress } from './changes';
import { controlPlanesOf } from './control-planes';
import { Danger, dangersOf } from './dangers';
import { openingsOf } from './openings';
import { Invocation, provisionersOf, weighInvocations } from './runs';
import { Warning, warningsOf } from './warnings';

export interface Named {
  readonly address: string;
  /** The construct path, if a construct made the resource. */
  readonly construct?: string;
}

/** All that the guard prints. Of a plan's values, it holds only ports and ranges that are not sensitive. */
export interface Review {
  readonly ok: boolean;
  readonly dangers: (Named & Danger & { readonly allowed: boolean })[];
  /** What the plan does not show enough of to judge. */
  readonly warnings: (Named & Warning & { readonly allowed: boolean })[];
  readonly opened: (Named & { readonly route: string; readonly traffic: string; readonly sources: string[] })[];
  readonly acls: (Named & { readonly added: string[]; readonly removed: string[]; readonly reordered: boolean })[];
  readonly otherChanges: (Named & { readonly action: Action | 'invoke'; readonly attributes: string[] })[];
  /** Allowed addresses that needed no allowing. */
  readonly unusedAllows: string[];
}

const HIDDEN = '(sensitive)';

export interface Request {
  readonly plan: Json;
  readonly changes: Change[];
  readonly invocations: Invocation[];
  readonly stack?: Json;
  readonly allows: string[];
  /** Whether a warning fails the plan too. */
  readonly strict: boolean;
}

function shown(exposure: Exposure): { route: string; traffic: string; sources: string[] } {
  return {
    route: exposure.route,
    traffic: exposure.sensitive ? HIDDEN : describePorts(exposure),
    sources: exposure.sensitive ? [HIDDEN] : describeSources(exposure),
  };
}

function doubtAbout(exposure: Exposure): Warning {
  const { traffic, sources } = shown(exposure);
  const message = exposure.part === 'rest'
    ? 'has a forward whose last port the plan does not show. If that is a range, more ports may be open'
    : `admits ${traffic} from ${sources.join(', ')}. The plan does not show whether it did so before`;
  return { address: exposure.via.address, message };
}

export function review({ plan, changes, invocations, stack, allows, strict }: Request): Review {
  const [before, after] = [readPlan(plan, 'before'), readPlan(plan, 'after', stack)];
  const { stackName } = objectAt(stack, '//', 'metadata');
  const named = (address: string): Named => {
    const below = pathFromAddress(address);
    const path = after.at(address)?.path ?? (below && (stackName ? `${stackName as string}/${below}` : below));
    return { address, construct: path?.replace(/\/Resource$/, '') };
  };

  const judged = <T extends { address: string }>(each: T): Named & T & { allowed: boolean } =>
    ({ ...named(each.address), ...each, allowed: allows.includes(each.address) });

  const runs = weighInvocations(invocations);
  const dangers = [...dangersOf(changes, controlPlanesOf(plan, before), after), ...runs.dangers].map(judged);
  const { opened, unclear } = openingsOf(before, after, changes);
  const doubts = [
    ...warningsOf(changes, dangers),
    ...runs.warnings,
    ...provisionersOf(plan, changes, stack),
    ...[...unclear, ...opened.filter(({ part }) => part === 'rest')].map(doubtAbout),
  ];
  const warnings = [...new Map(doubts.map((each) => [`${each.address} ${each.message}`, each])).values()].map(judged);
  const swaps = aclSwapsOf(changes, before, after);
  const told = new Set([...dangers, ...swaps.flatMap(({ covers }) => covers)].map(({ address }) => address));
  return {
    ok: [...dangers, ...strict ? warnings : []].every(({ allowed }) => allowed),
    dangers,
    warnings,
    opened: opened.filter(({ part }) => part !== 'rest')
      .map((each) => ({ ...named(each.via.address), ...shown(each) })),
    acls: swaps.map(({ covers, ...swap }) => ({ ...named(swap.address), ...swap })),
    otherChanges: [
      ...changes.filter(({ address, action }) => !told.has(address) && action !== 'unknown')
        .map(({ address, action, attributes }) => ({ ...named(address), action, attributes })),
      ...runs.harmless.map((address) => ({ ...named(address), action: 'invoke' as const, attributes: [] })),
    ],
    unusedAllows: allows.filter((allow) => ![...dangers, ...warnings].some(({ address }) => address === allow)),
  };
}
