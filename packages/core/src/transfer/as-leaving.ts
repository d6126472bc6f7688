import { titleAt } from '../goals/index.ts';
import { type Collection, type Context, isIndexName, type Row, type ShareLevel, type Store } from '../ports/index.ts';
import { leaving } from './leaving.ts';
import type { Portable } from './portable.ts';

/**
 * A context that reads each record as it may leave the machine, so that no field of an answer can say more. The index
 * is derived from words of every level, and is hidden but for tasks, which number the steps.
 */
export function asLeaving(ctx: Context, level: ShareLevel): Context {
  const { store } = ctx;
  const leave = leaving(ctx, level);

  async function shown(from: Collection, row: object | null): Promise<object | null> {
    if (row === null) return null;
    if (from === 'task') return { ...row, title: titleAt(row as Row<'task'>, level), titles: [] };
    if (isIndexName(from)) return null;
    const { stamp, ...body } = row as Row<typeof from>;
    const left = await leave({ kind: from, body } as Portable);
    return left && { ...left.body, stamp };
  }
  const each = async <R extends object | null>(from: Collection, rows: readonly R[]): Promise<(R | null)[]> =>
    (await Promise.all(rows.map((row) => shown(from, row)))) as (R | null)[];
  const found = async <R extends object>(from: Collection, rows: readonly R[]): Promise<R[]> =>
    (await each(from, rows)).filter((row) => row !== null);

  const held: Store = {
    ...store,
    get: async (from, ids) => each(from, await store.get(from, ids)),
    versions: async (kind, refs) => each(kind, await store.versions(kind, refs)),
    search: async (query) => found('trace', await store.search(query)),
    async find(queries) {
      const lists = await store.find(queries);
      return (await Promise.all(queries.map(({ from }, i) => found(from, lists[i] ?? [])))) as typeof lists;
    },
    // The index must still be derived from whole records.
    asItStands: () => store.asItStands?.() ?? store,
  };
  return { ...ctx, store: held };
}
