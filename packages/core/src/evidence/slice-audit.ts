import { consistencyFindings } from './consistency.ts';
import { type Finding, problemFindings } from './findings.ts';
import { lifecycleFindings } from './lifecycle.ts';
import { outcomeFindings } from './outcome.ts';
import { activityTimes, type Slice } from './trail.ts';

export interface SliceSummary {
  id: string;
  description: string | null;
  /** Its outcome (`merged`, `escalated`, `skipped`), else its state in the queue, else `active`. */
  state: string;
  dependsOn: string[];
  tasks: { id: string; name: string | null; criteria: string[] }[];
  cycleCount: number;
  rework: { gate: string; attempt: number; timestamp: string | null; action: string | null; outcome: string | null }[];
  commits: string[];
  mergeCommit: string | null;
  escalationReason: string | null;
  startedAt: string | null;
  finishedAt: string | null;
  elapsedSeconds: number | null;
}

export function sliceFindings(slice: Slice): Finding[] {
  return [
    ...problemFindings([...slice.files, ...slice.escalations]),
    ...lifecycleFindings(slice),
    ...consistencyFindings(slice),
    ...outcomeFindings(slice),
  ];
}

export function summariseSlice(slice: Slice): SliceSummary {
  const { id, queued, decomposition, cycles, outcome } = slice;
  return {
    id,
    description: decomposition?.data.description ?? queued?.description ?? null,
    state: outcome?.data.status ?? queued?.status ?? 'active',
    dependsOn: queued?.depends_on ?? [],
    tasks: decomposition?.data.tasks.map(({ id, name, criteria }) => ({ id, name, criteria })) ?? [],
    cycleCount: cycles.length,
    rework: slice.rework.map(({ gate, number, timestamp, action, outcome }) => ({
      gate,
      attempt: number,
      timestamp,
      action,
      outcome,
    })),
    commits: [...new Set(cycles.flatMap(({ data }) => data.commits))],
    mergeCommit: outcome?.data.merge_commit ?? null,
    escalationReason: outcome?.data.escalation_reason ?? null,
    startedAt: queued?.started_at ?? activityTimes(slice)[0] ?? null,
    finishedAt: outcome?.timestamp ?? null,
    elapsedSeconds: outcome?.data.elapsed_seconds ?? null,
  };
}
