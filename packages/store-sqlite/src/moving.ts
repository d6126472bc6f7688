import { randomUUID } from 'node:crypto';
import type { Collection } from '@throughline/core/ports';
import type { Database } from './database.ts';
import { columnsOf, columnValues, insertSql, parseRow, type SqlValue, type StoredText } from './tables.ts';

/** As many as a kill can cost. */
const ROWS_PER_COMMIT = 2_000;

/** Renames a collection's table, and drops what hangs on it. The name is new, since an earlier upgrade may be unfinished. */
export function setAside(db: Database, collection: Collection): string {
  const attached = "SELECT type, name FROM sqlite_schema WHERE tbl_name = ? AND type != 'table' AND sql NOT NULL";
  for (const [type, name] of db.rows<[string, string]>(attached, [collection])) {
    db.exec(`DROP ${type} "${name.replaceAll('"', '""')}"`);
    const list = type === 'trigger' ? /^(\w+)_insert$/.exec(name)?.[1] : undefined;
    if (list?.startsWith(`${collection}_`)) db.exec(`DROP TABLE IF EXISTS "${list}"`);
  }
  const name = `moving ${collection} ${randomUUID()}`;
  db.exec(`ALTER TABLE "${collection}" RENAME TO "${name}"`);
  return name;
}

export function tablesSetAside(db: Database): string[] {
  return db.rows<[string]>("SELECT name FROM sqlite_schema WHERE type = 'table' AND name GLOB 'moving *'").flat();
}

/** False once none are left. The new table takes the pages that the old one frees, so the file doesn't double. */
export function moveSomeRows(db: Database): boolean {
  const [table] = tablesSetAside(db);
  if (!table) return false;
  const collection = table.split(' ')[1] as Collection;
  const rows = db.rows<[...StoredText, number, number, string]>(
    `SELECT _body, _stamp, _row, _scope, id FROM "${table}" ORDER BY _row LIMIT ${ROWS_PER_COMMIT}`,
  );
  for (const [body, stamp, number, scope, id] of rows)
    db.run(insertSql(collection), [number, scope, id, ...columnsFor(collection, [body, stamp]), stamp, body]);
  if (rows.length < ROWS_PER_COMMIT) db.exec(`DROP TABLE "${table}"`);
  else db.run(`DELETE FROM "${table}" WHERE _row <= ?`, [rows.at(-1)?.[2]]);
  return true;
}

/** A damaged row moves as it is, for `verify` to name. It must not keep the rest of the store shut. */
function columnsFor(collection: Collection, stored: StoredText): SqlValue[] {
  try {
    return columnValues(collection, parseRow(collection, stored));
  } catch {
    return columnsOf(collection).map(() => null);
  }
}
