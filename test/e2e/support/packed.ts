import * as fs from 'node:fs';
import * as path from 'node:path';
import { digest, once, toolsDir } from '../../../sandbox/tools/cache';
import { start, tempDir } from '../../../sandbox/tools/process';
import { copySources, linkModules, MODULES, ROOT, sourceFiles } from '../../../scripts/checkout';

/** What decides the tarball's code. */
const INPUTS = /^(src[\\/]|scripts[\\/]|\.projen[\\/]|(package|package-lock|tsconfig)\.json$|\.npmignore$)/;
const DAY_MS = 86_400_000;

/** Keeps npm and cdktf from calling anybody but the registry. */
export const QUIET = {
  CHECKPOINT_DISABLE: '1',
  DISABLE_VERSION_CHECK: '1',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

/** Runs a program to success, and returns what it printed. */
export async function output(cwd: string, file: string, args: string[], env: object = {}): Promise<string> {
  // npm passes its settings to the scripts that it runs, the checkout's path among them.
  const { npm_config_local_prefix, npm_config_ignore_scripts, ...inherited } = process.env;
  const result = await start(file, args, { cwd, env: { ...inherited, ...QUIET, ...env } }).done;
  if (result.code !== 0) throw new Error(`${file} ${args.join(' ')} failed in ${cwd}:\n${result.output}`);
  return result.stdout;
}

/** The folder in which all that is built from the sources, as they are now, is kept. */
function buildCache(): string {
  const inputs = sourceFiles(ROOT).filter((file) => INPUTS.test(file)).sort();
  const cache = path.join(toolsDir({}), 'packed');
  fs.mkdirSync(cache, { recursive: true });
  for (const old of fs.readdirSync(cache).map((name) => path.join(cache, name))) {
    const age = Date.now() - (fs.statSync(old, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
    if (age > DAY_MS) fs.rmSync(old, { recursive: true, force: true });
  }
  return path.join(cache, digest([ROOT, ...inputs.flatMap((file) => [file, fs.readFileSync(path.join(ROOT, file))])]));
}

/** A compiled copy of the checkout. */
export function compiledCopy(): Promise<string> {
  const copy = path.join(buildCache(), 'checkout');
  return once(copy, async () => {
    copySources(ROOT, copy);
    linkModules(copy);
    await output(copy, 'npm', ['run', 'compile']);
  });
}

/** The folder that `npm run package` fills for a target. It is built once for each state of the sources. */
export async function packaged(target: string, env: object = {}): Promise<string> {
  const copy = await compiledCopy();
  return once(path.join(copy, 'dist', target), async () => {
    await output(copy, 'npm', ['run', 'package', '--', target], env);
  });
}

/** The one file in a folder whose name ends so. */
export function fileIn(folder: string, ending: string): string {
  const names = fs.readdirSync(folder).filter((name) => name.endsWith(ending));
  if (names.length !== 1) throw new Error(`${folder} holds ${names.length} files that end in ${ending}`);
  return path.join(folder, names[0]);
}

/** The npm package. */
export async function packedLibrary(): Promise<string> {
  return fileIn(await packaged('js'), '.tgz');
}

export interface InstalledExample {
  dir: string;
  /** The real cdktf command. */
  cdktf: string;
  remove(): Promise<void>;
}

/** Copies an example out of the repository, and installs it with the packed library. */
export async function installExample(name: string): Promise<InstalledExample> {
  const tarball = await packedLibrary();
  const { dir, remove } = tempDir();
  copySources(path.join(ROOT, 'examples', name), dir);
  const file = path.join(dir, 'package.json');
  const manifest = JSON.parse(fs.readFileSync(file, 'utf8'));
  fs.copyFileSync(tarball, path.join(dir, manifest.dependencies['cdktf-sovereign'].replace(/^file:/, '')));
  // The command takes minutes to install, and the app never loads it, so the checkout's copy serves.
  delete manifest.devDependencies['cdktf-cli'];
  fs.writeFileSync(file, JSON.stringify(manifest));
  await output(dir, 'npm', ['install', '--prefer-offline']);
  return { dir, cdktf: path.join(MODULES, '.bin', 'cdktf'), remove };
}
