import * as fs from 'node:fs';
import * as path from 'node:path';
import { mirrorOnlyConfig, PLATFORM } from '../../sandbox/tools/provider-sources';
import { shellQuote } from '../../sandbox/tools/process';
import { type Engine, ENGINES, Workspace } from './support/engine';
import { program } from './support/providers';

const SOURCE = 'example.test/acme/acme';
const required = { type: 'string', required: true };
const computed = { type: 'string', computed: true };
const inner = { name: required, id: computed };

/** One of each shape that a provider's schema can take. */
const ACME = {
  format_version: '1.0',
  provider_schemas: {
    [SOURCE]: {
      provider: { block: {} },
      resource_schemas: {
        acme_server: {
          block: {
            attributes: {
              ...inner,
              region: { type: 'string', optional: true, computed: true },
              password: { type: 'string', optional: true, write_only: true },
              token: { type: 'string', optional: true, sensitive: true },
              labels: { type: ['map', ['object', { id: 'number' }]], optional: true },
              owner: { nested_type: { nesting_mode: 'single', attributes: inner }, optional: true },
              hosts: { nested_type: { nesting_mode: 'set', attributes: inner }, optional: true },
            },
            block_types: {
              disk: { nesting_mode: 'list', max_items: 2, block: { attributes: inner } },
              hooks: { nesting_mode: 'single', block: { attributes: inner } },
            },
          },
        },
      },
      data_source_schemas: { acme_image: { block: { attributes: inner } } },
      action_schemas: { acme_reboot: { block: { attributes: { server: required } } } },
    },
  },
};

async function withSchema(engine: Engine, schema: any, body: object, use: (workspace: Workspace) => Promise<void>) {
  const [source] = Object.keys(schema.provider_schemas);
  const name = path.basename(source);
  const workspace = new Workspace(engine);
  try {
    const [mirror, file, config] = ['mirror', 'schema.json', 'cli.tfrc'].map((each) => path.join(workspace.dir, each));
    const folder = path.join(mirror, source, '1.0.0', PLATFORM);
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(file, JSON.stringify(schema));
    const script = `#!/bin/sh\nexec ${shellQuote(program('schema-provider'))} ${shellQuote(file)}\n`;
    fs.writeFileSync(path.join(folder, `terraform-provider-${name}`), script, { mode: 0o755 });
    fs.writeFileSync(config, mirrorOnlyConfig(mirror));
    workspace.env.TF_CLI_CONFIG_FILE = config;
    await workspace.load({ terraform: { required_providers: { [name]: { source } } }, ...body });
    await use(workspace);
  } finally {
    await workspace.dispose();
  }
}

const server = (attributes: object) => ({ resource: { acme_server: { one: { name: 'one', ...attributes } } } });

describe.each(ENGINES)('the schema-only provider on %s', (engine) => {
  test.concurrent('validates and plans, with computed attributes unknown, and refuses to apply', () => {
    const body = {
      data: { acme_image: { base: { name: 'base' } } },
      ...server({
        name: '${data.acme_image.base.id}',
        password: 'write-only-secret',
        token: 'sensitive-secret',
        labels: { a: { id: 1 } },
        owner: { name: 'ops' },
        hosts: [{ name: 'a' }],
        disk: [{ name: 'root' }],
      }),
    };
    return withSchema(engine, ACME, body, async (workspace) => {
      await workspace.validate();
      const plan = await workspace.plan();
      expect(plan.changes).toEqual([{ address: 'acme_server.one', actions: ['create'] }]);
      const { after, after_unknown: unknown } = plan.json.resource_changes[0].change;
      expect(after).toMatchObject({ name: 'schema-only', password: null, labels: { a: { id: 1 } }, hooks: null });
      const id = { id: true };
      expect(unknown).toMatchObject({ ...id, region: true, owner: id, hosts: [id], disk: [id] });
      expect(plan.text).not.toContain('-secret');
      await expect(workspace.apply()).rejects.toThrow(/schema-only provider cannot apply[^]*example.test\/acme\/acme/);
      expect(await workspace.stateList()).toEqual(['data.acme_image.base']);
    });
  });

  test.concurrent.each([
    ['an unknown attribute', { nmae: 'x' }, /named "nmae"/],
    ['a missing nested attribute', { owner: {} }, /"name" is\s+required/],
    ['a wrong type', { labels: { a: { id: 'x' } } }, /number\s+is\s+required/],
    ['too many blocks', { disk: [{ name: 'a' }, { name: 'b' }, { name: 'c' }] }, /Too many disk blocks/],
    ['a read-only attribute', { disk: [{ name: 'a', id: 'x' }] }, /Read-only attribute|unconfigurable/],
  ])('refuses %s', (_title, attributes, message) =>
    withSchema(engine, ACME, server(attributes), (workspace) => expect(workspace.validate()).rejects.toThrow(message)));
});

test.concurrent('it checks and plans actions, which only Terraform has, and refuses to invoke them', async () => {
  const action = (config: object) => ({ action: { acme_reboot: { now: { config } } } });
  await withSchema('terraform', ACME, action({ server: 'one' }), async (workspace) => {
    const invoke = '-invoke=action.acme_reboot.now';
    expect((await workspace.plan(invoke)).json.action_invocations).toHaveLength(1);
    await expect(workspace.apply(invoke)).rejects.toThrow('cannot invoke an action');
  });
  await withSchema('terraform', ACME, action({ sevrer: 'one' }), (workspace) =>
    expect(workspace.validate()).rejects.toThrow('sevrer'));
});

const recordings = path.join(__dirname, '..', '..', 'schemas');

test.concurrent.each(fs.readdirSync(recordings))('it serves schemas/%s unchanged', async (file) => {
  const recorded = JSON.parse(fs.readFileSync(path.join(recordings, file), 'utf8'));
  const kinds = ['provider', 'resource_schemas', 'data_source_schemas', 'ephemeral_resource_schemas', 'action_schemas'];
  const essence = (schema: any) => {
    const [provider] = Object.values<any>(schema.provider_schemas);
    const withoutProse = (key: string, value: unknown) =>
      ['description_kind', 'deprecation_message'].includes(key) ? undefined : value;
    return kinds.map((kind) => JSON.parse(JSON.stringify(provider[kind] ?? {}, withoutProse)));
  };
  await withSchema('terraform', recorded, {}, async (workspace) => {
    const { stdout } = await workspace.run(['providers', 'schema', '-json']);
    expect(essence(JSON.parse(stdout))).toEqual(essence(recorded));
  });
});
