import { type LedgerEntry, ledgerPages } from '../ledger/index.ts';
import type { Store } from '../ports/index.ts';
import type { Origin, RecordKind, RemovalReason } from '../records/index.ts';
import { readEach, readEntries, UNREADABLE } from './reading.ts';

export const MAX_CHANGES = 1_000;

/** The last thing that happened, after a checkpoint, to a record that it covers. */
export interface RecordChange {
  change: 'superseded' | RemovalReason;
  repository: string;
  kind: RecordKind;
  id: string;
  seq: number;
  /** Who sent the new version. Null is this machine. */
  origin: Origin | null;
}

const keyOf = (repository: string, { kind, id }: { kind: RecordKind; id: string }): string =>
  JSON.stringify([repository, kind, id]);

/** Every scan supersedes documents and files, so they come last. */
export async function changesSince(
  checkpointSeq: number,
  headSeq: number,
  store: Store,
  storeOf: (repository: string) => Store,
): Promise<RecordChange[]> {
  const ledger = { entries: (after: number, count: number) => readEntries(store, after, count) };
  const later = new Map<string, RecordChange>();
  for await (const entries of ledgerPages(ledger, checkpointSeq, headSeq)) {
    for (const entry of entries)
      for (const change of await changesIn(entry, storeOf)) later.set(keyOf(entry.repository, change), change);
  }
  const covered: RecordChange[] = [];
  for await (const entries of ledgerPages(ledger, 0, later.size > 0 ? checkpointSeq : 0)) {
    for (const { repository, records } of entries)
      for (const ref of records)
        if (ref.version === 1) covered.push(...[later.get(keyOf(repository, ref)) ?? []].flat());
  }
  const routine = ({ kind, change }: RecordChange): number =>
    Number(change === 'expired' || (change === 'superseded' && (kind === 'document' || kind === 'file')));
  return covered.sort((a, b) => routine(a) - routine(b) || a.seq - b.seq);
}

async function changesIn(
  { repository, seq, records }: LedgerEntry,
  storeOf: (repository: string) => Store,
): Promise<RecordChange[]> {
  const changes = records
    .filter(({ version }) => version > 1)
    .map(({ kind, id, provenance }): RecordChange => {
      return { change: 'superseded', repository, kind, id, seq, origin: provenance?.sender ?? null };
    });
  const removals = records.flatMap(({ kind, id }) => (kind === 'removal' ? id : []));
  for (const removal of await readEach(removals, (ids) => storeOf(repository).get('removal', ids))) {
    if (removal === UNREADABLE || !Array.isArray(removal?.targets)) continue;
    for (const { kind, id } of removal.targets)
      changes.push({ change: removal.reason, repository, kind, id, seq, origin: null });
  }
  return changes;
}
