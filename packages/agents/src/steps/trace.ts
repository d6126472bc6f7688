import { type JsonObject, type Kept, stepCompleteness, type TraceRecord } from '@throughline/core/records';
import type { Effect } from './effects.ts';
import { agentId } from './ids.ts';
import type { Step } from './model.ts';
import type { Position } from './position.ts';

const MAX_SUBJECT_LENGTH = 300;

/** A step's trace, but for what the recorder adds. Its keys are in order, at each depth, which is quicker to digest. */
export function traceOf(
  step: Step,
  position: Position,
  effects: readonly Effect[],
  added: Kept & Pick<TraceRecord, 'decision' | 'git_user'>,
): TraceRecord {
  const { thread, thinking, text } = step;
  const edits = effects.flatMap((effect) => effect.edits);
  return {
    agent_id: agentId(thread),
    agent_type: thread.subagent ? (thread.subagent.type ?? 'subagent') : thread.client,
    answers: added.answers,
    artifacts_produced: distinct(edits.flatMap(({ path, change }) => (change === 'deleted' ? [] : path))),
    briefs: added.briefs,
    checks: added.checks,
    cited: position.turnId === position.traceId ? position.cited : { ids: [], paths: [] },
    commits: added.commits,
    completeness: completenessOf(step, position, effects),
    decision: added.decision,
    duration_ms: step.durationMs,
    epic_id: position.epicId,
    files_actual: distinct(edits.flatMap(({ path, previousPath }) => (previousPath ? [previousPath, path] : path))),
    files_intended: [],
    files_read: distinct(effects.flatMap(({ reads }) => reads)),
    git_branch: step.gitBranch,
    git_sha: step.gitSha,
    git_user: added.git_user,
    id: position.traceId,
    metadata: metadataOf(step, effects),
    model: step.model,
    narration: thinking ? text : null,
    parent_trace_id: position.parentTraceId,
    plan: added.plan,
    prompt: step.prompt,
    prompt_trace_id: position.promptTraceId,
    reasoning_source: thinking ? 'thinking' : text ? 'narration' : 'none',
    reasoning_text: thinking ?? text,
    review_comments: added.review_comments,
    run: position.run,
    session_id: thread.sessionId,
    step_number: position.stepNumber,
    task_id: position.taskId,
    timestamp: step.timestamp,
    token_count: step.usage?.output ?? null,
    turn_id: position.turnId,
  };
}

function distinct(paths: string[]): string[] {
  return paths.length > 1 ? [...new Set(paths)] : paths;
}

function metadataOf({ thread, clientVersion, source, usage }: Step, effects: readonly Effect[]): JsonObject {
  return {
    calls: effects.map(callEntry),
    client: thread.client,
    client_version: clientVersion,
    source,
    usage: usage && {
      cache_read_tokens: usage.cacheRead,
      cache_write_tokens: usage.cacheWrite,
      input_tokens: usage.input,
      output_tokens: usage.output,
      reasoning_tokens: usage.reasoning,
    },
  };
}

function callEntry({ call, outline, edits, targets, reads }: Effect): JsonObject {
  const entry: JsonObject = outline === null ? {} : { command: outline };
  entry.id = call.id;
  entry.outcome = call.outcome;
  const paths = distinct([...edits.map(({ path }) => path), ...targets, ...reads]);
  if (paths.length > 0) entry.paths = paths;
  if (call.subject && call.subject.length <= MAX_SUBJECT_LENGTH) entry.subject = call.subject;
  entry.tool = call.tool;
  return entry;
}

function completenessOf(step: Step, position: Position, effects: readonly Effect[]): number {
  const known = [step.thinking, step.text, step.usage, step.prompt, position.parentTraceId, position.inSession].filter(
    Boolean,
  ).length;
  const calls = effects.reduce((sum, { call, edits }) => sum + (call.outcome === 'unknown' ? 1 : 2) + edits.length, 0);
  const words = (step.thinking?.length ?? 0) + (step.text?.length ?? 0) + (step.usage?.output ?? 0);
  return stepCompleteness(step.source, known + calls, words);
}
