import { type AttestationRecord, attestationKind } from './attestation/index.ts';
import { type CommitRecord, commitKind } from './commit/index.ts';
import { type DeclarationRecord, declarationKind } from './declaration/index.ts';
import { type DisputeOf, disputeKind } from './dispute/index.ts';
import { type DocumentRecord, documentKind } from './document/index.ts';
import { type EvidenceRecord, evidenceKind } from './evidence/index.ts';
import { type FileRecord, fileKind } from './file/index.ts';
import type { Kind, WriteMode } from './kind.ts';
import type { Origin, Provenance } from './origin.ts';
import { type RemovalOf, removalKind } from './removal/index.ts';
import { type RevisionRecord, revisionKind } from './revision/index.ts';
import { type ScopeCheckRecord, scopeCheckKind } from './scope-check/index.ts';
import { type TaskEventRecord, taskEventKind } from './task-event/index.ts';
import { type TraceRecord, traceKind } from './trace/index.ts';

export * from './attestation/index.ts';
export * from './commit/index.ts';
export * from './declaration/index.ts';
export * from './dispute/index.ts';
export * from './document/index.ts';
export * from './evidence/index.ts';
export * from './file/index.ts';
export * from './removal/index.ts';
export * from './revision/index.ts';
export * from './scope-check/index.ts';
export * from './task-event/index.ts';
export * from './trace/index.ts';

/** Every time in a record is UTC, as `Date.toISOString` writes it, so times sort as text. */
export interface Records {
  trace: TraceRecord;
  revision: RevisionRecord;
  task_event: TaskEventRecord;
  scope_check: ScopeCheckRecord;
  evidence: EvidenceRecord;
  declaration: DeclarationRecord;
  document: DocumentRecord;
  file: FileRecord;
  commit: CommitRecord;
  attestation: AttestationRecord;
  removal: RemovalRecord;
  dispute: DisputeOf<RecordKind>;
}

/** The one list of record kinds. */
export const KINDS = {
  trace: traceKind,
  revision: revisionKind,
  task_event: taskEventKind,
  scope_check: scopeCheckKind,
  evidence: evidenceKind,
  declaration: declarationKind,
  document: documentKind,
  file: fileKind,
  commit: commitKind,
  attestation: attestationKind,
  removal: removalKind,
  dispute: disputeKind,
} as const satisfies Record<RecordKind, unknown>;

export type RecordKind = keyof Records;
export type RemovalRecord = RemovalOf<RecordKind>;

export const RECORD_KINDS = Object.keys(KINDS) as readonly RecordKind[];

/** A body, for code that treats every kind alike. */
export type AnyBody = Record<string, unknown>;

export function kindOf(kind: RecordKind): Kind<AnyBody> {
  return KINDS[kind] as unknown as Kind<AnyBody>;
}

export type Draft<K extends RecordKind = RecordKind> = {
  [P in K]: {
    kind: P;
    mode: WriteMode;
    body: Records[P];
    /** Fields that the caller left to us, such as the time. A retry may differ in them. */
    defaulted?: readonly string[];
    /** Left out where this machine observed it. */
    origin?: Origin | undefined;
    /**
     * Overrides what follows from its origin.
     * - `amendment`: worked out from what is held, so the record stays whose it was.
     * - `successor`: it is served, and its origin becomes the supplier.
     * - `stranger`: it may only add, even if it comes from the supplier.
     */
    as?: 'amendment' | 'successor' | 'stranger';
    /** For a store that carries out an entry again: the version is as planned, with this provenance. */
    planned?: { provenance?: Provenance | undefined };
  };
}[K];
