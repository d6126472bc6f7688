import type { JsonObject } from '@throughline/core/records';
import {
  countOf,
  nameOf,
  objectOf,
  objectsOf,
  paragraphs,
  textOf,
  timeOf,
  withoutElements,
} from '../../steps/fields.ts';
import type { Call, CallOutcome, Step, Usage } from '../../steps/model.ts';
import { opencodeCall } from './calls.ts';

const REFUSED = /^(?:Error: )?The user (?:rejected permission|dismissed|has specified a rule)/;
const FEEDBACK = 'with the following feedback: ';

/** Its times are milliseconds since 1970. */
export function timeAt(value: unknown): string | null {
  return typeof value === 'number' && value > 1e12 && value < 1e13 ? new Date(value).toISOString() : timeOf(value);
}

/** A person's own words, without the files and reminders that the client adds as parts of its own. */
export function promptOf(parts: readonly JsonObject[]): string | null {
  return paragraphs(
    parts.map(({ type, text, synthetic, ignored, command, prompt }) => {
      if (type === 'subtask') return textOf(command) ? `/${command}` : textOf(prompt);
      return type === 'text' && !synthetic && !ignored
        ? unquoted(withoutElements(textOf(text) ?? '', ['system-reminder']))
        : null;
    }),
  );
}

/** `opencode run` puts quotation marks around an argument with a space in it. */
function unquoted(written: string): string {
  const text = written.trim();
  const inner = text.slice(1, -1);
  const wrapped = text.startsWith('"') && text.endsWith('"') && inner.includes(' ') && !/(?<!\\)"/.test(inner);
  return wrapped ? inner.replaceAll('\\"', '"') : text;
}

/** A command that the person ran with `!` is stored as if the agent had. */
export function announcesOwnCommand(parts: readonly JsonObject[]): boolean {
  return parts.some(
    ({ synthetic, text }) => synthetic && textOf(text)?.startsWith('The following tool was executed by the user'),
  );
}

/** What the person said as they refused a call. */
export function feedbackIn(parts: readonly JsonObject[]): string | null {
  const errors = parts.flatMap(({ state }) => textOf(objectOf(state).error) ?? []);
  return paragraphs(errors.map((error) => (REFUSED.test(error) ? (error.split(FEEDBACK)[1] ?? null) : null)));
}

/** What an assistant's message says of its step. */
export function replyOf(
  info: JsonObject,
  parts: readonly JsonObject[],
): Pick<Step, 'model' | 'thinking' | 'text' | 'usage' | 'calls'> {
  const ofType = (type: string): JsonObject[] => parts.filter((part) => part.type === type && !part.synthetic);
  // A summary for compaction retells the session, and says nothing to anyone.
  const words = (type: string): string | null =>
    info.summary === true ? null : paragraphs(ofType(type).map(({ text }) => textOf(text)));
  const finishes = ofType('step-finish');
  return {
    model: nameOf(info.modelID),
    thinking: words('reasoning'),
    text: words('text'),
    // A message holds the figures of its last call of the model only, and zeros until then.
    usage: finishes.length > 0 || info.finish ? usageOf(finishes.length > 0 ? finishes : [info]) : null,
    calls: ofType('tool').flatMap((part) => callOf(part) ?? []),
  };
}

function usageOf(holders: readonly JsonObject[]): Usage {
  const sum = (pick: (tokens: JsonObject) => unknown): number | null => {
    const counts = holders.flatMap(({ tokens }) => countOf(pick(objectOf(tokens))) ?? []);
    return counts.length > 0 ? counts.reduce((a, b) => a + b) : null;
  };
  return {
    output: sum(({ output }) => output),
    input: sum(({ input }) => input),
    cacheRead: sum(({ cache }) => objectOf(cache).read),
    cacheWrite: sum(({ cache }) => objectOf(cache).write),
    reasoning: sum(({ reasoning }) => reasoning),
  };
}

function outcomeOf({ status, error }: JsonObject): CallOutcome {
  if (status === 'error') return REFUSED.test(String(error)) ? 'rejected' : 'failed';
  return status === 'completed' ? 'succeeded' : 'unknown';
}

function callOf(part: JsonObject): Call | null {
  const id = nameOf(part.callID) ?? nameOf(part.id);
  const state = objectOf(part.state);
  if (!id) return null;
  const call = opencodeCall({
    id,
    tool: nameOf(part.tool) ?? 'unknown',
    input: state.input,
    result: state,
    outcome: outcomeOf(state),
  });
  return { ...call, endedAt: timeAt(objectOf(state.time).end) };
}

/** When the model had said its last, which is before its calls have run. */
export function spokenAt(info: JsonObject, parts: readonly JsonObject[]): string | null {
  const lastCall = objectsOf(parts.map(({ state }) => state)).at(-1);
  return timeAt(objectOf(lastCall?.time).start ?? objectOf(info.time).completed);
}
