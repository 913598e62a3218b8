import { TerraformOutput, TerraformStack, TerraformVariable } from 'cdktf';
import {
  CleverApp, CleverCloudConnection, CleverDatabase, CleverDatabaseEngine, CleverDeployment, CleverFsBucket,
  CleverRuntime, S3StateBackend,
} from 'cdktf-sovereign';
import { Construct } from 'constructs';

/** Everything that differs between staging, production and a preview. */
export interface Settings {
  readonly deployment: CleverDeployment;
  /** Without any, the app answers at a name under cleverapps.io. */
  readonly domains?: string[];
  readonly flavor: string;
  readonly minInstances: number;
  readonly maxInstances: number;
  readonly databasePlan: string;
  /** Whether its data is protected from a destroy. */
  readonly keepsData: boolean;
  /** A Cellar bucket for the state, which is otherwise a local file. */
  readonly stateBucket?: string;
}

/** A Node.js app with a PostgreSQL database and a folder for uploads. */
export class Environment extends TerraformStack {
  constructor(scope: Construct, id: string, settings: Settings) {
    super(scope, id);
    const { deployment, domains, minInstances, maxInstances, stateBucket, keepsData: deletionProtection } = settings;
    if (stateBucket) S3StateBackend.cellar(this, { bucket: stateBucket, keyPrefix: 'shop' });
    new CleverCloudConnection(this, 'clever');
    const sessionKey = new TerraformVariable(this, 'session_key', { type: 'string', sensitive: true });

    const shop = new CleverApp(this, 'shop', {
      runtime: CleverRuntime.nodejs({ version: '24' }),
      deployment,
      domains,
      defaultDomain: domains === undefined,
      minFlavor: settings.flavor,
      minInstances,
      maxInstances,
      hooks: { preRun: 'npm run --if-present migrate' },
      environment: { STAGE: id },
      secrets: { SESSION_KEY: sessionKey.stringValue },
    });
    const engine = CleverDatabaseEngine.POSTGRESQL;
    shop.link(new CleverDatabase(this, 'orders', { engine, plan: settings.databasePlan, deletionProtection }));
    shop.mount(new CleverFsBucket(this, 'uploads', { deletionProtection }), '/uploads');

    new TerraformOutput(this, 'app_id', { value: shop.serviceId });
    if (domains) new TerraformOutput(this, 'cname', { value: shop.loadBalancer().cname });
  }
}
