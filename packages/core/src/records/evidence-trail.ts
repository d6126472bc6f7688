export interface PipelineConfig {
  autonomy_level: string | null;
  /** Gates that the config switches off. */
  gates_off: string[];
  rework_budget: number | null;
}

export interface QueuedSlice {
  id: string;
  description: string | null;
  status: string;
  depends_on: string[];
  started_at: string | null;
}

export interface Decomposition {
  description: string | null;
  tasks: { id: string; name: string | null; criteria: string[]; dependencies: string[] }[];
}

export interface Cycle {
  number: number;
  /** The task of the decomposition, where the cycle names one. */
  task: string | null;
  /** Whether a red phase is shown. Null where the record has no place to say. */
  red: boolean | null;
  green: boolean;
  /** Why the cycle doesn't pass the TDD gate. */
  faults: string[];
  test_name: string | null;
  test_output: string | null;
  test_count: number | null;
  test_files: string[];
  code_files: string[];
  commits: string[];
}

/** One try at a gate. `number` is null where the file doesn't say. */
export interface Attempt {
  number: number | null;
  timestamp: string | null;
  passed: boolean;
}

export interface ReviewAttempt extends Attempt {
  stages: { name: string; passed: boolean | null; checked: number | null; met: number | null; open_critical: number }[];
}

export interface MutationAttempt extends Attempt {
  tool: string | null;
  total: number | null;
  killed: number | null;
  survived: number | null;
  timed_out: number | null;
  /** Mutants that the tool left out of the score, such as those that didn't build. */
  excluded: number;
  /** In per cent. */
  score: number | null;
  survivors_listed: number | null;
}

export interface CiRun {
  number: number;
  status: 'success' | 'failure' | 'cancelled';
  run_id: string | null;
  url: string | null;
  duration_seconds: number | null;
  failure_type: string | null;
  failure_details: string | null;
}

export interface ReworkEntry {
  gate: string;
  number: number;
  timestamp: string | null;
  action: string | null;
  outcome: string | null;
}

export interface SliceOutcome {
  status: 'merged' | 'escalated' | 'skipped';
  merge_commit: string | null;
  total_cycles: number | null;
  rework: Record<string, number> | null;
  gates_passed: Record<string, boolean>;
  elapsed_seconds: number | null;
  escalation_gate: string | null;
  escalation_reason: string | null;
  escalation_ref: string | null;
}

export interface Escalation {
  gate: string | null;
  attempts: { number: number | null; action: string | null; result: string | null }[];
  commits: string[];
  recommendation: string | null;
  resolved: boolean;
}

export interface Retrospective {
  pr_number: number | null;
  slices: string[];
  went_well: string[];
  needs_improvement: string[];
  suggestions: string[];
  waiting: boolean;
}

/** A day's figures under their names in the file, nested ones joined by a dot. */
export interface StatedDay {
  date: string;
  figures: Record<string, number>;
}

interface OfSlice {
  /** The slice that the file says it belongs to, which may differ from its folder. */
  slice_id: string | null;
  /** Commits that it names and git didn't know when it was read. */
  unknown_commits: string[];
  /** Times and counts that it states in a form that can't be read, each as its name and value. */
  unread_values: string[];
}

export interface TrailContent {
  config: PipelineConfig;
  queue: { slices: QueuedSlice[] };
  decomposition: Decomposition;
  cycle: Cycle;
  review: { attempts: ReviewAttempt[] };
  mutation: { attempts: MutationAttempt[] };
  ci_run: CiRun;
  rework_log: { entries: ReworkEntry[] };
  outcome: SliceOutcome;
  escalation: Escalation;
  retrospective: Retrospective;
  daily_summary: { days: StatedDay[] };
  trend: { days: StatedDay[] };
  /** Any other file in a slice's folder. Only its digest is kept. */
  attachment: Record<never, never>;
}

export type TrailFormat = keyof TrailContent;
export type TrailData = { [F in TrailFormat]: TrailContent[F] & OfSlice };
