import * as fs from 'node:fs';
import * as path from 'node:path';
import { S3StateBackend } from '../../../src';
import { cli } from '../../cli/support';
import { jsonOf, refuses } from '../../support/inspect';
import { tempFolder } from '../../support/synth';
import { verdict } from '../../analysis/configs';
import { bare, cleverApp, database, newStack } from './fixture';

const one = (type: string, body: object) => ({ resource: { [`clevercloud_${type}`]: { it: body } } });

test.each<[string, unknown]>([
  ['passes', { LOG_LEVEL: 'info', TOKEN_TTL: '60', USE_TOKEN: 'true', BYPASS: 'a', API_KEY: '/run/keys/a' }],
  ['passes', { DB_PASSWORD: '${var.x}', URL: 'postgres://a:${var.x}@b/c', EMPTY_SECRET: '' }],
  ['fails', { DB_PASSWORD: '!hunter22' }],
  ['fails', { SECRET_KEY_BASE: 'hunter22' }],
  ['fails', { URL: 'postgres://a:hunter22@b/c' }],
  ['unknown', '${var.x}'],
])('environment-secret %s on %j', (wanted, map) => {
  for (const attribute of ['environment', 'exposed_environment']) {
    expect(verdict('environment-secret', one('php', { [attribute]: map }))).toBe(wanted);
  }
});

test('a secret in a plain environment stops the synth, and is not repeated', () => {
  const synthesize = () => jsonOf(cleverApp({ environment: { STRIPE_API_KEY: 'hunter22' } }));
  expect(synthesize).toThrow(/test\/api\S*: .*environment\.STRIPE_API_KEY holds a literal secret/);
  expect(synthesize).not.toThrow('hunter22');
});

test.each<[string, string, object]>([
  ['passes', 'mongodb', { encryption: false, direct_host_only: '${var.x}' }],
  ['passes', 'postgresql', {}],
  ['fails', 'mongodb', { encryption: false }],
  ['fails', 'mysql', { encryption: false, direct_host_only: false }],
])('database-replaced %s on %s %j', (wanted, type, body) => {
  expect(verdict('database-replaced', one(type, body))).toBe(wanted);
});

test('a database that leaves the code, as by a change of engine, stops the synth', () => {
  const folder = tempFolder();
  fs.writeFileSync(path.join(folder, 'cdktf.json'), '{}');
  const synthesize = (engine: string) => jsonOf(database({ engine }, newStack(folder)));
  synthesize('postgresql');
  expect(() => synthesize('mysql')).toThrow(/clevercloud_postgresql\.\w+ was protected and is gone/);
});

test.each([
  ...['postgresql', 'mysql', 'mongodb', 'redis', 'cellar', 'cellar_bucket', 'fsbucket', 'addon', 'kubernetes']
    .map((type) => [type, 1] as const),
  ...['nodejs', 'drain_http', 'networkgroup'].map((type) => [type, 0] as const),
])('guard answers a replaced %s with %d', async (name, wanted) => {
  const [cwd, type] = [tempFolder(), `clevercloud_${name}`];
  const change = { actions: ['delete', 'create'], before: {}, after: {} };
  const changes = [{ address: `${type}.a`, mode: 'managed', type, name: 'a', change }];
  fs.writeFileSync(path.join(cwd, 'p.json'), JSON.stringify({ format_version: '1.2', resource_changes: changes }));
  expect((await cli(['guard', 'p.json'], { cwd })).code).toBe(wanted);
});

describe('state in Cellar', () => {
  const cellar = (props = {}) => S3StateBackend.cellar(bare(), { bucket: 'states', keyPrefix: 'shop', ...props });

  test('takes no lock, which is only a warning', () => {
    const warn = jest.spyOn(console, 'warn').mockImplementation();
    const { s3 } = jsonOf(cellar()).terraform.backend;
    expect(s3).toMatchObject({
      key: 'shop/test.tfstate', endpoints: { s3: 'https://cellar-c2.services.clever-cloud.com' }, use_path_style: true,
    });
    expect(s3).not.toHaveProperty('use_lockfile');
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/one apply at a time.*state-unlocked/)]]);
    warn.mockRestore();
  });

  refuses([['test', 'host', 'http://a', 'CELLAR_ADDON_HOST', () => cellar({ host: 'http://a' })]]);
});
