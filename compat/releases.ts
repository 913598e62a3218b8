// Each numbered folder in releases/ is what one release was. `npm run compat -- --record` adds one, and nothing
// rewrites one. The folder of the same number in programs/ holds the examples that it had.
import * as fs from 'node:fs';
import * as path from 'node:path';

const RELEASES = path.join(__dirname, 'releases');

export interface Release {
  readonly name: string;
  /** Its jsii assembly, without the prose. */
  readonly api: string;
  /** Its commands and their options, one on a line. */
  readonly flags: string;
  /** Holds a synthesized folder for each stack of each example. */
  readonly stacks: string;
  /** Holds the source of those examples, which stand for its users' programs. */
  readonly programs: string;
}

function release(name: string): Release {
  const at = (file: string): string => path.join(RELEASES, name, file);
  const programs = path.join(__dirname, 'programs', name);
  return { name, api: at('api.json.gz'), flags: at('flags.txt'), stacks: at('stacks'), programs };
}

export function releases(): Release[] {
  return (fs.existsSync(RELEASES) ? fs.readdirSync(RELEASES) : []).sort((a, b) => Number(a) - Number(b)).map(release);
}

export function nextRelease(): Release {
  const next = release(String(Number(releases().at(-1)?.name ?? 0) + 1));
  fs.mkdirSync(next.stacks, { recursive: true });
  return next;
}
