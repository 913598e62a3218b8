import * as fs from 'node:fs';
import * as path from 'node:path';
import { App, Fn, TerraformStack, TerraformVariable } from 'cdktf';
import { stringify } from 'yaml';
import { Checks, TalosMetalCluster, TalosPatch } from '../../src';
import { readStack } from '../../src/analysis/model';
import { chartSecret } from '../../src/analysis/rules/chart-secret';
import { patchSecret } from '../../src/analysis/rules/patch-secret';
import { newCluster, newStack, newVpc } from '../support/stacks';
import { synth, tempFolder } from '../support/synth';
import { ADD } from '../constructs/talos/addons/fixture';

const S = 'hunter22';
const V = '${var.secret}';
const base64 = (text: string) => Buffer.from(text).toString('base64');
const PEM = `-----BEGIN ED25519 PRIVATE KEY-----\n${base64(S.repeat(6))}\n-----END ED25519 PRIVATE KEY-----\n`;
const secretOf = (body: object) => ({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db' }, ...body });
const registry = (auth: object) => ({ machine: { registries: { config: { 'ghcr.io': { auth } } } } });
const document = (kind: string, body: object) => ({ apiVersion: 'v1alpha1', kind, name: 'a', ...body });

/** What a rule says of one value, which it is given as an object, as YAML and as JSON. */
function said(rule: typeof chartSecret, value: object, variable = {}): string[] {
  return ['${yamlencode(local.it)}', stringify(value), JSON.stringify(value)].map((text) => rule.check(readStack({
    variable: { secret: variable },
    locals: { it: value },
    resource: { helm_release: { it: { values: [text] } }, random_password: { a: {} } },
    data: { talos_machine_configuration: { it: { config_patches: [text] } } },
  })).map(({ message }) => message).join());
}

function finds(rule: typeof chartSecret, rows: [place: string, value: object][]) {
  test.each(rows)('finds %s', (place, value) => {
    for (const message of said(rule, value)) {
      expect(message).toMatch(/holds a literal secret at /);
      expect(message).toContain(place);
      expect(message).not.toContain(S);
    }
  });
}

function passes(rule: typeof chartSecret, rows: object[]) {
  test.each(rows)('passes %j', (value) => expect(said(rule, value)).toEqual(['', '', '']));
}

describe('patch-secret', () => {
  finds(patchSecret, [
    ['ghcr.io.auth.password', registry({ username: 'me', password: S })],
    ['ghcr.io.auth.auth', registry({ auth: base64(`me:${S}`) })],
    ['auth.auth', registry({ auth: S })],
    ['auth.identityToken', registry({ identityToken: S })],
    ['auth', document('RegistryAuthConfig', { auth: S })],
    ['clientIdentity.key', document('RegistryTLSConfig', { clientIdentity: { cert: 'a', key: PEM } })],
    ['machine.ca.key', { machine: { ca: { key: base64(PEM) } } }],
    ['machine.token', { machine: { token: `abcdef.${S}` } }],
    ['cluster.secret', { cluster: { secret: S } }],
    ['secretboxEncryptionSecret', { cluster: { secretboxEncryptionSecret: S } }],
    ['privateKey', document('WireguardConfig', { privateKey: `/${base64(S.repeat(4))}` })],
    ['peers[0].presharedKey', document('WireguardConfig', { peers: [{ publicKey: 'a', presharedKey: S }] })],
    ['static.passphrase', document('VolumeConfig', { encryption: { keys: [{ static: { passphrase: S } }] } })],
    ['apiToken', document('HCloudVIPConfig', { apiToken: S })],
    ['apiUrl', document('SideroLinkConfig', { apiUrl: `https://a.example.com/?jointoken=${S}` })],
    ['environment[0]', document('ExtensionServiceConfig', { environment: [`TS_AUTHKEY=${S}`] })],
    ['env.https_proxy', { machine: { env: { https_proxy: `http://me:${S}@proxy:3128` } } }],
    ['files[0].content', { machine: { files: [{ content: `[a.auth]\n  password = "${S}"\n` }] } }],
    ['Authorization', { cluster: { extraManifestHeaders: { Authorization: `Bearer ${S}` } } }],
    ['contents.stringData.a', {
      cluster: { inlineManifests: [{ contents: stringify(secretOf({ stringData: { a: S } })) }] },
    }],
  ]);
  passes(patchSecret, [
    registry({ username: 'me', password: V }),
    registry({ auth: `\${base64encode("me:${V}")}` }),
    registry({ password: '', $patch: 'delete' }),
    { machine: { ca: { crt: base64('-----BEGIN CERTIFICATE-----\nabcdefghijklmnopqrstuvwxyz\n'), key: '' } } },
    { machine: { kubelet: { extraConfig: { registerWithTaints: [{ key: 'dedicated', value: 'db' }] } } } },
    { cluster: { apiServer: { extraArgs: { 'token-auth-file': '/etc/a', 'enable-bootstrap-token-auth': 'true' } } } },
    { cluster: { apiServer: { extraArgs: { 'anonymous-auth': 'false', 'authorization-mode': 'Node,RBAC' } } } },
    document('WireguardConfig', { privateKey: V, peers: [{ publicKey: base64(S.repeat(4)) }] }),
  ]);
});

describe('chart-secret', () => {
  finds(chartSecret, [
    ['grafana.adminPassword', { grafana: { adminPassword: S } }],
    ['auth.password', { auth: { existingSecret: '', password: 'password' } }],
    ['auth.rootPassword', { auth: { rootPassword: 12345678 } }],
    ['password', { password: `$${S}!` }],
    ['db.pass', { db: { pass: S } }],
    ['s3.secretKey', { s3: { accessKey: 'me', secretKey: S } }],
    ['aws_secret_access_key', { aws_secret_access_key: S }],
    ['oidc.clientSecret', { oidc: { clientSecret: S } }],
    ['githubSecret', { configs: { secret: { githubSecret: `${S}+A` } } }],
    ['webhook.secret', { webhook: { secret: '0123456789abcdef0123456789abcdef' } }],
    ['datadog.apiKey', { datadog: { apiKey: S } }],
    ['env[1].value', { env: [{ name: 'A', value: 'b' }, { name: 'DB_PASSWORD', value: S }] }],
    ['env.APP_SECRET', { env: { APP_SECRET: S } }],
    ['args[0]', { args: [`--db-password=${S}`] }],
    ['url', { url: `postgres://me:${S}@db/shop` }],
    ['tls.key', { tls: { key: PEM } }],
    ['config.smtp.auth_password', { config: `smtp:\n  auth_password: ${S}\n` }],
    ['config.auths.a.auth', { config: JSON.stringify({ auths: { a: { auth: base64(`me:${S}`) } } }) }],
    ['anything', { anything: `ghp_${'a'.repeat(36)}` }],
    ['extraObjects[0].data.a', { extraObjects: [secretOf({ data: { a: base64(S) } })] }],
    ['items[0].stringData.a', { kind: 'List', items: [secretOf({ stringData: { a: S } })] }],
    ['stringData.url', secretOf({ stringData: { url: `https://me:${S}@a` } })],
    ['stringData.a.password', secretOf({ stringData: { a: `token: ${V}\npassword: ${S}\n` } })],
  ]);
  passes(chartSecret, [
    { auth: { existingSecret: 'name', passwordKey: 'password', password: '', token: null } },
    { existingSecretKey: 'a1', existingSecretPasswordKey: 'a1', passwordSecretKey: 'a1', existingClientSecret: 'a' },
    { auth: { secretKeys: { adminPassword: 'admin-password' } }, existingSecret: { name: 'a', password: 'pw' } },
    { secret: 'shop-tls', tlsSecret: 'kube-system/tls', imagePullSecret: 'regcred', secretName: 'a', secret2: 'a' },
    { secretKey: 'secret-key', a: { secretName: 'db', secretKey: 'uri' }, privateKey: 'tls.key' },
    { data: [{ secretKey: 'db1', remoteRef: { key: 'a' } }], privateKeySecretRef: { name: 'a' } },
    { env: [{ name: 'PASSWORD', valueFrom: { secretKeyRef: { name: 'a', key: 'b' } } }, { name: 'A', value: 'b' }] },
    { automountServiceAccountToken: false, usePassword: 'true', token: 0, bypass: 'a', tokenTtl: '1h', auth: 'ldap' },
    { bearerTokenFile: '/a', token: '/var/run/secrets/token', passwordFile: 'a', topologyKey: 'zone', accessKey: 'me' },
    { password: '$(DB_PASSWORD)', token: '$${TOKEN}', clientSecret: '$oidc.clientSecret', apiKey: '{{ .Values.a }}' },
    { password: '$__file{/a}', token: '<path:a#b>', apiKey: 'vault:a/b#c', secret: 'ENC[AES256_GCM,data:a]' },
    { argocdServerAdminPassword: `$2a$10$${'a'.repeat(53)}` },
    { annotations: { 'checksum/secret': 'a'.repeat(64), 'cert-manager.io/issue-token': 'a' } },
    { password: V, url: `postgres://me:${V}@db`, args: [`--password=${V}`], b: 'redis://:$(PASSWORD)@a' },
    { password: '${random_password.a.result}', token: '${file("a")}', apiKey: '${join(":", ["me", var.secret])}' },
    { script: 'TOKEN=$(cat /t)\n# password=example\ntoken = read(a)\necho "Wrong password: try again"\n' },
    { summary: 'Invalid token: expired', url: 'ssh://git@example.com:22/a' },
    secretOf({ type: 'Opaque', stringData: { username: 'me', password: V, empty: '' } }),
    secretOf({ stringData: { type: 'git', url: 'https://a/b.git', insecure: 'true', sshPrivateKey: V } }),
    secretOf({ data: { 'tls.crt': base64('a'), 'tls.key': '${base64encode(var.secret)}', 'a': base64('{}') } }),
    secretOf({ type: 'kubernetes.io/service-account-token' }),
    { kind: 'ConfigMap', data: { a: 'b' } },
    { kind: 'SealedSecret', spec: { encryptedData: { password: 'AgBy3i4OJSWK' } } },
    { kind: 'CustomResourceDefinition', spec: { description: 'For example:\npassword: abc' } },
  ]);

  test('reads a variable\'s default, and set blocks', () => {
    expect(said(chartSecret, { password: V }, { default: S }))
      .toEqual(Array(3).fill(expect.stringContaining('password')));
    const release = { set: [{ name: 'a.password', value: S }], set_sensitive: [{ name: 'b', value: S }] };
    expect(chartSecret.check(readStack({ resource: { helm_release: { release } } })))
      .toMatchObject([{ message: expect.stringMatching(/at a\.password, b$/) }]);
  });

  test('passes over comments, and warns of what it cannot read', () => {
    const check = (text: string) =>
      chartSecret.check(readStack({ resource: { helm_release: { a: { values: [text] } } } }));
    expect(check('# password: example\n# url: postgres://me:example@db\na: b\n')).toEqual([]);
    for (const text of ['${module.a.values}', '${yamlencode({password = module.a.b})}']) {
      expect(check(text)).toMatchObject([{ unknown: true }]);
    }
  });
});

describe('at synth', () => {
  let warn: jest.SpyInstance;
  beforeEach(() => void (warn = jest.spyOn(console, 'warn').mockImplementation()));
  afterEach(() => warn.mockRestore());

  function appOf(edition: number, folder = tempFolder()) {
    const context = { 'cdktfJsonPath': path.join(folder, 'cdktf.json'), 'cdktf-sovereign:edition': edition };
    return new App({ outdir: path.join(folder, 'cdktf.out'), context });
  }
  function file(content: object) {
    const name = path.join(tempFolder(), 'file.yaml');
    fs.writeFileSync(name, stringify(content));
    return name;
  }
  const metal = (stack: TerraformStack, patches: TalosPatch[] = [], own: TalosPatch[] = []) =>
    new TalosMetalCluster(stack, 'metal', {
      talosVersion: 'v1.13.0',
      kubernetesVersion: '1.35.0',
      controlPlanes: [{ name: 'one', address: '10.0.1.11', installDisk: '/dev/sda', patches: own }],
      patches,
    });
  const chart = (stack: TerraformStack, options: object) =>
    metal(stack).addHelmChart('db', { chart: 'oci://127.0.0.1/db', version: '1.0.0', ...options });
  const secret = (password: string) => secretOf({ stringData: { password } });

  describe.each<[string, string, (stack: TerraformStack, password: string) => unknown]>([
    ['patch-secret', 'an object', (stack, auth) => metal(stack, [TalosPatch.fromObject(registry({ auth }))])],
    ['patch-secret', 'a machine\'s text', (stack, password) =>
      metal(stack, [], [TalosPatch.fromYaml(stringify(registry({ password })))])],
    ['patch-secret', 'a file', (stack, password) => metal(stack, [TalosPatch.fromFile(file(registry({ password })))])],
    ['patch-secret', 'a CloudStack cluster\'s auth', (stack, auth) =>
      newCluster({ patches: [TalosPatch.fromObject(registry({ auth }))] }, newVpc({}, newStack(App.of(stack), 'b')))],
    ['chart-secret', 'values', (stack, password) => chart(stack, { values: { password } })],
    ['chart-secret', 'an encoded value', (stack, password) =>
      chart(stack, { values: { password: Fn.base64encode(password) } })],
    ['chart-secret', 'valuesYaml', (stack, password) =>
      chart(stack, { valuesYaml: `a: \${b}\npassword: ${password}` })],
    ['chart-secret', 'valuesFile', (stack, password) => chart(stack, { valuesFile: file({ password }) })],
    ['chart-secret', 'an add-on', (stack, adminPassword) =>
      metal(stack).addMonitoring({ values: { grafana: { adminPassword } } })],
    ['chart-secret', 'an application', (stack, password) => {
      const cluster = metal(stack);
      cluster.addArgoCd();
      ADD.application(cluster, { source: { repoUrl: 'git@example.com:a.git', path: '.', helmValues: { password } } });
    }],
    ['chart-secret', 'a manifest\'s objects', (stack, text) =>
      metal(stack).addManifest('m', { objects: [secret(text)] })],
    ['chart-secret', 'a manifest\'s text', (stack, text) =>
      metal(stack).addManifest('m', { yaml: `# a\n---\n${stringify(secret(text))}` })],
    ['chart-secret', 'a manifest\'s file', (stack, text) =>
      metal(stack).addManifest('m', { files: [file(secret(text))] })],
  ])('%s in %s', (id, _, build) => {
    const run = (edition: number, value: (stack: TerraformStack) => string, acknowledge = false) => {
      const stack = new TerraformStack(appOf(edition), 'a');
      build(stack, value(stack));
      if (acknowledge) Checks.of(App.of(stack)).acknowledge(id, 'a throwaway for the test');
      synth(stack);
      return warn.mock.calls.splice(0).join('\n');
    };

    test('warns in edition 1, and fails in edition 2 unless it is acknowledged', () => {
      const warnings = run(1, () => S);
      expect(warnings).toContain(`(an error from edition 2) [${id}]`);
      expect(warnings).not.toContain(S);
      expect(() => run(2, () => S)).toThrow(`[${id}]`);
      expect(run(2, () => S, true)).not.toContain(id);
    });

    test('takes a variable', () => {
      expect(run(2, (stack) => new TerraformVariable(stack, 'v', { sensitive: true }).stringValue)).not.toContain(id);
    });
  });

  test('the library\'s own patches and values hold none', () => {
    const cluster = newCluster({}, newVpc({}, newStack(appOf(2))));
    for (const add of Object.values(ADD)) add(cluster);
    synth(TerraformStack.of(cluster));
    expect(warn.mock.calls.join()).not.toMatch(/(patch|chart)-secret/);
  });
});
