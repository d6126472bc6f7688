import { type Collection, type Context, isIndexName, type Store } from '../ports/index.ts';
import { catchUp, lastCatchUp } from './catch-up.ts';

/** A walk reads the index once for each level, and on a cluster each look at the ledger is a request. */
const TRUSTED_FOR_MS = 100;

/**
 * The context that use cases get. A read of its index first catches up with what was written through it, and with
 * what other processes wrote more than a moment ago, so no use case has to remember to.
 */
export function keptCurrent(plain: Context): Context {
  const { store } = plain;
  let wroteAt = 0;
  let pending: { began: number; done: Promise<unknown> } | null = null;

  function upToDate(): Promise<unknown> | null {
    const last = lastCatchUp(ctx);
    if (last && last.began > wroteAt && performance.now() - last.ended < TRUSTED_FOR_MS) return null;
    if (!pending || pending.began <= wroteAt) {
      const began = performance.now();
      const done = catchUp(ctx).finally(() => {
        if (pending?.done === done) pending = null;
      });
      pending = { began, done };
    }
    return pending.done;
  }

  function reading<T>(asked: readonly { from: Collection }[], read: () => Promise<T>): Promise<T> {
    const wait = asked.some(({ from }) => isIndexName(from)) ? upToDate() : null;
    return wait ? wait.then(read) : read();
  }

  const current: Store = {
    ...store,
    append: (...given) =>
      store.append(...given).finally(() => {
        wroteAt = performance.now();
      }),
    get: (from, ids) => reading(ids.length > 0 ? [{ from }] : [], () => store.get(from, ids)),
    find: (queries) => reading(queries, () => store.find(queries)),
    aggregate: (queries) => reading(queries, () => store.aggregate(queries)),
    asItStands: () => store,
  };
  const ctx: Context = { ...plain, store: current };
  return ctx;
}
