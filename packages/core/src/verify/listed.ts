import { formatCursor, type LedgerEntry, type LedgerRef } from '../ledger/index.ts';
import type { Row, Store } from '../ports/index.ts';
import { canonicalJson, digestedJson, type RecordKind, type RemovalRecord, sha256 } from '../records/index.ts';
import type { Findings, Problem } from './findings.ts';
import { groupBy, readEach, UNREADABLE } from './reading.ts';

const RECORDS_PER_READ = 1_000;

export interface Counts {
  /** Records whose bodies are held, each counted once. */
  records: number;
  expired: number;
  erased: number;
}

interface Listing extends LedgerRef {
  entry: LedgerEntry;
  position: number;
}

type Read = Row<RecordKind> | null | typeof UNREADABLE;

/** Checks that each version which the entries list reads back as they describe it, or is sealed. */
export async function checkListed(
  entries: readonly LedgerEntry[],
  storeOf: (repository: string) => Store,
  counts: Counts,
  findings: Findings,
): Promise<void> {
  const listings = entries.flatMap((entry) =>
    entry.records.map((ref, position): Listing => ({ ...ref, entry, position })),
  );
  for (const group of groupBy(listings, ({ kind, entry }) => `${kind} ${entry.repository}`)) {
    const [{ kind, entry }] = group;
    for (let start = 0; start < group.length; start += RECORDS_PER_READ)
      await checkBatch(storeOf(entry.repository), kind, group.slice(start, start + RECORDS_PER_READ), counts, findings);
  }
}

async function checkBatch(
  store: Store,
  kind: RecordKind,
  listings: Listing[],
  counts: Counts,
  findings: Findings,
): Promise<void> {
  const readFor = async (
    some: Listing[],
    read: (some: readonly Listing[]) => Promise<Read[]>,
  ): Promise<Map<Listing, Read>> => new Map((await readEach(some, read)).map((row, i) => [some[i] as Listing, row]));
  const newest = await readFor(listings, (some) =>
    store.get(
      kind,
      some.map(({ id }) => id),
    ),
  );
  const versionOf = (row: Read | undefined): number => (typeof row === 'object' && row?.stamp?.version) || 0;
  const replaced = listings.filter((listing) => versionOf(newest.get(listing)) > listing.version);
  const older = await readFor(replaced, (some) => store.versions(kind, some));
  const later = listings.filter(({ version }) => version > 1);
  const first = await readFor(later, (some) =>
    store.versions(
      kind,
      some.map(({ id }) => ({ id, version: 1 })),
    ),
  );
  const rowOf = (listing: Listing): Read => (older.has(listing) ? older : newest).get(listing) ?? null;
  const absent = listings.filter((listing) => rowOf(listing) === null);
  // A removal may be half carried out just now.
  if (absent.length > 0) await store.settle();
  const reasons = await store.seals(
    kind,
    absent.map(({ id }) => id),
  );
  const seals = new Map(absent.map((listing, i) => [listing, reasons[i]]));

  for (const listing of listings) {
    const { id, version, entry } = listing;
    const row = rowOf(listing);
    const seal = seals.get(listing);
    if (version === 1 && (row || seal)) counts[row ? 'records' : seal === 'expired' ? 'expired' : 'erased']++;
    const fault = seal ? null : faultOf(listing, row, first.get(listing));
    if (fault) findings.add(fault[0], { repository: entry.repository, kind, id, seq: entry.seq }, fault[1]);
    else if (row && kind === 'removal') await checkTargets(store, entry, row as RemovalRecord, findings);
  }
}

function faultOf(
  { kind, version, digest, provenance, entry, position }: Listing,
  row: Read,
  first: Read | undefined,
): [Problem, string] | null {
  const it = version > 1 ? `Version ${version}` : 'It';
  if (row === null) return ['deleted', `${it} is in the ledger, but neither stored nor sealed.`];
  if (row === UNREADABLE) return ['edited', 'Its body is not readable.'];
  const { stamp, ...body } = row;
  if (stamp?.version < version)
    return ['deleted', `${it} is in the ledger, but queries read version ${stamp.version}.`];
  if (sha256(digestedJson(kind, body)) !== digest) return ['edited', `${it} differs from what the ledger recorded.`];
  if (stamp?.version !== version || stamp.digest !== digest) return ['edited', 'Its stamp differs from the ledger.'];
  if (canonicalJson(stamp.provenance ?? null) !== canonicalJson(provenance ?? null))
    return ['edited', 'Its origin differs from the ledger.'];

  // Later versions keep the first one's place and time. Where that one is gone, it is reported in its own turn.
  const origin =
    version === 1
      ? { cursor: formatCursor({ seq: entry.seq, position }), received_at: entry.received_at }
      : (typeof first === 'object' && first?.stamp) || stamp;
  if (stamp.seq !== entry.seq || stamp.cursor !== origin.cursor)
    return [
      'reordered',
      `Its stamp puts it at ${stamp.cursor} (entry ${stamp.seq}), and the ledger at ${origin.cursor} (entry ${entry.seq}).`,
    ];
  return stamp.received_at === origin.received_at ? null : ['edited', 'Its time of receipt differs from the ledger.'];
}

async function checkTargets(
  store: Store,
  entry: LedgerEntry,
  removal: RemovalRecord,
  findings: Findings,
): Promise<void> {
  for (const targets of groupBy(removal.targets, ({ kind }) => kind)) {
    const seals = await store.seals(
      targets[0].kind,
      targets.map(({ id }) => id),
    );
    for (const [i, target] of targets.entries()) {
      if (!seals[i])
        findings.add(
          'edited',
          { ...target, repository: entry.repository, seq: entry.seq },
          `It was ${removal.reason}, but its seal is gone.`,
        );
    }
  }
}
