// Runs a release's programs on a compiled library, to record what comes of them or to compare that with the record.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Json } from '../src/analysis/model/value';
import { LATEST_EDITION } from '../src/constructs/core/edition';
import { answerBreaks, Answers, answersOf, compiledCli, repliesOf, SARIF_LINE } from './answers';
import { apiBreaks, commandLines, compiledApi, readApi } from './api';
import { copyStack, modulesOf, readStack, runPrograms, stacksIn, Synthesized } from './examples';
import { pinBreaks } from './pins';
import { readJson, Release } from './releases';
import { ruleBreaks, Severities, severitiesIn } from './rules';
import { linkBreaks, Storage, storageBreaks, storageOf } from './storage';

async function synthesize(library: string, release: Release, dir: string, edition?: number): Promise<Synthesized[]> {
  await runPrograms(modulesOf(library), dir, { from: release.programs, edition });
  return stacksIn(dir);
}

async function commandsOf(library: string, stacks: Synthesized[]): Promise<{ answers: Answers; rules: Severities }> {
  const [CLUSTER, TIERS] = ['talos-cluster.sandbox', 'three-tier.dev'].map((wanted) => {
    const stack = stacks.find(({ name }) => name === wanted);
    if (!stack) throw new Error(`The commands are run on the stack ${wanted}, which no program makes`);
    return stack.folder;
  });
  const replies = await repliesOf(compiledCli(library), { CLUSTER, TIERS });
  return { answers: answersOf(replies), rules: severitiesIn(replies[SARIF_LINE].json as Json) };
}

/** How the stacks that a release's programs make today differ from those that they made then. */
export function stackBreaks(release: Release, stacks: Synthesized[]): string[] {
  const storage = readJson<Record<string, Storage>>(release.storage);
  const recorded = fs.readdirSync(release.stacks);
  const unrecorded = stacks.filter(({ name }) => !recorded.includes(name));
  return recorded.flatMap((name) => {
    const stack = stacks.find((each) => each.name === name);
    if (!stack) return `Its programs no longer make the stack ${name}`;
    const [before, after] = [readStack(path.join(release.stacks, name)), readStack(stack.folder)];
    return [
      ...pinBreaks(before, after),
      ...linkBreaks(before, after),
      ...storageBreaks(storage[name], storageOf(stack), after),
    ].map((each) => `${name}: ${each}`);
  }).concat(unrecorded.map(({ name }) => `Nothing is recorded of the stack ${name}`));
}

/** @param dir an empty folder to work in */
export async function breaksOf(library: string, release: Release, dir: string): Promise<string[]> {
  const [asWritten, raised] = await Promise.all([undefined, LATEST_EDITION].map((edition) =>
    synthesize(library, release, path.join(dir, String(edition ?? 'own')), edition).catch((error: Error) => error)));
  if (asWritten instanceof Error) return [`A program fails: ${asWritten.message}`];
  const { answers, rules } = await commandsOf(library, asWritten);
  const flags = fs.readFileSync(release.flags, 'utf8').trim().split('\n');
  const ofStacks = stackBreaks(release, asWritten);
  const ofRaised = raised instanceof Error ? [`a program fails: ${raised.message}`] : stackBreaks(release, raised);
  return [
    ...await apiBreaks(readApi(release.api), compiledApi(library)),
    ...flags.filter((line) => !commandLines().includes(line)).map((line) => `The command line has lost: ${line}`),
    ...answerBreaks(readJson(release.answers), answers),
    ...ruleBreaks(readJson(release.rules), rules),
    ...ofStacks,
    ...ofRaised.filter((each) => !ofStacks.includes(each)).map((each) => `In edition ${LATEST_EDITION}, ${each}`),
  ];
}

/** Keeps every entry that the file has. */
function addTo(file: string, entries: object): void {
  const all = { ...entries, ...fs.existsSync(file) && readJson<object>(file) };
  fs.writeFileSync(file, `${JSON.stringify(all, undefined, 2)}\n`);
}

/** Adds to a release's record whatever it lacks. `library` must be that release. */
export async function record(library: string, release: Release, dir: string): Promise<void> {
  const stacks = await synthesize(library, release, dir);
  const { answers, rules } = await commandsOf(library, stacks);
  for (const { name, folder } of stacks) {
    if (!fs.existsSync(path.join(release.stacks, name))) copyStack(folder, path.join(release.stacks, name));
  }
  addTo(release.storage, Object.fromEntries(stacks.map((stack) => [stack.name, storageOf(stack)])));
  addTo(release.answers, answers);
  addTo(release.rules, rules);
}
