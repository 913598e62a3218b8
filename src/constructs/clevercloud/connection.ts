import { Construct } from 'constructs';
import { ClevercloudProvider } from '../../providers/clevercloud/provider';
import { enableChecks } from '../checks/enable';
import { invalid, requireText } from '../core/errors';
import { hasToken, literal } from '../core/literal';
import { checkProps } from '../core/props';
import { checkAlias, requireProvider } from '../core/providers';
import { requireSecret } from '../core/secrets';
import { httpUrl } from '../core/url';

/**
 * How to reach Clever Cloud. Give OAuth credentials, an API token, or neither: the provider then reads its environment
 * variables, and after them the profile that `clever login` saved.
 */
export interface CleverCloudConnectionProps {
  /**
   * The id of the organisation (`orga_...`) or of a personal space (`user_...`).
   * @default - the environment variable `CC_ORGANISATION`
   */
  readonly organisation?: string;

  /**
   * The OAuth token, as the value of a `TerraformVariable`. A literal is refused.
   * @default - the environment variable `CC_OAUTH_TOKEN`, or the CLI's profile
   */
  readonly oauthToken?: string;

  /**
   * The OAuth token's secret, as the value of a `TerraformVariable`. A literal is refused.
   * @default - the environment variable `CC_OAUTH_SECRET`, or the CLI's profile
   */
  readonly oauthSecret?: string;

  /**
   * The key of the OAuth consumer that the token was issued for, as the value of a `TerraformVariable`.
   * @default - the consumer of Clever Cloud's CLI
   */
  readonly consumerKey?: string;

  /**
   * The secret of the OAuth consumer, as the value of a `TerraformVariable`. A literal is refused.
   * @default - the consumer of Clever Cloud's CLI
   */
  readonly consumerSecret?: string;

  /**
   * An API token, in place of OAuth, as the value of a `TerraformVariable`. It cannot push code.
   * @default - the environment variable `CLEVER_API_TOKEN`, if that is set
   */
  readonly apiToken?: string;

  /**
   * The URL of the API.
   * @default - Clever Cloud's public API
   */
  readonly apiUrl?: string;

  /**
   * Tells a second organisation in one stack from the first. Pass its `provider` to what belongs to it.
   * @default - this is the stack's default Clever Cloud provider
   */
  readonly alias?: string;
}

const TOKEN_PAIR = ['oauthToken', 'oauthSecret'] as const;
const CONSUMER_PAIR = ['consumerKey', 'consumerSecret'] as const;

/**
 * Declares the Clever Cloud provider, at the version that the constructs are written against.
 *
 * @example
 * // The credentials come from CC_OAUTH_TOKEN and CC_OAUTH_SECRET, or from `clever login`.
 * new CleverCloudConnection(stack, 'clever', { organisation: 'orga_0a1b2c3d-1111-4222-8333-abcdefabcdef' });
 */
export class CleverCloudConnection extends Construct {
  /** The Clever Cloud provider block. Pass it to constructs as `provider` if the connection has an alias. */
  public readonly provider: ClevercloudProvider;

  constructor(scope: Construct, id: string, props: CleverCloudConnectionProps = {}) {
    super(scope, id);
    const { organisation, apiUrl, alias } = checkProps(this, props);
    checkAlias(this, alias);
    this.requireOneMethod(props);
    this.provider = new ClevercloudProvider(this, 'Provider', {
      organisation: organisation === undefined ? undefined : this.organisationId(organisation),
      token: requireSecret(this, 'oauthToken', props.oauthToken),
      secret: requireSecret(this, 'oauthSecret', props.oauthSecret),
      consumerKey: requireSecret(this, 'consumerKey', props.consumerKey),
      consumerSecret: requireSecret(this, 'consumerSecret', props.consumerSecret),
      apiToken: requireSecret(this, 'apiToken', props.apiToken),
      endpoint: apiUrl === undefined ? undefined : literal(httpUrl(this, 'apiUrl', apiUrl)),
      alias,
    });
    enableChecks(this);
    requireProvider(this, 'clevercloud', alias, 'keep the connection in its stack');
  }

  private organisationId(value: string): string {
    const text = requireText(this, 'organisation', value);
    if (hasToken(text) || /^(orga|user)_[\w-]{36}$/.test(text)) return literal(text);
    throw invalid(this, 'organisation', value, 'is not an id', 'copy the one that starts with orga_ or user_');
  }

  /** Given half of a method, the provider would quietly act as whoever is logged in to the CLI. */
  private requireOneMethod(props: CleverCloudConnectionProps): void {
    const all = [...TOKEN_PAIR, ...CONSUMER_PAIR];
    const given = all.filter((prop) => props[prop] !== undefined);
    if (given.length === 0) return;
    if (props.apiToken !== undefined) {
      throw invalid(this, 'apiToken', given, 'cannot be given with OAuth settings', 'keep one of the two methods');
    }
    const needed = CONSUMER_PAIR.some((prop) => given.includes(prop)) ? all : TOKEN_PAIR;
    const missing = needed.find((prop) => !props[prop]);
    if (missing) throw invalid(this, missing, undefined, `is required with ${given[0]}`, `give ${needed.join(', ')}`);
  }
}
