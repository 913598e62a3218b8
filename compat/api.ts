// Whether a program written against a release still compiles and runs.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { compareAssemblies } from 'jsii-diff';
import { Assembly, Callable, TypeSystem } from 'jsii-reflect';
import { MODULES } from '../scripts/checkout';
import { COMMANDS } from '../src/cli/commands';

export type Api = Assembly['spec'];

/** The API of the library that was compiled in `folder`. */
export function compiledApi(folder: string): Api {
  const prose = ['docs', 'locationInModule', 'readme', 'symbolId', 'fingerprint'];
  const text = fs.readFileSync(path.join(folder, '.jsii'), 'utf8');
  return JSON.parse(text, (key, value: unknown) => (prose.includes(key) ? undefined : value)) as Api;
}

export function writeApi(file: string, api: Api): void {
  fs.writeFileSync(file, gzipSync(JSON.stringify(api), { level: 9 }));
}

export function readApi(file: string): Api {
  return JSON.parse(gunzipSync(fs.readFileSync(file)).toString()) as Api;
}

async function load(api: Api): Promise<Assembly> {
  const system = new TypeSystem();
  await system.loadModule(path.join(MODULES, 'cdktf'), { validate: false });
  return system.addAssembly(new Assembly(system, api));
}

/** The parameters of each constructor and method. Python callers pass them by name, which jsii-diff overlooks. */
function parameterNames(assembly: Assembly): Map<string, string[]> {
  const callables: Callable[] = [
    ...assembly.allClasses.flatMap(({ initializer }) => initializer ?? []),
    ...[...assembly.allClasses, ...assembly.allInterfaces].flatMap(({ ownMethods }) => ownMethods),
  ];
  return new Map(callables.map(({ parentType, name, parameters }) =>
    [`${parentType.fqn}.${name}`, parameters.map((parameter) => parameter.name)]));
}

/** Every break counts, whatever stability a member declares. */
export async function apiBreaks(released: Api, current: Api): Promise<string[]> {
  const [before, after] = [await load(released), await load(current)];
  const names = parameterNames(after);
  const renamed = [...parameterNames(before)].flatMap(([callable, parameters]) => parameters
    .filter((name, index) => (names.get(callable)?.[index] ?? name) !== name)
    .map((name) => `${callable}: the parameter ${name} was renamed`));
  return [...compareAssemblies(before, after).messages(), ...renamed];
}

/** Each command, and each command with one of its options. */
export function commandLines(): string[] {
  return COMMANDS.flatMap(({ name, options = {} }) => [
    name,
    ...Object.entries(options).map(([option, { value }]) => `${name} --${option}${value ? ' VALUE' : ''}`),
  ]);
}
