import type { JsonObject } from '@throughline/core/records';
import {
  countOf,
  nameOf,
  objectOf,
  objectsOf,
  paragraphs,
  partsOf,
  textOf,
  timeOf,
  withoutElements,
} from '../../steps/fields.ts';
import type { Call, CallOutcome, Step } from '../../steps/model.ts';
import { geminiCall } from './calls.ts';

const ADDED_BY_CLIENT = ['session_context', 'loaded_context', 'hook_context', 'state_snapshot'];
const REFERENCED_FILES = '--- Content from referenced files ---';
/** The client sends these as the user's, with the editor's selection, a command's output or a listing of folders. */
const FROM_CLIENT =
  /^(?:System: |Here is (?:a summary of changes in )?the user's editor context|I ran the following shell command:\n```|User has manually exited Plan Mode\.|- \*\*Workspace Directories:)/;
const OUTCOMES = new Map<unknown, CallOutcome>([
  ['success', 'succeeded'],
  ['error', 'failed'],
  ['cancelled', 'rejected'],
]);

/** A person's own words, without the context and the files that the client adds to them. */
export function promptOf(message: JsonObject): string | null {
  const [words = ''] = partsOf(message.displayContent ?? message.content)
    .join('\n')
    .split(REFERENCED_FILES, 1);
  const prompt = withoutElements(words, ADDED_BY_CLIENT).trim();
  return prompt === '' || FROM_CLIENT.test(prompt) ? null : prompt;
}

/** Whether no model gave this reply now. After a compression, the client writes the turns that it keeps under new ids. */
export function isClientsOwn({ type, content, model, tokens, toolCalls }: JsonObject): boolean {
  return type === 'gemini' && !model && !tokens && !toolCalls && Array.isArray(content) && content.length > 0;
}

/** What a `gemini` message says of its step. */
export function replyOf(message: JsonObject): Pick<Step, 'model' | 'thinking' | 'text' | 'usage' | 'calls'> {
  const tokens = objectOf(message.tokens);
  const content = Array.isArray(message.content)
    ? message.content.filter((part) => !objectOf(part).thought)
    : message.content;
  const thoughts = objectsOf(message.thoughts).map(({ subject, description }) =>
    [textOf(subject) && `**${subject}**`, textOf(description)].filter(Boolean).join('\n'),
  );
  return {
    model: nameOf(message.model),
    thinking: paragraphs(thoughts),
    text: paragraphs(partsOf(content)),
    usage: message.tokens
      ? {
          output: countOf(tokens.output),
          input: countOf(tokens.input),
          cacheRead: countOf(tokens.cached),
          cacheWrite: null,
          reasoning: countOf(tokens.thoughts),
        }
      : null,
    calls: objectsOf(message.toolCalls).flatMap((call) => callOf(call) ?? []),
  };
}

function responseOf(call: JsonObject): string {
  return textOf(objectOf(objectOf(objectsOf(call.result)[0]?.functionResponse).response).output) ?? '';
}

function callOf(raw: JsonObject): Call | null {
  const id = nameOf(raw.id);
  if (!id) return null;
  const tool = nameOf(raw.name) ?? 'unknown';
  const response = responseOf(raw);
  // A command that exits with an error is still a "success".
  const failed =
    tool === 'run_shell_command' &&
    /^(?:Exit Code: -?[1-9]|Signal: [1-9A-Z]|Command was (?:automatically )?cancelled)/m.test(response);
  const outcome = failed ? 'failed' : (OUTCOMES.get(raw.status) ?? 'unknown');
  const result = raw.resultDisplay ?? { isNewFile: response.startsWith('Successfully created') };
  const call = geminiCall({ id, tool, input: raw.args, result, output: response, outcome });
  return { ...call, startedAgent: nameOf(raw.agentId), endedAt: outcome === 'unknown' ? null : timeOf(raw.timestamp) };
}

/** The absolute paths that a message's calls show, of which one of the folders is the project's. */
export function pathsShown(message: JsonObject): string[] {
  return objectsOf(message.toolCalls).flatMap((call) => {
    const { file_path, absolute_path } = objectOf(call.args);
    const named = /^Successfully (?:created and wrote to new|overwrote|modified) file: (.+)/.exec(
      responseOf(call),
    )?.[1];
    return partsOf([file_path, absolute_path, objectOf(call.resultDisplay).filePath, named]);
  });
}
