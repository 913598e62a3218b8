import { ensureMirror, ensurePrograms, type Mirror, PROGRAM_NAMES, type ProgramName } from '../../../sandbox/tools';

export interface Toolbox {
  mirror: Mirror;
  programs: Partial<Record<ProgramName, { path: string } | { error: string }>>;
}

const NOT_RUN_BY_TESTS: ProgramName[] = ['go', 'cloudstack-provider'];

export default async function globalSetup(): Promise<void> {
  const options = { log: (line: string) => void process.stderr.write(`${line}\n`) };
  const toolbox: Toolbox = { mirror: await ensureMirror(options), programs: {} };
  for (const name of PROGRAM_NAMES.filter((each) => !NOT_RUN_BY_TESTS.includes(each))) {
    // A program that cannot be had fails the tests that ask for it, and no others.
    toolbox.programs[name] = await ensurePrograms([name], options).then(
      (paths) => ({ path: paths[name] }),
      (error: Error) => ({ error: error.message }),
    );
  }
  process.env.SOVEREIGN_E2E_TOOLBOX = JSON.stringify(toolbox);
}
