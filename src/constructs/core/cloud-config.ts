import { InputError } from '../../analysis/values/input-error';
import { isMapping, Mapping } from '../../analysis/values/yaml';

/** A file that cloud-init writes. */
export interface CloudConfigFile {
  /** The absolute path of the file on the machine. */
  readonly path: string;

  /** The text of the file. */
  readonly content: string;

  /**
   * The file's mode in octal, such as `0600`.
   * @default "0644"
   */
  readonly permissions?: string;

  /**
   * The user and group that own the file, such as `www-data:www-data`. A file with an owner is written late, once users
   * and packages exist.
   * @default "root:root"
   */
  readonly owner?: string;
}

/** An account that cloud-init adds beside the image's own. */
export interface CloudConfigUser {
  /** The login name of the account. */
  readonly name: string;

  /** The public keys that may log in to the account. */
  readonly sshAuthorizedKeys: string[];

  /**
   * Whether the account may run anything as root, without a password.
   * @default false
   */
  readonly sudo?: boolean;

  /**
   * The login shell of the account.
   * @default - the system's
   */
  readonly shell?: string;
}

/** What cloud-init does at a machine's first boot. */
export interface CloudConfig {
  /**
   * The packages that cloud-init installs.
   * @default - none
   */
  readonly packages?: string[];

  /**
   * Whether to upgrade the image's packages.
   * @default false
   */
  readonly packageUpgrade?: boolean;

  /**
   * The public keys that may log in as the image's own user.
   * @default - none
   */
  readonly sshAuthorizedKeys?: string[];

  /**
   * The accounts that cloud-init adds beside the image's own.
   * @default - none
   */
  readonly users?: CloudConfigUser[];

  /**
   * The files that cloud-init writes.
   * @default - none
   */
  readonly files?: CloudConfigFile[];

  /**
   * The shell commands, run last and in order.
   * @default - none
   */
  readonly commands?: string[];

  /**
   * Any other top-level keys, in cloud-init's own spelling.
   * @default - none
   */
  readonly extra?: Record<string, unknown>;
}

const isText = (value: unknown): boolean => typeof value === 'string' && value.trim() !== '';

function list<T>(key: string, value: T[] | undefined, isItem: (item: T) => boolean, shape: string): T[] | undefined {
  if (value === undefined || (Array.isArray(value) && value.every(isItem))) return value;
  throw new InputError(`has malformed ${key}`, `give a list of ${shape}`);
}

function flag(key: string, value: boolean | undefined): boolean | undefined {
  if (value === undefined || typeof value === 'boolean') return value;
  throw new InputError(`has a ${key} that is not true or false`, 'pass a plain boolean');
}

function fileEntry({ path, content, permissions, owner }: CloudConfigFile): Mapping {
  if (permissions !== undefined && (typeof permissions !== 'string' || !/^0?[0-7]{3,4}$/.test(permissions))) {
    throw new InputError(`gives ${path} permissions that are not octal text`, 'write them as "0644"');
  }
  return { path, content, permissions, owner, defer: owner === undefined ? undefined : true };
}

function userEntry({ name, shell, sudo, sshAuthorizedKeys }: CloudConfigUser): Mapping {
  return {
    name,
    shell,
    sudo: flag('sudo', sudo) ? 'ALL=(ALL) NOPASSWD:ALL' : undefined,
    ssh_authorized_keys: list('sshAuthorizedKeys', sshAuthorizedKeys, isText, 'strings'),
  };
}

/** Checks the settings, and returns them as a document in cloud-init's spelling. */
export function cloudConfigDocument(config: CloudConfig): Mapping {
  if (!isMapping(config as unknown)) throw new InputError('has no settings', 'pass an object to UserData.cloudConfig');
  const { extra = {} } = config;
  if (!isMapping(extra)) throw new InputError('has malformed extra', 'write it as { key: value }');
  const users = list('users', config.users, (user) => isText(user?.name), '{ name, sshAuthorizedKeys }');
  const isFile = (file: CloudConfigFile): boolean => isText(file?.path) && typeof file.content === 'string';
  const typed: Mapping = {
    packages: list('packages', config.packages, isText, 'strings'),
    package_upgrade: flag('packageUpgrade', config.packageUpgrade),
    ssh_authorized_keys: list('sshAuthorizedKeys', config.sshAuthorizedKeys, isText, 'strings'),
    // Without "default", cloud-init drops the image's own user, and the machine's SSH key with it.
    users: users && ['default', ...users.map(userEntry)],
    write_files: list('files', config.files, isFile, '{ path, content }')?.map(fileEntry),
    runcmd: list('commands', config.commands, isText, 'strings'),
  };
  const given = Object.entries(typed).filter(([, value]) => value !== undefined);
  const twice = given.find(([key]) => key in extra);
  if (twice) throw new InputError(`sets ${twice[0]} in extra too`, 'keep one of the two');
  return { ...Object.fromEntries(given), ...extra };
}
