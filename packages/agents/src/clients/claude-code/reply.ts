import type { JsonObject } from '@throughline/core/records';
import { countOf, millisecondsBetween, nameOf, objectOf, objectsOf, paragraphs, timeOf } from '../../steps/fields.ts';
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

/** What is remembered of a reply, to tell one more of its lines from a new reply under the same id. */
export interface Sighting {
  /** Null once it has been handed over. */
  reply: Reply | null;
  number: number;
  request: string | null;
}

/**
 * A relay may give every reply one id. A reply's calls run while it streams, so a result between two lines doesn't
 * show by itself that they are of two replies.
 */
export function opensAnother({ reply, number, request }: Sighting, record: JsonObject, thread: Conversation): boolean {
  const own = nameOf(record.requestId);
  if (own && request && own !== request) return true;
  if (!reply || number < thread.replies) return !own && (timeOf(record.timestamp) ?? '') > thread.repliedAt;
  if (!thread.addressed || !reply.calls.every(({ answered }) => answered)) return false;
  if (reply.ended || thread.prompts.length > 0 || thread.reusesIds) return true;
  const message = objectOf(record.message);
  const [first] = objectsOf(message.content);
  if (reply.calls.some(({ id }) => id === first?.id)) return true;
  const [read, readNow] = [inputOf(reply.step.usage), inputOf(usageOf(message))];
  return !own && (first?.type !== 'tool_use' || (read > 0 && readNow > 0 && read !== readNow));
}

function inputOf(usage: Usage | null): number {
  return (usage?.input ?? 0) + (usage?.cacheRead ?? 0) + (usage?.cacheWrite ?? 0);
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
