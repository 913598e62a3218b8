import { found, type Region, remove, type Routes, type Row } from './state';

export interface Table {
  readonly rows: Row[];
  /** The path of the list. */
  readonly path: string;
  /** The path of one row, if not that of the list and an id. */
  readonly itemPath?: string;
  /** The field by which a path names a row. Defaults to `id`. */
  readonly key?: string;
  /** The fields that a form changes. It may refuse. */
  read(form: URLSearchParams, row: Row): object;
  view?(row: Row): object;
  created?(row: Row): void;
  deleting?(row: Row): void;
}

/** Those of the named fields that the form holds. */
export function fields(form: URLSearchParams, ...names: string[]): Record<string, string> {
  return Object.fromEntries([...form].filter(([name]) => names.includes(name)));
}

/** The five calls that most kinds of object share. */
export function tableRoutes(region: Region, table: Table): Routes {
  const { rows, path, itemPath = `${path}/*`, key = 'id', view = (row): object => row } = table;
  const rowOf = (id: string): Row => found(rows.find((row) => String(row[key]) === id), path);
  return {
    [`GET ${path}`]: () => rows.map(view),
    [`GET ${itemPath}`]: (_, id) => view(rowOf(id)),
    [`POST ${path}`]: (form) => {
      const row = { id: region.nextId() };
      rows.push(Object.assign(row, table.read(form, row)));
      table.created?.(row);
      return view(row);
    },
    [`PUT ${itemPath}`]: (form, id) => view(Object.assign(rowOf(id), table.read(form, rowOf(id)))),
    [`DELETE ${itemPath}`]: (_, id) => {
      table.deleting?.(rowOf(id));
      remove(rows, rowOf(id));
    },
  };
}
