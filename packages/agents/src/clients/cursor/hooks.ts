import { join } from 'node:path';
import type { JsonObject } from '@throughline/core/records';
import type { HookCall, HookMoment, HookReader } from '../../hooks/event.ts';
import { commonEvent, homeOf, momentOf, textField, toolCall } from '../../hooks/fields.ts';
import { CLAUDE_MOMENTS } from '../claude-code/hooks.ts';

const MOMENTS: Readonly<Record<string, HookMoment>> = {
  sessionStart: 'start',
  beforeSubmitPrompt: 'prompt',
  afterAgentThought: 'thought',
  afterAgentResponse: 'reply',
  preToolUse: 'before',
  beforeShellExecution: 'before',
  postToolUse: 'after',
  postToolUseFailure: 'after',
  afterShellExecution: 'after',
  afterMCPExecution: 'after',
  afterFileEdit: 'after',
  stop: 'turn-end',
  sessionEnd: 'end',
};

export const cursorHooks: HookReader = {
  recognises: (payload) => 'cursor_version' in payload || 'conversation_id' in payload,
  read(payload) {
    // Cursor also runs the hooks in Claude Code's settings.
    const moment = momentOf(payload, { ...CLAUDE_MOMENTS, ...MOMENTS });
    const event = commonEvent(payload, moment, toolCall(asToolPayload(payload), ['Shell']));
    const roots = Array.isArray(payload.workspace_roots) ? payload.workspace_roots : [];
    // On Windows a root comes as `/c:/work`.
    const workspace = roots.flatMap((root) => textField(root)?.replace(/^\/(?=[a-z]:)/i, '') ?? []);
    return {
      ...event,
      session: textField(payload.conversation_id) ?? event.session,
      cwd: event.cwd ?? workspace[0] ?? null,
      workspace,
      // Its transcripts have no ids, times or results, so nothing could be joined with them.
      transcripts: [],
      text: event.text ?? textField(payload.text),
    };
  },
  transcriptOf: null,
  projectVariable: null,
  ownSettings: (root, env) => [root, homeOf(env)].map((folder) => join(folder, '.cursor/hooks.json')),
  advice: (warning) => ({ additional_context: warning }),
  lateAdvice: { after: ['afterFileEdit', 'afterShellExecution'], with: ['Write', 'Shell'] },
};

/** Shell, edit and MCP events each have their own fields for what `postToolUse` calls a tool. */
function asToolPayload(payload: JsonObject): JsonObject {
  const { command = null, output = null, file_path = null, edits = null, result_json = null } = payload;
  const as = (name: HookCall['name'], input: JsonObject): JsonObject => ({
    ...payload,
    tool_name: name,
    tool_input: input,
    tool_output: output,
  });
  if (/ShellExecution$/.test(String(payload.hook_event_name))) return as('Shell', { command });
  if (payload.hook_event_name === 'afterFileEdit') return as('MultiEdit', { file_path, edits });
  return payload.hook_event_name === 'afterMCPExecution' ? { ...payload, tool_output: result_json } : payload;
}
