import type { Check, TraceRecord } from '../records/index.ts';
import { compareText } from '../text/index.ts';

/** One run of a test command, with the step that heard how it ended. */
export interface TestRun extends Check {
  trace: TraceRecord;
  /** When the step that started it was taken. */
  started_at: string;
}

export function testsOf({ checks }: TraceRecord): Check[] {
  return checks.filter(({ kind }) => kind === 'test');
}

/** This repository's test runs in some steps, in the order that they started. One that a later step waited for counts once. */
export function testRunsIn(traces: readonly TraceRecord[]): TestRun[] {
  const inOrder = traces.toSorted((a, b) => compareText(a.timestamp, b.timestamp) || a.step_number - b.step_number);
  const runs = new Map<string, TestRun>();
  for (const trace of inOrder) {
    for (const check of testsOf(trace)) {
      const call = check.started_by ?? check.call_id;
      runs.set(call, { ...check, trace, started_at: runs.get(call)?.started_at ?? trace.timestamp });
    }
  }
  return [...runs.values()].filter(({ outside }) => !outside);
}
