import { Element, Model } from './model/model';

export type Severity = 'error' | 'warning';

/** What a rule has to say about one element. No message holds a value, since any of them may be a secret. */
export interface Observation {
  readonly element: Element;
  readonly message: string;
  /** Whether the rule cannot tell. That is a warning, whatever its severity. */
  readonly unknown?: boolean;
  /** The first edition in which this is an error, for what an older rule has newly learnt to find. */
  readonly edition?: 2;
  /** Besides `element`, groups of elements that settle the matter if all in one of them are acknowledged. */
  readonly alsoCoveredBy?: Element[][];
}

export interface RuleInfo {
  /** Users write it in their code, so it never changes. */
  readonly id: string;
  readonly severity: Severity;
  /** The first edition in which it has that severity. Before that, its errors are warnings. */
  readonly edition?: 2;
  /** What it finds, as one sentence. */
  readonly summary: string;
  /** Why the rule's findings matter. */
  readonly reason: string;
  readonly cure: string;
}

export interface Rule extends RuleInfo {
  check(model: Model): Observation[];
}

export function fails(element: Element, message: string): Observation[] {
  return [{ element, message }];
}

export const unknownMessage = (what: string): string => `${what} is unknown, so it cannot be checked`;

/** The observation of a rule that cannot tell, because `what` is unknown. */
export function unknown(element: Element, what: string): Observation[] {
  return [{ element, message: unknownMessage(what), unknown: true }];
}
