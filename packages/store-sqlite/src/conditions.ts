import { type AnyMatch, type Collection, type Condition, type Scalar, typeOf } from '@throughline/core/ports';
import { type SqlValue, toSql } from './tables.ts';

/** A piece of SQL with the values of its placeholders. */
export interface Sql {
  text: string;
  values: SqlValue[];
}

/** One placeholder holds a list of any length, so one statement serves them all. */
export const IN_LIST = 'IN (SELECT value FROM json_each(?))';

const COMPARISONS = { gt: '>', gte: '>=', lt: '<', lte: '<=' } as const;

export function sql(text: string, ...values: SqlValue[]): Sql {
  return { text, values };
}

export function allOf(parts: readonly Sql[]): Sql {
  return { text: parts.map(({ text }) => text).join(' AND ') || 'TRUE', values: parts.flatMap(({ values }) => values) };
}

export function conditionSql(column: string, condition: Condition): Sql {
  if (condition === null) return sql(`${column} IS NULL`);
  if (typeof condition !== 'object') return sql(`${column} = ?`, toSql(condition));
  if ('in' in condition) {
    if (condition.in.length === 1) return conditionSql(column, condition.in[0] as Scalar);
    return sql(`${column} ${IN_LIST}`, JSON.stringify(condition.in));
  }
  if ('not' in condition) return sql(`${column} IS NOT ?`, toSql(condition.not));
  if ('contains' in condition) {
    const parts = [condition.contains].flat();
    return sql(parts.map(() => `instr(${column}, ?) > 0`).join(' AND ') || '1', ...parts);
  }
  // No UTF-8 text holds the byte ff.
  if ('prefix' in condition)
    return sql(`${column} >= ? AND ${column} < (? || x'ff')`, condition.prefix, condition.prefix);
  const bounds = Object.entries(COMPARISONS).flatMap(([name, operator]) => {
    const bound = condition[name as keyof typeof COMPARISONS];
    return bound === undefined ? [] : [sql(`${column} ${operator} ?`, toSql(bound))];
  });
  return allOf(bounds);
}

function listConditionSql(column: string, condition: Condition): Sql {
  if (condition === null) return sql(`coalesce(${column}, '[]') = '[]'`);
  if (typeof condition === 'object' && 'not' in condition) {
    const { text, values } = listConditionSql(column, condition.not);
    return { text: `NOT (${text})`, values };
  }
  const { text, values } = conditionSql('item.value', condition);
  return { text: `EXISTS (SELECT 1 FROM json_each(${column}) item WHERE ${text})`, values };
}

/** The conditions of a match, on the table called `t`. */
export function matchSql(collection: Collection, match: AnyMatch): Sql[] {
  return Object.entries(match).flatMap(([field, condition]) => {
    if (condition === undefined) return [];
    const write = typeOf(collection, field) === 'keywords' ? listConditionSql : conditionSql;
    return [write(`t."${field}"`, condition)];
  });
}

/** The rows past a keyset position. */
export function afterSql(keys: readonly string[], after: readonly Scalar[], descending: boolean): Sql {
  const columns = keys.map((key) => `t."${key}"`).join(', ');
  return sql(`(${columns}) ${descending ? '<' : '>'} (${keys.map(() => '?').join(', ')})`, ...after.map(toSql));
}

/** A bare placeholder here would make SQLite compile the statement again for every run. */
export function pageSql(limit: number, offset = 0): Sql {
  return sql('LIMIT CAST(? AS INTEGER) OFFSET CAST(? AS INTEGER)', limit, offset);
}
