import * as fs from 'node:fs';
import * as path from 'node:path';
import { CHECKOUT, digest, once, toolsDir } from '../../../sandbox/tools/cache';
import { start, tempDir } from '../../../sandbox/tools/process';

const MODULES = path.join(CHECKOUT, 'node_modules');
const GENERATED = ['.git', 'node_modules', 'cdktf.out', '.terraform'];
const BUILD_OUTPUT = ['lib', 'dist', '.jsii', 'coverage', 'tsconfig.tsbuildinfo'];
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
  const { npm_config_local_prefix, ...inherited } = process.env;
  const result = await start(file, args, { cwd, env: { ...inherited, ...QUIET, ...env } }).done;
  if (result.code !== 0) throw new Error(`${file} ${args.join(' ')} failed in ${cwd}:\n${result.output}`);
  return result.stdout;
}

function sourceFiles(root: string, folder = ''): string[] {
  return fs.readdirSync(path.join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !GENERATED.includes(name) && !(folder === '' && BUILD_OUTPUT.includes(name)))
    .flatMap((entry) => {
      const file = path.join(folder, entry.name);
      return entry.isDirectory() ? sourceFiles(root, file) : [file];
    });
}

function copySources(from: string, to: string): void {
  for (const file of sourceFiles(from)) fs.cpSync(path.join(from, file), path.join(to, file));
}

async function build(destination: string): Promise<void> {
  const copy = tempDir();
  try {
    copySources(CHECKOUT, copy.dir);
    const { bundledDependencies } = JSON.parse(fs.readFileSync(path.join(copy.dir, 'package.json'), 'utf8'));
    fs.mkdirSync(path.join(copy.dir, 'node_modules'));
    for (const name of fs.readdirSync(MODULES)) {
      const [from, to] = [path.join(MODULES, name), path.join(copy.dir, 'node_modules', name)];
      // npm does not bundle through a link.
      if (bundledDependencies.includes(name)) fs.cpSync(from, to, { recursive: true });
      else fs.symlinkSync(from, to);
    }
    await output(copy.dir, 'npm', ['run', 'compile']);
    const name = (await output(copy.dir, 'npm', ['pack', '--silent'])).trim();
    fs.cpSync(path.join(copy.dir, name), destination);
  } finally {
    await copy.remove();
  }
}

/** The library as `npm pack` makes it. It is compiled in a copy of the checkout, once for each state of the sources. */
export async function packedLibrary(): Promise<string> {
  const inputs = sourceFiles(CHECKOUT).filter((file) => INPUTS.test(file)).sort();
  const key = digest(inputs.flatMap((file) => [file, fs.readFileSync(path.join(CHECKOUT, file))]));
  const cache = path.join(toolsDir({}), 'packed');
  fs.mkdirSync(cache, { recursive: true });
  for (const old of fs.readdirSync(cache).map((name) => path.join(cache, name))) {
    const age = Date.now() - (fs.statSync(old, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
    if (age > DAY_MS) fs.rmSync(old, { recursive: true, force: true });
  }
  const tarball = path.join(cache, key, 'library.tgz');
  await once(path.dirname(tarball), () => build(tarball), {});
  return tarball;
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
  copySources(path.join(CHECKOUT, 'examples', name), dir);
  const file = path.join(dir, 'package.json');
  const manifest = JSON.parse(fs.readFileSync(file, 'utf8'));
  fs.copyFileSync(tarball, path.join(dir, manifest.dependencies['cdktf-sovereign'].replace(/^file:/, '')));
  // The command takes minutes to install, and the app never loads it, so the checkout's copy serves.
  delete manifest.devDependencies['cdktf-cli'];
  fs.writeFileSync(file, JSON.stringify(manifest));
  await output(dir, 'npm', ['install', '--prefer-offline']);
  return { dir, cdktf: path.join(MODULES, '.bin', 'cdktf'), remove };
}
