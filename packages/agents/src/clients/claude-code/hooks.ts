import type { HookMoment, HookReader } from '../../hooks/event.ts';
import { commonEvent, momentOf, toolCall } from '../../hooks/fields.ts';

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
  agent: 'claude',
  recognises: (payload) => 'hook_event_name' in payload || 'tool_name' in payload,
  read(payload) {
    const moment = 'hook_event_name' in payload ? momentOf(payload, CLAUDE_MOMENTS) : 'after';
    return commonEvent('claude', payload, moment, toolCall(payload, ['Bash', 'PowerShell']));
  },
};
