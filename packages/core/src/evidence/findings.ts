import type { EvidenceRecord } from '../records/index.ts';
import { compareText } from '../text/index.ts';

/** A violation keeps a task from passing, a gap keeps it from being complete, and a warning does neither. */
export type Severity = 'VIOLATION' | 'GAP' | 'WARNING';

export const FINDING_SEVERITIES = {
  unreadable: 'GAP',
  missing_receipt: 'GAP',
  pointer_outside: 'GAP',
  numbering_gap: 'GAP',
  unknown_commit: 'GAP',
  merged_without_gate: 'GAP',
  receipt_removed: 'VIOLATION',
  receipt_changed: 'VIOLATION',
  changed_after_outcome: 'VIOLATION',
  attempt_rewritten: 'VIOLATION',
  green_without_red: 'VIOLATION',
  count_mismatch: 'VIOLATION',
  verdict_mismatch: 'VIOLATION',
  slice_mismatch: 'VIOLATION',
  merged_over_failed_gate: 'VIOLATION',
  attempt_overwritten: 'WARNING',
  budget_exceeded: 'WARNING',
  earlier_failure: 'WARNING',
  failed_here: 'WARNING',
  unlisted_thinking: 'WARNING',
  mixed_thinking: 'WARNING',
  queue_mismatch: 'WARNING',
  metrics_differ: 'WARNING',
} as const satisfies Record<string, Severity>;

export type FindingCode = keyof typeof FINDING_SEVERITIES;

export interface Finding {
  code: FindingCode;
  severity: Severity;
  file: string;
  line: number | null;
  cause: string;
}

export interface FindingPlace {
  path: string;
  line?: number | null;
}

export function finding(
  code: FindingCode,
  { path, line = null }: FindingPlace,
  cause: string,
  severity: Severity = FINDING_SEVERITIES[code],
): Finding {
  return { code, severity, file: path, line, cause };
}

export function problemFindings(records: readonly EvidenceRecord[], severity?: Severity): Finding[] {
  return records.flatMap((record) =>
    record.present && record.problem ? [finding(record.problem.code, record, record.problem.cause, severity)] : [],
  );
}

const GRAVEST_FIRST: Severity[] = ['VIOLATION', 'GAP', 'WARNING'];

/** Each finding once, in an order that doesn't depend on how the records were stored. */
export function inReportOrder(findings: readonly Finding[]): Finding[] {
  const sorted = findings.toSorted(
    (a, b) =>
      GRAVEST_FIRST.indexOf(a.severity) - GRAVEST_FIRST.indexOf(b.severity) ||
      compareText(a.file, b.file) ||
      (a.line ?? 0) - (b.line ?? 0) ||
      compareText(a.cause, b.cause),
  );
  return [...new Map(sorted.map((one) => [JSON.stringify(one), one])).values()];
}
