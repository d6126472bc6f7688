import type { CommitRecord, DocumentRecord, FileRecord } from './checkout.ts';
import type { DeclarationRecord } from './declaration.ts';
import type { EvidenceRecord } from './evidence.ts';
import type { RemovalRecord } from './removal.ts';
import type { RevisionRecord } from './revision.ts';
import type { ScopeCheckRecord } from './scope-check.ts';
import type { TaskEventRecord } from './task-event.ts';
import type { TraceRecord } from './trace.ts';

/** Every time in a record is UTC, as `Date.toISOString` writes it, so times sort as text. */
export interface Records {
  trace: TraceRecord;
  revision: RevisionRecord;
  document: DocumentRecord;
  file: FileRecord;
  commit: CommitRecord;
  declaration: DeclarationRecord;
  task_event: TaskEventRecord;
  scope_check: ScopeCheckRecord;
  evidence: EvidenceRecord;
  removal: RemovalRecord;
}

export type RecordKind = keyof Records;

export const RECORD_KINDS = [
  'trace',
  'revision',
  'document',
  'file',
  'commit',
  'declaration',
  'task_event',
  'scope_check',
  'evidence',
  'removal',
] as const satisfies readonly RecordKind[];

/** What the ledger says of one version of a record. */
export interface Stamp {
  version: number;
  seq: number;
  /** Where the first version stands in the feed. */
  cursor: string;
  /** When the first version was received. Retention counts from here. */
  received_at: string;
  digest: string;
}

export type Stored<T> = T & { stamp: Stamp };

/**
 * What to do when the id is already held with other content.
 * - `unique`: refuse the batch as a conflict.
 * - `fuller`: keep the reading with the higher `completeness`, fill its nulls from the other, and keep the first task.
 * - `refresh`: as `fuller`, but this reading wins a tie.
 * - `latest`: this one becomes the newest version.
 */
export type WriteMode = 'unique' | 'fuller' | 'refresh' | 'latest';

export type Draft<K extends RecordKind = RecordKind> = {
  [P in K]: {
    kind: P;
    mode: WriteMode;
    body: Records[P];
    /** Fields that the caller left to us, such as the time. A retry may differ in them. */
    defaulted?: readonly string[];
  };
}[K];
