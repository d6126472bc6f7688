import { randomUUID } from 'node:crypto';
import { citationsIn, citedWithin } from '../citations/index.ts';
import type { Context, Row } from '../ports/index.ts';
import { type Draft, newTrace } from '../records/index.ts';
import { selfReportedCheck } from '../scope/index.ts';
import { commit, readBatch } from './commit.ts';
import * as field from './fields.ts';
import { withStepNumbers } from './numbering.ts';
import { inheritTurns, joinWaitingSteps } from './turns.ts';

export type TraceInput = { taskId: string; agentId: string; reasoningText: string; decision: string } & field.Optional<{
  /** Makes a retry harmless. */
  id: string;
  stepNumber: number;
  sessionId: string;
  epicId: string;
  agentType: string;
  model: string;
  prompt: string;
  filesIntended: readonly string[];
  filesActual: readonly string[];
  artifactsProduced: readonly string[];
  parentTraceId: string;
  gitSha: string;
  durationMs: number;
  tokenCount: number;
  timestamp: string;
  metadata: unknown;
}>;

/** Stores a step that an agent or a pipeline reports on purpose. Its parent need not have arrived. */
export async function logTrace(ctx: Context, input: TraceInput): Promise<Row<'trace'>> {
  return (await logTraces(ctx, [input]))[0] as Row<'trace'>;
}

/** All of them or none. A step that gives both its intended and its actual files gets a scope check. */
export async function logTraces(ctx: Context, inputs: readonly TraceInput[]): Promise<Row<'trace'>[]> {
  const drafts = readBatch(inputs, (input) => traceDraft(ctx, input));
  const within = citedWithin(ctx);
  for (const { body } of drafts) body.cited = await within(body.cited);
  await inheritTurns(
    ctx,
    drafts.map(({ body }) => body),
  );
  const checks = drafts
    .filter((_, i) => inputs[i]?.filesIntended && inputs[i].filesActual)
    .map(({ body }) => selfReportedCheck(body, ctx.rules));
  const stored = await withStepNumbers(ctx, drafts, () => commit(ctx, 'trace', [...drafts, ...checks]));
  // Nothing can have named a step whose id was made here, so it matters only if it waits itself.
  await joinWaitingSteps(
    ctx,
    stored.filter((step, i) => inputs[i]?.id != null || step.turn_id === null),
  );
  return stored;
}

function traceDraft(ctx: Context, input: TraceInput): Draft<'trace'> {
  const id = input.id == null ? randomUUID() : field.requiredName('id', input.id);
  if (input.parentTraceId === id) field.refuse('A trace cannot be its own parent.');
  const prompt = input.prompt?.trim() ? input.prompt : null;
  const reasoning = input.reasoningText.trim() ? input.reasoningText : null;
  const body = newTrace({
    id,
    task_id: field.requiredName('task id', input.taskId),
    agent_id: field.requiredName('agent id', input.agentId),
    session_id: field.optionalName('session id', input.sessionId),
    epic_id: field.optionalName('epic id', input.epicId),
    agent_type: field.optionalName('agent type', input.agentType),
    model: field.optionalName('model', input.model),
    step_number: field.wholeNumber('step number', input.stepNumber, 1) ?? 1,
    prompt,
    turn_id: prompt && id,
    prompt_trace_id: prompt && id,
    cited: citationsIn(prompt ?? '', ctx.rules),
    reasoning_text: reasoning,
    reasoning_source: reasoning ? 'declared' : 'none',
    decision: input.decision,
    files_intended: field.declaredPaths(ctx, input.filesIntended),
    files_actual: field.paths(ctx, input.filesActual),
    artifacts_produced: field.paths(ctx, input.artifactsProduced),
    parent_trace_id: field.optionalName('parent trace id', input.parentTraceId),
    git_sha: field.optionalName('git SHA', input.gitSha),
    duration_ms: field.duration(input.durationMs),
    token_count: field.wholeNumber('token count', input.tokenCount, 0),
    timestamp: field.time(input.timestamp) ?? ctx.now(),
    metadata: field.metadata(input.metadata),
  });
  const defaulted = [...(input.stepNumber == null ? ['step_number'] : []), ...(input.timestamp ? [] : ['timestamp'])];
  return { kind: 'trace', mode: 'unique', body, defaulted: [...defaulted, 'cited', 'turn_id'] };
}
