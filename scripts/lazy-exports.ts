// Runs after jsii, which accepts only eager re-exports. It makes every export, and every resource in a provider's
// namespace, load on first use, so that an app pays only for what it touches.
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import * as path from 'node:path';
import { PROVIDER_PINS } from '../src/constructs/core/provider-pins';

const lib = path.resolve(__dirname, '..', 'lib');
const indexFile = path.join(lib, 'index.js');
const load = createRequire(indexFile);

for (const name of Object.keys(PROVIDER_PINS)) {
  const folder = path.join(lib, 'providers', name);
  fs.copyFileSync(path.join(folder, 'lazy-index.js'), path.join(folder, 'index.js'));
}

/** Returns an expression that loads one export from the module that defines it. */
function loaderOf(name: string, value: unknown): string {
  if (name in PROVIDER_PINS) return `require("./providers/${name}")`;
  const home = Object.keys(load.cache).find((file) => file.startsWith(lib)
    && Object.getOwnPropertyDescriptor(load.cache[file]?.exports, name)?.value === value);
  if (!home) throw new Error(`No module in ${lib} defines the export ${name}`);
  return `require("./${path.relative(lib, home).split(path.sep).join('/')}").${name}`;
}

// Node learns an export's name for ES modules from the assignment. It would hide one that it saw given a getter by
// Object.defineProperty, hence Reflect.
const lines = Object.entries(load(indexFile) as object).flatMap(([name, value]) => [
  `exports.${name} = void 0;`,
  `Reflect.defineProperty(exports, "${name}", { enumerable: true, get: () => ${loaderOf(name, value)} });`,
]);
const header = ['"use strict";', 'Object.defineProperty(exports, "__esModule", { value: true });'];
fs.writeFileSync(indexFile, `${[...header, ...lines].join('\n')}\n`);
