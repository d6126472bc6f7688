import { ThroughlineError } from '../errors/index.ts';
import type { Head, LedgerEntry } from '../ledger/index.ts';

export type Checkpoint = Pick<Head, 'ledger_id' | 'seq' | 'hash'>;

/** Takes a checkpoint as it may be pasted: in quotes or backticks, or in capitals. */
export function parseCheckpoint(text: string): Checkpoint {
  const parts = /^[`'"]?([0-9a-f-]{36}):([1-9]\d{0,14}):([0-9a-f]{64})[`'"]?$/.exec(text.trim().toLowerCase());
  if (!parts) {
    throw new ThroughlineError(
      'BAD_INPUT',
      'That is not a checkpoint. Pass the whole LEDGER:SEQUENCE:HASH, as `throughline verify` or `throughline pr` printed it.',
    );
  }
  return { ledger_id: parts[1] as string, seq: Number(parts[2]), hash: parts[3] as string };
}

/** Why the ledger does not hold the checkpoint, or null where it does. `entry` is the one at its sequence number. */
export function checkpointFault(checkpoint: Checkpoint, head: Head, entry: LedgerEntry | undefined): string | null {
  if (head.seq > 0 && head.ledger_id !== checkpoint.ledger_id)
    return `The checkpoint is of ledger ${checkpoint.ledger_id}, and this is ${head.ledger_id}. It is another store's or tenant's, or this one was replaced.`;
  if (head.seq < checkpoint.seq)
    return `The ledger was shortened: it ends at entry ${head.seq}, and the checkpoint is of entry ${checkpoint.seq}.`;
  if (entry?.hash !== checkpoint.hash)
    return `The ledger was rewritten at or before entry ${checkpoint.seq}, whose hash is not the checkpoint's.`;
  return null;
}
