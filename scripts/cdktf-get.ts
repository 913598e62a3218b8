// `cdktf get` on the recorded schemas, with neither Terraform nor a network.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { PROVIDER_PINS } from '../src/constructs/core/provider-pins';
import { MODULES, ROOT } from './checkout';

export type ProviderName = keyof typeof PROVIDER_PINS;

/** The script of the cdktf command, which is run with Node. */
export const CDKTF = path.join(MODULES, 'cdktf-cli', 'bundle', 'bin', 'cdktf.js');

/** Writes a cdktf.json that asks for these providers into `app`, and returns the environment for `cdktf get` there. */
export function prepareGet(app: string, names: ProviderName[]): Record<string, string> {
  const cache = path.join(app, 'schemas');
  fs.mkdirSync(cache);
  for (const name of names) {
    const { source, version } = PROVIDER_PINS[name];
    const schema: object = JSON.parse(fs.readFileSync(path.join(ROOT, 'schemas', `${name}.json`), 'utf8'));
    const versioned = { ...schema, provider_versions: { [`registry.terraform.io/${source.toLowerCase()}`]: version } };
    fs.writeFileSync(path.join(cache, `${name}@${version}.json`), JSON.stringify(versioned));
  }
  fs.writeFileSync(path.join(app, 'cdktf.json'), JSON.stringify({
    language: 'typescript',
    app: 'true',
    projectId: 'cdktf-sovereign',
    sendCrashReports: false,
    terraformProviders: names.map((name) => ({ name, ...PROVIDER_PINS[name] })),
  }));
  return { CHECKPOINT_DISABLE: '1', DISABLE_VERSION_CHECK: '1', CDKTF_EXPERIMENTAL_PROVIDER_SCHEMA_CACHE_PATH: cache };
}
