import { TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { CellarBucket } from '../../../providers/clevercloud/cellar-bucket';
import { invalid, requirePlainText, requireText } from '../../core/errors';
import { hasToken, literal } from '../../core/literal';
import { claimName, defaultName } from '../../core/names';
import { checkProps } from '../../core/props';
import { importInto } from '../../core/raw-block';
import { lifecycleOf, requireId } from '../lifecycle';
import { CleverService, CleverServiceOptions, requireInstance } from '../service';

const CELLAR_REGIONS = ['par', 'parhds', 'fr-north-hds', 'rbxhds'];

/** The settings of a bucket in Cellar. */
export interface CleverCellarBucketOptions {
  /**
   * The name of the bucket, which no other customer of Clever Cloud may have taken. It cannot change.
   * @default - the stack's id and the construct's path, or the name in `importId`
   */
  readonly name?: string;

  /**
   * An existing bucket to manage from now on, as `cellar_.../name`.
   * @default - a new one is made
   */
  readonly importId?: string;

  /**
   * Whether a plan that would destroy the bucket fails. Destroying a bucket deletes every object in it.
   * @default true
   */
  readonly deletionProtection?: boolean;
}

/**
 * An account on Cellar, Clever Cloud's S3-compatible store.
 *
 * @example
 * declare const api: CleverApp;
 * const cellar = new CleverCellar(stack, 'files');
 * cellar.addBucket('uploads', { name: 'example-uploads' });
 * api.link(cellar);
 */
export class CleverCellar extends CleverService {
  public readonly resource: TerraformResource;

  /** The host of the S3 API. */
  public readonly host: string;

  /** The access key for the S3 API. */
  public readonly accessKey: string;

  /** The secret key for the S3 API. The value is sensitive. */
  public readonly secretKey: string;

  constructor(scope: Construct, id: string, props: CleverServiceOptions = {}) {
    super(scope, id);
    this.resource = this._create(checkProps(this, props), {
      type: 'cellar', idPrefix: 'cellar', holdsData: true, regions: CELLAR_REGIONS, config: {},
    });
    this.host = this.resource.getStringAttribute('host');
    this.accessKey = this.resource.getStringAttribute('key_id');
    this.secretKey = this.resource.getStringAttribute('key_secret');
  }

  /** Adds a private bucket. */
  public addBucket(id: string, options: CleverCellarBucketOptions = {}): CleverCellarBucket {
    return new CleverCellarBucket(this, id, { ...checkProps(this, options), cellar: this });
  }
}

/** The settings of a `CleverCellarBucket`. */
export interface CleverCellarBucketProps extends CleverCellarBucketOptions {
  /** The Cellar add-on that owns the bucket. */
  readonly cellar: CleverCellar;
}

/**
 * A bucket in Cellar.
 *
 * @example
 * declare const cellar: CleverCellar;
 * const bucket = new CleverCellarBucket(stack, 'uploads', { cellar, name: 'example-uploads' });
 * new TerraformOutput(stack, 'bucket', { value: bucket.bucketName });
 */
export class CleverCellarBucket extends Construct {
  /** The generated `clevercloud_cellar_bucket` resource. */
  public readonly resource: TerraformResource;

  /** The name of the bucket. Whatever uses this waits for the bucket. */
  public readonly bucketName: string;

  constructor(scope: Construct, id: string, props: CleverCellarBucketProps) {
    super(scope, id);
    const { importId, deletionProtection = true } = checkProps(this, props, 'deletionProtection');
    const cellar = requireInstance(this, 'cellar', props.cellar, CleverCellar);
    const imported = importId === undefined ? undefined : this.importedName(importId, props.name);
    const name = requireText(this, 'name', props.name ?? imported ?? defaultName(this));
    if (!hasToken(name) && (!/^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$/.test(name) || name.includes('..'))) {
      const cure = 'give a name of 3 to 63 lower-case letters, digits, hyphens and dots';
      throw invalid(this, 'name', name, 'is not a bucket name', cure);
    }
    claimName(this, this.node.root, 'bucket name', name, 'give each bucket a name of its own');
    const cure = 'add another bucket and copy the objects';
    this.resource = new CellarBucket(this, 'Resource', {
      id: literal(name),
      cellarId: cellar.serviceId,
      provider: cellar.resource.provider,
      lifecycle: lifecycleOf(this, deletionProtection, [
        { prop: 'name', attribute: 'id', wanted: literal(name), cure },
        { prop: 'cellar', attribute: 'cellar_id', wanted: cellar.serviceId, cure },
      ]),
    });
    this.bucketName = this.resource.getStringAttribute('id');
    if (importId !== undefined) importInto(this.resource, literal(importId.trim()));
  }

  private importedName(importId: string, given?: string): string {
    const [cellarId, name, ...rest] = requirePlainText(this, 'importId', importId).split('/');
    if (!name || rest.length > 0) {
      throw invalid(this, 'importId', importId, 'does not name a Cellar and a bucket', 'write it as cellar_.../name');
    }
    requireId(this, 'importId', cellarId, 'cellar');
    if ((given ?? name) !== name) throw invalid(this, 'name', given, 'differs from importId', 'leave it out');
    return name;
  }
}
