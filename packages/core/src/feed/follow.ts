import { ThroughlineError } from '../errors/index.ts';
import { type LedgerEntry, ledgerPages } from '../ledger/index.ts';
import type { Context, Row } from '../ports/index.ts';
import type { RecordKind } from '../records/index.ts';
import { entriesAfter, pause } from './watch.ts';

/**
 * The tenant's ledger entries after `seq`, in order and whichever process or repository wrote them, until `signal`
 * aborts. It reads only as fast as it is read from. It throws where the store fails: follow again from the last `seq`.
 */
export async function* followLedger(ctx: Context, seq: number, signal: AbortSignal): AsyncGenerator<LedgerEntry> {
  const pages = ledgerPages({ entries: (after) => entriesAfter(ctx, after, signal) }, seq, Infinity, {
    // A cluster's head can show an entry a moment before it can be read.
    whenEmpty: ({ after }) => (signal.aborted ? Infinity : pause().then(() => after)),
  });
  for await (const entries of pages) {
    for (const entry of entries) {
      if (signal.aborted) return;
      yield entry;
    }
  }
}

/**
 * The records of one kind that an entry holds the first version of, as they now stand. Those that have since been
 * erased or have expired are left out. `ctx` must be for the entry's repository.
 */
export async function createdRecords<K extends RecordKind>(
  ctx: Context,
  entry: LedgerEntry,
  kind: K,
): Promise<Row<K>[]> {
  const ids = entry.records.filter((ref) => ref.kind === kind && ref.version === 1).map((ref) => ref.id);
  if (ids.length === 0) return [];
  let rows = await ctx.store.get(kind, ids);
  if (rows.includes(null)) {
    // The entry is the commit point, so its writer may not have put the records in place yet.
    await ctx.store.settle();
    rows = await ctx.store.get(kind, ids);
    const absent = ids.filter((_, i) => rows[i] === null);
    if (absent.length > 0 && (await ctx.store.seals(kind, absent)).includes(null)) {
      throw new ThroughlineError(
        'STORE_DAMAGED',
        `Ledger entry ${entry.seq} names a ${kind} that the store doesn't hold. Run \`throughline verify\`.`,
      );
    }
  }
  return rows.filter((row) => row !== null);
}
