// Works out which renames would explain the protected resources that a stack has lost.
import { afterMove, isUnder, Move } from './moves';

/** A resource, by its type and its construct's path below the stack. */
export interface Placed {
  readonly type: string;
  readonly path: string;
}

export interface Hint<T> {
  readonly from: string;
  /** The possible new paths. There are several if they fit equally well. */
  readonly candidates: string[];
  readonly explains: T[];
}

/** Every rename that leads from one path to the other. */
export function movesBetween(from: string, to: string): Move[] {
  const [before, after] = [from.split('/'), to.split('/')];
  const moves: Move[] = [];
  while (from !== to && before.length > 1 && after.length > 1 && before.pop() === after.pop()) {
    moves.push({ from: before.join('/'), to: after.join('/') });
  }
  return moves;
}

/**
 * @param successors the resources that have appeared
 * @param staying the paths of the resources that were there before and still are
 * @param present all of the stack's resources
 */
export function hintsFor<T extends Placed>(
  lost: T[], successors: Placed[], staying: string[], present: Placed[],
): Hint<T>[] {
  const keyOf = ({ type, path }: Placed, move?: Move): string => `${type} ${move ? afterMove(path, move) : path}`;
  const all = new Set(present.map((each) => keyOf(each)));
  // A rename covers all below it, so it must neither take a resource that stays nor claim the address of one.
  const isPossible = ({ from, to }: Move): boolean => !staying.some((path) => isUnder(path, to))
    && !present.some((each) => isUnder(each.path, to) && all.has(keyOf(each, { from: to, to: from })))
    && (isUnder(to, from) || !present.some(({ path }) => isUnder(path, from) && !isUnder(path, to)));

  const fits = new Map<string, Move & { explains: T[] }>();
  for (const each of lost) {
    for (const successor of successors.filter(({ type }) => type === each.type)) {
      for (const move of movesBetween(each.path, successor.path)) {
        const key = JSON.stringify(move);
        fits.set(key, { ...move, explains: [...fits.get(key)?.explains ?? [], each] });
      }
    }
  }
  let open = [...fits.values()].filter(isPossible);
  const hints: Hint<T>[] = [];
  while (open.length > 0) {
    const depth = ({ from }: Move): number => from.split('/').length;
    const [best] = open.sort((a, b) => b.explains.length - a.explains.length || depth(a) - depth(b));
    const equals = open.filter(({ from, explains }) => from === best.from && explains.length === best.explains.length);
    hints.push({ from: best.from, candidates: equals.map(({ to }) => to), explains: best.explains });
    open = open.filter(({ explains }) => !explains.some((each) => best.explains.includes(each)));
  }
  return hints;
}
