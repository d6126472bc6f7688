import { compareText } from '../text/index.ts';
import type { Readable } from './records.ts';

/** `missing` is a slice's gate that has no readable evidence. */
export type GateStatus = 'pass' | 'fail' | 'fault' | 'missing';

export interface GateResult {
  gateId: string;
  status: GateStatus;
  /** A line of `gate_runs.jsonl`, or one of a slice's four gates. */
  source: 'receipt' | 'trail';
  /** One line on the result, such as "exit 1" or "40 of 42 mutants killed". */
  detail: string | null;
  invocation: string | null;
  exitCode: number | null;
  stopReason: string | null;
  elapsedSeconds: number | null;
  timestamp: string | null;
  file: string | null;
  line: number | null;
}

export type Run = Readable<'gate_run'>;

/** By time. Times can be equal, and then the log's own order stands. */
export function inRunOrder(runs: readonly Run[]): Run[] {
  return runs.toSorted(
    (a, b) =>
      compareText(a.timestamp ?? '', b.timestamp ?? '') || compareText(a.path, b.path) || (a.line ?? 0) - (b.line ?? 0),
  );
}

export function lastRunOfEachGate(runs: readonly Run[]): Run[] {
  return [...new Map(inRunOrder(runs).map((run) => [run.gate, run])).values()];
}

export function runResult({ gate, data, timestamp, path, line }: Run): GateResult {
  const exit = data.exit_code ? `exit ${data.exit_code}` : null;
  return {
    gateId: gate ?? '',
    status: data.status,
    source: 'receipt',
    detail: data.stop_reason ?? exit,
    invocation: data.invocation,
    exitCode: data.exit_code,
    stopReason: data.stop_reason,
    elapsedSeconds: data.elapsed_seconds,
    timestamp,
    file: path,
    line,
  };
}
