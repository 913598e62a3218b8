import { CliError } from '../command';
import { printable } from '../traffic';
import { Change } from './changes';
import { Danger } from './dangers';
import { PROTECTED } from './protected';

/** Something that the guard cannot judge. */
export interface Warning {
  readonly address: string;
  /** This text completes the sentence "It ...". */
  readonly message: string;
}

/** A verb that the guard does not know may be a way to destroy, so on what holds data somebody has to allow it. */
export function requireKnownVerbs(changes: Change[], allows: string[], file: string): void {
  const blind = changes.find(({ address, type, action, before }) =>
    action === 'unknown' && PROTECTED.get(type)?.holds(before) && !allows.includes(address));
  if (!blind) return;
  throw new CliError(`${file} has a resource change that cannot be read: what it does to ${printable(blind.address)} `
    + 'is new to this guard; read the plan, then name that address with --allow');
}

function doubtOf(change: Change): string | undefined {
  if (change.action === 'unknown') return 'gets a kind of change that is new to this guard';
  return change.action === 'update' ? PROTECTED.get(change.type)?.doubt?.(change) : undefined;
}

/** The changes that may lose something, leaving out those that are refused anyway. */
export function warningsOf(changes: Change[], dangers: Danger[]): Warning[] {
  return changes.flatMap((change) => {
    const { address } = change;
    const message = doubtOf(change);
    return message && !dangers.some((each) => each.address === address) ? [{ address, message }] : [];
  });
}
