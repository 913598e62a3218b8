import { Construct } from 'constructs';
import { OauthConsumer } from '../../../providers/clevercloud/oauth-consumer';
import { oneOfAnyCase } from '../../core/choices';
import { invalid } from '../../core/errors';
import { literal } from '../../core/literal';
import { checkProps } from '../../core/props';
import { optionalList } from '../../core/shapes';
import { httpUrl } from '../../core/url';
import { lifecycleOf } from '../lifecycle';
import { baseConfig, CleverResourceOptions } from '../service';
import { optionalText } from '../values';

const RIGHTS = [
  'access_organisations', 'access_organisations_bills', 'access_organisations_consumption_statistics',
  'access_organisations_credit_count', 'access_personal_information', 'manage_organisations',
  'manage_organisations_applications', 'manage_organisations_members', 'manage_organisations_services',
  'manage_personal_information', 'manage_ssh_keys',
];

/** The settings of a `CleverOAuthConsumer`. */
export interface CleverOAuthConsumerProps extends CleverResourceOptions {
  /**
   * What the consumer may ask users for, such as `access_organisations`. A change replaces it, and so its key and
   * secret.
   */
  readonly rights: string[];

  /** The URL that the consumer's callbacks start with. */
  readonly baseUrl: string;

  /** The URL of the logo that users see when they are asked for consent. */
  readonly logoUrl: string;

  /**
   * The URL of the consumer's home page.
   * @default - `baseUrl`
   */
  readonly websiteUrl?: string;

  /**
   * What the consumer is for.
   * @default - none
   */
  readonly description?: string;

  /**
   * Whether a plan that would destroy or replace the consumer fails. Either voids every token that was issued for it.
   * @default true
   */
  readonly deletionProtection?: boolean;
}

/**
 * Lets a program of yours act on Clever Cloud for users who agree to it.
 *
 * @example
 * new CleverOAuthConsumer(stack, 'portal', {
 *   rights: ['access_organisations'],
 *   baseUrl: 'https://portal.example.com',
 *   logoUrl: 'https://portal.example.com/logo.png',
 * });
 */
export class CleverOAuthConsumer extends Construct {
  /** The generated `clevercloud_oauth_consumer` resource. */
  public readonly resource: OauthConsumer;

  /** The OAuth consumer key. */
  public readonly key: string;

  /** The OAuth consumer secret. The value is sensitive. */
  public readonly secret: string;

  constructor(scope: Construct, id: string, props: CleverOAuthConsumerProps) {
    super(scope, id);
    const { baseUrl, websiteUrl = baseUrl, deletionProtection = true } = checkProps(this, props, 'deletionProtection');
    const rights = optionalList(this, 'rights', props.rights)
      .map((right) => oneOfAnyCase(this, 'rights', right, RIGHTS));
    if (rights.length === 0) throw invalid(this, 'rights', props.rights, 'is empty', `use ${RIGHTS.join(', ')}`);
    this.resource = new OauthConsumer(this, 'Resource', {
      ...baseConfig(this, props),
      rights: [...new Set(rights)].sort(),
      baseUrl: literal(httpUrl(this, 'baseUrl', baseUrl)),
      logoUrl: literal(httpUrl(this, 'logoUrl', props.logoUrl)),
      websiteUrl: literal(httpUrl(this, 'websiteUrl', websiteUrl)),
      description: optionalText(this, 'description', props.description),
      lifecycle: lifecycleOf(this, deletionProtection),
    });
    this.key = this.resource.id;
    this.secret = this.resource.secret;
  }
}
