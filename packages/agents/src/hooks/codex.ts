import { CLAUDE_MOMENTS } from './claude.ts';
import type { HookReader } from './event.ts';
import { commonEvent, momentOf, toolCall } from './fields.ts';

export const codexHooks: HookReader = {
  agent: 'codex',
  recognises: (payload) =>
    /[/\\]rollout-[^/\\]*$/.test(String(payload.transcript_path).slice(-300)) ||
    payload.tool_name === 'apply_patch' ||
    // Claude Code has a `turn_id` too, but only in the event for displayed text.
    ('turn_id' in payload && payload.hook_event_name !== 'MessageDisplay'),
  read(payload) {
    const moment = momentOf(payload, { ...CLAUDE_MOMENTS, Interrupt: 'turn-end' });
    return commonEvent('codex', payload, moment, toolCall(payload, ['Bash']));
  },
};
