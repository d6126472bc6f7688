import { type Collection, fieldValue, type Row, type Scalar } from './collections.ts';
import type { AnyAggregate, AnyFind, Find, Where } from './query.ts';
import type { Store } from './store.ts';

const PAGE = 5_000;

/** One query of any collection, for callers that are generic in it. */
export async function findRows<C extends Collection>(store: Store, query: Find<C>): Promise<Row<C>[]> {
  const [rows] = await store.find([query as unknown as AnyFind]);
  return rows as Row<C>[];
}

/** What to pass as `after` to go on from this row. */
export function sortKey<C extends Collection>(query: Pick<Find<C>, 'from' | 'order'>, row: Row<C>): Scalar[] {
  return [...(query.order ?? []), 'id'].map((field) => fieldValue(query.from, row, field) as Scalar);
}

/** Every match, a page at a time. */
export async function* findPages<C extends Collection>(
  store: Store,
  query: Omit<Find<C>, 'limit' | 'offset'>,
  size: number = PAGE,
): AsyncGenerator<Row<C>[]> {
  let after = query.after;
  for (;;) {
    const rows = await findRows(store, { ...query, after, limit: size });
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    if (rows.length < size) return;
    after = sortKey(query, last);
  }
}

export async function findAll<C extends Collection>(
  store: Store,
  query: Omit<Find<C>, 'limit' | 'offset'>,
): Promise<Row<C>[]> {
  const all: Row<C>[] = [];
  for await (const rows of findPages(store, query)) all.push(...rows);
  return all;
}

export async function countRows<C extends Collection>(store: Store, from: C, where: Where<C> = {}): Promise<number> {
  const [groups] = await store.aggregate([{ from, where } as unknown as AnyAggregate]);
  return groups?.[0]?.count ?? 0;
}

/** The rows that exist, by id. */
export async function getMap<C extends Collection>(
  store: Store,
  from: C,
  ids: Iterable<string>,
): Promise<Map<string, Row<C>>> {
  const unique = [...new Set(ids)];
  const found = new Map<string, Row<C>>();
  if (unique.length > 0) for (const row of await store.get(from, unique)) if (row) found.set(row.id, row);
  return found;
}
