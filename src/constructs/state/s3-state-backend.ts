import { S3Backend, TerraformBackend, TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { enableChecks, warnOnly } from '../checks/enable';
import { invalid, requirePlainText } from '../core/errors';
import { claimName } from '../core/names';
import { checkOptions } from '../core/props';
import { RawBlock } from '../core/raw-block';
import { optionalFlag } from '../core/shapes';
import { httpUrl } from '../core/url';

/** Where a stack's state is kept. No value may be a token: Terraform reads the backend before any variable. */
export interface S3StateBackendProps {
  /** The name of a bucket that already exists. */
  readonly bucket: string;

  /** The URL of the store, such as `https://s3.example.com`. */
  readonly endpoint: string;

  /**
   * The folder for this app's states. The object is `<keyPrefix>/<stack id>.tfstate`.
   * @default - `key` must be given instead
   */
  readonly keyPrefix?: string;

  /**
   * The whole object key.
   * @default - `keyPrefix` must be given instead
   */
  readonly key?: string;

  /**
   * The region that requests are signed for.
   * @default "us-east-1"
   */
  readonly region?: string;

  /**
   * Whether to put the bucket in the URL's path, rather than in its host name.
   * @default true
   */
  readonly usePathStyle?: boolean;

  /**
   * Whether to ask the store to encrypt the state (SSE-S3). A store without a key service refuses the write.
   * @default false
   */
  readonly encryption?: boolean;
}

/** Where in Cellar a stack's state is kept. No value may be a token. */
export interface CellarStateProps {
  /** The name of a bucket that already exists. */
  readonly bucket: string;

  /** The folder for this app's states. The object is `<keyPrefix>/<stack id>.tfstate`. */
  readonly keyPrefix: string;

  /**
   * The add-on's `CELLAR_ADDON_HOST`.
   * @default "cellar-c2.services.clever-cloud.com"
   */
  readonly host?: string;
}

/** Holds the settings that `cellar` made. Users have no such prop, so that nobody turns locking off by accident. */
const unlocked = new WeakSet<S3StateBackendProps>();

/**
 * Keeps a stack's state, locked, in any S3-compatible store.
 *
 * Credentials come from `AWS_ACCESS_KEY_ID` and `AWS_SECRET_ACCESS_KEY`, or from an AWS profile. There are no props
 * for them, because a backend's settings are written out in clear text, also into every stack that reads this one.
 *
 * Export `AWS_REQUEST_CHECKSUM_CALCULATION=when_required` too. Without it, Terraform writes in an encoding that some
 * stores refuse.
 *
 * @example
 * new S3StateBackend(stack, {
 *   endpoint: 'https://s3.example.com',
 *   bucket: 'terraform-state',
 *   keyPrefix: 'shop',
 * });
 */
export class S3StateBackend extends Construct {
  /**
   * Keeps the state in Clever Cloud's Cellar, without a lock: Cellar is not known to honour conditional writes.
   * With Terraform, export `AWS_REQUEST_CHECKSUM_CALCULATION=when_required`, or every write of the state fails.
   */
  public static cellar(scope: Construct, props: CellarStateProps): S3StateBackend {
    const { bucket, keyPrefix, host = 'cellar-c2.services.clever-cloud.com' } = checkOptions(scope, 'props', props);
    const endpoint = `https://${requirePlainText(scope, 'host', host).replace(/^https:\/\//, '')}`;
    if (!/^https:\/\/[\w.-]+(:\d+)?\/?$/.test(endpoint)) {
      throw invalid(scope, 'host', host.replace(/[^/]*@/, '***@'), 'is not a host name', 'copy CELLAR_ADDON_HOST');
    }
    const settings = { bucket, keyPrefix, endpoint };
    unlocked.add(settings);
    return new S3StateBackend(scope, settings);
  }

  /** The S3 backend block of the stack. */
  public readonly backend: S3Backend;

  /** The key of the state object. */
  public readonly key: string;

  constructor(scope: Construct, props: S3StateBackendProps) {
    super(scope, freeId(scope));
    checkOptions(this, 'props', props);
    const stack = TerraformStack.of(this);
    const bucket = this.setting('bucket', props.bucket);
    if (!/^[\w.:-]+$/.test(bucket)) {
      throw invalid(this, 'bucket', props.bucket, 'is not a bucket name', 'give it with no scheme or path');
    }
    const endpoint = httpUrl(this, 'endpoint', this.setting('endpoint', props.endpoint)).replace(/\/+$/, '');
    this.key = this.keyOf(stack, props);

    // A stack that reads this one copies the props but not the overrides, so every connection setting is a prop.
    this.backend = new S3Backend(this, {
      bucket,
      key: this.key,
      region: this.setting('region', props.region ?? 'us-east-1'),
      endpoints: { s3: endpoint },
      usePathStyle: optionalFlag(this, 'usePathStyle', props.usePathStyle) ?? true,
      encrypt: optionalFlag(this, 'encryption', props.encryption),
      skipCredentialsValidation: true,
      skipMetadataApiCheck: true,
      skipRegionValidation: true,
      skipRequestingAccountId: true,
      skipS3Checksum: true,
    });
    if (unlocked.has(props)) warnOnly(this, 'state-unlocked', 'Cellar may not lock, so run one apply at a time');
    else this.backend.addOverride('use_lockfile', true);
    // Terraform and OpenTofu both gained `use_lockfile` in their 1.10. An action's stack override wins over this.
    new RawBlock(this, 'EngineVersion', () => ({ terraform: { required_version: '>= 1.10.0' } }));

    enableChecks(this);
    this.refuseSecondBackend(stack);
    claimName(this, this.node.root, 'key', `${endpoint}/${bucket}/${this.key}`, 'give each stack a key of its own');
  }

  private setting(prop: string, value: string | undefined): string {
    const text = requirePlainText(this, prop, value);
    if (/[$%]\{/.test(text)) throw invalid(this, prop, value, 'cannot hold an expression', 'pass a plain string');
    return text;
  }

  private keyOf(stack: TerraformStack, { key, keyPrefix }: S3StateBackendProps): string {
    if (key !== undefined && keyPrefix !== undefined) {
      throw invalid(this, 'key', key, 'cannot be given with keyPrefix', 'keep one of them');
    }
    if (key === undefined && keyPrefix === undefined) {
      const cure = 'name this app in it, so that no other app with a stack of the same id shares the state';
      throw invalid(this, 'keyPrefix', keyPrefix, 'is required without key', cure);
    }
    const [prop, given] = key === undefined ? ['keyPrefix', keyPrefix] : ['key', key];
    const text = this.setting(prop, given);
    const result = key === undefined ? `${text.replace(/\/$/, '')}/${stack.node.id}.tfstate` : text;
    if (result.split('/').some((part) => ['', '.', '..'].includes(part))) {
      throw invalid(this, prop, given, 'has an empty or relative part', 'write it like "team/app"');
    }
    return result;
  }

  /** cdktf would merge two backends into one block without a word. */
  private refuseSecondBackend(stack: TerraformStack): void {
    this.node.addValidation({
      validate: () => stack.node.findAll()
        .filter((each) => TerraformBackend.isBackend(each) && each !== this.backend)
        .map((other) => `a stack has one backend, got another at ${other.node.path}; remove one of them`),
    });
  }
}

/** A second backend in one scope must get as far as our own error, not stop at a clash of ids. */
function freeId(scope: Construct): string {
  return scope.node.tryFindChild('State') ? `State${scope.node.children.length}` : 'State';
}
