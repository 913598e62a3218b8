import { createHash } from 'node:crypto';
import type { Settings } from './settings';
import type { CloudState, Entity, NetworkOffering, Network, Owned } from './state';
import type { CloudStackOptions } from './types';

export type Table = keyof CloudState;
export type Row<T extends Table> = CloudState[T][number];
export type Owner = Pick<Owned, 'account' | 'projectId'>;

/** The server keeps these rows after deletion, so their ids still parse and lists of them come back empty. */
const KEPT: Table[] = [
  'vms', 'networks', 'vpcs', 'volumes', 'templates', 'vpnGateways', 'customerGateways', 'vpnConnections',
  'kubernetesClusters', 'addresses',
];

/** The state, and the bookkeeping that the API's commands share. */
export class Cloud {
  /** Ids of the deleted rows that the server still knows. */
  readonly removed = new Set<string>();
  /** The quotas that an administrator has set for one account or project. */
  readonly limits = new Map<string, number>();
  private readonly counters = new Map<string, number>();

  constructor(
    readonly state: CloudState,
    readonly settings: Settings,
    readonly options: Required<Pick<CloudStackOptions, 'publicPrefix' | 'host' | 'clockOffsetMs' | 'version'>>,
  ) {}

  /** The time by the server's clock. */
  now(): number {
    return Date.now() + this.options.clockOffsetMs;
  }

  find<T extends Table>(table: T, id: string | undefined): Row<T> | undefined {
    return (this.state[table] as Row<T>[]).find((row) => row.id === id);
  }

  /** Follows a reference between records. */
  get<T extends Table>(table: T, id: string | undefined): Row<T> {
    const row = this.find(table, id);
    if (!row) throw new Error(`${table} has no ${id}`);
    return row;
  }

  add<T extends Table>(table: T, row: Row<T>): Row<T> {
    (this.state[table] as Row<T>[]).push(row);
    return row;
  }

  remove<T extends Table>(table: T, which: Entity | ((row: Row<T>) => boolean)): void {
    const rows = this.state[table] as Row<T>[];
    for (const row of rows.filter((each) => (typeof which === 'function' ? which(each) : each === which))) {
      rows.splice(rows.indexOf(row), 1);
      if (KEPT.includes(table)) this.removed.add(row.id);
    }
  }

  offeringOf(network: Network): NetworkOffering {
    return this.get('networkOfferings', network.offeringId);
  }

  /** Counts up from 0 for each key. */
  next(key: string): number {
    const value = this.counters.get(key) ?? 0;
    this.counters.set(key, value + 1);
    return value;
  }

  /** Stands in for the server's random choices: different each time, yet the same in every run. */
  scatter(key: string): number {
    return createHash('sha1').update(`${key}#${this.next(key)}`).digest().readUInt32BE();
  }
}

export function sameOwner(a: Owner, b: Owner): boolean {
  return a.projectId === b.projectId && (a.projectId !== undefined || a.account === b.account);
}

/** The server's database compares text without regard to case. */
export function sameText(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function timestamp(date = new Date()): string {
  return date.toISOString().replace(/\.\d+Z$/, '+0000');
}
