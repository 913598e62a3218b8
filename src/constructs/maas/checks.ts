import { TerraformMetaArguments, TerraformStack, Token } from 'cdktf';
import { IConstruct } from 'constructs';
import { enableChecks } from '../checks/enable';
import { invalid, requireIntegerOrToken, requireText } from '../core/errors';
import { hasToken, literal } from '../core/literal';
import { claimName, defaultName } from '../core/names';
import { requireProvider } from '../core/providers';
import type { MaasOptions } from './options';

/** Returns the meta-arguments of a construct's resources. Synth fails unless the stack has that provider. */
export function metaArgumentsOf(scope: IConstruct, { provider, dependsOn }: MaasOptions): TerraformMetaArguments {
  if (provider !== undefined && provider?.terraformResourceType !== 'maas') {
    const cure = 'pass the provider of a MaasConnection';
    throw invalid(scope, 'provider', provider?.node?.path, 'is not a MAAS provider', cure);
  }
  requireProvider(scope, 'maas', provider?.alias, 'add a MaasConnection');
  enableChecks(scope);
  return { provider, dependsOn };
}

/** Refuses text that does not match the pattern, and returns it escaped for Terraform. A token is not checked. */
export function requirePattern(scope: IConstruct, prop: string, value: string, shape: RegExp, cure: string): string {
  const text = requireText(scope, prop, value);
  if (!hasToken(text) && !shape.test(text)) throw invalid(scope, prop, value, 'is not valid in MAAS', cure);
  return literal(text);
}

export function optionalText(scope: IConstruct, prop: string, value: string | undefined): string | undefined {
  return value === undefined ? undefined : literal(requireText(scope, prop, value));
}

export function systemIdOf(scope: IConstruct, prop: string, value: string): string {
  const cure = 'use the six-character system id from the machine\'s URL, not its host name';
  return requirePattern(scope, prop, value, /^([a-z0-9]{6}|node-[0-9a-f-]{36})$/, cure);
}

export function architectureOf(scope: IConstruct, value = 'amd64/generic'): string {
  return requirePattern(scope, 'architecture', value, /^\w+\/[\w.-]+$/, 'write both parts, as in arm64/generic');
}

export function tagNameOf(scope: IConstruct, prop: string, value: string): string {
  return requirePattern(scope, prop, value, /^[\w-]{1,256}$/, 'use letters, digits, hyphens and underscores');
}

export function hostNameOf(scope: IConstruct, prop: string, value: string): string {
  const cure = `set ${prop} to at most 63 lower-case letters, digits and hyphens, with no domain`;
  return requirePattern(scope, prop, value, /^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/, cure);
}

/** Reserves something for one construct among those of a stack that use the same provider. */
export function claim(scope: IConstruct, { provider }: MaasOptions, kind: string, name: string, cure: string): void {
  claimName(scope, provider ?? TerraformStack.of(scope), kind, name, cure);
}

/** Checks and reserves the host name of a machine that `scope` adds to MAAS. */
export function newHostName(scope: IConstruct, props: MaasOptions & { name?: string }): string {
  const name = hostNameOf(scope, 'name', props.name ?? defaultName(scope));
  claim(scope, props, 'name', name, 'give each machine a name of its own');
  return name;
}

export function memoryOf(scope: IConstruct, prop: string, value: number): number {
  if (typeof value === 'number' && !Token.isUnresolved(value)) {
    if (value > 0 && value < 1024) {
      const cure = `MAAS needs at least 1024; for ${value} GiB, write ${value * 1024}`;
      throw invalid(scope, prop, value, 'is in MiB, and too small', cure);
    }
    if (value > 2 ** 25) {
      throw invalid(scope, prop, value, 'is in MiB, and over 32 TiB', 'convert it from bytes or KiB');
    }
  }
  return requireIntegerOrToken(scope, prop, value, 1024, 2 ** 25);
}

export function diskOf(scope: IConstruct, prop: string, value: number): number {
  // 8 GiB written in MiB is the smallest such slip, and whole GiB are what gives it away.
  if (!Token.isUnresolved(value ?? 0) && (value > 100_000 || (value >= 8192 && value % 1024 === 0))) {
    const cure = 'convert it from MiB or bytes; a disk that large takes a round number up to 100000';
    throw invalid(scope, prop, value, 'is in GB, and looks like another unit', cure);
  }
  return requireIntegerOrToken(scope, prop, value, 1, 100_000);
}

/** Returns the name of the one prop that is given, and refuses none or several. */
export function exactlyOne<T extends object>(scope: IConstruct, props: T, ...names: (keyof T & string)[]): keyof T {
  const given = names.filter((name) => props[name] !== undefined);
  if (given.length !== 1) throw invalid(scope, names.join(' or '), given, 'must be given, and only one', 'choose one');
  return given[0];
}

/** Refuses props that would have no effect. */
export function refuseUnused<T extends object>(
  scope: IConstruct, props: T, when: string, ...names: (keyof T & string)[]
): void {
  const name = names.find((each) => props[each] !== undefined);
  if (name) throw invalid(scope, name, 'a value', `has no effect ${when}`, 'leave it out');
}

/** Refuses an address with a password in it, and returns the address escaped for Terraform. */
export function withoutPassword(scope: IConstruct, prop: string, address: string): string {
  if (/^(?:[^/@]*\/\/)?[^/@:]*:[^/]*@/.test(address)) {
    const shown = address.replace(/[^/]*@/, '***@');
    throw invalid(scope, prop, shown, 'holds a password, which synth would write out', 'pass that on its own');
  }
  return literal(address);
}
