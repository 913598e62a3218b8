import { TerraformOutput, TerraformStack } from 'cdktf';
import {
  CleverAddOn, CleverApp, CleverCellar, CleverCloudConnection, CleverDatabase, CleverDatabaseEngine, CleverDeployment,
  CleverFsBucket, CleverKubernetesCluster, CleverKubernetesTopology, CleverLogDestination as To, CleverLogDrain,
  CleverLogKind, CleverNetworkGroup, CleverOAuthConsumer,
} from '../../../src';
import {
  AWKWARD, bare, HASH, OWNED, REPOSITORY, runtimeOf, sampleOf, secret, UUID,
} from '../../constructs/clevercloud/fixture';

const URL = 'https://example.com/a';
const KINDS = ['configprovider', 'keycloak', 'materia_kv', 'matomo', 'metabase', 'otoroshi', 'pulsar'];

/** A stack whose provider, if it were the real one, would reach nothing. */
export function connected(alias?: string) {
  const stack = bare();
  const key = secret(stack);
  const { provider } = new CleverCloudConnection(stack, 'clever', {
    organisation: `orga_${UUID}`, apiUrl: 'http://127.0.0.1:1', alias,
    oauthToken: key, oauthSecret: key, consumerKey: key, consumerSecret: key,
  });
  return { stack, key, provider };
}

export function defaults(): TerraformStack {
  const { stack, key } = connected();
  const [app] = Object.keys(OWNED).map((type) => new CleverApp(stack, type, { runtime: runtimeOf(type) }));
  for (const engine of Object.values(CleverDatabaseEngine)) new CleverDatabase(stack, engine, { engine, plan: 's' });
  for (const kind of KINDS) new CleverAddOn(stack, kind, { kind });
  for (const kind of ['elasticsearch', 'mailpace']) new CleverAddOn(stack, kind, { kind, plan: 's' });
  new CleverCellar(stack, 'cellar').addBucket('assets');
  new CleverFsBucket(stack, 'files');
  new CleverNetworkGroup(stack, 'group');
  new CleverOAuthConsumer(stack, 'consumer', { rights: ['access_organisations'], baseUrl: URL, logoUrl: URL });
  new CleverKubernetesCluster(stack, 'k8s').addNodeGroup('general', { flavor: 'S', count: 1 });
  [
    To.datadog(key), To.elasticsearch({ url: URL, index: 'i', username: 'u', password: key }), To.http(URL),
    To.newRelic(key, URL), To.ovh(key, URL), To.syslogTcp('tcp://a:1'), To.syslogUdp('udp://a:1'),
  ].forEach((destination, index) => new CleverLogDrain(stack, `drain${index}`, { app, destination }));
  return stack;
}

/** Every variable that a runtime owns and that may be given together. */
export function ownedBy(type: string): [name: string, attribute: string][] {
  return Object.entries(OWNED[type])
    .filter(([name]) => !['CC_REDIRECTIONIO_BACKEND_PORT', 'CC_NPM_BASIC_AUTH', 'CC_PRE_RUN_HOOK'].includes(name));
}

export function allOptions(): TerraformStack {
  const { stack, key, provider } = connected('other');
  const base = { provider, tags: [AWKWARD], deletionProtection: true };
  const shared = { ...base, name: AWKWARD, region: 'PARHDS' };
  const flags = { encryption: true, directHostOnly: true };
  const { POSTGRESQL, MYSQL, MONGODB, REDIS } = CleverDatabaseEngine;
  const databases = [
    { engine: POSTGRESQL, ...flags, version: '17', backup: false, locale: 'fr_FR' },
    { engine: MYSQL, ...flags, version: '8.4', backup: false, skipLogBin: true },
    { engine: MONGODB, ...flags },
    { engine: REDIS },
  ].map((props) => new CleverDatabase(stack, props.engine, { ...shared, ...props, plan: 'XS_SML' }));
  const addons = [
    ...KINDS.slice(1).map((kind) => ({ ...shared, kind, version: /keycloak|otoroshi/.test(kind) ? '1' : undefined })),
    { ...shared, kind: 'elasticsearch', plan: 's', version: '8', encryption: true, kibana: true, apm: true },
  ].map((props) => new CleverAddOn(stack, props.kind, props));
  const mail = new CleverAddOn(stack, 'mail', { ...shared, kind: 'mailpace', plan: 'solo' });
  const config = new CleverAddOn(stack, 'config', {
    ...base, kind: 'configprovider', environment: { A: AWKWARD }, secrets: { B: key },
  });
  const cellar = new CleverCellar(stack, 'cellar', shared);
  const bucket = cellar.addBucket('assets', { name: 'shop.assets', deletionProtection: false });
  const files = new CleverFsBucket(stack, 'files', { ...shared, region: 'rbx' });
  const group = new CleverNetworkGroup(stack, 'group', { ...base, name: 'Shop', description: AWKWARD });
  const peers = [...databases, addons[addons.length - 1], mail].map((member) => group.addMember(member));
  const consumer = new CleverOAuthConsumer(stack, 'consumer', {
    provider, rights: ['manage_ssh_keys'], baseUrl: URL, logoUrl: URL, websiteUrl: URL, description: AWKWARD,
  });

  const login = { username: 'ci', password: key };
  const deployments = [
    CleverDeployment.head(REPOSITORY, login), CleverDeployment.commit(REPOSITORY, HASH, login),
    CleverDeployment.branch(REPOSITORY, 'main'), CleverDeployment.tag(REPOSITORY, 'v1'),
    CleverDeployment.githubHook('https://github.com/a/b.git'),
  ];
  const apps = Object.keys(OWNED).map((type, index) => {
    const owned = ownedBy(type).map(([name, attribute]) => [name, sampleOf(type, attribute)?.[0] ?? key]);
    const app = new CleverApp(stack, type, {
      ...shared, runtime: runtimeOf(type), deployment: deployments[index % deployments.length], description: AWKWARD,
      minInstances: 2, maxInstances: 4, minFlavor: 's', maxFlavor: 'xl', buildFlavor: 'm', stickySessions: true,
      redirectHttps: false, domains: ['example.com/api'], hooks: { preRun: AWKWARD }, dependsOn: [bucket.resource],
      environment: { ...Object.fromEntries(owned), TEXT: AWKWARD, PEER: peers[0], BUCKET: bucket.bucketName },
      secrets: { A: mail.output('API_TOKEN'), B: databases[3].uri, C: consumer.secret, D: addons[0].output('host') },
      exposedEnvironment: { TEXT: AWKWARD },
    });
    app.link(...databases, config, cellar);
    if (type !== 'docker') app.mount(files, '/storage');
    group.addMember(app);
    return app;
  });
  const [app] = apps;
  app.link(apps[1]);
  app.linkById(`app_${UUID}`);
  [
    To.datadog(key, URL), To.elasticsearch({ url: URL, index: 'i', username: 'u', password: key, verifyTls: false }),
    To.http(key), To.newRelic(key, URL), To.ovh(key, URL, AWKWARD), To.syslogTcp('tcp://a:1', key),
    To.syslogUdp('udp://a:1', key),
  ].forEach((destination, at) =>
    new CleverLogDrain(stack, `drain${at}`, { app, destination, kind: CleverLogKind.AUDIT }));
  const topologies = Object.values(CleverKubernetesTopology);
  const [cluster] = topologies.map((topology) => new CleverKubernetesCluster(stack, topology, {
    ...base, kubernetesVersion: '1.36', controlPlane: { topology, flavor: 'm', count: 3 }, nodeAutoprovisioning: true,
    persistentStorage: true,
  }));
  cluster.addNodeGroup('general', { flavor: 'l', count: 16 });

  const { cname, ipAddresses } = app.loadBalancer();
  const { createdAt, downloadUrl } = databases[0].latestBackup();
  new TerraformOutput(stack, 'open', { value: { cname, ipAddresses, createdAt, port: databases[0].port } });
  new TerraformOutput(stack, 'kubeconfig', { value: cluster.kubeconfig, sensitive: true });
  new TerraformOutput(stack, 'backup', { value: downloadUrl, sensitive: true });
  return stack;
}
