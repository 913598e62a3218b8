import { Json } from '../../../analysis/model/value';
import { Change } from '../changes';

/** What the guard knows about one type of resource. Each answer is printed, so none may quote a value. */
export interface Kind {
  /** What a delete or a replacement loses, completing "It holds ...", if it loses anything. */
  holds(before: Json): string | undefined;
  /** The changed attributes that lose it too, although the plan shows an update. */
  wipedBy?(change: Change): string[];
  /** Why an update may lose it, where the plan cannot tell. It completes "It ...". */
  doubt?(change: Change): string | undefined;
  /** The changed attributes for which an update stops the machine. */
  stoppedBy?(change: Change): string[];
}

/** What the guard knows, by resource type. */
export type Kinds = Record<string, Kind>;

export function holding(what: string): Kind {
  return { holds: () => what };
}

export function anyOf(...names: string[]): (change: Change) => string[] {
  return ({ attributes }) => attributes.filter((name) => names.includes(name));
}

/** Returns those of the named numbers that an update lowers. */
export function lowered(...names: string[]): (change: Change) => string[] {
  return ({ before, after }) =>
    names.filter((name) => typeof after[name] === 'number' && after[name] < Number(before[name]));
}

/** Describes a type that loses something when one of its numbers is lowered. */
export function shrinking(name: string): Pick<Kind, 'wipedBy' | 'doubt'> {
  return {
    wipedBy: lowered(name),
    doubt: ({ unknown }) => (unknown.includes(name) ? `may get a lower ${name}, which is not known yet` : undefined),
  };
}
