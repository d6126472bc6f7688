import { ThroughlineError } from '../errors/index.ts';
import {
  type AnyAggregate,
  type AnyFind,
  type Collection,
  type Context,
  type Find,
  type Row,
  type Scalar,
  sortKey,
} from '../ports/index.ts';

export const DEFAULT_PAGE_SIZE = 50;
export const MAX_PAGE_SIZE = 1_000;
export const MAX_PAGE_NUMBER = 1_000_000;

/** Which rows, in which order. */
export type Listing<C extends Collection> = Pick<Find<C>, 'from' | 'where' | 'order' | 'descending'>;

export interface PageArgs {
  first?: number | null | undefined;
  after?: string | null | undefined;
  /** For REST's numbered pages. A cursor stays fast at any depth; this does not. */
  offset?: number | undefined;
}

export interface Page<T> {
  nodes: T[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  /** Counted only when asked for, since it reads every match. */
  totalCount(): Promise<number>;
}

/** For surfaces that number their pages, from 1. */
export function numberedPage({ page, page_size }: { page: number; page_size: number }): PageArgs {
  return { first: page_size, offset: (page - 1) * page_size };
}

export function pageSize({ first }: PageArgs): number {
  const size = first ?? DEFAULT_PAGE_SIZE;
  if (!Number.isInteger(size) || size < 0)
    throw new ThroughlineError('BAD_INPUT', `A page size must be 0 or more, not ${size}.`);
  if (size > MAX_PAGE_SIZE) {
    throw new ThroughlineError(
      'LIMIT_EXCEEDED',
      `A page holds at most ${MAX_PAGE_SIZE} items, not ${size}. Ask for fewer, and page on.`,
    );
  }
  return size;
}

type Ordering = Pick<Listing<Collection>, 'from'> & { order?: readonly string[] };

function orderName({ from, order = [] }: Ordering): string {
  return [from, ...order].map((name) => name.slice(0, 2)).join('');
}

export function badCursor(): ThroughlineError {
  return new ThroughlineError(
    'BAD_INPUT',
    '`after` is not a cursor of this list. Pass the `endCursor` of its previous page.',
  );
}

export function writeCursor(parts: readonly unknown[]): string {
  return Buffer.from(JSON.stringify(parts)).toString('base64url');
}

export function readCursor(cursor: string): unknown[] {
  try {
    return [...JSON.parse(Buffer.from(cursor, 'base64url').toString())];
  } catch {
    throw badCursor();
  }
}

export function cursorKey(listing: Ordering, cursor: string | null | undefined): Scalar[] | undefined {
  if (cursor === null || cursor === undefined) return undefined;
  const [name, ...key] = readCursor(cursor);
  const fields = [...(listing.order ?? []), 'id'];
  const fits = fields.every(
    (field, i) => typeof key[i] === (['rank', 'step_number'].includes(field) ? 'number' : 'string'),
  );
  if (name === orderName(listing) && key.length === fields.length && fits) return key as Scalar[];
  throw badCursor();
}

/** `rows` holds one more than `size` where there is a next page. */
export function toPage<C extends Collection>(
  listing: Listing<C>,
  rows: Row<C>[],
  size: number,
  totalCount: () => Promise<number>,
): Page<Row<C>> {
  const nodes = rows.slice(0, size);
  const last = nodes.at(-1);
  const endCursor = last ? writeCursor([orderName(listing), ...sortKey(listing, last)]) : null;
  return { nodes, pageInfo: { hasNextPage: rows.length > size, endCursor }, totalCount };
}

/** Many pages in one read, and all their totals in one more. */
export async function readPages<C extends Collection>(
  ctx: Context,
  requests: readonly { listing: Listing<C>; args: PageArgs }[],
): Promise<Page<Row<C>>[]> {
  const queries = requests.map(({ listing, args }) => ({
    ...listing,
    after: cursorKey(listing, args.after),
    offset: args.offset,
    limit: pageSize(args) + 1,
  }));
  const found = (await ctx.store.find(queries as unknown as AnyFind[])) as Row<C>[][];
  let totals: ReturnType<Context['store']['aggregate']> | undefined;
  return queries.map((query, i) =>
    toPage(query, found[i] ?? [], query.limit - 1, async () => {
      totals ??= ctx.store.aggregate(queries.map(({ from, where }) => ({ from, where })) as unknown as AnyAggregate[]);
      return (await totals)[i]?.[0]?.count ?? 0;
    }),
  );
}

export async function readPage<C extends Collection>(
  ctx: Context,
  listing: Listing<C>,
  args: PageArgs = {},
): Promise<Page<Row<C>>> {
  const [page] = await readPages(ctx, [{ listing, args }]);
  return page as Page<Row<C>>;
}
