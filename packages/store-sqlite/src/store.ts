import { ThroughlineError } from '@throughline/core/errors';
import type { AppendQueue } from '@throughline/core/ledger';
import { type Collection, INDEX_NAMES, type IndexChange, type Scope, type Store } from '@throughline/core/ports';
import type { Database } from './database.ts';
import { aggregate, find } from './find.ts';
import { readEntries, readHead } from './ledger.ts';
import { readRow, readSeal, readVersion } from './records.ts';
import { scopeNumber, writableScopeNumber } from './scopes.ts';
import { countMatches, search } from './search.ts';
import { columnValues, insertSql } from './tables.ts';

export function sqliteStore(db: Database, scope: Scope, queue: AppendQueue): Store {
  const known: Partial<Record<Collection, number>> = {};
  const numberOf = (collection: Collection): number => (known[collection] ||= scopeNumber(db, scope, collection));

  return {
    append: (drafts, onWritten) => queue.append(scope.repository, drafts, onWritten),
    get: (from, ids) => db.read(() => ids.map((id) => readRow(db, numberOf(from), from, id))),
    versions: (kind, refs) => db.read(() => refs.map((ref) => readVersion(db, numberOf(kind), kind, ref))),
    seals: (kind, ids) => db.read(() => ids.map((id) => readSeal(db, numberOf(kind), kind, id))),
    find: (queries) => db.read(() => queries.map((query) => find(db, numberOf(query.from), query)) as never),
    aggregate: (queries) => db.read(() => queries.map((query) => aggregate(db, numberOf(query.from), query))),
    search: (query) => db.read(() => search(db, numberOf('trace'), query)),
    countMatches: (query) => db.read(() => countMatches(db, numberOf('trace'), query)),
    head: () => db.read(() => readHead(db, scope.tenant)),
    entries: (seq, limit) => db.read(() => readEntries(db, scope.tenant, seq, limit)),
    // A commit here is whole and visible at once.
    settle: async () => {},
    writeIndex: (changes) =>
      db.write(() => {
        for (const change of changes) changeIndex(db, writableScopeNumber(db, scope, change.name), change);
      }),
    clearIndex: () =>
      db.write(() => {
        for (const name of INDEX_NAMES) db.run(`DELETE FROM "${name}" WHERE _scope = ?`, [numberOf(name)]);
      }),
    compact: () => compact(db),
  };
}

function changeIndex(db: Database, scope: number, { name, put, drop }: IndexChange): void {
  const remove = `DELETE FROM "${name}" WHERE _scope = ? AND id = ?`;
  for (const id of drop) db.run(remove, [scope, id]);
  for (const row of put) {
    db.run(remove, [scope, row.id]);
    db.run(insertSql(name), [null, scope, row.id, ...columnValues(name, row), null, JSON.stringify(row)]);
  }
}

async function compact(db: Database): Promise<void> {
  await db.write(() => db.run("INSERT INTO trace_terms (trace_terms) VALUES ('optimize')"));
  await db.attempt(() => db.exec('VACUUM'));
  for (let attempt = 0; attempt < 600; attempt++) {
    if ((await db.attempt(() => db.value('PRAGMA wal_checkpoint(TRUNCATE)'))) === 0) return;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new ThroughlineError(
    'STORE_UNAVAILABLE',
    `Another process is still reading ${db.file}, so removed text remains in its log. Stop it, and try again.`,
  );
}
