import { type Cloud, type Row, sameText, type Table } from './cloud';
import { check } from './errors';
import type { Request } from './request';
import type { Entity, Owned } from './state';

export type View = Record<string, unknown>;

export interface Command {
  /** `create` is a job whose checks run before it is queued, so that a refusal is the answer to the request. */
  kind: 'sync' | 'job' | 'create';
  /** Must make all its checks before its first change. No result means `{ success: true }`. */
  run(request: Request): View | void;
}

export type Commands = Record<string, Command>;

export const sync = (run: Command['run']): Command => ({ kind: 'sync', run });
export const job = (run: Command['run']): Command => ({ kind: 'job', run });
export const createJob = (run: Command['run']): Command => ({ kind: 'create', run });

/** A list reply. `count` is the total across pages. */
export function page(r: Request, key: string, views: View[]): View {
  check(r.has('page') === r.has('pagesize'), '"page" and "pagesize" must be specified together');
  const max = r.cloud.settings['default.page.size'];
  const size = r.optionalInt('pagesize') ?? max;
  const number = r.optionalInt('page') ?? 1;
  check(size <= max, `Page size can't exceed max allowed page size value: ${max}`);
  check(number >= 1 && (size >= 1 || size === -1), 'page and pagesize must be positive');
  const shown = size === -1 ? views : views.slice((number - 1) * size, number * size);
  return views.length === 0 ? {} : { count: views.length, [key]: shown.length > 0 ? shown : undefined };
}

/** Applies the filters that every list has, and `fields`, which are parameters named after a field of the reply. */
export function matches(r: Request, view: View, fields: string[] = []): boolean {
  const tags = (view.tags ?? []) as View[];
  return ['id', 'name', ...fields].every((field) => !r.params[field] || sameText(String(view[field]), r.params[field]))
    && String(view.name).toLowerCase().includes((r.params.keyword ?? '').toLowerCase())
    && r.maps('tags').every(({ key, value }) => tags.some((tag) => tag.key === key && tag.value === value));
}

export interface Listing<T extends Table> {
  table: T;
  key: string;
  view(cloud: Cloud, row: Row<T>): View;
  filters?: string[];
  /** Defaults to the caller's scope for owned records, and to everything for the rest. */
  visible?(r: Request, row: Row<T>): boolean;
}

export function visibleRows<T extends Table>(r: Request, { table, visible }: Listing<T>): Row<T>[] {
  if (r.params.id) r.resolve(table, 'id', r.params.id);
  if (r.params.projectid !== '-1') r.owner();
  return (r.state[table] as Row<T>[]).filter((row) => visible?.(r, row) ?? (!('account' in row) || r.inScope(row)));
}

export function listing<T extends Table>(spec: Listing<T>): Command {
  return sync((r) => {
    const views = visibleRows(r, spec).map((row) => spec.view(r.cloud, row));
    return page(r, spec.key, views.filter((view) => matches(r, view, spec.filters)));
  });
}

export const DOMAIN = { domain: 'ROOT', domainid: '00000000-0000-4000-8000-000000000001' };

export function ownedView(cloud: Cloud, row: Owned): View {
  const project = cloud.find('projects', row.projectId);
  return {
    id: row.id,
    name: row.name,
    created: row.created,
    ...DOMAIN,
    ...(project ? { project: project.name, projectid: project.id } : { account: row.account }),
    tags: Object.entries(row.tags).map(([key, value]) => ({ key, value })),
  };
}

/** The `<prefix>id` and `<prefix>name` pair by which a reply refers to another record. */
export function link(prefix: string, row: Entity | undefined): View {
  return { [`${prefix}id`]: row?.id, [`${prefix}name`]: row?.name };
}
