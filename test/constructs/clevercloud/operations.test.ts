import * as fs from 'node:fs';
import * as path from 'node:path';
import { App, TerraformStack } from 'cdktf';
import { previewId } from '../../../examples/clever-app/settings';
import {
  CleverCellar, CleverCloudConnection, CleverDatabaseQuery, CleverFsBucket, CleverFsBucketUpload,
  CleverKubernetesCluster, CleverLogDestination as To, CleverLogDrain, CleverLogKind, CleverNetworkGroup,
  CleverOAuthConsumer, CleverReboot, CleverActionEvent, S3StateBackend,
} from '../../../src';
import { blocksOf, jsonOf, only, refuses } from '../../support/inspect';
import { synth } from '../../support/synth';
import { bare, bodyOf, cleverApp, database, make, newStack, ref, resolved, secret, UUID } from './fixture';

const URL = 'https://example.com/a';
const S = '${var.secret}';
const { AFTER_CREATE, AFTER_UPDATE, BEFORE_CREATE } = CleverActionEvent;

describe('the connection', () => {
  const connect = (props: (value: string) => object) =>
    make(CleverCloudConnection, (s: any) => props(secret(s)), bare());

  test.each<[(value: string) => object, object]>([
    [() => ({}), {}],
    [(s) => ({ apiToken: s, organisation: `orga_${UUID}`, apiUrl: URL }),
      { api_token: S, organisation: `orga_${UUID}`, endpoint: URL }],
    [(s) => ({ oauthToken: s, oauthSecret: s }), { token: S, secret: S }],
    [(s) => ({ oauthToken: s, oauthSecret: s, consumerKey: s, consumerSecret: s }),
      { token: S, secret: S, consumer_key: S, consumer_secret: S }],
  ])('takes one method (%#)', (props, block) => {
    const json = jsonOf(connect(props));
    expect(json.provider.clevercloud).toEqual([block]);
    expect(json.terraform.required_providers.clevercloud.version).toBe('3.1.0');
  });

  const oauth = (s: string) => ({ oauthToken: s, oauthSecret: s, consumerKey: s, consumerSecret: s });
  refuses([
    ['test/it', 'apiToken', 'literal secret', 'TerraformVariable', () => connect(() => ({ apiToken: 'a' }))],
    ...['oauthToken', 'oauthSecret', 'consumerKey', 'consumerSecret'].map((prop): any =>
      ['test/it', prop, 'literal secret', '', () => connect((s) => ({ ...oauth(s), [prop]: 'a' }))]),
    ['test/it', 'apiToken', 'oauthToken', 'one of the two', () => connect((s) => ({ ...oauth(s), apiToken: s }))],
    ['test/it', 'oauthSecret', 'undefined', 'give', () => connect((s) => ({ oauthToken: s }))],
    ['test/it', 'oauthToken', 'undefined', 'give', () => connect((s) => ({ consumerKey: s, consumerSecret: s }))],
    ['test/it', 'organisation', '"Acme"', 'orga_', () => connect(() => ({ organisation: 'Acme' }))],
    ['test/it', 'alias', '"a b"', 'letters', () => connect(() => ({ alias: 'a b' }))],
  ]);

  test('with an alias reaches all that hangs off its resources', () => {
    const stack = bare();
    const { provider } = new CleverCloudConnection(stack, 'clever', { alias: 'b' });
    const app = cleverApp({ provider }, stack);
    app.loadBalancer();
    database({ provider }, stack).latestBackup();
    make(CleverCellar, { provider }, stack).addBucket('b');
    new CleverKubernetesCluster(stack, 'k8s', { provider }).addNodeGroup('a', { flavor: 'S', count: 1 });
    new CleverLogDrain(stack, 'drain', { app, destination: To.http(URL) });
    new CleverReboot(stack, 'reboot', { app });
    const json = jsonOf(stack);
    const blocks = [...Object.values(blocksOf(json)), json.action.clevercloud_application_reboot.reboot];
    expect(blocks.map((block) => block.provider)).toEqual(Array(10).fill('clevercloud.b'));
  });
});

const drain = (to: (value: string) => To, kind?: string) =>
  make(CleverLogDrain, (stack: any) => ({ app: cleverApp({}, stack), destination: to(secret(stack)), kind }));

test.each<[string, (value: string) => To, object]>([
  ['datadog', (s) => To.datadog(s, URL), { api_key: S, endpoint: URL }],
  ...[[undefined, 'DEFAULT'], [false, 'TRUSTFUL']].map(([verifyTls, mode]: any): any => ['elasticsearch',
    (password: string) => To.elasticsearch({ url: URL, index: 'i', username: 'u', password, verifyTls }),
    { url: URL, index: 'i', username: 'u', password: S, tls_verification: mode }]),
  ['http', () => To.http(URL), { url: URL }],
  ['newrelic', (s) => To.newRelic(s, URL), { api_key: S, url: URL }],
  ['ovh', (s) => To.ovh(s, URL, 'a="b"'), { token: S, url: URL, rfc5424_structured_data_parameters: 'a="b"' }],
  ['syslog_tcp', (s) => To.syslogTcp('tcp://a:514', s), { url: 'tcp://a:514', token: S }],
  ['syslog_udp', () => To.syslogUdp('udp://a:514'), { url: 'udp://a:514' }],
])('a drain to %s', (type, to, body) => {
  expect(only(jsonOf(drain(to, CleverLogKind.ACCESS)), `clevercloud_drain_${type}`))
    .toEqual({ ...body, kind: 'ACCESSLOG', resource_id: ref(cleverApp()) });
});

test('members join a network group, and a second group brings a warning', () => {
  const stack = newStack();
  const [group, app, db] = [make(CleverNetworkGroup, {}, stack), cleverApp({}, stack), database({}, stack)];
  const fqdn = `orders.m.${ref(group)}.cc-ng.cloud`;
  expect(resolved(stack, group.addMember(db, 'Orders'))).toBe(fqdn);
  expect(bodyOf(db).networkgroups).toEqual([{ networkgroup_id: ref(group), fqdn }]);
  expect(bodyOf(group).lifecycle.ignore_changes).toEqual(['name', 'description', 'tags']);
  group.addMember(app);
  expect(app.node.metadata).toEqual([]);
  new CleverNetworkGroup(stack, 'second').addMember(app);
  expect(app.node.metadata.map(({ data }) => data)).toEqual([expect.stringContaining('change the hostname')]);
  expect(bodyOf(app).networkgroups).toHaveLength(2);
});

test('a cluster is protected, hides its kubeconfig, and sizes each component', () => {
  const cluster = make(CleverKubernetesCluster, {
    kubernetesVersion: 'v1.36', nodeAutoprovisioning: true, persistentStorage: true,
    controlPlane: { topology: 'DISTRIBUTED', flavor: '2xs', count: 3 },
  });
  expect(bodyOf(make(CleverKubernetesCluster))).not.toHaveProperty('persistent_storage');
  cluster.addNodeGroup('general', { flavor: 'm', count: 0 });
  const { topology, ...body } = bodyOf(cluster);
  expect(body).toMatchObject({
    version: '1.36', node_autoprovisioning: true, persistent_storage: true, lifecycle: { prevent_destroy: true },
  });
  expect(Object.keys(topology).sort()).toEqual(['components', 'type']);
  expect(Object.values(topology.components)).toEqual(Array(5).fill({ flavor: '2XS', replication_factor: 3 }));
  expect(only(jsonOf(cluster), 'clevercloud_kubernetes_nodegroup'))
    .toMatchObject({ name: 'general', flavor: 'M', size: 0, kubernetes_id: ref(cluster) });
  expect(resolved(cluster, cluster.kubeconfig)).toMatch(/^\$\{sensitive\(/);
});

function write(stack: TerraformStack, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    const file = path.join(path.dirname(App.of(stack).outdir), name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
  }
}

const reboot = (stack = newStack()) => make(CleverReboot, { app: cleverApp({}, stack) }, stack);
const query = (props: object, db = {}, stack = newStack()) =>
  make(CleverDatabaseQuery, { database: database(db, stack), ...props }, stack);
const upload = (props: object, stack = newStack()) =>
  make(CleverFsBucketUpload, { bucket: new CleverFsBucket(stack, 'files'), destination: '/', ...props }, stack);

describe('actions', () => {
  const state = (stack: TerraformStack) => new S3StateBackend(stack, { bucket: 'b', key: 'k', endpoint: URL });
  const own = (stack: TerraformStack) => stack.addOverride('terraform.required_version', '< 2.0.0');

  test.each<[string, ((stack: TerraformStack) => unknown)[]]>([
    ['>= 1.10.0', [state]],
    ['>= 1.14.0', [reboot]],
    ['>= 1.14.0', [state, reboot]],
    ['>= 1.14.0', [reboot, state]],
    ['< 2.0.0, >= 1.14.0', [own, reboot]],
    ['< 2.0.0, >= 1.14.0', [reboot, own]],
  ])('the stack requires %s (%#)', (wanted, steps) => {
    const stack = newStack();
    steps.forEach((step) => step(stack));
    expect([jsonOf(stack), jsonOf(stack)].map((json) => json.terraform.required_version)).toEqual([wanted, wanted]);
  });

  test('triggers add up, beside the rest of a lifecycle', () => {
    const stack = newStack();
    const db = database({}, stack, 'main');
    const first = query({ sql: 'a' }, {}, stack);
    const second = new CleverReboot(stack, 'b', { app: cleverApp({}, stack) });
    first.triggerOn(db.resource, AFTER_CREATE);
    second.triggerOn(db.resource, BEFORE_CREATE, AFTER_UPDATE);
    expect(bodyOf(db).lifecycle).toEqual({
      prevent_destroy: true,
      action_trigger: [
        { events: ['after_create'], actions: ['action.clevercloud_database_query.it'] },
        { events: ['before_create', 'after_update'], actions: ['action.clevercloud_application_reboot.b'] },
      ],
    });
  });

  test('SQL comes from a file as text', () => {
    const stack = newStack();
    write(stack, { 'a.sql': '\ufeffselect \'${a}\';\r\n' });
    expect(jsonOf(query({ sqlFile: 'a.sql', outputFile: 'rows.json' }, {}, stack)).action.clevercloud_database_query.it)
      .toEqual({ config: { database_id: ref(database()), query: 'select \'$${a}\';\n', output_json: 'file://rows.json' } });
  });

  test.each([
    ['site', '/www/', { '/www/a #1%.txt': 'one', '/www/b/c.txt': 'two' }],
    ['site/b/c.txt', 'd.txt', { 'd.txt': 'two' }],
  ])('an upload of %s names each file, as an asset', (source, destination, wanted) => {
    const stack = newStack();
    write(stack, { 'site/a #1%.txt': 'one', 'site/b/c.txt': 'two' });
    upload({ source, destination }, stack);
    const { dir, json } = synth(stack);
    const files = json.action.clevercloud_fsbucket_upload.it.config.file.map((file: any) => {
      const { host, pathname } = new globalThis.URL(file.local_path);
      return [file.remote_path, fs.readFileSync(path.join(dir, host, decodeURIComponent(pathname)), 'utf8')];
    });
    expect(Object.fromEntries(files)).toEqual(wanted);
  });
});

test('each branch has a preview id of its own, which is a DNS label', () => {
  const long = 'x'.repeat(200);
  const ids = ['fix/a', 'Fix-A', 'fix_a', '日本語', '--', '${a}', '../..', `${long}1`, `${long}2`].map(previewId);
  expect(new Set(ids).size).toBe(ids.length);
  for (const id of ids) expect(id).toMatch(/^(?=.{1,48}$)preview(-[a-z0-9]+)+$/);
});

const joining = (use: (group: CleverNetworkGroup, stack: TerraformStack) => unknown) => () => {
  const stack = newStack();
  use(make(CleverNetworkGroup, {}, stack), stack);
};
const consumer = (rights: string[]) => () => make(CleverOAuthConsumer, { rights, baseUrl: URL, logoUrl: URL });
const cluster = (props = {}) => make(CleverKubernetesCluster, props);
const trigger = (pick: (app: any) => any, ...events: any[]) => () => {
  const stack = newStack();
  const app = cleverApp({}, stack);
  make(CleverReboot, { app }, stack).triggerOn(pick(app), ...events);
};

refuses([
  ['test/it', 'destination.apiKey', 'literal secret', '', () => drain(() => To.datadog('a'))],
  ['test/it', 'destination.url', '***@', 'remove', () => drain(() => To.http('https://a:b@example.com'))],
  ['test/it', 'destination.url', 'udp://a:1', 'tcp://', () => drain(() => To.syslogTcp('udp://a:1'))],
  ['test/it', 'kind', '"all"', 'ACCESS', () => drain(() => To.http(URL), 'all')],
  ['test/it', 'name', 'a_b', 'hyphens', () => make(CleverNetworkGroup, { name: 'a_b' })],
  ['test/it', 'member', 'test/c', 'public', joining((group, stack) => group.addMember(new CleverCellar(stack, 'c')))],
  ['test/it', 'hostname', 'a.b', 'hyphens', joining((group, stack) => group.addMember(cleverApp({}, stack), 'a.b'))],
  ['test/db', 'hostname', '"a"', 'another', joining((group, stack) =>
    [cleverApp({}, stack), database({}, stack)].map((each) => group.addMember(each, 'a')))],
  ['test/it', 'rights', '"all"', 'manage_ssh_keys', consumer(['all'])],
  ['test/it', 'rights', '[]', 'manage_ssh_keys', consumer([])],
  ['test/it', 'kubernetesVersion', '1.36.1', '1.36', () => cluster({ kubernetesVersion: '1.36.1' })],
  ['test/it', 'controlPlane.count', '6', '1 to 5', () => cluster({ controlPlane: { count: 6 } })],
  ['test/it', 'name', '"A"', 'lower-case', () => cluster().addNodeGroup('A', { flavor: 'S', count: 1 })],
  ['test/it/Group-a', 'flavor', 'nano', '2XS', () => cluster().addNodeGroup('a', { flavor: 'nano', count: 1 })],
  ['test/it', 'database', 'mysql', 'hook', () => query({ sql: 'a' }, { engine: 'mysql' })],
  ['test/it', 'sql', 'undefined', 'value', () => query({})],
  ['test/it', 'sqlFile', 'a.sql', 'one of them', () => query({ sql: 'a', sqlFile: 'a.sql' })],
  ['test/it', 'sqlFile', 'a.sql', 'cdktf.json', () => query({ sqlFile: 'a.sql' })],
  ['test/it', 'source', 'site', 'cdktf.json', () => upload({ source: 'site' })],
  ['test/it', 'destination', '"/"', 'name', () => upload({ source: URL })],
  ['test/it', 'resource', 'test/api', 'resource property', trigger((app) => app, AFTER_CREATE)],
  ['test/it', 'resource', 'test/api/Resource', 'that stack', trigger(() => cleverApp().resource, AFTER_CREATE)],
  ['test/it', 'events', '[]', 'CleverActionEvent', trigger((app) => app.resource)],
  ['test/it', 'events', 'before_create', 'AFTER', trigger((app) => app.resource, BEFORE_CREATE)],
]);
