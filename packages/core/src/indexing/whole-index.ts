import { type Head, ledgerPages } from '../ledger/index.ts';
import type { Context, State, Store } from '../ports/index.ts';
import { catchUp, reachHead, readWhole, wholeIndexPlace } from './catch-up.ts';
import { withIndexReader } from './index-reads.ts';

/** Deriving this many scanned records takes longer than a cheap query may wait. */
const LARGE_SCAN = 500;
const SCANNED = new Set(['file', 'document', 'commit']);

/** A whole index that stays as it is until it is released, as far as the store can promise that. */
export interface WholeIndex {
  store: Store;
  state: State;
  release(): void;
}

/** One snapshot, shared by the requests that overlap. */
interface Shared extends WholeIndex {
  /** The last ledger entry that the index reflects. */
  seq: number;
  holders: number;
  /** Once known: the entries since then hold a large scan. */
  beforeLargeScan: boolean;
}

interface Holdings {
  newest: Shared | null;
  /** Held while this server scans its checkout. */
  standby: Shared | null;
  scanning: boolean;
  /** The ledger's head after the last write that a caller of this server made. */
  written: number;
}

const holdings = new WeakMap<Store, Holdings>();

function holdingsOf({ store }: Context): Holdings {
  const held = holdings.get(store) ?? { newest: null, standby: null, scanning: false, written: 0 };
  holdings.set(store, held);
  return held;
}

/** An index that reflects the ledger up to `head`, or during a large scan the one from before it. */
export async function wholeIndex(ctx: Context, head: Head): Promise<WholeIndex> {
  if (!ctx.store.snapshot) {
    await catchUp(ctx, head);
    const plain = ctx.store.asItStands?.() ?? ctx.store;
    const store = withIndexReader(plain, (read) => readWhole(ctx, () => read(plain)));
    return { store, state: ctx.state, release() {} };
  }
  const held = holdingsOf(ctx);
  const { standby } = held;
  if (standby && standby.seq < head.seq && standby.seq >= held.written) {
    const lags = await precedesLargeScan(ctx, standby, head);
    if (lags && standby.holders > 0) return share(standby);
  }
  await catchUp(ctx, head);
  if (held.newest?.holders && held.newest.seq >= head.seq) return share(held.newest);
  for (;;) {
    const taken = await takeWhole(ctx, held);
    if (taken) return taken;
    // Another thread or process is writing the index, or has died at it.
    await reachHead(ctx, await ctx.store.head(), true);
  }
}

/**
 * Runs a server's own look at its checkout. If that finds much, as after a change of branch, requests go on with the
 * index from before until the new one is whole. No caller can know of those records yet, so none misses a write.
 */
export async function whileScanning<T>(ctx: Context, scan: () => Promise<T>): Promise<T> {
  const held = holdingsOf(ctx);
  held.scanning = true;
  try {
    (await takeWhole(ctx, held))?.release();
    return await scan();
  } finally {
    held.standby?.release();
    held.standby = null;
    held.scanning = false;
  }
}

/** After a caller's write, no request is answered from an index that lacks it. */
export async function noteWrite(ctx: Context): Promise<void> {
  if (ctx.store.snapshot) holdingsOf(ctx).written = (await ctx.store.head()).seq;
}

function share(shared: Shared): Shared {
  shared.holders++;
  return shared;
}

/** Null where the index is half made at this moment. */
async function takeWhole(ctx: Context, held: Holdings): Promise<Shared | null> {
  const snapshot = await ctx.store.snapshot?.();
  if (!snapshot) return null;
  const seq = await placeIn(ctx, snapshot).catch((error: unknown) => {
    snapshot.release();
    throw error;
  });
  if (seq === null) {
    snapshot.release();
    return null;
  }
  const release = (): void => {
    if (--shared.holders === 0) snapshot.release();
  };
  const shared: Shared = { ...snapshot, seq, holders: 1, beforeLargeScan: false, release };
  held.newest = shared;
  if (held.scanning) {
    held.standby?.release();
    held.standby = share(shared);
  }
  return shared;
}

async function placeIn(ctx: Context, { store, state }: { store: Store; state: State }): Promise<number | null> {
  return (await wholeIndexPlace({ ...ctx, state })) ?? ((await store.head()).seq === 0 ? 0 : null);
}

async function precedesLargeScan({ store, repository }: Context, index: Shared, head: Head): Promise<boolean> {
  if (index.beforeLargeScan) return true;
  let scanned = 0;
  for await (const entries of ledgerPages(store, index.seq, head.seq, { size: 1 })) {
    for (const entry of entries)
      if (entry.repository === repository) scanned += entry.records.filter(({ kind }) => SCANNED.has(kind)).length;
    if (scanned >= LARGE_SCAN) break;
  }
  index.beforeLargeScan = scanned >= LARGE_SCAN;
  return index.beforeLargeScan;
}
