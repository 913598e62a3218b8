import { App, TerraformOutput, TerraformStack } from 'cdktf';
import {
  CleverActionEvent, CleverAddOn, CleverApp, CleverCellar, CleverCellarBucket, CleverCloudConnection, CleverDatabase,
  CleverDatabaseEngine, CleverDatabaseQuery, CleverDeployment, CleverFsBucket, CleverFsBucketUpload,
  CleverKubernetesCluster, CleverKubernetesTopology, CleverLogDestination, CleverLogDrain, CleverLogKind,
  CleverNetworkGroup, CleverOAuthConsumer, CleverReboot, CleverRuntime,
} from 'cdktf-sovereign';
import { secretOf, uuid } from './values';

const url = 'https://example.com/a';
const repository = 'https://git.example.com/shop.git';
const { POSTGRESQL, MYSQL, MONGODB, REDIS } = CleverDatabaseEngine;

export function cleverDefaults(scope: App): TerraformStack {
  const stack = new TerraformStack(scope, 'clever');
  new CleverCloudConnection(stack, 'clever');
  const secret = secretOf(stack);
  const [app] = Object.entries({
    nodejs: CleverRuntime.nodejs(),
    docker: CleverRuntime.docker(),
    dotnet: CleverRuntime.dotnet(),
    frankenphp: CleverRuntime.frankenphp(),
    go: CleverRuntime.go(),
    haskell: CleverRuntime.haskell(),
    jar: CleverRuntime.javaJar(),
    maven: CleverRuntime.javaMaven(),
    war: CleverRuntime.javaWar(),
    linux: CleverRuntime.linux(),
    php: CleverRuntime.php(),
    play: CleverRuntime.play2(),
    python: CleverRuntime.python(),
    ruby: CleverRuntime.ruby(),
    rust: CleverRuntime.rust(),
    scala: CleverRuntime.scala(),
    apache: CleverRuntime.staticApache(),
    site: CleverRuntime.staticSite(),
    v: CleverRuntime.v(),
  }).map(([id, runtime]) => new CleverApp(stack, id, { runtime }));
  const [database] = [POSTGRESQL, MYSQL, MONGODB, REDIS]
    .map((engine) => new CleverDatabase(stack, engine, { engine, plan: 's' }));
  for (const kind of ['configprovider', 'keycloak', 'materia_kv', 'matomo', 'metabase', 'otoroshi', 'pulsar']) {
    new CleverAddOn(stack, kind, { kind });
  }
  for (const kind of ['elasticsearch', 'mailpace']) new CleverAddOn(stack, kind, { kind, plan: 's' });
  new CleverCellar(stack, 'cellar').addBucket('assets');
  const bucket = new CleverFsBucket(stack, 'files');
  new CleverNetworkGroup(stack, 'group').addMember(app);
  new CleverOAuthConsumer(stack, 'consumer', { rights: ['access_organisations'], baseUrl: url, logoUrl: url });
  new CleverKubernetesCluster(stack, 'k8s').addNodeGroup('general', { flavor: 'S', count: 1 });
  for (const [id, destination] of Object.entries({
    datadog: CleverLogDestination.datadog(secret),
    elasticsearch: CleverLogDestination.elasticsearch({ url, index: 'logs', username: 'logs', password: secret }),
    http: CleverLogDestination.http(url),
    newrelic: CleverLogDestination.newRelic(secret, url),
    ovh: CleverLogDestination.ovh(secret, url),
    tcp: CleverLogDestination.syslogTcp('tcp://logs.example.com:514'),
    udp: CleverLogDestination.syslogUdp('udp://logs.example.com:514'),
  })) new CleverLogDrain(stack, `drain-${id}`, { app, destination });
  new CleverDatabaseQuery(stack, 'seed', { database, sqlFile: 'files/seed.sql' })
    .triggerOn(database.resource, CleverActionEvent.AFTER_CREATE);
  new CleverFsBucketUpload(stack, 'upload', { bucket, source: 'files/seed.sql', destination: '/seed.sql' });
  new CleverReboot(stack, 'restart', { app }).triggerOn(bucket.resource, CleverActionEvent.AFTER_UPDATE);
  return stack;
}

export function cleverOptions(scope: App): TerraformStack {
  const stack = new TerraformStack(scope, 'clever-options');
  const secret = secretOf(stack);
  const { provider } = new CleverCloudConnection(stack, 'clever', {
    alias: 'other', organisation: `orga_${uuid(1)}`,
    oauthToken: secret, oauthSecret: secret, consumerKey: secret, consumerSecret: secret,
  });
  const shared = { provider, region: 'rbx', tags: ['shop'], deletionProtection: true };
  const database = new CleverDatabase(stack, 'orders', {
    ...shared, name: 'Orders', engine: POSTGRESQL, plan: 'XS_SML', version: '17', backup: false, locale: 'fr_FR',
    encryption: true, directHostOnly: true,
  });
  new CleverDatabase(stack, 'old', {
    provider, engine: MYSQL, plan: 's', skipLogBin: true, importId: `mysql_${uuid(2)}`,
  });
  const mail = new CleverAddOn(stack, 'mail', { ...shared, kind: 'mailpace', plan: 'solo' });
  new CleverAddOn(stack, 'search', {
    ...shared, kind: 'elasticsearch', plan: 's', version: '8', encryption: true, kibana: true, apm: true,
  });
  new CleverAddOn(stack, 'config', {
    provider, kind: 'configprovider', environment: { A: 'a' }, secrets: { B: secret },
  });
  const cellar = new CleverCellar(stack, 'cellar', { ...shared, region: 'parhds' });
  new CleverCellarBucket(stack, 'bucket', { cellar, name: 'shop.assets', deletionProtection: false });

  const login = { username: 'ci', password: secret };
  const [app, other] = Object.entries({
    head: CleverDeployment.head(repository, login),
    commit: CleverDeployment.commit(repository, 'a'.repeat(40)),
    branch: CleverDeployment.branch(repository, 'main'),
    tag: CleverDeployment.tag(repository, 'v1'),
    hook: CleverDeployment.githubHook('https://github.com/example/shop.git'),
    none: CleverDeployment.none(),
  }).map(([id, deployment]) => new CleverApp(stack, id, {
    ...shared, deployment, runtime: CleverRuntime.nodejs({ version: '24', startCommand: 'npm start' }),
    minInstances: 2, maxInstances: 4, minFlavor: 's', maxFlavor: 'xl', buildFlavor: 'm', stickySessions: true,
    redirectHttps: false, domains: [`${id}.example.com`], hooks: { preRun: 'true' }, appFolder: 'shop',
    environment: { A: 'a' }, exposedEnvironment: { B: 'b' }, secrets: { MAIL: mail.output('API_TOKEN') },
  }));
  app.link(database, cellar, other);
  app.linkById(`app_${uuid(3)}`);
  app.mount(new CleverFsBucket(stack, 'files', shared), '/storage');
  new CleverNetworkGroup(stack, 'group', { provider, name: 'Shop', description: 'Private' }).addMember(database, 'db');
  new CleverLogDrain(stack, 'audit', { app, destination: CleverLogDestination.http(url), kind: CleverLogKind.AUDIT });
  new CleverKubernetesCluster(stack, 'k8s', {
    provider, kubernetesVersion: '1.36', nodeAutoprovisioning: true, persistentStorage: true,
    controlPlane: { topology: CleverKubernetesTopology.DISTRIBUTED, flavor: 'm', count: 3 },
  });
  new TerraformOutput(stack, 'cname', { value: app.loadBalancer().cname });
  new TerraformOutput(stack, 'backup', { value: database.latestBackup().downloadUrl, sensitive: true });
  return stack;
}
