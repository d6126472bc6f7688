import type { LedgerEntry } from '@throughline/core/ledger';
import type { Context } from '@throughline/core/ports';

const ENTRIES_PER_READ = 20;

/** Something that is fed from the ledger. It runs beside the writers, so it can be slow or down without holding them up. */
export interface Follower<T = null> {
  /** Names its place in each tenant's ledger. A new name starts from the first entry. */
  name: string;
  initial: T;
  /** Takes one entry. What it returns is saved together with its place, and comes back with the next entry. */
  take(ctx: Context, entry: LedgerEntry, carried: T): Promise<T>;
}

interface Place<T> {
  ledger: string;
  seq: number;
  carried: T;
}

export interface Ledgers {
  tenant: string;
  contextFor(tenant: string, repository: string): Context;
  signal?: AbortSignal;
}

/**
 * Feeds a follower one tenant's entries up to the head, at least once each. Of several servers, one does it at a time.
 * Where the follower throws, it gets that entry again next time.
 */
export async function feed<T>(follower: Follower<T>, { tenant, contextFor, signal }: Ledgers): Promise<T> {
  const { store, state } = contextFor(tenant, '');
  const key = `follower/${JSON.stringify([follower.name, tenant])}`;
  const head = await store.head();
  const read = async (): Promise<Place<T>> => {
    const saved = await state.get<Place<T>>(key);
    return saved?.ledger === head.ledger_id ? saved : { ledger: head.ledger_id, seq: 0, carried: follower.initial };
  };
  const known = await read();
  if (known.seq >= head.seq) return known.carried;

  return state.exclusive(key, async () => {
    let place = await read();
    while (place.seq < head.seq && !signal?.aborted) {
      const entries = await store.entries(place.seq, ENTRIES_PER_READ);
      if (entries.length === 0) break;
      try {
        for (const entry of entries) {
          place = {
            ...place,
            seq: entry.seq,
            carried: await follower.take(contextFor(tenant, entry.repository), entry, place.carried),
          };
        }
      } finally {
        await state.set(key, place);
      }
    }
    return place.carried;
  });
}
