import type { JsonObject } from './json.ts';

export const REASONING_SOURCES = ['declared', 'thinking', 'narration', 'none'] as const;
export type ReasoningSource = (typeof REASONING_SOURCES)[number];

/** What a text mentions, as written. The index resolves it later, so a requirement scanned today links an old prompt. */
export interface Citations {
  ids: string[];
  paths: string[];
}

/** One step of an agent. */
export interface TraceRecord {
  id: string;
  task_id: string;
  session_id: string | null;
  epic_id: string | null;
  agent_id: string;
  agent_type: string | null;
  model: string | null;
  /**
   * One thread's steps within one task. It starts with the time of its first step, so runs sort in order.
   * Empty for a logged step, whose caller numbers it.
   */
  run: string;
  /** Counts from 1 within the run. Queries add the steps of the task's earlier runs. */
  step_number: number;
  /** The step that opened the person's turn. Subagents and bare follow-ups ("yes, go on") inherit it. */
  turn_id: string | null;
  /** Held only by the first step that answers it. */
  prompt: string | null;
  /** The step that holds this one's prompt, which may be itself. */
  prompt_trace_id: string | null;
  reasoning_text: string | null;
  reasoning_source: ReasoningSource;
  /** What the agent said to the user, where `reasoning_text` holds its thinking instead. */
  narration: string | null;
  decision: string;
  artifacts_produced: string[];
  files_intended: string[];
  files_actual: string[];
  files_read: string[];
  cited: Citations;
  parent_trace_id: string | null;
  git_sha: string | null;
  git_branch: string | null;
  git_user: string | null;
  duration_ms: number | null;
  token_count: number | null;
  timestamp: string;
  metadata: JsonObject | null;
  /** Grows with how much of the source had been seen. Of two readings, the higher wins. */
  completeness: number;
}
