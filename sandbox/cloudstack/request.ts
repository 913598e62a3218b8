import { randomUUID } from 'node:crypto';
import { type Cloud, type Owner, type Row, type Table, timestamp } from './cloud';
import { ApiError, check } from './errors';
import { parameterError, unknownId } from './parameters';
import type { Account } from './signature';
import type { CloudState, Entity, Owned } from './state';
import type { Params } from './types';

/** One call: its typed parameters, and what its caller may see and own. */
export class Request {
  readonly state: CloudState;

  constructor(
    readonly cloud: Cloud,
    readonly caller: Account,
    readonly command: string,
    readonly params: Params,
    readonly method: string,
  ) {
    this.state = cloud.state;
  }

  has(name: string): boolean {
    return this.params[name] !== undefined;
  }

  optional(name: string): string | undefined {
    return this.params[name];
  }

  text(name: string): string {
    return this.optional(name) || this.missing(name);
  }

  optionalInt(name: string): number | undefined {
    return this.params[name] ? Number(this.params[name]) : undefined;
  }

  int(name: string): number {
    return this.optionalInt(name) ?? this.missing(name);
  }

  flag(name: string, fallback = false): boolean {
    return this.has(name) ? this.params[name].toLowerCase() === 'true' : fallback;
  }

  list(name: string): string[] {
    return (this.params[name] ?? '').split(',').filter(Boolean);
  }

  /** Gathers `name[i].field` into one record per index. */
  maps(name: string): Params[] {
    const maps = new Map<string, Params>();
    for (const [key, value] of Object.entries(this.params)) {
      const [, prefix, index, field] = /^(\w+)\[(\d+)\]\.(.+)$/.exec(key) ?? [];
      if (prefix === name) maps.set(index, { ...maps.get(index), [field]: value });
    }
    return [...maps.values()];
  }

  /** Checks that an id names something, now or formerly. Returns nothing for what has been deleted. */
  resolve<T extends Table>(table: T, name: string, id: string): Row<T> | undefined {
    const row = this.cloud.find(table, id);
    if (row || this.cloud.removed.has(id)) return row;
    throw unknownId(this.command, name, id);
  }

  /** The record that a parameter names, provided that the caller may use it. */
  ref<T extends Table>(table: T, name: string, id = this.text(name)): Row<T> {
    const row = this.resolve(table, name, id);
    check(row, `Unable to find ${name} ${id}`);
    if ('account' in row && !row.seed && !('flags' in row && row.flags.ispublic)) this.authorize(row);
    return row;
  }

  optionalRef<T extends Table>(table: T, name: string): Row<T> | undefined {
    return this.params[name] ? this.ref(table, name) : undefined;
  }

  /** Like `ref`, for changing a record: what is shared with the caller is not theirs to change. */
  own<T extends Table>(table: T, name = 'id'): Row<T> {
    const row = this.ref(table, name);
    if ('account' in row) this.authorize(row);
    return row;
  }

  mayAccess({ account, projectId }: Owner): boolean {
    if (this.caller.admin) return true;
    if (projectId === undefined) return account === this.caller.name;
    return this.cloud.get('projects', projectId).members.includes(this.caller.name);
  }

  authorize(owner: Owner): void {
    if (this.mayAccess(owner)) return;
    throw new ApiError(`Account ${this.caller.name} does not have permission to operate with this resource`, 531, 4365);
  }

  /** The project named in the call, or else the caller's account. */
  owner(): Owner {
    const owner = { account: this.caller.name, projectId: this.optionalRef('projects', 'projectid')?.id };
    this.authorize(owner);
    return owner;
  }

  /** The common fields of a new record. */
  stamp(name: string, { account, projectId }: Owner = this.owner()): Owned {
    return { ...entity(name), account, projectId, tags: {}, created: timestamp() };
  }

  /** Whether a list shows a record. Without `projectid`, a User sees nothing of a project, not even by id. */
  inScope(row: Owner): boolean {
    if (this.params.projectid === '-1') return row.projectId !== undefined && this.mayAccess(row);
    if (this.params.projectid) return row.projectId === this.params.projectid;
    if (this.caller.admin && this.has('id')) return true;
    if (row.projectId !== undefined) return false;
    return row.account === this.caller.name || (this.caller.admin && this.flag('listall'));
  }

  private missing(name: string): never {
    throw parameterError(this.command, `missing parameter ${name}`);
  }
}

export function entity(name: string): Entity {
  return { id: randomUUID(), name };
}
