import type { Json, JsonObject } from '@throughline/core/records';
import type { Environment, Happening, HookCall, HookMoment } from './event.ts';

export function textField(value: Json | undefined): string | null {
  return typeof value === 'string' && value.trim() !== '' ? value : null;
}

/** Some clients send an object as JSON text. */
export function objectField(value: unknown): JsonObject {
  let parsed = value;
  try {
    if (typeof value === 'string') parsed = JSON.parse(value);
  } catch {}
  return typeof parsed === 'object' && parsed !== null && !Array.isArray(parsed) ? (parsed as JsonObject) : {};
}

export function homeOf(env: Environment): string {
  return env.HOME || env.USERPROFILE || '';
}

export function momentOf(payload: JsonObject, moments: Readonly<Record<string, HookMoment>>): HookMoment {
  const name = String(payload.hook_event_name);
  return (Object.hasOwn(moments, name) && moments[name]) || 'other';
}

/** The fields that most clients took from Claude Code's tool hooks. */
export function toolCall(payload: JsonObject, shells: readonly string[]): HookCall | null {
  const name = textField(payload.tool_name);
  if (!name) return null;
  const input = objectField(payload.tool_input);
  const duration = payload.duration_ms ?? payload.duration;
  return {
    id: textField(payload.tool_use_id),
    parentId: textField(payload.parent_tool_use_id),
    name,
    input,
    response: payload.tool_response ?? payload.tool_output ?? payload.error ?? null,
    command: shells.includes(name) ? textField(input.command) : null,
    failed: /Failure$/.test(String(payload.hook_event_name)) || Boolean(objectField(payload.tool_response).error),
    durationMs: typeof duration === 'number' ? duration : null,
  };
}

export function commonEvent(payload: JsonObject, moment: HookMoment, call: HookCall | null): Happening {
  const subagent = textField(payload.agent_id);
  return {
    moment,
    name: textField(payload.hook_event_name),
    resumed: payload.source === 'resume' || payload.source === 'fork',
    session: textField(payload.session_id),
    subagent: subagent ? { id: subagent, type: textField(payload.agent_type) } : null,
    cwd: textField(payload.cwd),
    workspace: [],
    transcripts: [payload.transcript_path, payload.agent_transcript_path].flatMap((path) => textField(path) ?? []),
    model: textField(payload.model),
    text: textField(moment === 'prompt' ? payload.prompt : payload.last_assistant_message),
    call,
  };
}

/** Claude Code's form for words that a hook adds to the conversation, which others took over. */
export function addedContext(warning: string, eventName: string | null): JsonObject {
  return { hookSpecificOutput: { hookEventName: eventName ?? 'PostToolUse', additionalContext: warning } };
}
