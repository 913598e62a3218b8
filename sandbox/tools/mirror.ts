import * as fs from 'node:fs';
import * as path from 'node:path';
import { PROVIDER_PINS } from '../../src/constructs/core/provider-pins';
import { CHECKOUT, digest, once, toolsDir } from './cache';
import { shellQuote } from './process';
import { ensurePrograms } from './programs';
import {
  findRealProvider, HOSTS, mirrorOnlyConfig, type Pin, PLATFORM, type ProviderOptions,
} from './provider-sources';

export type ProviderName = keyof typeof PROVIDER_PINS;

export interface Mirror {
  dir: string;
  /** The value for TF_CLI_CONFIG_FILE. */
  cliConfig: string;
  /** `real` is false where the schema-only provider takes its place. */
  providers: Record<ProviderName, { real: boolean; origin: string }>;
}

export const HOW_TO_GET_PROVIDERS = 'run `npm run tools -- --registry`, or set SOVEREIGN_PROVIDER_MIRROR to a mirror';

/**
 * A filesystem mirror of every pinned provider. It is named after its content and never changes, so runs with
 * different providers do not disturb each other.
 */
export async function ensureMirror(options: ProviderOptions = {}): Promise<Mirror> {
  const providers = {} as Mirror['providers'];
  const launchers: Record<string, string> = {};
  for (const name of Object.keys(PROVIDER_PINS) as ProviderName[]) {
    const pin: Pin = { name, ...PROVIDER_PINS[name] };
    const real = await findRealProvider(pin, options);
    providers[name] = { real: real !== undefined, origin: real?.origin ?? `schemas/${name}.json` };
    const command = real ? [real.binary] : await schemaOnlyCommand(name, options);
    for (const host of HOSTS) {
      const folder = path.join(host, pin.source.toLowerCase(), pin.version, PLATFORM);
      launchers[path.join(folder, `terraform-provider-${name}_v${pin.version}`)] = launcher(command);
    }
  }
  const home = path.join(toolsDir(options), 'mirrors', digest(Object.entries(launchers).flat()));
  const dir = path.join(home, 'providers');
  const cliConfig = path.join(home, 'cli.tfrc');
  await once(home, async () => {
    for (const [file, script] of Object.entries(launchers)) write(path.join(dir, file), script, 0o755);
    write(cliConfig, mirrorOnlyConfig(dir));
  }, options);
  return { dir, cliConfig, providers };
}

/** The variables that keep an engine, and cdktf above it, on this mirror. */
export function mirrorEnv(mirror: Mirror): Record<string, string> {
  return {
    CHECKPOINT_DISABLE: '1',
    DISABLE_VERSION_CHECK: '1',
    TF_CLI_CONFIG_FILE: mirror.cliConfig,
    // cdktf 0.21 runs `providers lock`, which ignores the CLI configuration and asks the registry.
    TF_CLI_ARGS_providers_lock: shellQuote(`-fs-mirror=${mirror.dir}`),
    // It would also link these providers into the plugin cache that the user's real projects share.
    CDKTF_DISABLE_PLUGIN_CACHE_ENV: '1',
  };
}

/** The engines hash a provider's folder at every command, so it holds two lines in place of 100 MB. */
function launcher(command: string[]): string {
  return `#!/bin/sh\nexec ${command.map(shellQuote).join(' ')} "$@"\n`;
}

async function schemaOnlyCommand(name: ProviderName, options: ProviderOptions): Promise<string[]> {
  const schema = fs.readFileSync(path.join(CHECKOUT, 'schemas', `${name}.json`));
  const dir = path.join(toolsDir(options), 'schemas', digest([name, schema]));
  const copy = path.join(dir, `${name}.json`);
  await once(dir, async () => write(copy, schema), options);
  return [(await ensurePrograms(['schema-provider'], options))['schema-provider'], copy];
}

function write(file: string, content: string | Buffer, mode = 0o644): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content, { mode });
}
