// Runs after jsii, which only accepts eager re-exports. It makes each provider and resource load on first use.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { PROVIDER_PINS } from '../src/constructs/core/provider-pins';

const lib = path.resolve(__dirname, '..', 'lib');
const indexFile = path.join(lib, 'index.js');
let index = fs.readFileSync(indexFile, 'utf8');

for (const name of Object.keys(PROVIDER_PINS)) {
  const eager = `exports.${name} = __importStar(require("./providers/${name}"));`;
  if (!index.includes(eager)) throw new Error(`${indexFile} does not export ${name} in the expected form`);
  // With Reflect, not Object: Node hides a getter that it recognises, but cannot read, from ES modules.
  const getter = `{ enumerable: true, get: () => require("./providers/${name}") }`;
  index = index.replace(eager, `Reflect.defineProperty(exports, "${name}", ${getter});`);

  const folder = path.join(lib, 'providers', name);
  fs.copyFileSync(path.join(folder, 'lazy-index.js'), path.join(folder, 'index.js'));
}
fs.writeFileSync(indexFile, index);
