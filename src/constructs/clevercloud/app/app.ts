import { TerraformDataSource, TerraformResource, TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import * as clevercloud from '../../../providers/clevercloud';
import type { Nodejs } from '../../../providers/clevercloud/nodejs';
import type { ClevercloudProvider } from '../../../providers/clevercloud/provider';
import { invalid, requirePlainText, requireText } from '../../core/errors';
import { hasToken, literal } from '../../core/literal';
import { checkProps } from '../../core/props';
import { CleverFsBucket } from '../data/fs-bucket';
import { requireId } from '../lifecycle';
import { CleverService, requireInstance } from '../service';
import { optionalText } from '../values';
import { Setting, settingsOf, variablesOf } from '../variables';
import { CleverAppProps, CleverHooks } from './app-props';
import { CleverDeployment } from './deployment';
import { route } from './routing';
import { CleverRuntime, optionSettings } from './runtime';
import { scalingOf, vhostsOf } from './shape';

/** Where DNS records for an app's domains must point. */
export interface CleverLoadBalancer {
  /** The target of a CNAME record. */
  readonly cname: string;

  /** The addresses for A records, where a CNAME is not allowed. Only Terraform knows how many there are. */
  readonly ipAddresses: string[];

  /** The generated `clevercloud_default_loadbalancer` data source. */
  readonly dataSource: TerraformDataSource;
}

const HOOKS: Record<keyof CleverHooks, string> = {
  preBuild: 'CC_PRE_BUILD_HOOK',
  postBuild: 'CC_POST_BUILD_HOOK',
  preRun: 'CC_PRE_RUN_HOOK',
  runSucceeded: 'CC_RUN_SUCCEEDED_HOOK',
  runFailed: 'CC_RUN_FAILED_HOOK',
};

/** The add-ons whose real id provider 3.1.0 accepts in `dependencies`, each with the start of that id. */
const LINKABLE: Record<string, string> = {
  postgresql: 'postgresql',
  mysql: 'mysql',
  mongodb: 'mongodb',
  redis: 'redis',
  cellar: 'cellar',
  fsbucket: 'bucket',
  configprovider: 'config',
  matomo: 'matomo',
  pulsar: 'pulsar',
  materia_kv: 'kv',
};

/**
 * An application, on any of Clever Cloud's runtimes.
 *
 * @example
 * new CleverApp(stack, 'api', {
 *   runtime: CleverRuntime.nodejs({ version: '24' }),
 *   deployment: CleverDeployment.branch('https://github.com/example/api.git', 'main'),
 *   domains: ['api.example.com'],
 *   environment: { LOG_LEVEL: 'info' },
 * });
 */
export class CleverApp extends CleverService {
  public readonly resource: TerraformResource;

  private readonly links = new Map<CleverService | string, string>();
  private readonly mounts = new Set<string>();
  private readonly environment: Record<string, string>;
  private balancer?: CleverLoadBalancer;

  constructor(scope: Construct, id: string, props: CleverAppProps) {
    super(scope, id);
    checkProps(this, props, 'redirectHttps', 'stickySessions');
    const runtime = requireInstance(this, 'runtime', props.runtime, CleverRuntime);
    const deployment = props.deployment ?? CleverDeployment.none();
    requireInstance(this, 'deployment', deployment, CleverDeployment);
    const { attributes, environment } = route(this, runtime._type, this.settings(props));
    const exposed = settingsOf(this, 'exposedEnvironment', props.exposedEnvironment)
      .map(({ variable, value }) => [variable, literal(value)]);
    this.environment = environment;
    this.resource = this._create(props, {
      type: runtime._type,
      idPrefix: 'app',
      holdsData: false,
      moves: true,
      config: {
        ...attributes,
        ...scalingOf(this, props),
        description: optionalText(this, 'description', props.description),
        vhosts: vhostsOf(this, props),
        redirectHttps: props.redirectHttps ?? true,
        stickySessions: props.stickySessions ?? false,
        deployment: deployment._block(this),
        environment: Object.keys(environment).length > 0 ? { ...environment } : undefined,
        exposedEnvironment: exposed.length > 0 ? Object.fromEntries(exposed) : undefined,
        // Left unset, the provider would read links but never remove one, and so never settle.
        dependencies: [],
      },
    });
    if (deployment._pushes) this.node.addValidation({ validate: () => this.pushFaults() });
  }

  /** Gives this app the variables of add-ons, and those that other apps expose. It sees them at its next restart. */
  public link(...targets: CleverService[]): void {
    for (const target of targets) {
      const { resource, node } = requireInstance(this, 'link', target, CleverService);
      if (target instanceof CleverApp) {
        if (target.reaches(this)) {
          const cure = 'link one way, and give the other app what it needs in environment';
          throw invalid(this, 'link', node.path, 'closes a loop, which Terraform cannot order', cure);
        }
      } else if (!Object.hasOwn(LINKABLE, resource.terraformResourceType.replace('clevercloud_', ''))) {
        const problem = 'names an add-on that the provider cannot keep linked';
        throw invalid(this, 'link', node.path, problem, 'pass its output() values in secrets');
      }
      this.addLink(target, target.serviceId);
    }
  }

  /** Links an app or an add-on that is managed elsewhere, by an `app_...` id or by an add-on's real id. */
  public linkById(serviceId: string): void {
    const text = requireText(this, 'serviceId', serviceId);
    const prefixes = ['app', ...Object.values(LINKABLE)];
    if (!hasToken(text)) {
      const prefix = prefixes.find((each) => text.startsWith(`${each}_`));
      if (prefix === undefined) {
        const cure = `use a real id, which starts with one of ${prefixes.join('_, ')}_`;
        throw invalid(this, 'serviceId', text, 'is not an id that the provider can keep linked', cure);
      }
      requireId(this, 'serviceId', text, prefix);
    }
    this.addLink(text, literal(text));
  }

  /** Mounts a bucket at a folder of the app, such as `/storage`. The folder must not be in the repository. */
  public mount(bucket: CleverFsBucket, folder: string): void {
    requireInstance(this, 'bucket', bucket, CleverFsBucket);
    if (this.resource.terraformResourceType === 'clevercloud_docker') {
      throw invalid(this, 'bucket', bucket.node.path, 'cannot be mounted in a Docker app', 'use Cellar instead');
    }
    const parts = requirePlainText(this, 'folder', folder).split('/').filter((part) => part !== '' && part !== '.');
    const path = `/${parts.join('/')}`;
    if (parts.length === 0 || parts.includes('..') || path.includes(':')) {
      throw invalid(this, 'folder', folder, 'is not a folder inside the app', 'write it like /storage, with no colon');
    }
    if (this.mounts.has(path)) throw invalid(this, 'folder', folder, 'holds a bucket already', 'choose another');
    this.mounts.add(path);
    let variable = 'CC_FS_BUCKET';
    for (let index = 1; variable in this.environment; index++) variable = `CC_FS_BUCKET_${index}`;
    this.environment[variable] = literal(`${path}:${bucket.host}`);
    this.binding.environment = { ...this.binding.environmentInput, [variable]: this.environment[variable] };
  }

  /** Looks up the load balancer in front of this app. */
  public loadBalancer(): CleverLoadBalancer {
    if (this.balancer) return this.balancer;
    const { DataClevercloudDefaultLoadbalancer } = clevercloud.dataClevercloudDefaultLoadbalancer;
    const dataSource = new DataClevercloudDefaultLoadbalancer(this, 'LoadBalancer', {
      applicationId: this.serviceId,
      provider: this.resource.provider,
    });
    return this.balancer = { cname: dataSource.cname, ipAddresses: dataSource.servers, dataSource };
  }

  /** Every runtime's binding has the members that are used through this one. */
  private get binding(): Nodejs {
    return this.resource as Nodejs;
  }

  private settings(props: CleverAppProps): Setting[] {
    const { runtime, hooks = {}, appFolder } = props;
    const folder = (appFolder ?? '') === '' ? [] : [requireText(this, 'appFolder', appFolder)];
    return variablesOf(this, props, [
      ...runtime._settings(this),
      ...optionSettings(this, runtime._type, 'hooks', hooks, HOOKS),
      ...folder.map((value) => ({ variable: 'APP_FOLDER', prop: 'appFolder', value })),
    ]);
  }

  private addLink(key: CleverService | string, serviceId: string): void {
    this.links.set(key, serviceId);
    this.binding.dependencies = [...this.links.values()];
  }

  private reaches(app: CleverApp): boolean {
    return app === this || [...this.links.keys()].some((each) => each instanceof CleverApp && each.reaches(app));
  }

  private pushFaults(): string[] {
    const alias = this.resource.provider?.alias;
    return TerraformStack.of(this).allProviders()
      .filter((each) => each.terraformResourceType === 'clevercloud' && each.alias === alias)
      .filter((each) => (each as ClevercloudProvider).apiToken !== undefined)
      .map(({ node }) => `deployment pushes code, which the API token of ${node.path} cannot do; `
        + 'connect with OAuth, or use CleverDeployment.githubHook or none');
  }
}
