import type { LedgerEntry } from './entry.ts';

const ENTRIES_PER_READ = 20;

export interface Paging {
  size?: number;
  /** Where to go on from after a read that found nothing, and the `times` in a row that it has. Else the walk ends. */
  whenEmpty?(read: { after: number; count: number; times: number }): number | Promise<number>;
}

/** A tenant's entries after `after`, up to and including `until`, a page at a time. No page is empty. */
export async function* ledgerPages(
  ledger: { entries(after: number, count: number): Promise<LedgerEntry[]> },
  after: number,
  until: number,
  { size = ENTRIES_PER_READ, whenEmpty = () => until }: Paging = {},
): AsyncGenerator<LedgerEntry[]> {
  for (let seq = after, times = 0; seq < until; ) {
    const count = Math.min(size, until - seq);
    const entries = (await ledger.entries(seq, count)).filter((entry) => entry.seq <= until);
    const last = entries.at(-1);
    times = last ? 0 : times + 1;
    if (last) yield entries;
    // A forged entry may claim any number, and must not send the walk back.
    seq = last ? Math.max(last.seq, seq + entries.length) : await whenEmpty({ after: seq, count, times });
  }
}
