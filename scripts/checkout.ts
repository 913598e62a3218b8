// Copies of the checkout, in which a build can run without touching it.
import * as fs from 'node:fs';
import * as path from 'node:path';

export const ROOT = path.resolve(__dirname, '..');
export const MODULES = path.join(ROOT, 'node_modules');

const GENERATED = ['.git', 'node_modules', 'cdktf.out', '.terraform', '.venv'];
const BUILD_OUTPUT = ['lib', 'dist', '.jsii', 'coverage', 'tsconfig.tsbuildinfo'];

/** Returns the files under `root` that no build or install made, by their paths from it. */
export function sourceFiles(root: string, folder = ''): string[] {
  return fs.readdirSync(path.join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !GENERATED.includes(name) && !(folder === '' && BUILD_OUTPUT.includes(name)))
    .flatMap((entry) => {
      const file = path.join(folder, entry.name);
      return entry.isDirectory() ? sourceFiles(root, file) : [file];
    });
}

export function copySources(from: string, to: string): void {
  for (const file of sourceFiles(from)) fs.cpSync(path.join(from, file), path.join(to, file));
}

/**
 * Gives a copy the checkout's modules.
 *
 * @param swaps for a name, the module to put there instead, or `undefined` to leave it out
 */
export function linkModules(copy: string, swaps: Record<string, string | undefined> = {}): void {
  const manifest = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8')) as Record<string, string[]>;
  fs.mkdirSync(path.join(copy, 'node_modules'));
  for (const name of fs.readdirSync(MODULES)) {
    const source = name in swaps ? swaps[name] : name;
    if (source === undefined) continue;
    const [from, to] = [fs.realpathSync(path.join(MODULES, source)), path.join(copy, 'node_modules', name)];
    // npm does not bundle through a link, and a linked module would find its peers in the checkout.
    if (name in swaps || manifest.bundledDependencies.includes(name)) fs.cpSync(from, to, { recursive: true });
    else fs.symlinkSync(from, to);
  }
}
