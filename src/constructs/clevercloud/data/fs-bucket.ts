import { TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { checkProps } from '../../core/props';
import { CleverService, CleverServiceOptions } from '../service';

/**
 * A folder that outlives deployments, and that the instances of an app share. See `CleverApp.mount`.
 *
 * @example
 * declare const site: CleverApp;
 * site.mount(new CleverFsBucket(stack, 'uploads'), '/storage');
 */
export class CleverFsBucket extends CleverService {
  public readonly resource: TerraformResource;

  /** The host that serves the bucket, also over FTP. */
  public readonly host: string;

  /** The user name for FTP. */
  public readonly ftpUsername: string;

  /** The password for FTP. The value is sensitive. */
  public readonly ftpPassword: string;

  constructor(scope: Construct, id: string, props: CleverServiceOptions = {}) {
    super(scope, id);
    checkProps(this, props);
    this.resource = this._create(props, { type: 'fsbucket', idPrefix: 'bucket', holdsData: true, config: {} });
    this.host = this.resource.getStringAttribute('host');
    this.ftpUsername = this.resource.getStringAttribute('ftp_username');
    this.ftpPassword = this.resource.getStringAttribute('ftp_password');
  }
}
