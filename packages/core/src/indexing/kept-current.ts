import type { Context, Store } from '../ports/index.ts';
import { catchUp, lastCatchUp, readWhole } from './catch-up.ts';
import { withIndexReader } from './index-reads.ts';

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

  const current: Store = {
    ...withIndexReader(store, async (read) => {
      await upToDate();
      return readWhole(ctx, () => read(store));
    }),
    append: (...given) =>
      store.append(...given).finally(() => {
        wroteAt = performance.now();
      }),
  };
  const ctx: Context = { ...plain, store: current };
  return ctx;
}
