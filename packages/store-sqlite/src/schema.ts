import { COLLECTIONS, type Collection, changesSince, isIndexName, LAYOUT_VERSION } from '@throughline/core/ports';
import { APPLICATION_ID, type Database } from './database.ts';
import { damaged } from './failures.ts';
import { QUIET_WAIT_MS } from './files.ts';
import { moveSomeRows, setAside, tablesSetAside } from './moving.ts';
import { tableSql } from './tables.ts';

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
  PRAGMA application_id = ${APPLICATION_ID};`;

/**
 * Makes the file ready for use, and upgrades an older layout. One that isn't ours, or is newer, is refused before
 * anything is written. Every process that opens it joins in an unfinished upgrade, so none reads a part-filled table.
 */
export async function prepareSchema(db: Database): Promise<void> {
  const ready = await db.read(
    () => isStore(db) && db.layout() === LAYOUT_VERSION && outdated(db).length + tablesSetAside(db).length === 0,
  );
  // A bulk import rewrites the same index pages with each batch, so the log may grow a while before it is copied.
  const log = 'PRAGMA journal_size_limit = 67108864; PRAGMA wal_autocheckpoint = 8000';
  await db.attempt(() => db.exec(`PRAGMA synchronous = FULL; ${log}`));
  if (ready) return;
  await db.attempt(() => db.exec('PRAGMA page_size = 8192; PRAGMA journal_mode = WAL'));
  await db.write(() => {
    if (!isStore(db)) db.exec(FIXED_TABLES);
    for (const collection of outdated(db)) layOut(db, collection);
    // The first release reads this as the store's format, and so refuses an upgraded store too.
    db.exec(`PRAGMA user_version = ${LAYOUT_VERSION}`);
  });
  const started = performance.now();
  for (let told = false; await db.write(() => moveSomeRows(db)); ) {
    if (told || performance.now() - started < QUIET_WAIT_MS) continue;
    told = true;
    db.tell('Upgrading the store, once. If this is stopped, the next command goes on with it.');
  }
}

/** False for an empty file. */
function isStore(db: Database): boolean {
  const application = db.value<number>('PRAGMA application_id');
  if (application === 0 && db.value('SELECT count(*) FROM sqlite_schema') === 0) return false;
  if (application !== APPLICATION_ID) throw damaged(db.file, 'it is not a Throughline database');
  return true;
}

function shapeText(collection: Collection): string {
  const { fields, lookups } = COLLECTIONS[collection];
  return JSON.stringify({ fields, lookups });
}

function outdated(db: Database): Collection[] {
  const shapes = new Map(db.rows<[string, string]>('SELECT collection, shape FROM layouts'));
  const derivedAnew = changesSince(db.layout()).filter(({ field }) => field);
  return (Object.keys(COLLECTIONS) as Collection[]).filter(
    (collection) =>
      shapes.get(collection) !== shapeText(collection) || derivedAnew.some(({ subject }) => subject === collection),
  );
}

/** Columns and indexes follow from the bodies, so a table is made anew and its rows are moved into it. */
function layOut(db: Database, collection: Collection): void {
  if (db.value('SELECT 1 FROM layouts WHERE collection = ?', [collection]) !== undefined) {
    const old = setAside(db, collection);
    // The lineage index is derived again after an upgrade, and its old rows may lack what the new columns need.
    if (isIndexName(collection) && db.layout() < LAYOUT_VERSION) db.exec(`DROP TABLE "${old}"`);
  }
  db.exec(tableSql(collection));
  db.run('REPLACE INTO layouts VALUES (?, ?)', [collection, shapeText(collection)]);
}
