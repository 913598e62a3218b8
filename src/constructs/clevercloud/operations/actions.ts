import * as fs from 'node:fs';
import * as path from 'node:path';
import { TerraformAsset } from 'cdktf';
import { Construct } from 'constructs';
import { appPath, readTextFile } from '../../core/app-files';
import { checked, invalid, requirePlainText, requireText } from '../../core/errors';
import { InputError } from '../../../analysis/values/input-error';
import { literal } from '../../core/literal';
import { checkProps } from '../../core/props';
import { httpUrl } from '../../core/url';
import { CleverApp } from '../app/app';
import { CleverDatabase, CleverDatabaseEngine } from '../data/database';
import { CleverFsBucket } from '../data/fs-bucket';
import { requireInstance } from '../service';
import { optionalText } from '../values';
import { CleverAction } from './action';

/** The settings of a `CleverReboot`. */
export interface CleverRebootProps {
  /** The app to restart. */
  readonly app: CleverApp;
}

/**
 * Restarts an app.
 *
 * @example
 * declare const api: CleverApp;
 * declare const database: CleverDatabase;
 * new CleverReboot(stack, 'restart', { app: api }).triggerOn(database.resource, CleverActionEvent.AFTER_UPDATE);
 */
export class CleverReboot extends CleverAction {
  public readonly address: string;

  constructor(scope: Construct, id: string, props: CleverRebootProps) {
    super(scope, id);
    const app = requireInstance(this, 'app', checkProps(this, props).app, CleverApp);
    this.address = this._declare('application_reboot', app, { application_id: app.serviceId });
  }
}

/** The settings of a `CleverDatabaseQuery`. */
export interface CleverDatabaseQueryProps {
  /** The database to run the SQL on, which must be PostgreSQL. */
  readonly database: CleverDatabase;

  /**
   * The SQL, which reaches the server as it is. Tokens in it resolve, and are not quoted.
   * @default - `sqlFile` must be given instead
   */
  readonly sql?: string;

  /**
   * A file of SQL, by its path from the app's folder.
   * @default - `sql` must be given instead
   */
  readonly sqlFile?: string;

  /**
   * Where to write the rows as JSON, from the folder that Terraform runs in. The SQL must then be one statement.
   * @default - the rows are dropped
   */
  readonly outputFile?: string;
}

/**
 * Runs SQL on a PostgreSQL database, from the machine that runs Terraform.
 *
 * @example
 * declare const database: CleverDatabase;
 * const schema = new CleverDatabaseQuery(stack, 'schema', { database, sql: 'CREATE SCHEMA IF NOT EXISTS shop' });
 * schema.triggerOn(database.resource, CleverActionEvent.AFTER_CREATE);
 */
export class CleverDatabaseQuery extends CleverAction {
  public readonly address: string;

  constructor(scope: Construct, id: string, props: CleverDatabaseQueryProps) {
    super(scope, id);
    const database = requireInstance(this, 'database', checkProps(this, props).database, CleverDatabase);
    if (database.engine !== CleverDatabaseEngine.POSTGRESQL) {
      throw invalid(this, 'database', database.engine, 'is not PostgreSQL', 'run the query from a hook of an app');
    }
    const output = optionalText(this, 'outputFile', props.outputFile);
    this.address = this._declare('database_query', database, {
      database_id: database.serviceId,
      query: literal(this.sqlOf(props)),
      output_json: output && `file://${output.replace(/^file:\/\//, '')}`,
    });
  }

  private sqlOf({ sql, sqlFile }: CleverDatabaseQueryProps): string {
    if (sqlFile === undefined) {
      requireText(this, 'sql', sql);
      return sql as string;
    }
    if (sql !== undefined) throw invalid(this, 'sqlFile', sqlFile, 'cannot be given with sql', 'keep one of them');
    const file = appPath(this, requirePlainText(this, 'sqlFile', sqlFile));
    const text = checked(this, 'sqlFile', sqlFile, () => readTextFile(file));
    if (text.trim() === '') throw invalid(this, 'sqlFile', sqlFile, 'is empty', 'write a statement in it');
    return text;
  }
}

/** The settings of a `CleverFsBucketUpload`. */
export interface CleverFsBucketUploadProps {
  /** The bucket to write to. */
  readonly bucket: CleverFsBucket;

  /** A file or a folder, by its path from the app's folder, or the HTTP URL of a file. */
  readonly source: string;

  /** The path that the file or folder gets in the bucket. A folder's content may go to `/`. */
  readonly destination: string;
}

/** Returns the files below a folder, as paths with forward slashes. */
function filesIn(folder: string, prefix = ''): string[] {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const name = prefix + entry.name;
    if (entry.isDirectory()) return filesIn(path.join(folder, entry.name), `${name}/`);
    if (!entry.isFile()) throw new InputError(`holds ${name}, which is not a plain file`, 'put a copy in its place');
    return [name];
  }).sort();
}

/**
 * Copies files into an FS bucket, over plain FTP from the machine that runs Terraform. It deletes nothing.
 *
 * @example
 * declare const bucket: CleverFsBucket;
 * const upload = new CleverFsBucketUpload(stack, 'seed', { bucket, source: 'public', destination: '/' });
 * upload.triggerOn(bucket.resource, CleverActionEvent.AFTER_CREATE);
 */
export class CleverFsBucketUpload extends CleverAction {
  public readonly address: string;

  constructor(scope: Construct, id: string, props: CleverFsBucketUploadProps) {
    super(scope, id);
    const bucket = requireInstance(this, 'bucket', checkProps(this, props).bucket, CleverFsBucket);
    const destination = requireText(this, 'destination', props.destination);
    const file = this.sources(requireText(this, 'source', props.source)).map(([url, below]) => {
      if (below === undefined && destination.endsWith('/')) {
        throw invalid(this, 'destination', destination, 'is a folder, but source is one file', 'add the file\'s name');
      }
      const remote = below === undefined ? destination : `${destination.replace(/\/+$/, '')}/${below}`;
      return { local_path: literal(url), remote_path: literal(remote) };
    });
    this.address = this._declare('fsbucket_upload', bucket, { fsbucket_id: bucket.serviceId, file });
  }

  /**
   * Returns a URL for each file, and its path within the folder if there is one. The provider cannot walk a folder
   * itself.
   */
  private sources(source: string): [string, string?][] {
    if (/^\w+:\/\//.test(source)) return [[httpUrl(this, 'source', source)]];
    const given = appPath(this, requirePlainText(this, 'source', source));
    if (!fs.existsSync(given)) {
      const cure = 'give a path from the folder that holds cdktf.json';
      throw invalid(this, 'source', source, `names nothing (looked for ${given})`, cure);
    }
    const local = fs.realpathSync(given);
    const files = fs.statSync(local).isDirectory() ? checked(this, 'source', source, () => filesIn(local)) : undefined;
    if (files?.length === 0) throw invalid(this, 'source', source, 'is an empty folder', 'build its content first');
    const asset = new TerraformAsset(this, 'Source', { path: local });
    const url = (file: string): string => `file://${file.split('/').map(encodeURIComponent).join('/')}`;
    return files?.map((file) => [url(`${asset.path}/${file}`), file]) ?? [[url(asset.path)]];
  }
}
