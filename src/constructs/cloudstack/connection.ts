import { Construct } from 'constructs';
import { CloudstackProvider } from '../../providers/cloudstack/provider';
import { enableChecks } from '../checks/enable';
import { requireIntegerOrToken } from '../core/errors';
import { literal } from '../core/literal';
import { checkProps } from '../core/props';
import { checkAlias, requireProvider } from '../core/providers';
import { requireSecret } from '../core/secrets';
import { httpUrl } from '../core/url';

/** How to reach a CloudStack API. */
export interface CloudStackConnectionProps {
  /**
   * The URL of the API, which usually ends in `/client/api`.
   * @default - the environment variable `CLOUDSTACK_API_URL`
   */
  readonly apiUrl?: string;

  /**
   * The API key, as the value of a `TerraformVariable`. A literal is refused.
   * @default - the environment variable `CLOUDSTACK_API_KEY`
   */
  readonly apiKey?: string;

  /**
   * The secret key, as the value of a `TerraformVariable`. A literal is refused.
   * @default - the environment variable `CLOUDSTACK_SECRET_KEY`
   */
  readonly secretKey?: string;

  /**
   * How long to wait for each of CloudStack's background jobs.
   * @default 900
   */
  readonly timeoutSeconds?: number;

  /**
   * Tells a second cloud or account in one stack from the first. Pass its `provider` to the networks that use it.
   * @default - this is the stack's default CloudStack provider
   */
  readonly alias?: string;
}

/**
 * Declares the CloudStack provider, at the version that the constructs are written against.
 *
 * This provider never verifies the server's TLS certificate, and has no setting to make it. Reach the API only over
 * a network that you trust.
 *
 * @example
 * // The keys come from CLOUDSTACK_API_KEY and CLOUDSTACK_SECRET_KEY.
 * new CloudStackConnection(stack, 'cloud', { apiUrl: 'https://cloud.example.com/client/api' });
 */
export class CloudStackConnection extends Construct {
  /** The CloudStack provider block. Pass it to networks as `provider` if the connection has an alias. */
  public readonly provider: CloudstackProvider;

  constructor(scope: Construct, id: string, props: CloudStackConnectionProps = {}) {
    super(scope, id);
    const { apiUrl, timeoutSeconds, alias } = checkProps(this, props);
    checkAlias(this, alias);
    this.provider = new CloudstackProvider(this, 'Provider', {
      apiUrl: apiUrl === undefined ? undefined : literal(httpUrl(this, 'apiUrl', apiUrl)),
      apiKey: requireSecret(this, 'apiKey', props.apiKey),
      secretKey: requireSecret(this, 'secretKey', props.secretKey),
      timeout: timeoutSeconds === undefined
        ? undefined
        : requireIntegerOrToken(this, 'timeoutSeconds', timeoutSeconds, 1, 86_400),
      alias,
    });
    enableChecks(this);
    requireProvider(this, 'cloudstack', alias, 'keep the connection in its stack');
  }
}
