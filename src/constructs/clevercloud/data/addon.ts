import { Fn, TerraformResource, Token } from 'cdktf';
import { Construct } from 'constructs';
import { invalid, requirePlainText, requireText } from '../../core/errors';
import { literal } from '../../core/literal';
import { checkProps } from '../../core/props';
import { AddOnType } from '../bindings';
import { CleverService, CleverServiceOptions } from '../service';
import { optionalText, refuseProps } from '../values';
import { variablesOf } from '../variables';

/** The settings of a `CleverAddOn`. */
export interface CleverAddOnProps extends CleverServiceOptions {
  /**
   * The kind of add-on: `configprovider`, `elasticsearch`, `keycloak`, `materia_kv`, `matomo`, `metabase`, `otoroshi`
   * or `pulsar`, or else the id of a provider in the marketplace. It cannot change in place.
   */
  readonly kind: string;

  /**
   * The plan of the add-on, spelt as Clever Cloud lists it. Elasticsearch and the marketplace require one, and no other
   * kind takes one.
   * @default - none
   */
  readonly plan?: string;

  /**
   * The version of Elasticsearch, Keycloak or Otoroshi. Changing it replaces Elasticsearch.
   * @default - the platform's
   */
  readonly version?: string;

  /**
   * Whether Elasticsearch's disk is encrypted. Changing it replaces the add-on.
   * @default false
   */
  readonly encryption?: boolean;

  /**
   * Whether Elasticsearch comes with Kibana. Changing it replaces the add-on.
   * @default false
   */
  readonly kibana?: boolean;

  /**
   * Whether Elasticsearch comes with an APM server. Changing it replaces the add-on.
   * @default false
   */
  readonly apm?: boolean;

  /**
   * The variables that a `configprovider` gives to linked apps.
   * @default - none
   */
  readonly environment?: Record<string, string>;

  /**
   * The secret variables of a `configprovider`, each the value of a `TerraformVariable` or another resource's
   * attribute. A literal is refused.
   * @default - none
   */
  readonly secrets?: Record<string, string>;
}

const FLAGS = ['encryption', 'kibana', 'apm'] as const;
const OPTIONS = ['region', 'plan', 'version', ...FLAGS, 'environment', 'secrets'] as const;

interface Kind {
  readonly type: AddOnType;
  readonly idPrefix: string;
  readonly options: typeof OPTIONS[number][];
  /** The provider's id in the marketplace, where it is not the kind's name. */
  readonly alias?: string;
}

const MARKETPLACE: Kind = { type: 'addon', idPrefix: 'addon', options: ['region', 'plan'] };
const KINDS: Kind[] = [
  {
    type: 'configprovider', idPrefix: 'config', options: ['environment', 'secrets'], alias: 'config-provider',
  },
  {
    type: 'elasticsearch',
    idPrefix: 'elasticsearch',
    options: ['region', 'plan', 'version', ...FLAGS],
    alias: 'es-addon',
  },
  { type: 'keycloak', idPrefix: 'keycloak', options: ['region', 'version'] },
  { type: 'materia_kv', idPrefix: 'kv', options: ['region'], alias: 'kv' },
  { type: 'matomo', idPrefix: 'matomo', options: ['region'], alias: 'addon-matomo' },
  { type: 'metabase', idPrefix: 'metabase', options: ['region'] },
  { type: 'otoroshi', idPrefix: 'otoroshi', options: ['region', 'version'] },
  { type: 'pulsar', idPrefix: 'pulsar', options: ['region'], alias: 'addon-pulsar' },
];

const OWN_CONSTRUCT: [RegExp, string][] = [
  [/^(postgresql|mysql|mongodb|redis)(-addon)?$/, 'CleverDatabase'],
  [/^cellar(-addon)?$/, 'CleverCellar'],
  [/^fs-?bucket$/, 'CleverFsBucket'],
];

/**
 * Any add-on that has no construct of its own.
 *
 * @example
 * declare const api: CleverApp;
 * const shared = new CleverAddOn(stack, 'shared', { kind: 'configprovider', environment: { LOG_LEVEL: 'info' } });
 * api.link(shared);
 */
export class CleverAddOn extends CleverService {
  public readonly resource: TerraformResource;

  constructor(scope: Construct, id: string, props: CleverAddOnProps) {
    super(scope, id);
    const given = requirePlainText(this, 'kind', checkProps(this, props, ...FLAGS).kind);
    const name = given.toLowerCase();
    const [, better] = OWN_CONSTRUCT.find(([pattern]) => pattern.test(name)) ?? [];
    if (better) throw invalid(this, 'kind', given, 'has a construct of its own', `use ${better}`);
    const { type, idPrefix, options } = KINDS.find((kind) => name === kind.type || name === kind.alias) ?? MARKETPLACE;
    refuseProps(this, props, OPTIONS.filter((each) => !options.includes(each)), given);

    const plan = options.includes('plan') ? literal(requireText(this, 'plan', props.plan)) : undefined;
    const version = optionalText(this, 'version', props.version);
    const thirdPartyProvider = type === 'addon' ? literal(given) : undefined;
    const flags = FLAGS.filter((flag) => options.includes(flag));
    const variables = variablesOf(this, props).map(({ variable, value }) => [variable, literal(value)]);
    this.resource = this._create(props, {
      type,
      idPrefix,
      holdsData: type !== 'configprovider',
      regions: options.includes('region') ? undefined : [],
      config: {
        plan,
        version,
        thirdPartyProvider,
        environment: Object.fromEntries(variables),
        ...Object.fromEntries(flags.map((flag) => [flag, props[flag] ?? false])),
      },
      fixed: [
        { prop: 'plan', wanted: plan, cure: 'migrate it in the console first' },
        { prop: 'kind', attribute: 'third_party_provider', wanted: thirdPartyProvider, cure: 'add another add-on' },
      ].filter(({ wanted }) => wanted !== undefined),
      ignored: [
        // The version forces a replacement too, but has no default that could be sent.
        ...type === 'elasticsearch' && version === undefined ? ['version'] : [],
        ...flags.filter((flag) => props.importId !== undefined && props[flag] === undefined),
      ],
    });
  }

  /**
   * Returns a value that the add-on gives back: an attribute of its resource, such as `host`, or for one from the
   * marketplace a variable, such as `MAILPACE_API_TOKEN`.
   */
  public output(name: string): string {
    const key = requirePlainText(this, 'output', name);
    if (this.resource.terraformResourceType === 'clevercloud_addon' && /^[\w.-]+$/.test(key)) {
      return Token.asString(Fn.lookup(this.resource.interpolationForAttribute('configurations'), key));
    }
    const member = key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
    if (key !== key.toLowerCase() || !Object.hasOwn(Object.getPrototypeOf(this.resource), member)) {
      const cure = `use a name from the provider's page on ${this.resource.terraformResourceType}`;
      throw invalid(this, 'output', name, 'is not an attribute', cure);
    }
    return this.resource.getStringAttribute(key);
  }
}
