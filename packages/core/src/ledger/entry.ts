import { ThroughlineError } from '../errors/index.ts';
import { canonicalJson, type Provenance, type RecordKind, sha256 } from '../records/index.ts';

export interface LedgerRef {
  kind: RecordKind;
  id: string;
  version: number;
  /** SHA-256 of the body's `digestedJson`. */
  digest: string;
  provenance?: Provenance;
}

export interface LedgerEntry {
  /** Random, chosen by the first entry, so one ledger's checkpoint can't be taken for another's. */
  ledger_id: string;
  seq: number;
  previous: string;
  repository: string;
  /** Never before the previous entry's, even if the clock jumps back. */
  received_at: string;
  records: LedgerRef[];
  hash: string;
}

export type Head = Pick<LedgerEntry, 'ledger_id' | 'seq' | 'hash' | 'received_at'>;

export const EMPTY_HEAD: Head = { ledger_id: '', seq: 0, hash: '0'.repeat(64), received_at: '' };

export function entryHash(entry: Omit<LedgerEntry, 'hash'>): string {
  const records = entry.records.map(({ kind, id, version, digest, provenance }) =>
    provenance === undefined ? [kind, id, version, digest] : [kind, id, version, digest, canonicalJson(provenance)],
  );
  return sha256(
    JSON.stringify([entry.ledger_id, entry.seq, entry.previous, entry.repository, entry.received_at, records]),
  );
}

/** A record's place in the feed: its entry, and its position in that entry from 0. */
export interface FeedPosition {
  seq: number;
  position: number;
}

export function formatCursor({ seq, position }: FeedPosition): string {
  return `${seq}.${position}`;
}

export function parseCursor(cursor: string): FeedPosition {
  const parts = /^(\d{1,15})\.(\d{1,9})$/.exec(cursor);
  if (!parts) throw new ThroughlineError('BAD_INPUT', 'That is not a feed cursor. Pass the `cursor` of a record.');
  return { seq: Number(parts[1]), position: Number(parts[2]) };
}

/** A head in one word, to be kept outside the store. */
export function formatCheckpoint(head: Head): string {
  return `${head.ledger_id}:${head.seq}:${head.hash}`;
}
