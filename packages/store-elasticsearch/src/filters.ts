import type { estypes } from '@elastic/elasticsearch';
import { ThroughlineError } from '@throughline/core/errors';
import {
  type AnyMatch,
  type Collection,
  type Condition,
  isDerived,
  type Scalar,
  type Scope,
  typeOf,
} from '@throughline/core/ports';
import { chunks } from './batches.ts';
import { checkoutOf } from './documents.ts';
import { addedName, isAdded, isNested } from './mappings.ts';

export type Query = estypes.QueryDslQueryContainer;

const MAX_TERMS = 65_536;
/** A query may have 1,024 clauses. The rest are left for the scope and the page. */
const MAX_CLAUSES = 900;

export function pathOf(collection: Collection, field: string): string {
  typeOf(collection, field);
  if (isAdded(collection, field)) return `throughline.added.${addedName(collection, field)}`;
  if (isDerived(collection, field)) return `throughline.${field}`;
  return field !== 'id' && isNested(collection) ? `${collection}.${field}` : field;
}

/** A value as the cluster sorts it. */
export function sortValue(collection: Collection, field: string, value: Scalar): Scalar {
  const type = typeOf(collection, field);
  if (type === 'boolean') return Number(value);
  if (type !== 'time') return value;
  const time = Date.parse(String(value));
  if (Number.isNaN(time))
    throw new ThroughlineError('BAD_INPUT', `${field} needs a time, such as 2026-01-31T12:00:00Z.`);
  return time;
}

export function anyOf(should: Query[]): Query {
  if (should.length <= 1) return should[0] ?? { match_none: {} };
  return { bool: { should, minimum_should_match: 1 } };
}

function conditionQuery(collection: Collection, field: string, condition: Condition): Query {
  const path = pathOf(collection, field);
  // Written out in full, since the cluster would take a short time for a range, and `now` for date math.
  const exact = (value: Scalar): Scalar =>
    typeOf(collection, field) === 'time'
      ? new Date(sortValue(collection, field, value) as number).toISOString()
      : value;

  if (condition === null) return { bool: { must_not: { exists: { field: path } } } };
  if (typeof condition !== 'object') return { term: { [path]: exact(condition) } };
  if ('in' in condition)
    return anyOf(chunks(condition.in, MAX_TERMS).map((values) => ({ terms: { [path]: values.map(exact) } })));
  if ('not' in condition) return { bool: { must_not: conditionQuery(collection, field, condition.not) } };
  if ('prefix' in condition)
    return condition.prefix ? { prefix: { [path]: condition.prefix } } : { exists: { field: path } };
  if ('contains' in condition) {
    const patterns = [condition.contains].flat().map((part) => `*${part.replace(/[\\*?]/g, '\\$&')}*`);
    return { bool: { filter: patterns.map((pattern) => ({ wildcard: { [path]: pattern } })) } };
  }
  const bounds = Object.entries(condition).flatMap(([name, bound]) =>
    bound === undefined ? [] : [[name, exact(bound)]],
  );
  return bounds.length > 0 ? { range: { [path]: Object.fromEntries(bounds) } } : { match_all: {} };
}

function matchQuery(collection: Collection, match: AnyMatch): Query {
  const filter = Object.entries(match).flatMap(([field, condition]) =>
    condition === undefined ? [] : [conditionQuery(collection, field, condition)],
  );
  return filter.length > 0 ? { bool: { filter } } : { match_all: {} };
}

export function whereQuery(
  scope: Scope,
  collection: Collection,
  matches: readonly AnyMatch[],
  also: Query[] = [],
): Query {
  const filter: Query[] = [
    { term: { tenant_id: scope.tenant } },
    { term: { 'throughline.repository': scope.repository } },
    { term: { 'throughline.checkout': checkoutOf(scope, collection) } },
    { term: { 'throughline.kind': collection } },
    anyOf(matches.map((match) => matchQuery(collection, match))),
    ...also,
  ];
  return { bool: { filter, must_not: { exists: { field: 'throughline.sealed' } } } };
}

/** A list of matches, in runs that each fit one query. A condition takes up to three clauses. */
export function fittingRuns(matches: readonly AnyMatch[]): AnyMatch[][] {
  const clauses = (condition: Condition | undefined): number => (typeof condition === 'object' ? 3 : 1);
  return chunks(matches, MAX_CLAUSES, (match) =>
    Object.values(match).reduce<number>((sum, one) => sum + clauses(one), 1),
  );
}
