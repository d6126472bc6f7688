import type { ReviewFinding } from '../records/index.ts';
import { consistencyFindings } from './consistency.ts';
import { type Finding, problemFindings } from './findings.ts';
import { lifecycleFindings } from './lifecycle.ts';
import { outcomeFindings } from './outcome.ts';
import { gateTries } from './slice-gates.ts';
import { activityTimes, type Slice } from './trail.ts';

export interface SliceSummary {
  id: string;
  description: string | null;
  /** Its outcome (`merged`, `escalated`, `skipped`), else its state in the queue, else `active`. */
  state: string;
  dependsOn: string[];
  tasks: { id: string; name: string | null; criteria: string[] }[];
  cycleCount: number;
  cycles: {
    number: number;
    task: string | null;
    testName: string | null;
    red: boolean | null;
    green: boolean;
    faults: string[];
    testFiles: string[];
    codeFiles: string[];
    commits: string[];
    file: string;
  }[];
  /** Each try at review, mutation and CI. */
  attempts: {
    gate: string;
    attempt: number;
    passed: boolean;
    detail: string;
    /** What a failed review found. */
    findings: ReviewFinding[];
    timestamp: string | null;
    file: string;
  }[];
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
    cycles: cycles.map(({ data, path }) => ({
      number: data.number,
      task: data.task,
      testName: data.test_name,
      red: data.red,
      green: data.green,
      faults: data.faults,
      testFiles: data.test_files,
      codeFiles: data.code_files,
      commits: data.commits,
      file: path,
    })),
    attempts: (['review', 'mutation', 'ci'] as const).flatMap((gate) =>
      gateTries(slice, gate).map(({ path, findings = [], ...tried }, i) => ({
        gate,
        attempt: i + 1,
        ...tried,
        findings,
        file: path,
      })),
    ),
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
