import { COLLECTIONS, type Collection } from '@throughline/core/ports';
import { connect } from './binding.ts';
import type { Database } from './database.ts';
import { FIXED_TABLES } from './schema.ts';
import { tableSql } from './tables.ts';

const SHOWN = 20;
/** Without the tables that FTS5 keeps for itself, which differ between versions of SQLite. */
const OBJECTS =
  "SELECT name, type, tbl_name, sql FROM sqlite_schema WHERE sql NOT NULL AND NOT (type = 'table' AND name GLOB 'trace_terms_*')";

type SchemaObject = [name: string, type: string, table: string, sql: string];

/** What is wrong with the file as a whole, and would pass a check of each tenant's rows. */
export function* structureFaults(db: Database): Generator<string> {
  for (const [report] of db.rows<[string]>(`PRAGMA integrity_check(${SHOWN})`))
    if (report !== 'ok') yield `SQLite's own check reports: ${report}`;
  yield* schemaFaults(db);

  for (const table of [...Object.keys(COLLECTIONS), 'superseded', 'seals']) {
    const homeless = `SELECT id FROM "${table}" WHERE _scope NOT IN (SELECT _scope FROM scopes) LIMIT ${SHOWN}`;
    for (const [id] of db.rows<[string]>(homeless)) yield `The row ${id} in "${table}" belongs to no repository.`;
  }
  const misnumbered = `SELECT seq FROM ledger WHERE seq < 1 OR typeof(seq) != 'integer' LIMIT ${SHOWN}`;
  for (const [seq] of db.rows<[unknown]>(misnumbered)) yield `A ledger entry has the number ${seq}.`;
  const strays = db.value<number>('SELECT count(*) FROM trace_terms WHERE rowid NOT IN (SELECT _row FROM trace)');
  if (strays) yield `The search index holds the words of ${strays} trace(s) that are not stored.`;
}

/** A trigger can hide a row from a rebuild too, and another collation changes what matches. Added indexes do no harm. */
function* schemaFaults(db: Database): Generator<string> {
  const fresh = connect(':memory:');
  fresh.exec([FIXED_TABLES, ...(Object.keys(COLLECTIONS) as Collection[]).map(tableSql)].join(';'));
  const wanted = fresh.prepare(OBJECTS).raw().all() as SchemaObject[];
  fresh.close();

  const found = db.rows<SchemaObject>(OBJECTS);
  const texts = new Map(found.map(([name, , , sql]) => [name, sql.replace(/\s+/g, '')]));
  for (const [name, type, , sql] of wanted)
    if (texts.get(name) !== sql.replace(/\s+/g, '')) yield `The ${type} "${name}" was changed or dropped.`;
  const ours = new Set(wanted.map(([name]) => name));
  for (const [name, type, table] of found)
    if (type === 'trigger' && !ours.has(name) && ours.has(table.toLowerCase()))
      yield `The trigger "${name}" was added.`;
}
