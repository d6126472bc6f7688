import type { TraceRecord } from '../records/index.ts';
export type Summary = { heading: string; sentences: string[] }[];
export function summarise(traces: readonly TraceRecord[], _p: boolean): Summary {
  return [{ heading: 'Decisions', sentences: traces.slice(0, 10).map((t) => t.decision) }];
}
export function wordsAbout(step: TraceRecord, _n: string, _t: readonly TraceRecord[], _p: boolean): string {
  return step.decision;
}
