import { Copilot } from './copilot-cli.ts';
import { OpenCode, tool } from './opencode.ts';
import { Pi } from './pi.ts';
import { Claude, Codex, Gemini, PATCHED, patch, toolUse } from './transcripts.ts';

/**
 * One way to write a session of each agent. `start` takes its id, its folder and its first second, and `write` a
 * reply that creates a file.
 */
export const AGENTS = {
  claude: {
    start: (sessionId, cwd, second) => Object.assign(new Claude({ sessionId, cwd }), { second }),
    write: (session, id, file_path, content) =>
      session.reply(`message-${session.second}`, [toolUse(id, 'Write', { file_path, content })]).result(id),
    place: (id, cwd) => `.claude/projects/${cwd.replace(/[^a-z\d]/gi, '-')}/${id}.jsonl`,
  },
  codex: {
    start: (id, cwd, second) => Object.assign(new Codex({ id, cwd }), { second: second + 2 }),
    write(session, id, path, content) {
      const lines = content.trimEnd().split('\n');
      const text = patch(`*** Add File: ${path}`, ...lines.map((line) => `+${line}`));
      return session.call(id, 'apply_patch', text).count(10).output(id, PATCHED);
    },
    place: (id) => `.codex/sessions/2026/03/02/rollout-${id}.jsonl`,
  },
  gemini: {
    start: (sessionId, cwd, second) =>
      Object.assign(new Gemini({ sessionId, directories: [cwd] }), { second: second + 1 }),
    write: (session, id, file_path, content) =>
      session.reply(`message-${session.second}`, '', [{ id, name: 'write_file', args: { file_path, content } }]),
    place: (id) => `.gemini/tmp/shop/chats/${id}.jsonl`,
  },
  copilot: {
    start: (sessionId, cwd, second) => new Copilot({ sessionId, cwd, second }),
    write: (session, id, path, file_text) => session.call(id, 'create', { path, file_text }),
    place: (id) => `.copilot/session-state/${id}/events.jsonl`,
  },
  pi: {
    start: (id, cwd, second) => new Pi({ id, cwd, second }),
    write: (session, id, path, content) => session.call(id, 'write', { path, content }),
    place: (id) => `.pi/agent/sessions/shop/${id}.jsonl`,
  },
  opencode: {
    start: (id, directory, second) => new OpenCode({ id: `ses_${id}`, directory, second }),
    write: (session, id, filePath, content) => session.reply([tool(id, 'write', { filePath, content })]),
    place: () => '.local/share/opencode/opencode.db',
  },
};

/** For each revision in order: its file, and the prompts of its step and of its turn where they differ. */
export function promptsBehind({ revisions, traces }) {
  const byId = new Map(traces.map((trace) => [trace.id, trace]));
  return revisions.map(({ artifact_path, cot_trace_id, turn_id }) => {
    const prompts = [turn_id, byId.get(cot_trace_id).prompt_trace_id].map((id) => byId.get(id)?.prompt);
    return `${artifact_path}: ${[...new Set(prompts)].join(' / ')}`;
  });
}
