import { ITerraformDependable, TerraformProvider, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { enableChecks } from '../checks/enable';
import { oneOfAnyCase } from '../core/choices';
import { invalid, requireText } from '../core/errors';
import { holdImportId } from '../core/import-hold';
import { literal } from '../core/literal';
import { defaultName } from '../core/names';
import { requireProvider } from '../core/providers';
import { importInto } from '../core/raw-block';
import { optionalFlag } from '../core/shapes';
import { ConfigOf, newResource, ResourceOf, ServiceType } from './bindings';
import { Fixed, lifecycleOf, requireId } from './lifecycle';
import { REGIONS, tagsOf } from './values';

/** The settings of anything that belongs to a Clever Cloud organisation. */
export interface CleverResourceOptions {
  /**
   * The name of the resource in Clever Cloud.
   * @default - the stack's id and the construct's path, or the name that an adopted one has
   */
  readonly name?: string;

  /**
   * The `provider` of a connection that has an alias.
   * @default - the stack's default Clever Cloud provider
   */
  readonly provider?: TerraformProvider;

  /**
   * What Terraform must create before this construct.
   * @default - only what it refers to
   */
  readonly dependsOn?: ITerraformDependable[];
}

/** The settings that apps and add-ons share. */
export interface CleverServiceOptions extends CleverResourceOptions {
  /**
   * The region that the app or add-on runs in, in any letter case. Changing it replaces an app and migrates PostgreSQL.
   * No other add-on can move.
   * @default "par"
   */
  readonly region?: string;

  /**
   * The tags of the app or add-on, such as `env:production`.
   * @default - none
   */
  readonly tags?: string[];

  /**
   * The id of an existing app or add-on to manage from now on: `app_...`, or an add-on's real id such as
   * `postgresql_...`. The other settings must describe it as it is. Leave this in the code for good: it also keeps
   * defaults from being applied to what could only change by replacement.
   * @default - a new one is made
   */
  readonly importId?: string;

  /**
   * Whether a plan that would destroy or replace the app or add-on fails.
   * @default - true for an add-on that holds data and for anything adopted, and otherwise false
   */
  readonly deletionProtection?: boolean;
}

/** What sets one kind of app or add-on apart. */
export interface ServiceSpec<T extends ServiceType> {
  readonly type: T;
  readonly idPrefix: string;
  /** The arguments of the resource, apart from those that come from `CleverServiceOptions`. */
  readonly config: { [Each in T]: Omit<ConfigOf<Each>, 'name'> }[T];
  readonly holdsData: boolean;
  /** The regions that it may run in. The list is empty where the resource has no region. */
  readonly regions?: string[];
  /** Whether the provider acts on a change of region. */
  readonly moves?: boolean;
  readonly fixed?: Fixed[];
  readonly ignored?: string[];
}

/** Returns the part of a resource's config that comes from the options, which have passed `checkProps`. */
export function baseConfig(
  scope: Construct, options: CleverResourceOptions,
): CleverResourceOptions & { name: string } {
  const { name, provider, dependsOn } = options;
  if (provider !== undefined && provider?.terraformResourceType !== 'clevercloud') {
    const shown = Construct.isConstruct(provider) ? provider.node.path : provider;
    throw invalid(scope, 'provider', shown, 'is not a Clever Cloud provider', 'pass the provider of a connection');
  }
  enableChecks(scope);
  requireProvider(scope, 'clevercloud', provider?.alias, 'add a CleverCloudConnection');
  return { name: literal(requireText(scope, 'name', name ?? defaultName(scope))), provider, dependsOn };
}

/**
 * An app or an add-on.
 *
 * @example
 * declare const api: CleverApp;
 * const files: CleverService = new CleverCellar(stack, 'files');
 * api.link(files);
 * new TerraformOutput(stack, 'files_id', { value: files.serviceId });
 */
export abstract class CleverService extends Construct {
  /** The generated resource of the app or add-on. Its class depends on the runtime or the kind of add-on. */
  public abstract readonly resource: TerraformResource;

  /** The id in Clever Cloud: `app_...` for an app, and the real id for one of Clever Cloud's own add-ons. */
  public get serviceId(): string {
    return this.resource.getStringAttribute('id');
  }

  /** @internal */
  protected _create<T extends ServiceType>(options: CleverServiceOptions, spec: ServiceSpec<T>): ResourceOf<T> {
    const { importId, deletionProtection } = options;
    optionalFlag(this, 'deletionProtection', deletionProtection);
    const adopted = importId !== undefined;
    const { regions = REGIONS, fixed = [], ignored = [] } = spec;
    const region = regions.length > 0 ? oneOfAnyCase(this, 'region', options.region ?? 'par', regions) : undefined;
    const keptIfAdopted = (prop: 'name' | 'region'): string[] => (adopted && options[prop] === undefined ? [prop] : []);
    const stays = region !== undefined && !spec.moves && keptIfAdopted('region').length === 0;
    const resource = newResource(this, spec.type, {
      ...baseConfig(this, options),
      region,
      tags: tagsOf(this, options.tags),
      ...spec.config,
      lifecycle: lifecycleOf(
        this,
        deletionProtection ?? (spec.holdsData || adopted),
        [...fixed, ...stays ? [{ prop: 'region', wanted: region, cure: 'add another and move the data' }] : []],
        [...ignored, ...keptIfAdopted('name'), ...region === undefined ? [] : keptIfAdopted('region')],
      ),
    } as ConfigOf<T>);
    if (adopted) importInto(resource, requireId(this, 'importId', importId, spec.idPrefix));
    holdImportId(this, options);
    return resource;
  }
}

/** Refuses anything but an instance of `Class`, for callers who have no types. */
export function requireInstance<T>(
  scope: Construct, prop: string, value: T, Class: { name: string; prototype: object },
): T {
  if (Object.prototype.isPrototypeOf.call(Class.prototype, value as object)) return value;
  const shown = Construct.isConstruct(value) ? value.node.path : typeof value === 'object' ? typeof value : value;
  throw invalid(scope, prop, shown, `is not a ${Class.name}`, `pass a ${Class.name}`);
}
