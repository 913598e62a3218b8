import { TerraformStack, Token } from 'cdktf';
import {
  CleverAddOn, CleverCloudConnection, CleverDeployment, CleverFsBucket, CleverRuntime,
} from '../../../src';
import { jsonOf, only, refuses } from '../../support/inspect';
import { variable } from '../../support/stacks';
import {
  bare, bodyOf, cleverApp, database, HASH, make, newStack, OWNED, ref, REPOSITORY, resolved, runtimeOf, sampleOf,
  secret, UUID,
} from './fixture';

test('the defaults', () => {
  expect(bodyOf(cleverApp())).toEqual({
    name: 'test-api', region: 'par', min_instance_count: 1, max_instance_count: 1, smallest_flavor: 'XS',
    biggest_flavor: 'XS', redirect_https: true, sticky_sessions: false, dependencies: [], vhosts: [],
  });
});

test('every option, in any letter case', () => {
  expect(bodyOf(cleverApp((stack: TerraformStack) => ({
    name: 'Shop', description: '${x}', region: 'RBX', tags: ['a', 'b', 'a'], minInstances: 2, maxInstances: 40,
    minFlavor: 'NANO', maxFlavor: '2xl', buildFlavor: 'm', domains: ['Example.com.', 'example.com', 'a.example/V1'],
    redirectHttps: false, stickySessions: true, appFolder: 'web', deletionProtection: true,
    hooks: { preBuild: 'a', postBuild: 'b', preRun: 'c', runSucceeded: 'd', runFailed: 'e' },
    environment: { camelCase: '', CC_PHP_VERSION: '8' }, secrets: { KEY: secret(stack) },
    exposedEnvironment: { A: 'b' },
  })))).toEqual({
    name: 'Shop', description: '$${x}', region: 'rbx', tags: ['a', 'b'], min_instance_count: 2, max_instance_count: 40,
    smallest_flavor: 'nano', biggest_flavor: '2XL', build_flavor: 'M', redirect_https: false, sticky_sessions: true,
    vhosts: [{ fqdn: 'example.com', path_begin: '/' }, { fqdn: 'a.example', path_begin: '/V1' }], app_folder: 'web',
    hooks: { pre_build: 'a', post_build: 'b', pre_run: 'c', run_succeed: 'd', run_failed: 'e' },
    environment: { camelCase: '', CC_PHP_VERSION: '8', KEY: '${var.secret}' }, exposed_environment: { A: 'b' },
    dependencies: [], lifecycle: { prevent_destroy: true },
  });
});

test('has no public name unless it asks for one, or had one before it was adopted', () => {
  const importId = 'app_0a1b2c3d-1111-4222-8333-abcdefabcdef';
  expect([{}, { defaultDomain: true }, { importId }].map((props) => bodyOf(cleverApp(props)).vhosts))
    .toEqual([[], undefined, undefined]);
});

test('what is empty is left out, but for a list of domains', () => {
  const empty = { description: '', appFolder: '', tags: [], hooks: { preRun: '' }, environment: { NPM_TOKEN: '' } };
  const runtime = CleverRuntime.nodejs({ devDependencies: false });
  expect(bodyOf(cleverApp({ ...empty, runtime, domains: [] }))).toEqual({ ...bodyOf(cleverApp()), vhosts: [] });
});

test('tokens pass unread', () => {
  const stack = newStack();
  const [text, count] = [variable(stack, 'T').stringValue, variable(stack, 'N', 'number').numberValue];
  expect(bodyOf(cleverApp({
    runtime: CleverRuntime.docker({ httpPort: count }), name: text, region: text, minFlavor: text, maxFlavor: 'pico',
    minInstances: count, domains: [`${text}/api`], deployment: CleverDeployment.commit(text, text),
  }, stack))).toMatchObject({
    name: '${var.T}', region: '${var.T}', smallest_flavor: '${var.T}', max_instance_count: '${var.N}',
    container_port: '${tostring(var.N)}', vhosts: [{ fqdn: '${var.T}', path_begin: '/api' }],
    deployment: { repository: '${var.T}', commit: '${var.T}' },
  });
});

describe('reserved variables', () => {
  const everyName = [...new Set(Object.values(OWNED).flatMap(Object.keys))];
  const REFUSED = 'CC_REDIRECTIONIO_BACKEND_PORT';

  test('the table has 19 runtimes', () => expect(Object.keys(OWNED)).toHaveLength(19));

  test.each(Object.keys(OWNED))('%s routes each of its own, and no other', (type) => {
    const stack = newStack();
    const runtime = runtimeOf(type);
    const secrets = { NEW_RELIC_LICENSE_KEY: secret(stack), CC_REDIRECTIONIO_PROJECT_KEY: secret(stack) };
    const apps = Object.entries(OWNED[type]).filter(([name]) => name !== REFUSED).map(([name, attribute]) => {
      const sample = sampleOf(type, attribute);
      if (!sample) {
        expect(() => cleverApp({ runtime, environment: { [name]: 'a' } })).toThrow(`${name} is a literal secret`);
      }
      const [given, wanted] = sample ?? [secret(stack, 'own'), '${var.own}'];
      const others = Object.fromEntries(Object.entries(secrets).filter(([other]) => other !== name));
      const app = cleverApp({ runtime, environment: { [name]: given }, secrets: others }, stack, name);
      return { app, attribute, wanted };
    });
    const free = Object.fromEntries(everyName.filter((name) => !(name in OWNED[type])).map((name) => [name, 'true']));
    const plain = cleverApp({ runtime, environment: free }, stack);

    const blocks = jsonOf(stack).resource[`clevercloud_${type}`];
    for (const { app, attribute, wanted } of apps) {
      expect(blocks[app.resource.friendlyUniqueId]).toHaveProperty(attribute, wanted);
      expect(blocks[app.resource.friendlyUniqueId].environment).toBeUndefined();
    }
    expect(blocks[plain.resource.friendlyUniqueId].environment).toEqual(free);
    expect(() => cleverApp({ runtime, environment: { [REFUSED]: '80' } })).toThrow('ignored by the platform');
  });

  test.each<[string, object, object]>([
    ['nodejs', { version: '24', packageManager: 'pnpm', startCommand: 'go', devDependencies: true, registry: 'r' },
      { node_version: '24', package_manager: 'pnpm', start_script: 'go', dev_dependencies: true, registry: 'r' }],
    ['python', { version: '3', module: 'm', backend: 'b', requirementsFile: 'r' },
      { python_version: '3', module: 'm', backend: 'b', pip_requirements: 'r' }],
    ...['php', 'frankenphp'].map((type): any => [type,
      { version: '8', webroot: '/w', composerVersion: '2', devDependencies: true },
      { php_version: '8', webroot: '/w', composer_version: '2', dev_dependencies: true }]),
    ...['java_jar', 'java_maven', 'java_war'].map((type): any => [type,
      { version: '21', jarPath: 'j', javaArguments: 'a', mavenDeployGoal: 'g' },
      { java_version: '21', jar_path: 'j', extra_java_args: 'a', maven_deploy_goal: 'g' }]),
    ['go', { mainPackage: 'p', buildTool: 'gomod' }, { package: 'p', build_tool: 'gomod' }],
    ['ruby', { version: '3', rakeGoals: 'g', sidekiq: true },
      { ruby_version: '3', rake_goals: 'g', enable_sidekiq: true }],
    ['docker', { dockerfile: 'D', httpPort: 80, registry: 'r', registryUsername: 'u' },
      { dockerfile: 'D', container_port: 80, registry_url: 'r', registry_user: 'u' }],
    ['static', { buildCommand: 'b', webroot: '/w' }, { build_command: 'b', webroot: '/w' }],
  ])('the typed options of %s', (type, options, attributes) => {
    expect(bodyOf(cleverApp({ runtime: runtimeOf(type, options) }))).toEqual({ ...bodyOf(cleverApp()), ...attributes });
  });
});

describe('deployment', () => {
  const MODES: [string, CleverDeployment, string | undefined, boolean][] = [
    ['head', CleverDeployment.head(REPOSITORY), undefined, true],
    ['commit', CleverDeployment.commit(REPOSITORY, HASH.toUpperCase()), HASH, true],
    ['branch', CleverDeployment.branch(REPOSITORY, 'fix/${a}'), 'refs/heads/fix/$${a}', true],
    ['full branch', CleverDeployment.branch(REPOSITORY, 'refs/heads/a'), 'refs/heads/a', true],
    ['tag', CleverDeployment.tag('file:///srv/shop', 'v1'), 'refs/tags/v1', true],
    ['hook', CleverDeployment.githubHook('https://github.com/a/b.git'), 'github_hook', false],
  ];

  test.each(MODES)('%s, which an API token may or may not do', (_, deployment, commit, pushes) => {
    expect(bodyOf(cleverApp({ deployment })).deployment).toEqual({ repository: expect.stringContaining('://'), commit });
    const stack = bare();
    cleverApp({ deployment }, stack);
    new CleverCloudConnection(stack, 'clever', { apiToken: secret(stack) });
    if (pushes) expect(() => jsonOf(stack)).toThrow(/\[test\/api\] deployment pushes code.*connect with OAuth/);
    else expect(only(jsonOf(stack), 'clevercloud_nodejs').deployment.commit).toBe(commit);
  });

  test('from a private repository, beside another connection that has an API token', () => {
    const stack = newStack();
    new CleverCloudConnection(stack, 'other', { alias: 'other', apiToken: secret(stack) });
    const deployment = CleverDeployment.head(REPOSITORY, { username: 'ci', password: secret(stack) });
    expect(bodyOf(cleverApp({ deployment }, stack)).deployment.authentication_basic).toBe('ci:${var.secret}');
  });
});

test('links, mounts and the load balancer', () => {
  const stack = newStack();
  const app = cleverApp({ environment: { CC_FS_BUCKET: '/old:host' } }, stack);
  const [db, other, bucket] = [database({}, stack), cleverApp({}, stack, 'other'), make(CleverFsBucket, {}, stack)];
  app.link(db, other, db);
  app.linkById(`cellar_${UUID}`);
  app.mount(bucket, 'a/');
  app.mount(bucket, '/b');
  expect(Token.isUnresolved(app.loadBalancer().ipAddresses)).toBe(true);
  expect(resolved(stack, app.loadBalancer().cname))
    .toMatch(/^\$\{data\.clevercloud_default_loadbalancer\.\w+\.cname\}$/);
  expect(only(jsonOf(stack), 'data.clevercloud_default_loadbalancer')).toEqual({ application_id: ref(app) });
  const host = ref(bucket, 'host');
  expect(bodyOf(app)).toMatchObject({
    dependencies: [ref(db), ref(other), `cellar_${UUID}`],
    environment: { CC_FS_BUCKET: '/old:host', CC_FS_BUCKET_1: `/a:${host}`, CC_FS_BUCKET_2: `/b:${host}` },
  });
});

const given = (prop: string, value: string, cure: string, props: any): any =>
  ['test/api', prop, value, cure, () => cleverApp(props)];
const variableOf = (type: string, name: string, text: string, value: string, cure: string) =>
  given(`environment.${name}`, value, cure, { runtime: runtimeOf(type), environment: { [name]: text } });
const deploying = (prop: string, value: string, cure: string, deployment: CleverDeployment) =>
  given(`deployment.${prop}`, value, cure, { deployment });
const using = (prop: string, value: string, cure: string, use: (app: any, stack: TerraformStack) => void, props = {}) =>
  ['test/api', prop, value, cure, () => {
    const stack = newStack();
    use(cleverApp(props, stack), stack);
  }] as any;

refuses([
  given('runtime', '"nodejs"', 'CleverRuntime', { runtime: 'nodejs' }),
  given('runtime', 'nodeVersion', 'version', { runtime: runtimeOf('nodejs', { nodeVersion: '24' }) }),
  given('runtime.version', 'number', 'quotes', { runtime: runtimeOf('nodejs', { version: 24 }) }),
  given('region', '"paris"', 'par, parhds', { region: 'paris' }),
  given('minFlavor', '"XXL"', '2XL', { minFlavor: 'XXL' }),
  given('maxFlavor', '"s"', 'M or more', { minFlavor: 'm', maxFlavor: 's' }),
  given('minInstances', '0', '1 to 40', { minInstances: 0 }),
  given('maxInstances', '41', '1 to 40', { maxInstances: 41 }),
  given('maxInstances', '2', '3 or more', { minInstances: 3, maxInstances: 2 }),
  given('stickySessions', '"false"', 'boolean', { stickySessions: 'false' }),
  given('defaultDomain', 'true', 'keep one', { defaultDomain: true, domains: [] }),
  given('domains[0]', '*.example.com', 'each name', { domains: ['*.example.com'] }),
  given('domains[0]', 'https://example.com', 'example.com/api', { domains: ['https://example.com'] }),
  given('environment', '"A B"', 'letters', { environment: { 'A B': 'c' } }),
  given('environment', 'object', 'NAME', (stack: any) => ({ environment: variable(stack, 'm', 'map(string)').value })),
  given('environment.PORT', 'number', 'quotes', { environment: { PORT: 8080 } }),
  given('environment.A', '"A"', 'secrets.A', (s: any) => ({ environment: { A: '' }, secrets: { A: secret(s) } })),
  given('secrets.A', 'literal secret', 'TerraformVariable', { secrets: { A: 'hunter22' } }),
  given('environment.CC_PRE_RUN_HOOK', 'twice', 'hooks.preRun',
    { hooks: { preRun: 'a' }, environment: { CC_PRE_RUN_HOOK: 'b' } }),
  given('runtime.registryPassword', 'literal secret', '', { runtime: CleverRuntime.docker({ registryPassword: 'a' }) }),
  given('secrets.CC_NPM_BASIC_AUTH', '', 'NPM_TOKEN', (stack: any) => ({
    runtime: CleverRuntime.nodejs({ registryToken: secret(stack) }), secrets: { CC_NPM_BASIC_AUTH: secret(stack) },
  })),
  variableOf('php', 'MEMORY_LIMIT', '256M', '"256M"', 'no unit'),
  variableOf('php', 'SESSION_TYPE', 'files', '"files"', '"redis"'),
  variableOf('static', 'CC_STATIC_SERVER', 'nginx', '"nginx"', 'caddy'),
  variableOf('ruby', 'STATIC_WEBROOT', 'a', '', 'STATIC_FILES_PATH'),
  variableOf('go', 'NEW_RELIC_APP_NAME', 'a', '', 'secrets.NEW_RELIC_LICENSE_KEY'),
  deploying('repository', 'git@', 'https://', CleverDeployment.head('git@example.com:a/b.git')),
  deploying('repository', 'https://***@a', 'credentials', CleverDeployment.head('https://hunter22@a.example/b')),
  deploying('repository', REPOSITORY, 'github.com', CleverDeployment.githubHook(REPOSITORY)),
  deploying('commit', '"0123456"', '40', CleverDeployment.commit(REPOSITORY, '0123456')),
  deploying('branch', 'refs/tags/a', 'git branch', CleverDeployment.branch(REPOSITORY, 'refs/tags/a')),
  deploying('password', 'literal secret', '', CleverDeployment.head(REPOSITORY, { username: 'a', password: 'b' })),
  given('importId', 'addon_', 'app_', { importId: `addon_${UUID}` }),
  given('provider', 'test/two', 'connection', (s: any) => ({ provider: new CleverCloudConnection(s, 'two') })),
  ['test/api', 'provider', 'missing', 'CleverCloudConnection', () => cleverApp({}, bare())],
  using('link', '"db"', 'CleverService', (app) => app.link('db')),
  using('link', 'test/b', 'one way', (app, stack) => {
    const [b, c] = ['b', 'c'].map((id) => cleverApp({}, stack, id));
    b.link(c);
    c.link(app);
    app.link(b);
  }),
  using('link', 'test/it', 'secrets', (app, stack) => app.link(make(CleverAddOn, { kind: 'x', plan: 'y' }, stack))),
  using('serviceId', 'addon_', 'real id', (app) => app.linkById(`addon_${UUID}`)),
  using('folder', '../a', '/storage', (app, stack) => app.mount(make(CleverFsBucket, {}, stack), '../a')),
  using('folder', '"a"', 'another', (app, stack) => {
    const bucket = make(CleverFsBucket, {}, stack);
    for (const folder of ['/a', 'a']) app.mount(bucket, folder);
  }),
  using('bucket', 'test/it', 'Cellar', (app, stack) => app.mount(make(CleverFsBucket, {}, stack), '/a'),
    { runtime: CleverRuntime.docker() }),
]);

test('an app loads the binding of its own runtime alone', () => void jest.isolateModules(() => {
  const loaded: string[] = [];
  for (const name of ['nodejs', 'php', 'docker', 'postgresql', 'fsbucket', 'data-clevercloud-default-loadbalancer']) {
    const module = `../../../src/providers/clevercloud/${name}`;
    jest.doMock(module, () => loaded.push(name) && jest.requireActual(module));
  }
  // The build puts the lazy index in the place of the namespace's own.
  jest.doMock('../../../src/providers/clevercloud', () =>
    Object.assign(jest.requireActual('../../../src/providers/clevercloud/lazy-index'), { __esModule: true }));
  const library = jest.requireActual('../../../src/constructs/clevercloud');
  expect(loaded).toEqual([]);
  new library.CleverApp(bare(), 'api', { runtime: library.CleverRuntime.php() });
  expect(loaded).toEqual(['php']);
}));
