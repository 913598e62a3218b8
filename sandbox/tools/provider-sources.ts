import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { digest, isComplete, once, type ToolOptions, toolsDir } from './cache';
import { condaPackage } from './packages';
import { isExecutable, run } from './process';
import { chooseEngine, ensurePrograms } from './programs';

export interface Pin {
  name: string;
  source: string;
  version: string;
}

export interface ProviderOptions extends ToolOptions {
  /** Download from the Terraform Registry what the machine's mirrors lack. Later runs reuse the downloads. */
  registry?: boolean;
}

export interface RealProvider {
  binary: string;
  origin: string;
}

export const HOSTS = ['registry.terraform.io', 'registry.opentofu.org'];
export const PLATFORM = `${process.platform}_${process.arch === 'x64' ? 'amd64' : process.arch}`;

const ON_CONDA_FORGE = ['helm', 'http'];

/** The real binary of a provider, from the first source that has it. */
export async function findRealProvider(pin: Pin, options: ProviderOptions): Promise<RealProvider | undefined> {
  for (const mirror of machineMirrors(options)) {
    const binary = await searchMirror(mirror, pin, options);
    if (binary) return { binary, origin: mirror };
  }
  const download = path.join(toolsDir(options), 'registry', `${pin.name}-${pin.version}-${PLATFORM}`);
  if (options.registry) await once(download, () => downloadProvider(pin, download, options), options);
  if (isComplete(download)) return expectIn(download, 'the Terraform Registry', pin, options);

  if (ON_CONDA_FORGE.includes(pin.name)) {
    const conda = condaPackage(`terraform-provider-${pin.name}=${pin.version}`, options);
    if (!conda.lacks) return expectIn(path.join(await conda.install(), 'plugins'), 'conda-forge', pin, options);
  }
  if (pin.name === 'cloudstack') {
    const built = await ensurePrograms(['cloudstack-provider'], options);
    return { binary: built['cloudstack-provider'], origin: 'its Go module' };
  }
  return undefined;
}

/** A CLI configuration with no `direct` block, so that the engine never asks a registry. */
export function mirrorOnlyConfig(mirror: string): string {
  return `disable_checkpoint = true

provider_installation {
  filesystem_mirror {
    path = ${JSON.stringify(mirror)}
  }
}
`;
}

function machineMirrors({ env = process.env }: ToolOptions): string[] {
  const named = (env.SOVEREIGN_PROVIDER_MIRROR ?? '').split(path.delimiter).filter(Boolean);
  for (const mirror of named) {
    if (!fs.statSync(mirror, { throwIfNoEntry: false })?.isDirectory()) {
      throw new Error(`SOVEREIGN_PROVIDER_MIRROR names ${mirror}, which is not a folder; correct it or unset it`);
    }
  }
  return [...named.map((mirror) => path.resolve(mirror)), path.join(env.HOME || os.homedir(), '.terraform.d/plugins')];
}

async function expectIn(mirror: string, origin: string, pin: Pin, options: ToolOptions): Promise<RealProvider> {
  const binary = await searchMirror(mirror, pin, options);
  if (!binary) throw new Error(`${mirror}, filled from ${origin}, lacks ${pin.source} ${pin.version} for ${PLATFORM}`);
  return { binary, origin };
}

/** Looks in both layouts that Terraform defines for a filesystem mirror, unpacked and packed. */
async function searchMirror(mirror: string, pin: Pin, options: ToolOptions): Promise<string | undefined> {
  const prefix = `terraform-provider-${pin.name}`;
  for (const host of HOSTS) {
    const address = `${host}/${pin.source.toLowerCase()}`;
    const unpacked = path.join(mirror, address, pin.version, PLATFORM);
    const binary = (fs.existsSync(unpacked) ? fs.readdirSync(unpacked) : [])
      .filter((file) => file.startsWith(prefix))
      .map((file) => path.join(unpacked, file))
      .find(isExecutable);
    if (binary) return binary;
    const zip = path.join(mirror, address, `${prefix}_${pin.version}_${PLATFORM}.zip`);
    if (!fs.existsSync(zip)) continue;
    return searchMirror(await unpack(mirror, zip, { ...pin, source: address }, options), pin, options);
  }
  return undefined;
}

/** `init` unpacks a provider into the unpacked layout, which spares us a zip program. */
async function unpack(mirror: string, zip: string, pin: Pin, options: ToolOptions): Promise<string> {
  const { size, mtimeMs } = fs.statSync(zip);
  const dir = path.join(toolsDir(options), 'unpacked', `${pin.name}-${digest([zip, `${size} ${mtimeMs}`])}`);
  await once(dir, async () => {
    writeRequirement(dir, pin);
    const config = path.join(dir, 'cli.tfrc');
    fs.writeFileSync(config, mirrorOnlyConfig(mirror));
    const env = { PATH: (options.env ?? process.env).PATH, HOME: dir, TF_CLI_CONFIG_FILE: config };
    await runEngine(['init', '-input=false', '-no-color'], dir, env, options);
  }, options);
  return path.join(dir, '.terraform', 'providers');
}

async function downloadProvider(pin: Pin, dir: string, options: ToolOptions): Promise<void> {
  options.log?.(`Downloading ${pin.source} ${pin.version} from the Terraform Registry`);
  writeRequirement(dir, { ...pin, source: `${HOSTS[0]}/${pin.source}` });
  await runEngine(['providers', 'mirror', `-platform=${PLATFORM}`, dir], dir, options.env ?? process.env, options);
}

function writeRequirement(dir: string, { name, source, version }: Pin): void {
  fs.mkdirSync(dir);
  const config = { terraform: { required_providers: { [name]: { source, version } } } };
  fs.writeFileSync(path.join(dir, 'main.tf.json'), JSON.stringify(config));
}

async function runEngine(args: string[], cwd: string, env: NodeJS.ProcessEnv, options: ToolOptions): Promise<void> {
  const engine = await chooseEngine(options);
  const programs = await ensurePrograms([engine], options);
  await run(programs[engine], args, { cwd, env: { ...env, CHECKPOINT_DISABLE: '1' } });
}
