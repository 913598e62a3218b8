// Compares the compiled library with every release: `npm run compat`. With `-- --record`, it then adds it as one.
// `-- --extend NUMBER --library FOLDER` records programs that were added to a release, with a compiled checkout of it.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { parseArgs } from 'node:util';
import { tempDir } from '../sandbox/tools/process';
import { ROOT } from '../scripts/checkout';
import { commandLines, compiledApi, readApi, writeApi } from './api';
import { freezeExamples } from './examples';
import { breaksOf, record } from './gates';
import { nextRelease, releases } from './releases';
import { surfaceOf, unusedOf, usedBy } from './usage';

async function extend(name: string, library: string | undefined, dir: string): Promise<void> {
  const release = releases().find((each) => each.name === name);
  if (!release || !library) throw new Error('--extend needs the number of a release, and --library a checkout of it');
  if (surfaceOf(compiledApi(library)).join() !== surfaceOf(readApi(release.api)).join()) {
    throw new Error(`${library} is not release ${name}: it has other classes or methods`);
  }
  await record(path.resolve(library), release, dir);
}

async function addRelease(dir: string): Promise<void> {
  const [release, api] = [nextRelease(), compiledApi(ROOT)];
  const programs = [path.join(ROOT, 'examples'), ...[...releases(), release].map((each) => each.programs)];
  const unused = unusedOf(api, usedBy(programs.filter((folder) => fs.existsSync(folder))));
  if (unused.length > 0) throw new Error(`First write a program in ${release.programs} that uses ${unused.join(', ')}`);
  freezeExamples(release.programs);
  await record(ROOT, release, dir);
  writeApi(release.api, api);
  fs.writeFileSync(release.flags, `${commandLines().join('\n')}\n`);
  console.log(`Recorded release ${release.name}`);
}

async function main(dir: string): Promise<void> {
  const { values } = parseArgs({
    options: { record: { type: 'boolean' }, extend: { type: 'string' }, library: { type: 'string' } },
  });
  if (values.extend !== undefined) return extend(values.extend, values.library, dir);
  if (releases().length === 0 && !values.record) throw new Error('compat/releases holds no release to compare with');
  for (const release of releases()) {
    const breaks = await breaksOf(ROOT, release, path.join(dir, release.name));
    console.log([`Release ${release.name}: ${breaks.length} breaks`, ...breaks].join('\n  '));
    if (breaks.length > 0) process.exitCode = 1;
  }
  if (values.record && !process.exitCode) await addRelease(path.join(dir, 'next'));
}

const { dir, remove } = tempDir();
void main(dir).finally(remove);
