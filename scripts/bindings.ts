// Regenerates src/providers/ with `cdktf get`.
//   npm run bindings                 records every schema from the Terraform Registry first
//   npm run bindings -- helm http    records only these first
//   npm run bindings -- --offline    uses schemas/ as it is, and needs neither Terraform nor a network
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { parseArgs } from 'node:util';
import { PROVIDER_PINS } from '../src/constructs/core/provider-pins';
import { recordSchemas } from './record-schemas';

type Name = keyof typeof PROVIDER_PINS;

const root = path.resolve(__dirname, '..');
const schemas = path.join(root, 'schemas');
const names = Object.keys(PROVIDER_PINS) as Name[];

function generate(work: string): void {
  const cache = path.join(work, 'cache');
  fs.mkdirSync(cache);
  for (const name of names) {
    const { source, version } = PROVIDER_PINS[name];
    const schema: object = JSON.parse(fs.readFileSync(path.join(schemas, `${name}.json`), 'utf8'));
    const versioned = { ...schema, provider_versions: { [`registry.terraform.io/${source.toLowerCase()}`]: version } };
    fs.writeFileSync(path.join(cache, `${name}@${version}.json`), JSON.stringify(versioned));
  }
  fs.writeFileSync(path.join(work, 'cdktf.json'), JSON.stringify({
    language: 'typescript',
    app: 'true',
    projectId: 'cdktf-sovereign',
    sendCrashReports: false,
    terraformProviders: names.map((name) => ({ name, ...PROVIDER_PINS[name] })),
  }));
  execFileSync(process.execPath, [require.resolve('cdktf-cli/bundle/bin/cdktf.js'), 'get'], {
    cwd: work,
    stdio: 'inherit',
    env: { ...process.env, CHECKPOINT_DISABLE: '1', CDKTF_EXPERIMENTAL_PROVIDER_SCHEMA_CACHE_PATH: cache },
  });
  const target = path.join(root, 'src', 'providers');
  fs.rmSync(target, { recursive: true, force: true });
  fs.cpSync(path.join(work, '.gen', 'providers'), target, { recursive: true });
}

const { values, positionals } = parseArgs({ options: { offline: { type: 'boolean' } }, allowPositionals: true });
const unknown = positionals.filter((name) => !(name in PROVIDER_PINS));
if (unknown.length > 0) throw new Error(`Unknown provider ${unknown.join(', ')}; choose from ${names.join(', ')}`);
if (!values.offline) recordSchemas(positionals.length > 0 ? positionals as Name[] : names, schemas);

const work = fs.mkdtempSync(path.join(os.tmpdir(), 'bindings-'));
try {
  generate(work);
} finally {
  fs.rmSync(work, { recursive: true, force: true });
}
