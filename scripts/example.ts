// Builds the library and synthesizes an example against it: `npm run example [-- <name>]`.
import { execSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';

const root = path.resolve(__dirname, '..');
const name = process.argv[2] ?? 'talos-cluster';
const folder = path.join(root, 'examples', name);
if (!fs.existsSync(path.join(folder, 'main.ts'))) {
  console.error(`There is no TypeScript example "${name}". See the folders in examples/.`);
  process.exit(2);
}

execSync('npx projen compile', { cwd: root, stdio: 'inherit' });

// A link, not an install, so that the example and the library share one copy of cdktf.
const link = path.join(root, 'examples', 'node_modules', 'cdktf-sovereign');
fs.mkdirSync(path.dirname(link), { recursive: true });
fs.rmSync(link, { force: true });
fs.symlinkSync(root, link, 'junction');

const { app } = JSON.parse(fs.readFileSync(path.join(folder, 'cdktf.json'), 'utf8')) as { app: string };
execSync(app, { cwd: folder, stdio: 'inherit' });

const stacks = fs.readdirSync(path.join(folder, 'cdktf.out', 'stacks'));
const deployable = stacks.includes('sandbox') ? 'sandbox' : stacks[0];
console.log(`
Synthesized:
${stacks.map((stack) => `  examples/${name}/cdktf.out/stacks/${stack}/cdk.tf.json`).join('\n')}

To deploy it with no cloud account, start \`npm run sandbox\` in another terminal and paste the exports that it prints.
Then:
  cd examples/${name} && npx cdktf deploy ${deployable}
For your own cloud, edit examples/${name}/settings.ts, export your credentials, and deploy any of the stacks.`);
