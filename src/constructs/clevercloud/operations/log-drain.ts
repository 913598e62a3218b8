import { TerraformProvider, TerraformResource } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import * as clevercloud from '../../../providers/clevercloud';
import { oneOf } from '../../core/choices';
import { invalid, requireText } from '../../core/errors';
import { hasToken, literal } from '../../core/literal';
import { checkOptions, checkProps } from '../../core/props';
import { requireSecret } from '../../core/secrets';
import { optionalFlag } from '../../core/shapes';
import { httpUrl } from '../../core/url';
import { CleverApp } from '../app/app';
import { requireInstance } from '../service';
import { optionalText } from '../values';

/** Which logs a drain carries. */
export enum CleverLogKind {
  /** The drain carries what the app prints. */
  APPLICATION = 'LOG',
  /** The drain carries the requests that reach the app. */
  ACCESS = 'ACCESSLOG',
  /** The drain carries the audit trail. */
  AUDIT = 'AUDITLOG',
}

/** An Elasticsearch server that takes logs. */
export interface CleverElasticsearchDrainOptions {
  /** The URL of the server's bulk API, which ends in `/_bulk`. */
  readonly url: string;

  /** The index to write to. */
  readonly index: string;

  /** The user name for Elasticsearch. */
  readonly username: string;

  /** The password for Elasticsearch, as the value of a `TerraformVariable`. */
  readonly password: string;

  /**
   * Whether the server's certificate is verified.
   * @default true
   */
  readonly verifyTls?: boolean;
}

/** Makes the generated resource of one kind of drain, for the logs that `source` names. */
export type DrainFactory = (
  scope: Construct, source: { resourceId: string; kind: string; provider?: TerraformProvider },
) => TerraformResource;

const DATADOG_US1 = 'https://http-intake.logs.datadoghq.com/v1/input';

const web = (scope: IConstruct, url: string): string => literal(httpUrl(scope, 'destination.url', url));

function secret(scope: IConstruct, name: string, value: string): string {
  const text = requireText(scope, `destination.${name}`, value);
  requireSecret(scope, `destination.${name}`, text);
  return text;
}

function syslog(scope: IConstruct, scheme: string, given: string, token?: string): { url: string; token?: string } {
  const url = requireText(scope, 'destination.url', given);
  if (!hasToken(url) && !new RegExp(`^${scheme}(\\+tls)?://[^\\s/@]+:\\d+$`).test(url)) {
    const shown = url.replace(/[^/]*@/, '***@');
    throw invalid(scope, 'destination.url', shown, 'is not a syslog address', `write it as ${scheme}://host:514`);
  }
  return { url: literal(url), token: requireSecret(scope, 'destination.token', token) };
}

/** Where a drain sends logs. Keys and tokens are values of a `TerraformVariable`, and a literal is refused. */
export class CleverLogDestination {
  /** Sends logs to Datadog. `url` is the intake of your site, without the key, and is US1's by default. */
  public static datadog(apiKey: string, url?: string): CleverLogDestination {
    return new CleverLogDestination((scope, source) =>
      new clevercloud.drainDatadog.DrainDatadog(scope, 'Resource', {
        apiKey: secret(scope, 'apiKey', apiKey),
        endpoint: web(scope, url ?? DATADOG_US1),
        ...source,
      }));
  }

  /** Sends logs to Elasticsearch. */
  public static elasticsearch(options: CleverElasticsearchDrainOptions): CleverLogDestination {
    return new CleverLogDestination((scope, source) =>
      new clevercloud.drainElasticsearch.DrainElasticsearch(scope, 'Resource', {
        url: web(scope, checkOptions(scope, 'destination', options).url),
        index: literal(requireText(scope, 'destination.index', options.index)),
        username: literal(requireText(scope, 'destination.username', options.username)),
        password: secret(scope, 'password', options.password),
        tlsVerification: optionalFlag(scope, 'destination.verifyTls', options.verifyTls) ?? true
          ? 'DEFAULT'
          : 'TRUSTFUL',
        ...source,
      }));
  }

  /**
   * Sends logs to any HTTP server. If the URL holds a secret, pass it as a sensitive variable, or plans will show it.
   */
  public static http(url: string): CleverLogDestination {
    return new CleverLogDestination((scope, source) =>
      new clevercloud.drainHttp.DrainHttp(scope, 'Resource', {
        url: web(scope, url),
        ...source,
      }));
  }

  /** Sends logs to New Relic. `url` is the log API of your region. */
  public static newRelic(apiKey: string, url: string): CleverLogDestination {
    return new CleverLogDestination((scope, source) =>
      new clevercloud.drainNewrelic.DrainNewrelic(scope, 'Resource', {
        apiKey: secret(scope, 'apiKey', apiKey),
        url: web(scope, url),
        ...source,
      }));
  }

  /** Sends logs to OVHcloud's Logs Data Platform. `structuredData` holds RFC 5424 parameters for each line. */
  public static ovh(token: string, url: string, structuredData?: string): CleverLogDestination {
    return new CleverLogDestination((scope, source) =>
      new clevercloud.drainOvh.DrainOvh(scope, 'Resource', {
        token: secret(scope, 'token', token),
        url: /^https?:/.test(url) ? web(scope, url) : literal(requireText(scope, 'destination.url', url)),
        rfc5424StructuredDataParameters: optionalText(scope, 'destination.structuredData', structuredData),
        ...source,
      }));
  }

  /** Sends logs to a syslog server at `tcp://host:port`. */
  public static syslogTcp(url: string, token?: string): CleverLogDestination {
    return new CleverLogDestination((scope, source) =>
      new clevercloud.drainSyslogTcp.DrainSyslogTcp(scope, 'Resource', {
        ...syslog(scope, 'tcp', url, token),
        ...source,
      }));
  }

  /** Sends logs to a syslog server at `udp://host:port`. */
  public static syslogUdp(url: string, token?: string): CleverLogDestination {
    return new CleverLogDestination((scope, source) =>
      new clevercloud.drainSyslogUdp.DrainSyslogUdp(scope, 'Resource', {
        ...syslog(scope, 'udp', url, token),
        ...source,
      }));
  }

  /** @internal */
  public readonly _create: DrainFactory;

  private constructor(create: DrainFactory) {
    this._create = create;
  }
}

/** The settings of a `CleverLogDrain`. Any change replaces the drain, which holds no data. */
export interface CleverLogDrainProps {
  /** The app whose logs are sent. */
  readonly app: CleverApp;

  /** The service that receives the logs. */
  readonly destination: CleverLogDestination;

  /**
   * Which of the app's logs are sent.
   * @default CleverLogKind.APPLICATION
   */
  readonly kind?: CleverLogKind;
}

/**
 * Sends an app's logs elsewhere.
 *
 * @example
 * declare const api: CleverApp;
 * const key = new TerraformVariable(stack, 'datadog_key', { type: 'string', sensitive: true });
 * new CleverLogDrain(stack, 'logs', { app: api, destination: CleverLogDestination.datadog(key.stringValue) });
 */
export class CleverLogDrain extends Construct {
  /** The generated resource of the drain. Its class depends on the destination. */
  public readonly resource: TerraformResource;

  constructor(scope: Construct, id: string, props: CleverLogDrainProps) {
    super(scope, id);
    const app = requireInstance(this, 'app', checkProps(this, props).app, CleverApp);
    this.resource = requireInstance(this, 'destination', props.destination, CleverLogDestination)._create(this, {
      resourceId: app.serviceId,
      kind: oneOf(this, 'kind', props.kind ?? CleverLogKind.APPLICATION, CleverLogKind),
      provider: app.resource.provider,
    });
  }
}
