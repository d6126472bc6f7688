import type { ReceiptData } from './evidence-receipts.ts';
import type { TrailData } from './evidence-trail.ts';
import { derivedId } from './ids.ts';

export type * from './evidence-receipts.ts';
export type * from './evidence-trail.ts';

/** What each format holds, in one shape whichever form its file has. */
export type EvidenceData = ReceiptData & TrailData;
export type EvidenceFormat = keyof EvidenceData;

/** Why a line or file gave no data. */
export interface EvidenceProblem {
  code: 'unreadable' | 'missing_receipt' | 'pointer_outside';
  cause: string;
}

/** One gate run, manifest line, thinking export or `.factory` file. */
export interface Evidence<F extends EvidenceFormat> {
  id: string;
  task_id: string | null;
  format: F;
  /** From the repository's root, or absolute for a file that was imported from elsewhere. */
  path: string;
  line: number | null;
  timestamp: string | null;
  /** The checkout that read it. Only that one can tell that it has gone. */
  origin: string;
  /** False once its line or file has been deleted. */
  present: boolean;
  /** Of the parsed content, so that spacing, line ends and encoding are no change. */
  digest: string;
  /** For a gate run, its gate and its `run_signature`. */
  gate: string | null;
  batch: string | null;
  /** A thinking export's tags. */
  tags: string[];
  /** The digest of each part that may never change, such as "attempt 2". */
  parts: Record<string, string>;
  /** Every part that the file has ever held, as first read. An outcome's parts are the files of its slice. */
  first_parts: Record<string, string>;
  /** Null where it could not be read. */
  data: EvidenceData[F] | null;
  problem: EvidenceProblem | null;
}

export type EvidenceRecord<F extends EvidenceFormat = EvidenceFormat> = { [P in F]: Evidence<P> }[F];

/** The id of evidence that is a whole file, which is how a manifest's pointer finds it. */
export function evidenceFileId(path: string): string {
  return derivedId('evidence', path);
}
