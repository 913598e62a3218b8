import { Fn, TerraformStack, TerraformVariable, Token } from 'cdktf';
import { cloudstack, CloudStackConnection } from '../../../src';
import { jsonOf, only, refuses } from '../../support/inspect';
import { newStack, newVpc, variable } from '../../support/stacks';
import { newApp } from '../../support/synth';

const bare = () => new TerraformStack(newApp(), 'test');
const connect = (props: (stack: TerraformStack) => object, stack = bare()) =>
  new CloudStackConnection(stack, 'cloud', props(stack));

test('defaults: the pinned provider, with settings from the environment', () => {
  const json = jsonOf(newStack());
  expect(json.provider).toEqual({ cloudstack: [{}] });
  expect(json.terraform.required_providers.cloudstack).toEqual({ source: 'cloudstack/cloudstack', version: '0.6.0' });
});

test('all options', () => {
  const connection = connect((stack) => ({
    ...Object.fromEntries(['apiUrl', 'apiKey', 'secretKey'].map((name) => [name, variable(stack, name).stringValue])),
    timeoutSeconds: 60,
    alias: 'b',
  }));
  expect(jsonOf(connection).provider.cloudstack).toEqual([
    { api_url: '${var.apiUrl}', api_key: '${var.apiKey}', secret_key: '${var.secretKey}', timeout: 60, alias: 'b' },
  ]);
});

describe.each(['apiKey', 'secretKey'])('%s', (prop) => {
  test.each<[string, (stack: TerraformStack) => string]>([
    ['a literal', () => 'hunter2'],
    ['a literal beside a token', (stack) => `hunter2${variable(stack, 'v').stringValue}`],
    ['a literal in a token', () => Token.asString(Token.asAny('hunter2'))],
    ['a literal in a function', () => Fn.trimspace('hunter2.x')],
    ['a default', (stack) => new TerraformVariable(stack, 'v', { default: 'hunter2' }).stringValue],
  ])('refuses %s without repeating it', (_, secret) => {
    const attempt = () => jsonOf(connect((stack) => ({ [prop]: secret(stack) })));
    expect(attempt).toThrow(new RegExp(`test/cloud\\W+${prop} .*literal secret.*TerraformVariable`));
    expect(attempt).not.toThrow('hunter2');
  });
});

test("an app's own provider serves, even if declared last", () => {
  const stack = bare();
  newVpc({}, stack);
  new cloudstack.provider.CloudstackProvider(stack, 'own', { timeout: 5 });
  const json = jsonOf(stack);
  expect(json.provider).toEqual({ cloudstack: [{ timeout: 5 }] });
  expect(only(json, 'cloudstack_vpc').provider).toBeUndefined();
});

refuses([
  ['test/cloud', 'apiUrl', '"cloud/api"', 'https://', () => connect(() => ({ apiUrl: 'cloud/api' }))],
  ['test/cloud', 'timeoutSeconds', '0', 'from 1', () => connect(() => ({ timeoutSeconds: 0 }))],
  ['test/vpc', 'provider', 'without an alias', 'add a CloudStackConnection', () =>
    newVpc({}, TerraformStack.of(connect(() => ({ alias: 'b' }))))],
  ['test/cloud', 'provider', 'test/second', 'alias', () => new CloudStackConnection(newStack(), 'second')],
]);
