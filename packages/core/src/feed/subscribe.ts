import { ThroughlineError } from '../errors/index.ts';
import { type FeedPosition, formatCursor, type LedgerEntry, parseCursor } from '../ledger/index.ts';
import type { Context } from '../ports/index.ts';
import type { Stamp } from '../records/index.ts';
import { followLedger } from './follow.ts';

/** How long a subscriber may leave one record untaken. */
export const MAX_STALL_MS = 30_000;
const END_OF_ENTRY = 999_999_999;

/** What a subscriber hears of one entry, in the entry's order. Subscribers that pass the same function share its result. */
type EntryReader<T> = (ctx: Context, entry: LedgerEntry) => Promise<T[]>;

export interface Start {
  /** A record's cursor. Without one the subscription starts from now. */
  after?: string | null | undefined;
  signal: AbortSignal;
}

interface Subscription<T> extends Start {
  read: EntryReader<T>;
  wanted(record: T): boolean;
}

/** A cursor that stands after everything written so far. */
export async function currentCursor(ctx: Context): Promise<string> {
  return formatCursor({ seq: (await ctx.store.head()).seq, position: END_OF_ENTRY });
}

/** This repository's new records. The start is fixed when this resolves. Every error carries the cursor to resume from. */
export async function subscribe<T extends { stamp: Stamp }>(
  ctx: Context,
  subscription: Subscription<T>,
): Promise<AsyncGenerator<T>> {
  const now = parseCursor(await currentCursor(ctx));
  const start = subscription.after == null ? now : parseCursor(subscription.after);
  if (start.seq > now.seq) {
    throw new ThroughlineError(
      'BAD_INPUT',
      `The cursor ${subscription.after} lies beyond the end of this ledger, so it is from another store or tenant.`,
    );
  }
  return records(ctx, start, subscription);
}

async function* records<T extends { stamp: Stamp }>(
  ctx: Context,
  start: FeedPosition,
  { read, wanted, signal }: Subscription<T>,
): AsyncGenerator<T> {
  let cursor = formatCursor(start);
  const firstSeq = start.position === END_OF_ENTRY ? start.seq : Math.max(0, start.seq - 1);
  try {
    for await (const entry of followLedger(ctx, firstSeq, signal)) {
      if (entry.repository !== ctx.repository) continue;
      for (const record of await sharedRead(ctx, entry, read)) {
        if (signal.aborted) return;
        const heard = entry.seq === start.seq && parseCursor(record.stamp.cursor).position <= start.position;
        if (heard || !wanted(record)) continue;
        const offered = performance.now();
        yield record;
        cursor = record.stamp.cursor;
        if (performance.now() - offered > MAX_STALL_MS) {
          throw new ThroughlineError(
            'SUBSCRIBER_TOO_SLOW',
            `This subscriber took nothing for ${MAX_STALL_MS / 1000} seconds. Subscribe again with after: "${cursor}".`,
          );
        }
      }
    }
  } catch (error) {
    if (!(error instanceof ThroughlineError)) throw error;
    throw new ThroughlineError(error.code, error.message, { cause: error, details: { cursor } });
  }
}

const reads = new WeakMap<LedgerEntry, Map<unknown, Promise<unknown>>>();

function sharedRead<T>(ctx: Context, entry: LedgerEntry, read: EntryReader<T>): Promise<T[]> {
  const byReader = reads.get(entry) ?? new Map<unknown, Promise<unknown>>();
  const result = byReader.get(read) ?? read(ctx, entry);
  reads.set(entry, byReader.set(read, result));
  return result as Promise<T[]>;
}
