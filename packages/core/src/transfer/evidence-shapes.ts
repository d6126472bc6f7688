import * as z from 'zod/mini';
import type { EvidenceData, EvidenceFormat } from '../records/index.ts';

const text = z.string();
const texts = z.array(text);
const number = z.number();
const flag = z.boolean();
const maybeText = z.nullable(text);
const maybeNumber = z.nullable(number);
const figures = z.record(text, number);
const listOf = <S extends z.core.$ZodLooseShape>(shape: S) => z.array(z.object(shape));
const inTrail = <S extends z.core.$ZodLooseShape>(shape: S) =>
  z.object({ ...shape, slice_id: maybeText, unknown_commits: texts, unread_values: texts });
const attempt = { number: maybeNumber, timestamp: maybeText, passed: flag };
const days = inTrail({ days: listOf({ date: text, figures }) });

/** An audit of the whole repository reads every piece of evidence, so one bad `data` would break it for everyone. */
export const EVIDENCE_DATA: { [F in EvidenceFormat]: z.ZodMiniType<EvidenceData[F]> } = {
  gate_run: z.object({
    status: z.enum(['pass', 'fail', 'fault']),
    exit_code: maybeNumber,
    stop_reason: maybeText,
    invocation: maybeText,
    elapsed_seconds: maybeNumber,
  }),
  manifest: z.object({ workflow: maybeText, receipts: listOf({ type: text, path: maybeText, outside: flag }) }),
  thinking: z.object({
    exported_at: maybeText,
    stated_total: maybeNumber,
    stated_stages: z.nullable(figures),
    thoughts: listOf({
      session: number,
      stage: maybeText,
      tags: texts,
      axioms: number,
      assumptions: number,
      timestamp: maybeText,
    }),
    skipped: texts,
  }),
  bad_line: z.never(),
  config: inTrail({ autonomy_level: maybeText, gates_off: texts, rework_budget: maybeNumber }),
  queue: inTrail({
    slices: listOf({ id: text, description: maybeText, status: text, depends_on: texts, started_at: maybeText }),
  }),
  decomposition: inTrail({
    description: maybeText,
    tasks: listOf({ id: text, name: maybeText, criteria: texts, dependencies: texts }),
  }),
  cycle: inTrail({
    number,
    task: maybeText,
    red: z.nullable(flag),
    green: flag,
    faults: texts,
    test_name: maybeText,
    test_output: maybeText,
    test_count: maybeNumber,
    test_files: texts,
    code_files: texts,
    commits: texts,
  }),
  review: inTrail({
    attempts: listOf({
      ...attempt,
      stages: listOf({
        name: text,
        passed: z.nullable(flag),
        checked: maybeNumber,
        met: maybeNumber,
        open_critical: number,
      }),
    }),
  }),
  mutation: inTrail({
    attempts: listOf({
      ...attempt,
      tool: maybeText,
      total: maybeNumber,
      killed: maybeNumber,
      survived: maybeNumber,
      timed_out: maybeNumber,
      excluded: number,
      score: maybeNumber,
      survivors_listed: maybeNumber,
    }),
  }),
  ci_run: inTrail({
    number,
    status: z.enum(['success', 'failure', 'cancelled']),
    run_id: maybeText,
    url: maybeText,
    duration_seconds: maybeNumber,
    failure_type: maybeText,
    failure_details: maybeText,
  }),
  rework_log: inTrail({
    entries: listOf({ gate: text, number, timestamp: maybeText, action: maybeText, outcome: maybeText }),
  }),
  outcome: inTrail({
    status: z.enum(['merged', 'escalated', 'skipped']),
    merge_commit: maybeText,
    total_cycles: maybeNumber,
    rework: z.nullable(figures),
    gates_passed: z.record(text, flag),
    elapsed_seconds: maybeNumber,
    escalation_gate: maybeText,
    escalation_reason: maybeText,
    escalation_ref: maybeText,
  }),
  escalation: inTrail({
    gate: maybeText,
    attempts: listOf({ number: maybeNumber, action: maybeText, result: maybeText }),
    commits: texts,
    recommendation: maybeText,
    resolved: flag,
  }),
  retrospective: inTrail({
    pr_number: maybeNumber,
    slices: texts,
    went_well: texts,
    needs_improvement: texts,
    suggestions: texts,
    waiting: flag,
  }),
  daily_summary: days,
  trend: days,
  attachment: inTrail({}),
};
