import { LocalBackend, TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { S3StateBackend } from '../../../src';
import { jsonOf, only, refuses } from '../../support/inspect';
import { newCluster, newStack, newVpc, variable } from '../../support/stacks';
import { newApp } from '../../support/synth';

const endpoint = 'https://s3.example.com';
const state = (props: object = {}, scope: Construct = newStack()) =>
  new S3StateBackend(scope, { bucket: 'states', keyPrefix: 'app', endpoint, ...props });
const CONNECTION = {
  bucket: 'states', key: 'app/test.tfstate', region: 'us-east-1', endpoints: { s3: endpoint }, use_path_style: true,
  skip_credentials_validation: true, skip_metadata_api_check: true, skip_region_validation: true,
  skip_requesting_account_id: true, skip_s3_checksum: true,
};

test('defaults: locked, path style, no AWS checks, and a version that both engines have', () => {
  const { terraform } = jsonOf(state());
  expect(terraform.backend).toEqual({ s3: { ...CONNECTION, use_lockfile: true } });
  expect(terraform.required_version).toBe('>= 1.10.0');
});

test('all options', () => {
  const props = { keyPrefix: undefined, key: 'a/b', region: 'eu', usePathStyle: false, encryption: true };
  expect(jsonOf(state({ ...props, endpoint: ` ${endpoint}/ ` })).terraform.backend.s3).toEqual({
    ...CONNECTION, key: 'a/b', region: 'eu', use_path_style: false, encrypt: true, use_lockfile: true,
  });
});

test('a slash after the prefix changes nothing', () => {
  expect(state({ keyPrefix: 'app/' }).key).toBe('app/test.tfstate');
});

test('credentials are never written, even if passed', () => {
  expect(JSON.stringify(jsonOf(state({ accessKey: 'hunter2', secretKey: 'hunter2' })))).not.toContain('hunter2');
});

test('a cluster reads a tier of another stack through the same store', () => {
  const app = newApp();
  const [first, second] = [newStack(app), newStack(app, 'reader')];
  [first, second].forEach((stack) => state({}, stack));
  const network = newVpc({}, first).addTier('nodes', { cidr: '10.0.1.0/24' });
  const reader = jsonOf(newCluster({ network }, newVpc({}, second)));
  expect(only(reader, 'data.terraform_remote_state')).toMatchObject({ backend: 's3', config: CONNECTION });
  const [, output] = /^\$\{data\.terraform_remote_state\..*\.outputs\.(.*)\}$/
    .exec(only(reader, 'cloudstack_instance').network_id)!;
  expect(jsonOf(first).output[output].value).toMatch(/^\$\{cloudstack_network\.\w+\.id\}$/);
});

test.each<[string, (stack: TerraformStack) => unknown]>([
  ['another of ours', (stack) => state({ keyPrefix: 'other' }, stack)],
  ['one in another scope', (stack) => new LocalBackend(new Construct(stack, 'inner'), {})],
])('a second backend is refused: %s', (_, add) => {
  const first = state();
  add(TerraformStack.of(first));
  expect(() => jsonOf(first)).toThrow(/\[test\/State\] a stack has one backend, got another at test\/.*; remove/);
});

const at = 'test/State';
refuses([
  [at, 'bucket', '"s3://b"', 'no scheme', () => state({ bucket: 's3://b' })],
  [at, 'bucket', '""', 'give it a value', () => state({ bucket: '' })],
  [at, 'endpoint', '"s3.example.com"', 'https://', () => state({ endpoint: 's3.example.com' })],
  [at, 'endpoint', '"https://***@h"', 'remove it', () => state({ endpoint: 'https://me:hunter2@h' })],
  [at, 'keyPrefix', 'undefined', 'name this app', () => state({ keyPrefix: undefined })],
  [at, 'key', '"k"', 'keep one', () => state({ key: 'k' })],
  [at, 'keyPrefix', '"/app"', 'team/app', () => state({ keyPrefix: '/app' })],
  [at, 'keyPrefix', '"a/../b"', 'team/app', () => state({ keyPrefix: 'a/../b' })],
  [at, 'keyPrefix', '"${var.x}"', 'plain string', () => state({ keyPrefix: '${var.x}' })],
  [at, 'key', 'states/k"', 'key of its own', () => {
    const app = newApp();
    for (const id of ['first', 'test']) state({ keyPrefix: undefined, key: 'k' }, newStack(app, id));
  }],
  ...['bucket', 'endpoint', 'keyPrefix', 'region'].map((prop): any => [
    at, prop, 'only Terraform knows', 'plain string', () => state({ [prop]: variable(newStack(), 'v').stringValue }),
  ]),
]);
