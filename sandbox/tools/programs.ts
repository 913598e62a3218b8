import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import * as semver from 'semver';
import { CHECKOUT, digest, isComplete, once, type ToolOptions, toolsDir } from './cache';
import {
  type BuiltName, GO_BUILDS, type GoBuild, type InstalledName, type Program, type ProgramName, PROGRAMS,
} from './catalog';
import { condaPackage, pipPackage } from './packages';
import { onPath, run, start } from './process';

/** How to come by a program, worked out without changing anything. */
export interface Plan {
  /** What the user has to install, when nothing here can. */
  missing?: string;
  get(): Promise<string>;
}

/** The path of each program, after installing or building those that need it. */
export async function ensurePrograms<Name extends ProgramName>(
  names: readonly Name[],
  options: ToolOptions = {},
): Promise<Record<Name, string>> {
  const plans = await Promise.all(names.map((name) => plan(name, options)));
  const missing = new Set(plans.flatMap((each) => each.missing ?? []));
  if (missing.size > 0) throw missingError([...missing]);
  const paths = {} as Record<Name, string>;
  for (const [index, name] of names.entries()) paths[name] = await plans[index].get();
  return paths;
}

/** Terraform or OpenTofu, whichever is there already, and otherwise Terraform. */
export async function chooseEngine(options: ToolOptions = {}): Promise<'terraform' | 'tofu'> {
  if ((await searchPath('terraform', options)).file) return 'terraform';
  return (await searchPath('tofu', options)).file ? 'tofu' : 'terraform';
}

function missingError(lines: string[]): Error {
  return new Error([
    'Put these programs on PATH:',
    ...lines.map((line) => `  - ${line}`),
    'Or install only what is named in brackets, and the rest is done for you (micromamba: https://mamba.readthedocs.io).',
  ].join('\n'));
}

function plan(name: ProgramName, options: ToolOptions): Promise<Plan> {
  if (!(name in GO_BUILDS)) return planInstall(name as InstalledName, options);
  return planBuild(name, GO_BUILDS[name as BuiltName], options);
}

async function planInstall(name: InstalledName, options: ToolOptions): Promise<Plan> {
  const { file, rejected } = await searchPath(name, options);
  if (file) return { get: async () => file };
  const { from, minimum, home }: Program = PROGRAMS[name];
  const source = 'conda' in from ? condaPackage(from.conda, options) : pipPackage(from.pip, options);
  const wanted = [minimum ? `${name} ${minimum} or later, from ${home}` : `${name}, from ${home}`, ...rejected];
  return {
    missing: source.lacks && `${wanted.join('; ')} [${source.lacks}]`,
    get: async () => path.join(await source.install(), 'bin', name),
  };
}

async function searchPath(name: InstalledName, options: ToolOptions): Promise<{ file?: string; rejected: string[] }> {
  const { probe, answer, minimum }: Program = PROGRAMS[name];
  const env = { ...options.env ?? process.env, CHECKPOINT_DISABLE: '1', MINIO_UPDATE: 'off' };
  const rejected: string[] = [];
  for (const file of onPath(name, env)) {
    const match = answer.exec((await start(file, probe, { env, cwd: os.tmpdir() }).done).output);
    const version = semver.coerce(match?.[1]?.replace(/-0?(?=\d)/g, '.'));
    if (match && (!minimum || (version && semver.gte(version, minimum)))) return { file, rejected };
    rejected.push(version ? `${file} is ${version}` : `${file} is some other program, or does not run`);
  }
  return { rejected };
}

/** The plan gives the program, or the folder of them if the build makes several. */
export async function planBuild(name: string, recipe: GoBuild, options: ToolOptions): Promise<Plan> {
  const { module, main, flags = [], env: settings } = recipe;
  const cwd = path.join(CHECKOUT, module);
  const key = digest([process.platform, process.arch, ...[main].flat(), ...flags, hashGoSources(cwd)]);
  const dir = path.join(toolsDir(options), 'go', `${name}-${key}`);
  const output = path.join(dir, Array.isArray(main) ? path.sep : name);
  if (isComplete(dir)) return { get: async () => output };
  const go = await planInstall('go', options);
  const build = async (): Promise<void> => {
    const compiler = await go.get();
    options.log?.(`Building ${name}, which can take a few minutes the first time`);
    // A GOROOT meant for an older Go on PATH would mislead the one chosen here.
    const { GOROOT, ...env } = options.env ?? process.env;
    const args = ['build', '-buildvcs=false', '-ldflags=-s -w', ...flags, '-o', output, ...[main].flat()];
    await run(compiler, args, { cwd, env: { ...env, GOWORK: 'off', ...settings } });
  };
  return { missing: go.missing, get: () => once(dir, build, options).then(() => output) };
}

/** Covers every file that can reach the binary, embedded ones too, but neither tests nor TypeScript beside them. */
export function hashGoSources(module: string): string {
  const files = fs.readdirSync(module, { recursive: true, encoding: 'utf8' })
    .filter((file) => !/(_test\.go|\.ts|\.md)$/.test(file) && fs.statSync(path.join(module, file)).isFile())
    .sort();
  return digest(files.flatMap((file) => [file, fs.readFileSync(path.join(module, file))]));
}
