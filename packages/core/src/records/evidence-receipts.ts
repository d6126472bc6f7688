export interface GateRun {
  status: 'pass' | 'fail' | 'fault';
  exit_code: number | null;
  stop_reason: string | null;
  invocation: string | null;
  elapsed_seconds: number | null;
}

export interface ReceiptPointer {
  type: string;
  /** From the repository's root. As written where it leaves the repository. */
  path: string | null;
  outside: boolean;
}

export interface Manifest {
  workflow: string | null;
  receipts: ReceiptPointer[];
}

/** A thought without its words, which its trace holds. */
export interface ThoughtOutline {
  /** Counts from 0, and goes up where the thought numbers start again. */
  session: number;
  stage: string | null;
  tags: string[];
  axioms: number;
  assumptions: number;
  timestamp: string | null;
}

export interface ThinkingExport {
  exported_at: string | null;
  stated_total: number | null;
  stated_stages: Record<string, number> | null;
  thoughts: ThoughtOutline[];
  /** Entries that were no thought, by their line or place in the file. */
  skipped: string[];
}

export interface ReceiptData {
  gate_run: GateRun;
  manifest: Manifest;
  thinking: ThinkingExport;
  /** A line of a log, or a whole log, that could not be read. */
  bad_line: never;
}
