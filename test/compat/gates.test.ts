// The gates on storage, rules, answers and usage, each on deliberate breaks. `npm run compat` runs them in earnest.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { readApi } from '../../compat/api';
import { stacksIn } from '../../compat/examples';
import { stackBreaks } from '../../compat/gates';
import { readJson, releases } from '../../compat/releases';
import { ruleBreaks, Severities, severitiesIn } from '../../compat/rules';
import { Storage } from '../../compat/storage';
import { surfaceOf, unusedOf, usedBy } from '../../compat/usage';
import { sarifOf } from '../../src/cli/sarif';
import { protectedStackMissing, protectionLost } from '../../src/analysis/protection/protection';
import { RuleInfo } from '../../src/analysis/rule';
import { RULES } from '../../src/analysis/rules';
import { tempFolder } from '../support/synth';

const [release] = releases();
const first = (json: any, type: string) => Object.values<any>(json.resource[type])[0];

describe('stacks', () => {
  /** Lays out what the release's programs wrote, with an edit to one stack or to its entry in the record. */
  function breaksAfter(edited: string, edit: (json: any, entry: any) => unknown) {
    const dir = tempFolder();
    const write = (file: string, json: object) => {
      fs.mkdirSync(path.dirname(path.join(dir, file)), { recursive: true });
      fs.writeFileSync(path.join(dir, file), JSON.stringify(json));
    };
    const records: any = {};
    for (const [name, storage] of Object.entries(readJson<Record<string, Storage>>(release.storage))) {
      const [program, id] = name.split('.');
      const json: any = readJson(path.join(release.stacks, name, 'cdk.tf.json'));
      const { local } = json.terraform.backend = storage.backend as any;
      if (local) local.path = path.join(fs.realpathSync(dir), program, local.path);
      if (name === edited) edit(json, storage.protected);
      write(`${program}/main.ts`, {});
      write(`${program}/cdktf.out/stacks/${id}/cdk.tf.json`, json);
      write(`${program}/protected-resources.json`, Object.assign(records[program] ??= {}, { [id]: storage.protected }));
    }
    return stackBreaks(release, stacksIn(dir));
  }
  const keyOf = (entry: object) => Object.keys(entry)[0];
  const APPLY = 'talos_machine_configuration_apply';

  test.each<[string, string, Parameters<typeof breaksAfter>[1]]>([
    ['networks', 'key was "team/app/networks.tfstate"', (json) => (json.terraform.backend.s3.key = 'networks')],
    ['networks', 'use_lockfile was true', (json) => delete json.terraform.backend.s3.use_lockfile],
    ['clever', 'endpoints was', (json) => (json.terraform.backend.s3.endpoints.s3 = 'https://example.com')],
    ['metal', 'path was "terraform.metal.tfstate"', (json) => (json.terraform.backend.local.path += '2')],
    ['metal', 'on_destroy was', (json) => (first(json, APPLY).on_destroy.reset = !first(json, APPLY).on_destroy.reset)],
    ['metal', 'cluster_name was', (json) =>
      (Object.values<any>(json.data.talos_machine_configuration)[0].cluster_name = 'other')],
    ['networks', 'expunge was true', (json) => (first(json, 'cloudstack_instance').expunge = false)],
    ['cluster', 'protected-resources.json no longer has', (_, entry) => delete entry[keyOf(entry)]],
    ['cluster', 'protected-resources.json no longer has', (_, entry) => (entry[keyOf(entry)] = 'elsewhere')],
    ['cluster', 'the output kubeconfig is gone', (json) => delete json.output.kubeconfig],
    ['maas', 'the provider canonical/maas is gone', (json) => (json.terraform.required_providers.maas.source = 'a/b')],
    ['adopted', 'the import of', (json) => json.import.pop()],
    ['adopted', 'the reading of the state', (json) => delete json.data.terraform_remote_state],
  ])('%s fails with: %s', (id, message, edit) => {
    expect(breaksAfter(`whole-api.${id}`, edit)).toEqual([expect.stringContaining(message)]);
  });

  test('protection may spread in a stack that had some, and may neither go nor come to a stack without', () => {
    const protect = (type: string, value: boolean) => (json: any) =>
      (first(json, type).lifecycle = { ...first(json, type).lifecycle, prevent_destroy: value });
    expect(breaksAfter('talos-cluster.prod', protect('cloudstack_vpc', true))).toEqual([]);
    expect(breaksAfter('talos-cluster.prod', protect('talos_machine_secrets', false)))
      .toEqual([expect.stringContaining('prevent_destroy was true, and is false')]);
    expect(breaksAfter('talos-cluster.dev', protect('cloudstack_vpc', true)))
      .toEqual([expect.stringMatching(/prevent_destroy was \w+, and is true/)]);
  });

  test('a new entry in the record passes', () => {
    expect(breaksAfter('whole-api.cluster', (_, entry) => (entry['helm_release.more'] = 'cluster/more'))).toEqual([]);
  });
});

describe('rules', () => {
  const today: RuleInfo[] = [...RULES, protectionLost, protectedStackMissing];
  const breaksOf = (rules: RuleInfo[]) =>
    ruleBreaks(readJson<Severities>(release.rules), severitiesIn(sarifOf([], rules, '.') as any));
  const changed = (id: string, change: Partial<RuleInfo>) =>
    today.map((rule) => (rule.id === id ? { ...rule, ...change } : rule));
  const added = (change: Partial<RuleInfo>) => [...today, { ...today[0], id: 'added', ...change }];

  test.each<[string, RuleInfo[]]>([
    ['multi-cidr-rule is gone', changed('multi-cidr-rule', { id: 'several-cidrs' })],
    ['had the severity warning in edition 1, and has error', changed('multi-cidr-rule', { severity: 'error' })],
    ['had the severity error in edition 1, and has warning', changed('admin-port-open', { edition: 2 })],
    ['new rule added is an error in edition 1', added({ severity: 'error' })],
  ])('fail with: %s', (message, rules) => {
    expect(breaksOf(rules)).toEqual([expect.stringContaining(message)]);
  });

  test.each<[string, RuleInfo[]]>([
    ['a new warning', added({ severity: 'warning' })],
    ['a new error of edition 2', added({ severity: 'error', edition: 2 })],
    ['a warning that is an error from edition 2', changed('multi-cidr-rule', { severity: 'error', edition: 2 })],
  ])('pass with %s', (_, rules) => {
    expect(breaksOf(rules)).toEqual([]);
  });
});

describe('the frozen programs', () => {
  test.each(releases())('use every class and method of release $name', ({ name, api }) => {
    const upToIt = releases().filter((each) => Number(each.name) <= Number(name));
    expect(unusedOf(readApi(api), usedBy(upToIt.map(({ programs }) => programs)))).toEqual([]);
  });

  test('are not credited with what they only mention, or with a method of the same name', () => {
    const folder = tempFolder();
    fs.writeFileSync(path.join(folder, 'main.ts'), `import { MaasPool, Peer, SshKey, Tier } from 'cdktf-sovereign';
      declare const tier: Tier;
      tier.allowFrom(Peer.anyIpv4(), new MaasPool(tier, 'new SshKey()'));
      Peer.ipv4;`);
    const [api, used] = [readApi(release.api), usedBy([folder])];
    expect(surfaceOf(api).filter((member) => !unusedOf(api, used).includes(member)))
      .toEqual(['new MaasPool', 'Peer', 'Peer.anyIpv4', 'Tier', 'Tier.allowFrom']);
  });
});
