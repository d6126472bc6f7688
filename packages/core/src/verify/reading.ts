import { ThroughlineError } from '../errors/index.ts';
import type { LedgerEntry, LedgerRef } from '../ledger/index.ts';
import type { Store } from '../ports/index.ts';
import { RECORD_KINDS } from '../records/index.ts';

export const UNREADABLE = Symbol('unreadable');

function unlessDamaged(error: unknown): typeof UNREADABLE {
  if (error instanceof ThroughlineError && error.code === 'STORE_DAMAGED') return UNREADABLE;
  throw error;
}

/** One damaged row fails a whole batch, so the batch is then read singly to find which. */
export async function readEach<I, T>(
  items: readonly I[],
  read: (items: readonly I[]) => Promise<T[]>,
): Promise<(T | typeof UNREADABLE)[]> {
  const all = items.length > 0 ? await read(items).catch(unlessDamaged) : [];
  if (all !== UNREADABLE) return all;
  const each: (T | typeof UNREADABLE)[] = [];
  for (const item of items) each.push(await read([item]).then(([one]) => one as T, unlessDamaged));
  return each;
}

function isRef(ref: Partial<LedgerRef> | null): boolean {
  return (
    RECORD_KINDS.some((kind) => kind === ref?.kind) && typeof ref?.id === 'string' && Number.isSafeInteger(ref.version)
  );
}

function isEntry({ seq, repository, records }: LedgerEntry): boolean {
  return Number.isSafeInteger(seq) && typeof repository === 'string' && Array.isArray(records) && records.every(isRef);
}

/** The well-formed entries among the `count` after `seq`. The others count as missing. */
export async function readEntries(store: Store, seq: number, count: number): Promise<LedgerEntry[]> {
  const all = await store.entries(seq, count).catch(unlessDamaged);
  if (all !== UNREADABLE) return all.filter(isEntry);
  const each: LedgerEntry[] = [];
  for (let i = 0; count > 1 && i < count; i++)
    each.push(...(await readEntries(store, seq + i, 1)).filter((entry) => entry.seq === seq + i + 1));
  return each;
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
