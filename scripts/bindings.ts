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
import { CDKTF, prepareGet, ProviderName } from './cdktf-get';
import { ROOT } from './checkout';
import { recordSchemas } from './record-schemas';

const schemas = path.join(ROOT, 'schemas');
const names = Object.keys(PROVIDER_PINS) as ProviderName[];

function generate(work: string): void {
  const env = { ...process.env, ...prepareGet(work, names) };
  execFileSync(process.execPath, [CDKTF, 'get'], { cwd: work, stdio: 'inherit', env });
  const target = path.join(ROOT, 'src', 'providers');
  fs.rmSync(target, { recursive: true, force: true });
  fs.cpSync(path.join(work, '.gen', 'providers'), target, { recursive: true });
  // `go` is a keyword in Go, and so cannot name a package there.
  const renamed = JSON.stringify({ targets: { go: { packageName: 'golang' } } });
  fs.writeFileSync(path.join(target, 'clevercloud', 'go', '.jsiirc.json'), `${renamed}\n`);
}

const { values, positionals } = parseArgs({ options: { offline: { type: 'boolean' } }, allowPositionals: true });
const unknown = positionals.filter((name) => !(name in PROVIDER_PINS));
if (unknown.length > 0) throw new Error(`Unknown provider ${unknown.join(', ')}; choose from ${names.join(', ')}`);
if (!values.offline) recordSchemas(positionals.length > 0 ? positionals as ProviderName[] : names, schemas);

const work = fs.mkdtempSync(path.join(os.tmpdir(), 'bindings-'));
try {
  generate(work);
} finally {
  fs.rmSync(work, { recursive: true, force: true });
}
