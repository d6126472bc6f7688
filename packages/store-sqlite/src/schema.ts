import { ThroughlineError } from '@throughline/core/errors';
import { FORMAT_VERSION } from '@throughline/core/ledger';
import { COLLECTIONS, type Collection } from '@throughline/core/ports';
import type { Database } from './database.ts';
import { damaged } from './failures.ts';
import { columnValues, insertSql, parseRow, type StoredText, tableSql } from './tables.ts';

/** "Thln", in the file's header. */
const APPLICATION_ID = 0x54686c6e;

export const FIXED_TABLES = `
  CREATE TABLE layouts (collection TEXT PRIMARY KEY, shape TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE scopes (_scope INTEGER PRIMARY KEY, tenant TEXT NOT NULL, repository TEXT NOT NULL,
    checkout TEXT NOT NULL, UNIQUE (tenant, repository, checkout));
  CREATE TABLE ledger (tenant TEXT NOT NULL, seq INTEGER NOT NULL, ledger_id TEXT NOT NULL, previous TEXT NOT NULL,
    repository TEXT NOT NULL, received_at TEXT NOT NULL, hash TEXT NOT NULL, records TEXT NOT NULL,
    PRIMARY KEY (tenant, seq));
  CREATE TABLE superseded (_scope INTEGER NOT NULL, kind TEXT NOT NULL, id TEXT NOT NULL, version INTEGER NOT NULL,
    _stamp TEXT NOT NULL, _body TEXT NOT NULL, PRIMARY KEY (_scope, kind, id, version));
  CREATE TABLE seals (_scope INTEGER, kind TEXT, id TEXT, reason TEXT NOT NULL, removal_id TEXT NOT NULL,
    PRIMARY KEY (_scope, kind, id)) WITHOUT ROWID;
  CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE VIRTUAL TABLE trace_terms USING fts5(terms, content='', contentless_delete=1, tokenize='ascii');
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};`;

/** Makes the file ready for use. One that isn't a store of this format is refused before anything is written. */
export async function prepareSchema(db: Database): Promise<void> {
  const ready = await db.read(() => isStore(db) && outdated(db).length === 0);
  // A bulk import rewrites the same index pages with each batch, so the log may grow a while before it is copied.
  const log = 'PRAGMA journal_size_limit = 67108864; PRAGMA wal_autocheckpoint = 8000';
  await db.attempt(() => db.exec(`PRAGMA synchronous = FULL; ${log}`));
  if (ready) return;
  await db.attempt(() => db.exec('PRAGMA page_size = 8192; PRAGMA journal_mode = WAL'));
  await db.write(() => {
    if (!isStore(db)) db.exec(FIXED_TABLES);
    for (const collection of outdated(db)) layOut(db, collection);
  });
}

/** False for an empty file. */
function isStore(db: Database): boolean {
  const application = db.value<number>('PRAGMA application_id');
  if (application === 0 && db.value('SELECT count(*) FROM sqlite_schema') === 0) return false;
  if (application !== APPLICATION_ID) throw damaged(db.file, 'it is not a Throughline database');
  const format = db.value<number>('PRAGMA user_version') ?? 0;
  if (format > FORMAT_VERSION) {
    throw new ThroughlineError(
      'FORMAT_TOO_NEW',
      `The store ${db.file} has format ${format}, and this Throughline reads up to format ${FORMAT_VERSION}. It was left as it is. Upgrade Throughline.`,
    );
  }
  return true;
}

function outdated(db: Database): Collection[] {
  const shapes = new Map(db.rows<[string, string]>('SELECT collection, shape FROM layouts'));
  return (Object.keys(COLLECTIONS) as Collection[]).filter(
    (collection) => shapes.get(collection) !== JSON.stringify(COLLECTIONS[collection]),
  );
}

/** Columns and indexes follow from the bodies, so a new field or lookup needs no new format. */
function layOut(db: Database, collection: Collection): void {
  const exists = db.value('SELECT 1 FROM layouts WHERE collection = ?', [collection]) !== undefined;
  if (exists) {
    db.exec(`CREATE TABLE moving (_row INTEGER PRIMARY KEY, _scope, _stamp, _body);
      INSERT INTO moving SELECT _row, _scope, _stamp, _body FROM "${collection}"`);
    const triggers = "SELECT name FROM sqlite_schema WHERE type = 'trigger' AND tbl_name = ? AND name GLOB '*_insert'";
    const lists = db.rows<[string]>(triggers, [collection]).map(([name]) => name.replace(/_insert$/, ''));
    for (const table of [collection, ...lists]) db.exec(`DROP TABLE "${table}"`);
  }
  db.exec(tableSql(collection));
  if (exists) moveRowsBack(db, collection);
  db.run('REPLACE INTO layouts VALUES (?, ?)', [collection, JSON.stringify(COLLECTIONS[collection])]);
}

function moveRowsBack(db: Database, collection: Collection): void {
  const page = 'SELECT _body, _stamp, _row, _scope FROM moving WHERE _row > ? ORDER BY _row LIMIT 1000';
  for (let last: number | undefined = -1; last !== undefined; ) {
    const rows: [...StoredText, number, number][] = db.rows(page, [last]);
    for (const stored of rows) {
      const [body, stamp, number, scope] = stored;
      const row = parseRow(stored);
      db.run(insertSql(collection), [number, scope, row.id, ...columnValues(collection, row), stamp, body]);
    }
    last = rows.at(-1)?.[2];
  }
  db.exec('DROP TABLE moving');
}
