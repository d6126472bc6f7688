import { join } from 'node:path';
import type { JsonObject } from '@throughline/core/records';
import type { Environment, HookCall, HookMoment, HookReader } from '../../hooks/event.ts';
import { homeOf, objectField, textField } from '../../hooks/fields.ts';

export const HOOKS_FILE = '.github/hooks/throughline.json';
export const USER_HOOKS_FILE = 'hooks/throughline.json';
export const SHELLS = ['bash', 'powershell'];
/** Reads and searches have no hook: the transcript has them. */
export const HEARD = `create|edit|str_replace_editor|apply_patch|${SHELLS.join('|')}|throughline-.*`;

const CLAUDE_TOOLS = new Map([
  ['Write', 'create'],
  ['Edit', 'edit'],
  ['Bash', process.platform === 'win32' ? 'powershell' : 'bash'],
]);
const CLAUDE_EVENTS = /^(UserPromptSubmit|(Pre|Post)ToolUse(Failure)?|(Subagent)?Stop)$/;

export function copilotFolder(env: Environment, home = homeOf(env)): string {
  return env.COPILOT_HOME || join(home, '.copilot');
}

/** Through Claude Code's settings it sends the same fields, in snake case. */
function fieldsOf(payload: JsonObject): JsonObject {
  const camel = (key: string): string => key.replace(/_./g, (match) => match.slice(1).toUpperCase());
  return Object.fromEntries(Object.entries(payload).map(([key, value]) => [camel(key), value]));
}

export const copilotHooks: HookReader = {
  recognises(payload) {
    const event = String(payload.hook_event_name);
    // Claude Code sends no time, and Gemini CLI names its transcript from the start.
    const borrowed =
      CLAUDE_EVENTS.test(event) || (/^Session(Start|End)$/.test(event) && !('transcript_path' in payload));
    return 'timestamp' in payload && ('sessionId' in payload || borrowed);
  },
  read(payload) {
    const fields = fieldsOf(payload);
    const call = callOf(fields);
    const subagent = textField(fields.agentId);
    const transcript = textField(fields.transcriptPath);
    // Copilot Chat in VS Code runs the same files' hooks, but has other tools and transcripts.
    const isEditor = /copilot-chat/i.test(transcript ?? '');
    return {
      moment: isEditor ? 'other' : momentOf(fields, call),
      name: null,
      resumed: fields.source === 'resume',
      session: textField(fields.parentAgentId) ?? textField(fields.sessionId),
      subagent: subagent ? { id: subagent, type: textField(fields.agentType) } : null,
      cwd: textField(fields.cwd),
      workspace: [],
      transcripts: transcript ? [transcript] : [],
      model: null,
      text: textField(fields.prompt),
      call,
    };
  },
  transcriptOf: (session, env) => join(copilotFolder(env), 'session-state', session, 'events.jsonl'),
  projectVariable: null,
  ownSettings: (root, env) => [join(root, HOOKS_FILE), join(copilotFolder(env), USER_HOOKS_FILE)],
  advice: (warning) => ({ additionalContext: warning }),
  lateAdvice: null,
};

/** Its own payloads don't name their event. */
function momentOf(fields: JsonObject, call: HookCall | null): HookMoment {
  if ('toolName' in fields) return !call ? 'other' : 'toolResult' in fields || 'error' in fields ? 'after' : 'before';
  if (fields.agentId) return 'stopReason' in fields && 'agentName' in fields ? 'subagent-end' : 'other';
  if ('prompt' in fields) return 'prompt';
  if ('stopReason' in fields) return 'turn-end';
  return 'source' in fields ? 'start' : 'reason' in fields ? 'end' : 'other';
}

function callOf({ toolName, toolArgs, toolInput, toolResult, error }: JsonObject): HookCall | null {
  const given = toolArgs ?? toolInput;
  const isPatch = typeof given === 'string' && given.trimStart().startsWith('*** Begin Patch');
  const name = isPatch ? 'apply_patch' : (CLAUDE_TOOLS.get(String(toolName)) ?? textField(toolName));
  // Older versions ignore matchers.
  if (!name || !new RegExp(`^(${HEARD})$`).test(name)) return null;
  const input = isPatch ? { patchText: given } : objectField(given);
  const { resultType = 'success', textResultForLlm = null } = fieldsOf(objectField(toolResult));
  return {
    id: null,
    parentId: null,
    name,
    input,
    response: { content: textResultForLlm },
    command: SHELLS.includes(name) ? textField(input.command) : null,
    failed: error !== undefined || resultType !== 'success',
    durationMs: null,
  };
}
