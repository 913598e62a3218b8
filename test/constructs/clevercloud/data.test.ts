import { TerraformStack } from 'cdktf';
import {
  CleverAddOn, CleverCellar, CleverFsBucket, CleverKubernetesCluster, CleverLogDestination, CleverLogDrain,
  CleverOAuthConsumer,
} from '../../../src';
import { jsonOf, local, only, refuses } from '../../support/inspect';
import { bodyOf, cleverApp, database, make, newStack, ref, resolved, secret, UUID } from './fixture';

const URL = 'https://example.com';
const EDITS = [{ name: 'renamed' }, { tags: ['a'] }, { deletionProtection: false }];
const engine = (name: string) => (props: object) => database({ engine: name, ...props });
const drain = (appProps: object) => make(CleverLogDrain, (stack: TerraformStack) =>
  ({ app: cleverApp(appProps, stack), destination: CleverLogDestination.datadog(secret(stack)) }));

/** The attributes whose change makes the provider replace a resource, and edits that must leave them alone. */
const REPLACE_FORCING: [string, (props: object) => any, object, object[]][] = [
  ['app', cleverApp, { region: 'par' }, [{ maxFlavor: 'L' }, { environment: { A: 'b' } }, { domains: ['a.example'] }]],
  ['postgresql', engine('postgresql'), { backup: true, encryption: false, direct_host_only: false, locale: 'en_GB' },
    [{ plan: 'M_SML' }, { version: '17' }, { region: 'rbx' }]],
  ['mysql', engine('mysql'), { backup: true, encryption: false, direct_host_only: false, skip_log_bin: false }, []],
  ['mongodb', engine('mongodb'), { encryption: false, direct_host_only: false }, []],
  ['elasticsearch', (props) => make(CleverAddOn, { kind: 'elasticsearch', plan: 'xs', ...props }),
    { encryption: false, kibana: false, apm: false }, []],
  ['kubernetes', (props) => make(CleverKubernetesCluster, props),
    { topology: { type: 'ALL_IN_ONE', flavor: 'S', replication_factor: 1 } },
    [{ kubernetesVersion: '1.36' }, { nodeAutoprovisioning: true }]],
  ['oauth_consumer', (props) => make(CleverOAuthConsumer, {
    rights: ['manage_ssh_keys', 'access_organisations'], baseUrl: URL, logoUrl: URL, ...props,
  }), { rights: ['access_organisations', 'manage_ssh_keys'] },
  [{ description: 'a' }, { rights: ['ACCESS_ORGANISATIONS', 'manage_ssh_keys'] }]],
  ['drain', drain, {
    kind: 'LOG', endpoint: 'https://http-intake.logs.datadoghq.com/v1/input', api_key: '${var.secret}',
    resource_id: ref(cleverApp()),
  }, []],
];

test.each(REPLACE_FORCING)('%s always sends what forces a replacement, whatever is edited', (_, build, sent, edits) => {
  const { friendlyUniqueId } = build({}).resource;
  for (const edit of [{}, ...EDITS, ...edits]) {
    const made = build(edit);
    expect(bodyOf(made)).toMatchObject(sent);
    expect(made.resource.friendlyUniqueId).toBe(friendlyUniqueId);
  }
});

const addon = (kind: string, more = {}) => (props: object) => make(CleverAddOn, { kind, ...more, ...props });

describe.each<[type: string, prefix: string, (props: object) => any, fixed: string[]]>([
  ['postgresql', 'postgresql', engine('postgresql'), []],
  ...['mysql', 'mongodb', 'redis'].map((name): any => [name, name, engine(name), ['plan', 'region']]),
  ['cellar', 'cellar', (props) => make(CleverCellar, props), ['region']],
  ['fsbucket', 'bucket', (props) => make(CleverFsBucket, props), ['region']],
  ['materia_kv', 'kv', addon('KV'), ['region']],
  ...['keycloak', 'matomo', 'metabase', 'otoroshi', 'pulsar'].map((name): any => [name, name, addon(name), ['region']]),
  ['elasticsearch', 'elasticsearch', addon('es-addon', { plan: 'xs' }), ['plan', 'region']],
  ['addon', 'addon', addon('mailpace', { plan: 'solo' }), ['plan', 'third_party_provider', 'region']],
])('%s', (type, prefix, build, fixed) => {
  test('is protected, and holds what the provider cannot change', () => {
    const { lifecycle } = only(jsonOf(build({})), `clevercloud_${type}`);
    expect(lifecycle.prevent_destroy).toBe(true);
    expect(lifecycle.postcondition?.map(({ condition }: any) => /self\.(\w+)/.exec(condition)?.[1]) ?? [])
      .toEqual(fixed);
    expect(lifecycle.ignore_changes ?? []).toEqual(expect.arrayContaining(fixed));
    expect(bodyOf(build({ deletionProtection: false })).lifecycle?.prevent_destroy).toBeUndefined();
  });

  test('is adopted by its own kind of id alone', () => {
    const made = build({ importId: `${prefix}_${UUID}` });
    expect(jsonOf(made).import)
      .toEqual([{ to: `clevercloud_${type}.${made.resource.friendlyUniqueId}`, id: `${prefix}_${UUID}` }]);
    expect(bodyOf(made).lifecycle.ignore_changes).toEqual(expect.arrayContaining(['name', 'region']));
    const wrong = type === 'addon' ? 'app' : 'addon';
    expect(() => build({ importId: `${wrong}_${UUID}` })).toThrow(new RegExp(`importId .*; .*starts with ${prefix}_`));
  });
});

test('adoption leaves alone only what the code does not state', () => {
  expect(bodyOf(database({ importId: `postgresql_${UUID}`, name: 'a', encryption: true })).lifecycle)
    .toEqual({ prevent_destroy: true, ignore_changes: ['backup', 'direct_host_only', 'locale', 'region'] });
  const app = cleverApp({ importId: `app_${UUID}`, region: 'rbx' });
  expect(bodyOf(app).lifecycle).toEqual({ prevent_destroy: true, ignore_changes: ['name'] });
  expect(jsonOf(app).import[0].id).toBe(`app_${UUID}`);
});

test('a database takes every option', () => {
  const flags = { backup: false, encryption: true, directHostOnly: true };
  const sent = { backup: false, encryption: true, direct_host_only: true };
  expect(bodyOf(database({ ...flags, plan: 'XS_SML', version: '17', locale: 'fr_FR', region: 'Rbx' })))
    .toMatchObject({ ...sent, plan: 'xs_sml', version: '17', locale: 'fr_FR', region: 'rbx' });
  const mysql = database({ ...flags, engine: 'mysql', version: '8.4', skipLogBin: true });
  expect(bodyOf(mysql)).toMatchObject({ ...sent, version: '8.4', skip_log_bin: true });
  expect(local(jsonOf(mysql), 'db_Fixed')).toEqual({ plan: 'xs_sml', version: '8.4', region: 'par' });
});

test('no locale is sent for a plan that is or may be the shared one', () => {
  expect(bodyOf(database({ plan: 'DEV' }))).not.toHaveProperty('locale');
  expect(bodyOf(database((stack: any) => ({ plan: secret(stack) })))).not.toHaveProperty('locale');
});

test('the latest backup is looked up once, and its link is sensitive', () => {
  const db = database();
  db.latestBackup();
  expect(resolved(db, db.latestBackup().downloadUrl)).toMatch(/^\$\{sensitive\(data\..*download_url\)/);
  expect(only(jsonOf(db), 'data.clevercloud_postgresql_backup'))
    .toEqual({ postgresql_id: ref(db), selector: 'latest' });
});

test('buckets are named, protected and adopted', () => {
  const cellar = make(CleverCellar);
  expect(bodyOf(cellar.addBucket('Assets'))).toMatchObject({
    id: 'test-it-assets', cellar_id: ref(cellar), lifecycle: { prevent_destroy: true },
  });
  const old = cellar.addBucket('old', { importId: `cellar_${UUID}/old.one` });
  expect([bodyOf(old).id, jsonOf(old).import[0].id]).toEqual(['old.one', `cellar_${UUID}/old.one`]);
});

test('add-ons take variables and give outputs', () => {
  const stack = newStack();
  const variables = { environment: { a: '${b}' }, secrets: { C: secret(stack) } };
  const config = make(CleverAddOn, { kind: 'configprovider', ...variables }, stack);
  expect(bodyOf(config)).toEqual({ name: 'test-it', environment: { a: '$${b}', C: '${var.secret}' } });
  const pulsar = new CleverAddOn(stack, 'pulsar', { kind: 'pulsar' });
  expect(resolved(stack, pulsar.output('binary_url'))).toBe(ref(pulsar, 'binary_url'));
  const mail = new CleverAddOn(stack, 'mail', { kind: 'mailpace', plan: 'solo' });
  expect(resolved(stack, mail.output('API_TOKEN'))).toMatch(/clevercloud_addon\.\w+\.configurations.*API_TOKEN/);
});

const db = (prop: string, value: string, cure: string, props: object): any =>
  ['test/db', prop, value, cure, () => database(props)];
const bucket = (prop: string, value: string, cure: string, options: object): any =>
  ['test/it/b', prop, value, cure, () => make(CleverCellar).addBucket('b', options)];

refuses([
  db('engine', '"oracle"', 'POSTGRESQL', { engine: 'oracle' }),
  db('plan', 'undefined', 'value', { plan: undefined }),
  db('plan', '"dev"', 's_mono', { engine: 'redis', plan: 'dev' }),
  db('encryption', 'true', 'xs_sml', { plan: 'dev', encryption: true }),
  db('locale', 'fr_FR', 'xs_sml', { plan: 'dev', locale: 'fr_FR' }),
  db('locale', '"fr"', 'fr_FR', { locale: 'fr' }),
  db('backup', 'false', 'leave it out', { engine: 'mongodb', backup: false }),
  db('deletionProtection', '"false"', 'boolean', { deletionProtection: 'false' }),
  ['test/db', 'engine', 'mysql', 'console', () => database({ engine: 'mysql' }).latestBackup()],
  ['test/it', 'region', '"mtl"', 'rbxhds', () => make(CleverCellar, { region: 'mtl' })],
  bucket('name', 'a_b', 'lower-case', { name: 'a_b' }),
  bucket('importId', '"old"', 'cellar_.../name', { importId: 'old' }),
  bucket('name', '"new"', 'leave it out', { importId: `cellar_${UUID}/old`, name: 'new' }),
  ['test/it', 'kind', 'mysql-addon', 'CleverDatabase', () => addon('mysql-addon')({})],
  ['test/it', 'plan', 'undefined', 'value', () => addon('mailpace')({})],
  ['test/it', 'plan', '"xs"', 'leave it out', () => addon('matomo')({ plan: 'xs' })],
  ['test/it', 'output', 'hots', 'clevercloud_matomo', () => addon('matomo')({}).output('hots')],
]);
