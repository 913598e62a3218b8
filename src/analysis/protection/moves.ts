// The arithmetic of renamed construct paths. All paths here start below the stack.

export interface Move {
  readonly from: string;
  readonly to: string;
}

export function isUnder(path: string, prefix: string): boolean {
  return path === prefix || path.startsWith(`${prefix}/`);
}

export function afterMove(path: string, { from, to }: Move): string {
  return isUnder(path, from) ? `${to}${path.slice(from.length)}` : path;
}

/** The moves that led to `path`, oldest first, each with the path that it took the construct away from. */
export function historyOf(path: string, moves: Move[]): { move: Move; before: string }[] {
  const history: { move: Move; before: string }[] = [];
  for (const move of [...moves].reverse()) {
    const after = history[0]?.before ?? path;
    if (isUnder(after, move.to)) history.unshift({ move, before: afterMove(after, { from: move.to, to: move.from }) });
  }
  return history;
}

/** The call that declares a move, as a user writes it. It is also a key in protected-resources.json. */
export function lineOf({ from, to }: Move): string {
  const quoted = (path: string): string => `'${path.replace(/['\\]/g, '\\$&')}'`;
  return `Renames.of(stack).add(${quoted(from)}, ${quoted(to)})`;
}
