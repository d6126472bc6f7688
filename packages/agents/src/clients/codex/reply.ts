import type { JsonObject } from '@throughline/core/records';
import { countOf, millisecondsBetween, objectOf, paragraphs, textOf } from '../../steps/fields.ts';
import type { Call, CallOutcome, Step, Usage } from '../../steps/model.ts';
import { codexCall, reportedEdits } from './calls.ts';
import { proposedPlan } from './prompts.ts';

/** A call, with what its output and the client's own report of it have said. */
export interface OpenCall {
  id: string;
  tool: string;
  input: unknown;
  outcome: CallOutcome;
  output: string | null;
  changes: unknown;
  startedAgent: string | null;
  endedAt: string | null;
}

export interface Reply {
  step: Step;
  askedAt: string | null;
  lastAt: string;
  thinking: string[];
  text: string[];
  calls: OpenCall[];
  /** Whether it is known to be over, so that the model's next item opens another. */
  ended: boolean;
}

export function openCall(id: string, tool: string, input: unknown): OpenCall {
  return { id, tool, input, outcome: 'unknown', output: null, changes: null, startedAgent: null, endedAt: null };
}

/** The call that a finished item stands for. In code mode these are the only trace of what a script did. */
export function callOfItem(id: string, item: JsonObject): OpenCall | null {
  if (item.type === 'FileChange') return openCall(id, 'apply_patch', null);
  if (item.type === 'CommandExecution') return openCall(id, 'exec_command', { command: item.command, cwd: item.cwd });
  if (item.type === 'McpToolCall')
    return openCall(id, `mcp__${textOf(item.server)}__${textOf(item.tool)}`, item.arguments);
  return null;
}

export function withUsage(held: Usage | null, value: unknown): Usage {
  const usage = objectOf(value);
  const sum = (before: number | null | undefined, more: unknown): number | null =>
    countOf(more) === null ? (before ?? null) : countOf((before ?? 0) + Number(more));
  return {
    output: sum(held?.output, usage.output_tokens),
    input: sum(held?.input, usage.input_tokens),
    cacheRead: sum(held?.cacheRead, usage.cached_input_tokens),
    cacheWrite: sum(held?.cacheWrite, usage.cache_write_input_tokens),
    reasoning: sum(held?.reasoning, usage.reasoning_output_tokens),
  };
}

function callOf({ id, tool, input, outcome, output, changes, startedAgent, endedAt }: OpenCall): Call {
  const call = codexCall({ id, tool, input, result: output, outcome });
  const reported = reportedEdits(changes);
  if (reported.length > 0 && outcome === 'succeeded') call.edits = reported;
  else if (reported.length > 0) call.targets = reported.map(({ path }) => path);
  return { ...call, startedAgent: startedAgent ?? call.startedAgent, endedAt };
}

export function stepOf({ step, askedAt, lastAt, thinking, text, calls, ended }: Reply): Step {
  const all = calls.map(callOf);
  // A script is only the wrapper of the calls that it made.
  const told = all.filter(
    ({ tool, outcome, statements }) => tool !== 'exec' || outcome === 'failed' || statements.length > 0,
  );
  return {
    ...step,
    knownBy: calls[0]?.id ?? null,
    unsettled: calls.length === 0 && !ended,
    durationMs: millisecondsBetween(askedAt, lastAt),
    proposal: proposedPlan(text.at(-1)),
    thinking: paragraphs(thinking),
    text: paragraphs(text),
    calls: told.length > 0 ? told : all,
  };
}
