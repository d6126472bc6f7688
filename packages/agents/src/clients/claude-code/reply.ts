import type { JsonObject } from '@throughline/core/records';
import { countOf, millisecondsBetween, objectOf, paragraphs } from '../../steps/fields.ts';
import type { Call, Step, Usage } from '../../steps/model.ts';
import { claudeCall } from './calls.ts';
import type { Conversation } from './threads.ts';

/** A call, which keeps its input only until its result comes. */
export interface OpenCall {
  id: string;
  tool: string;
  input: unknown;
  answered: Call | null;
}

/** The lines of one model reply, as far as they have come. */
export interface Reply {
  step: Step;
  thread: Conversation;
  /** Counts from 1 in its thread. */
  number: number;
  askedAt: string | null;
  lastAt: string;
  thinking: string[];
  text: string[];
  calls: OpenCall[];
  ended: boolean;
}

export function usageOf(message: JsonObject): Usage | null {
  const usage = objectOf(message.usage);
  const output = countOf(usage.output_tokens);
  if (output === null) return null;
  return {
    output,
    input: countOf(usage.input_tokens),
    cacheRead: countOf(usage.cache_read_input_tokens),
    cacheWrite: countOf(usage.cache_creation_input_tokens),
    reasoning: countOf(objectOf(usage.output_tokens_details).thinking_tokens),
  };
}

export function stepOf({ step, askedAt, lastAt, thinking, text, calls, ended }: Reply): Step {
  return {
    ...step,
    knownBy: calls[0]?.id ?? null,
    unsettled: calls.length === 0 && !ended,
    durationMs: millisecondsBetween(askedAt, lastAt),
    thinking: paragraphs(thinking),
    text: paragraphs(text),
    calls: calls.map(({ id, tool, input, answered }) =>
      answered
        ? { ...answered, edits: [...answered.edits] }
        : claudeCall({ id, tool, input, result: null, outcome: 'unknown' }),
    ),
  };
}
