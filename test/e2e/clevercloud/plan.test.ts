// The provider is the schema-only one, which checks names and types and plans a creation, and nothing more.
import { TerraformStack } from 'cdktf';
import { Environment } from '../../../examples/clever-app/environment';
import { preview, previewId, production } from '../../../examples/clever-app/settings';
import {
  CleverCellar, CleverDatabaseQuery, CleverFsBucket, CleverFsBucketUpload, CleverReboot, CleverActionEvent,
} from '../../../src';
import { findingsOf } from '../../../src/analysis/findings';
import { readPlan } from '../../../src/analysis/model';
import { AWKWARD, cleverApp, database, OWNED, sampleOf, SCHEMA, UUID } from '../../constructs/clevercloud/fixture';
import { jsonOf, only } from '../../support/inspect';
import { newApp, synth } from '../../support/synth';
import { Engine, ENGINES, Plan, Workspace } from '../support/engine';
import { allOptions, connected, defaults, ownedBy } from './stacks';

const SECRET = 'hunter22';

async function using<T>(engine: Engine, stack: TerraformStack | object, use: (space: Workspace) => Promise<T>) {
  const dummies = { CC_ORGANISATION: `orga_${UUID}`, CC_OAUTH_TOKEN: 'dummy', CC_OAUTH_SECRET: 'dummy' };
  const workspace = new Workspace(engine, { TF_VAR_secret: SECRET, TF_VAR_session_key: SECRET, ...dummies });
  try {
    await workspace.load(stack instanceof TerraformStack ? synth(stack).dir : stack);
    return await use(workspace);
  } finally {
    await workspace.dispose();
  }
}

async function validPlan(workspace: Workspace): Promise<Plan> {
  expect(JSON.parse((await workspace.run(['validate', '-json'])).stdout).diagnostics).toEqual([]);
  const plan = await workspace.plan();
  expect(plan.text).not.toContain(SECRET);
  return plan;
}

const typesIn = ({ json }: Plan) => [...new Set(json.resource_changes.map(({ type }: any) => type))].sort();
const after = ({ json }: Plan, type: string) =>
  json.resource_changes.find((each: any) => each.type === `clevercloud_${type}`).change.after;

/** All but the one for sellers of add-ons, and a private alpha. */
const TYPES = Object.keys(SCHEMA.resource_schemas).filter((type) => !/addon_provider|elasticsearch_cluster/.test(type));

describe.each(ENGINES)('%s', (engine) => {
  test('plans every runtime and construct with its defaults', async () => {
    expect(typesIn(await using(engine, defaults(), validPlan))).toEqual(TYPES.sort());
  });

  test('plans them with all options, and text arrives as it was written', async () => {
    const plan = await using(engine, allOptions(), validPlan);
    expect(typesIn(plan)).toEqual([...TYPES, ...Object.keys(SCHEMA.data_source_schemas)].sort());
    for (const type of Object.keys(OWNED)) {
      const [app, text] = [after(plan, type), { TEXT: AWKWARD }];
      expect(app).toMatchObject({
        name: AWKWARD, description: AWKWARD, tags: [AWKWARD], hooks: { pre_run: AWKWARD }, environment: text,
        exposed_environment: text,
      });
      for (const [, path] of ownedBy(type)) expect(app).toHaveProperty(path, sampleOf(type, path)?.[1] ?? SECRET);
    }
    expect(after(plan, 'configprovider').environment).toEqual({ A: AWKWARD, B: SECRET });
    expect(findingsOf(readPlan(plan.json)).filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  test('accepts adoption, which needs the real provider to plan', async () => {
    const { stack } = connected();
    cleverApp({ importId: `app_${UUID}` }, stack);
    database({ engine: 'mysql', importId: `mysql_${UUID}` }, stack);
    const importId = `cellar_${UUID}`;
    new CleverCellar(stack, 'cellar', { importId }).addBucket('old', { importId: `${importId}/old` });
    await using(engine, stack, async (workspace) => {
      await workspace.validate();
      await expect(workspace.plan()).rejects.toThrow('cannot import');
    });
  });

  test('fails the plan of an edit that the provider could not apply', async () => {
    // The database's own lifecycle, on a built-in resource that can be applied.
    const stack = (plan: string) => {
      const json = jsonOf(database({ engine: 'redis', plan }));
      const { postcondition } = only(json, 'clevercloud_redis').lifecycle;
      const conditions = JSON.parse(JSON.stringify(postcondition).replaceAll('self.', 'self.input.'));
      const lifecycle = { ignore_changes: ['input'], postcondition: conditions };
      const it = { input: { plan, region: 'PAR' }, lifecycle };
      return { locals: json.locals, resource: { terraform_data: { it } } };
    };
    await using(engine, stack('s_mono'), async (workspace) => {
      await workspace.apply();
      await workspace.load(stack('m_mono'));
      await expect(workspace.plan()).rejects.toThrow(/test\/db: plan cannot change in place, and is now\s+"s_mono"/);
    });
  });
});

test.each([['production', production], [previewId('Fix/${é}'), preview('Fix/${é}')]])(
  'the example plans %s', async (id, settings) => {
    const stack = new Environment(newApp(), id, { ...settings, stateBucket: undefined });
    const { json } = synth(stack);
    json.provider.clevercloud[0].endpoint = 'http://127.0.0.1:1';
    const plan = await using('terraform', json, validPlan);
    expect(after(plan, 'nodejs').deployment.commit)
      .toBe(id === 'production' ? 'refs/tags/v1.0.0' : 'refs/heads/Fix/${é}');
  },
);

describe('actions', () => {
  const SQL = 'DO $$ BEGIN RAISE NOTICE \'${a} %{b} "c" \\n\'; END $$;\n-- é\n';

  function withActions() {
    const { stack, provider } = connected('other');
    const [app, db] = [cleverApp({ provider }, stack), database({ provider }, stack)];
    const bucket = new CleverFsBucket(stack, 'files', { provider });
    app.link(db);
    new CleverDatabaseQuery(stack, 'seed', { database: db, sql: SQL })
      .triggerOn(db.resource, CleverActionEvent.AFTER_CREATE);
    new CleverDatabaseQuery(stack, 'migrate', { database: db, sql: 'select 1', outputFile: 'rows.json' })
      .triggerOn(app.resource, CleverActionEvent.BEFORE_CREATE, CleverActionEvent.BEFORE_UPDATE);
    new CleverFsBucketUpload(stack, 'upload', { bucket, source: __dirname, destination: '/' })
      .triggerOn(bucket.resource, CleverActionEvent.AFTER_CREATE, CleverActionEvent.AFTER_UPDATE);
    const restart = new CleverReboot(stack, 'restart', { app });
    for (const { resource } of [app, db]) restart.triggerOn(resource, CleverActionEvent.AFTER_UPDATE);
    return { stack, byHand: new CleverReboot(stack, 'reboot', { app }) };
  }

  test('are planned by Terraform, from a trigger or by hand, with the SQL unchanged', async () => {
    const { stack, byHand } = withActions();
    await using('terraform', stack, async (workspace) => {
      const { action_invocations: planned } = (await validPlan(workspace)).json;
      expect(planned.map(({ name }: any) => name).sort()).toEqual(['migrate', 'seed', 'upload']);
      expect(planned.find(({ name }: any) => name === 'seed').config_values.query).toBe(SQL);

      // Terraform invokes an action only on an app that exists, which the schema-only provider cannot make.
      const config = jsonOf(stack);
      config.action.clevercloud_application_reboot.reboot.config.application_id = `app_${UUID}`;
      await workspace.load(config);
      const { json } = await workspace.plan(`-invoke=${byHand.address}`);
      expect(json.action_invocations.map(({ address }: any) => address)).toContain(byHand.address);
    });
  });

  test('are refused by OpenTofu', () =>
    expect(using('tofu', withActions().stack, validPlan)).rejects.toThrow(/>= 1\.14\.0|"action"/));
});
