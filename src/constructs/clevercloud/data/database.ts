import { Fn, TerraformDataSource, TerraformResource, Token } from 'cdktf';
import { Construct } from 'constructs';
import * as clevercloud from '../../../providers/clevercloud';
import { oneOf } from '../../core/choices';
import { invalid, requireText } from '../../core/errors';
import { hasToken, literal } from '../../core/literal';
import { checkProps } from '../../core/props';
import { CleverService, CleverServiceOptions } from '../service';
import { optionalText, refuseProps } from '../values';

/** A kind of database server. */
export enum CleverDatabaseEngine {
  /** A PostgreSQL server. */
  POSTGRESQL = 'postgresql',
  /** A MySQL server. */
  MYSQL = 'mysql',
  /** A MongoDB server. */
  MONGODB = 'mongodb',
  /** A Redis server. */
  REDIS = 'redis',
}

/** The settings of a `CleverDatabase`. */
export interface CleverDatabaseProps extends CleverServiceOptions {
  /** The kind of database server. Changing it makes an empty database and destroys this one. */
  readonly engine: CleverDatabaseEngine;

  /**
   * The plan of the database, such as `xs_sml`, in any letter case. PostgreSQL migrates to a new one; resize others in
   * the console.
   */
  readonly plan: string;

  /**
   * The version of PostgreSQL, which migrates to a new one, or of MySQL.
   * @default - the platform's
   */
  readonly version?: string;

  /**
   * Whether PostgreSQL or MySQL is backed up. Changing it replaces the database.
   * @default true
   */
  readonly backup?: boolean;

  /**
   * Whether the disk is encrypted. Redis and the `dev` plan lack this. Changing it replaces the database.
   * @default false
   */
  readonly encryption?: boolean;

  /**
   * Whether clients bypass the platform's proxy. Redis lacks this. Changing it replaces the database.
   * @default false
   */
  readonly directHostOnly?: boolean;

  /**
   * PostgreSQL's collation, such as `fr_FR`. The `dev` plan lacks this. Changing it replaces the database.
   * @default "en_GB"
   */
  readonly locale?: string;

  /**
   * Whether MySQL keeps no binary log. Changing it replaces the database.
   * @default false
   */
  readonly skipLogBin?: boolean;
}

/** A backup of a PostgreSQL database. */
export interface CleverBackup {
  /** When the backup was taken. */
  readonly createdAt: string;

  /** A link that lets anyone download the backup. The value is sensitive. */
  readonly downloadUrl: string;

  /** The generated `clevercloud_postgresql_backup` data source. */
  readonly dataSource: TerraformDataSource;
}

const FLAGS = { backup: true, encryption: false, directHostOnly: false, skipLogBin: false };
type Option = keyof typeof FLAGS | 'version' | 'locale';

const OPTIONS: Record<CleverDatabaseEngine, Option[]> = {
  postgresql: ['version', 'backup', 'encryption', 'directHostOnly', 'locale'],
  mysql: ['version', 'backup', 'encryption', 'directHostOnly', 'skipLogBin'],
  mongodb: ['encryption', 'directHostOnly'],
  redis: [],
};

const attributeOf = (option: string): string => option.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/**
 * A managed database. It is reachable from the internet by whoever has its password.
 *
 * @example
 * declare const api: CleverApp;
 * const database = new CleverDatabase(stack, 'db', { engine: CleverDatabaseEngine.POSTGRESQL, plan: 'xs_sml' });
 * api.link(database);
 */
export class CleverDatabase extends CleverService {
  public readonly resource: TerraformResource;

  /** The kind of database server. */
  public readonly engine: CleverDatabaseEngine;

  /** The host name of the database server. */
  public readonly host: string;

  /** The port of the database server. */
  public readonly port: number;

  /** The name of the database on the server. Redis has none. */
  public readonly databaseName?: string;

  /** The user name for the database. Redis has none. */
  public readonly username?: string;

  /** The password for the database. The value is sensitive. */
  public readonly password: string;

  /** A connection string, with the password in it. The value is sensitive. */
  public readonly uri: string;

  private backup?: CleverBackup;

  constructor(scope: Construct, id: string, props: CleverDatabaseProps) {
    super(scope, id);
    checkProps(this, props, 'backup', 'encryption', 'directHostOnly', 'skipLogBin');
    const engine = this.engine = oneOf(this, 'engine', props.engine, CleverDatabaseEngine);
    const options = OPTIONS[engine];
    refuseProps(this, props, Object.values(OPTIONS).flat().filter((each) => !options.includes(each)), engine);
    const plan = this.planOf(props);
    const version = optionalText(this, 'version', props.version);
    const migrates = engine === CleverDatabaseEngine.POSTGRESQL;

    // Each of these forces a replacement, and MySQL and MongoDB plan one at any edit while one is unset.
    const forcing = options.filter((option) => option !== 'version')
      .map((each) => [each, each === 'locale' ? this.localeOf(props, plan) : props[each] ?? FLAGS[each]] as const)
      .filter(([, value]) => value !== undefined);
    const unstated = forcing.map(([option]) => option).filter((option) => props[option] === undefined);
    const cure = 'migrate it in the console first';
    this.resource = this._create(props, {
      type: `${engine}`,
      idPrefix: engine,
      holdsData: true,
      moves: migrates,
      config: { plan, version, ...Object.fromEntries(forcing) },
      fixed: migrates
        ? []
        : [{ prop: 'plan', wanted: plan, cure }, ...version ? [{ prop: 'version', wanted: version, cure }] : []],
      ignored: props.importId === undefined ? [] : unstated.map(attributeOf),
    });

    const text = (attribute: string): string => this.resource.getStringAttribute(attribute);
    this.host = text('host');
    this.port = this.resource.getNumberAttribute('port');
    if (engine === CleverDatabaseEngine.REDIS) {
      this.password = text('token');
      this.uri = Token.asString(Fn.format('redis://:%s@%s:%d', [Fn.urlencode(this.password), this.host, this.port]));
    } else {
      [this.databaseName, this.username] = [text('database'), text('user')];
      [this.password, this.uri] = [text('password'), text('uri')];
    }
  }

  /** Looks up PostgreSQL's newest backup. Every plan fails while there is none, as on a database's first day. */
  public latestBackup(): CleverBackup {
    if (this.engine !== CleverDatabaseEngine.POSTGRESQL) {
      throw invalid(this, 'engine', this.engine, 'has no backups that the provider can look up', 'use the console');
    }
    if (this.backup) return this.backup;
    const { DataClevercloudPostgresqlBackup } = clevercloud.dataClevercloudPostgresqlBackup;
    const dataSource = new DataClevercloudPostgresqlBackup(this, 'LatestBackup', {
      postgresqlId: this.serviceId,
      selector: 'latest',
      provider: this.resource.provider,
    });
    const downloadUrl = Token.asString(Fn.sensitive(dataSource.downloadUrl));
    return this.backup = { createdAt: dataSource.creationDate, downloadUrl, dataSource };
  }

  private planOf(props: CleverDatabaseProps): string {
    const given = requireText(this, 'plan', props.plan);
    const plan = hasToken(given) ? given : given.toLowerCase();
    if (plan === 'dev') {
      if (!OPTIONS[this.engine].includes('backup')) {
        const example = this.engine === CleverDatabaseEngine.REDIS ? 's_mono' : 'xs_sml';
        throw invalid(this, 'plan', given, `does not exist for ${this.engine}`, `use one such as ${example}`);
      }
      const prop = (['encryption', 'locale'] as const).find((each) => props[each]);
      if (prop) throw invalid(this, prop, props[prop], 'needs a dedicated plan', 'leave it out, or use xs_sml');
    }
    return literal(plan);
  }

  /** The provider refuses any locale on the shared plan, which a token might name. */
  private localeOf({ locale }: CleverDatabaseProps, plan: string): string | undefined {
    if (locale === undefined) return plan === 'dev' || hasToken(plan) ? undefined : 'en_GB';
    const text = requireText(this, 'locale', locale);
    if (hasToken(text) || /^[a-z]{2}_[A-Z]{2}$/.test(text)) return literal(text);
    throw invalid(this, 'locale', locale, 'is not a language and a country', 'write it like fr_FR');
  }
}
