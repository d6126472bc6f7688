import { type AnyMatch, type Collection, type Condition, typeOf } from '@throughline/core/ports';
import { allOf, conditionSql, matchSql, type Sql, sql } from './conditions.ts';
import { indexedLookups, indexName, listedFields } from './tables.ts';

/** Fields with so few values that matching one leaves a large share of the rows. */
const BROAD = new Set(['agent_id', 'artifact_type', 'change', 'checkout', 'event', 'format', 'type']);

/** Fields whose value is shared by many more rows than a turn's, a file's or a step's. */
const WIDE = new Set(['task_id', 'session_id', 'epic_id']);

/** What a lookup gains by pinning a field: any narrow field outweighs the right order, which outweighs the broad. */
const GAIN = { id: 1_000, exact: 150, narrow: 100, range: 12, order: 10, broad: 4, idOrder: 2 };

type Use = 'one' | 'several' | 'range' | null;

function useOf(condition: Condition | undefined): Use {
  if (condition === undefined) return null;
  if (condition === null || typeof condition !== 'object') return 'one';
  if ('in' in condition) return condition.in.length === 1 ? 'one' : 'several';
  return 'not' in condition || 'contains' in condition ? null : 'range';
}

function gainOf(collection: Collection, columns: readonly string[], match: AnyMatch, keys: readonly string[]): number {
  let gain = 0;
  let pinned = 0;
  let several = false;
  for (const field of columns) {
    const condition = match[field];
    const use = useOf(condition);
    if (use === 'range') gain += GAIN.range;
    if (use === 'range' || use === null) break;
    const broad = condition === null || BROAD.has(field) || typeOf(collection, field) === 'boolean';
    if (field === 'id') gain += pinned === 0 ? GAIN.id : 0;
    // Sorting the rows of one broad value still beats reading past all the others for a rare one.
    else if (broad) gain += GAIN.broad + (use === 'one' && condition !== null ? GAIN.order : 0);
    else gain += WIDE.has(field) ? GAIN.narrow : GAIN.exact;
    several ||= use === 'several';
    pinned++;
  }
  const wanted = keys.filter((key) => useOf(match[key]) !== 'one');
  const offered = several ? columns.filter((field) => useOf(match[field]) !== 'one') : columns.slice(pinned);
  if (wanted.length > 0 && wanted.every((key, i) => key === offered[i]))
    gain += keys.length > 1 ? GAIN.order : GAIN.idOrder;
  else if (wanted.length > 1 && wanted[0] === offered[0]) gain += GAIN.order / 2;
  return gain;
}

export interface Access extends Sql {
  /** Whether an index leads straight to a few rows. */
  narrow: boolean;
}

/**
 * The `FROM` and `WHERE` of a match, with the table called `t`. The index is named, because without statistics SQLite
 * takes the scope for a narrow condition and walks a whole table in the order asked for.
 */
export function accessSql(
  collection: Collection,
  scope: number,
  match: AnyMatch,
  keys: readonly string[] = [],
): Access {
  let best = { lookup: ['id'] as readonly string[], gain: gainOf(collection, ['id'], match, keys) };
  // Rows lie roughly in time order, so that is the quickest way to read all of them.
  const byTime = indexedLookups(collection).find(([field = 'id']) => typeOf(collection, field) === 'time');
  if (best.gain === 0 && byTime) best.lookup = byTime;
  for (const lookup of indexedLookups(collection)) {
    const gain = gainOf(collection, [...lookup, 'id'], match, keys);
    if (gain > best.gain) best = { lookup, gain };
  }

  const listed = listedFields(collection).find((field) => match[field] !== null && useOf(match[field]) !== null);
  if (listed && best.gain < GAIN.narrow) {
    const item = conditionSql('value', match[listed] as Condition);
    const rows = `t._row IN (SELECT _row FROM "${collection}_${listed}" WHERE _scope = ? AND ${item.text})`;
    const where = allOf([sql(rows, scope, ...item.values), ...matchSql(collection, { ...match, [listed]: undefined })]);
    return { text: `FROM "${collection}" t NOT INDEXED WHERE ${where.text}`, values: where.values, narrow: true };
  }
  const where = allOf([sql('t._scope = ?', scope), ...matchSql(collection, match)]);
  return {
    text: `FROM "${collection}" t INDEXED BY ${indexName(collection, best.lookup)} WHERE ${where.text}`,
    values: where.values,
    narrow: best.gain >= GAIN.narrow,
  };
}
