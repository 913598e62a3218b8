import * as semver from 'semver';
import { Json } from '../../analysis/model/value';
import { Api, ifAllowed } from './api';
import { GivenSettings, Setting, SettingName, SETTINGS } from './settings';

/** Values of `accounttype`. */
const USER = 0;
const ROOT_ADMIN = 1;

async function ownAccount(api: Api): Promise<Json | undefined> {
  const accounts = await ifAllowed(api.list('Accounts')) ?? [];
  if (accounts.length <= 1) return accounts[0];
  // A cloud may show every account of the domain, but it lists only the caller's users.
  const owners = new Set((await ifAllowed(api.list('Users')) ?? []).map(({ accountid }) => accountid));
  return owners.size === 1 ? accounts.find(({ id }) => owners.has(id)) : undefined;
}

/** What one pair of keys can learn of a cloud, whatever the stack. */
export class Cloud {
  public static async open(api: Api, given: GivenSettings): Promise<Cloud> {
    return new Cloud(api, await ifAllowed(api.capabilities()) ?? {}, await ownAccount(api), given);
  }

  private constructor(
    public readonly api: Api,
    /** The capabilities are empty if the role may not list them. */
    public readonly capabilities: Json,
    public readonly account: Json | undefined,
    private readonly given: GivenSettings,
  ) {}

  /** Whether the account administers a domain or the whole cloud. */
  public get isAdmin(): boolean {
    return (this.account?.accounttype ?? USER) !== USER;
  }

  public get isRootAdmin(): boolean {
    return this.account?.accounttype === ROOT_ADMIN;
  }

  /** CloudStack's version, such as `4.22.1.0`, unless the operator hides it. */
  public get version(): string | undefined {
    return /^\d+(\.\d+)+/.exec(String(this.capabilities.cloudstackversion))?.[0];
  }

  /** A cloud that hides its version does not count as older. */
  public isOlderThan(release: string): boolean {
    return this.version !== undefined && semver.lt(semver.coerce(this.version)!, semver.coerce(release)!);
  }

  /** A global setting: as the cloud reports it, else as the user gave it, else as CloudStack comes. */
  public async setting(name: SettingName): Promise<Setting> {
    const rows = this.isAdmin ? await ifAllowed(this.api.list('Configurations', { name })) : undefined;
    // The filter matches parts of names.
    const read = rows?.find((row) => row.name === name)?.value;
    if (typeof read === 'string') return { name, value: read.toLowerCase(), source: 'read' };
    const given = this.given[name];
    if (given !== undefined) return { name, value: given, source: 'given' };
    return { name, value: SETTINGS[name].stock, source: 'stock' };
  }

  /** The kinds of hypervisor that a zone has clusters of, unless the role may not list them. */
  public async hypervisorsOf(zone: Json): Promise<string[] | undefined> {
    const rows = await ifAllowed(this.api.list('Hypervisors', { zoneid: String(zone.id) }));
    return rows && [...new Set(rows.map(({ name }) => String(name)))];
  }
}
