import type { Described, SchemaParts } from '../schemas/parts.ts';
import { keptSchema } from './kept.ts';

export const REASONING_SOURCES = ['declared', 'thinking', 'narration', 'none'] as const;
export type ReasoningSource = (typeof REASONING_SOURCES)[number];

/** One step of an agent. */
export interface TraceRecord extends Described<typeof traceSchema> {}

export function traceSchema(parts: SchemaParts) {
  const { object, maybe, oneOf, id, name, text, texts, paths, whole, number, milliseconds, time, json, citations } =
    parts;
  return object({
    id,
    task_id: id,
    session_id: maybe(id),
    epic_id: maybe(id),
    agent_id: id,
    agent_type: maybe(name),
    model: maybe(name),
    /**
     * One thread's steps within one task. It starts with the time of its first step, so runs sort in order.
     * Empty for a logged step, unless that follows captured ones: see `loggedRunAfter`.
     */
    run: text,
    /** Counts from 1 within the run. Queries add the steps of the task's earlier runs. */
    step_number: whole,
    /** The step that opened the person's turn. Subagents and bare follow-ups ("yes, go on") inherit it. */
    turn_id: maybe(id),
    /** Held only by the first step that answers it. */
    prompt: maybe(text),
    /** The step that holds this one's prompt, which may be itself. */
    prompt_trace_id: maybe(id),
    reasoning_text: maybe(text),
    reasoning_source: oneOf(REASONING_SOURCES),
    /** What the agent said to the user, where `reasoning_text` holds its thinking instead. */
    narration: maybe(text),
    decision: text,
    artifacts_produced: paths,
    files_intended: paths,
    files_actual: paths,
    files_read: texts,
    cited: citations,
    parent_trace_id: maybe(id),
    git_sha: maybe(name),
    git_branch: maybe(text),
    git_user: maybe(text),
    duration_ms: maybe(milliseconds),
    token_count: maybe(whole),
    timestamp: time,
    metadata: maybe(json),
    ...keptSchema(parts).shape,
    /** Grows with how much of the source had been seen. Of two readings, the higher wins. */
    completeness: number,
  });
}
