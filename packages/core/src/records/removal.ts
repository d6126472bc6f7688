import type { RecordKind } from './kinds.ts';

export type RemovalReason = 'expired' | 'erased';

/** Committing this seals its targets: their bodies go, and their ids can never be written again. */
export interface RemovalRecord {
  id: string;
  reason: RemovalReason;
  targets: { kind: RecordKind; id: string }[];
  /** What the index must derive again, since the bodies can no longer say. */
  task_ids: string[];
  turn_ids: string[];
  actor: string | null;
  timestamp: string;
}
