// Compares the compiled library with every release: `npm run compat`. With `-- --record`, it then adds it as one.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { parseArgs } from 'node:util';
import { tempDir } from '../sandbox/tools/process';
import { ROOT } from '../scripts/checkout';
import { Api, apiBreaks, commandLines, compiledApi, readApi, writeApi } from './api';
import { freezeExamples, modulesOf, readStack, synthesizeExamples } from './examples';
import { pinBreaks } from './pins';
import { nextRelease, Release, releases } from './releases';

async function breaksOf(release: Release, api: Api, stacks: string): Promise<string[]> {
  await synthesizeExamples(modulesOf(ROOT), stacks, undefined, release.programs);
  const flags = fs.readFileSync(release.flags, 'utf8').trim().split('\n');
  return [
    ...await apiBreaks(readApi(release.api), api),
    ...flags.filter((line) => !commandLines().includes(line)).map((line) => `The command line has lost: ${line}`),
    ...fs.readdirSync(release.stacks).flatMap((name) => {
      if (!fs.existsSync(path.join(stacks, name))) return `Its programs no longer make the stack ${name}`;
      return pinBreaks(readStack(path.join(release.stacks, name)), readStack(path.join(stacks, name)))
        .map((each) => `${name}: ${each}`);
    }),
  ];
}

async function main(folder: string): Promise<void> {
  const { values } = parseArgs({ options: { record: { type: 'boolean' } } });
  if (releases().length === 0 && !values.record) throw new Error('compat/releases holds no release to compare with');
  const api = compiledApi(ROOT);
  for (const release of releases()) {
    const breaks = await breaksOf(release, api, path.join(folder, release.name));
    console.log([`Release ${release.name}: ${breaks.length} breaks`, ...breaks].join('\n  '));
    if (breaks.length > 0) process.exitCode = 1;
  }
  if (!values.record || process.exitCode) return;
  const stacks = path.join(folder, 'next');
  await synthesizeExamples(modulesOf(ROOT), stacks);
  const release = nextRelease();
  freezeExamples(release.programs);
  writeApi(release.api, api);
  fs.writeFileSync(release.flags, `${commandLines().join('\n')}\n`);
  fs.cpSync(stacks, release.stacks, { recursive: true });
  console.log(`Recorded release ${release.name}`);
}

const { dir, remove } = tempDir();
void main(dir).finally(remove);
