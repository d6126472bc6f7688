import type { HookReader } from '../../hooks/event.ts';
import { addedContext, commonEvent, objectField, textField, toolCall } from '../../hooks/fields.ts';

const TOOLS = ['Write', 'Edit', 'MultiEdit', 'Read', 'Bash'];

/** People write these payloads by hand, so `write` is `Write`. */
function toolName(given: string): string {
  return TOOLS.find((name) => name.toLowerCase() === given.trim().toLowerCase()) ?? given;
}

/** One payload for each finished call: `{ tool, arguments, result, sessionId }`, with Claude Code's tool names. */
export const customHooks: HookReader = {
  recognises: (payload) => typeof payload.tool === 'string',
  read(payload) {
    const { tool, arguments: input = null, result = null } = payload;
    const call = toolCall({ tool_name: toolName(String(tool)), tool_input: input, tool_response: result }, ['Bash']);
    const failed =
      typeof result === 'string' ? /^\s*(error|failed)\b/i.test(result) : objectField(result).success === false;
    return {
      ...commonEvent(payload, 'after', call && { ...call, failed: call.failed || failed }),
      session: textField(payload.sessionId),
    };
  },
  transcriptOf: null,
  projectVariable: null,
  ownSettings: null,
  advice: addedContext,
  lateAdvice: null,
};
