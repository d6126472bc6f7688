import type { HookMoment, HookReader } from '../../hooks/event.ts';
import { addedContext, commonEvent, momentOf, toolCall } from '../../hooks/fields.ts';

export const CLAUDE_MOMENTS: Readonly<Record<string, HookMoment>> = {
  SessionStart: 'start',
  UserPromptSubmit: 'prompt',
  PreToolUse: 'before',
  PostToolUse: 'after',
  PostToolUseFailure: 'after',
  SubagentStop: 'subagent-end',
  Stop: 'turn-end',
  StopFailure: 'turn-end',
  SessionEnd: 'end',
};

export const claudeHooks: HookReader = {
  recognises: (payload) => 'hook_event_name' in payload || 'tool_name' in payload,
  read(payload) {
    const moment = 'hook_event_name' in payload ? momentOf(payload, CLAUDE_MOMENTS) : 'after';
    return commonEvent(payload, moment, toolCall(payload, ['Bash', 'PowerShell']));
  },
  transcriptOf: null,
  // Its `cwd` follows the shell, which may have left the project.
  projectVariable: 'CLAUDE_PROJECT_DIR',
  ownSettings: null,
  advice: addedContext,
  lateAdvice: null,
};
