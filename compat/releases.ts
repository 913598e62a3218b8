// Each numbered folder in releases/ is what one release was. `npm run compat -- --record` adds one, and nothing
// rewrites one. The folder of the same number in programs/ holds programs that were written against it.
import * as fs from 'node:fs';
import * as path from 'node:path';

const RELEASES = path.join(__dirname, 'releases');

export interface Release {
  readonly name: string;
  /** Its jsii assembly, without the prose. */
  readonly api: string;
  /** Its commands and their options, one on a line. */
  readonly flags: string;
  /** Holds a synthesized folder for each stack of each program. */
  readonly stacks: string;
  /** The backend of each of those stacks, and its entry in the record of protected resources. */
  readonly storage: string;
  /** Its rules, with their severities. */
  readonly rules: string;
  /** The exit code of some command lines, and the shape of what they printed as JSON. */
  readonly answers: string;
  /** Holds the source of its examples and of programs that use the rest of its API. They stand for its users'. */
  readonly programs: string;
}

export function release(name: string): Release {
  const at = (file: string): string => path.join(RELEASES, name, file);
  return {
    name,
    api: at('api.json.gz'),
    flags: at('flags.txt'),
    stacks: at('stacks'),
    storage: at('storage.json'),
    rules: at('rules.json'),
    answers: at('answers.json'),
    programs: path.join(__dirname, 'programs', name),
  };
}

export function releases(): Release[] {
  return (fs.existsSync(RELEASES) ? fs.readdirSync(RELEASES) : []).sort((a, b) => Number(a) - Number(b)).map(release);
}

export function nextRelease(): Release {
  return release(String(Number(releases().at(-1)?.name ?? 0) + 1));
}

export function readJson<T>(file: string): T {
  return JSON.parse(fs.readFileSync(file, 'utf8')) as T;
}
