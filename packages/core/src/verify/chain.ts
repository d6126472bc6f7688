import { EMPTY_HEAD, entryHash, type Head, type LedgerEntry, ledgerPages } from '../ledger/index.ts';
import type { Store } from '../ports/index.ts';
import type { Findings } from './findings.ts';
import { readEntries } from './reading.ts';

const ENTRIES_PER_READ = 50;
/** A forged head could be any number, so the walk gives up after this many reads that find nothing. */
const EMPTY_READS = 200;

/** Yields the ledger up to `head`, a page at a time, noting where it disagrees with itself. */
export async function* walkChain(store: Store, head: Head, findings: Findings): AsyncGenerator<LedgerEntry[]> {
  let previous: Head = EMPTY_HEAD;
  const pages = ledgerPages({ entries: (after, count) => readEntries(store, after, count) }, 0, head.seq, {
    size: ENTRIES_PER_READ,
    whenEmpty: ({ after, count, times }) => (times < EMPTY_READS ? after + count : head.seq),
  });
  for await (const entries of pages) {
    for (const entry of entries) {
      const fault = linkFault(previous, entry);
      if (fault) findings.add('chain', { seq: Math.min(entry.seq, previous.seq + 1) }, fault);
      if (entryHash(entry) !== entry.hash)
        findings.add(
          'chain',
          { seq: entry.seq },
          `Entry ${entry.seq} was changed or moved: its hash is not that of its content.`,
        );
      previous = entry;
    }
    yield entries;
  }
  if (previous.seq < head.seq) findings.add('chain', { seq: previous.seq + 1 }, gap(previous.seq + 1, head.seq));
  // A head that is no number would have ended the walk before it began.
  else if (previous.seq !== head.seq || previous.hash !== head.hash)
    findings.add('chain', { seq: previous.seq }, 'The newest entry is not the one in which the chain ends.');
}

function gap(first: number, last: number): string {
  return `${first === last ? `Entry ${first} is` : `Entries ${first} to ${last} are`} missing or unreadable.`;
}

function linkFault(previous: Head, entry: LedgerEntry): string | null {
  if (entry.seq > previous.seq + 1) return gap(previous.seq + 1, entry.seq - 1);
  if (entry.seq <= previous.seq) return `Entry ${entry.seq} stands after entry ${previous.seq}.`;
  if (entry.previous !== previous.hash) return `Entry ${entry.seq} does not follow from the entry before it.`;
  if (previous.seq > 0 && entry.ledger_id !== previous.ledger_id)
    return `Entry ${entry.seq} belongs to another ledger.`;
  if (entry.received_at < previous.received_at) return `Entry ${entry.seq} is timed before the entry before it.`;
  return null;
}
