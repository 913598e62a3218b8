import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { chooseEngine, ensureMirror, ensurePrograms, toolsDir } from '../../../sandbox/tools';
import { once } from '../../../sandbox/tools/cache';
import { shellQuote, start } from '../../../sandbox/tools/process';
import { hashGoSources } from '../../../sandbox/tools/programs';
import { findRealProvider, HOSTS, PLATFORM } from '../../../sandbox/tools/provider-sources';
import { PROVIDER_PINS } from '../../../src/constructs/core/provider-pins';

let home: string;
let env: NodeJS.ProcessEnv;

beforeEach(() => {
  home = fs.mkdtempSync(path.join(os.tmpdir(), "tools 'test-"));
  env = { HOME: home, PATH: [path.join(home, 'bin'), path.join(home, 'later')].join(path.delimiter) };
});
afterEach(() => fs.rmSync(home, { recursive: true }));

function script(file: string, body: string) {
  const target = path.join(home, file);
  fs.mkdirSync(path.dirname(target), { recursive: true });
  fs.writeFileSync(target, `#!/bin/sh\nPATH=${shellQuote(process.env.PATH!)}\n${body}\n`, { mode: 0o755 });
  return target;
}

const calls = () => fs.readFileSync(path.join(home, 'calls'), 'utf8').trim().split('\n');

test('the cache follows SOVEREIGN_TOOLS_DIR, then XDG_CACHE_HOME, then HOME', () => {
  expect(toolsDir({ env: { HOME: '/h', XDG_CACHE_HOME: '/x', SOVEREIGN_TOOLS_DIR: '/s' } })).toBe('/s');
  expect(toolsDir({ env: { HOME: '/h', XDG_CACHE_HOME: '/x' } })).toBe('/x/cdktf-sovereign');
  expect(toolsDir({ env: { HOME: '/h' } })).toBe('/h/.cache/cdktf-sovereign');
});

describe('once', () => {
  test('starts afresh after a failure, and after a holder that died', async () => {
    const dir = path.join(home, 'thing');
    const fail = async () => {
      script('thing/half', '');
      throw new Error('no space');
    };
    await expect(once(dir, fail)).rejects.toThrow('no space');
    fs.symlinkSync(String(spawnSync('true').pid), `${dir}.lock.0`);
    await once(dir, async () => void script('thing/whole', ''));
    expect(fs.readdirSync(dir)).toEqual(['.complete', 'whole']);
  });
});

describe('programs', () => {
  test('the first on PATH that is new enough is taken', async () => {
    script('bin/terraform', 'echo Terraform v1.11.4');
    const terraform = script('later/terraform', 'echo Terraform v1.14.0');
    const minio = script('bin/minio', 'echo minio version RELEASE.2025-02-03T21-03-04Z');
    const go = script('bin/go', 'echo go version go1.27 linux/amd64');
    expect(await ensurePrograms(['terraform', 'minio', 'go'], { env })).toEqual({ terraform, minio, go });
  });

  test('one message names all that is missing, and why', async () => {
    script('bin/terraform', 'echo Terraform v1.11.4');
    script('bin/cs', 'echo Coursier');
    const { message } = await ensurePrograms(['terraform', 'cs', 'schema-provider'], { env }).catch((error) => error);
    expect(message).toMatch(/terraform 1.14.0 or later.*bin\/terraform is 1.11.4 \[micromamba\]/);
    expect(message).toMatch(/cs, from.*some other program.*\[python3\]/);
    expect(message).toMatch(/go 1.26.1 or later/);
    expect(message).not.toContain('etcd');
  });

  test('a missing one is installed from conda-forge, once, however many ask', async () => {
    script('bin/micromamba', 'echo "$@" >> "$HOME/calls"; sleep 0.2; mkdir -p "$5/bin"; touch "$5/bin/etcd"');
    const found = await Promise.all([1, 2, 3].map(() => ensurePrograms(['etcd'], { env })));
    expect(found.map(({ etcd }) => fs.existsSync(etcd))).toEqual([true, true, true]);
    expect(calls()).toEqual([expect.stringMatching(/--override-channels -c conda-forge etcd=3.4.16$/)]);
  });

  test('OpenTofu on PATH saves installing Terraform', async () => {
    expect(await chooseEngine({ env })).toBe('terraform');
    script('bin/tofu', 'echo OpenTofu v1.11.5');
    expect(await chooseEngine({ env })).toBe('tofu');
  });

  test('a Go build is keyed by its sources and not by its tests', () => {
    const keyAfter = (file: string, text: string) => (script(file, text), hashGoSources(home));
    const first = keyAfter('internal/a.go', 'one');
    expect(keyAfter('internal/a_test.go', 'one')).toBe(first);
    expect(keyAfter('internal/a.go', 'two')).not.toBe(first);
  });
});

describe('providers', () => {
  const location = (host: string, name: keyof typeof PROVIDER_PINS) => {
    const { source, version } = PROVIDER_PINS[name];
    return `${host}/${source.toLowerCase()}/${version}/${PLATFORM}/terraform-provider-${name}_v${version}`;
  };

  test('a named mirror wins over the usual one, and neither run disturbs the other', async () => {
    for (const name of Object.keys(PROVIDER_PINS) as (keyof typeof PROVIDER_PINS)[]) {
      script(`.terraform.d/plugins/${location(HOSTS[0], name)}`, 'echo usual');
    }
    script(`named/${location(HOSTS[0], 'talos')}`, 'echo named');
    const usual = await ensureMirror({ env });
    const named = await ensureMirror({ env: { ...env, SOVEREIGN_PROVIDER_MIRROR: path.join(home, 'named') } });
    for (const host of HOSTS) {
      const answer = async (dir: string) =>
        (await start(path.join(dir, location(host, 'talos')), [], { env }).done).stdout;
      expect([await answer(usual.dir), await answer(named.dir)]).toEqual(['usual\n', 'named\n']);
    }
    expect(fs.readFileSync(named.cliConfig, 'utf8')).not.toContain('direct');
  });

  test('a misspelt mirror is an error, not a silent skip', async () => {
    await expect(ensureMirror({ env: { ...env, SOVEREIGN_PROVIDER_MIRROR: path.join(home, 'typo') } }))
      .rejects.toThrow(/SOVEREIGN_PROVIDER_MIRROR names .*typo, which is not a folder/);
  });

  test('the registry is asked only on request, and its download serves later runs', async () => {
    const file = location(HOSTS[0], 'talos');
    script('bin/terraform', `[ "$1" = version ] && echo Terraform v1.15.5 && exit
      echo "$1 $2" >> "$HOME/calls"; mkdir -p ${path.dirname(file)}; cp "$0" ${file}`);
    const pin = { name: 'talos', ...PROVIDER_PINS.talos };
    expect(await findRealProvider(pin, { env })).toBeUndefined();
    const downloaded = await findRealProvider(pin, { env, registry: true });
    expect(downloaded?.origin).toBe('the Terraform Registry');
    expect(await findRealProvider(pin, { env })).toEqual(downloaded);
    expect(calls()).toEqual(['providers mirror']);
  });
});
