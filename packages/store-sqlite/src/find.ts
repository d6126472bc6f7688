import {
  type AnyAggregate,
  type AnyFind,
  type Collection,
  type Group,
  matchesOf,
  type Row,
  type Scalar,
  typeOf,
} from '@throughline/core/ports';
import { accessSql } from './access.ts';
import { afterSql, IN_LIST, pageSql, type Sql, sql } from './conditions.ts';
import type { Database } from './database.ts';
import { parseRow, type SqlValue, type StoredText } from './tables.ts';

export function joined(...parts: (Sql | string)[]): Sql {
  const pieces = parts.map((part) => (typeof part === 'string' ? sql(part) : part));
  return { text: pieces.map(({ text }) => text).join(' '), values: pieces.flatMap(({ values }) => values) };
}

/** The rows that any of the selections gives. Run one by one, each keeps its own index, however many there are. */
function union(db: Database, collection: Collection, selections: readonly Sql[]): Sql {
  const rows = selections.flatMap(({ text, values }) => db.rows<[number]>(`SELECT t._row ${text}`, values).flat());
  return sql(`FROM "${collection}" t NOT INDEXED WHERE t._row ${IN_LIST}`, JSON.stringify(rows));
}

function column(collection: Collection, field: string): string {
  typeOf(collection, field);
  return `t."${field}"`;
}

export function findSql(db: Database, scope: number, query: AnyFind): Sql {
  const { from, after, descending = false, limit, offset = 0 } = query;
  const keys = [...(query.order ?? []), 'id'];
  const order = `ORDER BY ${keys.map((key) => column(from, key) + (descending ? ' DESC' : '')).join(', ')}`;
  const selections = matchesOf(query.where).map((match): Sql => {
    const access = accessSql(from, scope, match, keys);
    return after ? joined(access, 'AND', afterSql(keys, after, descending)) : access;
  });
  const firstOf = (selection: Sql): Sql => joined(selection, order, pageSql(limit + offset));
  const source = selections.length === 1 ? (selections[0] as Sql) : union(db, from, selections.map(firstOf));
  return joined('SELECT t._body, t._stamp', source, order, pageSql(limit, offset));
}

export function find(db: Database, scope: number, query: AnyFind): Row<Collection>[] {
  const { text, values } = findSql(db, scope, query);
  return db.rows<StoredText>(text, values).map((stored) => parseRow(query.from, stored));
}

export function aggregate(db: Database, scope: number, query: AnyAggregate): Group[] {
  const { from, by = [], sum = [], min = [], max = [] } = query;
  const selections = matchesOf(query.where).map((match) => accessSql(from, scope, match));
  const source = selections.length === 1 ? (selections[0] as Sql) : union(db, from, selections);
  const keys = by.map((field) => column(from, field));
  const columns = [
    ...keys,
    'count(*)',
    // Summed as floats, since a sum of integers fails when it overflows.
    ...sum.map((field) => `sum(${column(from, field)} + 0.0)`),
    ...min.map((field) => `min(${column(from, field)})`),
    ...max.map((field) => `max(${column(from, field)})`),
  ];
  const grouping = keys.length > 0 ? `GROUP BY ${keys.join(', ')} ORDER BY ${keys.join(', ')}` : '';
  const rows = db.rows<SqlValue[]>(`SELECT ${columns.join(', ')} ${source.text} ${grouping}`, source.values);
  const flags = by.map((field) => typeOf(from, field) === 'boolean');
  const sums = by.length + 1;
  const [mins, maxes] = [sums + sum.length, sums + sum.length + min.length];
  return rows.map((row) => ({
    key: flags.map((isFlag, i) => (isFlag && row[i] !== null ? row[i] === 1 : (row[i] as Scalar | null))),
    count: row[by.length] as number,
    sum: row.slice(sums, mins) as (number | null)[],
    min: row.slice(mins, maxes) as (Scalar | null)[],
    max: row.slice(maxes) as (Scalar | null)[],
  }));
}
