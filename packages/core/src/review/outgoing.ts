import { draftCleaner } from '../append/index.ts';
import type { Context, Row, Store } from '../ports/index.ts';

/**
 * For words that leave this machine. Steps may have been stored under older rules, so each is redacted again as it is
 * read: a secret that a quotation has cut in two would no longer be recognised.
 */
export function outgoing(ctx: Context): Context {
  const { store } = ctx;
  const clean = draftCleaner(ctx.rules);
  const cleaned = new Map<string, Row<'trace'>>();
  const again = (row: unknown): unknown => {
    if (!row) return row;
    const { stamp, ...body } = row as Row<'trace'>;
    if (!cleaned.has(body.id))
      cleaned.set(body.id, { ...(clean({ kind: 'trace', mode: 'fuller', body }).body as typeof body), stamp });
    return cleaned.get(body.id);
  };
  const get = async (from: 'trace', ids: readonly string[]): Promise<unknown[]> => {
    const rows = await store.get(from, ids);
    return from === 'trace' ? rows.map(again) : rows;
  };
  const find = async (queries: Parameters<Store['find']>[0]): Promise<unknown[][]> =>
    (await store.find(queries)).map((rows, i) => (queries[i]?.from === 'trace' ? rows.map(again) : rows));
  return { ...ctx, store: { ...store, get, find } as Store };
}
