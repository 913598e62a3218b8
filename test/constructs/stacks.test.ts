import childProcess from 'node:child_process';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { STACKS } from '../support/apps';
import { all, blocksOf } from '../support/inspect';
import { newApp, synth } from '../support/synth';

const ROOT = path.resolve(__dirname, '..', '..');

describe.each(Object.keys(STACKS))('%s', (name) => {
  const { dir, json } = synth(STACKS[name](newApp()));

  // A changed address destroys what users have deployed. Edit these lists by hand, and only with a `moved` block.
  test('keeps its addresses', () => {
    const pinned = fs.readFileSync(path.join(__dirname, 'addresses', `${name}.txt`), 'utf8');
    expect(Object.keys(blocksOf(json)).sort()).toEqual(pinned.trim().split(/\r?\n/));
  });

  test('is the same when synthesized again in another folder', () => {
    expect(JSON.stringify(synth(STACKS[name](newApp())).json)).toBe(JSON.stringify(json));
  });

  // Several of cdktf's own classes run `terraform version`, once for each instance.
  test('is synthesized without running any program', () => {
    const exec = jest.spyOn(childProcess, 'execSync').mockReturnValue('1.10.0');
    synth(STACKS[name](newApp()));
    const commands = exec.mock.calls.map(([command]) => command);
    exec.mockRestore();
    expect(commands).toEqual([]);
  });

  test('holds no absolute path and no unresolved token', () => {
    // cdktf's own default backend is an absolute path.
    const ours = JSON.stringify(json, (key, value) => (key === 'backend' && value.local ? undefined : value));
    for (const text of [ROOT, path.resolve(dir, '../../..'), 'TfToken', 'e+298']) {
      expect(ours).not.toContain(text);
    }
  });
});

describe('with every option', () => {
  const { json } = synth(STACKS['all-options'](newApp()));
  const blocks = Object.entries(blocksOf(json));

  test('the project reaches every resource that takes one', () => {
    const schemas = JSON.parse(fs.readFileSync(path.join(ROOT, 'schemas', 'cloudstack.json'), 'utf8'));
    const [{ resource_schemas: resources }] = Object.values<any>(schemas.provider_schemas);
    const takers = blocks.filter(([address]) => resources[address.split('.')[0]]?.block.attributes.project);
    expect(takers.length).toBeGreaterThan(20);
    expect(takers.filter(([, block]) => block.project !== 'p').map(([address]) => address)).toEqual([]);
  });

  test("the network's provider reaches every CloudStack block", () => {
    const providers = blocks.filter(([address]) => /^(data\.)?cloudstack_/.test(address)).map(([, b]) => b.provider);
    expect([...new Set(providers)]).toEqual(['cloudstack.other']);
  });

  test('every variable is used', () => {
    const used = new Set(JSON.stringify(json).match(/(?<=\bvar\.)\w+/g));
    expect([...used].sort()).toEqual(Object.keys(json.variable).sort());
  });

  test('each cluster has its own Helm provider, and they share the others', () => {
    const [plain, tokens] = json.provider.helm.map(({ alias }: any) => `helm.${alias}`);
    expect(plain).not.toBe(tokens);
    expect(all(json, 'helm_release').map((release) => release.provider)).toEqual([plain, plain, tokens]);
    expect([json.provider.talos, json.provider.http]).toEqual([[{}], [{}]]);
  });

  test('no two objects of a kind share a name in the cloud', () => {
    const names = blocks.filter(([address, block]) => address.startsWith('cloudstack_') && block.name)
      .map(([address, block]) => `${address.split('.')[0]} ${block.name}`);
    expect([...new Set(names)]).toEqual(names);
  });
});
