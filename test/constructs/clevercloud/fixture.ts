// Props are untyped here, so that tests can get them wrong.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { DefaultTokenResolver, StringConcat, TerraformStack, TerraformVariable, Tokenization } from 'cdktf';
import { IConstruct } from 'constructs';
import { CleverApp, CleverCloudConnection, CleverDatabase, CleverRuntime } from '../../../src';
import { blockOf, jsonOf } from '../../support/inspect';
import { newApp } from '../../support/synth';

export const UUID = '0a1b2c3d-1111-4222-8333-abcdefabcdef';
export const REPOSITORY = 'https://git.example.com/shop.git';
export const HASH = '0123456789abcdef0123456789abcdef01234567';
/** What Terraform or cdktf would misread, if it were not escaped. */
export const AWKWARD = 'echo "${HOME}" %{x} $$ \\n é';

const read = (file: string) => JSON.parse(fs.readFileSync(path.join(__dirname, file), 'utf8'));

/** By runtime, the attribute that owns each variable, as read from the provider's source. */
export const OWNED: Record<string, Record<string, string>> = read('owned-variables.json');
export const SCHEMA: any = Object.values(read('../../../schemas/clevercloud.json').provider_schemas)[0];

export const camel = (name: string) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
export const runtimeOf = (type: string, options?: object): CleverRuntime =>
  (CleverRuntime as any)[type === 'static' ? 'staticSite' : camel(type)](options);

export function attributeSchema(runtime: string, attribute: string): any {
  return attribute.split('.').reduce((at, key) => {
    const within = at.block ?? at.nested_type;
    return within.attributes[key] ?? within.block_types[key];
  }, SCHEMA.resource_schemas[`clevercloud_${runtime}`]);
}

const WORDS: Record<string, string> = {
  dev_dependencies: 'install', redis_sessions: 'redis', async_app_bucket: 'async', development_build: 'development',
};

/** A value for an owned variable, and what its attribute must then hold. Secrets have none. */
export function sampleOf(runtime: string, attribute: string): [given: string, wanted: unknown] | undefined {
  const { type, sensitive } = attributeSchema(runtime, attribute);
  if (sensitive) return undefined;
  if (type === 'bool') return [WORDS[attribute] ?? 'true', true];
  if (type === 'number') return ['42', 42];
  if (type !== 'string') return ['a, b', ['a', 'b']];
  return attribute === 'static_server' ? ['caddy', 'caddy'] : [`for ${attribute}`, `for ${attribute}`];
}

export const bare = (folder?: string) => new TerraformStack(newApp(folder), 'test');

/** The stack `test`, with a connection. */
export function newStack(folder?: string): TerraformStack {
  const stack = bare(folder);
  new CleverCloudConnection(stack, 'clever');
  return stack;
}

/** The value of a sensitive variable, which is made on first use. */
export function secret(near: IConstruct, name = 'secret'): string {
  const stack = TerraformStack.of(near);
  const found = stack.node.tryFindChild(name) as TerraformVariable | undefined;
  return (found ?? new TerraformVariable(stack, name, { type: 'string', sensitive: true })).stringValue;
}

/** Props, or a function that makes them for a stack. */
const propsOf = (props: any, stack: TerraformStack) => (typeof props === 'function' ? props(stack) : props);

/** `test/it`. */
export function make<T>(Class: new (scope: any, id: string, props: any) => T, props: any = {}, stack = newStack()): T {
  return new Class(stack, 'it', propsOf(props, stack));
}

/** `test/api`. */
export function cleverApp(props: any = {}, stack = newStack(), id = 'api'): CleverApp {
  return new CleverApp(stack, id, { runtime: CleverRuntime.nodejs(), ...propsOf(props, stack) });
}

/** `test/db`. */
export function database(props: any = {}, stack = newStack(), id = 'db'): CleverDatabase {
  return new CleverDatabase(stack, id, { engine: 'postgresql', plan: 'xs_sml', ...propsOf(props, stack) });
}

/** What a construct's resource became. */
export function bodyOf(construct: IConstruct & { resource: any }): any {
  const { '//': _, ...body } = blockOf(jsonOf(construct), construct.resource);
  return body;
}

/** A reference to an attribute of a construct's resource, as it is synthesized. */
export const ref = ({ resource }: { resource: any }, attribute = 'id') =>
  `\${${resource.terraformResourceType}.${resource.friendlyUniqueId}.${attribute}}`;

export const resolved = (scope: IConstruct, value: unknown) =>
  Tokenization.resolve(value, { scope, resolver: new DefaultTokenResolver(new StringConcat()) });
