import { type Held, type Plan, planEntry, type Write } from '@throughline/core/ledger';
import { MAIN_CHECKOUT, type Row } from '@throughline/core/ports';
import type { Draft, RecordKind, RemovalRecord, TraceRecord } from '@throughline/core/records';
import { searchTerms } from '@throughline/core/text';
import type { Database } from './database.ts';
import { readHead, writeEntry } from './ledger.ts';
import { readSeal } from './records.ts';
import { scopeNumber, writableScopeNumber } from './scopes.ts';
import { nextTraceRow } from './search.ts';
import { columnValues, insertSql, parseRow } from './tables.ts';

/** Plans one entry and carries it out. Call it inside a write transaction. */
export function commit(db: Database, tenant: string, repository: string, batches: (readonly Draft[])[]): Plan {
  const place = { tenant, repository, checkout: MAIN_CHECKOUT };
  const scope = scopeNumber(db, place, 'trace');
  const anySeals = db.value('SELECT 1 FROM seals WHERE _scope = ? LIMIT 1', [scope]) !== undefined;

  function held(kind: RecordKind, id: string): Held | undefined {
    if (anySeals && readSeal(db, scope, kind, id)) return 'sealed';
    const read = (column: string): string | undefined =>
      db.value(`SELECT ${column} FROM "${kind}" WHERE _scope = ? AND id = ?`, [scope, id]);
    const stamp = read('_stamp');
    if (stamp === undefined) return undefined;
    return { stamp: JSON.parse(stamp), body: () => parseRow(kind, [read('_body') as string, null]) };
  }

  const now = new Date().toISOString();
  const plan = planEntry({ head: readHead(db, tenant), repository, batches, held, now });
  const { entry, writes } = plan;
  if (!entry) return plan;
  const writer = new RecordWriter(db, writableScopeNumber(db, place, 'trace'));
  for (const write of writes) writer.write(write);
  writer.indexTerms();
  writeEntry(db, tenant, entry);
  return plan;
}

class RecordWriter {
  readonly #db: Database;
  readonly #scope: number;
  /** Traces by row, whose terms are still to be indexed. */
  readonly #unindexed = new Map<number, TraceRecord>();
  readonly #stale: number[] = [];

  constructor(db: Database, scope: number) {
    this.#db = db;
    this.#scope = scope;
  }

  write(write: Write): void {
    const { kind, body, json, stamp } = write;
    if (stamp.version > 1) {
      this.#db.run(
        `INSERT INTO superseded SELECT _scope, ?, id, ?, _stamp, _body FROM "${kind}" WHERE _scope = ? AND id = ?`,
        [kind, stamp.version - 1, this.#scope, body.id],
      );
      this.#delete(kind, body.id);
    }
    let row: number | null = null;
    if (write.kind === 'trace') {
      row = nextTraceRow(this.#db, write.body.timestamp);
      this.#unindexed.set(row, write.body);
    }
    // A spread that gains a field would give each row a shape of its own, which is slow to read.
    const columns = columnValues(kind, Object.assign({}, body, { stamp }) as Row<RecordKind>);
    this.#db.run(insertSql(kind), [row, this.#scope, body.id, ...columns, JSON.stringify(stamp), json]);
    if (write.kind === 'removal') this.#seal(write.body);
  }

  /** FTS5 writes a segment whenever a row comes out of order or another table is written, so it gets them last, sorted. */
  indexTerms(): void {
    for (const row of this.#stale.sort((a, b) => a - b))
      this.#db.run('DELETE FROM trace_terms WHERE rowid = ?', [BigInt(row)]);
    for (const [row, trace] of [...this.#unindexed].sort(([a], [b]) => a - b))
      this.#db.run('INSERT INTO trace_terms (rowid, terms) VALUES (?, ?)', [BigInt(row), searchTerms(trace)]);
  }

  #seal({ id: removal, targets, reason }: RemovalRecord): void {
    for (const { kind, id } of targets) {
      this.#delete(kind, id);
      this.#db.run('DELETE FROM superseded WHERE _scope = ? AND kind = ? AND id = ?', [this.#scope, kind, id]);
      this.#db.run('INSERT OR IGNORE INTO seals VALUES (?, ?, ?, ?, ?)', [this.#scope, kind, id, reason, removal]);
    }
  }

  #delete(kind: RecordKind, id: string): void {
    const sql = `DELETE FROM "${kind}" WHERE _scope = ? AND id = ? RETURNING _row`;
    for (const [row] of this.#db.rows<[number]>(sql, [this.#scope, id]))
      if (kind === 'trace' && !this.#unindexed.delete(row)) this.#stale.push(row);
  }
}
