import type { HookMoment, HookReader } from '../../hooks/event.ts';
import { addedContext, commonEvent, momentOf, toolCall } from '../../hooks/fields.ts';

const MOMENTS: Readonly<Record<string, HookMoment>> = {
  SessionStart: 'start',
  BeforeAgent: 'prompt',
  BeforeTool: 'before',
  AfterTool: 'after',
  AfterAgent: 'turn-end',
  SessionEnd: 'end',
};

export const geminiHooks: HookReader = {
  recognises: (payload) =>
    /^(Before|After)[A-Z]|^PreCompress$/.test(String(payload.hook_event_name)) ||
    (/^(Session(Start|End)|Notification)$/.test(String(payload.hook_event_name)) && 'timestamp' in payload),
  read: (payload) => commonEvent(payload, momentOf(payload, MOMENTS), toolCall(payload, ['run_shell_command'])),
  transcriptOf: null,
  projectVariable: null,
  ownSettings: null,
  advice: addedContext,
  lateAdvice: null,
};
