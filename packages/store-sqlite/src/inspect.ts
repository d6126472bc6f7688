import {
  COLLECTIONS,
  type Collection,
  type HeldFault,
  type HeldSeal,
  type Holding,
  isIndexName,
  type Row,
} from '@throughline/core/ports';
import type { RecordKind, Stamp } from '@throughline/core/records';
import { searchTerms } from '@throughline/core/text';
import { Database } from './database.ts';
import { explained } from './failures.ts';
import { isRowAt } from './search.ts';
import { structureFaults } from './structure.ts';
import { columnsOf, columnValues, listedFields, parseRow, type SqlValue, type StoredText } from './tables.ts';

const PAGE = 2_000;
const OF_TENANT = 'CROSS JOIN scopes s ON s._scope = t._scope WHERE s.tenant = ?';

/** Reads one snapshot, on a connection of its own so that the store stays usable between pages. */
export async function* inspect(file: string, tenant: string): AsyncGenerator<Holding[]> {
  const db = new Database(file);
  try {
    await db.attempt(() =>
      db.exec('CREATE VIRTUAL TABLE IF NOT EXISTS temp.terms USING fts5vocab(main, trace_terms, instance)'),
    );
    db.exec('BEGIN');
    await db.attempt(() => db.requireKnownLayout());
    let page: Holding[] = [];
    for (const holding of holdings(db, tenant)) {
      if (page.push(holding) < PAGE) continue;
      yield page;
      page = [];
    }
    yield page;
  } catch (error) {
    throw explained(error, file);
  } finally {
    db.close();
  }
}

function* holdings(db: Database, tenant: string): Generator<Holding> {
  for (const detail of structureFaults(db)) yield { is: 'fault', repository: null, kind: null, id: null, detail };

  for (const collection of Object.keys(COLLECTIONS) as Collection[]) {
    yield* rowsOf(db, tenant, collection);
    for (const field of listedFields(collection)) yield* listFaults(db, tenant, collection, field);
  }
  const superseded = `SELECT s.repository, kind, id, version, _stamp FROM superseded t ${OF_TENANT} ORDER BY t.rowid`;
  for (const [repository, kind, id, version, text] of db.iterate<[string, RecordKind, string, number, string]>(
    superseded,
    [tenant],
  )) {
    const stamp = parseStamp(text);
    yield { is: 'version', repository, kind, id, stamp: stamp && { ...stamp, version } };
  }
  const seals = `SELECT s.repository, kind, id, reason, removal_id FROM seals t ${OF_TENANT}`;
  for (const [repository, kind, id, reason, removal_id] of db.iterate<string[]>(seals, [tenant]))
    yield { is: 'seal', repository, kind, id, reason, removal_id } as HeldSeal;
}

function parseStamp(text: string | null): Partial<Stamp> | null {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return null;
  }
}

type StoredRow = [...StoredText, repository: string, id: string, row: number, ...columns: SqlValue[]];

function* rowsOf(db: Database, tenant: string, kind: Collection): Generator<Holding> {
  const columns = columnsOf(kind);
  const rows = db.iterate<StoredRow>(
    `SELECT _body, _stamp, s.repository, id, _row, ${columns.map((column) => `t.${column}`).join(', ')}
     FROM "${kind}" t NOT INDEXED ${OF_TENANT} ORDER BY _row`,
    [tenant],
  );
  const terms = kind === 'trace' ? new IndexedTerms(db) : null;
  try {
    for (const stored of rows) {
      const [, stamp, repository, id, number, ...values] = stored;
      if (!isIndexName(kind)) yield { is: 'version', repository, kind, id, stamp: parseStamp(stamp) };
      let detail: string | null;
      const indexed = terms?.of(number);
      try {
        const row = parseRow(kind, stored);
        const wrong = columnValues(kind, row).findIndex((value, i) => value !== values[i]);
        if (row.id !== id) detail = 'It is filed under an id that is not its own.';
        else if (wrong >= 0) detail = `Its column ${columns[wrong]} disagrees with its body.`;
        else detail = indexed === undefined ? null : searchFault(row as Row<'trace'>, number, indexed);
      } catch {
        detail = 'Its body is not readable.';
      }
      if (detail) yield { is: 'fault', repository, kind, id, detail };
    }
  } finally {
    terms?.close();
  }
}

function searchFault(trace: Row<'trace'>, number: number, indexed: string): string | null {
  if (!isRowAt(number, trace.timestamp)) return 'Its place among search hits disagrees with its time.';
  return indexed === searchTerms(trace) ? null : 'Its search terms disagree with its body.';
}

/** Each trace's terms, put together again from the inverted index that searches read. Ask in row order. */
class IndexedTerms {
  readonly #rows: IterableIterator<[number, string]>;
  #next: [number, string] | undefined;

  constructor(db: Database) {
    this.#rows = db.iterate(
      "SELECT doc, group_concat(term, ' ' ORDER BY offset) FROM temp.terms GROUP BY doc ORDER BY doc",
    );
    this.#next = this.#rows.next().value;
  }

  of(row: number): string {
    while (this.#next && this.#next[0] < row) this.#next = this.#rows.next().value;
    return this.#next?.[0] === row ? this.#next[1] : '';
  }

  close(): void {
    this.#rows.return?.();
  }
}

function* listFaults(db: Database, tenant: string, kind: Collection, field: string): Generator<HeldFault> {
  const listed = `SELECT _scope, value, _row FROM "${kind}_${field}"`;
  const owned = `SELECT t._scope, value, _row FROM "${kind}" t, json_each(iif(json_valid(t."${field}"), t."${field}", '[]'))`;
  const differing = `SELECT * FROM (${listed} EXCEPT ${owned}) UNION SELECT * FROM (${owned} EXCEPT ${listed})`;
  const sql = `SELECT DISTINCT s.repository, (SELECT id FROM "${kind}" WHERE _row = t._row) FROM (${differing}) t ${OF_TENANT}`;
  for (const [repository, id] of db.rows<[string, string | null]>(sql, [tenant]))
    yield { is: 'fault', repository, kind, id, detail: `The lookup by ${field} disagrees with its body.` };
}
