import type { HookReader } from '../../hooks/event.ts';
import { addedContext, commonEvent, momentOf, toolCall } from '../../hooks/fields.ts';
import { CLAUDE_MOMENTS } from '../claude-code/hooks.ts';

/** Of the calls that a script makes in code mode, the rollout lists only these. Any other would be a second step. */
const LISTED = /^(Bash$|apply_patch$|mcp__)/;

export const codexHooks: HookReader = {
  recognises: (payload) =>
    /[/\\]rollout-[^/\\]*$/.test(String(payload.transcript_path).slice(-300)) ||
    payload.tool_name === 'apply_patch' ||
    // Claude Code has a `turn_id` too, but only in the event for displayed text.
    ('turn_id' in payload && payload.hook_event_name !== 'MessageDisplay'),
  read(payload) {
    const moment = momentOf(payload, { ...CLAUDE_MOMENTS, Interrupt: 'turn-end' });
    const call = toolCall(payload, ['Bash']);
    const unlisted = payload.transcript_path && call?.id?.startsWith('exec-') && !LISTED.test(call.name);
    return commonEvent(payload, unlisted ? 'other' : moment, call);
  },
  transcriptOf: null,
  projectVariable: null,
  ownSettings: null,
  advice: addedContext,
  lateAdvice: null,
};
