import { ThroughlineError } from '@throughline/core/errors';
import { choicesOf, type MatchCount, type Matching, type Phrase, type Row, type Search } from '@throughline/core/ports';
import { compareText } from '@throughline/core/text';
import { accessSql } from './access.ts';
import { afterSql, allOf, matchSql, pageSql, type Sql, sql } from './conditions.ts';
import type { Database } from './database.ts';
import { joined } from './find.ts';
import { parseRow, type StoredText } from './tables.ts';

// A trace's row number is its second, then a counter. FTS5 yields hits in row order, so the newest come first
// without the rest being read. Both parts fit in a safe integer; times past the year 2242 share the last second.
const ROWS_PER_SECOND = 2 ** 20;
const LAST_SECOND = 2 ** 33 - 1;
const SPARE_ROWS = 3;

function firstRowAt(timestamp: string): number {
  return Math.max(0, Math.min(Math.floor(Date.parse(timestamp) / 1000) || 0, LAST_SECOND)) * ROWS_PER_SECOND;
}

export function isRowAt(row: number, timestamp: string): boolean {
  return row - (row % ROWS_PER_SECOND) === firstRowAt(timestamp);
}

export function nextTraceRow(db: Database, timestamp: string): number {
  const first = firstRowAt(timestamp);
  const last = first + ROWS_PER_SECOND - 1;
  const taken = db.value<number | null>('SELECT max(_row) FROM trace WHERE _row BETWEEN ? AND ?', [first, last]);
  if (taken === last) {
    throw new ThroughlineError(
      'LIMIT_EXCEEDED',
      `A store holds at most ${ROWS_PER_SECOND} traces timed in one second (${timestamp}). Give each its own time.`,
    );
  }
  return (taken ?? first - 1) + 1;
}

function expressionOf(query: Matching): string {
  const quoted = (terms: Phrase): string => `"${terms.join(' ').replaceAll('"', '""')}"`;
  return choicesOf(query)
    .map((phrases) => `(${phrases.map(quoted).join(' OR ')})`)
    .join(' AND ');
}

function isFiltered(where: Search['where'] = {}): boolean {
  return Object.values(where).some((condition) => condition !== undefined);
}

/** The rows between which the hits must lie, so that FTS5 skips the others. */
function rowBounds({ where, after }: Pick<Search, 'where' | 'after'>): Sql[] {
  const range: { [name: string]: unknown } = typeof where?.timestamp === 'object' ? { ...where.timestamp } : {};
  const rowsAt = (...times: unknown[]): number[] => times.filter((time) => typeof time === 'string').map(firstRowAt);
  const ends = rowsAt(range.lt, range.lte, after?.[0]);
  const starts = rowsAt(range.gt, range.gte);
  // FTS5 ignores a bound that isn't an integer, and plain numbers are bound as floats.
  return [
    ...(ends.length > 0 ? [sql('hit.rowid <= ?', BigInt(Math.min(...ends) + ROWS_PER_SECOND - 1))] : []),
    ...(starts.length > 0 ? [sql('hit.rowid >= ?', BigInt(Math.max(...starts)))] : []),
  ];
}

function hitsSql(scope: number, query: Matching & Pick<Search, 'after'>): Sql {
  const { where = {} } = query;
  const access = isFiltered(where) ? accessSql('trace', scope, where) : null;
  // A list of a few rows is quicker to test than the row of each hit is to read. The plus keeps it from FTS5.
  const filter = access?.narrow
    ? joined('+hit.rowid IN (SELECT t._row', access, ')')
    : allOf([sql('t._scope = ?', scope), ...matchSql('trace', where)]);
  const tables = 'FROM trace_terms hit CROSS JOIN trace t NOT INDEXED ON t._row = hit.rowid';
  return joined(
    tables,
    sql('WHERE trace_terms MATCH ? AND', expressionOf(query)),
    allOf([...rowBounds(query), filter]),
  );
}

export function search(db: Database, scope: number, query: Search): Row<'trace'>[] {
  const { after, limit, offset = 0 } = query;
  if (choicesOf(query).length === 0 || limit === 0) return [];
  let hits = hitsSql(scope, query);
  if (after) hits = joined(hits, 'AND', afterSql(['timestamp', 'id'], after, true));
  const quick = offset === 0 ? newestInOnePass(db, hits, limit) : null;
  if (quick) return quick;
  const probe = joined('SELECT hit.rowid', hits, 'ORDER BY hit.rowid DESC', pageSql(1, offset + limit - 1));
  const oldest = db.value<number>(probe.text, probe.values) ?? 0;
  const page = joined(
    'SELECT t._body, t._stamp',
    hits,
    sql('AND hit.rowid >= ?', BigInt(oldest - (oldest % ROWS_PER_SECOND))),
    'ORDER BY t.timestamp DESC, t.id DESC',
    pageSql(limit, offset),
  );
  return db.rows<StoredText>(page.text, page.values).map((stored) => parseRow('trace', stored));
}

/** Row order is exact only to the second, so this reads a few rows more. Null where the page's last second outlasts them. */
function newestInOnePass(db: Database, hits: Sql, limit: number): Row<'trace'>[] | null {
  const wanted = limit + SPARE_ROWS;
  const page = joined('SELECT t._body, t._stamp, hit.rowid', hits, 'ORDER BY hit.rowid DESC', pageSql(wanted, 0));
  const rows = db.rows<[...StoredText, number]>(page.text, page.values);
  const secondAt = (i: number): number => Math.floor((rows[i]?.[2] ?? -1) / ROWS_PER_SECOND);
  if (rows.length === wanted && secondAt(wanted - 1) === secondAt(limit - 1)) return null;
  return rows
    .map((stored) => parseRow('trace', stored))
    .sort((a, b) => compareText(b.timestamp, a.timestamp) || Buffer.compare(Buffer.from(b.id), Buffer.from(a.id)))
    .slice(0, limit);
}

export function countMatches(db: Database, scope: number, query: MatchCount): number {
  if (choicesOf(query).length === 0) return 0;
  // Where every trace is this scope's, as in most stores, the count needs no trace's row.
  const others = 'SELECT 1 FROM trace WHERE _scope < ? UNION ALL SELECT 1 FROM trace WHERE _scope > ? LIMIT 1';
  const { text, values } =
    isFiltered(query.where) || db.value(others, [scope, scope])
      ? hitsSql(scope, query)
      : sql('FROM trace_terms WHERE trace_terms MATCH ?', expressionOf(query));
  if (query.atMost === undefined) return db.value<number>(`SELECT count(*) ${text}`, values) ?? 0;
  return db.value<number>(`SELECT count(*) FROM (SELECT 1 ${text} LIMIT ?)`, [...values, BigInt(query.atMost)]) ?? 0;
}
