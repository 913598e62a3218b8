// Joins each folder of lib/constructs into one file, because Node takes longer to find and read a small module than to
// run it. A module in a bundle still runs only when it is first needed, and an app reads no bundle that it never uses.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { build, Plugin } from 'esbuild';

const slashed = (file: string): string => file.split(path.sep).join('/');

/**
 * An expression that loads a module through its bundle.
 *
 * @param file its path from lib/constructs
 * @param bundles the path of lib/bundles from where the expression stands
 */
export function throughBundle(file: string, bundles: string): string {
  return `require("${bundles}/${slashed(file).split('/')[0]}.js")["${slashed(file)}"]()`;
}

function withClassNames(code: string): string {
  // esbuild renames a class that mentions itself. Its `keepNames` would pay for that on every function as well.
  const names = [...code.matchAll(/^class (\w+)/gm)]
    .map(([, name]) => `Object.defineProperty(${name}, "name", { value: "${name}" });`);
  return [code, ...names].join('\n');
}

/** Leaves the bindings and the other folders out, so that no module exists twice. */
function onlyFolder(constructs: string, folder: string): Plugin {
  return {
    name: 'only-folder',
    setup(builder): void {
      builder.onResolve({ filter: /^\./ }, ({ path: wanted, resolveDir, namespace }) => {
        if (namespace === 'other') return { path: wanted, external: true };
        const file = path.relative(constructs, require.resolve(path.resolve(resolveDir, wanted)));
        if (file.startsWith('..')) return { path: slashed(file), external: true };
        return file.startsWith(folder + path.sep) ? undefined : { path: file, namespace: 'other' };
      });
      builder.onLoad({ filter: /\.js$/, namespace: 'file' }, ({ path: file }) =>
        ({ contents: withClassNames(fs.readFileSync(file, 'utf8')) }));
      builder.onLoad({ filter: /./, namespace: 'other' }, ({ path: file }) =>
        ({ contents: `module.exports = ${throughBundle(file, '.')};` }));
    },
  };
}

export async function bundle(lib: string): Promise<void> {
  const constructs = path.join(fs.realpathSync(lib), 'constructs');
  for (const folder of fs.readdirSync(constructs)) {
    const loaders = fs.readdirSync(path.join(constructs, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.js')).map((file) => slashed(path.join(folder, file))).sort()
      .map((file) => `exports["${file}"] = () => require("./${file}");`);
    const { metafile } = await build({
      stdin: { contents: loaders.join('\n'), resolveDir: constructs },
      absWorkingDir: constructs,
      outfile: path.join(lib, 'bundles', `${folder}.js`),
      bundle: true,
      platform: 'node',
      packages: 'external',
      logLevel: 'warning',
      banner: { js: '"use strict";' },
      minifyWhitespace: true,
      lineLimit: 120,
      metafile: true,
      plugins: [onlyFolder(constructs, folder)],
    });
    const stray = Object.keys(metafile.inputs).find((file) => file.startsWith('..'));
    if (stray) throw new Error(`The bundle of ${folder} holds ${stray}, which would then exist twice`);
  }
}
