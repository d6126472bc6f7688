import type { ZodMiniType } from 'zod/mini';
import type { Described, SchemaParts } from '../schemas/parts.ts';

export type TrailContent = Described<typeof trailSchemas>;
export type TrailFormat = keyof TrailContent;
export type TrailData = { [F in TrailFormat]: TrailContent[F] & Described<typeof ofSliceSchema> };

export type PipelineConfig = TrailContent['config'];
export type QueuedSlice = TrailContent['queue']['slices'][number];
export type Cycle = TrailContent['cycle'];
export type ReviewAttempt = TrailContent['review']['attempts'][number];
export type MutationAttempt = TrailContent['mutation']['attempts'][number];
/** One try at a gate. `number` is null where the file doesn't say. */
export type Attempt = Omit<ReviewAttempt, 'stages' | 'findings'>;
export type ReviewFinding = NonNullable<ReviewAttempt['findings']>[number];
export type CiRun = TrailContent['ci_run'];
export type ReworkEntry = TrailContent['rework_log']['entries'][number];
export type SliceOutcome = TrailContent['outcome'];
export type Escalation = TrailContent['escalation'];
export type Retrospective = TrailContent['retrospective'];
/** A day's figures under their names in the file, nested ones joined by a dot. */
export type StatedDay = TrailContent['trend']['days'][number];

/** What the `data` of every trail file has. */
export function ofSliceSchema({ object, maybe, text, texts }: SchemaParts) {
  return object({
    /** The slice that the file says it belongs to, which may differ from its folder. */
    slice_id: maybe(text),
    /** Commits that it names and git didn't know when it was read. */
    unknown_commits: texts,
    /** Times and counts that it states in a form that can't be read, each as its name and value. */
    unread_values: texts,
  });
}

/** The rest of the `data` of each format of a `.factory` trail. */
export function trailSchemas({
  object,
  list,
  map,
  maybe,
  oneOf,
  optional,
  text,
  texts,
  number,
  whole,
  flag,
}: SchemaParts) {
  const [maybeText, maybeNumber] = [maybe(text), maybe(number)];
  const attempt = { number: maybe(whole), timestamp: maybeText, passed: flag };
  const stage = object({
    name: text,
    passed: maybe(flag),
    checked: maybeNumber,
    met: maybeNumber,
    open_critical: number,
  });
  const finding = object({
    stage: maybeText,
    severity: maybeText,
    path: maybeText,
    line: maybe(whole),
    text,
  });
  const mutation = object({
    ...attempt,
    tool: maybeText,
    total: maybeNumber,
    killed: maybeNumber,
    survived: maybeNumber,
    timed_out: maybeNumber,
    /** Mutants that the tool left out of the score, such as those that didn't build. */
    excluded: number,
    /** In per cent. */
    score: maybeNumber,
    survivors_listed: maybeNumber,
  });
  const days = object({ days: list(object({ date: text, figures: map(number) })) });
  return object({
    config: object({
      autonomy_level: maybeText,
      /** Gates that the config switches off. */
      gates_off: texts,
      rework_budget: maybeNumber,
    }),
    queue: object({
      slices: list(
        object({ id: text, description: maybeText, status: text, depends_on: texts, started_at: maybeText }),
      ),
    }),
    decomposition: object({
      description: maybeText,
      tasks: list(object({ id: text, name: maybeText, criteria: texts, dependencies: texts })),
    }),
    cycle: object({
      number: whole,
      /** The task of the decomposition, where the cycle names one. */
      task: maybeText,
      /** Whether a red phase is shown. Null where the record has no place to say. */
      red: maybe(flag),
      green: flag,
      /** Why the cycle doesn't pass the TDD gate. */
      faults: texts,
      test_name: maybeText,
      test_output: maybeText,
      test_count: maybeNumber,
      test_files: texts,
      code_files: texts,
      commits: texts,
    }),
    // Only an attempt that failed keeps its findings, and none that the first release read does.
    review: object({ attempts: list(object({ ...attempt, stages: list(stage), findings: optional(list(finding)) })) }),
    mutation: object({ attempts: list(mutation) }),
    ci_run: object({
      number: whole,
      status: oneOf(['success', 'failure', 'cancelled']),
      run_id: maybeText,
      url: maybeText,
      duration_seconds: maybeNumber,
      failure_type: maybeText,
      failure_details: maybeText,
    }),
    rework_log: object({
      entries: list(object({ gate: text, number: whole, timestamp: maybeText, action: maybeText, outcome: maybeText })),
    }),
    outcome: object({
      status: oneOf(['merged', 'escalated', 'skipped']),
      merge_commit: maybeText,
      total_cycles: maybeNumber,
      rework: maybe(map(number)),
      gates_passed: map(flag),
      elapsed_seconds: maybeNumber,
      escalation_gate: maybeText,
      escalation_reason: maybeText,
      escalation_ref: maybeText,
    }),
    escalation: object({
      gate: maybeText,
      attempts: list(object({ number: maybe(whole), action: maybeText, result: maybeText })),
      commits: texts,
      recommendation: maybeText,
      resolved: flag,
    }),
    retrospective: object({
      pr_number: maybe(whole),
      slices: texts,
      went_well: texts,
      needs_improvement: texts,
      suggestions: texts,
      waiting: flag,
    }),
    daily_summary: days,
    trend: days,
    /** Any other file in a slice's folder. Only its digest is kept. */
    attachment: object({}) as ZodMiniType<Record<never, never>>,
  });
}
